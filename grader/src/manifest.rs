//! The Cargo manifests that the grader writes. The real ones lean on the workspace, so they cannot travel.

use crate::embedded::VERSIONS;

/// The line that depends on a crate, at the version that the grader itself was built with.
pub fn dependency(name: &str, options: &str) -> String {
    let locked = VERSIONS.rsplit_once(&format!("name = \"{name}\"\nversion = \""));
    let version = locked.and_then(|(_, rest)| rest.split(['"', '+']).next());
    let version = version.unwrap_or_else(|| panic!("{name} is not in Cargo.lock"));
    format!("{name} = {{ version = \"{version}\"{options} }}")
}

pub fn package(name: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "[package]\nname = \"{name}\"\nversion = \"{version}\"\nedition = \"2024\"\npublish = false\n"
    )
}

const PLAIN: &str = ", default-features = false";

pub fn library() -> String {
    let (encoding, rand) = (dependency("encoding_rs", ""), dependency("rand", PLAIN));
    format!("{}\n[dependencies]\n{encoding}\n{rand}\n", package("mazewright"))
}

pub fn solutions() -> String {
    let (package, lexopt) = (package("mazewright-solutions"), dependency("lexopt", ""));
    format!(
        "{package}autobins = false\n[features]\nwindow = []\n\
         [dependencies]\n{lexopt}\nmazewright = {{ path = \"../library\" }}\n"
    )
}

pub fn harness(with_solutions: bool) -> String {
    let (package, libc, seccomp) =
        (package("harness"), dependency("libc", ""), dependency("seccompiler", ""));
    let solutions =
        if with_solutions { r#"mazewright-solutions = { path = "solutions" }"# } else { "" };
    format!(
        r#"{package}
[workspace]

[dependencies]
mazewright = {{ path = "library" }}
{solutions}

[target.'cfg(unix)'.dependencies]
{libc}

[target.'cfg(target_os = "linux")'.dependencies]
{seccomp}

[profile.kit]
inherits = "release"
opt-level = 1
overflow-checks = true
panic = "abort"
codegen-units = 1
package.encoding_rs.opt-level = 0
# This stops rustc from copying the library's small functions into each student's build.
package.mazewright.incremental = true
"#
    )
}

/// A student's project, which finds the given library at `library`.
pub fn project(library: &str) -> String {
    let [lexopt, assertions] = ["lexopt", "pretty_assertions"].map(|name| dependency(name, ""));
    let macroquad = dependency("macroquad", &format!("{PLAIN}, optional = true"));
    let skia = dependency("tiny-skia", ", optional = true");
    format!(
        r#"{}
[workspace]

[lib]
doctest = false

[features]
# Only `cargo walk` turns this on, so that `cargo test` has little to build.
window = ["dep:macroquad", "dep:tiny-skia"]

[dependencies]
{lexopt}
{macroquad}
mazewright = {{ path = "{library}" }}
{skia}

[dev-dependencies]
{assertions}

[lints.clippy]
ptr_arg = "allow" # It would have you change a signature that must stay.
"#,
        package("exercises")
    )
}

/// Joins the end of a project's manifest when the walker does.
pub const WALKER: &str = "\n[[bin]]\nname = \"walker\"\nrequired-features = [\"window\"]\n";
