//! What the types promise: the mix-ups that do not compile, and the signatures that do.

#[test]
#[ignore = "the compiler's wording depends on its release; these are Rust 1.95's"]
fn mixed_up_units_do_not_compile() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/compile_errors/*.rs");
    cases.pass("tests/programs/signatures.rs");
}

#[path = "signatures.rs"]
#[allow(dead_code, reason = "compiling it is the test, and this way every `cargo test` does")]
mod signatures;
