//! What the `check` commands share: reading answers, and the marks of a class.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::Value;
use thimble_core::engine::check::{Grade, Verdict};
use thimble_core::engine::text::tidy;

use crate::shell::table::{Cell, Table};
use crate::shell::{Context, Exit, Failure, Result, files, output};

/// Ten million queens take 79 MB.
pub const MAX_ANSWER_BYTES: u64 = 128 << 20;

/// The columns of the summary. The last is for answers with no grade.
const HEADINGS: [&str; 5] = ["optimal", "not optimal", "not proven", "wrong", "unreadable"];

/// An answer that was typed on the command line, or is on standard input if that says `-`.
pub fn read_typed<T>(typed: &str, read: impl FnOnce(&str) -> std::result::Result<T, String>) -> Result<T> {
    if typed == "-" {
        return files::read_as(Path::new("-"), MAX_ANSWER_BYTES, read);
    }
    read(&tidy(typed)).map_err(|cause| {
        let hint = if Path::new(typed).is_file() { "; to read that file, use --answers" } else { "" };
        Failure::input(format!("the answer: {cause}{hint}"))
    })
}

/// Prints the verdict on a single answer.
pub fn show(verdict: &Verdict, context: &Context) -> Result<Exit> {
    context.report(|| verdict.to_json(), || verdict.to_string())?;
    Ok(verdict.status().into())
}

/// One student's answer to one problem.
pub struct Mark {
    /// The student's place on the command line.
    pub student: usize,
    /// Where the answer is, for people.
    pub place: String,
    /// The keys that tell the problem from others.
    pub keys: Vec<(&'static str, Value)>,
    /// Or why there is none, with its place.
    pub verdict: std::result::Result<Verdict, String>,
}

/// Prints marks as they come, and then each student's sums.
pub struct Sheet<'a> {
    context: &'a Context,
    /// The file or the folder of each student's answers.
    students: &'a [PathBuf],
    /// For each student, the answers under each of the headings.
    counts: Vec<[u64; HEADINGS.len()]>,
    /// A bad file spoils many marks, and is named once.
    errors: HashSet<String>,
    exit: Exit,
}

impl<'a> Sheet<'a> {
    pub fn new(students: &'a [PathBuf], context: &'a Context) -> Self {
        let counts = vec![Default::default(); students.len()];
        Self { context, students, counts, errors: HashSet::new(), exit: Exit::Answered }
    }

    pub fn add_all(&mut self, marks: Vec<Mark>) -> Result<()> {
        marks.into_iter().try_for_each(|mark| self.add(mark))
    }

    fn add(&mut self, mark: Mark) -> Result<()> {
        self.counts[mark.student][column(mark.verdict.as_ref().ok())] += 1;
        match &mark.verdict {
            Ok(verdict) => self.exit = self.exit.max(verdict.status().into()),
            Err(error) => {
                self.exit = Exit::BadInput;
                if self.errors.insert(error.clone()) {
                    note!("error: {error}");
                }
            }
        }
        if self.context.json {
            let mut record =
                mark.verdict.as_ref().map_or_else(|error| Verdict::unreadable(error), Verdict::to_json);
            record["student"] = self.students[mark.student].to_string_lossy().into();
            for (key, value) in mark.keys {
                record[key] = value;
            }
            return output::json(&record);
        }
        mark.verdict.map_or(Ok(()), |verdict| say!("{}: {verdict}", mark.place))
    }

    /// The sums are shown where a student has several answers.
    pub fn finish(self) -> Result<Exit> {
        if !self.context.json && self.counts.iter().any(|counts| counts.iter().sum::<u64>() > 1) {
            let mut table = Table::new("Answers by student", ["student"].into_iter().chain(HEADINGS));
            for (student, counts) in self.students.iter().zip(&self.counts) {
                table.row([files::name(student).into()].into_iter().chain(counts.map(Cell::Count)));
            }
            say!("\n{}", table.to_text())?;
        }
        Ok(self.exit)
    }
}

/// The place of a verdict's heading.
fn column(verdict: Option<&Verdict>) -> usize {
    match verdict.map(Verdict::grade) {
        Some(Grade::Optimal) => 0,
        Some(Grade::Suboptimal) => 1,
        Some(Grade::Wrong) => 3,
        Some(_) => 2,
        None => 4,
    }
}
