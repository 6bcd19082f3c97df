//! `thimble queens check`.

use std::path::PathBuf;

use thimble_core::engine::check::Columns;

use super::options::parse_size;
use crate::marking::{self, MAX_ANSWER_BYTES, Mark, Sheet};
use crate::shell::{Context, Exit, Failure, Result, files};

pub const EXAMPLES: &str = "\
Examples:
  thimble queens check 1 3 0 2
  thimble queens solve 100 | thimble queens check -
  thimble queens check --size 8 --answers class/*.txt";

#[derive(clap::Args)]
pub struct Arguments {
    /// The column of each row's queen, from 0; - is standard input
    #[arg(value_name = "COLUMN", required_unless_present = "answers", conflicts_with = "answers")]
    columns: Vec<String>,
    /// A file with the columns for each student
    #[arg(long, value_name = "FILE", num_args = 1..)]
    answers: Vec<PathBuf>,
    /// How many queens there must be [default: as many as the answer has]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<u32>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let read = |text: &str| Columns::read(text, arguments.size);
    let students = &arguments.answers;
    if students.is_empty() {
        return marking::show(&marking::read_typed(&arguments.columns.join(" "), read)?.judge(), context);
    }
    files::check_standard_input(students.iter())?;
    let mark = |student: usize| {
        let columns = files::read_as(&students[student], MAX_ANSWER_BYTES, read);
        let verdict = columns.map(|columns| columns.judge()).map_err(Failure::into_message);
        vec![Mark { student, place: files::name(&students[student]), keys: Vec::new(), verdict }]
    };
    let mut sheet = Sheet::new(students, context);
    context.in_order(students.len(), &mark, &mut |marks| sheet.add_all(marks))?;
    sheet.finish()
}
