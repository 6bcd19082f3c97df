//! A ground task as the searches see it, for the tests that hold it against a naive model.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Ground;
use crate::Budget;
use crate::plan::adl::{Adl, Literal, Part};
use crate::plan::{Cost, Fluent};
use crate::problems::pddl::Pddl;

/// Fluents, and whether each must hold.
pub type Conjunction = Vec<(Fluent, bool)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub condition: Conjunction,
    pub adds: Vec<Fluent>,
    pub deletes: Vec<Fluent>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub name: String,
    pub cost: Cost,
    /// The condition of the first is the precondition.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub fluents: Vec<String>,
    pub derived_fluents: u32,
    pub axioms: Vec<(Fluent, Conjunction)>,
    pub actions: Vec<Action>,
    pub initial: Vec<Fluent>,
    pub goal: Conjunction,
}

impl Listing {
    /// Grounds `pddl`, and keeps what is irrelevant if `is_whole`.
    #[inline]
    pub fn new(pddl: &Pddl, is_whole: bool, max_bytes: usize, budget: &mut Budget) -> Result<Self, String> {
        let whole = Ground::new(pddl, max_bytes, budget).map_err(|error| error.to_string())?;
        let ground = if is_whole { whole } else { whole.without_irrelevant(budget) };
        let mut listing = Self { derived_fluents: ground.derived_fluents(), ..Self::default() };
        listing.fluents.extend((0..ground.fluents()).map(|fluent| ground.fluent_name(fluent)));
        for axiom in 0..ground.axioms() {
            let mut body = Vec::new();
            let head = ground.describe_axiom(axiom, &mut |literal| body.push(pair(literal)));
            listing.axioms.push((head, body));
        }
        listing.actions.extend((0..ground.actions()).map(|number| action(&ground, number)));
        ground.initial(&mut |fluent| listing.initial.push(fluent));
        ground.goals(&mut |literal| listing.goal.push(pair(literal)));
        Ok(listing)
    }
}

fn action(ground: &Ground, number: u32) -> Action {
    let mut effects = Vec::new();
    let mut effect = Effect::default();
    let cost = ground.describe(number, &mut |part| match part {
        Part::Needs(literal) => effect.condition.push(pair(literal)),
        Part::Adds(fluent) => effect.adds.push(fluent),
        Part::Deletes(fluent) => effect.deletes.push(fluent),
        Part::When => effects.push(core::mem::take(&mut effect)),
    });
    effects.push(effect);
    Action { name: ground.action_name(number), cost, effects }
}

fn pair(literal: Literal) -> (Fluent, bool) {
    (literal.fluent(), literal.is_positive())
}
