//! The examples and the links of the README, the docs and the help texts.

#[cfg(unix)]
mod blocks;
#[cfg(unix)]
mod help;
mod links;
#[cfg(unix)]
mod shell;

use std::path::Path;

use crate::support::{root, thimble};

/// The folders whose Markdown files are pages. The core's sources are searched to any depth.
const FOLDERS: [&str; 8] =
    ["", "docs", "bench", "core/src", "hosts/c", "hosts/firmware", "hosts/python", "hosts/web"];

struct Page {
    /// From the top of the project.
    name: String,
    text: String,
}

fn pages() -> Vec<Page> {
    let mut pages = Vec::new();
    for folder in FOLDERS {
        collect(&root().join(folder), folder == "core/src", &mut pages);
    }
    pages
}

fn collect(folder: &Path, is_deep: bool, pages: &mut Vec<Page>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if is_deep && path.is_dir() {
            collect(&path, is_deep, pages);
        } else if path.extension().is_some_and(|kind| kind == "md") {
            let name = path.strip_prefix(root()).unwrap().to_str().unwrap().to_owned();
            pages.push(Page { name, text: std::fs::read_to_string(path).unwrap() });
        }
    }
}

/// The text outside code blocks, and the blocks, take turns between the fences.
fn between_fences(text: &str) -> impl Iterator<Item = &str> {
    text.split("```")
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(thimble(&format!("completions {shell}")).stdout.contains("heuristic"), "{shell}");
    }
}
