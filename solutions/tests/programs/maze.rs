//! The `maze` program, and pipes out of it.

use mazewright::assets::EXAMPLE_MAZE;
use pretty_assertions::assert_eq;

use crate::support::{DUNGEON, End, Folder, MAZE, WALKER, refused, succeeded};

#[test]
fn the_original_example_comes_out_byte_for_byte() {
    let drawing = [
        "+---+---+---+---+---+---+---+\n",
        "  * |   |     *   *   *     |\n",
        "+   +   +---+   +---+   +   +\n",
        "| * |     *   * | *   * |   |\n",
        "+   +---+   +---+   +---+---+\n",
        "| *   *   *     | *   *   *  \n",
        "+---+---+---+---+---+---+---+\n",
    ];
    let folder = Folder::new().with("maze.txt", EXAMPLE_MAZE);
    assert_eq!(succeeded(folder.run(MAZE, &["maze.txt"], "")), drawing.concat());
    assert_eq!(
        succeeded(folder.run(MAZE, &["-"], "3\r\n7\r\n3bd1513\r\nac1696e\r\nc547c55")),
        drawing.concat()
    );
}

#[test]
fn with_no_path_there_are_no_stars() {
    let drawing = succeeded(Folder::new().run(MAZE, &["-"], "1 2\nF F"));
    assert_eq!(drawing, "+---+---+\n|   |   |\n+---+---+\n");
}

#[test]
fn a_generated_maze_follows_its_seed_and_can_be_solved() {
    let folder = Folder::new();
    let make = |seed| succeeded(folder.run(MAZE, &["--generate", "5x9", "--seed", seed], ""));
    assert!(make("1").starts_with("5 9\n") && make("1") == make("1") && make("1") != make("2"));
    assert!(succeeded(folder.run(MAZE, &["-"], make("1"))).matches('*').count() >= 13);
}

#[test]
fn faults_are_refused_with_their_place() {
    for (arguments, input, start) in [
        (&["-"][..], "1 2\nF 7", "<stdin>:2:3: squares (0, 0) and (0, 1), with digits F and 7"),
        (&["-"], "1 2\nF", "<stdin>:2:2: too few digits"),
        (&["-"], "1 1\nF F", "<stdin>:2:3: too many digits"),
        (&["-"], "D 5 7", "<stdin>:1:1: the sizes are missing"),
        (&["-"], "10001 1\nF", "<stdin>:1:1: a maze has 1 to 10000 rows and columns"),
        (&["nowhere.txt"], "", "cannot read nowhere.txt"),
        (&["--generate", "0x5"], "", "cannot parse argument \"0x5\": a size is rows by columns"),
        (&[], "", "give either a file or --generate"),
    ] {
        let error = refused(Folder::new().run(MAZE, arguments, input));
        assert!(error.starts_with(&format!("error: {start}")), "{error}");
    }
}

#[test]
fn mazes_and_dungeons_pipe_into_the_walker() {
    let folder = Folder::new();
    for (program, arguments) in [(MAZE, &["--generate", "20x20"][..]), (DUNGEON, &[])] {
        let mut maker = folder.command(program, arguments).args(["--seed", "1"]).spawn().unwrap();
        let mut walker = folder.command(WALKER, &["-", "--keys", "i=3"]);
        assert_eq!(End::of(walker.stdin(maker.stdout.take().unwrap()).output().unwrap()).orbs, 1);
        assert!(maker.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for (program, arguments) in
        [(MAZE, &["--generate", "300x300"][..]), (DUNGEON, &[]), (WALKER, &["--keys", "i=1"])]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        succeeded(Folder::new().command(program, arguments).stdout(writer).output().unwrap());
    }
}
