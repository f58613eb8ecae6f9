//! The `dungeon` program, and the maps that it makes.

use mazewright::{Cell, Dice, Dungeon, Rect, Square, reachable};
use mazewright_solutions::dungeon::generate::generate;
use mazewright_solutions::furnish::furnish;
use mazewright_solutions::walker::read_map::read_map;
use pretty_assertions::assert_eq;

use crate::support::{DUNGEON, Folder, count, refused, succeeded};

fn check_rooms(rooms: &[Rect]) {
    for (index, a) in rooms.iter().enumerate() {
        for b in &rooms[..index] {
            let apart =
                a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
            assert!(apart, "{a:?} overlaps {b:?}");
        }
    }
}

fn check_map(text: &str) {
    let map = &read_map(text).unwrap();
    assert_eq!(
        (text.lines().count(), count(map, Cell::Start), count(map, Cell::Teleporter)),
        (128, 1, 1)
    );
    assert!(count(map, Cell::Orb) >= 2 && count(map, Cell::Door) >= 1, "{map}");

    let floor = Vec::from_iter(map.squares().filter(|&square| map[square].is_walkable()));
    assert_eq!(reachable(map, floor[0]).len(), floor.len(), "not all joined:\n{map}");
    for Square { row, col } in floor {
        let rows =
            [row - 1, row, row + 1].map(|row| &map.values()[row * map.cols()..][col - 1..=col + 1]);
        assert!(
            col + 1 < map.cols() && !rows.iter().any(|row| row.contains(&Cell::Outside)),
            "{map}"
        );
        if rows[1][1] == Cell::Door {
            let walls = [rows[0][1], rows[2][1], rows[1][0], rows[1][2]].map(|c| c == Cell::Wall);
            assert!(
                matches!(walls, [true, true, false, false] | [false, false, true, true]),
                "{map}"
            );
        }
    }
}

fn check_seeds(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let dice = &mut Dice::new(seed);
        let dungeon = generate(dice);
        check_rooms(&dungeon.rooms);
        check_map(&furnish(&dungeon, dice).unwrap().to_string());
    }
}

#[test]
fn the_first_300_seeds_make_sound_maps() {
    check_seeds(0..300);
}

#[test]
#[ignore = "takes up to a minute"]
fn the_first_10000_seeds_make_sound_maps() {
    check_seeds(0..10_000);
}

#[test]
fn the_seed_that_it_reports_makes_the_same_map_again() {
    let folder = Folder::new();
    let output = folder.run(DUNGEON, &[], "");
    let report = String::from_utf8(output.stderr.clone()).unwrap();
    let (map, seed) = (succeeded(output), report.trim().strip_prefix("seed ").unwrap());
    check_map(&map);
    assert_eq!(succeeded(folder.run(DUNGEON, &["--seed", seed, "--out", "map.txt"], "")), "");
    assert_eq!(folder.read("map.txt"), map.as_bytes());
    assert!(
        refused(folder.run(DUNGEON, &["--out", "nowhere/map.txt"], "")).contains("cannot write")
    );
}

#[test]
fn rooms_with_no_corridor_between_them_still_get_a_doorway() {
    let rooms = vec![Rect::new(1, 1, 40, 126), Rect::new(41, 1, 20, 20)];
    check_map(
        &furnish(&Dungeon { rooms, corridors: vec![] }, &mut Dice::new(1)).unwrap().to_string(),
    );
}

#[test]
fn a_faulty_plan_gets_a_sentence() {
    let room = Rect::new(1, 1, 20, 20);
    for (rooms, start) in [
        (vec![], "the dungeon has no rooms"),
        (vec![room, Rect::new(50, 50, 20, 20)], "no corridor joins the first room to 400 cells"),
        (vec![Rect { x: 0, ..room }], "a room has cells outside 1 to 126"),
        (vec![Rect { y: 108, ..room }], "a room has cells outside 1 to 126"),
        (vec![Rect::new(i32::MAX, i32::MIN, i32::MAX, 9)], "a room has cells outside"),
        (vec![Rect { width: -4, ..room }], "a room is less than 3 cells wide"),
    ] {
        let error = furnish(&Dungeon { rooms, corridors: vec![] }, &mut Dice::new(1)).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}
