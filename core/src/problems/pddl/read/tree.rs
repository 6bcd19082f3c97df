//! A file as words and lists.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{ReadError, Result};
use super::source::Source;
use crate::quoted::Quoted;
use crate::spelling::suggestion;

pub(super) struct Tree {
    pub source: Source,
    /// In the order of the text, so a list is followed by all that it holds.
    pub tokens: Vec<Token>,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    /// Where the word or the opening bracket is in the text.
    pub start: u32,
    /// Where a word ends in the text. For a list, the first token after it.
    pub end: u32,
}

impl Tree {
    pub fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    /// What stands outside all brackets.
    pub fn items(&self) -> Items<'_> {
        Items { tree: self, next: 0, end: self.tokens.len() }
    }
}

/// A word or a list.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Node<'a> {
    #[inline]
    pub fn word(self) -> Option<&'a str> {
        let Token { start, end } = self.tree.tokens[self.index];
        (!self.is_list()).then(|| &self.tree.source.text[start as usize..end as usize])
    }

    #[inline]
    pub fn is_list(self) -> bool {
        self.tree.source.text.as_bytes()[self.tree.tokens[self.index].start as usize] == b'('
    }

    /// What a list holds. A word holds nothing.
    #[inline]
    pub fn items(self) -> Items<'a> {
        Items { tree: self.tree, next: self.index + 1, end: self.after() }
    }

    /// The word that a list begins with.
    #[inline]
    pub fn head(self) -> Option<&'a str> {
        self.items().next()?.word()
    }

    /// What a list holds after its first item.
    #[inline]
    pub fn arguments(self) -> Items<'a> {
        let mut items = self.items();
        items.next();
        items
    }

    /// The arguments of a list that must have the `form`.
    pub fn exactly<const N: usize>(self, form: &str) -> Result<[Self; N]> {
        let count = self.arguments().count();
        if count != N {
            let head = Quoted(self.head().unwrap_or_default());
            return Err(
                self.error(format!("expected {form}, but {head} is followed by {}", counted(count, "item")))
            );
        }
        let mut arguments = self.arguments();
        Ok([self; N].map(|list| arguments.next().unwrap_or(list)))
    }

    /// A word that is neither a variable nor a keyword.
    pub fn name(self, what: &str) -> Result<&'a str> {
        self.word().filter(|word| !word.starts_with(['?', ':', '-'])).ok_or_else(|| self.expected(what))
    }

    /// The first item of a list, and the word that it is.
    #[inline]
    pub fn first_word(self, what: &str) -> Result<(Self, &'a str)> {
        let first = self.items().next().ok_or_else(|| self.expected(what))?;
        Ok((
            first,
            first.word().ok_or_else(|| self.error(format!("expected {what}, but found two brackets")))?,
        ))
    }

    #[inline]
    fn after(self) -> usize {
        if self.is_list() { self.tree.tokens[self.index].end as usize } else { self.index + 1 }
    }

    pub fn line(self) -> usize {
        self.tree.source.line(self.tree.tokens[self.index].start as usize)
    }

    #[cold]
    pub fn error(self, cause: String) -> ReadError {
        self.tree.source.error(self.tree.tokens[self.index].start as usize, cause)
    }

    #[cold]
    pub fn expected(self, what: &str) -> ReadError {
        let found = match (self.word(), self.head()) {
            (Some(word), _) if word.starts_with(['#', '%']) || word.starts_with("//") => {
                format!("{}; a comment begins with ';'", Quoted(word))
            }
            (Some(word), _) => format!("{}", Quoted(word)),
            (None, Some(head)) => format!("{}", Quoted(&format!("({head} ...)"))),
            (None, None) if self.items().next().is_none() => "'()'".into(),
            (None, None) => "two brackets".into(),
        };
        self.error(format!("expected {what}, but found {found}"))
    }

    /// Says that `name` is no known `kind` of thing, and which of `known` it may mean.
    #[cold]
    pub fn unknown(self, kind: &str, name: &str, known: &[&str]) -> ReadError {
        let suggestion = suggestion(name, known).map(String::from);
        ReadError { suggestion, ..self.error(format!("there is no {kind} {}", Quoted(name))) }
    }

    /// Refuses a part of PDDL, whose name is a plural.
    #[cold]
    pub fn unsupported(self, feature: &str) -> ReadError {
        self.error(format!("{feature} are not supported"))
    }
}

#[derive(Clone)]
pub(super) struct Items<'a> {
    tree: &'a Tree,
    next: usize,
    end: usize,
}

impl Items<'_> {
    /// None of them.
    pub const fn none(self) -> Self {
        Self { end: 0, ..self }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Node<'a>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a>> {
        if self.next >= self.end {
            return None;
        }
        let node = self.tree.node(self.next);
        self.next = node.after();
        Some(node)
    }
}

/// As in `1 item` and `2 items`.
pub(in crate::problems::pddl) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
