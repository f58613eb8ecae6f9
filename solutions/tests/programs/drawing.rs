//! What is in a screenshot.

use mazewright::{Cell, Dice, Map, Square};
use mazewright_solutions::play::{camera::Camera, shapes::Shapes, walk::furnish_maze};
use mazewright_solutions::walker::{layout::starting_pose, read_map::read_map};
use mazewright_solutions::{dungeon::generate::generate, furnish::furnish, maze::carve::carve};
use pretty_assertions::assert_eq;
use tiny_skia::Pixmap;

use crate::support::{Folder, WALKER, lines, refused, succeeded};

/// A map with one thing some cells north of the start, and nothing else.
fn ahead(symbol: char, cells: usize) -> String {
    format!("{symbol}{}X", "\n".repeat(cells))
}

fn view(map: &str, flags: &[&str]) -> Vec<([f32; 4], [u8; 3])> {
    lines(&Folder::new().svg(&[&["-"], flags].concat(), map))
}

/// The left, top, right and bottom of all the red lines.
fn red_bounds(lines: &[([f32; 4], [u8; 3])]) -> [f32; 4] {
    let red = lines.iter().filter(|(_, [_, green, _])| *green == 0);
    let ends = red.flat_map(|&([a, b, c, d], _)| [(a, b), (c, d)]);
    ends.fold([f32::MAX, f32::MAX, 0.0, 0.0], |[left, top, right, bottom], (x, y)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[test]
fn each_thing_has_its_colour_and_stands_on_a_floor_square() {
    let (red, grey) = ([255, 0, 0], [102; 3]);
    let things =
        [('#', red), ('P', red), ('T', [128, 204, 255]), ('O', [255, 255, 0]), ('.', grey)];
    for (symbol, colour) in things {
        let lines = view(&ahead(symbol, 2), &[]);
        assert_eq!(lines.last().unwrap().1, colour, "{symbol}");
        assert!(lines.iter().any(|line| line.1 == grey), "{symbol}");
    }
    let start = view("X..", &["--keys", "l=1 i=1.99 l=2"]);
    assert!(start.iter().any(|line| line.1 == [0, 255, 0]));
}

#[test]
fn the_shapes_are_the_assignments() {
    let shapes = Shapes::load(None).unwrap();
    let heights = |cell| {
        let heights = shapes.of(cell).object.polygons.iter().flatten().map(|vertex| vertex.z);
        (heights.clone().fold(f32::MAX, f32::min), heights.fold(0.0, f32::max))
    };
    assert_eq!(
        [Cell::Floor, Cell::Wall, Cell::Door].map(heights),
        [(0., 0.), (0., 10.), (8., 10.)]
    );
    assert!(heights(Cell::Teleporter).1 <= 3.0 && heights(Cell::Pedestal).1 <= 3.0);
    assert!(heights(Cell::Orb).1 > heights(Cell::Pedestal).1);
    let door = shapes.of(Cell::Door).object.polygons.concat();
    assert!(door.iter().all(|&v| door.contains(&mazewright::Vec3::new(-v.y, v.x, v.z))));
}

#[test]
fn colour_is_full_to_10_feet_and_falls_evenly_to_black_at_110() {
    let red = |cells| view(&ahead('#', cells), &[]).last().map(|line| line.1[0]);
    assert_eq!([1, 2, 7, 12, 21].map(red), [255, 255, 191, 128, 13].map(Some));
    assert_eq!(red(22), None);
}

#[test]
fn a_wall_is_5_feet_by_10_through_a_60_degree_lens_at_eye_height() {
    // Its near face is 17.5 feet away, so a foot is 400 / tan 30° / 17.5 = 39.6 pixels.
    assert_eq!(red_bounds(&view(&ahead('#', 4), &[])), [301.0, 202.1, 499.0, 597.9]);
    assert_eq!(red_bounds(&view(&ahead('#', 4), &["--fov", "90"])), [342.9, 285.7, 457.1, 514.3]);
}

#[test]
fn a_wider_picture_shows_more_and_stretches_nothing() {
    let wide = view(&ahead('#', 4), &["--size", "1600x800"]);
    assert_eq!(red_bounds(&wide), [701.0, 202.1, 899.0, 597.9]);
}

#[test]
fn east_is_on_the_right_and_nothing_behind_is_drawn() {
    assert!(red_bounds(&view(" #\n\n\n\nX", &[]))[0] > 400.0);
    assert_eq!(view(&ahead('#', 4), &["--keys", "l=2"]), []);
}

#[test]
fn a_png_is_800_by_800_and_has_the_svgs_lines() {
    let (folder, map) = (Folder::new(), ahead('#', 2));
    succeeded(folder.run(WALKER, &["-", "--screenshot", "view.PNG"], &map));
    let image = Pixmap::decode_png(&folder.read("view.PNG")).unwrap();
    assert_eq!((image.width(), image.height()), (800, 800));
    let red = |x: f32, y: f32| image.pixel(x as u32, y as u32).unwrap().red();
    assert_eq!(red(400.0, 400.0), 0);
    for ([a, b, c, d], _) in view(&map, &[]) {
        assert!(red((a + c) / 2.0, (b + d) / 2.0) > 50, "{a} {b} {c} {d}");
    }
}

#[test]
fn a_screenshot_that_cannot_be_saved_says_why() {
    let error = |name| refused(Folder::new().run(WALKER, &["--screenshot", name], ""));
    assert_eq!(error("view.jpg"), "error: view.jpg: a screenshot ends in .png or .svg");
    assert!(error("nowhere/view.svg").starts_with("error: cannot write nowhere/view.svg"));
}

#[test]
fn built_in_and_generated_maps_start_with_walls_near_and_far_and_an_orb() {
    let mut maps = vec![read_map(mazewright::assets::HALL_MAP).unwrap()];
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        maps.extend([furnish(&generate(dice), dice).unwrap(), furnish_maze(&carve(20, 20, dice))]);
    }
    let shapes = Shapes::load(None).unwrap();
    for map in &maps {
        let picture = Camera::default().frame(map, &shapes, starting_pose(map).unwrap());
        let colours = picture.strokes.iter().map(|line| line.colour.to_bytes());
        let reds = colours.filter_map(|[red, green, _]| (green == 0).then_some(red));
        let (near, far) = (reds.clone().max().unwrap(), reds.min().unwrap());
        assert!(near > 185 && near - far > 50, "no walls both near and far in\n{map}");
        assert!(faces_an_orb(map), "no orb ahead in\n{map}");
    }
}

fn faces_an_orb(map: &Map) -> bool {
    let start = map.squares().find(|&square| map[square] == Cell::Start).unwrap();
    let mut ahead = (0..start.row).rev().take(5).map(|row| map[Square { row, ..start }]);
    ahead.find(|&cell| cell != Cell::Floor) == Some(Cell::Orb)
}
