//! The late penalty. Only the LMS or a person can say that work is late, never a file's date.

use serde::{Deserialize, Serialize};
use toml::value::{Datetime, Offset};

const DAY: f64 = 86_400.0;

/// What is known of when work was handed in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lateness {
    /// Nothing says that it was late.
    #[default]
    Unknown,
    /// Late, but by how much is not known.
    Late,
    /// Late by so many days.
    Days(f64),
    /// Handed in at this [`instant`].
    At(f64),
}

/// The `[late]` table of a course file.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Penalty {
    /// Taken off any late work.
    pub percent: f64,
    /// Taken off besides, for each day or part of one.
    pub percent_per_day: f64,
    pub due: Option<Datetime>,
}

impl Penalty {
    pub fn is_set(&self) -> bool {
        self.percent + self.percent_per_day > 0.0
    }

    /// The percentage to take off, given an extension of so many days, if that can be known.
    pub fn on(&self, lateness: Lateness, extension: f64) -> Option<f64> {
        let days = match lateness {
            _ if !self.is_set() || extension.is_infinite() => return Some(0.0),
            Lateness::Unknown => 0.0,
            Lateness::Late if self.percent_per_day == 0.0 && extension == 0.0 => 1.0,
            Lateness::Late => return None,
            Lateness::Days(days) => days,
            Lateness::At(time) => Lateness::days_between(instant(&self.due?.to_string())?, time),
        };
        let days = (days - extension).ceil();
        Some(if days > 0.0 { (self.percent + self.percent_per_day * days).min(100.0) } else { 0.0 })
    }
}

impl Lateness {
    pub fn days_between(due: f64, handed_in: f64) -> f64 {
        (handed_in - due) / DAY
    }
}

/// A date with its time and zone, as whole seconds from a fixed moment.
pub fn instant(text: &str) -> Option<f64> {
    // Ruby puts a space before the zone.
    let text = text.replace(" Z", "Z").replace(" +", "+").replace(" -", "-");
    let Datetime { date: Some(date), time: Some(time), offset: Some(zone) } = text.parse().ok()?
    else {
        return None;
    };
    // Counting years from March puts the leap day last.
    let (year, month) = (i64::from(date.year), i64::from(date.month));
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let leap_days = year / 4 - year / 100 + year / 400;
    let days = year * 365 + leap_days + (153 * month + 2) / 5 + i64::from(date.day);
    let ahead = if let Offset::Custom { minutes } = zone { minutes.into() } else { 0 };
    let minutes = (days * 24 + i64::from(time.hour)) * 60 + i64::from(time.minute) - ahead;
    Some((minutes * 60 + i64::from(time.second.unwrap_or(0))) as f64)
}
