//! arguments.txt: the positionals, flags and values that each command takes.
//!
//! They are recorded from the help, but checked by passing them: the parser reads all that stands
//! before `--help`. So the help may be reworded, and a flag may become a hidden alias.

use crate::support::thimble;

const HEADING: &str = "\
# Each command, with the arguments that it takes. `a|b` is each of these; a lone value is a sample.
# Recorded and checked by tests/cli/release.rs.
";

/// One of these suits each argument that lists no values.
const SAMPLES: [&str; 7] = ["1", "2", "3x3", "first", "b", "easy", "pmx"];

/// The parser's complaint about each command that no longer takes its arguments.
pub fn check(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(first_refusal).collect()
}

/// Passes all arguments at once, in as many rounds as one of them has values.
fn first_refusal(line: &str) -> Option<String> {
    let (command, arguments) = line.split_once(':').expect("a colon after the command");
    let arguments: Vec<Vec<String>> = arguments.split_whitespace().map(spellings).collect();
    let rounds = arguments.iter().map(Vec::len).max().unwrap_or(1);
    (0..rounds).find_map(|round| {
        let words: Vec<&str> = arguments.iter().map(|each| each[round % each.len()].as_str()).collect();
        refusal(&format!("{command} {}", words.join(" ")))
    })
}

/// `--flag=a|b` is `--flag=a` and `--flag=b`.
fn spellings(argument: &str) -> Vec<String> {
    let (flag, values) = argument.split_at(argument.find('=').map_or(0, |sign| sign + 1));
    values.split('|').map(|value| format!("{flag}{value}")).collect()
}

fn refusal(line: &str) -> Option<String> {
    let output = thimble(&format!("{line} --help"));
    (output.code != 0).then(|| format!("thimble {line}\n{}", output.stderr))
}

pub fn record() -> String {
    let mut text = HEADING.to_owned();
    record_command("", &mut text);
    text
}

fn record_command(command: &str, text: &mut String) {
    let mut arguments = String::new();
    let mut positionals = command.to_owned();
    let mut subcommands = Vec::new();
    for (heading, entry) in entries(&thimble(&format!("{command} -h")).stdout) {
        let mut words = entry.split(' ');
        let name = words.next().unwrap();
        if heading == "Commands:" && name != "help" {
            subcommands.push(format!("{command} {name}"));
        } else if heading == "Arguments:" {
            let values = values(&entry, &format!("{positionals} "));
            positionals += &format!(" {}", spellings(&values)[0]);
            arguments += &format!(" {values}");
        } else if name.starts_with("--") {
            arguments += &format!(" {name}");
            if words.next().is_some_and(|word| word.starts_with('<')) {
                arguments += &format!("={}", values(&entry, &format!("{command} {name}=")));
            }
        }
    }
    *text += &format!("{}:{arguments}\n", command.trim());
    for subcommand in subcommands {
        record_command(&subcommand, text);
    }
}

/// The values that an entry of the help lists, or else a sample that may follow `line`.
fn values(entry: &str, line: &str) -> String {
    if let Some((_, listed)) = entry.split_once("[possible values: ") {
        return listed.split(']').next().unwrap().replace(", ", "|");
    }
    let sample = SAMPLES.iter().find(|sample| refusal(&format!("{line}{sample}")).is_none());
    sample.unwrap_or_else(|| panic!("no sample suits {line}")).to_string()
}

/// Each entry of a help text on one line, with the heading that it stands under.
fn entries(help: &str) -> Vec<(String, String)> {
    let mut entries: Vec<(String, String)> = Vec::new();
    let mut heading = "";
    for line in help.lines() {
        let indent = line.len() - line.trim_start().len();
        let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
        match indent {
            0 => heading = line,
            1..=6 => entries.push((heading.to_owned(), words)),
            _ => entries.last_mut().unwrap().1 += &format!(" {words}"),
        }
    }
    entries
}
