//! A walk with its extras, and how they change as time passes. It knows nothing of the window.

use std::time::Duration;

use mazewright::{Cell, Degrees, Dice, Keys, Map, Picture, Pose, TICK, WALKING};
use mazewright_solutions::dungeon::generate::generate;
use mazewright_solutions::furnish::furnish;
use mazewright_solutions::maze::carve::carve;
use mazewright_solutions::play::game::Game;
use mazewright_solutions::play::options::Options;
use mazewright_solutions::play::walk::{Walk, furnish_maze};
use mazewright_solutions::walker::clock::ticks;

use crate::extras::{Extras, Fresh};
use crate::sheet::Sheet;
use crate::tour::{Tour, turn_between};
use crate::{lab, minimap, overlay};

/// The rows, and the columns, of a fresh maze.
const MAZE_SIZE: usize = 10;

/// How much of the way to the walker's heading a tour's camera turns in each tick.
const EASING: f32 = 0.08;

pub struct Demo {
    pub walk: Walk,
    pub extras: Extras,
    pub tour: Tour,
    /// The seed of the map, if it is a fresh one, and otherwise of the first that will be.
    pub seed: u64,
    /// How many orbs the map began with.
    pub orbs: usize,
    /// How long this map has been walked.
    pub time: Duration,
    /// When the latest orb was collected.
    pub collected_at: Option<Duration>,
    /// The way that the camera faces. On a tour it trails the walker, to soften the turns.
    gaze: Degrees,
    spare: Duration,
}

impl Demo {
    pub fn new(options: &Options, extras: Extras) -> Result<Self, String> {
        let walk = match extras.fresh {
            Some(kind) => Walk::new(make_map(kind, options.seed)?, None, options)?,
            None => Walk::load(options)?,
        };
        Ok(Self::begin(walk, extras, options.seed))
    }

    fn begin(walk: Walk, extras: Extras, seed: u64) -> Self {
        Self {
            orbs: walk.game.map.values().iter().filter(|&&cell| cell == Cell::Orb).count(),
            gaze: walk.game.pose.heading,
            tour: Tour::default(),
            time: Duration::ZERO,
            spare: Duration::ZERO,
            collected_at: None,
            walk,
            extras,
            seed,
        }
    }

    /// Starts again on a fresh map, with the same shapes, camera and extras.
    pub fn refresh(&mut self, kind: Fresh) {
        let seed = self.seed.wrapping_add(self.extras.fresh.is_some().into());
        if let Some(game) = make_map(kind, seed).ok().and_then(|map| Game::new(map, seed)) {
            let extras = Extras { fresh: Some(kind), ..self.extras.clone() };
            *self = Self::begin(Walk { game, ..self.walk.clone() }, extras, seed);
        }
    }

    /// Lets `elapsed` pass with `keys` held. Holding any takes over from the tour.
    pub fn advance(&mut self, keys: Keys, elapsed: Duration) {
        self.extras.tour &= keys == Keys::default();
        let game = &mut self.walk.game;
        game.pace = self.extras.speed.0 / WALKING.0;
        for _ in 0..ticks(&mut self.spare, elapsed) {
            let orbs = game.orbs;
            if self.extras.tour {
                game.update(self.tour.keys(game), TICK);
                self.gaze.0 += turn_between(self.gaze, game.pose.heading) * EASING;
            } else {
                game.update(keys, TICK);
                (self.tour, self.gaze) = (Tour::default(), game.pose.heading);
            }
            self.time += TICK;
            if game.orbs > orbs {
                self.collected_at = Some(self.time);
            }
        }
    }

    /// How many seconds ago the latest orb was collected.
    pub fn since_orb(&self) -> Option<f32> {
        self.collected_at.map(|then| (self.time - then).as_secs_f32())
    }

    /// Where the camera is.
    pub fn pose(&self) -> Pose {
        Pose { heading: self.gaze, ..self.walk.game.pose }
    }

    /// The world, in lines.
    pub fn picture(&self) -> Picture {
        self.walk.camera.frame(&self.walk.game.map, &self.walk.shapes, self.pose())
    }

    /// All that is drawn over the world.
    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.walk.camera.screen);
        if self.extras.overlay {
            overlay::draw(&mut sheet, self);
        }
        if self.extras.minimap {
            minimap::draw(&mut sheet, self);
        }
        if self.extras.lab {
            lab::draw(&mut sheet, &self.walk.camera, self.pose());
        }
        sheet
    }
}

/// The map that the `dungeon` or `maze` program makes from this seed.
fn make_map(kind: Fresh, seed: u64) -> Result<Map, String> {
    let mut dice = Dice::new(seed);
    match kind {
        Fresh::Dungeon => furnish(&generate(&mut dice), &mut dice),
        Fresh::Maze => Ok(furnish_maze(&carve(MAZE_SIZE, MAZE_SIZE, &mut dice))),
    }
}
