//! The examples in the README, the docs and the help texts.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{command, root, run, thimble};

fn pages() -> Vec<(PathBuf, String)> {
    let root = root();
    let docs = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        docs.filter(|path| path.extension().is_some_and(|kind| kind == "md")).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// Each `sh` block runs in a folder that the blocks of its page share, and that has the examples of PDDL.
#[cfg(unix)]
#[test]
fn every_example_runs() {
    let template = command("");
    let folder = Path::new(template.get_program()).parent().unwrap().display();
    let search_path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let mut blocks = 0;
    for (page, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("docs")).unwrap();
        std::os::unix::fs::symlink(root().join("docs/pddl"), folder.path().join("docs/pddl")).unwrap();
        for block in text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            let mut shell = Command::new("sh");
            shell
                .args(["-ec", block])
                .current_dir(&folder)
                .env("PATH", &search_path)
                .env("THIMBLE_CACHE", folder.path());
            let output = run(shell, "");
            assert_eq!(output.code, 0, "{}:\n{block}{}", page.display(), output.stderr);
            blocks += 1;
        }
    }
    assert!(blocks > 0);
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_help_teaches_by_example() {
    let mut waiting = vec![String::new()];
    while let Some(words) = waiting.pop() {
        let help = thimble(&format!("{words} --help")).stdout;
        assert!(help.contains("Example"), "thimble {words} --help has no example");
        let listed =
            help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names =
            listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
        waiting.extend(names.filter(|name| *name != "help").map(|name| format!("{words} {name}")));
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(thimble(&format!("completions {shell}")).stdout.contains("heuristic"), "{shell}");
    }
}
