//! How values travel between the grader and the worker.
//!
//! The grader trusts no byte that it reads: [`Take`] gives `None` for rubbish, builds only values
//! that keep their type's rules, and sets no memory aside on the word of a count.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use mazewright::*;

/// The longest message, and so the largest value that a function may return.
pub const MESSAGE_BYTES: usize = 4 << 20;

/// Begins every message, so that rubbish is not mistaken for a length.
const MARK: [u8; 4] = *b"\xFFmzw";

/// Sends the message that `write` makes.
pub fn send(mut channel: impl Write, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
    let mut message = [MARK, [0; 4]].concat();
    write(&mut message);
    let length = message.len() as u32;
    message[4..8].copy_from_slice(&length.to_le_bytes());
    channel.write_all(&message)
}

/// Receives one message. Rubbish is `InvalidData`, and a message too long is `FileTooLarge`.
pub fn receive(channel: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut word = || {
        let mut bytes = [0; 4];
        channel.read_exact(&mut bytes).map(|()| bytes)
    };
    if word()? != MARK {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut message = match u32::from_le_bytes(word()?) as usize {
        length @ 8..=MESSAGE_BYTES => vec![0; length - 8],
        _ => return Err(ErrorKind::FileTooLarge.into()),
    };
    channel.read_exact(&mut message).map(|()| message)
}

/// How student code panicked.
pub struct Panic {
    /// In which file.
    pub file: String,
    /// On which line.
    pub line: u32,
    /// What it said.
    pub message: String,
    /// Was it a `todo!()`?
    pub todo: bool,
}

/// A value that can be written to a message.
pub trait Put {
    /// Adds it to the end.
    fn put(&self, message: &mut Vec<u8>);
}

/// A value that can be read from a message.
pub trait Take: Sized {
    /// Takes it off the front.
    fn take(message: &mut &[u8]) -> Option<Self>;
}

/// Sends a type as some other: how to turn it into that, and how to get it back, if one can.
macro_rules! send_as {
    ($kind:ty, |$value:pat_param| $sent:expr, |$got:pat_param| $back:expr) => {
        impl Put for $kind {
            fn put(&self, message: &mut Vec<u8>) {
                let $value = self;
                $sent.put(message)
            }
        }
        impl Take for $kind {
            fn take(message: &mut &[u8]) -> Option<Self> {
                let $got = Take::take(message)?;
                $back
            }
        }
    };
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Put for $kind {
            fn put(&self, message: &mut Vec<u8>) {
                message.extend_from_slice(&self.to_le_bytes());
            }
        }
        impl Take for $kind {
            fn take(message: &mut &[u8]) -> Option<Self> {
                let (bytes, rest) = message.split_first_chunk()?;
                *message = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}

/// A struct is its fields, in order.
macro_rules! structs {
    ($($name:ident { $($field:tt),* })*) => {$(
        impl Put for $name {
            fn put(&self, message: &mut Vec<u8>) {
                $(self.$field.put(message);)*
            }
        }
        impl Take for $name {
            fn take(message: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Take::take(message)?),* })
            }
        }
    )*};
}

