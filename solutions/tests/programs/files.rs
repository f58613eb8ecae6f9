//! Which files the walker reads, in what forms, and how it refuses the rest.

use mazewright::assets::{EXAMPLE_MAZE, HALL_MAP, SAMPLE_MAP, WALL};
use pretty_assertions::assert_eq;

use crate::support::{End, Folder, WALKER, lines, refused, walk, walk_with};

const GREEN_TRIANGLE: &str = "1\n0 1 0\n3\n-1 0 0\n1 0 0\n0 0 9\n";

/// The same text, as other systems and editors save it.
fn saved_forms(text: &str) -> [Vec<u8>; 5] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_mac = text.replace('\n', "\r").into();
    [utf16, windows.into(), old_mac, text.trim_end().into(), format!("\n\n{text}\n \n").into()]
}

#[test]
fn with_no_argument_it_reads_maze_txt_or_else_the_built_in_map() {
    assert_eq!(Folder::new().svg(&[], ""), Folder::new().svg(&["-"], HALL_MAP));
    let folder = Folder::new().with("maze.txt", SAMPLE_MAP);
    End::of(folder.run(WALKER, &["--keys", ""], "")).is_at(3.5, 16.5);
}

#[test]
fn a_hex_maze_is_recognised_whatever_its_size() {
    for maze in [EXAMPLE_MAZE, "2 3\n9 1 3\nC 4 6", "1 3\nD 5 7", "My maze\n3\n1\nb\na\ne"] {
        assert!(walk_with(maze, "=200", &["--tour"]).orbs > 0, "{maze}");
    }
    walk("1 1\nF", "i=1").is_at(1.2, 1.5);
    let long = format!("1 250\n{}", "5".repeat(250));
    assert_eq!(
        refused(Folder::new().run(WALKER, &["-", "--keys", ""], long)),
        "error: <stdin>: this maze is 1 by 250, and a map has room for 249 by 249"
    );
}

#[test]
fn a_maze_in_separate_parts_starts_in_the_largest() {
    // The sealed corridor on the left has the better view.
    assert!(walk("3 4\nB 9 1 3\nA C 4 6\nE F F F", "").col > 2.0);
}

#[test]
fn an_object_file_beside_the_map_replaces_the_built_in_one() {
    for (symbol, name) in [('#', "wall"), ('D', "door"), ('O', "orb"), ('T', "tele"), ('P', "ped")]
    {
        let map = format!("{symbol}\n\nX");
        let folder = Folder::new().with("level/map.txt", &map).with("map.txt", &map);
        let folder = folder.with(&format!("level/{name}.txt"), GREEN_TRIANGLE);
        let green =
            |path| lines(&folder.svg(&[path], "")).iter().filter(|l| l.1 == [0, 255, 0]).count();
        assert_eq!((green("level/map.txt"), green("map.txt")), (3, 0), "{name}");
    }
}

#[test]
fn a_map_as_people_save_it_reads_as_the_clean_one() {
    let view = |map: &[u8]| Folder::new().svg(&["-", "--keys", "j=1"], map);
    let typed = [SAMPLE_MAP.to_lowercase().into(), SAMPLE_MAP.replace('\n', "  \n").into()];
    for form in saved_forms(SAMPLE_MAP).iter().chain(&typed) {
        assert_eq!(view(form), view(SAMPLE_MAP.as_bytes()));
    }
}

#[test]
fn an_object_as_people_save_it_reads_as_the_clean_one() {
    let view = |object: &[u8]| {
        Folder::new().with("maze.txt", "#\n\nX").with("wall.txt", object).svg(&[], "")
    };
    let typed = [
        "1 polygon (1)\n\n 0.0\t1.0  0.0 RGB colour\n3\n-1 0 0 vertex 1\n1 0 0 vertex 2\n0 0 9"
            .into(),
        "| 1 | polygons |\n| 0 1 0 | green |\n| 3 |\n| -1 0 0 |\n| 1 0 0 |\n| 0 0 9 |".into(),
    ];
    for form in saved_forms(GREEN_TRIANGLE).iter().chain(&typed) {
        assert_eq!(view(form), view(GREEN_TRIANGLE.as_bytes()));
    }
}

