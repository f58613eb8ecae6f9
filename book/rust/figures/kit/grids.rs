//! Drawing things that live on a grid: mazes, maps and rectangles. One unit is one square.

use mazewright::{
    Cell, DUNGEON_SIZE, Grid, Map, Maze, Point, Rect, Side, Square, assets, maze_from_rows,
    read_maze,
};
use mazewright_solutions::maze::hex::decode;

use super::{Panel, Xy};

/// The maze that the first chapters follow.
pub fn example() -> Maze {
    read_maze(assets::EXAMPLE_MAZE).expect("the example is a maze")
}

/// A maze of two rows and three columns, with a way in and a way out.
pub fn tiny() -> Maze {
    maze_from_rows(&["5 3 B", "D 4 4"])
}

/// The top left corner of a square.
pub fn corner(square: Square) -> Xy {
    (square.col as f32, square.row as f32)
}

/// The middle of a square.
pub fn middle(square: Square) -> Xy {
    (square.col as f32 + 0.5, square.row as f32 + 0.5)
}

/// The middle of a dungeon's cell.
pub fn spot(point: Point) -> Xy {
    (point.x as f32 + 0.5, point.y as f32 + 0.5)
}

/// The ends of one side of the square whose corner is given.
pub fn edge((x, y): Xy, side: Side) -> [Xy; 2] {
    match side {
        Side::Top => [(x, y), (x + 1.0, y)],
        Side::Right => [(x + 1.0, y), (x + 1.0, y + 1.0)],
        Side::Bottom => [(x, y + 1.0), (x + 1.0, y + 1.0)],
        Side::Left => [(x, y), (x, y + 1.0)],
    }
}

/// The sides that have a wall, in a square with this digit.
pub fn walled(digit: u8) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(move |&side| decode(digit).has(side))
}

impl Panel {
    /// Lets the reader press any square, which [`super::Knobs::square`] then gives.
    pub fn square_buttons<T>(&mut self, grid: &Grid<T>) {
        for (number, square) in grid.squares().enumerate() {
            self.button(corner(square), (1.0, 1.0), &square.to_string(), &format!("at={number}"));
        }
    }

    /// Room for a grid whose squares are `pixels` wide, with a margin all round.
    pub fn grid(rows: usize, cols: usize, pixels: f32, margin: f32) -> Panel {
        let span = |count: usize| count as f32 * pixels + 2.0 * margin;
        Panel::new(span(cols), span(rows)).units((margin, margin), (pixels, pixels))
    }

    /// A ruled grid, with its rows and columns numbered.
    pub fn ruled(rows: usize, cols: usize, pixels: f32) -> Panel {
        let mut panel = Panel::grid(rows, cols, pixels, 20.0);
        panel.rule(rows, cols);
        let every = if pixels < 19.0 { 2 } else { 1 };
        for row in (0..rows).step_by(every) {
            panel.label((0.0, row as f32 + 0.5), (-11.0, 0.0), row, "grey small");
        }
        for col in (0..cols).step_by(every) {
            panel.label((col as f32 + 0.5, 0.0), (0.0, -11.0), col, "grey small");
        }
        panel
    }

    /// Faint lines between the squares.
    pub fn rule(&mut self, rows: usize, cols: usize) {
        let across = (0..=rows).map(|row| [(0.0, row as f32), (cols as f32, row as f32)]);
        let down = (0..=cols).map(|col| [(col as f32, 0.0), (col as f32, rows as f32)]);
        self.lines(across.chain(down), "faint");
    }

    /// Colours some squares.
    pub fn shade(&mut self, squares: impl IntoIterator<Item = Square>, style: &str) {
        self.rects(squares.into_iter().map(|square| (corner(square), (1.0, 1.0))), style);
    }

    /// A line from the middle of each square to the next.
    pub fn trail(&mut self, squares: &[Square], style: &str) {
        self.line(&Vec::from_iter(squares.iter().copied().map(middle)), style);
    }

    /// The walls of a maze.
    pub fn walls(&mut self, maze: &Maze, style: &str) {
        let drawn_by_a_neighbour =
            |at: Square, side| side == Side::Top && at.row > 0 || side == Side::Left && at.col > 0;
        let walls = maze.squares().flat_map(|at| {
            let own = walled(maze[at]).filter(move |&side| !drawn_by_a_neighbour(at, side));
            own.map(move |side| edge(corner(at), side))
        });
        self.lines(walls, style);
    }

    /// Each square's walls drawn just inside it, so that neighbours can be seen to disagree.
    pub fn own_walls(&mut self, maze: &Maze, style: &str) {
        for square in maze.squares() {
            let (x, y) = middle(square);
            let inset = |(a, b): Xy| (x + (a - x) * 0.84, y + (b - y) * 0.84);
            self.lines(
                walled(maze[square]).map(|side| edge(corner(square), side).map(inset)),
                style,
            );
        }
    }

    /// Each square's digit.
    pub fn digits(&mut self, maze: &Maze, style: &str) {
        for square in maze.squares() {
            self.text(middle(square), format!("{:X}", maze[square]), &format!("{style} mono big"));
        }
    }

    /// The cells of a map, with the symbols of all but floor and wall.
    pub fn cells(&mut self, map: &Map) {
        self.shade(map.squares().filter(|&at| map[at].is_walkable()), "faint");
        self.shade(map.squares().filter(|&at| map[at] == Cell::Wall), "grey block");
        for square in map.squares() {
            let tone = match map[square] {
                Cell::Outside | Cell::Floor | Cell::Wall => continue,
                Cell::Start => "green",
                Cell::Teleporter => "blue",
                Cell::Pedestal => "red",
                Cell::Door => "purple",
                Cell::Orb => "orange",
            };
            self.text(middle(square), map[square].symbol(), &format!("{tone} mono bold"));
        }
    }

    /// An empty dungeon, about `pixels` wide.
    pub fn dungeon(pixels: f32) -> Panel {
        let cells = DUNGEON_SIZE as usize;
        let mut panel = Panel::grid(cells, cells, pixels / cells as f32, 3.0);
        panel.blocks(&[Rect::new(0, 0, DUNGEON_SIZE, DUNGEON_SIZE)], "grey");
        panel
    }

    /// Some of a dungeon's rectangles.
    pub fn blocks(&mut self, rects: &[Rect], style: &str) {
        let block = |r: &Rect| ((r.x as f32, r.y as f32), (r.width as f32, r.height as f32));
        self.rects(rects.iter().map(block), style);
    }
}
