//! A walk to put to `slide`: where it may end, and how it looks from above.

use mazewright_solutions::walker::layout::square_at;

use crate::checks::prelude::*;
use crate::checks::walker::near::{Near, number};

/// Rounding may move a position by this many feet.
const HAIR: f32 = 0.01;

/// The least and the most that a coordinate may be.
pub type Span = [f32; 2];

pub const ANYWHERE: Span = [f32::MIN, f32::MAX];

pub fn exactly(feet: f32) -> Span {
    [feet - HAIR, feet + HAIR]
}

/// Having slid along a wall, where a round body may be nudged at the seams.
pub fn along(feet: f32) -> Span {
    [feet - 0.5, feet + 0.5]
}

/// Having come up against a wall whose face is here.
pub fn against(face: f32) -> Span {
    [face - BODY.0 - 0.5 - HAIR, face - BODY.0 + HAIR]
}

#[derive(Clone)]
pub struct Walk {
    pub map: Map,
    pub from: Vec3,
    /// Each is taken from where the one before ended.
    pub steps: Vec<Vec3>,
    /// Opposite corners of the box in which it must end.
    corners: [Vec3; 2],
    /// A last step, away from the wall that it has come to, which nothing may hinder.
    retreat: Option<Vec3>,
}

impl Walk {
    /// A walk in feet east and south of the top left corner.
    pub fn new(rows: &[&str], from: (f32, f32), steps: &[(f32, f32)], [xs, ys]: [Span; 2]) -> Self {
        let world = |(east, south): (f32, f32)| Vec3::new(east, -south, 0.0);
        let corners = [0, 1].map(|n| world((xs[n], ys[n])));
        Self {
            map: Map::from_rows(rows),
            from: world(from),
            steps: steps.iter().copied().map(world).collect(),
            corners,
            retreat: None,
        }
    }

    /// One step that may end anywhere clear.
    pub fn freely(map: &Map, from: Vec3, step: Vec3) -> Self {
        Self {
            map: map.clone(),
            from,
            steps: vec![step],
            corners: ANYWHERE.map(|n| Vec3::new(n, n, 0.0)),
            retreat: None,
        }
    }

    /// The same walk, and then a step away.
    pub fn retreating(self, east: f32, south: f32) -> Self {
        Self { retreat: Some(Vec3::new(east, -south, 0.0)), ..self }
    }

    /// The first `count` of its eight turnings and mirror images.
    pub fn turned(self, count: usize) -> Vec<Walk> {
        let mut walks = vec![self];
        for n in 1..count {
            let last = &walks[n - 1];
            walks.push(if n == 4 { last.transposed() } else { last.transposed().flipped() });
        }
        walks
    }

    /// With rows and columns exchanged.
    fn transposed(&self) -> Self {
        let map = Map::new(self.map.cols(), self.map.rows(), Cell::Floor);
        self.remade(map, |at| Square::new(at.col, at.row), |v| Vec3::new(-v.y, -v.x, 0.0), 0.0)
    }

    /// With east and west exchanged.
    fn flipped(&self) -> Self {
        let cols = self.map.cols();
        let source = |at: Square| Square::new(at.row, cols - 1 - at.col);
        self.remade(self.map.clone(), source, |v| Vec3 { x: -v.x, ..v }, cols as f32 * CELL.0)
    }

    fn remade(
        &self,
        mut map: Map,
        source: impl Fn(Square) -> Square,
        turn: fn(Vec3) -> Vec3,
        east: f32,
    ) -> Self {
        map.squares().for_each(|square| map[square] = self.map[source(square)]);
        let place = |point| turn(point) + Vec3::new(east, 0.0, 0.0);
        let steps = self.steps.iter().copied().map(turn).collect();
        Self {
            map,
            from: place(self.from),
            steps,
            corners: self.corners.map(place),
            retreat: self.retreat.map(turn),
        }
    }

    /// Where it would end if nothing were solid.
    pub fn unhindered(&self) -> Vec3 {
        self.steps.iter().fold(self.from, |at, &step| at + step)
    }

    /// Where the student's walker ends, if no questions are asked on the way.
    pub fn unchecked_end(&self, trial: &mut Trial) -> Check<Vec3> {
        self.steps.iter().try_fold(self.from, |at, &step| trial.slide(&self.map, at, step))
    }

    /// Where the student's walker ends, having been clear after every step.
    pub fn end(&self, trial: &mut Trial) -> Check<Vec3> {
        self.steps.iter().try_fold(self.from, |from, &step| {
            let end = trial
                .slide(&self.map, from, step)
                .map_err(|f| f.show("given", self.given(from, &[step])))?;
            let flaw = if !(end.length().is_finite() && end.z.abs() < HAIR) {
                "Your position is not a point on the floor."
            } else if !is_clear(&self.map, end) {
                "You end, at @, with the body in something solid."
            } else {
                return Ok(end);
            };
            Err(self.failure(from, step, end, flaw))
        })
    }

