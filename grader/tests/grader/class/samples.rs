//! The sample class is varied, and each made-up student fares as they were meant to.

use std::collections::BTreeSet;

use mazewright::Dice;
use mazewright_grader::class::read_back;
use mazewright_grader::class::sample::{Fate, work};
use mazewright_grader::course::EXERCISES;

use super::instructor::*;
use crate::support::{failures, judge_all};

#[test]
fn no_two_are_alike_and_the_seed_decides() {
    let desk = Instructor::new();
    let class = |arguments: &str| {
        desk.run(&format!("sample-class {arguments} --students 40"));
        let folders = desk.path(arguments.split(' ').next().unwrap()).read_dir().unwrap();
        let work = folders.map(|folder| read_back(&folder.unwrap().path()).unwrap().into_values());
        let unsigned = |text: String| text.split_once('\n').unwrap().1.to_string();
        work.map(|files| files.map(unsigned).collect::<String>()).collect::<BTreeSet<_>>()
    };
    let first = class("a");
    assert_eq!(first.len(), 39, "only the two who copied differ by no more than their names");
    assert!(first == class("b") && first != class("c --seed 2"));
}

#[test]
fn it_is_graded_as_it_is_and_only_the_copy_is_flagged() {
    let desk = Instructor::new();
    desk.run("sample-class in --students 4");
    desk.grade("");
    let (scores, most) = (desk.column("score"), desk.column("max_score"));
    for (student, flags) in desk.column("flags") {
        assert_eq!(flags.contains("published solutions"), student.ends_with("-4"), "{student}");
        assert_eq!(scores[&student] == most[&student], !student.ends_with("-2"), "{student}");
    }
}

#[test]
#[ignore = "takes a minute or two"]
fn every_style_earns_full_marks_in_every_exercise() {
    for seed in 0..8 {
        let report = judge_all(&work("ann", Fate::Sound, &EXERCISES, &mut Dice::new(seed)));
        assert!(failures(&report).is_empty(), "seed {seed}: {:#?}", failures(&report));
    }
}
