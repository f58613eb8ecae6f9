use mazewright::{Degrees, Radians};

fn zoom(fov: Radians) -> f32 {
    1.0 / fov.half().tan()
}

fn main() {
    zoom(Degrees(60.0));
}
