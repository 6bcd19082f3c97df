//! The code blocks of the pages. Those of one page run in order, in one folder.
//!
//! An `sh` block must succeed. A `console` block has commands after `$ `, each above all that it prints.
//! There `...` stands for any text, and a command fails exactly if an error is shown.

use super::shell::{Shell, is_run_elsewhere};
use super::{Page, between_fences, pages};
use crate::support::root;

/// The crates whose doctests include pages.
const DOCTESTS: [&str; 2] = ["tests/src/lib.rs", "hosts/firmware/src/lib.rs"];
/// `.ci/blocks` runs the `console` blocks of these, which need a cross compiler or QEMU.
const PAGES_OF_HOSTS: [&str; 2] = ["docs/c.md", "docs/embedding.md"];

/// Each block's language and its text.
fn blocks(page: &Page) -> impl Iterator<Item = (&str, &str)> {
    between_fences(&page.text).skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn is_checked(page: &Page, language: &str, block: &str) -> bool {
    let includes_page = |source: &&str| {
        std::fs::read_to_string(root().join(source)).unwrap().contains(&format!("../{}\")", page.name))
    };
    match language {
        "sh" => true,
        "console" => block.starts_with("$ "),
        "rust" => DOCTESTS.iter().any(includes_page),
        // As hosts/python/tests/test_documents.py chooses them.
        "python" => blocks(page).any(|(kind, text)| kind == "python" && text.contains("import thimble")),
        "c" | "cmake" => page.name == "docs/c.md",
        "toml" => block.starts_with("[dependencies]"),
        // The floors, which tests/core/floors.rs holds the code to.
        "text" if page.name == "docs/architecture.md" => block.starts_with("cli/"),
        "text" => block.lines().all(is_run_elsewhere),
        _ => false,
    }
}

#[test]
fn every_block_is_of_a_kind_that_is_run() {
    let mut unchecked = Vec::new();
    for page in pages() {
        let found = blocks(&page).filter(|(language, block)| !is_checked(&page, language, block));
        unchecked.extend(found.map(|(language, block)| format!("{}: ```{language}\n{block}", page.name)));
    }
    assert!(unchecked.is_empty(), "nothing runs these:\n{}", unchecked.join("\n"));
}

/// Whether `printed` is `shown`, with any text in place of each `...`.
fn fits(shown: &str, printed: &str) -> bool {
    let Some((start, later)) = shown.split_once("...") else { return shown == printed };
    let Some(rest) = printed.strip_prefix(start) else { return false };
    (0..=rest.len()).any(|skipped| rest.get(skipped..).is_some_and(|rest| fits(later, rest)))
}

/// What went wrong in a `console` block.
fn faults_of_session(shell: &Shell, block: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for exchange in format!("\n{block}").split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        if is_run_elsewhere(line) {
            continue;
        }
        let output = shell.run(&format!("exec 2>&1\n{line}"));
        let ends_as_shown = (output.code != 0) == shown.contains("error: ");
        if !ends_as_shown || !fits(shown.trim_end(), output.stdout.trim_end()) {
            faults.push(format!("$ {line}\nexits {}, and prints:\n{}", output.code, output.stdout));
        }
    }
    faults
}

fn faults_of_script(shell: &Shell, block: &str) -> Vec<String> {
    let lines: Vec<&str> = block.lines().filter(|line| !is_run_elsewhere(line)).collect();
    let output = shell.run(&lines.join("\n"));
    if output.code == 0 { vec![] } else { vec![format!("{block}exits {}:\n{}", output.code, output.stderr)] }
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let mut faults = Vec::new();
    let mut blocks_run = 0;
    for page in pages() {
        let shell = Shell::new();
        for (language, block) in blocks(&page) {
            let found = match language {
                "sh" => faults_of_script(&shell, block),
                "console" if !PAGES_OF_HOSTS.contains(&&*page.name) => faults_of_session(&shell, block),
                _ => continue,
            };
            faults.extend(found.iter().map(|fault| format!("{}:\n{fault}", page.name)));
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 0 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_example_that_has_drifted_is_noticed() {
    let shell = Shell::new();
    assert!(faults_of_session(&shell, "$ echo one two three\none ... three\n$ true\n").is_empty());
    for block in ["$ echo one two\none\n", "$ echo one two\n... three\n", "$ echo one\n", "$ false\n"] {
        assert_eq!(faults_of_session(&shell, block).len(), 1, "{block}");
    }
    assert_eq!(faults_of_script(&shell, "false | true\ntrue\n").len(), 1);

    let page = Page { name: "docs/new.md".into(), text: String::new() };
    for language in ["", "bash", "text", "console", "json", "rust", "python", "c"] {
        assert!(!is_checked(&page, language, "thimble bench\n"), "{language}");
    }
}
