//! Walking, walls, orbs, teleporters and time.

use std::collections::BTreeSet;
use std::time::Duration;

use mazewright::assets::SAMPLE_MAP;
use mazewright::{BODY, Cell, Dice, Keys, Map, Square, Vec3};
use mazewright_solutions::play::{camera::Camera, game::Game};
use mazewright_solutions::walker::layout::{square_at, starting_pose};
use mazewright_solutions::walker::{read_map::read_map, slide::slide};
use pretty_assertions::assert_eq;

use crate::support::{Folder, WALKER, between, lines, random_map, refused, walk, walk_with};

const ROOM: &str = "#######\n#.....#\n#.....#\n#..X..#\n#.....#\n#######";

#[test]
fn the_walk_starts_at_the_centre_of_x_facing_north() {
    assert_eq!(walk(SAMPLE_MAP, "").is_at(3.5, 16.5).heading, 0.0);
}

#[test]
fn i_goes_a_cell_a_second_and_j_and_l_turn_a_right_angle() {
    walk(ROOM, "i=2").is_at(1.5, 3.5);
    assert_eq!(walk(ROOM, "l=1 i=1").is_at(3.5, 4.5).heading, 90.0);
    assert_eq!(walk(ROOM, "j=0.5").is_at(3.5, 3.5).heading, 315.0);
    assert_eq!(walk(ROOM, "jl=1 =2 l=4").is_at(3.5, 3.5).heading, 0.0);
}

#[test]
fn there_is_no_key_for_backing_up_or_strafing() {
    for keys in ["k=1", "a=1", "i", "i=-1", "i=nan", "i=1e30", "i=50000 j=50000"] {
        let error = refused(Folder::new().run(WALKER, &["--keys", keys], ""));
        assert!(error.starts_with("error: --keys: "), "{error}");
    }
}

#[test]
fn a_wall_is_slid_along_past_its_seams() {
    let map = format!("{}\nX{}", "#".repeat(30), ".".repeat(29));
    walk(&map, "l=0.5 i=20").is_at(1.2, 0.5 + 20.0 / 2_f64.sqrt());
}

#[test]
fn a_corner_stops_the_walker_and_lets_it_leave() {
    walk(ROOM, "l=0.5 i=30").is_at(1.2, 5.8);
    assert_eq!(walk(ROOM, "l=0.5 i=30 l=2 i=2").square(), Square::new(2, 4));
}

#[test]
fn walls_that_touch_diagonally_leave_no_gap() {
    walk("#.\nX#", "l=0.5 i=10").is_at(1.2, 0.8);
}

#[test]
fn a_missing_wall_does_not_lead_off_the_map() {
    walk(".\nX", "i=10").is_at(0.2, 0.5);
    walk("X .", "l=1 i=10").is_at(0.5, 0.8);
}

#[test]
fn a_doorway_opens_both_ways() {
    walk("#.#\n#D#\n#X#", "i=2").is_at(0.5, 1.5);
    walk("###\nXD.\n###", "l=1 i=2").is_at(1.5, 2.5);
}

#[test]
fn an_orb_is_collected_once_and_leaves_a_pedestal() {
    let map = ".\n.\n.\nO\nX";
    assert_eq!(walk(map, "i=0.4").orbs, 0);
    assert_eq!(walk(map, "i=4 l=2 i=4").orbs, 1);
    let look_back = |map: &str| lines(&Folder::new().svg(&["-", "--keys", "i=4 l=2"], map));
    assert_eq!(look_back(map), look_back(&map.replace('O', "P")));
    assert_ne!(look_back(map), look_back(&map.replace('O', ".")));
}

#[test]
fn a_teleporter_leads_to_any_safe_cell_and_no_other() {
    let map = "T#. T\nX# #P";
    let land = |seed: u32| walk_with(map, "i=0.52", &["--seed", &seed.to_string()]).square();
    let safe = [(0, 2), (1, 0), (1, 4)].map(|(row, col)| Square::new(row, col));
    assert_eq!(BTreeSet::from_iter((0..30).map(land)), safe.into());
    assert!((0..5).all(|seed| land(seed) == land(seed)));
}

