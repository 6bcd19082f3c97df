//! Short names that tell contestants apart.

use std::path::Path;

use super::Program;

const LONGEST_NAME: usize = 24;

/// A name for each of `programs`: its own, or else the last part of its script's path that no other has.
pub fn short_names(programs: &[&Program]) -> Vec<String> {
    let paths: Vec<Vec<String>> = programs.iter().map(|program| script_path(program.command())).collect();
    let is_unique = |part: &&String| paths.iter().filter(|path| path.contains(part)).count() == 1;
    let name = |(program, path): (&&Program, &Vec<String>)| {
        let part = path.iter().rfind(is_unique).or(path.last());
        let found = part.map_or("program".into(), |part| part.chars().take(LONGEST_NAME).collect());
        program.name().map_or(found, String::from)
    };
    programs.iter().zip(&paths).map(name).collect()
}

/// The folders and the stem of the script that `command` hands an interpreter, or else of its own file.
fn script_path(command: &[String]) -> Vec<String> {
    let is_like_path = |word: &&String| {
        word.contains(['/', '.']) && !word.contains([' ', '=', '\n']) && word.parse::<f64>().is_err()
    };
    // A program of one's own may be handed files too, but an interpreter is installed.
    let is_installed = |file: &String| !file.contains('/') || file.contains("/bin/");
    let script =
        command.iter().skip(1).find(is_like_path).filter(|_| command.first().is_some_and(is_installed));
    let path = script.or(command.first()).map(|word| Path::new(word).with_extension("")).unwrap_or_default();
    let parts = path.iter().map(|part| part.to_string_lossy().into_owned());
    parts.filter(|part| part.contains(char::is_alphanumeric)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_of_one_name_are_called_by_their_folders() {
        let ann: Program = "program:run=python3 class/ann/agent.py".parse().unwrap();
        let bob: Program = "program:run=python3 class/bob/agent.py --depth 3".parse().unwrap();
        assert_eq!(short_names(&[&ann, &bob]), ["ann", "bob"]);
    }
}
