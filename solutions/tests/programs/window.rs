//! The walker in a real window, with real keys.

use mazewright::Dice;
use tiny_skia::Pixmap;

use crate::support::{WALKER, lines, random_map, succeeded};
use crate::xvfb::{Display, Shot};

/// The left, top, width and height of the yellow in a picture: all 0 if there is none.
pub fn orb(shot: &Shot) -> [usize; 4] {
    let (xs, ys): (Vec<_>, Vec<_>) =
        shot.find(|[red, green, blue]| red > 100 && green > 100 && blue < 30).into_iter().unzip();
    let [(left, width), (top, height)] = [xs, ys].map(|all| {
        let least = all.iter().copied().min().unwrap_or(0);
        (least, all.iter().max().unwrap_or(&0) - least)
    });
    [left, top, width, height]
}

const ORB_AHEAD: &str = "O\n.\n.\n.\nX";

fn display(size: &str) -> Display {
    let mut display = Display::new(size);
    display.folder = display.folder.with("orb-ahead.txt", ORB_AHEAD);
    display
}

/// Holds each key until the picture shows what it should do, and then quits.
pub fn drive(display: &Display, program: &str, [forward, left, right]: [&str; 3]) {
    let mut walker = display.open(&mut display.command(program, &[]));
    let start = display.still();
    let hold = |key, what, test: &dyn Fn([usize; 4]) -> bool| {
        display.xdotool(&format!("keydown {key}"));
        display.wait_for(what, |shot| test(orb(shot)));
        display.xdotool(&format!("keyup {key}"));
    };
    let [x, _, _, height] = orb(&start);
    hold(forward, "the orb come nearer", &|now| now[3] > height + 10);
    hold(right, "the orb go left", &|now| now[0] < x - 60);
    hold(left, "the orb go right", &|now| now[0] > x + 20);
    assert!(display.still() != start);
    display.xdotool("key Escape");
    assert!(walker.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn held_keys_move_the_walker_on_the_built_in_map() {
    drive(&Display::new("1280x1024"), WALKER, ["i", "j", "l"]);
    drive(&Display::new("1280x1024"), WALKER, ["Up", "Left", "Right"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_is_800_square_or_less_on_a_small_screen() {
    for (screen, window) in [("1280x1024", "800x800"), ("1024x600", "510x510")] {
        let display = Display::new(screen);
        let _walker = display.open(&mut display.command(WALKER, &[]));
        let geometry = display.xdotool("search --name Mazewright getwindowgeometry");
        assert!(geometry.contains(window), "{geometry}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn resizing_never_stretches_the_picture() {
    let display = display("1280x1024");
    let _walker = display.open(&mut display.command(WALKER, &["orb-ahead.txt"]));
    let [_, _, width, height] = orb(&display.still());
    display.xdotool("search --name Mazewright windowsize --sync 1200 400");
    display.wait_for("the orb in the middle, half as wide and half as tall", |shot| {
        let [x, _, across, down] = orb(shot);
        let gaps = [(x + across / 2, 600), (across, width / 2), (down, height / 2)];
        gaps.iter().all(|&(found, wanted)| found.abs_diff(wanted) <= 3)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn drawing_is_capped_at_20_frames_a_second_or_at_fps() {
    let display = display("640x480");
    for (flags, cap) in [(&[][..], 20.0), (&["--fps", "8"], 8.0)] {
        let output =
            display.command(WALKER, &["orb-ahead.txt", "--frames", "20"]).args(flags).output();
        let rate: f32 = succeeded(output.unwrap()).split(' ').next().unwrap().parse().unwrap();
        assert!(rate <= cap * 1.1, "{rate} frames a second");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_demo_key_changes_the_picture() {
    let display = display("640x480");
    let _walker = display.open(&mut display.command(WALKER, &["--seed", "1"]));
    for key in ["h", "m", "c", "w", "p", "equal", "2", "4", "5", "0", "d", "n"] {
        let before = display.still();
        display.xdotool(&format!("key {key}"));
        display.wait_for(&format!("what {key} does"), |shot| *shot != before);
    }
    display.xdotool("key h m c");
    let before = orb(&display.still());
    display.xdotool("key t");
    display.wait_for("the tour set off", |shot| orb(shot)[3] > before[3] + 10);
    display.xdotool("key s");
    display.wait_for("solid walls", |shot| shot.find(|colour| colour == [0; 3]).len() < 150_000);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_line_of_a_dense_map_is_dropped() {
    let mut display = Display::new("1280x1024");
    let map = random_map(&mut Dice::new(1), 500, "#.").to_string();
    display.folder = display.folder.with("maze.txt", map);
    let expected = lines(&display.folder.svg(&[], ""));
    assert!(expected.len() * 6 > 10_000, "too few lines to overflow a mesh");

    let _walker = display.open(&mut display.command(WALKER, &["--fps", "60"]));
    let Shot(width, pixels) = display.still();
    // Only walls are looked for: they are drawn over the floor, and may hide it.
    for (ends @ [a, b, c, d], [red, ..]) in expected.into_iter().filter(|line| line.1[1] == 0) {
        let [x, y] = [a + c, b + d].map(|sum| ((sum / 2.0) as usize).min(799));
        let is_point = (a - c).hypot(b - d) < 1.0;
        assert!(is_point || pixels[y * width + x][0] >= red.min(100) / 4, "{ends:?} is missing");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn solid_mode_hides_what_is_behind_and_drops_no_polygon() {
    // More specks than one mesh can hold, and then one large green triangle.
    let specks = "3\n0 0 0\n0.1 0 0\n0 0 0.1\n".repeat(25_000);
    let object = format!("25001\n0 1 0\n{specks}3\n-2 0 0\n2 0 0\n0 0 9");
    let mut display = Display::new("1280x1024");
    display.folder = display.folder.with("ped.txt", object);
    let middle = |map: &str| {
        std::fs::write(display.folder.0.path().join("maze.txt"), map).unwrap();
        succeeded(display.command(WALKER, &["--solid", "--screenshot", "a.png"]).output().unwrap());
        Pixmap::decode_png(&display.folder.read("a.png")).unwrap().pixel(400, 400).unwrap()
    };
    let (open, walled) = (middle("P\n.\n.\n.\nX"), middle("P\n.\n#\n.\nX"));
    assert!(open.green() > open.red() + 30 && open.green() > open.blue() + 30, "{open:?}");
    assert!(walled.red() > walled.green() + 30, "{walled:?}");
}
