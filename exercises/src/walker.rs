//! The walker assignment: a map seen from inside.

pub mod clock;
pub mod convert;
pub mod fade;
pub mod layout;
pub mod look_at;
pub mod perspective;
pub mod project;
pub mod read_map;
pub mod read_object;
pub mod scene;
pub mod slide;
pub mod steer;
pub mod touch;
