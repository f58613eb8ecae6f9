//! Walking into walls, and along them.

use mazewright::{BODY, Map, Vec3};

use super::layout::square_at;

/// Where the walker ends up when it tries to move from `from` by `step`, along the floor.
///
/// A cell that is not `is_walkable()` is solid, and so is everything off the map. The walker's
/// body reaches `BODY` (1 foot) from its position; make it a square or a circle, as you like.
/// It starts clear of all that is solid, and must stay clear the whole way.
///
/// - With nothing in the way, it moves by the whole step.
/// - Against a wall, it loses the part of the step that goes into the wall, and keeps the part
///   that goes along it. Seams between cells do not catch it, and it can always walk away.
/// - It stops short of a wall by no more than half a foot, besides its body.
/// - In a corner it stops. It never slips between two walls that touch diagonally.
/// - A step may be hundreds of feet long, and still does not jump a wall.
pub fn slide(map: &Map, from: Vec3, step: Vec3) -> Vec3 {
    let count = (step.length() / STRIDE).ceil();
    let stride = step / count;
    let mut position = from;
    for _ in 0..count as u32 {
        for part in [Vec3::new(stride.x, 0.0, 0.0), Vec3::new(0.0, stride.y, 0.0)] {
            if is_clear(map, position + part) {
                position += part;
            }
        }
    }
    position
}

/// The farthest, in feet, that the walker moves without looking for walls.
const STRIDE: f32 = 0.25;

/// Can a square body stand here? It is narrower than a cell, so its corners tell.
fn is_clear(map: &Map, position: Vec3) -> bool {
    [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].into_iter().all(|(x, y)| {
        let corner = position + Vec3::new(x, y, 0.0) * BODY.0;
        square_at(map, corner).is_some_and(|square| map[square].is_walkable())
    })
}

#[cfg(test)]
mod examples {
    use super::*;

    #[test]
    fn walking_north_east_into_a_wall_carries_on_east() {
        let map = Map::from_rows(&["####", "....", "####"]);
        let end = slide(&map, Vec3::new(2.5, -7.5, 0.0), Vec3::new(10.0, 10.0, 0.0));
        assert!((end.x - 12.5).abs() < 0.01, "{end:?}");
        assert!((-6.5..=-5.99).contains(&end.y), "{end:?}");
    }
}
