//! The `grade` command.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use mazewright::files;

use super::flag::Kind;
use super::gradebook::{self, Gradebook};
use super::hand_in::{Choices, HandIn};
use super::mark::Mark;
use super::marking::Marking;
use super::pages::{self, Notice};
use super::results::Results;
use super::roster::{Roster, Student};
use super::rules::{Rules, Seed};
use super::summary::{note_changes, notices, sum_up};
use super::{adjustments, count, join, say};
use crate::course::Assignment;
use crate::embedded::{GRADER, LIBRARY, LOCK, SOLUTIONS};
use crate::engine::Engine;

/// The arguments of `grade`.
#[derive(clap::Args)]
pub struct Grade {
    /// The download from Canvas, Moodle or Gradescope, or a folder or zip with one for each student
    submissions: PathBuf,
    /// Where the results go [default: grades/ASSIGNMENT]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What to grade; may be repeated [default: what the whole class worked on]
    #[arg(long)]
    assignment: Vec<Assignment>,
    /// A TOML file of points, seed, late penalty and so on
    #[arg(long, value_name = "FILE")]
    course: Option<PathBuf>,
    #[command(flatten)]
    gradebook: gradebook::Options,
    /// Check this student afresh, and nobody else
    #[arg(long, value_name = "ID")]
    student: Option<String>,
    /// How many to check at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
}

impl Grade {
    /// Grades the class, and says whether the grader managed to check everyone.
    pub fn run(self, start_engine: impl FnOnce() -> Result<Engine>) -> Result<bool> {
        let mut rules = Rules::read(self.course.as_deref(), &self.assignment)?;
        let mut roster = Roster::read(&self.submissions)?;
        if rules.assignments.is_empty() {
            rules.assignments = agreed_assignments(&mut roster)?;
        }
        say(format!(
            "Grading {}, for {}.",
            rules.summary(),
            count(roster.students.len(), "student")
        ))?;
        let gradebook = Gradebook::read(&self.gradebook, &rules.assignments)?;
        let only = self.student.as_ref().map(|wanted| {
            let found = roster.find(wanted)?.map(|student| student.id.clone());
            found.with_context(|| format!("nobody in the download is called `{wanted}`"))
        });
        let (only, engine) = (only.transpose()?, start_engine()?);

        let usual = || Path::new("grades").join(join(&rules.assignments, "-"));
        let out = self.out.clone().unwrap_or_else(usual);
        let mut results = self.open(&out, &mut rules, &engine)?;
        let sheet = results.path("adjustments.csv");
        if sheet.symlink_metadata().is_err() {
            files::write(&sheet, adjustments::blank(&roster.students, &rules).to_bytes()?)?;
        }
        let adjustments = adjustments::read(&sheet, &roster, &rules)?;
        let mut notices = notices(&roster, &rules);
        let known: BTreeSet<_> = roster.students.iter().map(|student| student.id.clone()).collect();
        let absent: Vec<_> = adjustments.keys().filter(|id| !known.contains(*id)).collect();
        notices.push(Notice::new(
            "Adjusted, but handed nothing in; if that is a surprise, check the spelling",
            &absent,
        ));
        roster.students.extend(absent.into_iter().map(|id| Student::named(id)));

        let marking = Marking {
            engine: &engine,
            rules: &rules,
            settings: rules.settings()?,
            results: &results,
            adjustments: &adjustments,
            zip: Mutex::new(roster.zip),
            only: only.as_deref(),
            checked: 0.into(),
        };
        let jobs =
            self.jobs.map_or(thread::available_parallelism().map_or(1, usize::from), usize::from);
        let marks = marking.all(&roster.students, jobs)?;
        let checked = marking.checked.into_inner();
        let class: Vec<_> = roster.students.iter().zip(marks).collect();

        let changes = note_changes(&mut results, &class, &rules)?;
        results.write_class(&class, &rules)?;
        if let Some(gradebook) = gradebook {
            let table = gradebook.fill(&class, &mut results.memory.entered, &mut notices);
            results.write_sheet("gradebook.csv", &table)?;
        } else if !changes.is_empty() && results.path("gradebook.csv").exists() {
            let name = results.set_aside("gradebook.csv", "outdated")?;
            notices.push(Notice::new("Out of date; give --gradebook to fill in a new one", [name]));
        }
        notices.insert(0, Notice::new("Grades that changed", changes));
        notices.retain(|notice| !notice.lines.is_empty());
        files::write(&results.path("index.html"), pages::overview(&class, &rules, &notices))?;
        results.remember()?;

        sum_up(&class, checked, &notices, &out)?;
        let was_asked = |mark: &Mark| only.as_ref().is_none_or(|only| *only == mark.student);
        let mut flags =
            class.iter().filter(|(_, mark)| was_asked(mark)).flat_map(|(_, m)| &m.flags);
        Ok(!flags.any(|flag| flag.kind == Kind::GraderError))
    }

