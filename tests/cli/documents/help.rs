//! The examples of each `--help`. They run under small limits, on files made for them.

use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;

use super::shell::{Shell, binary, is_run_elsewhere};
use crate::support::{root, thimble};

/// Makes the files that the examples of one top-level command name. `$tests` is tests/cli.
fn files_for(command: &str) -> &'static str {
    match command {
        "puzzle" => {
            "echo '1 2 3/4 0 6/7 5 8' > boards.txt
            mkdir class; echo DR > class/ada.txt"
        }
        "cachex" => {
            "thimble cachex random --size 5 --count 1 --seed 2 --out boards
            cp boards/board-001.json board.json
            thimble cachex path board.json > answer.txt
            mkdir -p class/ada; for n in $(seq -w 1 050); do cp answer.txt class/ada/board-$n.txt; done
            echo 'print(0)' > search.py"
        }
        "grid" => {
            r"printf 'S.\n.G\n' > maze.txt
            for row in 1 2 3 4 5 6; do echo 2,3,2,3,2,3,2,3,2,3; done > costs.csv
            printf 'type octile\nheight 1\nwidth 2\nmap\n..\n' > arena.map
            printf 'version 1\n0 arena.map 2 1 0 0 1 0 1\n' > arena.map.scen
            cp $tests/documents/floor.png ."
        }
        "graph" => "cp docs/romania.csv roads.csv; cp docs/romania-estimates.csv straight.csv",
        "widgets" => {
            r"printf 'AB\nBA\n' | tee widgets.txt > genes.txt
            printf ',X,Y,Z\nX,0,5,9\nY,5,0,2\nZ,-,3,0\n' > miles.csv
            mkdir class; echo ABA > class/ada.txt"
        }
        "plan" => {
            r"cp docs/pddl/cake/*.pddl .
            mkdir class; printf '(eat)\n(bake)\n' | tee plan.txt > class/ada.txt"
        }
        "queens" => "mkdir class; echo 0 4 7 5 2 6 1 3 > class/ada.txt",
        "gomoku" | "connect4" | "spin" | "nim" => {
            r#"thimble $command match random random --seed 1 --save game.json
            echo '[]' > positions.txt
            cp $tests/games/gomoku.psq game.psq
            cp $tests/games/weights-version-1.json weights.json
            cp $tests/games/network-version-1.net mine.net
            cp $tests/../../core/examples/agent.py ann.py
            printf '#!/bin/sh\nexec python3 ann.py\n' > bob; chmod +x bob"#
        }
        _ => "",
    }
}

/// The examples in the help of `words` and of all commands below it.
fn examples_from(words: &str) -> BTreeSet<String> {
    let help = thimble(&format!("{words} --help")).stdout;
    let section = |heading: &'static str| {
        help.lines()
            .skip_while(move |line| !line.starts_with(heading))
            .skip(1)
            .take_while(|line| !line.is_empty())
    };
    let mut examples: BTreeSet<String> = section("Example").map(|line| line.trim().to_owned()).collect();
    let name = words.split_whitespace().next().unwrap_or_default();
    let is_own = |example: &String| example.contains(&format!("thimble {name}"));
    assert!(examples.iter().any(is_own), "thimble {words} --help has no example of its own");

    let entries = section("Commands:").filter(|line| !line.starts_with("   "));
    for name in entries.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help") {
        examples.append(&mut examples_from(&format!("{words} {name}")));
    }
    examples
}

/// The top-level command that an example runs.
fn command_of(example: &str) -> &str {
    let mut words = example.split([' ', '(']).skip_while(|word| *word != "thimble");
    words.nth(1).unwrap_or_default()
}

/// Its `thimble` has limits, and counts it as success when they stop it.
fn hurried_shell(command: &str) -> Shell {
    let shell = Shell::new();
    let tests = root().join("tests/cli");
    let made = shell.run(&format!("command={command} tests='{}'\n{}", tests.display(), files_for(command)));
    assert_eq!(made.code, 0, "the files for {command}: {}", made.stderr);

    let limits = "--node-limit 100 --threads 1";
    let script = format!("#!/bin/sh\n'{}' {limits} \"$@\" || [ $? = 3 ]\n", binary().display());
    let wrapper = shell.folder().join("bin/thimble");
    std::fs::create_dir(wrapper.parent().unwrap()).unwrap();
    std::fs::write(&wrapper, script).unwrap();
    std::fs::set_permissions(wrapper, PermissionsExt::from_mode(0o755)).unwrap();
    shell
}

fn run_examples(is_chosen: fn(&str) -> bool) {
    let mut examples = examples_from("");
    examples.retain(|example| is_chosen(example) && !is_run_elsewhere(example));
    let commands: BTreeSet<&str> = examples.iter().map(|example| command_of(example)).collect();
    let mut faults = Vec::new();
    for command in commands {
        let shell = hurried_shell(command);
        for example in examples.iter().filter(|example| command_of(example) == command) {
            let output = shell.run(example);
            if output.code != 0 {
                faults.push(format!("{example}\n{}", output.stderr));
            }
        }
    }
    assert!(!examples.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}

/// Limits do not shorten tables, plots, the start of a program, or many games on a large board.
fn is_long(example: &str) -> bool {
    let marks = ["tables build", " study", "program:", "10000000", "--size 15 --games"];
    marks.iter().any(|mark| example.contains(mark))
}

#[test]
fn every_help_has_examples_that_run() {
    run_examples(|example| !is_long(example));
}

#[test]
#[ignore = "long"]
fn the_long_examples_run() {
    run_examples(is_long);
}
