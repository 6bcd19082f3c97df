//! Each problem's `study`: its JSON, its page, its tables and its plots.

mod cachex;
mod games;
mod peaks;
mod puzzle;
mod queens;
mod widgets;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::thimble;

/// What a study printed with `--json`, and what it wrote with `--out`.
struct Report {
    folder: TempDir,
    problem: String,
    records: Vec<Value>,
}

impl Report {
    #[track_caller]
    fn of(line: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let records = untimed(&format!("{line} --out '{}'", folder.path().display()));
        Self { folder, problem: line.split(' ').next().unwrap().into(), records }
    }

    /// The Markdown, with single spaces in its tables and without escapes.
    fn page(&self) -> String {
        let page = std::fs::read_to_string(self.folder.path().join(format!("{}.md", self.problem))).unwrap();
        page.replace('\\', "").split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(format!("{}-{name}", self.problem))).expect(name)
    }

    /// The cells of a table whose text has no commas, without its headings.
    #[track_caller]
    fn rows(&self, name: &str) -> Vec<Vec<String>> {
        let csv = self.file(&format!("{name}.csv"));
        csv.lines().skip(1).map(|line| line.split(',').map(String::from).collect()).collect()
    }

    /// All the words of a plot, on one line.
    #[track_caller]
    fn plot(&self, name: &str) -> String {
        assert!(self.folder.path().join(format!("{}-{name}.png", self.problem)).exists(), "{name}");
        let svg = self.file(&format!("{name}.svg"));
        svg.lines().filter(|line| !line.starts_with('<')).collect::<Vec<_>>().join(" ")
    }

    fn experiment(&self, name: &str) -> Vec<&Value> {
        self.records.iter().filter(|record| record["experiment"] == name).collect()
    }
}

/// The records of a study that succeeds, without their times. The seed is 1.
#[track_caller]
fn untimed(line: &str) -> Vec<Value> {
    fn remove_times(record: &mut Value) {
        let Some(keys) = record.as_object_mut() else { return };
        keys.retain(|key, _| !key.ends_with("seconds"));
        keys.values_mut().for_each(remove_times);
    }
    let output = thimble(&format!("{line} --json --seed 1"));
    assert_eq!(output.code, 0, "{}", output.stderr);
    let mut records = output.records();
    records.iter_mut().for_each(remove_times);
    records
}

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn threads_do_not_change_a_study() {
    for (study, lines) in [
        ("queens study --sizes 6,3,5 --trials 9", 18),
        ("peaks study --trials 999", 4),
        ("cachex study --sizes 9 --trials 40", 7),
    ] {
        let [one, three] = [1, 3].map(|threads| untimed(&format!("{study} --threads {threads}")));
        assert_eq!((one.len(), &one), (lines, &three));
    }
}

#[test]
fn a_study_in_which_nothing_finishes_answers_every_question_and_claims_nothing() {
    for study in [
        "puzzle study --depths 12",
        "cachex study --sizes 30 --trials 2",
        "widgets study --trials 1",
        "queens study --sizes 9 --trials 2 --algorithm hill",
        "peaks study --trials 1",
        "gomoku study --games 1",
        "spin study",
        "nim study",
    ] {
        let output = thimble(&format!("{study} --node-limit 0 --seed 1"));
        assert_eq!(output.code, 0, "{study}: {}", output.stderr);
        let lines = |start: &str| output.stdout.lines().filter(|line| line.starts_with(start)).count();
        assert_eq!(lines("Answer."), lines("-----"), "{study}: {}", output.stdout);
        assert!(output.stdout.contains("limit"), "{study}");
        for claim in ["NaN", "inf%", "clearly", "the same move", "agree", "Answer. \n"] {
            assert!(!output.stdout.contains(claim), "{study} says {claim:?}:\n{}", output.stdout);
        }
    }
}
