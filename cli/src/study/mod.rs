//! The one writer for every `study`: a page of questions and their answers, on the screen and, with
//! `--out`, in Markdown, with its tables as CSV and its plots as SVG and PNG.
//!
//! Each problem's `study` has a `measure`, which runs the searches and gives the JSON, and a `page`,
//! which holds the prose.

mod plot;
mod ranking;
pub mod statistics;
pub mod trials;
pub mod words;

use std::path::PathBuf;

use crate::shell::atomic::prepare_folder;
use crate::shell::table::{Table, escape_markdown};
use crate::shell::{Context, Exit, Failure, Result, files, interrupt};
pub use plot::{Axis, Plot, Point};
pub use ranking::Ranking;

/// The width of prose on the screen.
const COLUMNS: usize = 100;

#[derive(clap::Args)]
pub struct StudyOptions {
    /// Also write the page as Markdown, its tables as CSV and its plots as SVG and PNG into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// Parts are shown as they are added, and gathered in `NAME.md`. Every `name` is a file stem.
pub struct Study<'a> {
    context: &'a Context,
    name: &'static str,
    folder: Option<PathBuf>,
    markdown: String,
    questions: u32,
}

/// Makes the page that `parts` writes, or as much of it as is done before Ctrl-C.
pub fn conduct(
    name: &'static str,
    title: &str,
    options: &StudyOptions,
    context: &Context,
    parts: &dyn Fn(&mut Study) -> Result<()>,
) -> Result<Exit> {
    if let Some(folder) = &options.out {
        prepare_folder(folder).map_err(|error| {
            Failure::environment(format!("cannot write into the folder {}: {error}", folder.display()))
        })?;
    }
    let mut study =
        Study { context, name, folder: options.out.clone(), markdown: String::new(), questions: 0 };
    study.show(&underlined(title, '='))?;
    match parts(&mut study) {
        Ok(()) | Err(Failure::Interrupted) => study.finish(title).map(|()| Exit::Answered),
        Err(failure) => Err(failure),
    }
}

impl Study<'_> {
    /// Begins the next section.
    pub fn question(&mut self, question: &str) -> Result<()> {
        self.questions += 1;
        let heading = format!("{}. {question}", self.questions);
        self.markdown += &format!("## {}\n\n", escape_markdown(&heading));
        self.show(&underlined(&heading, '-'))
    }

    /// Says what was done, or how to read it. It must hold for every run.
    pub fn paragraph(&mut self, text: &str) -> Result<()> {
        self.markdown += &format!("{}\n\n", escape_markdown(text));
        self.show(&wrapped(text).join("\n"))
    }

    /// Says what this run found. Each finding must be computed from the tables of its section.
    pub fn answer(&mut self, findings: &[String]) -> Result<()> {
        match findings {
            [] => self.answer(&["Too few runs came to their end to say.".into()]),
            [finding] => {
                self.markdown += &format!("**Answer.** {}\n\n", escape_markdown(finding));
                self.show(&wrapped(&format!("Answer. {finding}")).join("\n"))
            }
            _ => {
                let mut text = "Answer.".to_string();
                self.markdown += "**Answer.**\n\n";
                for finding in findings {
                    self.markdown += &format!("- {}\n", escape_markdown(finding));
                    text += &format!("\n- {}", wrapped(finding).join("\n  "));
                }
                self.markdown.push('\n');
                self.show(&text)
            }
        }
    }

    pub fn table(&mut self, name: &str, table: &Table) -> Result<()> {
        self.excerpt(table)?;
        self.csv(name, table)
    }

    /// A table for the page alone.
    pub fn excerpt(&mut self, table: &Table) -> Result<()> {
        self.markdown += &table.to_markdown();
        self.show(&table.to_text())
    }

    /// A table that is too long for the page.
    pub fn csv(&self, name: &str, table: &Table) -> Result<()> {
        self.save(&format!("{name}.csv"), &|| table.to_csv().map_err(Failure::environment))
    }

    /// A plot of too many series becomes several: `name`, `name-2` and so on.
    pub fn plot(&mut self, name: &str, plot: &Plot) -> Result<()> {
        let source = self.source();
        for (part, number) in plot.parts().iter().zip(1..) {
            let name = if number == 1 { name.into() } else { format!("{name}-{number}") };
            self.markdown += &format!("![{}]({}-{name}.svg)\n\n", escape_markdown(part.title()), self.name);
            self.save(&format!("{name}.svg"), &|| part.to_svg(&source))?;
            self.save(&format!("{name}.png"), &|| part.to_png(&source))?;
        }
        Ok(())
    }

    /// Text whose layout matters, such as a board.
    pub fn drawing(&mut self, title: &str, lines: &str) -> Result<()> {
        let indented: String =
            lines.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
        self.markdown += &format!("### {}\n\n{indented}\n", escape_markdown(title));
        self.show(&format!("{title}\n{indented}"))
    }

    /// Whether anybody will see the page: `--json` shows none, unless `--out` saves it.
    pub fn is_read(&self) -> bool {
        !self.context.json || self.folder.is_some()
    }

    fn finish(mut self, title: &str) -> Result<()> {
        if interrupt::requested() {
            const INCOMPLETE: &str = "Stopped by Ctrl-C, so this study is incomplete.";
            note!("{INCOMPLETE}");
            self.markdown.insert_str(0, &format!("**{INCOMPLETE}**\n\n"));
        }
        let Some(folder) = &self.folder else { return Ok(()) };
        let page = folder.join(format!("{}.md", self.name));
        let title = escape_markdown(title);
        let text =
            format!("# {title}\n\nMade by:\n\n    {}\n\n{}\n", self.source(), self.markdown.trim_end());
        files::write(&page, text.as_bytes())?;
        note!("Wrote {}, with its tables and plots beside it.", files::name(&page));
        Ok(())
    }

    fn show(&self, text: &str) -> Result<()> {
        if self.context.json { Ok(()) } else { say!("{}\n", text.trim_end()) }
    }

    fn save(&self, suffix: &str, render: &dyn Fn() -> Result<Vec<u8>>) -> Result<()> {
        match &self.folder {
            Some(folder) => files::write(&folder.join(format!("{}-{suffix}", self.name)), &render()?),
            None => Ok(()),
        }
    }

    /// The command that repeats this study, with its seed.
    fn source(&self) -> String {
        let mut words = vec!["thimble".to_string()];
        words.extend(std::env::args_os().skip(1).map(|word| shell_word(&word.to_string_lossy())));
        if let Some(seed) = self.context.known_seed()
            && !words.iter().any(|word| word.starts_with("--seed"))
        {
            words.push(format!("--seed {seed}"));
        }
        words.join(" ")
    }
}

fn underlined(heading: &str, line: char) -> String {
    format!("{heading}\n{}", String::from(line).repeat(heading.chars().count()))
}

fn wrapped(text: &str) -> Vec<String> {
    words::wrap(text, &|line| line.chars().count() <= COLUMNS)
}

fn shell_word(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_=,./:".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.into()
    } else {
        format!("'{}'", word.replace(char::is_control, " ").replace('\'', r"'\''"))
    }
}
