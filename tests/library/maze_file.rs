//! Maze files as people type them, and as they mistype them.

use mazewright::{Dice, Maze, assets, read_maze, write_maze};
use pretty_assertions::assert_eq;

#[test]
fn these_all_read_as_the_clean_file() {
    let clean = Maze::from_values(2, 3, vec![9, 1, 3, 0xC, 4, 6]).unwrap();
    for text in [
        "2 3\n9 1 3\nC 4 6\n",
        "2\n3\n9 1 3\nC 4 6",
        "2 3\r\n913\r\nc46\r\n",
        "2,3,\n9,1,3\nC,4,6\n,,\n",
        "2;3\n9; 1; 3\nC; 4; 6",
        "\n\t2\t3\n\n\t9\t1\t3  \n\n\tC\t4\t6\n\n",
        "Maze 7\n# 2 rows, made 1 2 2003\nA bad face\n\n2 3\n9 1 3\nC 4 6",
        "2 3\n9 1 3 C 4 6",
    ] {
        assert_eq!(read_maze(text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn each_fault_is_refused_with_its_place() {
    for (text, message) in [
        ("", "1:1: the sizes are missing"),
        ("9 1 3\nC 4 6", "1:1: the sizes are missing"),
        ("Title\n2\n9 1 3\nC 4 6", "2:1: the sizes are missing"),
        ("2 0", "1:3: a maze has 1 to 10000 rows and columns, not 0"),
        ("10001 3", "1:1: a maze has 1 to 10000 rows and columns, not 10001"),
        ("2 99999999999999999999999", "1:3: a maze has 1 to 10000 rows"),
        ("2 3\n9 1 3\nC G 6", "3:3: 'G' is not a hex digit"),
        ("2 3\n9 1\nC 4 6", "2:4: too few digits: this row has 2, and the sizes ask for 3"),
        ("2 3\n9 1 3\n12 4 6", "3:6: too many digits: this row has 4, and the sizes ask for 3"),
        ("2 3\n9 1 3", "2:6: too few digits: the sizes ask for 2 rows, and the file has 1"),
        ("1 3\nD 5 7\n\nD 5 7", "4:1: too many digits: the sizes end the maze at row 1"),
        ("Big\n10000 10000\n", "2:12: too few digits"),
        ("2 3\n9 3 3\nC 4 6", "2:5: squares (0, 1) and (0, 2), with digits 3 and 3, disagree"),
        ("2 3\n9 1 3\n D 4 6", "3:2: squares (0, 0) and (1, 0), with digits 9 and D, disagree"),
    ] {
        let error = read_maze(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error:?}");
    }
}

#[test]
fn what_is_read_is_written_back() {
    assert_eq!(write_maze(&read_maze(assets::EXAMPLE_MAZE).unwrap()), assets::EXAMPLE_MAZE);
}

#[test]
fn one_seed_gives_the_same_rolls_everywhere() {
    let mut dice = Dice::new(7);
    assert_eq!([(); 6].map(|()| dice.roll(1..=100)), [6, 18, 72, 43, 97, 47]);
}
