//! What ground fluents and actions are called.

use alloc::string::String;
use alloc::vec::Vec;

use super::facts::FactId;
use super::lists::Lists;
use super::meter::bytes_of;
use crate::problems::pddl::Pddl;

#[derive(Debug)]
pub(super) struct Names {
    rows: Lists<u32>,
    /// Those of the predicates, the functions and the schemas.
    relations: Vec<String>,
    objects: Vec<String>,
}

impl Names {
    pub fn new(pddl: &Pddl, rows: Lists<u32>) -> Self {
        let mut relations = Vec::new();
        for predicate in &pddl.predicates {
            relations.push(predicate.name.clone());
        }
        for function in &pddl.functions {
            relations.push(function.name.clone());
        }
        for schema in &pddl.schemas {
            relations.push(schema.name.clone());
        }
        Self { rows, relations, objects: pddl.objects.clone() }
    }

    /// Such as `(on a b)`.
    pub fn of(&self, fact: FactId) -> String {
        self.of_row(&self.rows[fact])
    }

    /// The same for a relation and its objects, which need be no fact.
    pub fn of_row(&self, row: &[u32]) -> String {
        let mut name = String::from("(");
        name.push_str(&self.relations[row[0] as usize]);
        for &object in &row[1..] {
            name.push(' ');
            name.push_str(&self.objects[object as usize]);
        }
        name.push(')');
        name
    }

    pub fn bytes(&self) -> usize {
        let letters: usize = self.relations.iter().chain(&self.objects).map(String::capacity).sum();
        self.rows.bytes() + bytes_of(&self.relations) + bytes_of(&self.objects) + letters
    }
}
