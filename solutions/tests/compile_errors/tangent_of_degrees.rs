use mazewright::Degrees;

fn main() {
    let half = Degrees(30.0);
    let _zoom = 1.0 / half.tan();
}