#[test]
fn a_map_may_be_500_by_500() {
    let row = ".".repeat(500) + "\n";
    walk(&format!("{}{}X", row.repeat(499), ".".repeat(499)), "i=1").is_at(498.5, 499.5);
}

#[test]
fn a_malformed_map_gets_file_line_column_and_cause() {
    let (wide, tall) = (format!("X\n{}", ".".repeat(501)), format!("X{}", "\n.".repeat(500)));
    for (map, message) in [
        ("###\n#X?", "2:3: '?' is not a map symbol (. # D X O T P or a space)"),
        ("\n\t#X", "2:1: a tab could be any number of cells wide: use spaces"),
        ("#.#", "1:1: the map has no start: mark one cell with X"),
        ("", "1:1: the map has no start: mark one cell with X"),
        ("X.\n.x", "2:2: this is a second start: a map has exactly one X"),
        (&wide, "2:501: a map has at most 500 rows and 500 columns"),
        (&tall, "501:1: a map has at most 500 rows and 500 columns"),
        ("1 2\nD G", "2:3: 'G' is not a hex digit (0 to 9, A to F)"),
    ] {
        let output = Folder::new().with("map.txt", map).run(WALKER, &["map.txt"], "");
        assert_eq!(refused(output), format!("error: map.txt:{message}"));
    }
}

#[test]
fn a_malformed_object_gets_file_line_column_and_cause() {
    let mistyped = WALL.replacen(" -2.5  -2.5     0", "-2.5- 2.5 0", 1);
    let triangle = |from, to| GREEN_TRIANGLE.replacen(from, to, 1);
    for (object, message) in [
        (mistyped, "7:1: \"-2.5-\" is not a finite number"),
        (triangle("9", "inf"), "6:5: \"inf\" is not a finite number"),
        (triangle("9", "NaN"), "6:5: \"NaN\" is not a finite number"),
        (triangle("9", "1e99"), "6:5: \"1e99\" is not a finite number"),
        (triangle("9", "1,5"), "6:5: \"1,5\" is not a finite number"),
        (triangle("0 1 0", "0 255 0"), "2:3: red, green and blue each run from 0 to 1"),
        (triangle("1", "99999999999"), "6:6: the counts promise a count next, but the file ends"),
        (triangle("3", "2"), "6:1: the counts say that the object has ended, but there is more"),
        (triangle("3", "2.5"), "3:1: a count is a whole number, 0 or more"),
    ] {
        let output =
            Folder::new().with("maze.txt", "X").with("wall.txt", object).run(WALKER, &[], "");
        assert_eq!(refused(output), format!("error: wall.txt:{message}"));
    }
}

#[test]
fn a_missing_file_or_a_bad_flag_is_one_line() {
    for (arguments, start) in [
        (&["nowhere.txt"][..], "cannot read nowhere.txt"),
        (&["--fov", "180"], "--fov: \"180\" is not a number from 1 to 179"),
        (&["--near", "5", "--far", "5"], "--near must be less than --far"),
        (&["--size", "0x0"], "--size: "),
        (&["--maze", "map.txt"], "--dungeon and --maze make a map"),
        (&["--fly"], "invalid option '--fly'"),
    ] {
        let error = refused(Folder::new().run(WALKER, arguments, ""));
        assert!(error.starts_with(&format!("error: {start}")) && !error.contains('\n'), "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_sentence_points_to_screenshot() {
    let error = refused(Folder::new().run(WALKER, &[], ""));
    assert!(error.contains("--screenshot") && !error.contains('\n'), "{error}");
}
