//! Has mdbook render the woven book.

use anyhow::Result;
use mdbook_driver::MDBook;

use crate::files::{self, Files};
use crate::weave::Weaver;

/// The file that tells the pages' scripts what this copy of the book can do.
pub const EDITION: &str = "edition.json";

/// Every file of the book's site.
pub fn render(weaver: Weaver) -> Result<Files> {
    // mdbook empties the folder that it builds into, so it is given none of the user's.
    let scratch = tempfile::tempdir()?;
    files::write(scratch.path(), &files::embedded(""))?;
    let mut book = MDBook::load(scratch.path())?;
    book.config.build.build_dir = "site".into();
    book.with_preprocessor(weaver).build()?;
    files::read(&scratch.path().join("site"))
}
