//! The declared names of one kind, numbered from 0.

use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::tree::Node;
use crate::names::Names;
use crate::quoted::Quoted;

pub(in crate::problems::pddl) struct Table {
    pub kind: &'static str,
    names: Names,
}

impl Table {
    pub fn new(kind: &'static str) -> Self {
        Self { kind, names: Names::default() }
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.find(name).map(|number| number as usize)
    }

    /// The number of a name that is used at `node`.
    #[inline]
    pub(super) fn get(&self, node: Node<'_>, name: &str) -> Result<usize> {
        self.find(name).ok_or_else(|| node.unknown(self.kind, name, &self.names()))
    }

    /// Numbers a name that is declared at `node`.
    pub(super) fn declare(&mut self, node: Node<'_>, name: &str) -> Result<usize> {
        if self.find(name).is_some() {
            return Err(node.error(format!("the {} {} is declared twice", self.kind, Quoted(name))));
        }
        Ok(self.add(name))
    }

    pub fn add(&mut self, name: &str) -> usize {
        // The files' sizes are limited, so their names always fit.
        self.names.add(name)
    }

    pub fn name(&self, number: usize) -> &str {
        self.names.get(number as u32).unwrap_or_default()
    }

    #[inline(never)]
    pub fn names(&self) -> Vec<&str> {
        (0..self.names.len()).map(|number| self.name(number)).collect()
    }
}
