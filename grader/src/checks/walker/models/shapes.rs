//! The rules of shape for each model. Each says what is amiss in a sentence.

use std::collections::{BTreeMap, BTreeSet};

use crate::checks::prelude::*;
use crate::checks::walker::near::{Near, number};

type Polygons = [Vec<Vec3>];
type Ruling = Result<(), String>;
pub type Shape = fn(&Polygons) -> Ruling;

/// Lengths that differ by less than this are the same: a script's zero is often 1e-17.
const HAIR: f32 = 0.001;

fn require(holds: bool, flaw: impl Into<String>) -> Ruling {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

fn vertices(polygons: &Polygons) -> impl Iterator<Item = Vec3> + Clone {
    polygons.iter().flatten().copied()
}

/// The lowest and the highest z.
fn heights(vertices: impl IntoIterator<Item = Vec3>) -> (f32, f32) {
    vertices.into_iter().fold((f32::MAX, f32::MIN), |(low, high), v| (low.min(v.z), high.max(v.z)))
}

fn is_central(vertex: Vec3) -> bool {
    vertex.x.abs() < HAIR && vertex.y.abs() < HAIR
}

fn on_the_ground(polygons: &Polygons) -> impl Iterator<Item = Vec3> + Clone {
    vertices(polygons).filter(|vertex| vertex.z < HAIR)
}

fn reaches(part: &str, vertices: impl Iterator<Item = Vec3> + Clone, feet: f32) -> Ruling {
    let ways = [("north", 0.0, 1.0), ("south", 0.0, -1.0), ("east", 1.0, 0.0), ("west", -1.0, 0.0)];
    ways.into_iter().try_for_each(|(way, x, y)| {
        let is_far_enough = vertices.clone().any(|v| v.x * x + v.y * y > feet - HAIR);
        require(
            is_far_enough,
            format!("{part} must reach at least {feet} to the {way} of the centre."),
        )
    })
}

fn stands(part: &str, z: f32, low: f32, high: f32) -> Ruling {
    let flaw = format!("{part} is at z = {}, and must be from {low} to {high}.", number(z));
    require(low - HAIR < z && z < high + HAIR, flaw)
}

/// The rules that every model keeps, and then its own.
pub fn check(polygons: &Polygons, shape: Shape) -> Ruling {
    if let Some(vertex) = vertices(polygons).find(|v| v.x.abs().max(v.y.abs()) > 2.5 + HAIR) {
        return Err(format!(
            "The vertex {} is outside the cell: x and y run from -2.5 to 2.5.",
            vertex.show()
        ));
    }
    let (lowest, _) = heights(vertices(polygons));
    for (polygon, number) in polygons.iter().zip(1..) {
        let spreads =
            |pair: &[Vec3]| (pair[0] - polygon[0]).cross(pair[1] - polygon[0]).length() > 0.0;
        require(
            polygon.windows(2).any(spreads),
            format!(
                "Polygon {number} encloses no area: it needs 3 vertices that are not in a line."
            ),
        )?;
    }
    require(
        lowest.abs() < HAIR,
        format!("The lowest vertex is at z = {}, and must be on the ground, at 0.", number(lowest)),
    )?;
    shape(polygons)
}

pub fn mark(polygons: &Polygons) -> Ruling {
    stands("The highest vertex", heights(vertices(polygons)).1, 0.0, 1.0)?;
    reaches("The mark", vertices(polygons), 0.5)
}

pub fn pedestal(polygons: &Polygons) -> Ruling {
    let (_, top) = heights(vertices(polygons));
    stands("The pedestal's top", top.max(0.0), 1.0, 3.0)?;
    let lids = polygons.iter().filter(|polygon| polygon.iter().all(|v| v.z > top - HAIR));
    let lids = lids.map(|lid| reaches("The pedestal's top", lid.iter().copied(), 0.5));
    lids.reduce(Result::or)
        .unwrap_or(Err("The pedestal needs a level polygon for its top.".into()))?;
    reaches("The pedestal's foot", on_the_ground(polygons), 0.5)?;

    let mut spans = Vec::from_iter(polygons.iter().map(|polygon| heights(polygon.iter().copied())));
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
    let built = spans.iter().fold(
        0.0,
        |built: f32, &(low, high)| if low < built + HAIR { built.max(high) } else { built },
    );
    require(
        built > top - HAIR,
        format!(
            "Nothing joins the pedestal's top to the ground: there is a gap above z = {}.",
            number(built)
        ),
    )
}

/// A vertex in whole hairs, so that it can be looked up.
type Key = [i32; 3];

fn key(vertex: Vec3) -> Key {
    [vertex.x, vertex.y, vertex.z].map(|feet| (feet / HAIR).round() as i32)
}

/// For each vertex on the centre line, those off it that it has an edge to.
fn spokes(polygons: &Polygons) -> BTreeMap<i32, BTreeSet<Key>> {
    let mut spokes = BTreeMap::<_, BTreeSet<_>>::new();
    let edges = Object { polygons: polygons.into(), ..Object::default() }.edges();
    for [hub, rim] in edges.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
        if is_central(hub) && !is_central(rim) {
            spokes.entry(key(hub)[2]).or_default().insert(key(rim));
        }
    }
    spokes
}

