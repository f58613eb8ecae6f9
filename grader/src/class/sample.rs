//! The `sample-class` command: a made-up class, for trying `grade` before there is a real one.

mod style;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazewright::Dice;

use super::{count, say};
use crate::course::{Assignment, Exercise, exercises_of};
use crate::engine::Files;
use crate::project::write;
pub use style::Style;

const GIVEN: &str =
    "Ada Amir Bea Chen Dara Eli Femi Gus Hana Ines Jo Kai Lena Mateo Noor Priya Sam Zoë";
const FAMILY: &str =
    "Ash Birch Cedar Elm Fern Hazel Juniper Larch Maple Olive Pine Rowan Willow Yew";

/// The arguments of `sample-class`.
#[derive(clap::Args)]
pub struct SampleClass {
    /// A new folder, which gets a folder for each student
    dir: PathBuf,
    /// How many students
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    students: u32,
    /// The same seed gives the same class
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// What they were set; may be repeated
    #[arg(long, default_value = "maze")]
    assignment: Vec<Assignment>,
}

/// How a made-up student fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// Full marks, in a style of their own.
    Sound,
    /// Full marks, with the published solutions.
    Copied,
    /// One or two of the known mistakes.
    Mistaken,
    /// The last few exercises are skeletons.
    Unfinished,
    /// One file does not compile.
    Broken,
    /// One file was left out.
    Forgetful,
}

impl SampleClass {
    /// Writes the class.
    pub fn run(self) -> Result<()> {
        let Self { dir, students, seed, assignment } = self;
        let is_free = dir.read_dir().map_or(true, |mut entries| entries.next().is_none());
        ensure!(is_free, "{} is not empty. Name a new folder", dir.display());
        let (exercises, dice) = (exercises_of(&assignment), &mut Dice::new(seed));
        for number in 1..=students {
            let [given, family] = [GIVEN, FAMILY]
                .map(|names| dice.pick(&names.split(' ').collect::<Vec<_>>()).unwrap_or_default());
            let name = format!("{given}-{family}-{number}").to_lowercase();
            let fate = match (number * 7) % 20 {
                0..8 => Fate::Sound,
                8 => Fate::Copied,
                9..15 => Fate::Mistaken,
                15 | 16 => Fate::Unfinished,
                17 | 18 => Fate::Broken,
                _ => Fate::Forgetful,
            };
            let files = work(&name, fate, &exercises, dice);
            let layout = dice.roll(0..=3);
            for exercise in &exercises {
                let path = match layout {
                    0 => exercise.file_name().into(),
                    1 => format!("my project/{}", exercise.path()),
                    _ => exercise.path().into(),
                };
                if let Some(text) = files.get(exercise.id) {
                    write(&dir.join(&name).join(path), text)?;
                }
            }
        }
        let (students, dir) = (count(students as usize, "made-up student"), dir.display());
        Ok(say(format!("Wrote {students} to {dir}. Now grade that folder."))?)
    }
}

/// One made-up student's files.
pub fn work(name: &str, fate: Fate, exercises: &[&'static Exercise], dice: &mut Dice) -> Files {
    let mut files: Files = exercises.iter().map(|e| (e.id, e.solution().into())).collect();
    let code: Vec<_> = exercises.iter().copied().filter(|exercise| exercise.is_code()).collect();
    let victim = dice.pick(&code).expect("an assignment has code in it");
    if fate == Fate::Mistaken {
        let mistakes: Vec<_> = exercises
            .iter()
            .flat_map(|e| e.mistakes.iter().map(|mistake| (e.id, mistake)))
            .collect();
        for _ in 0..dice.roll(1..=2) {
            if let Some((id, mistake)) = dice.pick(&mistakes) {
                files.extend(mistake.made_in(&files[id]).map(|text| (id, text)));
            }
        }
    }
    let style = Style::new(dice);
    for exercise in exercises.iter().filter(|_| fate != Fate::Copied) {
        files.insert(exercise.id, style.rewrite(exercise, &files[exercise.id], dice));
    }
    match fate {
        Fate::Unfinished => {
            // Everyone begins every assignment, so that the class agrees on what was set.
            let last = exercises[exercises.len() - 1].assignment().exercises();
            let left = &last[dice.roll(1..=last.len() as i32 - 1) as usize..];
            files.extend(left.iter().map(|exercise| (exercise.id, exercise.skeleton().into())));
        }
        Fate::Broken => {
            let slips =
                [("pub fn ", "pub fun "), ("\n}", "\n"), ("use mazewright", "use mazewrite")];
            let (right, wrong) = dice.pick(&slips).unwrap_or_default();
            files.insert(victim.id, files[victim.id].replacen(right, wrong, 1));
        }
        Fate::Forgetful => drop(files.remove(victim.id)),
        Fate::Sound | Fate::Copied | Fate::Mistaken => {}
    }
    for exercise in exercises {
        let comment = exercise.comment();
        files
            .entry(exercise.id)
            .and_modify(|text| text.insert_str(0, &format!("{comment} {name}\n")));
    }
    files
}
