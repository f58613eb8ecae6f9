//! Answers made of `f32`s, which are right when they differ only by rounding.

use crate::checks::prelude::*;

/// An answer that can be compared and shown. Nothing is near to NaN or to an infinity.
pub trait Near {
    /// Is `yours` this answer, but for rounding?
    fn near(&self, yours: &Self) -> bool;
    fn show(&self) -> String;
}

/// Checks that `function` gave nearly what was expected.
pub fn about<T: Near>(function: &str, expected: T, yours: T) -> Check {
    if expected.near(&yours) {
        return Ok(());
    }
    Err(mismatch(function, expected.show(), yours.show()))
}

fn within(gap: f32, expected: &[f32], yours: &[f32]) -> bool {
    expected.iter().zip(yours).all(|(a, b)| (a - b).abs() <= gap + a.abs() * 1e-5)
}

/// A number to three decimals at most, and never very long.
pub fn number(value: f32) -> String {
    if value.abs() >= 1e5 {
        return format!("{value:.1e}");
    }
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

/// A struct of numbers, and the gap that rounding may leave in each.
macro_rules! numbers {
    ($($kind:ty { $($field:ident),* } within $gap:literal;)*) => {$(
        impl Near for $kind {
            fn near(&self, yours: &Self) -> bool {
                within($gap, &[$(self.$field),*], &[$(yours.$field),*])
            }
            fn show(&self) -> String {
                format!("({})", [$(number(self.$field)),*].join(", "))
            }
        }
    )*};
}

numbers! {
    Vec3 { x, y, z } within 0.002;
    Vec4 { x, y, z, w } within 0.005;
    Colour { red, green, blue } within 0.002;
    Pixel { x, y } within 0.1;
}

impl Near for Mat4 {
    fn near(&self, yours: &Self) -> bool {
        within(0.002, self.rows.as_flattened(), yours.rows.as_flattened())
    }

    fn show(&self) -> String {
        self.rows.map(|row| row.map(|entry| format!("{:>6}", number(entry))).join(" ")).join("\n")
    }
}

/// A heading of 360 is north as well, but none is above that or below 0.
impl Near for Pose {
    fn near(&self, yours: &Self) -> bool {
        let turn = (self.heading.0 - yours.heading.0).abs();
        self.position.near(&yours.position)
            && (0.0..=360.0).contains(&yours.heading.0)
            && turn.min(360.0 - turn).abs() < 0.01
    }

    fn show(&self) -> String {
        format!("at {}\nheading {}", self.position.show(), number(self.heading.0))
    }
}

/// The ends of a segment, in either order.
impl<T: Near> Near for [T; 2] {
    fn near(&self, [a, b]: &Self) -> bool {
        self[0].near(a) && self[1].near(b) || self[0].near(b) && self[1].near(a)
    }

    fn show(&self) -> String {
        format!("{}\n{}", self[0].show(), self[1].show())
    }
}

impl<T: Near> Near for Option<T> {
    fn near(&self, yours: &Self) -> bool {
        match (self, yours) {
            (Some(expected), Some(yours)) => expected.near(yours),
            _ => self.is_none() && yours.is_none(),
        }
    }

    fn show(&self) -> String {
        self.as_ref().map_or("None".into(), T::show)
    }
}