/// The highest vertex, which must be on the centre line.
fn tip(polygons: &Polygons, low: f32, high: f32) -> Result<Vec3, String> {
    let (_, top) = heights(vertices(polygons));
    stands("The highest vertex", top, low, high)?;
    let tip = vertices(polygons).find(|&vertex| vertex.z > top - HAIR && is_central(vertex));
    tip.ok_or("The highest vertex is the tip, and must be at x = y = 0.".into())
}

pub fn pyramid(polygons: &Polygons) -> Ruling {
    let tip = tip(polygons, 0.5, 3.0)?;
    if let Some(vertex) = vertices(polygons).find(|vertex| vertex.z > HAIR && !tip.near(vertex)) {
        return Err(format!("The vertex {} is neither the tip nor on the ground.", vertex.show()));
    }
    reaches("The base", on_the_ground(polygons), 1.0)?;
    let corners = spokes(polygons).get(&key(tip)[2]).map_or(0, BTreeSet::len);
    require(corners >= 3, "Edges must join the tip to 3 or more corners of the base.")
}

pub fn orb(polygons: &Polygons) -> Ruling {
    let (upper, spokes) = (key(tip(polygons, 2.0, 8.0)?)[2], spokes(polygons));
    let mut ruling = Err("The diamond needs a lower tip at x = y = 0, and a level ring of 3 or more vertices with edges to both tips.".into());
    for (&lower, rim) in spokes.range(..upper) {
        let mut rings = BTreeMap::<i32, Vec<Vec3>>::new();
        for &[x, y, z] in
            rim.iter().filter(|v| spokes.get(&upper).is_some_and(|up| up.contains(*v)))
        {
            rings.entry(z).or_default().push(Vec3::new(x as f32, y as f32, z as f32) * HAIR);
        }
        for (level, ring) in rings.into_iter().filter(|(_, ring)| ring.len() >= 3) {
            ruling = require(
                (upper - level).min(level - lower) >= 499,
                "The diamond's ring must be at least 0.5 below one tip and 0.5 above the other.",
            )
            .and_then(|()| reaches("The diamond's ring", ring.into_iter(), 0.25));
            if ruling.is_ok() {
                let is_below = |polygon: &&Vec<Vec3>| polygon.iter().all(|&v| key(v)[2] <= lower);
                let below = Vec::from_iter(polygons.iter().filter(is_below).cloned());
                require(
                    !below.is_empty(),
                    "The diamond needs a pedestal, wholly below its lower tip.",
                )?;
                return pedestal(&below)
                    .map_err(|flaw| format!("The diamond's lower tip is at z = {}, and must not be sunk into the pedestal. In what lies below it: {flaw}", lower as f32 / 1000.0));
            }
        }
    }
    ruling
}

/// The model's edges from the south, at four characters and two lines to the foot.
pub fn elevation(object: &Object) -> String {
    let (bottom, top) = heights(vertices(&object.polygons));
    let ground = (bottom.clamp(-2.0, 0.0) * -2.0).round();
    let mut lines = vec![[' '; 25]; (ground + top.clamp(0.5, 8.0) * 2.0).round() as usize + 1];
    lines[ground as usize][2..23].fill('_');
    let edges = object.edges();
    let along = |&[a, b]: &[Vec3; 2]| (0..=24).map(move |n| (a + (b - a) * (n as f32 / 24.0), '.'));
    for (at, mark) in
        edges.iter().take(500).flat_map(along).chain(vertices(&object.polygons).map(|v| (v, 'o')))
    {
        let (row, col) = ((ground + at.z * 2.0).round(), (at.x * 4.0 + 12.0).round());
        if (0.0..lines.len() as f32).contains(&row) && (0.0..25.0).contains(&col) {
            lines[row as usize][col as usize] = mark;
        }
    }
    lines.iter().rev().map(|line| String::from_iter(line) + "\n").collect()
}
