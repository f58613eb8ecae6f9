//! The map from above, north at the top, with the view cone and the tour's route.

use mazewright::{CELL, Cell, Colour, Degrees, Pose, Radians, Square, Vec3};
use mazewright_solutions::walker::layout::centre;

use crate::demo::Demo;
use crate::sheet::{At, BRIGHT, GOLD, MARGIN, Sheet, dim};

/// The most rows and columns that are shown. A larger map scrolls.
const SPAN: usize = 64;

/// The length of its longer side on the sheet.
const SIZE: f32 = 176.0;

const FLOOR: Colour = Colour::new(0.13, 0.15, 0.21);
const WALL: Colour = Colour::new(0.62, 0.24, 0.22);

pub fn draw(sheet: &mut Sheet, demo: &Demo) {
    let (map, pose) = (&demo.walk.game.map, demo.pose());
    let (rows, cols) = (map.rows().min(SPAN), map.cols().min(SPAN));
    let cell = (SIZE / rows.max(cols) as f32).min(16.0);
    let (width, height) = (cols as f32 * cell, rows as f32 * cell);
    let (left, top) = (sheet.width - MARGIN - 10.0 - width, MARGIN + 10.0);
    sheet.panel((left - 10.0, top - 10.0), (width + 20.0, height + 20.0));

    let first = |feet: f32, shown: usize, all: usize| {
        ((feet / CELL.0) as usize).saturating_sub(shown / 2).min(all - shown)
    };
    let first_row = first(-pose.position.y, rows, map.rows());
    let first_col = first(pose.position.x, cols, map.cols());
    let place = |point: Vec3| {
        let (row, col) =
            (-point.y / CELL.0 - first_row as f32, point.x / CELL.0 - first_col as f32);
        (left + col * cell, top + row * cell)
    };
    let is_shown =
        |(x, y): At| (left..left + width).contains(&x) && (top..top + height).contains(&y);

    let mut things = Vec::new();
    for row in 0..rows {
        let start = Square::new(first_row + row, first_col);
        let cells = &map.values()[start.row * map.cols() + start.col..][..cols];
        let mut col = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            let corner = (left + col as f32 * cell, top + row as f32 * cell);
            let colour = match run[0] {
                Cell::Outside => None,
                Cell::Wall => Some(WALL),
                Cell::Door => Some(dim(demo.walk.shapes.of(Cell::Door).object.colour, 0.5)),
                _ => Some(FLOOR),
            };
            if let Some(colour) = colour {
                sheet.block(corner, (run.len() as f32 * cell, cell), colour, 1.0);
            }
            if matches!(run[0], Cell::Orb | Cell::Teleporter | Cell::Start) {
                things.extend(
                    (col..col + run.len()).map(|col| Square { col: first_col + col, ..start }),
                );
            }
            col += run.len();
        }
    }

    cone(sheet, demo, |point| Some(place(point)).filter(|&at| is_shown(at)));
    let dots = demo.tour.ahead.iter().rev().step_by((50.0 / cell) as usize).map(|&at| place(at));
    for (x, y) in dots.filter(|&at| is_shown(at)) {
        sheet.block((x - 0.8, y - 0.8), (1.6, 1.6), GOLD, 1.0);
    }
    for square in things {
        let ((x, y), reach) = (place(centre(square)), (cell * 0.3).max(2.2));
        let diamond = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)];
        sheet.outline(&diamond, demo.walk.shapes.of(map[square]).object.colour, 1.8);
    }
    let (x, y) = place(pose.position);
    let arrow = [(0.0, 5.5), (140.0, 5.0), (180.0, 1.5), (220.0, 5.0)].map(|(turn, reach)| {
        let way = turned(pose, turn);
        (x + way.x * reach, y - way.y * reach)
    });
    sheet.outline(&arrow, BRIGHT, 1.8);
}

/// The wedge between the sides of the picture, out to the far plane or the edge of the minimap.
fn cone(sheet: &mut Sheet, demo: &Demo, place: impl Fn(Vec3) -> Option<At>) {
    let (camera, pose) = (demo.walk.camera, demo.pose());
    let Some(eye) = place(pose.position) else { return };
    let half = Radians((camera.fov.to_radians().half().tan() * camera.screen.aspect()).atan());
    let rim = Vec::from_iter((-12..=12).map(|ray| {
        let way = turned(pose, half.to_degrees().0 * ray as f32 / 12.0);
        let reach = |step| way * (camera.far.0 * step as f32 / 100.0 / way.dot(pose.forward()));
        (1..=100).map_while(|step| place(pose.position + reach(step))).last().unwrap_or(eye)
    }));
    for pair in rim.windows(2) {
        sheet.beam([eye, pair[0], pair[1]], Colour::new(1.0, 0.95, 0.75));
    }
    for side in [rim[0], rim[24]] {
        sheet.line([eye, side], dim(BRIGHT, 0.55), 1.0);
    }
}

/// The direction that is some degrees to the walker's right.
fn turned(pose: Pose, degrees: f32) -> Vec3 {
    Pose { heading: Degrees(pose.heading.0 + degrees), ..pose }.forward()
}
