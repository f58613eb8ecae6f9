//! The book covers the course, and its links hold.

use mazewright_book::figures;
use mazewright_grader::course::EXERCISES;
use mazewright_grader::embedded::SKELETONS;
use mazewright_grader::items::items;

use crate::{SITE, between, chapters, unescaped};

fn page(name: &str) -> &'static str {
    str::from_utf8(SITE.get(name).unwrap_or_else(|| panic!("there is no page {name}"))).unwrap()
}

fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    SITE.keys().filter(|name| name.ends_with(".html")).map(|name| (name.as_str(), page(name)))
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn has_anchor(name: &str, id: &str) -> bool {
    page(name).contains(&format!(" id=\"{id}\""))
}

#[test]
fn every_exercise_is_set_in_its_chapter() {
    assert_eq!(EXERCISES.len(), SKELETONS.len());
    for exercise in EXERCISES.iter() {
        let card = format!("data-exercise=\"{}\"", exercise.id);
        assert!(page(&format!("{}.html", exercise.chapter)).contains(&card), "{}", exercise.id);
    }
}

#[test]
fn every_function_constant_and_model_of_a_solution_is_listed() {
    for exercise in EXERCISES.iter() {
        let (page, text) =
            (unescaped(page(&format!("{}.html", exercise.chapter))), exercise.solution());
        let parts = if exercise.is_code() {
            let own = items(text).into_iter().filter(|it| !["use", "mod"].contains(&&*it.keyword));
            own.map(|item| &text[item.head..item.span.end]).collect()
        } else {
            vec![text.split_once("\n\n").unwrap().1.trim_end()]
        };
        assert!(!parts.is_empty());
        for part in parts {
            assert!(page.contains(part), "{} does not list:\n{part}", exercise.chapter);
        }
    }
}

#[test]
fn whatever_an_exercise_takes_from_the_library_is_on_the_last_page() {
    let given = unescaped(page("given.html"));
    let declared = between(&given, "pub ", "\n");
    let declared = Vec::from_iter(declared.iter().filter_map(|line| words(line).nth(1)));
    for exercise in EXERCISES.iter() {
        let imports = between(exercise.solution(), "use mazewright::", ";").join(" ");
        for name in words(&imports).filter(|&name| name != "text") {
            assert!(declared.contains(&name), "{} uses {name}", exercise.id);
        }
    }
    for noise in ["(crate", "where T", "use<", "<'", "&'", "#["] {
        assert!(
            !between(&given, "class=\"listing\"", "</pre>").concat().contains(noise),
            "{noise}"
        );
    }
}

#[test]
fn given_code_is_named_as_in_a_students_project() {
    assert!(page("finished-walker.html").contains(">src/play/game.rs<"));
}

#[test]
fn every_mistake_links_to_a_section() {
    for exercise in EXERCISES.iter() {
        for diagnosis in exercise.mistakes.iter().filter_map(|it| it.diagnosis.as_ref()) {
            let (name, id) = (format!("{}.html", exercise.chapter), diagnosis.section);
            assert!(has_anchor(&name, id), "{} links to {name}#{id}", exercise.id);
        }
    }
}

#[test]
fn every_link_leads_somewhere_from_any_folder() {
    for (name, html) in pages() {
        for link in [between(html, " href=\"", "\""), between(html, " src=\"", "\"")].concat() {
            let (file, id) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { name } else { file };
            let holds = SITE.contains_key(file) && (id.is_empty() || has_anchor(file, id));
            let is_followed_by_hand = html.contains(&format!("<a href=\"{link}\""));
            assert!(holds || link.starts_with("https://") && is_followed_by_hand, "{name}: {link}");
        }
    }
}

#[test]
fn nothing_is_left_unwoven() {
    for (name, html) in pages() {
        let text = between(html, "<main>", "</main>").concat();
        for litter in ["{{#", "$", "<merror", "```", "NaN\""] {
            assert!(!text.contains(litter), "{name} has {litter}");
        }
    }
}

#[test]
fn every_figure_is_shown() {
    let text = chapters().concat();
    for name in figures::names() {
        assert!(text.contains(&format!("{{{{#figure {name} ")), "{name} is in no chapter");
        assert_eq!(figures::names().filter(|&other| other == name).count(), 1, "{name}");
    }
}
