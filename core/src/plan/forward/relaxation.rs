//! The delete relaxation: the problem in which a fact, once reached, holds for ever.

use super::facts::Fact;
use super::rules::Rules;
use super::tables::{Lists, Table};
use crate::Arena;
use crate::plan::Cost;
use crate::store::Full;

/// An effect with the preconditions of its action, or after those an axiom.
pub type Operator = u32;

#[derive(Debug)]
pub struct Relaxation<'a> {
    pub facts: u32,
    pub goal: Fact,
    /// By operator. It is empty only for one that reaches nothing, which is thus never applied.
    pub needs: Lists<'a>,
    /// By operator. Deleting a fluent reaches its negation.
    pub reaches: Lists<'a>,
    /// By fact.
    pub needed_by: Lists<'a>,
    /// By operator. The axioms belong to one more action, which costs nothing.
    pub actions: Table<'a>,
}

impl<'a> Relaxation<'a> {
    pub fn new(rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let effects = rules.adds.keys();
        let operators = effects + rules.bodies.keys();
        let mut actions = Table::new(operators, rules.actions(), arena)?;
        for action in 0..rules.actions() {
            rules.effects.of(action).iter().for_each(|&effect| actions.set(effect, action));
        }

        let reaches = Lists::build(operators, arena, &|push| {
            for effect in (0..effects).filter(|&effect| rules.costs.get(actions.get(effect)) < Cost::MAX) {
                let negations =
                    rules.deletes.of(effect).iter().filter_map(|&fluent| rules.facts.negation(fluent));
                rules.adds.of(effect).iter().copied().chain(negations).for_each(|fact| push(effect, fact));
            }
            (effects..).zip(rules.heads.values()).for_each(|(operator, &head)| push(operator, head));
        })?;
        let needs = Lists::build(operators, arena, &|push| {
            for operator in (0..operators).filter(|&operator| !reaches.of(operator).is_empty()) {
                let (first, second) = match operator.checked_sub(effects) {
                    None => (rules.preconditions.of(actions.get(operator)), rules.conditions.of(operator)),
                    Some(axiom) => (rules.bodies.of(axiom), &[][..]),
                };
                first.iter().chain(second).for_each(|&fact| push(operator, fact));
                if first.is_empty() && second.is_empty() {
                    push(operator, rules.facts.always);
                }
            }
        })?;
        let needed_by = needs.inverted(rules.facts.len, arena)?;
        Ok(Self { facts: rules.facts.len, goal: rules.facts.goal, needs, reaches, needed_by, actions })
    }

    pub fn operators(&self) -> u32 {
        self.needs.keys()
    }

    /// About how many steps it takes to explore it once.
    pub const fn size(&self) -> usize {
        self.needs.total_len() + self.reaches.total_len()
    }
}
