//! Judges a plan by the actions as they are written. It shares nothing with the grounding, so it can
//! vouch for what is found there.

mod explain;
mod world;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use self::world::World;
use super::Pddl;
use super::model::{Object, Schema};
use super::read::{Table, counted, plain};
use crate::Budget;
use crate::quoted::Quoted;
use crate::spelling::suggestion;

/// Why some steps are no plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// The first step that fails, from 1. None if all can be taken, and they miss the goal.
    pub step: Option<usize>,
    /// The condition that does not hold, such as `(clear a)`. None if the step is no action at all.
    pub lacks: Option<String>,
    message: String,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for Flaw {}

impl Pddl {
    /// Takes `steps`, such as `(pick a b)`, from the initial state. If they reach the goal, it gives their
    /// cost times 10 to the power of [`decimals`](Self::decimals).
    pub fn check(&self, steps: &[impl AsRef<str>]) -> Result<u64, Flaw> {
        self.replay(&mut steps.iter().map(AsRef::as_ref), &mut Budget::unlimited())
    }

    /// Spends a node on each step and on each binding of a quantifier. If that ends the budget, what it
    /// returns means nothing.
    pub(crate) fn replay(
        &self,
        steps: &mut dyn Iterator<Item = &str>,
        budget: &mut Budget,
    ) -> Result<u64, Flaw> {
        let names = Names::new(self);
        let mut world = World::new(self, budget);
        let mut total: u64 = 0;
        let mut taken = 0;
        for step in steps {
            taken += 1;
            let flaw = |lacks, message| Flaw { step: Some(taken), lacks, message };
            let (schema, arguments) = names
                .action(step)
                .map_err(|cause| flaw(None, format!("step {taken}, {}: {cause}", Quoted(step))))?;
            let named = || format!("step {taken}, {},", self.written(&schema.name, &arguments));
            world.bound.clone_from(&arguments);
            if !world.budget.spend() || !world.holds(&schema.precondition) {
                let lack = world.lacking(&schema.precondition);
                let message = format!("{} needs {}", named(), lack.explained(""));
                return Err(flaw(Some(lack.condition), message));
            }
            let cost = world.cost(schema).map_err(|function| {
                flaw(None, format!("{} costs {function}, which has no value", named()))
            })?;
            total = total
                .checked_add(cost)
                .ok_or_else(|| flaw(None, format!("{} costs too much to count", named())))?;
            world.apply(&schema.effects);
        }
        world.bound.clear();
        if world.holds(&self.goal) {
            return Ok(total);
        }
        let lack = world.lacking(&self.goal);
        let message =
            format!("the goal needs {}", lack.explained(&format!(" after {}", counted(taken, "step"))));
        Err(Flaw { step: None, lacks: Some(lack.condition), message })
    }

    /// As in `(on a b)`.
    fn written(&self, name: &str, objects: &[Object]) -> String {
        let mut text = format!("({name}");
        for &object in objects {
            text.push(' ');
            text.push_str(&self.objects[object as usize]);
        }
        text + ")"
    }
}

/// The words of a step.
struct Names<'a> {
    pddl: &'a Pddl,
    schemas: Table,
    objects: Table,
}

impl<'a> Names<'a> {
    fn new(pddl: &'a Pddl) -> Self {
        let mut names = Self { pddl, schemas: Table::new("action"), objects: Table::new("object") };
        pddl.schemas.iter().for_each(|schema| _ = names.schemas.add(&schema.name));
        pddl.objects.iter().for_each(|object| _ = names.objects.add(object));
        names
    }

    fn action(&self, step: &str) -> Result<(&'a Schema, Vec<Object>), String> {
        let step = plain(step);
        let step = step.trim();
        let inner = step.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(step);
        let mut words = inner.split_whitespace();
        let name = words.next().ok_or("it names no action")?;
        let schema = &self.pddl.schemas[find(&self.schemas, name)?];
        let mut arguments = Vec::new();
        for word in words {
            arguments.push(find(&self.objects, word)? as Object);
        }
        if arguments.len() != schema.parameters.len() {
            let wanted = counted(schema.parameters.len(), "argument");
            return Err(format!("{} takes {wanted}, but has {} here", Quoted(name), arguments.len()));
        }
        for (parameter, object) in schema.parameters.iter().zip(&arguments) {
            let type_ = &self.pddl.types[parameter.type_];
            if type_.objects.binary_search(object).is_err() {
                let object = Quoted(&self.pddl.objects[*object as usize]);
                return Err(format!(
                    "{} must have the type {}, but {object} does not",
                    parameter.name,
                    Quoted(&type_.name)
                ));
            }
        }
        Ok((schema, arguments))
    }
}

fn find(table: &Table, name: &str) -> Result<usize, String> {
    table.find(name).ok_or_else(|| {
        let unknown = format!("there is no {} {}", table.kind, Quoted(name));
        match suggestion(name, &table.names()) {
            Some(other) => format!("{unknown}; did you mean {}?", Quoted(other)),
            None => unknown,
        }
    })
}
