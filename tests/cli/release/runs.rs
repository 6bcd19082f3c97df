//! runs.txt: command lines, with their exit codes and the [facts](super::facts) of what they print.
//! The top of that file explains its lines.

use std::path::Path;

use serde_json::{Value, json};

use super::facts;
use crate::support::{self, Output};

#[derive(Default)]
struct Run<'a> {
    /// The lines of the file that a person wrote, from the end of the run before.
    written: String,
    line: &'a str,
    input: String,
    /// The keys whose values may not change.
    answers: Vec<&'a str>,
    code: Option<i32>,
    /// The facts of each line that it printed.
    printed: Vec<Vec<&'a str>>,
}

fn parse(text: &str) -> Vec<Run<'_>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut answers = Vec::new();
    let mut written = String::new();
    for line in text.lines() {
        let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (mark, runs.last_mut()) {
            ("" | "#", _) => written += &format!("{line}\n"),
            ("answers", _) => {
                answers = rest.split_whitespace().collect();
                written += &format!("{line}\n");
            }
            ("$", _) => {
                let written = std::mem::take(&mut written) + line + "\n";
                runs.push(Run { written, line: rest, answers: answers.clone(), ..Run::default() });
            }
            ("<", Some(run)) => {
                run.input += &format!("{rest}\n");
                run.written += &format!("{line}\n");
            }
            ("exit", Some(run)) => run.code = Some(rest.parse().unwrap()),
            (">", Some(run)) => run.printed.push(rest.split(", ").collect()),
            _ => panic!("runs.txt has the line {line:?}"),
        }
    }
    runs
}

impl Run<'_> {
    fn execute(&self, folder: &Path) -> Output {
        let mut command = support::command(&format!("--seed 1 {}", self.line));
        command.current_dir(folder).env("THIMBLE_CACHE", folder.join("cache"));
        support::run(command, self.input.as_str())
    }

    /// Text is for people and may change, unless `text` is among the answers.
    fn records(&self, output: &Output) -> Vec<Value> {
        let lines = output.stdout.lines();
        if self.line.contains("--json") {
            lines.map(|line| serde_json::from_str(line).unwrap_or(Value::Null)).collect()
        } else if self.answers.contains(&"text") {
            lines.map(|line| json!({ "text": line })).collect()
        } else {
            Vec::new()
        }
    }

    /// A study may gain lines, and put them in any order.
    fn is_study(&self) -> bool {
        self.line.contains(" study")
    }

    /// The first thing that no longer holds.
    fn first_break(&self, output: &Output) -> Option<String> {
        let code = self.code.expect("a recorded exit code");
        if output.code != code {
            return Some(format!("exit {} instead of {code}\n{}", output.code, output.stderr));
        }
        let records = self.records(output);
        if !self.is_study() && records.len() != self.printed.len() {
            return Some(format!("{} lines instead of {}", records.len(), self.printed.len()));
        }
        let facts: Vec<Vec<String>> = records.iter().map(facts::all).collect();
        self.printed.iter().enumerate().find_map(|(place, promised)| {
            let places = if self.is_study() { 0..records.len() } else { place..place + 1 };
            let nearest = places.min_by_key(|&place| lost(promised, &facts[place]).len());
            let Some(nearest) = nearest else { return Some("no lines".to_owned()) };
            let lost = lost(promised, &facts[nearest]);
            (!lost.is_empty()).then(|| format!("not {}\nin {}", lost.join(", "), records[nearest]))
        })
    }
}

fn lost<'a>(promised: &[&'a str], facts: &[String]) -> Vec<&'a str> {
    promised.iter().copied().filter(|promise| !facts.iter().any(|fact| fact == promise)).collect()
}

/// How each run differs from its recording.
pub fn check(text: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let breaks = parse(text).into_iter().filter_map(|run| {
        let reason = run.first_break(&run.execute(folder.path()))?;
        Some(format!("thimble {}\n{reason}", run.line))
    });
    breaks.collect()
}

/// The same runs, with what they give now.
pub fn record(text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut recording = String::new();
    for run in parse(text) {
        let output = run.execute(folder.path());
        recording += &format!("{}exit {}\n", run.written, output.code);
        let mut lines = Vec::new();
        for record in run.records(&output) {
            let line = format!("> {}\n", facts::promised(&record, &run.answers).join(", "));
            if !(run.is_study() && lines.contains(&line)) {
                lines.push(line);
            }
        }
        recording += &lines.concat();
    }
    recording
}
