use mazewright::{Map, Point};

fn main() {
    let map = Map::from_rows(&["#X.O#"]);
    let _cell = map[Point::new(3, 0)];
}
