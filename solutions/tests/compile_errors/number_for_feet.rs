use mazewright::{Colour, Feet};

fn fade(colour: Colour, _distance: Feet) -> Colour {
    colour
}

fn main() {
    fade(Colour::new(1.0, 0.0, 0.0), 60.0);
}
