//! Checks `walker/touch`. Any safe cell is right, however the dice were used.

mod mistakes;

use mazewright_solutions::walker::touch::collect;

use super::maps::{self, marked, same_map};
use crate::checks::chance::{never_seen, repeats};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/touch",
    title: "Collect orbs and ride teleporters",
    chapter: "finished-walker",
    hints: [
        "Both functions begin by looking at `map[square]`, and do nothing unless the right thing stands there.",
        "Do not roll until you hit a safe cell: there may be none. List all the safe cells first, and then choose one.",
        "`let safe: Vec<Square> = map.squares().filter(|&to| map[to].is_walkable() && map[to] != Cell::Teleporter).collect();`. `dice.pick(&safe)` is `None` if that is empty.",
    ],
    groups: &[
        Group { name: "collecting an orb", points: 2, run: collects },
        Group { name: "teleporting to any safe cell", points: 2, run: goes_anywhere_safe },
        Group { name: "staying put", points: 1, run: stays },
    ],
    mistakes: mistakes::MISTAKES,
};

fn of_every_kind() -> Map {
    Map::from_rows(&["O#T X", "T ##T", "P#.OD"])
}

const TELEPORTER: Square = Square::new(0, 2);

fn show(map: &Map, square: Square) -> String {
    format!("{}\nsquare {square}: {:?}", maps::show(map), map[square])
}

fn collects(trial: &mut Trial) -> Check {
    let map = of_every_kind();
    each(
        map.squares(),
        |&square| show(&map, square),
        |&square| {
            let (mut expected, mut yours) = (map.clone(), map.clone());
            same("collect", collect(&mut expected, square), trial.collect(&mut yours, square)?)?;
            same_map("collect", &expected, &yours)
        },
    )
}

fn safe_cells(map: &Map) -> Vec<Square> {
    map.squares().filter(|&to| map[to].is_walkable() && map[to] != Cell::Teleporter).collect()
}

/// Checks one call, and returns where it led.
fn teleports(trial: &mut Trial, map: &Map, square: Square) -> Check<Option<Square>> {
    let given = |failure: Failure| failure.show("given", show(map, square));
    let (mut dice, safe) = (trial.lend_dice(), safe_cells(map));
    let yours = trial.teleport(map, square, &mut dice).map_err(given)?;
    let should_go = map[square] == Cell::Teleporter && !safe.is_empty();
    let flaw = match yours {
        None if should_go => "You stay put, though there is a safe cell to go to.".into(),
        Some(to) if !should_go => {
            format!("You go to {to}, marked @, and should stay put with `None`.")
        }
        Some(to) if !safe.contains(&to) => format!("You go to {to}, marked @, which is not safe."),
        _ => return Ok(yours),
    };
    Err(given(wrong(flaw))
        .show("yours", yours.map_or("None".into(), |to| marked(map, &[(to, '@')]))))
}

/// The safe cells that never came up. Of six, one is missed by chance once in 10¹⁵ runs.
fn never_reached(trial: &mut Trial) -> Check<Vec<Square>> {
    let map = of_every_kind();
    never_seen(safe_cells(&map), 200, || Ok(Vec::from_iter(teleports(trial, &map, TELEPORTER)?)))
}

fn goes_anywhere_safe(trial: &mut Trial) -> Check {
    let (map, cramped) = (of_every_kind(), Map::from_rows(&["#TT T", "T #.#"]));
    (0..16).try_for_each(|_| teleports(trial, &cramped, TELEPORTER).map(drop))?;
    let solid = walled_in(24, 24, &[Square::new(20, 7)]);
    (0..40).try_for_each(|_| teleports(trial, &solid, TELEPORTER).map(drop))?;
    let missed = Vec::from_iter(never_reached(trial)?.into_iter().map(|square| (square, '!')));
    if !missed.is_empty() {
        return Err(wrong("In 200 rides, you never came to the safe cells marked !.")
            .show("given", show(&map, TELEPORTER))
            .show("yours", marked(&map, &missed)));
    }
    has_no_favourite(trial)?;
    for map in maps::real(trial) {
        let teleporters = map.squares().filter(|&square| map[square] == Cell::Teleporter);
        teleporters.take(2).try_for_each(|square| teleports(trial, &map, square).map(drop))?;
    }
    repeats(trial, |trial, dice| trial.teleport(&map, TELEPORTER, dice))
}

/// A map of nothing but walls, the teleporter and these cells of floor.
fn walled_in(rows: usize, cols: usize, floor: &[Square]) -> Map {
    let mut map = Map::new(rows, cols, Cell::Wall);
    map[TELEPORTER] = Cell::Teleporter;
    floor.iter().for_each(|&square| map[square] = Cell::Floor);
    map
}

/// Fair dice are this lopsided less than once in a billion runs.
fn has_no_favourite(trial: &mut Trial) -> Check {
    let pair = [Square::new(1, 8), Square::new(1, 9)];
    let (map, mut first) = (walled_in(3, 16, &pair), 0);
    for _ in 0..100 {
        first += usize::from(teleports(trial, &map, TELEPORTER)? == Some(pair[0]));
    }
    if (20..=80).contains(&first) {
        return Ok(());
    }
    let message = format!(
        "Both safe cells should be as likely, but {first} of 100 rides came to {}.",
        pair[0]
    );
    Err(wrong(message).show("given", show(&map, TELEPORTER)))
}

/// Some of these squares are teleporters, so that always answering `None` earns nothing.
fn stays(trial: &mut Trial) -> Check {
    [of_every_kind(), Map::from_rows(&["T# T"])].iter().try_for_each(|map| {
        map.squares().try_for_each(|square| teleports(trial, map, square).map(drop))
    })
}
