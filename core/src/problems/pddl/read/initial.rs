//! The initial state: the facts that hold, and the values of the functions.

use alloc::vec::Vec;

use super::costs::is_total_cost;
use super::error::Result;
use super::tree::{Items, Node};
use super::vocabulary::Vocabulary;
use crate::problems::pddl::model::{Fact, Object, Term};
use crate::sort;

#[derive(Default)]
struct Statements<'a> {
    facts: Vec<Fact>,
    /// They say nothing new, since all is false that is not stated.
    denials: Vec<(Fact, Node<'a>)>,
    values: Vec<Value<'a>>,
}

struct Value<'a> {
    function: usize,
    objects: Vec<Object>,
    number: u64,
    node: Node<'a>,
}

impl Vocabulary {
    /// Reads `:init`. The functions get their values, and the facts come back sorted, each once.
    #[inline(never)]
    pub fn initial(&mut self, section: Items<'_>) -> Result<Vec<Fact>> {
        let mut statements = Statements::default();
        self.statements(section, &mut statements)?;
        let Statements { mut facts, denials, mut values } = statements;
        sort::by(&mut facts, Fact::cmp);
        facts.dedup();
        if let Some((_, node)) = denials.iter().find(|(fact, _)| facts.binary_search(fact).is_ok()) {
            return Err(node.error("this fact is also stated to be true".into()));
        }
        sort::by(&mut values, |one, other| one.objects.cmp(&other.objects));
        for Value { function, objects, number, node } in values {
            let known = &mut self.functions[function].values;
            match known.last().filter(|last| last.0 == objects) {
                None => known.push((objects, number)),
                Some(last) if last.1 == number => {}
                Some(_) => return Err(node.error("this already has another value".into())),
            }
        }
        Ok(facts)
    }

    fn statements<'a>(&self, items: Items<'a>, into: &mut Statements<'a>) -> Result<()> {
        for node in items {
            match node.head() {
                Some("and") => self.statements(node.arguments(), into)?,
                Some("not") => {
                    let [atom] = node.exactly("(not FACT)")?;
                    into.denials.push((self.fact(atom)?, atom));
                }
                Some("=") => into.values.extend(self.value(node)?),
                Some("at") if is_timed(node) => return Err(node.unsupported("timed initial literals")),
                _ => into.facts.push(self.fact(node)?),
            }
        }
        Ok(())
    }

    fn fact(&self, node: Node<'_>) -> Result<Fact> {
        let atom = self.atom(node)?;
        Ok(Fact { predicate: atom.predicate, objects: objects(&atom.terms) })
    }

    /// Reads `(= (FUNCTION OBJECT...) NUMBER)`. `total-cost` needs no value.
    fn value<'a>(&self, statement: Node<'a>) -> Result<Option<Value<'a>>> {
        let [node, number] = statement.exactly("(= (FUNCTION ...) NUMBER)")?;
        if is_total_cost(node) {
            return match self.number(number)? {
                0 => Ok(None),
                _ => Err(number.error("(total-cost) must start at 0".into())),
            };
        }
        let (function, terms) = self.call(node)?;
        Ok(Some(Value { function, objects: objects(&terms), number: self.number(number)?, node }))
    }
}

/// As in `(at 10 (open door))`.
fn is_timed(node: Node<'_>) -> bool {
    let mut arguments = node.arguments();
    let time = arguments.next().and_then(Node::word);
    arguments.next().is_some_and(Node::is_list)
        && time.is_some_and(|time| time.as_bytes()[0].is_ascii_digit())
}

/// No variable is in scope here, so all terms are objects.
fn objects(terms: &[Term]) -> Vec<Object> {
    let object = |term: &Term| if let Term::Object(object) = term { *object } else { 0 };
    terms.iter().map(object).collect()
}
