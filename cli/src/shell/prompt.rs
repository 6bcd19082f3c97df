//! Questions and answers at the terminal, or from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use thimble_core::engine::text;

use super::{Failure, Result, interrupt};

const LONGEST_LINE: u64 = 4096;
const LONGEST_SCRIPT: u64 = 1 << 20;

#[derive(Default)]
pub struct Prompt {
    unread: VecDeque<String>,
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
            say!("{question}")?;
            let Some(answer) = self.next_line()? else { return Ok(None) };
            match answer.and_then(|line| match line.trim() {
                quit if quit.eq_ignore_ascii_case("quit") => Ok(None),
                line => accept(line).map(Some),
            }) {
                Ok(value) => return Ok(value),
                Err(reason) => say!("{reason}")?,
            }
        }
    }

    fn next_line(&mut self) -> Result<Option<std::result::Result<String, String>>> {
        if self.unread.is_empty() {
            let bytes = interrupt::while_waiting(read_line_or_script)
                .map_err(|error| Failure::input(format!("standard input: {error}")))?;
            if bytes.is_empty() {
                return Ok(None);
            }
            match text::decode(&bytes) {
                Ok(_) if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") => {
                    return Ok(Some(Err("That line is too long.".into())));
                }
                Ok(lines) => self.unread.extend(lines.lines().map(String::from)),
                Err(_) => return Ok(Some(Err("That is not text.".into()))),
            }
        }
        Ok(Some(Ok(self.unread.pop_front().unwrap_or_default())))
    }
}

/// One line; or, since UTF-16 cannot be split at a byte and nobody types it, all that is left.
fn read_line_or_script() -> io::Result<Vec<u8>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    let mut rest = input.take(LONGEST_SCRIPT);
    if text::is_wide(&bytes) {
        rest.read_to_end(&mut bytes)?;
    } else if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        rest.skip_until(b'\n')?;
    }
    if rest.limit() == 0 {
        return Err(io::Error::other("more than 1 MiB that is not lines of text"));
    }
    Ok(bytes)
}
