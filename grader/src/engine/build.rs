//! Builds one worker from all of a student's files, and pays for more only when that fails.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, bail};

use super::Engine;
use super::compiler::Program;
use super::draft::{Draft, Fault, Module};
use super::kit::NO_LINKER;
use crate::report::Outcome;
use crate::trial::Failure;

/// How many times to cut faulty helpers out of a file before giving up on the rest of them.
const PATIENCE: usize = 4;

/// A draft that compiled.
pub struct Build {
    pub draft: Draft,
    pub program: Program,
}

/// For each exercise, by id: a build with the student's version in it, or why there is none.
pub type Builds = BTreeMap<&'static str, Result<Rc<Build>, Failure>>;

impl Engine {
    pub(super) fn build(&self, draft: Draft) -> Result<Result<Rc<Build>, Vec<Fault>>> {
        Ok(match self.compile(&draft.root(), &draft.files())? {
            Ok(program) => Ok(Rc::new(Build { draft, program })),
            Err(complaints) => Err(complaints.into_iter().map(|c| draft.fault(c)).collect()),
        })
    }

    /// Finds a build for each of the student's files in the draft.
    pub(super) fn build_each(&self, handed_in: &Draft) -> Result<Builds> {
        let mut builds = Builds::new();
        let mut joint = self.build_what_compiles(handed_in.clone(), &mut builds)?;
        let theirs = || handed_in.modules.iter().filter(|module| module.stand_in.is_none());

        // rustc can blame an innocent file, so each that was left out gets a hearing of its own.
        for module in theirs() {
            let id = module.exercise.id;
            if joint.draft.has_their(module.exercise) || builds.contains_key(id) {
                continue;
            }
            match self.build(joint.draft.with(module))? {
                Ok(build) => joint = build,
                Err(faults) => {
                    let alone = self.build(handed_in.bare().with(module))?;
                    builds.insert(
                        id,
                        alone.map_err(|more| compile_error(module, [faults, more].concat())),
                    );
                }
            }
        }
        for module in theirs() {
            builds.entry(module.exercise.id).or_insert_with(|| Ok(Rc::clone(&joint)));
        }
        Ok(builds)
    }

    /// Puts skeletons in place of whatever is blamed, until the rest compiles.
    fn build_what_compiles(&self, mut draft: Draft, builds: &mut Builds) -> Result<Rc<Build>> {
        for round in 0.. {
            let faults = match self.build(draft.clone())? {
                Ok(build) => return Ok(build),
                Err(faults) => faults,
            };
            let is_bare = |module: &Module| module.stand_in.is_some() && module.text.is_empty();
            if draft.modules.iter().all(is_bare) {
                return set_up_problem(&faults);
            }
            if faults.iter().all(|fault| fault.culprit.is_none()) {
                draft = self.without_what_hangs(draft, builds)?;
                continue;
            }
            for module in &mut draft.modules {
                let blamed = faults.iter().filter_map(|fault| fault.culprit);
                let lines: Vec<_> =
                    blamed.filter(|(e, _)| *e == module.exercise).map(|(_, line)| line).collect();
                if round > 2 * PATIENCE || round > PATIENCE && !lines.is_empty() {
                    *module = Module::bare(module.exercise);
                } else if !lines.is_empty() {
                    // A syntax error may be reported far from its cause, so helpers get a second try.
                    let faulty = if module.stand_in.is_some() { &lines[..] } else { &[] };
                    module.replace(module.exercise.skeleton(), faulty);
                }
            }
        }
        unreachable!("a draft is bare after a few rounds")
    }

    /// The compiler failed and blamed nobody. Tries each file alone, to see which does that.
    fn without_what_hangs(&self, mut draft: Draft, builds: &mut Builds) -> Result<Draft> {
        let (bare, known) = (draft.bare(), builds.len());
        if let Err(faults) = self.build(bare.clone())? {
            return set_up_problem(&faults);
        }
        let suspects = draft
            .modules
            .iter_mut()
            .filter(|m| !m.text.is_empty() && m.text != m.exercise.skeleton());
        for module in suspects {
            if let Err(faults) = self.build(bare.with(module))?
                && faults.iter().all(|fault| fault.culprit.is_none())
            {
                builds.insert(module.exercise.id, Err(compile_error(module, faults)));
                *module = Module::bare(module.exercise);
            }
        }
        Ok(if builds.len() > known { draft } else { bare })
    }
}

/// Even the skeletons do not compile, which no student can cause.
fn set_up_problem<T>(faults: &[Fault]) -> Result<T> {
    let said = &faults[0].message;
    let remedy = if said.contains("not found") {
        NO_LINKER
    } else {
        "If your toolchain is in an unusual place, try --unconfined."
    };
    bail!(
        "this machine cannot compile the course. The fault is in its set-up, not in the exercises.\n\n{said}\n{remedy}"
    )
}

/// Tells of the first fault that is in the module's own file, or failing that the first of all.
fn compile_error(module: &Module, faults: Vec<Fault>) -> Failure {
    let line_in_file =
        |fault: &Fault| fault.culprit.filter(|(e, _)| *e == module.exercise).map(|(_, line)| line);
    let fault = faults.iter().find(|fault| line_in_file(fault).is_some()).unwrap_or(&faults[0]);
    let place = line_in_file(fault).map(|line| format!("{}:{line}", module.exercise.path()));
    Failure { place, ..Failure::new(Outcome::CompileError, fault.message.trim_end()) }
}
