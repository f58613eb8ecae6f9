//! The Mazewright book: its figures, and what turns its Markdown into a site.
//!
//! [`weave`] fills each chapter with listings, outputs, figures and maths. [`site`] has mdbook
//! render the result. Then either [`serve`] shows it, or [`publish`] writes it to a folder.

pub mod figures;
pub mod files;
pub mod playground;
pub mod publish;
pub mod serve;
pub mod site;
pub mod wasm;
pub mod weave;
