//! The one writer for every `study`: tables on the screen and, with `--out`, tables as CSV and
//! Markdown and plots as SVG and PNG.

mod axis;
mod pen;
mod plot;

use std::path::PathBuf;

use serde_json::Value;
use thimble_core::engine::files::prepare_folder;
use thimble_core::engine::text::{Table, escape_markdown};

use crate::shell::{Context, Failure, Result, files, interrupt, output};
pub use axis::Axis;
pub use plot::{Plot, Point};

#[derive(clap::Args)]
pub struct StudyOptions {
    /// Also write the tables as CSV and Markdown, and the plots as SVG and PNG, into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// Parts are shown as they are added, and gathered in `NAME.md`. Every `name` is a file stem.
pub struct Study<'a> {
    context: &'a Context,
    name: &'static str,
    title: String,
    folder: Option<PathBuf>,
    markdown: String,
}

impl<'a> Study<'a> {
    pub fn new(
        name: &'static str,
        title: &str,
        options: &StudyOptions,
        context: &'a Context,
    ) -> Result<Self> {
        if let Some(folder) = &options.out {
            prepare_folder(folder).map_err(|error| {
                Failure::environment(format!("cannot write into the folder {}: {error}", folder.display()))
            })?;
        }
        Ok(Self { context, name, title: title.into(), folder: options.out.clone(), markdown: String::new() })
    }

    pub fn table(&mut self, name: &str, table: &Table) -> Result<()> {
        self.show(&table.to_text())?;
        self.markdown += &table.to_markdown();
        self.save(&format!("{name}.csv"), || table.to_csv().map_err(Failure::environment))
    }

    pub fn plot(&mut self, name: &str, plot: &Plot) -> Result<()> {
        let file = format!("{}-{name}", self.name);
        let source = self.source();
        self.markdown += &format!("![{}]({file}.svg)\n\n", escape_markdown(plot.title()));
        self.save(&format!("{name}.svg"), || plot.to_svg(&source))?;
        self.save(&format!("{name}.png"), || plot.to_png(&source))
    }

    /// A remark in prose.
    pub fn paragraph(&mut self, text: &str) -> Result<()> {
        self.markdown += &format!("{}\n\n", escape_markdown(text));
        self.show(text)
    }

    /// Text whose layout matters, such as a board.
    pub fn drawing(&mut self, title: &str, lines: &str) -> Result<()> {
        let indented: String = lines.lines().map(|line| format!("    {line}\n")).collect();
        self.markdown += &format!("## {}\n\n{indented}\n", escape_markdown(title));
        self.show(&format!("{title}\n{indented}"))
    }

    /// Whether anybody will see a table: `--json` shows none, unless `--out` saves it.
    pub fn shows_tables(&self) -> bool {
        !self.context.json || self.folder.is_some()
    }

    /// One result for `--json`, which shows nothing else.
    pub fn record(&self, record: &Value) -> Result<()> {
        if self.context.json { output::json(record) } else { Ok(()) }
    }

    /// Adds what `parts` adds, or as much as is done before Ctrl-C, and finishes.
    pub fn complete(mut self, parts: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        match parts(&mut self) {
            Ok(()) | Err(Failure::Interrupted) => self.finish(),
            failed => failed,
        }
    }

    pub fn finish(mut self) -> Result<()> {
        if interrupt::requested() {
            const INCOMPLETE: &str = "Stopped by Ctrl-C, so this study is incomplete.";
            note!("{INCOMPLETE}");
            self.markdown.insert_str(0, &format!("**{INCOMPLETE}**\n\n"));
        }
        let Some(folder) = &self.folder else { return Ok(()) };
        let page = folder.join(format!("{}.md", self.name));
        let text = format!(
            "# {}\n\nMade by:\n\n    {}\n\n{}\n",
            self.title,
            self.source(),
            self.markdown.trim_end()
        );
        files::write(&page, text.as_bytes())?;
        note!("Wrote {}, with its tables and plots beside it.", files::name(&page));
        Ok(())
    }

    fn show(&self, text: &str) -> Result<()> {
        if self.context.json { Ok(()) } else { say!("{}\n", text.trim_end()) }
    }

    fn save(&self, suffix: &str, render: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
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

fn shell_word(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_=,./:".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.into()
    } else {
        format!("'{}'", word.replace(char::is_control, " ").replace('\'', r"'\''"))
    }
}