    pub fn check(&self, trial: &mut Trial) -> Check {
        let end = self.end(trial)?;
        let [a, b] = self.corners;
        let spans = [[a.x.min(b.x), a.x.max(b.x)], [a.y.min(b.y), a.y.max(b.y)]];
        if spans.iter().zip([end.x, end.y]).all(|(&[low, high], at)| (low..=high).contains(&at)) {
            return self.retreat.map_or(Ok(()), |step| self.walks_away(trial, end, step));
        }
        let [xs, ys] = spans.map(|[low, high]| {
            if high - low < 0.1 {
                number((low + high) / 2.0)
            } else {
                format!("{low:.1} to {high:.1}")
            }
        });
        Err(wrong("Walking from S towards +, you end at @, which is the wrong place.")
            .show("given", self.given(self.from, &self.steps))
            .show(
                "expected",
                format!("{}x {xs}\ny {ys}", self.drawn(self.from, &[((a + b) / 2.0, '@')])),
            )
            .show("yours", self.drawn(self.from, &[(end, '@')]) + &end.show()))
    }

    fn walks_away(&self, trial: &mut Trial, from: Vec3, step: Vec3) -> Check {
        let end = Walk::freely(&self.map, from, step).end(trial)?;
        if (from + step - end).length() < HAIR {
            return Ok(());
        }
        Err(self.failure(
            from,
            step,
            end,
            "Your own last step ended at S, and now you cannot walk away.",
        ))
    }

    /// One step that went wrong.
    pub fn failure(&self, from: Vec3, step: Vec3, end: Vec3, flaw: &str) -> Failure {
        wrong(format!("The step goes from S towards +. {flaw}"))
            .show("given", self.given(from, &[step]))
            .show("yours", self.drawn(from, &[(end, '@')]) + &end.show())
    }

    fn given(&self, from: Vec3, steps: &[Vec3]) -> String {
        let aim = steps.iter().fold(from, |at, &step| at + step);
        let line = |run: &[Vec3]| match run.len() {
            1 => format!("\nstep {}", run[0].show()),
            times => format!("\n{times} × {}", run[0].show()),
        };
        let steps = String::from_iter(steps.chunk_by(|a, b| a == b).map(line));
        format!("{}from {}{steps}", self.drawn(from, &[(aim, '+')]), from.show())
    }

    /// The cells around `from`, each four characters by two.
    fn drawn(&self, from: Vec3, marks: &[(Vec3, char)]) -> String {
        let spot = |at: Vec3| ((-at.y / CELL.0 * 2.0).floor(), (at.x / CELL.0 * 4.0).floor());
        let window = |feet: f32, count: usize, most: usize, scale: usize| {
            let first =
                ((feet / CELL.0) as usize).saturating_sub(most / 2).min(count.saturating_sub(most));
            first * scale..(first + most).min(count) * scale
        };
        let character = |row: usize, col: usize| {
            let mark = marks
                .iter()
                .chain([&(from, 'S')])
                .find(|mark| spot(mark.0) == (row as f32, col as f32))
                .copied();
            let cell = self.map[Square::new(row / 2, col / 4)];
            mark.map_or(if cell.is_walkable() { '.' } else { cell.symbol() }, |mark| mark.1)
        };
        let line = |row| {
            String::from_iter(window(from.x, self.map.cols(), 6, 4).map(|col| character(row, col)))
                + "\n"
        };
        window(-from.y, self.map.rows(), 4, 2).map(line).collect()
    }
}

/// Is a round body clear here? A square one that is clear holds a round one that is.
pub fn is_clear(map: &Map, at: Vec3) -> bool {
    let reach = BODY.0 - HAIR;
    let nearest = |feet: f32| (feet / CELL.0).round() * CELL.0 - feet;
    let (x, y) = (nearest(at.x), nearest(at.y));
    // The body can touch another cell only across the nearest two lines of the grid.
    let touched = [(0.0, 0.0), (x, 0.0), (0.0, y), (x, y)].map(|(x, y)| Vec3::new(x, y, 0.0));
    touched.into_iter().filter(|offset| offset.length() < reach).all(|offset| {
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].into_iter().all(|(x, y)| {
            let point = at + offset + Vec3::new(x, y, 0.0) * (HAIR / 4.0);
            square_at(map, point).is_some_and(|square| map[square].is_walkable())
        })
    })
}
