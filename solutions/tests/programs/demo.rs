//! The full walker's extras, as far as they go with no window.

use mazewright::{Cell, Dice, Map, Square, reachable};
use mazewright_solutions::walker::read_map::read_map;
use mazewright_solutions::{maze::carve::carve, play::walk::furnish_maze};
use pretty_assertions::assert_eq;

use crate::support::*;

fn tour(map: &Map, seconds: usize, speed: &str) -> End {
    walk_with(&map.to_string(), &format!("={seconds}"), &["--tour", "--speed", speed])
}

fn tour_dungeons_and_mazes(seeds: u64) {
    for seed in 0..seeds {
        let map = succeeded(Folder::new().run(DUNGEON, &["--seed", &seed.to_string()], ""));
        let map = read_map(&map).unwrap();
        assert_eq!(tour(&map, 1200, "5").orbs, count(&map, Cell::Orb), "seed {seed}");

        let size = 5 + seed as usize % 16;
        let map = furnish_maze(&carve(size, size, &mut Dice::new(seed)));
        let seconds = 30 + 5 * size * size;
        assert_eq!(tour(&map, seconds, "5").orbs, count(&map, Cell::Orb), "seed {seed}");
    }
}

#[test]
fn the_tour_collects_every_orb() {
    tour_dungeons_and_mazes(16);
}

#[test]
#[ignore = "takes up to a minute"]
fn the_tour_collects_every_orb_in_200_dungeons_and_200_mazes() {
    tour_dungeons_and_mazes(200);
}

#[test]
fn at_any_pace_the_tour_threads_between_teleporters_to_just_the_orbs_it_can_reach() {
    for seed in 0..90 {
        let map = random_map(&mut Dice::new(seed), 13, "............OO##TTTT ");
        let safe = read_map(&map.to_string().replace(['T', ' '], "#")).unwrap();
        let joined = reachable(&safe, Square::new(6, 6));
        let orbs = joined.iter().filter(|&&square| map[square] == Cell::Orb).count();
        let fenced = read_map(&map.to_string().replace(' ', "#")).unwrap();
        let end = tour(&fenced, 400, ["5", "12", "40"][seed as usize % 3]);
        assert!(
            end.orbs == orbs && joined.contains(&end.square()),
            "{end:?}, not {orbs}, in\n{map}"
        );
    }
}

#[test]
fn the_tour_cuts_across_a_room_but_is_no_faster_than_a_person() {
    let map = format!(
        "{}O\n{}X{}",
        ".".repeat(30),
        format!("{}\n", ".".repeat(31)).repeat(15),
        ".".repeat(30)
    );
    let orbs = |seconds| walk_with(&map, seconds, &["--tour"]).orbs;
    assert_eq!((orbs("=33"), orbs("=35")), (0, 1), "the orb is 34 cells away");
}

#[test]
fn a_key_takes_over_from_the_tour() {
    assert_eq!(walk_with("O\n.\n.\nX", "=1 l=1 =9", &["--tour"]).is_at(2.5, 0.5).orbs, 0);
}

#[test]
fn the_demo_reaches_an_orb_within_20_seconds() {
    for more in [&[][..], &["--maze"], &["--dungeon"]] {
        let arguments = [&["--demo", "--seed", "1", "--keys", "=20"], more].concat();
        assert!(End::of(Folder::new().run(WALKER, &arguments, "")).orbs > 0);
    }
}

#[test]
fn speed_changes_the_pace_and_walls_still_hold() {
    walk_with(".\n.\n.\n.\nX", "i=1", &["--speed", "15"]).is_at(1.5, 0.5);
    assert_eq!(walk_with(".\n#\n.\nX", "i=9", &["--speed", "40"]).square(), Square::new(2, 0));
}

#[test]
fn a_fresh_map_is_the_one_that_its_program_makes_from_that_seed() {
    let folder = Folder::new();
    for (flag, program, size) in
        [("--dungeon", DUNGEON, &[][..]), ("--maze", MAZE, &["--generate", "10x10"])]
    {
        let map = succeeded(folder.run(program, &[size, &["--seed", "7"]].concat(), ""));
        assert_eq!(
            folder.svg(&[flag, "--seed", "7", "--minimap"], ""),
            folder.svg(&["-", "--minimap"], map)
        );
    }
}

#[test]
fn each_panel_is_drawn_over_the_same_picture() {
    let plain = lines(&Folder::new().svg(&[], ""));
    for flag in ["--overlay", "--minimap", "--lab"] {
        let more = lines(&Folder::new().svg(&[flag], ""));
        assert!(more.starts_with(&plain) && more.len() > plain.len() + 100, "{flag}");
    }
}

#[test]
fn the_last_orb_sets_off_fireworks() {
    let sparks = |map| {
        let svg = Folder::new().svg(&["-", "--overlay", "--keys", "i=1 =2"], map);
        lines(&svg).iter().filter(|line| line.1 == [255, 115, 153]).count()
    };
    assert!(sparks("O\nX") > 0 && sparks("O\nX\nO") == 0);
}

#[test]
fn the_near_and_far_planes_cut_the_picture() {
    let sees_wall = |flags: &[&str]| {
        let svg = Folder::new().svg(&[&["-"], flags].concat(), "#\n\n\n\nX");
        !lines(&svg).is_empty()
    };
    assert!(sees_wall(&["--near", "22"]) && !sees_wall(&["--near", "23"]));
    assert!(sees_wall(&["--far", "18"]) && !sees_wall(&["--far", "17"]));
}
