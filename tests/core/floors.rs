//! Imports only go down the floors of docs/architecture.md, and never round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

type Imports = BTreeMap<String, BTreeSet<String>>;

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The first name of each path that follows `prefix`, in code and not in comments.
fn names_after(prefix: &str, source: &str) -> BTreeSet<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut names = BTreeSet::new();
    for rest in code.split(prefix).skip(1) {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        for path in paths {
            names.insert(
                path.trim().chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect(),
            );
        }
    }
    names
}

/// For each module in `folder`, whose path is `prefix`, the others there that it imports.
fn imports(folder: &str, prefix: &str) -> Imports {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut imports = Imports::new();
    for entry in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let used = imports.entry(entry.file_stem().unwrap().to_str().unwrap().into()).or_default();
        for file in sources(&entry).into_iter().filter(|file| file.extension().is_some_and(|end| end == "rs"))
        {
            used.extend(names_after(prefix, &std::fs::read_to_string(file).unwrap()));
        }
    }
    let modules: BTreeSet<String> = imports.keys().cloned().collect();
    for (module, used) in &mut imports {
        used.retain(|other| other != module && modules.contains(other));
    }
    imports
}

/// What is left when modules that import nothing are taken away, again and again.
fn circles(mut imports: Imports) -> Imports {
    while let Some(lowest) =
        imports.iter().find(|(_, used)| used.is_empty()).map(|(module, _)| module.clone())
    {
        imports.remove(&lowest);
        imports.values_mut().for_each(|used| _ = used.remove(&lowest));
    }
    imports
}

fn floor(module: &str) -> u8 {
    match module {
        "lib" | "prelude" => 4,
        "engine" => 3,
        "problems" => 2,
        "path" | "game" | "local" | "plan" => 1,
        _ => 0,
    }
}

#[test]
fn imports_only_go_down() {
    let imports = imports("core/src", "crate::");
    assert!(imports["engine"].contains("problems") && imports["path"].contains("store"));
    for (module, used) in &imports {
        for other in used {
            assert!(floor(other) <= floor(module), "{module} imports {other}");
        }
    }
}

#[test]
fn no_imports_go_round() {
    for (folder, prefix) in [
        ("core/src", "crate::"),
        ("core/src/problems", "crate::problems::"),
        ("core/src/engine", "crate::engine::"),
        ("cli/src", "crate::"),
    ] {
        assert_eq!(circles(imports(folder, prefix)), Imports::new(), "in {folder}");
    }
}

#[test]
fn a_circle_is_seen() {
    let module = |name: &str, source| (name.to_string(), names_after("crate::", source));
    let imports =
        [module("a", "use crate::{c, b::B};"), module("b", "crate::a::f()"), module("c", "// crate::a")];
    assert_eq!(circles(imports.into()).into_keys().collect::<Vec<_>>(), ["a", "b"]);
}
