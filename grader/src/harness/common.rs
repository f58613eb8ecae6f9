//! Generic code that most answers use, compiled here once so that no student's build repeats it.
//!
//! Nothing calls these functions. rustc reuses the copies of `Vec::push`, `Range::next` and the
//! like that it finds in a dependency, which is quicker both to compile and to run.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hint::black_box as keep;

use mazewright::*;

/// Asks for each piece of generic code, with each type that it is commonly wanted for.
pub fn instantiate() {
    keep([list::<Square> as fn(), list::<Side>, list::<(Side, Square)>, list::<Cell>]);
    keep([
        list::<Rect> as fn(),
        list::<[Rect; 2]>,
        list::<text::Line>,
        list::<Vec3>,
        list::<Vec<Vec3>>,
    ]);
    keep([grid::<bool> as fn(), grid::<u8>, grid::<Cell>, collections, ranges]);
    keep([array::<Side, 4> as fn(), array::<Vec3, 2>, array::<f32, 6>, array::<(f32, f32), 4>]);
    keep([option::<usize, Square> as fn() -> _, option::<Square, Square>]);
    keep((option::<Vec3, Mat4> as fn() -> _, option::<[Vec4; 2], [Pixel; 2]> as fn() -> _));
    keep([result::<usize> as fn() -> _, result::<Colour>, result::<Vec3>, result::<()>]);
}

/// A value of any type, as far as the compiler can tell.
fn any<T>() -> T {
    keep(None).expect("this code is never run")
}

fn each<T>(items: impl IntoIterator<Item = T>) {
    for item in items {
        keep(item);
    }
}

fn list<T: Clone>() {
    let mut list: Vec<T> = keep(vec![any()]);
    list.push(any());
    list.extend(any::<Option<T>>());
    keep((list.pop(), list.last(), list.first(), list.get(any::<usize>()), list.is_empty()));
    keep((Vec::<T>::new(), Vec::<T>::with_capacity(any()), &list[any::<usize>()]));
    each(&list);
    each(&list[..]);
    each(list.iter().enumerate());
    each(list.windows(2).enumerate());
    each(list.clone());
    list.reverse();
    list.clear();
}

fn grid<T: Copy>() {
    let mut grid: Grid<T> = Grid::new(any(), any(), any());
    grid[any()] = grid[grid.last_square()];
    keep((grid.rows(), grid.cols(), grid.contains(any()), grid.get(any())));
    each(grid.squares());
}

fn collections() {
    let (mut set, mut map, mut queue) = (HashSet::new(), HashMap::new(), VecDeque::new());
    let square: Square = any();
    queue.push_back(square);
    keep((set.insert(square), set.contains(&square), queue.pop_front()));
    keep((map.insert(square, square), map.get(&square)));
    let mut dice: Dice = any();
    keep((
        dice.pick::<Square>(any()),
        dice.pick::<Side>(any()),
        dice.pick::<(Side, Square)>(any()),
    ));
}

fn ranges() {
    let (size, signed, unsigned, text): (usize, i32, u32, &str) = any();
    each(0..size.min(any()).max(any()));
    each(0..signed.min(any()).max(any()));
    each(0..unsigned);
    each(0..=size);
    each(0..=signed);
    each(0..=unsigned);
    each(text.chars().enumerate());
    keep(text.chars().count());
}

fn array<T, const N: usize>() {
    each(any::<[T; N]>());
}

fn option<T, U>() -> Option<U> {
    let value: Option<T> = any();
    keep((value.is_some(), value.is_none(), value?));
    any::<bool>().then_some(any())
}

fn result<T>() -> Result<Object, ReadError> {
    keep(any::<Result<T, ReadError>>()?);
    any()
}
