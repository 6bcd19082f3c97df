//! Line editing and history, for a person at a terminal.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use super::prompt::Input;
use super::{Failure, Result, interrupt};

/// The history lasts for one dialogue, and is never stored.
pub struct Editor(DefaultEditor);

impl Editor {
    /// None unless the answers come from a terminal.
    pub fn open() -> Option<Self> {
        if !io::stdin().is_terminal() {
            return None;
        }
        let behavior = match io::stdout().is_terminal() {
            true => Behavior::Stdio,
            // As under `tee`, whose copy must not get the editor's control codes.
            false if File::open("/dev/tty").is_ok() => Behavior::PreferTerm,
            false => return None,
        };
        let config = Config::builder().auto_add_history(true).behavior(behavior).build();
        DefaultEditor::with_config(config).ok().map(Self)
    }

    pub fn ask(&mut self, question: &str) -> Result<Input> {
        // The editor shows its prompt once it has the keyboard, so no key after the question is missed.
        let prompt = if io::stdout().is_terminal() {
            format!("{question}\n> ")
        } else {
            say!("{question}")?;
            String::new()
        };
        loop {
            return match interrupt::while_waiting(|| self.0.readline(&prompt)) {
                Ok(line) => Ok(Input::Bytes((line + "\n").into_bytes())),
                Err(ReadlineError::Eof) => Ok(Input::End),
                Err(ReadlineError::Interrupted) if interrupt::is_ignored() => continue,
                Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => Ok(Input::NotText),
                Err(error) => Err(Failure::input(format!("standard input: {error}"))),
            };
        }
    }
}
