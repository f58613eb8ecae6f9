//! Checks `walker/read_map`. No file here has two faults, since either could be reported.

use mazewright_solutions::walker::read_map::read_map;

use super::maps::{self, file, jumbled, outcome, same_map};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/read_map",
    title: "Read a map",
    chapter: "maps-and-objects",
    hints: [
        "You need the size before you can make the grid. `text::lines(text)` gives the rows, and each knows its own number in the file.",
        "Go over the lines twice: once to find the longest and refuse a map that is too big, and once to fill a grid that begins as all `Cell::Outside`. Remember whether you have met the start.",
        "`for (row, line) in lines.iter().enumerate()`, then `for (col, symbol) in line.text.chars().enumerate()`. If `Cell::from_symbol(symbol)` is `None`, return `Err(line.error(col + 1, Cause::UnknownSymbol(symbol)))`.",
    ],
    groups: &[
        Group { name: "every symbol", points: 2, run: reads_symbols },
        Group { name: "ragged and untidy files", points: 2, run: reads_untidy_files },
        Group { name: "faults and their places", points: 2, run: |trial| reads(trial, FAULTY) },
        Group { name: "the size limit", points: 1, run: |trial| reads(trial, at_the_limit()) },
    ],
    mistakes: MISTAKES,
};

const UNTIDY: [&str; 7] = [
    "#X.\n#\n",
    "#\n#X.\n##\n",
    "  ##\n#X.O\n # #",
    "\n\n#X\n##\n\n",
    "X#\n\n##\n",
    "#x.  \r\n#dotp\r\n",
    "#.X      \n###\n   \n",
];

const FAULTY: [&str; 11] = [
    "X?",
    "###\n#X*\n",
    "..\n..\n",
    "X.X",
    "#X\n.#\n##x\n",
    "\n\n X#\n .7\n",
    "\n.X\nX.\n",
    "X\t.",
    "#é#X",
    "\n\n##\n",
    "",
];

fn at_the_limit() -> [String; 6] {
    let (wide, tall) = (".".repeat(MAX_MAP - 1), ".\n".repeat(MAX_MAP - 1));
    [
        format!("#\n{wide}X\n"),
        format!("#\n{wide}X.\n"),
        format!("\n{tall}X\n\n"),
        format!("\n{tall}X\n.\n"),
        format!("X\n{wide}é\n"),
        format!("X\n{wide}{wide}\n#\n"),
    ]
}

fn reads_symbols(trial: &mut Trial) -> Check {
    let mut map = jumbled(&mut trial.dice, 5, 8);
    (0..5).for_each(|row| map[Square::new(row, 7)] = Cell::Wall);
    map[Square::new(3, 1)] = Cell::Start;
    reads(trial, ["X", "#X.", "X.\n##\n", ".#D\nXOT\nP #\n", &map.to_string()])
}

fn reads_untidy_files(trial: &mut Trial) -> Check {
    let extras = trial.extras.maps.iter().map(String::as_str).filter(|text| read_map(text).is_ok());
    reads(trial, UNTIDY.into_iter().chain([assets::SAMPLE_MAP]).chain(extras))
}

fn reads(trial: &mut Trial, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Check {
    each(texts, file, |text| match (read_map(text.as_ref()), trial.read_map(text.as_ref())?) {
        (Ok(expected), Ok(yours)) => same_map("read_map", &expected, &yours),
        (expected, yours) => {
            same_shown("read_map", expected, yours, |read| outcome(&read, maps::show))
        }
    })
}

/// Is every one of these faults reported, but in the place that `moved` makes of the right one?
fn misplaces(trial: &mut Trial, moved: fn(&str, ReadError) -> ReadError) -> Check<bool> {
    all(["X?", "###\n#X*\n", "\n\n X#\n .7\n"], |text| {
        Ok(trial.read_map(text)? == read_map(text).map_err(|error| moved(text, error)))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "columns counted from 0",
        edits: &[("col + 1, Cause::Unknown", "col, Cause::Unknown")],
        diagnosis: Some(Diagnosis {
            says: "Your columns count from 0. An editor counts them from 1.",
            section: "maps",
            outcome: WrongAnswer,
            fits: |trial, _| {
                misplaces(trial, |_, error| ReadError { column: error.column - 1, ..error })
            },
        }),
    },
    Mistake {
        name: "row reported as the line",
        edits: &[(
            "line.error(col + 1, Cause::UnknownSymbol(symbol))",
            "ReadError::new(row + 1, col + 1, Cause::UnknownSymbol(symbol))",
        )],
        diagnosis: Some(Diagnosis {
            says: "You report the map's row, but blank lines may come above it in the file. `line.error` knows the line's own number.",
            section: "maps",
            outcome: WrongAnswer,
            fits: |trial, _| {
                misplaces(trial, |text, error| ReadError {
                    line: error.line - text.find(|c| c != '\n').unwrap_or(0),
                    ..error
                })
            },
        }),
    },
    Mistake {
        name: "short rows filled with floor",
        edits: &[("cols, Cell::Outside", "cols, Cell::Floor")],
        diagnosis: Some(Diagnosis {
            says: "You fill out short rows with something. Beyond the end of a line is `Cell::Outside`.",
            section: "maps",
            outcome: WrongAnswer,
            fits: |trial, _| {
                all(["#X.\n#", "X#\n#"], |text| {
                    let last =
                        trial.read_map(text)?.ok().and_then(|map| map.values().last().copied());
                    Ok(matches!(last, Some(Cell::Floor | Cell::Wall)))
                })
            },
        }),
    },
    Mistake {
        name: "width taken from the first line",
        edits: &[(
            "Map::new(lines.len(), cols,",
            "Map::new(lines.len(), lines.first().map_or(0, |line| line.text.len()),",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your map is as wide as its first line, but a later one may be longer.",
            section: "maps",
            outcome: Panicked,
            fits: |trial, _| {
                Ok(trial.read_map("#X.\n#")? == read_map("#X.\n#")
                    && trial.read_map("#\n#X.").is_err())
            },
        }),
    },
    Mistake {
        name: "second start allowed",
        edits: &[("Cell::Start && has_start", "Cell::Start && false")],
        diagnosis: Some(Diagnosis {
            says: "You accept a map with two starts. Remember the first, and refuse the second.",
            section: "maps",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                Ok(failure.group == "faults and their places"
                    && all(["X.X", "X\nX"], |text| Ok(trial.read_map(text)?.is_ok()))?)
            },
        }),
    },
    Mistake {
        name: "width counted in bytes",
        edits: &[("line.text.chars().count()", "line.text.len()")],
        diagnosis: None,
    },
];
