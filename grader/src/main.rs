//! The `mazewright` program: reads the command line, and does as it says.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, ValueEnum};
use mazewright::files::print;
use mazewright_grader::class::{self, Grade, Gradescope, SampleClass};
use mazewright_grader::course::{self, Assignment, Exercise};
use mazewright_grader::engine::{Confinement, Engine, Settings};
use mazewright_grader::project::{self, Project};
use mazewright_grader::report::Report;
use mazewright_grader::{terminal, watch};

/// Checks, explains and grades the exercises of the Mazewright course.
///
/// With no command, it finds your exercises and watches them; off a terminal, it checks them once.
#[derive(Parser)]
#[command(name = "mazewright", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Run without shutting the code in. Only for code that you trust
    #[arg(long, global = true)]
    unconfined: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Give a verdict on every save
    Watch {
        /// The project [default: the nearest one]
        dir: Option<PathBuf>,
    },
    /// Check the exercises once. Exits 0 if all pass, 1 if some do not, 2 if it could not check
    Check {
        /// The project [default: the nearest one]
        dir: Option<PathBuf>,
        /// Only this assignment or exercise, such as maze or maze/solve
        #[arg(long, value_name = "ID")]
        only: Option<String>,
        /// Print the report as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show the next of an exercise's three hints
    Hint {
        /// The exercise, such as maze/solve [default: the first that does not pass]
        id: Option<String>,
    },
    /// Put an exercise's skeleton back, and keep your version as a backup
    Reset {
        /// The exercise, such as maze/solve
        id: String,
    },
    /// Write the zip to hand in, and check it as the grader will
    Pack {
        /// What to hand in; may be repeated [default: all in the project]
        #[arg(long)]
        assignment: Vec<Assignment>,
    },
    /// Make a student's project, or add an assignment to one. Never overwrites work
    Init {
        /// The project's folder
        dir: PathBuf,
        /// What to put in it; may be repeated [default: all three]
        #[arg(long)]
        assignment: Vec<Assignment>,
    },
    /// Grade a class. Exits 0 when done, 1 if some work could not be checked, 2 if it had to stop
    Grade(Grade),
    /// Write a made-up class, to try grading on
    SampleClass(SampleClass),
    /// Write an autograder zip for Gradescope
    Gradescope(Gradescope),
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error:#}"); // The terminal may have gone.
        ExitCode::from(2)
    })
}

fn run(Arguments { command, unconfined }: Arguments) -> Result<ExitCode> {
    let engine = |confinement| start(if unconfined { Confinement::Off } else { confinement });
    let own_engine = || engine(Confinement::WherePossible);
    let check = |project: &Project, exercises: &[&'static Exercise]| {
        own_engine()?.check(&project.files()?, exercises, &Settings::default())
    };
    match command {
        None if watch::has_terminal() => watch::watch(Project::find(None)?, &own_engine()?)?,
        None => {
            let project = Project::find(None)?;
            show(&project, &check(&project, &project.exercises())?)?;
        }
        Some(Command::Watch { dir }) => {
            watch::watch(Project::find(dir.as_deref())?, &own_engine()?)?
        }
        Some(Command::Check { dir, only, json }) => {
            let project = Project::find(dir.as_deref())?;
            let report = check(&project, &only.map_or(Ok(project.exercises()), |id| select(&id))?)?;
            if json {
                print(&(serde_json::to_string_pretty(&report)? + "\n"))?;
            } else {
                show(&project, &report)?;
            }
            let all_passed = report.exercises.iter().all(|verdict| verdict.passed());
            return Ok(report.score.map_or(2, |_| u8::from(!all_passed)).into());
        }
        Some(Command::Hint { id }) => {
            let project = Project::find(None)?;
            let id = id.map_or_else(|| first_to_do(check(&project, &project.exercises())?), Ok)?;
            let exercise = course::find(&id)?;
            say(&format!("{}: {}\n{}", exercise.id, exercise.title, project.next_hint(exercise)))?;
        }
        Some(Command::Reset { id }) => {
            print(&(Project::find(None)?.reset(course::find(&id)?)? + "\n"))?
        }
        Some(Command::Pack { assignment }) => {
            let project = Project::find(None)?;
            let assignments =
                if assignment.is_empty() { &project.assignments } else { &assignment };
            let zip = project.pack(assignments)?;
            let (files, exercises) = (class::read_back(&zip)?, course::exercises_of(assignments));
            show(&project, &own_engine()?.check(&files, &exercises, &Settings::default())?)?;
            print("\n")?;
            for (path, reason) in project.left_out(assignments)? {
                say(&format!("Left out {path}: {reason}."))?;
            }
            print(&format!("Hand in {}\n", zip.display()))?;
        }
        Some(Command::Init { dir, assignment }) => {
            let written = project::init(
                &dir,
                if assignment.is_empty() { &Assignment::ALL } else { &assignment },
            )?;
            let command = Project::find(Some(&dir))?.command();
            print(&format!(
                "Wrote {written} new files to {}\nTo begin, go there and run: {command}\n",
                dir.display()
            ))?;
        }
        Some(Command::Grade(grade)) => {
            return Ok(u8::from(!grade.run(|| engine(Confinement::Required))?).into());
        }
        Some(Command::SampleClass(class)) => class.run()?,
        Some(Command::Gradescope(autograder)) => autograder.run(engine)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// An engine that tidies up when the user interrupts it.
fn start(confinement: Confinement) -> Result<Engine> {
    let engine = Engine::new(confinement)?;
    let cancel = engine.cancel.clone();
    ctrlc::set_handler(move || cancel.store(true, Relaxed))?;
    Ok(engine)
}

/// The exercises that `--only` names.
fn select(id: &str) -> Result<Vec<&'static Exercise>> {
    Assignment::from_str(id, true)
        .map(Assignment::exercises)
        .or_else(|_| Ok(vec![course::find(id)?]))
}

fn first_to_do(report: Report) -> Result<String> {
    let verdict = report.exercises.into_iter().find(|verdict| !verdict.passed());
    Ok(verdict.context("every exercise passes. Name one to see its hints anyway")?.id)
}

fn show(project: &Project, report: &Report) -> Result<()> {
    let lines = terminal::report(project, report, 80);
    Ok(print(&lines.iter().map(|line| terminal::paint(line) + "\n").collect::<String>())?)
}

fn say(prose: &str) -> Result<()> {
    Ok(print(&(textwrap::fill(prose, 80) + "\n"))?)
}
