//! The crate that becomes a worker: the student's files, some with our functions standing in.

use std::fmt::Write;

use super::compiler::{Complaint, ROOT};
use crate::course::{Assignment, Exercise};
use crate::embedded::Function;
use crate::items::{Item, items, line_at};

/// Makes the printing macros do nothing, for work that is right but prints too much.
const HUSH: &str = "\
macro_rules! print { () => {()}; ($($all:tt)+) => {{ let _ = format_args!($($all)+); }} }
macro_rules! println { ($($all:tt)*) => { print!($($all)*) } }
macro_rules! eprint { ($($all:tt)*) => { print!($($all)*) } }
macro_rules! eprintln { ($($all:tt)*) => { print!($($all)*) } }
macro_rules! dbg { ($($value:expr),* $(,)?) => { ($($value),*) } }
";

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub modules: Vec<Module>,
    pub hushed: bool,
}

/// One exercise's part of a draft.
#[derive(Clone, PartialEq)]
pub struct Module {
    pub exercise: &'static Exercise,
    /// The student's file or, with a stand-in, what is kept of it: their own helpers, on their own lines.
    pub text: String,
    /// The skeleton or the solution, if that supplies the exercise's functions.
    pub stand_in: Option<&'static str>,
}

/// A complaint, and whom it blames.
#[derive(Clone)]
pub struct Fault {
    pub culprit: Option<(&'static Exercise, usize)>,
    pub message: String,
}

impl Module {
    /// The student's file, as it is.
    pub fn theirs(exercise: &'static Exercise, text: &str) -> Self {
        Self { exercise, text: text.into(), stand_in: None }
    }

    /// The skeleton, with nothing of the student's.
    pub fn bare(exercise: &'static Exercise) -> Self {
        Self { exercise, text: String::new(), stand_in: Some(exercise.skeleton()) }
    }

    /// Takes the exercise's functions from `stand_in`. The student's other items stay,
    /// except for any that cover one of `faulty_lines`.
    pub fn replace(&mut self, stand_in: &'static str, faulty_lines: &[usize]) {
        let text = &self.text;
        let is_helper = |item: &Item| {
            let is_graded =
                item.keyword == "fn" && self.exercise.functions().any(|f| f.name == item.name);
            !is_graded && !item.keyword.is_empty()
        };
        let (mut kept, mut end, mut line) = (String::new(), 0, 1);
        for item in items(text).into_iter().filter(is_helper) {
            let (gap, own) = (&text[end..item.span.start], &text[item.span.clone()]);
            let (before, within) = (gap.matches('\n').count(), own.matches('\n').count());
            let lines = line + before..=line + before + within;
            let is_faulty = faulty_lines.iter().any(|faulty| lines.contains(faulty));
            kept += &"\n".repeat(if is_faulty { before + within } else { before });
            kept += if is_faulty { "" } else { own };
            (end, line) = (item.span.end, *lines.end());
        }
        (self.text, self.stand_in) = (kept, Some(stand_in));
    }

    fn file(&self) -> (&'static str, String) {
        let mut text = self.text.clone();
        for function in self.exercise.functions().filter(|_| self.stand_in.is_some()) {
            let _ = write!(
                text,
                "\npub use super::{}_stand_in::{};",
                self.exercise.name(),
                function.name
            );
        }
        (self.exercise.path(), text)
    }

    /// Where the student defines a function, and how.
    pub fn definition(&self, name: &str) -> Option<(usize, String)> {
        let item =
            items(&self.text).into_iter().find(|item| item.keyword == "fn" && item.name == name)?;
        Some((line_at(&self.text, item.head), item.signature(&self.text)))
    }

    /// The line of the crate's root that hands a function to the harness, and so pins its signature.
    fn entry(&self, function: &Function) -> String {
        format!(
            "harness::Function::{0}({1}::{0}),",
            function.name,
            self.exercise.id.replace('/', "::")
        )
    }
}

impl Draft {
    /// Does it hold the student's own version of the exercise?
    pub fn has_their(&self, exercise: &Exercise) -> bool {
        self.modules.iter().any(|module| module.exercise == exercise && module.stand_in.is_none())
    }

    /// The part that holds these exercises, with solutions standing in for those `assumed`.
    pub fn part(&self, exercises: &[&Exercise], assumed: &[&Exercise]) -> Self {
        let mut part = self.clone();
        part.modules.retain(|module| exercises.contains(&module.exercise));
        for module in part.modules.iter_mut().filter(|m| assumed.contains(&m.exercise)) {
            module.replace(module.exercise.solution(), &[]);
        }
        part
    }

    /// This draft, with `module` in place of the one for the same exercise.
    pub fn with(&self, module: &Module) -> Self {
        let choose = |old: &Module| {
            if old.exercise == module.exercise { module.clone() } else { old.clone() }
        };
        Self { modules: self.modules.iter().map(choose).collect(), hushed: self.hushed }
    }

    /// The same exercises, as bare skeletons.
    pub fn bare(&self) -> Self {
        Self {
            modules: self.modules.iter().map(|m| Module::bare(m.exercise)).collect(),
            hushed: false,
        }
    }

    pub fn files(&self) -> Vec<(&'static str, String)> {
        self.modules.iter().map(Module::file).collect()
    }

    pub fn root(&self) -> String {
        let mut root = String::from(if self.hushed { HUSH } else { "" });
        for assignment in Assignment::ALL {
            let _ = writeln!(root, "#[path = \"src/{assignment}\"] pub mod {assignment} {{");
            for module in self.modules.iter().filter(|m| m.exercise.assignment() == assignment) {
                let name = module.exercise.name();
                let _ = writeln!(root, "pub mod {name};");
                if let Some(text) = module.stand_in {
                    let _ = writeln!(root, "mod {name}_stand_in {{\n{text}}}");
                }
            }
            root += "}\n";
        }
        root += "fn main() { harness::serve(FUNCTIONS) }\nstatic FUNCTIONS: &[harness::Function] = &[\n";
        for module in &self.modules {
            root.extend(module.exercise.functions().map(|function| module.entry(function) + "\n"));
        }
        root + "];\n"
    }

    /// Finds whom a complaint about this draft blames.
    pub fn fault(&self, complaint: Complaint) -> Fault {
        let blame = |(file, line): &(String, usize)| {
            if file == ROOT {
                return self.changed_signature(self.root().lines().nth(line.checked_sub(1)?)?);
            }
            let module = self.modules.iter().find(|module| module.exercise.path() == file)?;
            Some(Fault { culprit: Some((module.exercise, *line)), message: complaint.text.clone() })
        };
        let blamed = complaint.places.iter().find_map(blame);
        blamed.unwrap_or(Fault { culprit: None, message: complaint.text })
    }

    fn changed_signature(&self, faulty_line: &str) -> Option<Fault> {
        self.modules.iter().find_map(|module| {
            let function = module.exercise.functions().find(|f| module.entry(f) == faulty_line)?;
            let missing = || (1, format!("no function named `{}`", function.name));
            let (line, found) = module.definition(function.name).unwrap_or_else(missing);
            let message = format!("needed: {}\nfound:  {found}", function.signature);
            Some(Fault { culprit: Some((module.exercise, line)), message })
        })
    }
}
