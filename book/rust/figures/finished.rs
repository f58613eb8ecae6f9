//! Figures for "The finished walker".

use std::time::Duration;

use mazewright::{Cell, Dice, Keys, Map, Screen, Square, Vec3};
use mazewright_solutions::play::game::Game;
use mazewright_solutions::walker::{convert::maze_to_map, touch::teleport};

use super::kit::grids::{middle, tiny};
use super::kit::stage::{self, SHAPES, ground, sketch};
use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures = &[
    ("models", models),
    ("tent", tent),
    ("collect", collected),
    ("teleport", teleporter),
    ("convert", convert),
    ("stroll", stroll),
];

fn models(_: &mut Knobs) -> Figure {
    let show = sketch(-25.0);
    let models = [
        (Cell::Pedestal, "ped.txt", "red"),
        (Cell::Orb, "orb.txt", "orange"),
        (Cell::Start, "start.txt", "green"),
        (Cell::Teleporter, "tele.txt", "blue"),
    ];
    let panels = models.map(|(cell, name, tone)| {
        let mut panel = Panel::new(148.0, 130.0).units((74.0, 94.0), (20.0, -20.0));
        panel.lines(SHAPES.of(Cell::Floor).edges.iter().map(|edge| edge.map(&show)), "grey");
        panel.lines(
            SHAPES.of(cell).edges.iter().map(|edge| edge.map(&show)),
            &format!("{tone} firm"),
        );
        panel.titled(name)
    });
    Figure::new(panels, "A block, a diamond on a block, an arrow on the ground, and a low pyramid.")
}

fn tent(_: &mut Knobs) -> Figure {
    let show = sketch(-28.0);
    let [a, b, c, d] = [(-2.0, -1.5), (2.0, -1.5), (2.0, 1.5), (-2.0, 1.5)].map(ground);
    let [e, f] = [-2.0, 2.0].map(|x| Vec3::new(x, 0.0, 3.0));
    let mut panel = Panel::new(300.0, 215.0).units((135.0, 155.0), (30.0, -30.0));
    super::maps::axes(&mut panel, &show, 4.6);
    panel.polygon(&[d, c, f, e].map(&show), "purple tint firm");
    panel.polygon(&[a, b, f, e].map(&show), "purple tint firm");
    let mut table = Panel::new(190.0, 170.0).units((16.0, 20.0), (1.0, 26.0));
    for (i, (vertex, name)) in [a, b, c, d, e, f].into_iter().zip('a'..).enumerate() {
        panel.label(
            show(vertex),
            (-9.0, if vertex.z > 0.0 { -9.0 } else { 9.0 }),
            name,
            "ink bold",
        );
        let [x, y, z] = [vertex.x, vertex.y, vertex.z].map(|part| tidy(part, 1));
        table.text((0.0, i as f32), name, "ink bold");
        table.text((20.0, i as f32), format!("({x}, {y}, {z})"), "ink mono start");
    }
    Figure::new([panel, table], "A tent of two rectangles, with its six corners named and listed.")
}

/// The hall after some half seconds of keys, each written as `i`, `j` or `l`.
fn after(keys: &str) -> Game {
    let mut game = Game::new(super::start::hall().0, 1).expect("the hall has a start");
    for key in keys.chars() {
        let keys = Keys { forward: key == 'i', left: key == 'j', right: key == 'l' };
        game.advance(keys, Duration::from_millis(if key == 'i' { 500 } else { 250 }));
    }
    game
}

fn collected(_: &mut Knobs) -> Figure {
    let screen = Screen::new(260.0, 260.0);
    let (before, later) = (after("ii"), after("iiiiiiiiiiiiiillllllll"));
    let show = |game: &Game| stage::frame(&game.map, game.pose, screen);
    Figure::new(
        [show(&before).titled("Walking up to it"), show(&later).titled("Looking back")],
        "A yellow orb on its pedestal and, after walking over it, the bare red pedestal.",
    )
}

fn teleporter(knobs: &mut Knobs) -> Figure {
    let map = Map::from_rows(&["  #######", "###..O.T#", "#T.D....#", "###..X###", "  #####  "]);
    let trips = knobs.slider("trips", "Trips", 1.0..=300.0, 1.0, 60.0) as usize;
    let (from, mut dice) = (Square::new(2, 1), Dice::new(4));
    let landings = Vec::from_iter((0..trips).filter_map(|_| teleport(&map, from, &mut dice)));
    let mut panel = Panel::grid(5, 9, 38.0, 3.0);
    panel.cells(&map);
    for square in map.squares() {
        let count = landings.iter().filter(|&&to| to == square).count();
        if count > 0 {
            panel.shade([square], "blue wash");
            panel.label(middle(square), (16.0, 12.0), count, "ink small end");
        }
    }
    Figure::new([panel], format!("How often each cell came up in {trips} trips."))
}

fn convert(knobs: &mut Knobs) -> Figure {
    let maze = tiny();
    let chosen = knobs.square(&maze, Square::new(1, 2));
    let cell = Square::new(2 * chosen.row + 1, 2 * chosen.col + 1);
    let mut thin = Panel::ruled(2, 3, 66.0);
    thin.shade([chosen], "orange wash");
    thin.walls(&maze, "ink thick");
    thin.square_buttons(&maze);
    let mut thick = Panel::ruled(5, 7, 33.0);
    thick.cells(&maze_to_map(&maze));
    thick.shade([cell], "orange tint firm");
    thick.rect((cell.col as f32 - 1.0, cell.row as f32 - 1.0), (3.0, 3.0), "orange dash");
    Figure::new(
        [thin, thick],
        format!("Square {chosen} of the maze becomes cell {cell} of the map."),
    )
}

fn stroll(knobs: &mut Knobs) -> Figure {
    let mut keys: String = knobs.get("keys").unwrap_or_default();
    keys = keys.chars().filter(|key| "ijl".contains(*key)).take(400).collect();
    for (label, key) in [("Left", 'j'), ("Forward", 'i'), ("Right", 'l')] {
        knobs.button(label, &format!("keys={keys}{key}"));
    }
    knobs.button("Start again", "keys=");
    let game = after(&keys);
    let mut plan = Panel::plan(&game.map, 15.0, 4.0);
    plan.walker(game.pose, 22.0);
    let says = format!("Heading {:.0}°. Orbs collected: {}.", game.pose.heading.0, game.orbs);
    Figure::new([stage::frame(&game.map, game.pose, Screen::new(340.0, 340.0)), plan], says)
}
