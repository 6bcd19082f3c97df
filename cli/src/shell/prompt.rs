//! Questions and answers at the terminal, or from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use thimble_core::engine::text;

use super::editor::Editor;
use super::{Failure, Result, interrupt};

const LONGEST_LINE: u64 = 4096;
const LONGEST_SCRIPT: u64 = 1 << 20;
const WAYS_OUT: [&str; 3] = ["quit", "exit", "q"];
const NOT_TEXT: &str = "That is not text.";
const TOO_LONG: &str = "That line is too long.";

pub struct Prompt {
    editor: Option<Editor>,
    /// What is left of several lines that came at once.
    unread: VecDeque<String>,
}

/// What has come in after a question.
pub enum Input {
    /// One line or several.
    Bytes(Vec<u8>),
    NotText,
    TooLong,
    End,
}

impl Default for Prompt {
    fn default() -> Self {
        Self { editor: Editor::open(), unread: VecDeque::new() }
    }
}

impl Prompt {
    /// Asks until `accept` takes the trimmed answer, giving its reason for each refusal.
    /// `None` is `quit` or the end of input.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut accept: impl FnMut(&str) -> std::result::Result<T, String>,
    ) -> Result<Option<T>> {
        loop {
            let answer = match self.input_after(question)? {
                Input::Bytes(bytes) => self.first_line(&bytes),
                Input::NotText => Err(NOT_TEXT.into()),
                Input::TooLong => Err(TOO_LONG.into()),
                Input::End => return Ok(None),
            };
            match answer.and_then(|line| match line.trim() {
                word if WAYS_OUT.iter().any(|way| way.eq_ignore_ascii_case(word)) => Ok(None),
                line => accept(line).map(Some),
            }) {
                Ok(value) => return Ok(value),
                Err(reason) => say!("{reason}")?,
            }
        }
    }

    fn input_after(&mut self, question: &str) -> Result<Input> {
        if let Some(editor) = self.editor.as_mut().filter(|_| self.unread.is_empty()) {
            return editor.ask(question);
        }
        say!("{question}")?;
        match self.unread.pop_front() {
            Some(line) => Ok(Input::Bytes(line.into_bytes())),
            None => interrupt::while_waiting(read_line_or_script)
                .map_err(|error| Failure::input(format!("standard input: {error}"))),
        }
    }

    /// The other lines are kept for the next questions.
    fn first_line(&mut self, bytes: &[u8]) -> std::result::Result<String, String> {
        let text = text::decode(bytes).map_err(|_| NOT_TEXT)?;
        let mut lines = text.lines().map(String::from);
        let first = lines.next().unwrap_or_default();
        self.unread.extend(lines);
        if first.len() as u64 > LONGEST_LINE { Err(TOO_LONG.into()) } else { Ok(first) }
    }
}

/// One line; or, since UTF-16 cannot be split at a byte and nobody types it, all that is left.
fn read_line_or_script() -> io::Result<Input> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    let mut rest = input.take(LONGEST_SCRIPT);
    let read = if bytes.is_empty() {
        Input::End
    } else if text::is_wide(&bytes) {
        rest.read_to_end(&mut bytes)?;
        Input::Bytes(bytes)
    } else if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        rest.skip_until(b'\n')?;
        Input::TooLong
    } else {
        Input::Bytes(bytes)
    };
    if rest.limit() == 0 {
        return Err(io::Error::other("more than 1 MiB that is not lines of text"));
    }
    Ok(read)
}
