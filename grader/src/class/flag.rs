//! Things about a student's work that a person should know. A flag never changes a mark.

use serde::{Deserialize, Serialize};

/// One such thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flag {
    pub kind: Kind,
    pub text: String,
}

/// What a flag is about, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    GraderError,
    Unreadable,
    Ambiguous,
    Late,
    Copied,
    CompileError,
    Missing,
    Note,
    Unmarked,
}

impl Kind {
    pub fn flag(self, text: impl Into<String>) -> Flag {
        Flag { kind: self, text: text.into() }
    }

    /// Must the grade wait until it is settled?
    pub fn holds_grade(self) -> bool {
        matches!(
            self,
            Self::GraderError | Self::Unreadable | Self::Ambiguous | Self::Late | Self::Unmarked
        )
    }

    /// A heading for it, and what the instructor can do.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::GraderError => ("Not checked", "Run the command again."),
            Self::Unreadable => (
                "Unreadable hand-in",
                "Replace the hand-in, or give the item `accept` in `adjustments.csv`.",
            ),
            Self::Ambiguous => (
                "Ambiguous hand-in",
                "Choose in `adjustments.csv`: the item is the file's name, and the value its path.",
            ),
            Self::Late => (
                "Late by an unknown time",
                "Give `days late`, or an `extension` with no value, in `adjustments.csv`.",
            ),
            Self::Copied => (
                "Matches the published solutions",
                "This is a reason to read the code, and no more.",
            ),
            Self::CompileError => ("Does not compile", "Each such file earned nothing."),
            Self::Missing => (
                "Missing files",
                "Each earned nothing. If one goes by another name, point to it in `adjustments.csv`.",
            ),
            Self::Note => ("Worth a look", "These were graded."),
            Self::Unmarked => ("Not yet marked", "Give the marks in `adjustments.csv`."),
        }
    }
}
