//! The Gradescope zip, and its scripts run on a copy of Gradescope's layout.

use super::instructor::*;

#[test]
fn a_new_zip_keeps_the_seed_of_the_one_it_replaces() {
    let desk = Instructor::new();
    let course = |out: &str| {
        desk.run(&format!("gradescope --assignment maze --out {out}"));
        let mut files = desk.unzip(out);
        assert!(
            files["run_autograder"].starts_with("#!/") && !files["setup.sh"].contains(['\r', '@'])
        );
        files.remove("course.json").unwrap()
    };
    let first = course("a.zip");
    assert!(first == course("a.zip") && first != course("b.zip"));
}

#[cfg(target_os = "linux")]
mod scripts {
    use std::fs::{self, File};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::process::Command;
    use std::time::Duration;
    use std::{env, thread};

    use mazewright_grader::course::{self, Assignment};
    use mazewright_grader::engine::Files;
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    use serde_json::{Value, json};

    use super::*;
    use crate::support::*;

    /// Makes these system calls fail, for this thread and all that it starts, as an old kernel would.
    fn take_away(calls: &[i64]) {
        let calls = calls.iter().map(|&call| (call, Vec::new())).collect();
        let (absent, machine) = (SeccompAction::Errno(libc::ENOSYS as u32), env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, absent, machine.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
    }

    /// The kilobytes that a process and its descendants hold.
    fn memory(process: &str) -> u64 {
        let read =
            |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
        let status = read("status");
        let own = status
            .split("VmRSS:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        let tasks = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
        let children: String = tasks
            .map(|task| read(&format!("task/{}/children", task.file_name().display())))
            .collect();
        own.unwrap_or(0) + children.split_whitespace().map(memory).sum::<u64>()
    }

    /// Runs a script, and returns the most megabytes that it was seen to hold.
    fn run(desk: &Instructor, script: &str) -> u64 {
        let mut command = Command::new(desk.path(script));
        command
            .env("AUTOGRADER", desk.path("autograder"))
            .env("MAZEWRIGHT_TOOLS", desk.path("tools"));
        command.env_remove("LD_LIBRARY_PATH"); // Cargo's would lead the copy of rustc back here.
        let (mut child, mut most) = (command.spawn().unwrap(), 0);
        while child.try_wait().unwrap().is_none() {
            most = most.max(memory(&child.id().to_string()) >> 10);
            thread::sleep(Duration::from_millis(10));
        }
        assert!(child.wait().unwrap().success(), "{script} failed");
        println!("{script}: {most} MB");
        most
    }

    fn submit(desk: &Instructor, files: &Files) -> Value {
        for exercise in Assignment::Maze.exercises() {
            desk.write(&format!("autograder/submission/{}", exercise.path()), &files[exercise.id]);
        }
        assert!(run(desk, "autograder/run_autograder") < 768);
        serde_json::from_str(&desk.read("autograder/results/results.json")).unwrap()
    }

    #[test]
    #[ignore = "builds the grader afresh, and needs root"]
    fn grade_within_768_mb_and_keep_the_seed_without_landlock() {
        let desk = Instructor::new();
        assert_eq!(desk.path("").metadata().unwrap().uid(), 0, "this test needs root");
        fs::set_permissions(desk.path(""), PermissionsExt::from_mode(0o755)).unwrap();
        desk.write(
            "course.toml",
            "assignments = ['maze']\nseed = 'tangerine'\nlate.percent_per_day = 25",
        );
        desk.run("gradescope --course course.toml");
        let mut zip =
            zip::ZipArchive::new(File::open(desk.path("autograder.zip")).unwrap()).unwrap();
        zip.extract(desk.path("autograder/source")).unwrap();
        fs::copy(
            desk.path("autograder/source/run_autograder"),
            desk.path("autograder/run_autograder"),
        )
        .unwrap();

        // This machine's toolchain stands in for the one that the script would download.
        let copy = r#"from=$(rustc --print sysroot); mkdir -p tools/rust; cp -RL "$from/bin" "$from/lib" tools/rust"#;
        assert!(
            Command::new("sh")
                .args(["-ec", copy])
                .current_dir(desk.path(""))
                .status()
                .unwrap()
                .success()
        );
        run(&desk, "autograder/source/setup.sh");

        let most: u32 = Assignment::Maze.exercises().iter().map(|exercise| exercise.points()).sum();
        let (most, step) = (f64::from(most), f64::from(course::find("step").unwrap().points()));
        let begin =
            |statements: &str| submit(&desk, &solutions().begin("maze/step", "step", statements));
        assert_eq!(begin("")["score"], most);

        let tell =
            |expression: String| begin(&format!("panic!(\"{{:?}}\", {expression});")).to_string();
        let [open, seed] =
            ["course.toml", "autograder/source/course.json"].map(|path| desk.path(path));
        assert!(!tell(format!("include_str!({open:?})")).contains("tangerine"));

        take_away(&[libc::SYS_landlock_create_ruleset]);
        says(&tell(format!("include_str!({open:?})")), "tangerine"); // So Landlock is really gone.
        says(&tell(format!("include_str!({seed:?})")), "Permission denied");
        says(&tell(format!("std::fs::read({seed:?})")), "PermissionDenied");
        assert_eq!(begin("")["score"], most);
        for greedy in [
            "let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 20]); }",
            "macro_rules! grow { ($($t:tt)*) => { grow!($($t)* $($t)*) } } grow!(x);",
        ] {
            assert_eq!(begin(greedy)["score"], most - step);
        }

        let metadata = json!({
            "created_at": "2027-02-06T00:00:01.5-08:00",
            "assignment": { "due_date": "2027-02-01T00:00:00.000000-08:00" },
            "users": [{ "assignment": { "due_date": "2027-02-05T00:00:00.000000-08:00" } }],
        });
        desk.write("autograder/submission_metadata.json", metadata.to_string());
        assert_eq!(begin("")["score"], most / 2.0);
    }
}
