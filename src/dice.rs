//! Randomness that can be repeated.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A source of random numbers. One seed gives the same rolls on every computer.
#[derive(Clone, Debug)]
pub struct Dice {
    generator: Xoshiro256PlusPlus,
    seed: u64,
    rolls: u64,
}

impl Dice {
    /// Dice whose every roll follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), seed, rolls: 0 }
    }

    /// A seed that differs from run to run, and is short enough to type in again.
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(()) % 1_000_000_000
    }

    /// A number from the range, with both ends included: `dice.roll(1..=6)`.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        assert!(!range.is_empty(), "cannot roll {range:?}: the range is empty");
        self.rolls += 1;
        self.generator.random_range(range)
    }

    /// One of the choices, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let last = choices.len().checked_sub(1)?;
        Some(choices[self.roll(0..=last as i32) as usize])
    }

    /// The seed that these dice began with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many times they have been rolled.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }
}
