//! Names the smallest part of a condition that is to blame for its being false.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::world::World;
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::{Condition, Term, Variable};

/// A longer list of alternatives ends in dots.
const MOST_PARTS: usize = 8;

impl World<'_, '_> {
    /// What `condition`, which is false, needs and does not have.
    pub fn lacking(&mut self, condition: &Condition) -> String {
        self.blame(condition, true).unwrap_or_default()
    }

    /// None if `condition` is as `wanted`.
    fn blame(&mut self, condition: &Condition, wanted: bool) -> Option<String> {
        match (condition, wanted) {
            (Condition::Not(inner), _) => self.blame(inner, !wanted),
            (Condition::And(parts), true) | (Condition::Or(parts), false) => {
                parts.iter().find_map(|part| self.blame(part, wanted))
            }
            (Condition::Imply(premise, conclusion), true) => {
                if self.holds(premise) {
                    self.blame(conclusion, true)
                } else {
                    None
                }
            }
            (Condition::Forall(variables, body), true) | (Condition::Exists(variables, body), false) => {
                let mut found = None;
                self.any_binding(variables, &mut |world| {
                    found = world.blame(body, wanted);
                    found.is_some()
                });
                found
            }
            _ if self.holds(condition) == wanted => None,
            _ => {
                let pddl = self.pddl;
                let names = self.bound.iter().map(|&object| pddl.objects[object as usize].as_str()).collect();
                let text = Writer { pddl, names }.condition(condition);
                Some(if wanted { text } else { format!("(not {text})") })
            }
        }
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
        let typed =
            |variable: &Variable| format!("{} - {}", variable.name, self.pddl.types[variable.type_].name);
        let declared: Vec<String> = variables.iter().map(typed).collect();
        let outer = self.names.len();
        self.names.extend(variables.iter().map(|variable| variable.name.as_str()));
        let body = self.condition(body);
        self.names.truncate(outer);
        format!("({word} ({}) {body})", declared.join(" "))
    }
}
