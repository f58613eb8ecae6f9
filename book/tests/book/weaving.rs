//! Whatever an author breaks stops the build, with its place.

use mazewright_book::weave::Weaver;

#[test]
fn a_fault_in_a_chapter_is_an_error_at_its_line() {
    let weaver = Weaver::new(&[]).unwrap();
    for (markdown, complaint) in [
        ("{{#listing src/nowhere.rs}}", "there is no file src/nowhere.rs"),
        ("{{#listing src/grid.rs Nothing}}", "has no item `Nothing`"),
        ("{{#listing src/grid.rs Grid::nothing}}", "has no item `Grid::nothing`"),
        ("{{#listing solutions/src/maze/hex.rs decode}}", "belongs inside {{#solution maze/hex}}"),
        ("{{#figure nothing | Caption}}", "there is no figure"),
        ("{{#figure digit}}", "caption"),
        ("{{#exercise maze/nothing}}", "there is no exercise"),
        ("{{#refused nothing}}", "no such case"),
        ("{{#include file.rs}}", "there is no directive `include`"),
        ("{{#end}}", "nothing is open"),
        ("{{#figure digit | Caption", "has no `}}`"),
        ("$\\nonsense$", "cannot typeset"),
        ("```rust\nfn main() {}\n```", "all Rust is compiled"),
        ("```rust,run\nfn main() { nothing() }\n```", "cannot find function `nothing`"),
        ("```rust,predict\nfn main() { panic!(\"ouch\") }\n```", "ouch"),
        ("```rust,fails\nfn main() {}\n```", "meant to fail"),
    ] {
        let error = weaver.weave("a.md", &format!("# Title\n\n{markdown}\n")).unwrap_err();
        let error = format!("{error:#}");
        assert!(error.starts_with("a.md:3: ") && error.contains(complaint), "{markdown}: {error}");
    }
    assert!(weaver.weave("a.md", "{{#solution maze/hex}}\nText\n").is_err());
}

#[test]
fn a_snippet_is_shown_with_what_it_printed_as_text() {
    let markdown = "```rust,run\r\nfn main() { println!(\"<b>{}\", 6 * 7) }\r\n```\r\n";
    let woven = Weaver::new(&[]).unwrap().weave("a.md", markdown).unwrap();
    assert!(woven.contains("<pre class=\"printed\">&lt;b&gt;42</pre>"), "{woven}");
}
