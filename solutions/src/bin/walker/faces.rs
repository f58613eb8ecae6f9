//! An object's polygons as triangles, ready to be filled.

use mazewright::{CELL, Object, Vec3};

/// One polygon.
#[derive(Clone, Debug)]
pub struct Face {
    pub triangles: Vec<[Vec3; 3]>,
    /// At right angles to it, on either side: object files do not say which side is out.
    pub normal: Vec3,
    /// The height of its lowest vertex, and of its highest.
    pub heights: (f32, f32),
    /// If it covers one whole side of its cell, the rows and columns to the cell beyond.
    pub seals: Option<(isize, isize)>,
}

/// The faces of an object. A polygon with no area has none.
pub fn faces(object: &Object) -> Vec<Face> {
    object.polygons.iter().filter_map(|polygon| face(polygon)).collect()
}

fn face(polygon: &[Vec3]) -> Option<Face> {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let area = sides.fold(Vec3::ZERO, |sum, (&a, &b)| sum + a.cross(b)) / 2.0;
    let normal = area.normalised()?;
    let heights = polygon
        .iter()
        .fold((f32::MAX, f32::MIN), |(low, high), vertex| (low.min(vertex.z), high.max(vertex.z)));
    let is_whole = heights == (0.0, 2.0 * CELL.0) && area.length() >= 2.0 * CELL.0 * CELL.0;
    let seals = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().find(|&side| {
        is_whole && polygon.iter().all(|vertex| vertex.dot(outwards(side)) == CELL.0 / 2.0)
    });
    Some(Face { triangles: triangles(polygon.to_vec(), normal), normal, heights, seals })
}

/// The direction in the world of a step in rows and columns.
pub fn outwards((down, right): (isize, isize)) -> Vec3 {
    Vec3::new(right as f32, -down as f32, 0.0)
}

/// Snips off one corner after another, each a corner that juts out and has no other inside it.
fn triangles(mut polygon: Vec<Vec3>, normal: Vec3) -> Vec<[Vec3; 3]> {
    let turn = |a: Vec3, b: Vec3, c: Vec3| (b - a).cross(c - b).dot(normal);
    let dents = Vec::from_iter((0..polygon.len()).filter_map(|index| {
        let [a, b, c] = corner(&polygon, index);
        (turn(a, b, c) < 0.0).then_some(b)
    }));
    let is_ear = |ear @ [a, b, c]: [Vec3; 3]| {
        let covers =
            |p| [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| turn(from, to, p) >= 0.0);
        turn(a, b, c) >= 0.0 && !dents.iter().any(|dent| !ear.contains(dent) && covers(*dent))
    };

    let (mut triangles, mut index, mut misses) = (Vec::new(), 0, 0);
    while polygon.len() >= 3 {
        // A polygon that crosses itself may have no such corner, and then any will do.
        if misses >= polygon.len() || is_ear(corner(&polygon, index)) {
            triangles.push(corner(&polygon, index));
            polygon.remove((index + 1) % polygon.len());
            misses = if misses >= polygon.len() { misses } else { 0 };
        } else {
            misses += 1;
        }
        index = (index + 1) % polygon.len();
    }
    triangles
}

fn corner(polygon: &[Vec3], index: usize) -> [Vec3; 3] {
    [0, 1, 2].map(|step| polygon[(index + step) % polygon.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dented_polygon_is_filled_exactly_whichever_vertex_comes_first() {
        let mut arrow = [(0.0, 2.0), (-1.5, -1.5), (0.0, -0.5), (1.5, -1.5)];
        for _ in 0..4 {
            arrow.rotate_left(1);
            let face = face(&arrow.map(|(x, y)| Vec3::new(x, y, 0.0))).unwrap();
            let areas = face.triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).length() / 2.0);
            assert_eq!(areas.sum::<f32>(), 3.75);
        }
    }
}
