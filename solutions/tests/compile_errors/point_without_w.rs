use mazewright::{Mat4, Vec3};

fn main() {
    let corner = Vec3::new(2.5, 2.5, 10.0);
    let _seen = Mat4::IDENTITY * corner;
}
