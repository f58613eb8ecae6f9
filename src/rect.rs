//! Points, rectangles, and the dungeon that is made of them.

/// The width and height of a dungeon, in cells. The outermost cells are kept for walls,
/// so floor has `x` and `y` from 1 to 126.
pub const DUNGEON_SIZE: i32 = 128;

/// One cell of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// How far to the right.
    pub x: i32,
    /// How far down.
    pub y: i32,
}

impl Point {
    /// The cell `x` to the right and `y` down.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

/// A block of cells. It is half-open, like a range: it covers `x..x + width` and `y..y + height`.
/// Its width and height are never negative, and if either is 0 it covers nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// How many columns it covers.
    pub width: i32,
    /// How many rows it covers.
    pub height: i32,
}

impl Rect {
    /// The rectangle with this top left cell and this size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The first column past its right edge.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past its bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its middle cell. Where two tie, this is the one to the right or below.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// The two ways round for an L-shaped corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bend {
    /// Left or right first, then up or down.
    AcrossFirst,
    /// Up or down first, then left or right.
    DownFirst,
}

/// The floor plan of a dungeon.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dungeon {
    /// The rooms, in the order that they were placed.
    pub rooms: Vec<Rect>,
    /// The two legs of each corridor. The first corridor joins rooms 0 and 1, and so on.
    pub corridors: Vec<[Rect; 2]>,
}
