//! The tour: a driver that has only a person's three keys, and chases a point along its route.

use std::collections::VecDeque;

use mazewright::{Cell, DARK, Degrees, Keys, Map, Pose, Radians, TICK, TURNING, Vec3, WALKING};
use mazewright_solutions::play::game::Game;
use mazewright_solutions::walker::layout::{centre, square_at};

use crate::route::{is_clear, points_along, to_nearest_orb};

/// How many feet ahead the chased point is. Chasing it rounds off the route's corners.
const LEAD: f32 = 5.0;

/// With more degrees than this still to turn, the walker turns on the spot.
const SHARP: f32 = 35.0;

#[derive(Clone, Debug, Default)]
pub struct Tour {
    /// The rest of the way to the next orb, as points close together.
    pub ahead: VecDeque<Vec3>,
    /// Is there no orb left that it can reach?
    pub is_over: bool,
    /// How many orbs had been collected when the route was planned.
    orbs: usize,
    /// What to look at when there is nowhere to go.
    view: Vec3,
}

impl Tour {
    /// The keys to hold for the next tick.
    pub fn keys(&mut self, game: &Game) -> Keys {
        let target = self.target(game);
        let (here, tick) = (game.pose.position, TICK.as_secs_f32());
        let bearing = Radians((target.x - here.x).atan2(target.y - here.y)).to_degrees();
        let turn = turn_between(game.pose.heading, bearing);
        let slack = TURNING.0 * tick * 0.6;
        let mut keys = Keys {
            forward: turn.abs() < SHARP && !self.is_over,
            left: turn < -slack,
            right: turn > slack,
        };

        // On the brink of a teleporter, go back to the middle of this cell and think again.
        let brink = here + game.pose.forward() * (WALKING.0 * game.pace * tick * 2.0);
        let cell = square_at(&game.map, brink).map(|square| game.map[square]);
        if keys.forward && cell == Some(Cell::Teleporter) {
            keys.forward = false;
            self.ahead = square_at(&game.map, here).map(centre).into_iter().collect();
        }
        keys
    }

    fn target(&mut self, game: &Game) -> Vec3 {
        let (map, here) = (&game.map, game.pose.position);
        let is_within = |point: Vec3, feet| (point - here).length() < feet;
        while self.ahead.pop_front_if(|&mut point| is_within(point, 0.5)).is_some() {}
        if !self.is_over && (self.ahead.is_empty() || self.orbs != game.orbs) {
            let corners = to_nearest_orb(map, here).unwrap_or_default();
            let points = corners.windows(2).flat_map(|leg| points_along(leg[0], leg[1], 0.5));
            (self.ahead, self.is_over, self.orbs) =
                (points.collect(), corners.is_empty(), game.orbs);
            self.view = longest_view(map, game.pose);
        }
        let can_chase = |&point: &Vec3| is_within(point, LEAD) && is_clear(map, here, point, 0.0);
        while self.ahead.get(1).is_some_and(can_chase) {
            self.ahead.pop_front();
        }
        self.ahead.front().copied().unwrap_or(self.view)
    }
}

/// A point in the direction where there is most to see.
fn longest_view(map: &Map, pose: Pose) -> Vec3 {
    let ends = (0..24).map(|turn| {
        pose.position + Pose { heading: Degrees(15.0 * turn as f32), ..pose }.forward() * DARK.0
    });
    let open = |&end: &Vec3| {
        points_along(pose.position, end, 2.0).take_while(|&at| is_clear(map, at, at, 0.0)).count()
    };
    ends.max_by_key(open).unwrap_or_default()
}

/// The shorter way round from one heading to another, in degrees clockwise.
pub fn turn_between(from: Degrees, to: Degrees) -> f32 {
    (to.0 - from.0 + 180.0).rem_euclid(360.0) - 180.0
}
