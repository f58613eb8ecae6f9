//! The world, and how it changes as time passes.

use std::collections::BTreeSet;
use std::time::Duration;

use mazewright::{Dice, Keys, Map, Pose, TICK, program};

use crate::walker::clock::ticks;
use crate::walker::layout::{centre, square_at, starting_pose};
use crate::walker::slide::slide;
use crate::walker::steer::steer;
use crate::walker::touch::{collect, teleport};

/// A walk in progress.
#[derive(Clone, Debug)]
pub struct Game {
    /// The map as it is now.
    pub map: Map,
    /// Where the walker is.
    pub pose: Pose,
    /// How many orbs it has collected.
    pub orbs: usize,
    /// How many times the usual distance each step covers.
    pub pace: f32,
    /// The parts that are switched off, because their exercises are not written yet.
    pub unwritten: Unwritten,
    dice: Dice,
    spare: Duration,
}

impl Game {
    /// A walk from the map's start, if it has one. The seed decides where teleporters lead.
    pub fn new(map: Map, seed: u64) -> Option<Self> {
        let (pose, dice) = (starting_pose(&map)?, Dice::new(seed));
        Some(Self {
            map,
            pose,
            orbs: 0,
            pace: 1.0,
            unwritten: Unwritten::default(),
            dice,
            spare: Duration::ZERO,
        })
    }

    /// Tries every part on a copy of the world, so that `unwritten` is complete from the start.
    pub fn find_unwritten(&mut self) {
        let mut trial = self.clone();
        trial.advance(Keys { forward: true, left: true, right: false }, TICK);
        self.unwritten = trial.unwritten;
    }

    /// Lets `elapsed` pass with `keys` held.
    pub fn advance(&mut self, keys: Keys, elapsed: Duration) {
        match self.unwritten.attempt("the fixed time step", || ticks(&mut self.spare, elapsed)) {
            Some(count) => (0..count).for_each(|_| self.update(keys, TICK)),
            None => self.update(keys, elapsed),
        }
    }

    /// One update of the world.
    pub fn update(&mut self, keys: Keys, time: Duration) {
        let Self { map, pose, pace, unwritten, dice, .. } = self;
        let wish = unwritten.attempt("steering", || steer(*pose, keys, time)).unwrap_or(*pose);
        let step = (wish.position - pose.position) * *pace;
        let position = unwritten.attempt("sliding", || slide(map, pose.position, step));
        *pose = Pose { position: position.unwrap_or(pose.position + step), ..wish };

        let Some(square) = square_at(map, pose.position) else { return };
        if unwritten.attempt("orbs", || collect(map, square)) == Some(true) {
            self.orbs += 1;
        }
        if let Some(Some(to)) = unwritten.attempt("teleporters", || teleport(map, square, dice)) {
            pose.position = centre(to);
        }
    }
}

/// The names of the parts that have reached a `todo!()`.
#[derive(Clone, Debug, Default)]
pub struct Unwritten(pub BTreeSet<&'static str>);

impl Unwritten {
    /// Does one part's work, unless that part proves, or has proved, to be unwritten.
    fn attempt<T>(&mut self, part: &'static str, work: impl FnOnce() -> T) -> Option<T> {
        let result = if self.0.contains(part) { None } else { program::attempt(work).ok() };
        if result.is_none() {
            self.0.insert(part);
        }
        result
    }
}
