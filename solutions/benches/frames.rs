//! What a frame costs: to build, on small and large maps, and to show, in a real window.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use mazewright::{Cell, Degrees, Dice, Map, Pose, Square};
use mazewright_solutions::play::{camera::Camera, shapes::Shapes};
use mazewright_solutions::walker::layout::starting_pose;

fn main() {
    building();
    showing();
}

/// Half wall and half floor at random, with the start in a small clearing at the centre.
fn dense(size: usize) -> Map {
    let (mut map, mut dice) = (Map::new(size, size, Cell::Floor), Dice::new(1));
    for square in map.squares() {
        let is_clearing = square.row.abs_diff(size / 2) < 3 && square.col.abs_diff(size / 2) < 3;
        if dice.roll(0..=1) == 0 && !is_clearing {
            map[square] = Cell::Wall;
        }
    }
    map[Square::new(size / 2, size / 2)] = Cell::Start;
    map
}

fn building() {
    let (camera, shapes) = (Camera::default(), Shapes::load(None).unwrap());
    let (small, large) = (dense(100), dense(500));
    let walls = Vec::from_iter(large.squares().filter(|&square| large[square] == Cell::Wall));
    let frames: [(&Map, &dyn Fn(Pose) -> _); 3] = [
        (&small, &|pose| camera.frame(&small, &shapes, pose)),
        (&large, &|pose| camera.frame(&large, &shapes, pose)),
        (&large, &|pose| camera.frame_of(walls.clone(), &large, &shapes, pose)),
    ];

    // The three take turns, and each keeps its best time, so that a busy machine matters little.
    let mut best = [f64::MAX; 3];
    for _ in 0..15 {
        for ((map, frame), best) in frames.iter().zip(&mut best) {
            let (start, began) = (starting_pose(map).unwrap(), Instant::now());
            for heading in [10.0, 100.0, 190.0, 280.0] {
                black_box(frame(Pose { heading: Degrees(heading), ..start }));
            }
            *best = best.min(began.elapsed().as_secs_f64() * 1000.0 / 4.0);
        }
    }
    let [small, large, all] = best;
    println!("Building a frame at the centre of a dense map");
    println!("  100 x 100              {small:8.3} ms");
    println!(
        "  500 x 500              {large:8.3} ms  {:6.2} times the small (0.8 to 1.2)",
        large / small
    );
    println!(
        "  500 x 500, every wall  {all:8.3} ms  {:6.0} times the large (100 or more)",
        all / large
    );
}

fn showing() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("dense.txt");
    std::fs::write(&map, dense(500).to_string()).unwrap();
    println!("Showing the dense 500 x 500 map at 800 x 800, with software rendering");
    for (name, flags, target) in [
        ("lines", "", " (60 or more)"),
        ("solid", "--solid", " (30 or more)"),
        ("solid, as in --demo", "--demo --size 800x800", ""),
    ] {
        let mut walker = Command::new(env!("CARGO_BIN_EXE_walker"));
        walker.arg(&map).args(["--fps", "10000", "--frames", "200"]).args(flags.split_whitespace());
        let output = walker.env("LIBGL_ALWAYS_SOFTWARE", "1").output().unwrap();
        if output.status.success() && output.stderr.is_empty() {
            let rate = String::from_utf8_lossy(&output.stdout);
            println!("  {name:<22} {:>24}{target}", rate.trim());
        } else {
            println!(
                "  {name:<22} not measured: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            );
        }
    }
}
