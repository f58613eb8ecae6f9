//! Rectangles: comparing them and drawing them, however wild a student's numbers are.

use std::ops::Range;

use crate::checks::prelude::*;

/// The columns and the rows of a rectangle, in numbers too wide to overflow.
fn spans(rect: Rect) -> [Range<i64>; 2] {
    let span = |start: i32, length: i32| i64::from(start)..i64::from(start) + i64::from(length);
    [span(rect.x, rect.width), span(rect.y, rect.height)]
}

pub fn covers(rects: &[Rect], x: i64, y: i64) -> bool {
    rects.iter().map(|&rect| spans(rect)).any(|[xs, ys]| xs.contains(&x) && ys.contains(&y))
}

/// Do they cover the same cells? Cover changes only at an edge, so only edges are tried.
pub fn same_cells(a: &[Rect], b: &[Rect]) -> bool {
    let edges = |axis: usize| {
        let spans = a.iter().chain(b).map(move |&rect| spans(rect)[axis].clone());
        Vec::from_iter(spans.flat_map(|span| [span.start, span.end]))
    };
    let rows = edges(1);
    !a.iter().chain(b).any(is_inside_out)
        && edges(0).iter().all(|&x| rows.iter().all(|&y| covers(a, x, y) == covers(b, x, y)))
}

pub fn is_inside_out(rect: &Rect) -> bool {
    rect.width < 0 || rect.height < 0
}

/// What is wrong with a room that should be a square of this size, clear of the map's edge.
pub fn flaw(room: Rect, size: i32) -> Option<String> {
    let on_the_floor = |span: &Range<i64>| 1 <= span.start && span.end < DUNGEON_SIZE.into();
    if (room.width, room.height) != (size, size) {
        Some(format!("is {} by {}, and should be {size} by {size}", room.width, room.height))
    } else {
        (!spans(room).iter().all(on_the_floor)).then(|| "covers cells outside 1 to 126".into())
    }
}

/// A rectangle as its two half-open ranges.
pub fn ranges(rect: Rect) -> String {
    let [xs, ys] = spans(rect);
    format!("x {xs:?}, y {ys:?}")
}

pub fn list(rects: &[Rect]) -> String {
    let lines = Vec::from_iter(rects.iter().take(8).map(|&rect| ranges(rect)));
    if rects.is_empty() { "no rectangles".into() } else { lines.join("\n") }
}

/// A character for each cell in and around `frame`, which must be rectangles of our own.
pub fn close_up(frame: &[Rect], cell: impl Fn(i64, i64) -> char) -> String {
    let extent = |axis: usize| {
        let spans = || frame.iter().map(|&rect| spans(rect)[axis].clone());
        let (first, end) = (spans().map(|s| s.start).min(), spans().map(|s| s.end).max());
        first.unwrap_or(0) - 1..=end.unwrap_or(0)
    };
    if extent(0).count() > 19 || extent(1).count() > 12 {
        return String::new();
    }
    let row = |y| String::from_iter(extent(0).flat_map(|x| [cell(x, y), ' ']));
    extent(1).map(|y| format!("{}\n", row(y).trim_end())).collect()
}

/// The whole map from far above, with `#` for rooms and `!` for the rectangle in question.
pub fn from_afar(rooms: &[Rect], marked: &[Rect]) -> String {
    let cell = |x, y| match (covers(marked, x, y), covers(rooms, x, y)) {
        (true, _) => '!',
        (false, true) => '#',
        (false, false) => '.',
    };
    let row = |y| String::from_iter((3..128).step_by(6).map(|x| cell(x, y))) + "\n";
    (7..128).step_by(14).map(row).collect()
}

/// The outlines of rooms in white, and of the rectangles in question in red.
pub fn picture(rooms: &[Rect], marked: &[Rect]) -> Picture {
    let outline = |rect: &Rect, colour| {
        let pixels =
            |span: Range<i64>| [span.start, span.end].map(|n| n.clamp(-1, 129) as f32 * 2.0);
        let [[left, right], [top, bottom]] = spans(*rect).map(pixels);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let corner = move |n: usize| Pixel::new(corners[n % 4].0, corners[n % 4].1);
        (0..4).map(move |n| Stroke { ends: [corner(n), corner(n + 1)], colour })
    };
    let white = rooms.iter().take(20).flat_map(|room| outline(room, Colour::new(1.0, 1.0, 1.0)));
    let red = marked.iter().flat_map(|rect| outline(rect, Colour::new(1.0, 0.3, 0.3)));
    Picture { screen: Screen::new(256.0, 256.0), strokes: white.chain(red).collect() }
}

/// Lists in which `hit` is absent, alone, first, in the middle and last, among `misses`.
pub fn lists(hit: Rect, [a, b]: [Rect; 2]) -> [Vec<Rect>; 9] {
    [
        vec![hit],
        vec![a],
        vec![],
        vec![hit, a],
        vec![a, hit],
        vec![a, b],
        vec![hit, hit],
        vec![a, hit, b],
        vec![b, a, b, a, b, a, hit],
    ]
}
