//! Every answer that the documentation allows earns full marks, however unlike the solution it is.

use mazewright::{assets, read_maze};
use mazewright_grader::course;
use mazewright_grader::engine::Settings;
use mazewright_grader::trial::Extras;
use pretty_assertions::assert_eq;

use crate::support::*;

/// An exercise, one of its functions, and another body for that.
const BODIES: &[[&str; 3]] = &[
    // y before x, and 100 tries in all.
    ["place", "place", "(0..100).map(|_| Rect { y: dice.roll(0..=126 - size) + 1, x: 127 - size - dice.roll(0..=126 - size), width: size, height: size })
        .find(|&room| !overlaps_any(room, rooms))"],
    // The legs the other way round, and a straight corridor as one leg and an empty one.
    ["corridor", "corridor", "let elbow = if bend == Bend::DownFirst { Point::new(from.x, to.y) } else { Point::new(to.x, from.y) };
        if from.x == to.x || from.y == to.y { [Rect::new(0, 0, 0, 0), leg(from, to)] } else { [leg(to, elbow), leg(elbow, from)] }"],
    // Every size rolled first, and the other bend first.
    ["generate", "generate", "let mut sizes = Vec::from_iter((0..dice.roll(0..=8) + 6).map(|_| 31 - dice.roll(0..=15)));
        sizes.push(dice.roll(0..=31) + 32);
        let mut dungeon = Dungeon::default();
        while let Some(size) = sizes.pop() {
            let Some(room) = place(size, &dungeon.rooms, dice) else { continue };
            let bend = [Bend::AcrossFirst, Bend::DownFirst][dungeon.rooms.len() % 2];
            dungeon.corridors.extend(dungeon.rooms.last().map(|last| corridor(last.centre(), room.centre(), bend)));
            dungeon.rooms.push(room);
        }
        dungeon"],
    ["layout", "square_at", "let [row, col] = [-point.y, point.x].map(|feet| (f64::from(feet) * 0.2).floor() as i64);
        Some(Square::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&at| map.contains(at))"],
    // Up by taking away what lies along the line of sight, and a turn after a shift.
    ["look_at", "look_at", "let (z, up) = ((eye - target).normalised()?, up.normalised()?);
        let y = (up - z * up.dot(z)).normalised()?;
        let (mut turn, mut shift) = (Mat4::IDENTITY, Mat4::IDENTITY);
        for (n, (v, e)) in [(y.cross(z), eye.x), (y, eye.y), (z, eye.z)].into_iter().enumerate() {
            (turn.rows[n], shift.rows[n][3]) = ([v.x, v.y, v.z, 0.0], -e);
        }
        Some(turn * shift)"],
    // By way of a frustum, in f64.
    ["perspective", "perspective", "let all @ [fov, a, n, f] = [fov.0, aspect, near.0, far.0].map(f64::from);
        let top = n * (fov * std::f64::consts::PI / 360.0).tan();
        let rows = [[n / (top * a), 0.0, 0.0, 0.0], [0.0, n / top, 0.0, 0.0], [0.0, 0.0, -(f + n) / (f - n), -2.0 * f * n / (f - n)], [0.0, 0.0, -1.0, 0.0]];
        (all.iter().all(|x| x.is_finite() && *x > 0.0) && fov < 180.0 && n < f).then(|| Mat4::from_rows(rows.map(|row| row.map(|x| x as f32))))"],
    // An end moved at each plane in turn, and the ends given back in the other order.
    ["project", "clip", "let [mut a, mut b] = segment;
        for plane in (0..6).rev() {
            let (from, to) = (f64::from(margins(a)[plane]), f64::from(margins(b)[plane]));
            let cut = a.towards(b, (from / (from - to)) as f32);
            if from < 0.0 && to < 0.0 { return None; } else if from < 0.0 { a = cut; } else if to < 0.0 { b = cut; }
        }
        Some([b, a])"],
    ["project", "project", "clip(segment.map(|end| lens * view * Vec4::point(end))).map(|[a, b]| [b, a].map(|end| to_screen(end, screen)))"],
    // The whole map, backwards, in f64.
    ["scene", "worth_drawing", "let (east, north) = f64::from(pose.heading.0).to_radians().sin_cos();
        let mut chosen = Vec::from_iter(map.squares().filter(|&at| {
            let x = at.col as f64 * 5.0 + 2.5 - f64::from(pose.position.x);
            let y = at.row as f64 * -5.0 - 2.5 - f64::from(pose.position.y);
            map[at] != Cell::Outside && x * x + y * y <= 12_100.0 && x * east + y * north > -5.0
        }));
        chosen.reverse();
        chosen"],
    ["steer", "steer", "let seconds = time.as_secs_f64();
        let mut heading = f64::from(pose.heading.0) + 90.0 * seconds * f64::from(keys.right as i8 - keys.left as i8);
        while heading <= 0.0 { heading += 360.0; }
        while heading > 360.0 { heading -= 360.0; }
        let (x, y) = heading.to_radians().sin_cos();
        let feet = 5.0 * seconds * f64::from(u8::from(keys.forward));
        Pose { position: pose.position + Vec3::new((x * feet) as f32, (y * feet) as f32, 0.0), heading: Degrees(heading as f32) }"],
    ["clock", "ticks", "let count = ((*spare + elapsed).as_nanos() / TICK.as_nanos()) as u32;
        *spare = *spare + elapsed - TICK * count;
        count"],
    // Rolling until a safe cell comes up.
    ["touch", "teleport", "let is_safe = |cell: &Cell| cell.is_walkable() && *cell != Cell::Teleporter;
        if map[square] != Cell::Teleporter || !map.values().iter().any(is_safe) { return None; }
        let mut roll = |count: usize| dice.roll(1..=count as i32) as usize - 1;
        std::iter::repeat_with(|| Square { col: roll(map.cols()), row: roll(map.rows()) }).find(|&to| is_safe(&map[to]))"],
    // y before x, in the longest strides that the documentation allows.
    ["slide", "slide", "let count = (step.x.abs().max(step.y.abs()) / 0.5).floor() + 1.0;
        let parts = [Vec3::new(0.0, step.y / count, 0.0), Vec3::new(step.x / count, 0.0, 0.0)].repeat(count as usize);
        parts.into_iter().fold(from, |at, part| if is_clear(map, at + part) { at + part } else { at })"],
    // Each whole axis in turn, right up to the wall.
    ["slide", "slide", "[Vec3::new(step.x, 0.0, 0.0), Vec3::new(0.0, step.y, 0.0)].into_iter().fold(from, |at, part| {
            let count = part.length().ceil();
            let blocked = (1..=count as u32).map(|n| n as f32 / count).find(|&t| !is_clear(map, at + part * t));
            let Some(mut high) = blocked else { return at + part };
            let mut low = high - 1.0 / count;
            for _ in 0..12 {
                let middle = (low + high) / 2.0;
                if is_clear(map, at + part * middle) { low = middle } else { high = middle }
            }
            at + part * low
        })"],
    // A round body, pushed out of each solid cell in turn.
    ["slide", "slide", "let count = (step.length() / 0.2).ceil();
        let mut at = from;
        for _ in 0..count as u32 {
            at = at + step / count;
            for (across, down) in [-5.0, 0.0, 5.0].into_iter().flat_map(|x| [(x, -5.0), (x, 0.0), (x, 5.0)]) {
                let (x, y) = ((at.x / 5.0).floor() * 5.0 + across, (at.y / 5.0).floor() * 5.0 + down);
                let gap = at - Vec3::new(at.x.clamp(x, x + 5.0), at.y.clamp(y, y + 5.0), 0.0);
                if gap.length() < 1.0 && square_at(map, Vec3::new(x + 2.5, y + 2.5, 0.0)).is_none_or(|cell| !map[cell].is_walkable()) {
                    at = at + gap * (1.0 / gap.length() - 1.0);
                }
            }
        }
        at"],
];

/// A regular polygon about the centre line, as a script would work it out.
fn ring(corners: usize, radius: f64, z: f64) -> Vec<[f64; 3]> {
    let angles = (0..corners).map(|n| n as f64 / corners as f64 * std::f64::consts::TAU);
    angles.map(|angle| [radius * angle.cos(), radius * angle.sin(), z]).collect()
}

/// The triangles from each side of a ring to a tip at this height.
fn cone(ring: &[[f64; 3]], z: f64) -> Vec<Vec<[f64; 3]>> {
    (0..ring.len()).map(|n| vec![[-0.0, 1e-17, z], ring[n], ring[(n + 1) % ring.len()]]).collect()
}

fn model(id: &str, colour: &str, polygons: &[Vec<[f64; 3]>]) -> Version {
    let mut text = format!("{}\r\n{colour}\r\n", polygons.len());
    for polygon in polygons {
        text += &format!("{}\r\n", polygon.len());
        text.extend(polygon.iter().map(|[x, y, z]| format!("{x:?}\t{y:?}\t{z:?}\r\n")));
    }
    (course::find(id).unwrap(), text)
}

/// Models on the very edge of their bounds. The pedestal is a table on one pointed leg.
fn models() -> [Version; 4] {
    let table = [cone(&ring(4, 0.5, 0.0), 1.0), vec![ring(12, 2.5, 1.0)]].concat();
    let girdle = ring(3, 0.5, 7.5);
    [
        model("ped", "0.8 0.2 0.2", &table),
        model("orb", "0.8 0.8 0.3", &[cone(&girdle, 8.0), table, cone(&girdle, 7.0)].concat()),
        model("start", "0.3 0.6 0.3", &cone(&ring(8, 0.5, 1.0), 0.0)),
        model("tele", "0.8 0.8 0.8", &cone(&ring(3, 2.0, 0.0), 0.5)),
    ]
}

fn assert_all_pass(settings: &Settings) {
    let code = BODIES.iter().map(|[id, function, body]| rewritten(id, &[(function, body)]));
    let mut verdicts = judge_each(code.chain(models()).collect(), settings);
    verdicts.retain(|verdict| !verdict.passed());
    assert_eq!(verdicts, [], "seed {}", settings.seed);
}

#[test]
fn other_right_answers_earn_full_marks_with_an_instructors_inputs_too() {
    let mazes = vec![read_maze(assets::EXAMPLE_MAZE).unwrap()];
    let maps = [assets::HALL_MAP, "X", "T x\n\n#.", "not a map"].map(String::from).into();
    assert_all_pass(&Settings { extras: Extras { mazes, maps }, ..Settings::default() });
}

#[test]
#[ignore = "takes a minute"]
fn other_right_answers_pass_under_20_seeds() {
    (0..20).for_each(|seed| assert_all_pass(&seeded(seed)));
}
