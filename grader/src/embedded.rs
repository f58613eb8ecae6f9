//! The course's sources, built into the grader by `build/main.rs`. Each list is of paths and texts.

/// A public function of an exercise.
pub struct Function {
    /// The exercise's file.
    pub file: &'static str,
    /// Its name, which is unique in the course.
    pub name: &'static str,
    /// Its signature, on one line.
    pub signature: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The worker's end of each call.
pub const ANSWERERS: &str = include_str!(concat!(env!("OUT_DIR"), "/answerers.rs"));

/// The text of the file with this path.
pub fn file(files: &[(&str, &'static str)], path: &str) -> &'static str {
    let found = files.iter().find(|file| file.0 == path);
    found.unwrap_or_else(|| panic!("the course has no file {path}")).1
}
