//! Maps to test with, and ways to show them and their files.

use mazewright_solutions::walker::read_map::read_map;

use crate::checks::prelude::*;

/// A map with a cell of any kind but a start in each square.
pub fn jumbled(dice: &mut Dice, rows: usize, cols: usize) -> Map {
    let kinds = Vec::from_iter("...## DOTP".chars().filter_map(Cell::from_symbol));
    let mut map = Map::new(rows, cols, Cell::Floor);
    map.squares().for_each(|square| map[square] = dice.pick(&kinds).unwrap_or(Cell::Floor));
    map
}

/// The sample map, and then the instructor's.
pub fn real(trial: &Trial) -> Vec<Map> {
    let texts =
        [assets::SAMPLE_MAP].into_iter().chain(trial.extras.maps.iter().map(String::as_str));
    texts.filter_map(|text| read_map(text).ok()).collect()
}

/// Will three of it fit side by side in a terminal?
pub fn can_draw(map: &Map) -> bool {
    (1..=13).contains(&map.rows()) && (1..=22).contains(&map.cols())
}

/// The map, drawn.
pub fn show(map: &Map) -> String {
    marked(map, &[])
}

/// The map, with a character in some cells. Its sides are ruled, so that `Outside` can be seen.
pub fn marked(map: &Map, marks: &[(Square, char)]) -> String {
    if !can_draw(map) {
        return format!("a map of {} rows\nand {} columns", map.rows(), map.cols());
    }
    let symbol = |square| {
        marks.iter().find(|mark| mark.0 == square).map_or(map[square].symbol(), |mark| mark.1)
    };
    let row = |row| String::from_iter((0..map.cols()).map(|col| symbol(Square { row, col })));
    (0..map.rows()).map(|n| format!("|{}|", row(n))).collect::<Vec<_>>().join("\n")
}

/// Checks that `function` gave exactly this map.
pub fn same_map(function: &str, expected: &Map, yours: &Map) -> Check {
    let size = |map: &Map| format!("{} rows and {} columns", map.rows(), map.cols());
    let flaw = if size(expected) != size(yours) {
        format!("has {}, and should have {}", size(yours), size(expected))
    } else if let Some(at) = expected.squares().find(|&at| expected[at] != yours[at]) {
        format!("has `{:?}` at {at}, and should have `{:?}`", yours[at], expected[at])
    } else {
        return Ok(());
    };
    let failure = wrong(format!("The map from `{function}` {flaw}."));
    Err(failure.show("expected", show(expected)).show("yours", show(yours)))
}

/// The start of a file, with its lines numbered.
pub fn file(text: &impl AsRef<str>) -> String {
    let line = |(line, number): (&str, usize)| {
        let shown = String::from_iter(line.chars().take(22)).replace('\t', "→");
        let length = line.chars().count();
        format!(
            "{number:2} {shown}{}\n",
            if length > 22 { format!("… {length} long") } else { "".into() }
        )
    };
    let lines = text.as_ref().lines();
    let shown: String = lines.clone().zip(1..=11).map(line).collect();
    match lines.count() {
        0 => "an empty file".into(),
        count @ 12.. => format!("{shown}… {count} lines"),
        _ => shown,
    }
}

/// What came of reading a file.
pub fn outcome<T>(result: &Result<T, ReadError>, show: fn(&T) -> String) -> String {
    match result {
        Ok(value) => show(value),
        Err(ReadError { line, column, cause }) => {
            let cause =
                textwrap::fill(&String::from_iter(format!("{cause:?}").chars().take(80)), 22);
            format!("Err at line {line},\ncolumn {column}:\n{cause}")
        }
    }
}
