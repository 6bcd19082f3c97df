//! The syntax of the Smart Game Format: trees of nodes, which hold properties.

use std::prelude::v1::*;

use super::super::check_length;
use crate::engine::text::quoted;

/// One game of a file. Where it branches, the first branch is the game.
#[derive(Default)]
pub struct MainLine {
    /// Those of all its nodes, in order.
    pub properties: Vec<Property>,
    /// The other branches.
    pub variations: usize,
}

/// A property with one of its values.
pub struct Property {
    pub line: usize,
    pub name: String,
    pub value: String,
}

/// Where the first game begins.
pub fn first_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

pub struct Parser<'a> {
    rest: &'a str,
    line: usize,
    /// The first line with text that belongs to no game.
    pub stray_line: Option<usize>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, stray_line: None }
    }

    /// `None` after the last game. Only the properties that `is_wanted` takes are kept.
    #[inline]
    pub fn next_game(&mut self, is_wanted: &dyn Fn(&str) -> bool) -> Result<Option<MainLine>, String> {
        self.skip_space();
        let start = first_game(self.rest).unwrap_or(self.rest.len());
        if self.rest[..start].starts_with([')', ';']) {
            return Err(format!("line {}: the game is closed, but goes on; remove a ')'", self.line));
        }
        if start > 0 {
            self.stray_line.get_or_insert(self.line);
        }
        self.take(start);
        if self.rest.is_empty() { Ok(None) } else { self.game(is_wanted).map(Some) }
    }

    #[inline]
    fn game(&mut self, is_wanted: &dyn Fn(&str) -> bool) -> Result<MainLine, String> {
        let first_line = self.line;
        let mut game = MainLine::default();
        let mut open_branches = 0_usize;
        // The main line ends where the first branch does.
        let mut is_main = true;
        let mut follows_branch = false;
        loop {
            self.skip_space();
            let Some(next) = self.rest.chars().next() else {
                return Err(format!("line {first_line}: the game has no closing ')'; the file is cut short"));
            };
            match next {
                '(' => {
                    open_branches += 1;
                    game.variations += usize::from(follows_branch);
                }
                ')' if open_branches == 1 => {
                    self.take(1);
                    return Ok(game);
                }
                ')' => {
                    open_branches -= 1;
                    is_main = false;
                }
                _ if follows_branch => {
                    return Err(format!("line {}: only a '(' or a ')' can follow a variation", self.line));
                }
                ';' => {}
                _ => {
                    self.property(&|name| is_main && is_wanted(name), &mut game.properties)?;
                    continue;
                }
            }
            follows_branch = next == ')';
            self.take(1);
        }
    }

    #[inline]
    fn property(&mut self, is_wanted: &dyn Fn(&str) -> bool, kept: &mut Vec<Property>) -> Result<(), String> {
        let line = self.line;
        let from_here = self.rest;
        let letters =
            self.take(self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len()));
        // Old versions allow small letters in a name, as in `AddBlack`.
        let name: String = letters.chars().filter(char::is_ascii_uppercase).collect();
        self.skip_space();
        if name.is_empty() || !self.rest.starts_with('[') {
            let found = quoted(from_here.lines().next().unwrap_or_default());
            return Err(format!("line {line}: {found} does not begin with a property, such as B[hh]"));
        }
        while self.rest.starts_with('[') {
            let line = self.line;
            let value = self.value().ok_or_else(|| format!("line {line}: a '[' has no closing ']'"))?;
            if is_wanted(&name) {
                kept.push(Property { line, name: name.clone(), value });
                check_length(kept.len())?;
            }
            self.skip_space();
        }
        Ok(())
    }

    /// What stands between the next brackets, where a backslash protects the character after it.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        let mut characters = self.rest.char_indices().skip(1);
        loop {
            match characters.next()? {
                (end, ']') => {
                    self.take(end + 1);
                    return Some(value.trim().into());
                }
                (_, '\\') => value.push(characters.next()?.1),
                (_, character) => value.push(character),
            }
        }
    }

    fn skip_space(&mut self) {
        self.take(self.rest.len() - self.rest.trim_start().len());
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }
}