    /// Opens the results, unless this run would spoil them, and settles the seed.
    fn open(&self, out: &Path, rules: &mut Rules, engine: &Engine) -> Result<Results> {
        let (download, shown) = (self.submissions.canonicalize()?, out.display());
        let existing = std::path::absolute(out)?.ancestors().find_map(|up| up.canonicalize().ok());
        ensure!(
            !existing.is_some_and(|folder| folder.starts_with(&download)),
            "{shown} is inside the submissions. Name another folder with --out"
        );
        let is_ours =
            |folder: &str| out.join(folder).canonicalize().is_ok_and(|f| download.starts_with(f));
        ensure!(
            !is_ours("students") && !is_ours("similarity"),
            "the results in {shown} would be written over the submissions. Name another folder with --out"
        );
        let mut results = Results::open(out)?;
        let earlier = &results.memory;
        ensure!(
            earlier.assignments.is_empty()
                || earlier.assignments.iter().any(|a| rules.assignments.contains(a)),
            "{shown} holds the results of {}. Name another folder with --out",
            join(&earlier.assignments, " and ")
        );
        if let (Some(course), None) = (&earlier.course, &self.course) {
            bail!(
                "{shown} was graded with --course {}. Give that again, or another --out",
                course.display()
            );
        }
        if rules.seed.is_none() {
            rules.seed = Some(Seed::Text(results.seed()?));
        }

        let mut terms = DefaultHasher::new();
        (GRADER, LIBRARY, SOLUTIONS, LOCK, engine.toolchain(), &rules.assignments).hash(&mut terms);
        (rules.seed(), serde_json::to_string(&(&rules.limits, &rules.extras))?).hash(&mut terms);
        let terms = format!("{:016x}", terms.finish());
        if terms != earlier.terms {
            ensure!(
                self.student.is_none() || earlier.terms.is_empty(),
                "the assignments, the course or the grader have changed since {shown} was graded, \
                 and a class is graded alike. Run without --student"
            );
            rules.try_on_solutions(engine)?;
        }
        let memory = &mut results.memory;
        (memory.terms, memory.course) = (terms, self.course.clone());
        memory.assignments = rules.assignments.clone();
        results.remember()?;
        Ok(results)
    }
}

/// The assignments that everyone who did any work worked on.
fn agreed_assignments(roster: &mut Roster) -> Result<Vec<Assignment>> {
    let mut tally = BTreeMap::<_, Vec<&str>>::new();
    for student in &roster.students {
        let hand_in = HandIn::read(&student.uploads, roster.zip.as_mut(), &Choices::new());
        tally.entry(hand_in.worked_on()).or_default().push(&student.id);
    }
    tally.remove(&BTreeSet::new());
    let Some((commonest, _)) = tally.iter().max_by_key(|(_, students)| students.len()) else {
        bail!("no submission holds any work. Say what to grade, as with: --assignment maze");
    };
    let lines = tally.iter().map(|(assignments, students)| {
        let (assignments, first) = (join(assignments, " and "), students[0].escape_debug());
        format!("  {assignments}: {}, such as {first}\n", count(students.len(), "student"))
    });
    ensure!(
        tally.len() == 1,
        "the submissions do not all hold the same assignments.\n{}Say what to grade by adding: {}",
        join(lines, ""),
        join(commonest.iter().map(|assignment| format!("--assignment {assignment}")), " ")
    );
    Ok(commonest.iter().copied().collect())
}
