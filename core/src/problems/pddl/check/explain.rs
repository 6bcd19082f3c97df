//! Names the smallest part of a condition that is to blame for its being false.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::world::World;
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::{Condition, Term, Variable};

/// A longer list of alternatives ends in dots.
const MOST_PARTS: usize = 8;

/// A condition that is needed, and does not hold.
#[derive(Default)]
pub(super) struct Lack {
    pub condition: String,
    /// The premise that calls for it, if it is the conclusion of an `imply`.
    premise: Option<String>,
}

impl Lack {
    /// Completes "The step needs ...". The lack is `when`, such as " after 3 steps".
    pub fn explained(&self, when: &str) -> String {
        let lack = format!("{}, which does not hold{when}", self.condition);
        match &self.premise {
            Some(premise) => format!("{lack}; it is needed because of {premise}"),
            None => lack,
        }
    }
}

impl World<'_, '_> {
    /// What `condition`, which is false, needs and does not have.
    pub fn lacking(&mut self, condition: &Condition) -> Lack {
        self.blame(condition, true).unwrap_or_default()
    }

    /// None if `condition` is as `wanted`.
    fn blame(&mut self, condition: &Condition, wanted: bool) -> Option<Lack> {
        match (condition, wanted) {
            (Condition::Not(inner), _) => self.blame(inner, !wanted),
            (Condition::And(parts), true) | (Condition::Or(parts), false) => {
                parts.iter().find_map(|part| self.blame(part, wanted))
            }
            (Condition::Imply(premise, _), true) if !self.holds(premise) => None,
            (Condition::Imply(premise, conclusion), true) => {
                let mut lack = self.blame(conclusion, true)?;
                lack.premise.get_or_insert_with(|| self.written(premise));
                Some(lack)
            }
            (Condition::Forall(variables, body), true) | (Condition::Exists(variables, body), false) => {
                let mut found = None;
                self.any_binding(variables, Some((body, !wanted)), &mut |world| {
                    found = world.blame(body, wanted);
                    found.is_some()
                });
                found
            }
            _ if self.holds(condition) == wanted => None,
            _ if wanted => Some(Lack { condition: self.written(condition), premise: None }),
            _ => Some(Lack { condition: format!("(not {})", self.written(condition)), premise: None }),
        }
    }

    /// With the objects in place of the variables that are bound.
    fn written(&self, condition: &Condition) -> String {
        let names = self.bound.iter().map(|&object| self.pddl.objects[object as usize].as_str());
        Writer { pddl: self.pddl, names: names.collect() }.condition(condition)
    }
}

struct Writer<'a> {
    pddl: &'a Pddl,
    /// For each variable in scope: its object if it is bound, and else its own name.
    names: Vec<&'a str>,
}

impl<'a> Writer<'a> {
    fn condition(&mut self, condition: &'a Condition) -> String {
        match condition {
            Condition::Atom(atom) => self.atom(&self.pddl.predicates[atom.predicate].name, &atom.terms),
            Condition::Equal(one, other) => self.atom("=", &[*one, *other]),
            Condition::Not(inner) => format!("(not {})", self.condition(inner)),
            Condition::And(parts) => self.junction("and", parts),
            Condition::Or(parts) => self.junction("or", parts),
            Condition::Imply(premise, conclusion) => {
                format!("(imply {} {})", self.condition(premise), self.condition(conclusion))
            }
            Condition::Exists(variables, body) => self.quantified("exists", variables, body),
            Condition::Forall(variables, body) => self.quantified("forall", variables, body),
        }
    }

    fn atom(&self, name: &str, terms: &[Term]) -> String {
        let mut words = alloc::vec![name];
        words.extend(terms.iter().map(|&term| match term {
            Term::Object(object) => self.pddl.objects[object as usize].as_str(),
            Term::Variable(variable) => self.names[variable],
        }));
        format!("({})", words.join(" "))
    }

    fn junction(&mut self, word: &str, parts: &'a [Condition]) -> String {
        let shown: String =
            parts.iter().take(MOST_PARTS).map(|part| format!(" {}", self.condition(part))).collect();
        format!("({word}{shown}{})", if parts.len() > MOST_PARTS { " ..." } else { "" })
    }

    fn quantified(&mut self, word: &str, variables: &'a [Variable], body: &'a Condition) -> String {
        let outer = self.names.len();
        let mut declared = Vec::new();
        for variable in variables {
            declared.push(format!("{} - {}", variable.name, self.pddl.types[variable.type_].name));
            self.names.push(&variable.name);
        }
        let body = self.condition(body);
        self.names.truncate(outer);
        format!("({word} ({}) {body})", declared.join(" "))
    }
}
