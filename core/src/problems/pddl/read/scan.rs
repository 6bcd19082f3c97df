//! Splits a file into words and lists, and finds the bracket that is missing or too many.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::brackets::{left_over, overfull};
use super::error::{ReadError, Result};
use super::source::Source;
use super::tree::{Token, Tree};
use crate::problems::pddl::Pddl;

/// These begin a list directly within `define`, and nowhere else.
const SECTIONS: [&str; 11] = [
    ":requirements",
    ":types",
    ":constants",
    ":predicates",
    ":functions",
    ":action",
    ":domain",
    ":objects",
    ":init",
    ":goal",
    ":metric",
];
/// These stand directly within an action, and nowhere else.
pub(super) const FIELDS: [&str; 3] = [":parameters", ":precondition", ":effect"];

pub(super) fn scan(source: Source) -> Result<Tree> {
    let mut scanner =
        Scanner { tree: Tree { source, tokens: Vec::new() }, open: Vec::new(), last_closed: [None; 2] };
    scanner.run()?;
    Ok(scanner.tree)
}

struct Scanner {
    tree: Tree,
    /// The tokens of the lists that are not yet closed, the outermost first.
    open: Vec<usize>,
    /// Where the last outermost list was closed, and the last one directly within such a list.
    last_closed: [Option<usize>; 2],
}

impl Scanner {
    #[inline(never)]
    fn run(&mut self) -> Result<()> {
        if self.tree.source.text.len() > Pddl::MAX_BYTES {
            return Err(self.error(0, format!("the file is larger than {} MiB", Pddl::MAX_BYTES >> 20)));
        }
        let mut at = 0;
        while let Some(&byte) = self.tree.source.text.as_bytes().get(at) {
            let mut end = at + 1;
            match byte {
                // The last one ends a file of DOS.
                b' ' | b'\t'..=b'\r' | 0x1a => {}
                b';' => end = self.find(at, |byte| byte == b'\n' || byte == b'\r'),
                b'(' => self.open(at)?,
                b')' => self.close(at)?,
                b',' => return Err(self.error(at, "PDDL has no commas; a space is enough".into())),
                _ if byte.is_ascii_control() => {
                    return Err(self.error(at, "this is a control code, and not text".into()));
                }
                _ => {
                    end = self.find(end, ends_word);
                    if end == at + 1 && matches!(byte, b':' | b'?') {
                        let mark = char::from(byte);
                        return Err(
                            self.error(at, format!("'{mark}' begins a word, and no space may follow it"))
                        );
                    }
                    if byte == b':' {
                        self.check_depth(at, end)?;
                    }
                    self.tree.tokens.push(Token { start: at as u32, end: end as u32 });
                }
            }
            at = end;
        }
        if self.open.is_empty() { Ok(()) } else { Err(self.unclosed("the end of the file")) }
    }

    #[inline]
    fn find(&self, from: usize, is_wanted: impl Fn(u8) -> bool) -> usize {
        let rest = &self.tree.source.text.as_bytes()[from..];
        from + rest.iter().position(|&byte| is_wanted(byte)).unwrap_or(rest.len())
    }

    fn open(&mut self, at: usize) -> Result<()> {
        if self.open.len() == Pddl::MAX_NESTING {
            return Err(self.error(at, format!("brackets are nested more than {} deep", Pddl::MAX_NESTING)));
        }
        self.open.push(self.tree.tokens.len());
        self.tree.tokens.push(Token { start: at as u32, end: 0 });
        Ok(())
    }

    fn close(&mut self, at: usize) -> Result<()> {
        let Some(list) = self.open.pop() else {
            return Err(self.too_many(at, "this bracket closes nothing".into()));
        };
        self.tree.tokens[list].end = self.tree.tokens.len() as u32;
        if let Some(last) = self.last_closed.get_mut(self.open.len()) {
            *last = Some(at);
        }
        Ok(())
    }

    /// A keyword at the wrong depth shows a wrong bracket long before the end of the file does.
    fn check_depth(&mut self, start: usize, end: usize) -> Result<()> {
        let keyword = &self.tree.source.text[start..end];
        let begins_list = self.open.last().is_some_and(|&list| list + 1 == self.tree.tokens.len());
        let is_section = SECTIONS.contains(&keyword);
        if is_section && !begins_list {
            return Err(self.error(start, format!("a bracket must open before {keyword}")));
        }
        let depth = self.open.len();
        if depth == 2 || !is_section && (begins_list || !FIELDS.contains(&keyword)) {
            return Ok(());
        }
        let place = format!("the {keyword} on line {}", self.tree.source.line(start));
        if is_section {
            self.open.pop();
            self.tree.tokens.pop();
        }
        let (closed, what) = match depth {
            3.. => return Err(self.unclosed(&place)),
            1 if !is_section => (self.last_closed[1], "the action"),
            _ => (self.last_closed[0], "(define ...)"),
        };
        Err(match closed {
            Some(at) => {
                self.too_many(at, format!("a bracket too many: this one closes {what} before {place}"))
            }
            None => self.error(start, format!("expected {what} around {place}")),
        })
    }

    fn unclosed(&mut self, place: &str) -> ReadError {
        self.close_all();
        let innermost = self.tree.node(self.open[self.open.len() - 1]);
        match overfull(innermost) {
            Some(list) => list.error("this bracket is not closed".into()),
            None => innermost.error(format!("this bracket is not closed before {place}")),
        }
    }

    /// The bracket `at` shows that there is one too many, but the one to blame may come sooner.
    fn too_many(&mut self, at: usize, cause: String) -> ReadError {
        self.close_all();
        let mut defines = self.tree.items().filter(|item| item.head() == Some("define"));
        match defines.find_map(left_over) {
            Some(item) => {
                item.error("this is left over: before it there is a ')' too many, or a '(' too few".into())
            }
            None => self.error(at, cause),
        }
    }

    /// Makes a tree of what has been read so far.
    fn close_all(&mut self) {
        for &list in &self.open {
            self.tree.tokens[list].end = self.tree.tokens.len() as u32;
        }
    }

    fn error(&self, at: usize, cause: String) -> ReadError {
        self.tree.source.error(at, cause)
    }
}

/// A `?` begins a new word, as in `(at?x)`.
#[inline]
fn ends_word(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b'(' | b')' | b';' | b'?' | b',' | 0x7f)
}