#[test]
fn with_no_safe_cell_a_teleporter_does_nothing() {
    let mut game = Game::new(Map::from_rows(&["T", "X"]), 1).unwrap();
    game.map[Square::new(1, 0)] = Cell::Teleporter;
    let before = game.pose;
    game.advance(Keys::default(), Duration::from_secs(1));
    assert_eq!(game.pose, before);
}

#[test]
fn the_sample_map_through_the_doorway_onto_the_orb_and_onto_the_teleporter() {
    let doorway = "j=1 i=8";
    walk(SAMPLE_MAP, doorway).is_at(3.5, 8.5);
    let orb = format!("{doorway} i=2 j=1 i=1 l=1 i=4 l=1 i=1");
    assert_eq!(walk(SAMPLE_MAP, &orb).is_at(3.5, 2.5).orbs, 1);
    let brink = format!("{orb} l=2 i=2 j=1 i=4.4");
    walk(SAMPLE_MAP, &brink).is_at(5.5, 6.9);

    let (map, onto) = (read_map(SAMPLE_MAP).unwrap(), format!("{brink} i=0.12"));
    let land = |seed: u32| walk_with(SAMPLE_MAP, &onto, &["--seed", &seed.to_string()]).square();
    let landings = BTreeSet::from_iter((0..10).map(land));
    assert!(landings.len() > 4, "{landings:?}");
    assert!(landings.iter().all(|&at| map[at].is_walkable() && map[at] != Cell::Teleporter));
}

fn random_keys(dice: &mut Dice) -> Keys {
    Keys {
        forward: dice.roll(0..=4) > 0,
        left: dice.roll(0..=2) == 0,
        right: dice.roll(0..=2) == 0,
    }
}

fn is_walkable(map: &Map, point: Vec3) -> bool {
    square_at(map, point).is_some_and(|square| map[square].is_walkable())
}

#[test]
fn no_step_of_any_size_enters_or_jumps_a_wall() {
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let map = random_map(dice, 15, ".....D### ");
        let mut position = starting_pose(&map).unwrap().position;
        let joined = mazewright::reachable(&map, square_at(&map, position).unwrap());
        for _ in 0..300 {
            let size = 10_f32.powf(between(dice, -3.0, 2.7));
            let step = Vec3::new(between(dice, -size, size), between(dice, -size, size), 0.0);
            position = slide(&map, position, step);
            assert!(joined.contains(&square_at(&map, position).unwrap()), "seed {seed}");
            for (x, y) in
                [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (0.7, 0.7), (-0.7, 0.7)]
            {
                assert!(is_walkable(&map, position + Vec3::new(x, y, 0.0) * BODY.0), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_near_plane_never_enters_a_wall() {
    let camera = Camera::default();
    let half_width = camera.near.0 * camera.fov.to_radians().half().tan();
    for seed in 0..50 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::new(random_map(dice, 15, "........OT#### "), seed).unwrap();
        for _ in 0..500 {
            game.advance(random_keys(dice), Duration::from_millis(dice.roll(1..=900) as u64));
            let ahead = game.pose.position + game.pose.forward() * camera.near.0;
            let aside = game.pose.forward().cross(Vec3::UP) * half_width;
            assert!([ahead + aside, ahead - aside].iter().all(|&at| is_walkable(&game.map, at)));
        }
    }
}

#[test]
fn the_same_keys_give_the_same_pose_at_any_frame_rate() {
    for seed in 0..30 {
        let dice = &mut Dice::new(seed);
        let map = random_map(dice, 15, "..........OOT###");
        let holds = Vec::from_iter((0..40).map(|_| (random_keys(dice), dice.roll(1..=2000))));
        let play = |longest_frame: i32| {
            let (mut game, mut frames) = (Game::new(map.clone(), seed).unwrap(), Dice::new(seed));
            for &(keys, milliseconds) in &holds {
                let mut left = Duration::from_millis(milliseconds as u64);
                while !left.is_zero() {
                    let frame =
                        Duration::from_micros(frames.roll(1..=longest_frame) as u64).min(left);
                    game.advance(keys, frame);
                    left -= frame;
                }
            }
            (game.pose, game.orbs)
        };
        assert_ne!(play(50_000).0, starting_pose(&map).unwrap());
        assert_eq!([2_000, 16_667, 3_000_000].map(play), [play(50_000); 3], "seed {seed}");
    }
}
