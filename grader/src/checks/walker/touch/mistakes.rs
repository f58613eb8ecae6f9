//! The known mistakes in `walker/touch`, and how to tell them.

use super::*;

/// Everywhere that many rides from one teleporter lead.
fn destinations(trial: &mut Trial) -> Check<Vec<Square>> {
    let map = of_every_kind();
    let rides =
        (0..100).map(|seed| trial.teleport(&map, TELEPORTER, &mut Dice::new(seed)).transpose());
    let mut found = rides.flatten().collect::<Check<Vec<_>>>()?;
    found.sort();
    found.dedup();
    Ok(found)
}

/// Do the student's rides reach just the cells of the kinds that `is_taken`?
fn lands_on(trial: &mut Trial, is_taken: fn(Cell) -> bool) -> Check<bool> {
    let map = of_every_kind();
    let is_elsewhere = |square: &Square| *square != TELEPORTER;
    let taken = map.squares().filter(|&square| is_taken(map[square])).filter(is_elsewhere);
    Ok(destinations(trial)?.into_iter().filter(is_elsewhere).eq(taken))
}

/// Does collecting each orb leave this in its place?
fn leaves(trial: &mut Trial, cell: Cell) -> Check<bool> {
    all([Square::new(0, 0), Square::new(2, 3)], |orb| {
        let mut map = of_every_kind();
        Ok(trial.collect(&mut map, orb)? && map.get(orb) == Some(&cell))
    })
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "pedestal taken with the orb",
        edits: &[("= Cell::Pedestal", "= Cell::Floor")],
        diagnosis: Some(Diagnosis {
            says: "You leave bare floor, but the pedestal stays when its orb is taken.",
            section: "orbs",
            outcome: WrongAnswer,
            fits: |trial, _| leaves(trial, Cell::Floor),
        }),
    },
    Mistake {
        name: "orb never removed",
        edits: &[("if found {", "if false {")],
        diagnosis: Some(Diagnosis {
            says: "You find the orb but leave it there, so it can be collected again and again.",
            section: "orbs",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(leaves(trial, Cell::Orb)? && !trial.collect(&mut of_every_kind(), TELEPORTER)?)
            },
        }),
    },
    Mistake {
        name: "lands on a teleporter",
        edits: &[(" && map[to] != Cell::Teleporter", "")],
        diagnosis: Some(Diagnosis {
            says: "You can land on a teleporter, which would send the walker straight off again.",
            section: "teleporters",
            outcome: WrongAnswer,
            fits: |trial, _| lands_on(trial, Cell::is_walkable),
        }),
    },
    Mistake {
        name: "lands outside",
        edits: &[("map[to].is_walkable()", "map[to] != Cell::Wall")],
        diagnosis: Some(Diagnosis {
            says: "You can land outside, where there is no floor.",
            section: "teleporters",
            outcome: WrongAnswer,
            fits: |trial, _| lands_on(trial, |cell| !matches!(cell, Cell::Wall | Cell::Teleporter)),
        }),
    },
    Mistake {
        name: "lands only on bare floor",
        edits: &[("map[to].is_walkable()", "map[to] == Cell::Floor")],
        diagnosis: Some(Diagnosis {
            says: "You land only on bare floor. Doorways, orbs, pedestals and the start are safe too.",
            section: "teleporters",
            outcome: WrongAnswer,
            fits: |trial, _| lands_on(trial, |cell| cell == Cell::Floor),
        }),
    },
    Mistake {
        name: "always the first safe cell",
        edits: &[("dice.pick(&safe)", "safe.first().copied()")],
        diagnosis: Some(Diagnosis {
            says: "Every ride ends in the same cell. Let `dice.pick` choose among all the safe ones.",
            section: "teleporters",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                Ok(failure.message.contains("never came") && destinations(trial)?.len() == 1)
            },
        }),
    },
    Mistake {
        name: "gives up on finding a safe cell",
        edits: &[(
            "dice.pick(&safe)",
            "let all = Vec::from_iter(map.squares());\n    (0..100).flat_map(|_| dice.pick(&all)).find(is_safe)",
        )],
        diagnosis: None,
    },
    Mistake {
        name: "the next safe cell after a random one",
        edits: &[(
            "dice.pick(&safe)",
            "let from = dice.pick(&Vec::from_iter(map.squares()))?;\n    safe.iter().find(|&&to| to >= from).or(safe.first()).copied()",
        )],
        diagnosis: None,
    },
];
