//! Given: from a dungeon's floor plan to a map that the walker can read.

use mazewright::{
    Cell, DUNGEON_SIZE, Dice, Dungeon, Map, Point, Rect, Square, choose_start, reachable,
};

/// The plan as a map: walled in, with doorways, an orb in each room, a teleporter and a start.
///
/// A plan that cannot be walked gives a sentence that says why.
pub fn furnish(dungeon: &Dungeon, dice: &mut Dice) -> Result<Map, String> {
    let (Some(&first), Some(&last)) = (dungeon.rooms.first(), dungeon.rooms.last()) else {
        return Err("the dungeon has no rooms".into());
    };
    let mut map = dig(dungeon)?;
    build_walls(&mut map);

    for &leg in dungeon.corridors.as_flattened() {
        narrow(&mut map, leg);
    }
    if !map.values().contains(&Cell::Door) {
        // The rooms have swallowed every corridor, so the doorway stands free in the first.
        build_doorway(&mut map, first.centre(), Point::new(1, 0));
    }
    for &room in &dungeon.rooms {
        put(&mut map, Cell::Orb, room, dice);
    }
    put(&mut map, Cell::Teleporter, last, dice);
    choose_start(&mut map);
    Ok(map)
}

/// A map with floor wherever the plan has a room or a corridor, and nothing else.
fn dig(dungeon: &Dungeon) -> Result<Map, String> {
    let mut map = Map::new(DUNGEON_SIZE as usize, DUNGEON_SIZE as usize, Cell::Outside);
    let rooms = dungeon.rooms.iter().map(|&room| ("room", room));
    let legs = dungeon.corridors.as_flattened().iter().map(|&leg| ("corridor", leg));
    for (what, rect) in rooms.chain(legs) {
        let fits = |from: i32, size: i32| from >= 1 && size < DUNGEON_SIZE - from;
        if rect.width < 3 || rect.height < 3 {
            return Err(format!("a {what} is less than 3 cells wide: {rect:?}"));
        } else if !fits(rect.x, rect.width) || !fits(rect.y, rect.height) {
            return Err(format!("a {what} has cells outside 1 to {}: {rect:?}", DUNGEON_SIZE - 2));
        }
        points(rect).for_each(|point| map[square(point)] = Cell::Floor);
    }

    let floor = map.values().iter().filter(|&&cell| cell == Cell::Floor).count();
    match floor - reachable(&map, square(dungeon.rooms[0].centre())).len() {
        0 => Ok(map),
        lost => Err(format!("no corridor joins the first room to {lost} cells of floor")),
    }
}

/// Builds a wall in every empty cell that touches the floor, even at a corner.
fn build_walls(map: &mut Map) {
    for Point { x, y } in points(Rect::new(0, 0, DUNGEON_SIZE, DUNGEON_SIZE)) {
        if map[square(Point { x, y })] == Cell::Floor {
            for beside in points(Rect::new(x - 1, y - 1, 3, 3)).map(square) {
                if map[beside] == Cell::Outside {
                    map[beside] = Cell::Wall;
                }
            }
        }
    }
}

/// Narrows one leg of a corridor to a doorway, at the first place where it runs between walls.
fn narrow(map: &mut Map, leg: Rect) {
    let across = if leg.width < leg.height { Point::new(1, 0) } else { Point::new(0, 1) };
    let is_passage = |&middle: &Point| {
        let has_wall = |way: i32| map[square(step(middle, across, way))] == Cell::Wall;
        is_open(map, middle) && has_wall(-2) && has_wall(2)
    };
    if let Some(middle) = points(inner(leg)).find(is_passage) {
        build_doorway(map, middle, across);
    }
}

fn build_doorway(map: &mut Map, middle: Point, across: Point) {
    for (way, cell) in [(-1, Cell::Wall), (0, Cell::Door), (1, Cell::Wall)] {
        map[square(step(middle, across, way))] = cell;
    }
}

/// Stands something in a room, at a random place where it is in nobody's way.
fn put(map: &mut Map, cell: Cell, room: Rect, dice: &mut Dice) {
    let places = Vec::from_iter(points(inner(room)).filter(|&point| is_open(map, point)));
    if let Some(point) = dice.pick(&places) {
        map[square(point)] = cell;
    }
}

/// Are this cell and the eight around it all bare floor?
fn is_open(map: &Map, Point { x, y }: Point) -> bool {
    points(Rect::new(x - 1, y - 1, 3, 3)).all(|point| map[square(point)] == Cell::Floor)
}

/// A rectangle without its outermost cells.
fn inner(rect: Rect) -> Rect {
    Rect::new(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2)
}

fn points(rect: Rect) -> impl Iterator<Item = Point> {
    (rect.y..rect.bottom()).flat_map(move |y| (rect.x..rect.right()).map(move |x| Point { x, y }))
}

fn step(from: Point, way: Point, count: i32) -> Point {
    Point::new(from.x + way.x * count, from.y + way.y * count)
}

fn square(point: Point) -> Square {
    Square::new(point.y as usize, point.x as usize)
}
