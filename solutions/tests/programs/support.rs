//! Running the programs in a folder of their own, and reading what they make.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use mazewright::{Cell, Dice, Map, Square};
use tempfile::TempDir;

pub const MAZE: &str = env!("CARGO_BIN_EXE_maze");
pub const DUNGEON: &str = env!("CARGO_BIN_EXE_dungeon");
pub const WALKER: &str = env!("CARGO_BIN_EXE_walker");

/// A scratch folder to run programs in, with no display.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.0).env_remove("DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut child = self.command(program, arguments).spawn().unwrap();
        // A program that refuses its arguments leaves its input unread.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap()
    }

    /// The walker's screenshot, as SVG.
    pub fn svg(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        succeeded(self.run(WALKER, &[arguments, &["--screenshot", "view.svg"]].concat(), input));
        String::from_utf8(self.read("view.svg")).unwrap()
    }
}

/// The standard output of a program that must have succeeded.
#[track_caller]
pub fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a program that must have refused, in good order.
#[track_caller]
pub fn refused(output: Output) -> String {
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{error}");
    error.trim_end().into()
}

/// Where a walk ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    pub row: f64,
    pub col: f64,
    pub heading: f64,
    pub orbs: usize,
}

impl End {
    #[track_caller]
    pub fn of(output: Output) -> Self {
        let json: serde_json::Value = serde_json::from_str(&succeeded(output)).unwrap();
        let [row, col, heading] = ["row", "col", "heading"].map(|key| json[key].as_f64().unwrap());
        Self { row, col, heading, orbs: json["orbs"].as_u64().unwrap() as usize }
    }

    pub fn square(self) -> Square {
        Square::new(self.row as usize, self.col as usize)
    }

    #[track_caller]
    pub fn is_at(self, row: f64, col: f64) -> Self {
        let gap = (self.row - row).hypot(self.col - col);
        assert!(gap < 0.02, "{self:?} is {gap} cells from row {row}, column {col}");
        self
    }
}

/// Holds keys on a map.
#[track_caller]
pub fn walk(map: &str, keys: &str) -> End {
    walk_with(map, keys, &[])
}

#[track_caller]
pub fn walk_with(map: &str, keys: &str, flags: &[&str]) -> End {
    End::of(Folder::new().run(WALKER, &[&["-", "--keys", keys], flags].concat(), map))
}

/// The lines of an SVG: x1, y1, x2 and y2, then red, green and blue.
pub fn lines(svg: &str) -> Vec<([f32; 4], [u8; 3])> {
    let read = |line: &str| {
        let values = Vec::from_iter(line.split('"').skip(1).step_by(2));
        let [_, colour @ ..] = u32::from_str_radix(&values[4][1..], 16).unwrap().to_be_bytes();
        ([0, 1, 2, 3].map(|index| values[index].parse().unwrap()), colour)
    };
    svg.lines().filter(|line| line.starts_with("<line")).map(read).collect()
}

pub fn between(dice: &mut Dice, least: f32, most: f32) -> f32 {
    least + (most - least) * dice.roll(0..=1_000_000) as f32 / 1e6
}

/// A map of cells picked at random, with no wall round it, and a start in the middle.
pub fn random_map(dice: &mut Dice, size: usize, symbols: &str) -> Map {
    let choices = Vec::from_iter(symbols.chars().flat_map(Cell::from_symbol));
    let cells = (0..size * size).flat_map(|_| dice.pick(&choices)).collect();
    let mut map = Map::from_values(size, size, cells).unwrap();
    map[Square::new(size / 2, size / 2)] = Cell::Start;
    map
}

pub fn count(map: &Map, cell: Cell) -> usize {
    map.values().iter().filter(|&&other| other == cell).count()
}