/// An enum is the number of its variant, then that variant's fields.
macro_rules! enums {
    ($($name:ident $(<$($T:ident),*>)? {
        $($tag:literal $variant:ident $(($one:ident))? $({ $($field:ident),* })?),*
    })*) => {$(
        impl$(<$($T: Put),*>)? Put for $name$(<$($T),*>)? {
            fn put(&self, message: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $(($one))? $({ $($field),* })? => {
                        message.push($tag);
                        $($one.put(message);)?
                        $($($field.put(message);)*)?
                    }
                )*}
            }
        }
        impl$(<$($T: Take),*>)? Take for $name$(<$($T),*>)? {
            fn take(message: &mut &[u8]) -> Option<Self> {
                match <u8 as Take>::take(message)? {
                    $($tag => {
                        $(let $one = Take::take(message)?;)?
                        $($(let $field = Take::take(message)?;)*)?
                        Some(Self::$variant $(($one))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    )*};
}

numbers!(u8, u32, i32, u64, usize, f32);

structs! {
    Panic { file, line, message, todo }
    Square { row, col }
    Walls { top, right, bottom, left }
    Point { x, y }
    Rect { x, y, width, height }
    Dungeon { rooms, corridors }
    Feet { 0 }
    Degrees { 0 }
    Vec3 { x, y, z }
    Vec4 { x, y, z, w }
    Mat4 { rows }
    Colour { red, green, blue }
    Object { colour, polygons }
    Screen { width, height }
    Pixel { x, y }
    Pose { position, heading }
    Keys { forward, left, right }
    ReadError { line, column, cause }
}

enums! {
    Option<T> { 0 None, 1 Some(value) }
    Result<T, E> { 0 Ok(value), 1 Err(error) }
    Side { 0 Top, 1 Right, 2 Bottom, 3 Left }
    Progress { 0 Pushed, 1 Popped, 2 Arrived, 3 NoPath }
    Bend { 0 AcrossFirst, 1 DownFirst }
    Cell { 0 Outside, 1 Floor, 2 Wall, 3 Door, 4 Start, 5 Orb, 6 Teleporter, 7 Pedestal }
    Cause {
        0 NoSizes, 1 BadSize(size), 2 NotHex(c), 3 RowLength { cols, found },
        4 MissingRows { rows, found }, 5 ExtraRow { rows }, 6 OneSidedWall(squares),
        7 UnknownSymbol(c), 8 NoStart, 9 SecondStart, 10 MapTooBig, 11 BadNumber(word), 12 BadCount,
        13 BadColour, 14 WrongLine { wanted, found }, 15 EndsEarly(wanted), 16 LeftOver
    }
}

send_as!(bool, |&flag| u8::from(flag), |byte| Some(u8::ne(&byte, &0)));
send_as!(char, |&c| u32::from(c), |code| char::from_u32(code));
send_as!(Duration, |time| (time.as_secs(), time.subsec_nanos()), |(seconds, nanos)| {
    (nanos < 1_000_000_000).then(|| Duration::new(seconds, nanos))
});

// Dice travel as a seed and a count, which is all that a check may ask of them.
send_as!(Dice, |dice| (dice.seed(), dice.rolls()), |(seed, rolls)| {
    let mut dice = Dice::new(seed);
    (0..u64::min(rolls, 100_000)).for_each(|_| _ = dice.roll(0..=1));
    Some(dice)
});

impl<T: Put> Put for Grid<T> {
    fn put(&self, message: &mut Vec<u8>) {
        (self.rows(), self.cols()).put(message);
        self.values().put(message);
    }
}

impl<T: Take> Take for Grid<T> {
    fn take(message: &mut &[u8]) -> Option<Self> {
        let ((rows, cols), values) = Take::take(message)?;
        Grid::from_values(rows, cols, values).filter(|_| rows.max(cols) <= MESSAGE_BYTES)
    }
}

impl<A: Put, B: Put> Put for (A, B) {
    fn put(&self, message: &mut Vec<u8>) {
        self.0.put(message);
        self.1.put(message);
    }
}

impl<A: Take, B: Take> Take for (A, B) {
    fn take(message: &mut &[u8]) -> Option<Self> {
        Some((A::take(message)?, B::take(message)?))
    }
}

impl Put for str {
    fn put(&self, message: &mut Vec<u8>) {
        self.len().put(message);
        message.extend_from_slice(&self.as_bytes()[..self.len().min(MESSAGE_BYTES)]);
    }
}

impl Put for String {
    fn put(&self, message: &mut Vec<u8>) {
        self[..].put(message);
    }
}

impl Take for String {
    fn take(message: &mut &[u8]) -> Option<Self> {
        let length = usize::take(message)?;
        Self::from_utf8(message.split_off(..length)?.into()).ok()
    }
}

impl<T: Put> Put for [T] {
    fn put(&self, message: &mut Vec<u8>) {
        self.len().put(message);
        for value in self {
            if message.len() > MESSAGE_BYTES {
                break; // It is too long to be read, so the rest would only waste memory.
            }
            value.put(message);
        }
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self, message: &mut Vec<u8>) {
        self[..].put(message);
    }
}

impl<T: Take> Take for Vec<T> {
    fn take(message: &mut &[u8]) -> Option<Self> {
        let mut values = Vec::new();
        for _ in 0..usize::take(message)? {
            values.push(T::take(message)?);
        }
        Some(values)
    }
}

impl<T: Put, const N: usize> Put for [T; N] {
    fn put(&self, message: &mut Vec<u8>) {
        self[..].put(message);
    }
}

impl<T: Take, const N: usize> Take for [T; N] {
    fn take(message: &mut &[u8]) -> Option<Self> {
        Vec::take(message)?.try_into().ok()
    }
}
