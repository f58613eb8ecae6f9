//! Reading an object file.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Numbers, Object, ReadError};

/// The object that a file describes, with its polygons and vertices in the file's order.
///
/// The file holds the number of polygons, then a colour, and then for each polygon its number of
/// vertices and that many vertices. Nothing may follow. There may be no polygons at all.
///
/// `Numbers::new(text)` reads each of those with `count`, `colour` and `vertex`, and `finish`
/// checks the end. Pass on the first error that it gives. A count may be wildly wrong, so set
/// no memory aside on its word.
pub fn read_object(text: &str) -> Result<Object, ReadError> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::{Cause, Colour, Vec3};
    use pretty_assertions::assert_eq;

    #[test]
    fn a_green_triangle() {
        let object = read_object("1\n0 1 0\n3\n0 0 0\n1 0 0\n0 0 2").unwrap();
        assert_eq!(object.colour, Colour::new(0.0, 1.0, 0.0));
        assert_eq!(object.polygons, [[Vec3::ZERO, Vec3::new(1.0, 0.0, 0.0), Vec3::UP * 2.0]]);
    }

    #[test]
    fn a_mistyped_vertex_is_reported_where_it_stands() {
        let error = read_object("1\n1 0 0\n3\n-2.5- 2.5 0").unwrap_err();
        assert_eq!(error, ReadError::new(4, 1, Cause::BadNumber("-2.5-".into())));
    }
}
