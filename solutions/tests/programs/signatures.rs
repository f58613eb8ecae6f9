//! Every exercise's signature. Students' files and the grader both depend on these.

use std::time::Duration;

use mazewright::*;
use mazewright_solutions::{dungeon, maze, walker};

fn main() {
    let _: fn(u8) -> Walls = maze::hex::decode;
    let _: fn(Walls) -> u8 = maze::hex::encode;
    let _: fn(&Maze, Square, Side) -> Option<Square> = maze::neighbours::beside;
    let _: fn(&Maze, Square) -> Vec<Square> = maze::neighbours::open_neighbours;
    let _: fn(&Maze, &mut Vec<Square>, &mut Grid<bool>) -> Progress = maze::step::step;
    let _: fn(&Maze) -> Option<Vec<Square>> = maze::solve::solve;
    let _: fn(&Maze, &[Square]) -> String = maze::draw::draw;
    let _: fn(usize, usize, &mut Dice) -> Maze = maze::carve::carve;

    let _: fn(Point, Rect) -> bool = dungeon::inside::inside;
    let _: fn(Point, &[Rect]) -> bool = dungeon::inside::inside_any;
    let _: fn(Rect, Rect) -> bool = dungeon::overlap::overlaps;
    let _: fn(Rect, &[Rect]) -> bool = dungeon::overlap::overlaps_any;
    let _: fn(i32, &[Rect], &mut Dice) -> Option<Rect> = dungeon::place::place;
    let _: fn(Point, Point, Bend) -> [Rect; 2] = dungeon::corridor::corridor;
    let _: fn(&mut Dice) -> Dungeon = dungeon::generate::generate;

    let _: fn(&str) -> Result<Map, ReadError> = walker::read_map::read_map;
    let _: fn(&str) -> Result<Object, ReadError> = walker::read_object::read_object;
    let _: fn(Square) -> Vec3 = walker::layout::centre;
    let _: fn(&Map, Vec3) -> Option<Square> = walker::layout::square_at;
    let _: fn(&Map) -> Option<Pose> = walker::layout::starting_pose;
    let _: fn(Vec3, Vec3, Vec3) -> Option<Mat4> = walker::look_at::look_at;
    let _: fn(Degrees, f32, Feet, Feet) -> Option<Mat4> = walker::perspective::perspective;
    let _: fn([Vec4; 2]) -> Option<[Vec4; 2]> = walker::project::clip;
    let _: fn(Vec4, Screen) -> Pixel = walker::project::to_screen;
    let _: fn([Vec3; 2], Mat4, Mat4, Screen) -> Option<_> = walker::project::project;
    let _: fn(_, _, _, _) -> Option<[Pixel; 2]> = walker::project::project;
    let _: fn(Colour, Feet) -> Colour = walker::fade::fade;
    let _: fn(&Map, Pose) -> Vec<Square> = walker::scene::worth_drawing;
    let _: fn(Pose, Keys, Duration) -> Pose = walker::steer::steer;
    let _: fn(&mut Duration, Duration) -> u32 = walker::clock::ticks;
    let _: fn(&Map, Vec3, Vec3) -> Vec3 = walker::slide::slide;
    let _: fn(&mut Map, Square) -> bool = walker::touch::collect;
    let _: fn(&Map, Square, &mut Dice) -> Option<Square> = walker::touch::teleport;
    let _: fn(&Maze) -> Map = walker::convert::maze_to_map;
}
