//! The 4 × 4 matrix.

use std::ops::Mul;
use std::{array, fmt};

use crate::Vec4;

/// A 4 × 4 matrix, written row by row as on paper. It acts on a point to its right,
/// so in `a * b * point` it is `b` that acts first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mat4 {
    /// The entries: `rows[row][column]`.
    pub rows: [[f32; 4]; 4],
}

impl Mat4 {
    /// The matrix that changes nothing.
    pub const IDENTITY: Mat4 = Mat4::from_rows([
        [1.0, 0.0, 0.0, 0.0],
        [0.0, 1.0, 0.0, 0.0],
        [0.0, 0.0, 1.0, 0.0],
        [0.0, 0.0, 0.0, 1.0],
    ]);

    /// The matrix with these rows, top first.
    pub const fn from_rows(rows: [[f32; 4]; 4]) -> Self {
        Self { rows }
    }

    /// The matrix with rows and columns exchanged.
    pub fn transposed(self) -> Mat4 {
        Mat4::from_rows(array::from_fn(|row| array::from_fn(|col| self.rows[col][row])))
    }

    /// The entries as OpenGL keeps them in memory: column after column.
    pub fn column_major(self) -> [f32; 16] {
        array::from_fn(|i| self.rows[i % 4][i / 4])
    }
}

impl Mul<Vec4> for Mat4 {
    type Output = Vec4;

    #[inline]
    fn mul(self, v: Vec4) -> Vec4 {
        let dot = |[a, b, c, d]: [f32; 4]| a * v.x + b * v.y + c * v.z + d * v.w;
        let [x, y, z, w] = self.rows;
        Vec4::new(dot(x), dot(y), dot(z), dot(w))
    }
}

impl Mul for Mat4 {
    type Output = Mat4;

    fn mul(self, other: Mat4) -> Mat4 {
        let entry =
            |row: usize, col: usize| (0..4).map(|k| self.rows[row][k] * other.rows[k][col]).sum();
        Mat4::from_rows(array::from_fn(|row| array::from_fn(|col| entry(row, col))))
    }
}

impl fmt::Display for Mat4 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Rounding first, then adding 0, keeps "-0.000" off the page.
        let entry = |x: f32| format!("{:8.3}", (x * 1000.0).round() / 1000.0 + 0.0);
        write!(f, "{}", self.rows.map(|row| row.map(entry).join(" ")).join("\n"))
    }
}
