//! Builds the book's text, theme and figures into the program, so that it needs no checkout.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut list = String::new();
    for place in ["book.toml", "src", "theme", "web", "rust/figures.rs", "rust/figures"] {
        println!("cargo::rerun-if-changed={place}");
        add(place, &mut list)?;
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("book.rs"), format!("&[{list}]"))
}

fn add(place: &str, list: &mut String) -> io::Result<()> {
    if Path::new(place).is_file() {
        *list += &format!("({place:?}, include_bytes!({:?})),\n", std::path::absolute(place)?);
        return Ok(());
    }
    let names = fs::read_dir(place)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.starts_with(['.', '#']) && !name.ends_with('~')); // Editors' litter.
    names.sort();
    names.iter().try_for_each(|name| add(&format!("{place}/{name}"), list))
}
