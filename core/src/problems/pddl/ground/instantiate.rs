//! Writes out the actions that were reached: quantifiers are expanded, and constant facts evaluated.

use alloc::vec::Vec;

use super::builder::Builder;
use super::facts::FactId;
use super::formula::{self, Formula, Lifted, Quantifier, Schema};
use super::join::Join;
use super::lists::{Lists, NONE};
use super::meter::{Meter, Result};
use super::order::sort_by_rows;
use super::scene::Scene;
use super::task::{ALWAYS, Action, Atom, Conjunction, Effect, Task, literal};
use crate::plan::{Cost, Fluent};

/// Returns the task, and the rows of the facts that it refers to.
#[inline(never)]
pub(super) fn instantiate(lifted: &Lifted, scene: Scene, meter: &mut Meter) -> Result<(Task, Lists<u32>)> {
    let relations = &lifted.relations;
    let rows = scene.facts.rows();
    let mut changing = Vec::new();
    let mut actions = Vec::new();
    for fact in 0..rows.count() {
        let relation = rows[fact][0];
        match relations.is_deleted.get(relation as usize) {
            Some(&is_deleted) if is_deleted || !scene.facts.is_initial(fact) => {
                meter.push(&mut changing, fact)?
            }
            None if (relations.first_schema..relations.first_auxiliary).contains(&relation) => {
                meter.push(&mut actions, fact)?;
            }
            _ => {}
        }
    }
    sort_by_rows(&mut changing, rows, meter)?;
    sort_by_rows(&mut actions, rows, meter)?;

    let mut fluents = Vec::new();
    let mut fluent_of = meter.filled(NONE, rows.count() as usize)?;
    for fact in changing {
        fluent_of[fact as usize] = fluents.len() as Fluent;
        meter.push(&mut fluents, Atom { fact, is_initial: scene.facts.is_initial(fact) })?;
    }
    let builder = Builder::new(fluents, meter)?;
    let mut writer = Writer { lifted, scene, fluent_of, builder, spare_joins: Vec::new(), meter };
    let goal = writer.conjunction(&lifted.goal)?;
    for action in actions {
        writer.action(action)?;
    }
    Ok((writer.builder.finish(goal), writer.scene.facts.into_rows()))
}

struct Writer<'a, 'm> {
    lifted: &'a Lifted,
    scene: Scene<'a>,
    /// For each fact its fluent, or `NONE` if it always holds.
    fluent_of: Vec<Fluent>,
    builder: Builder,
    spare_joins: Vec<Join>,
    meter: &'a mut Meter<'m>,
}

impl Writer<'_, '_> {
    #[inline(never)]
    fn action(&mut self, fact: FactId) -> Result<()> {
        let row = &self.scene.facts.rows()[fact];
        let schema = &self.lifted.schemas[(row[0] - self.lifted.relations.first_schema) as usize];
        let parameters = ..row.len() - 1;
        self.scene.binding[parameters].copy_from_slice(&row[1..]);
        if let Some(precondition) = self.conjunction(&schema.changing_precondition)? {
            for effect in &schema.effects {
                self.for_all(&effect.quantifier, &mut |writer| {
                    writer.effect(effect, precondition)?;
                    Ok(true)
                })?;
            }
            let action = Action { fact, cost: self.cost(schema), precondition };
            self.builder.add_action(action, self.meter)?;
        }
        self.scene.binding[parameters].fill(NONE);
        Ok(())
    }

    fn effect(&mut self, effect: &formula::Effect, precondition: Conjunction) -> Result<()> {
        let Some(condition) = self.conjunction(&effect.condition)? else { return Ok(()) };
        self.meter.work(effect.changes.len())?;
        for (atom, is_added) in &effect.changes {
            let fluent = self.scene.find(atom).map_or(NONE, |fact| self.fluent_of[fact as usize]);
            if fluent != NONE {
                let effect = Effect { condition, literal: literal(fluent, *is_added) };
                self.builder.add_effect(precondition, effect, self.meter)?;
            }
        }
        Ok(())
    }

    fn cost(&mut self, schema: &Schema) -> Cost {
        let Scene { pddl, binding, row, .. } = &mut self.scene;
        let mut cost = schema.fixed_cost;
        for atom in &schema.costs {
            atom.write(binding, row);
            let values =
                &pddl.functions[(atom.relation - self.lifted.relations.first_function) as usize].values;
            // The action was reached only because there is a value.
            let place = values.partition_point(|(arguments, _)| arguments[..] < row[1..]);
            cost = cost.saturating_add(values[place].1);
        }
        Cost::try_from(cost).unwrap_or(Cost::MAX)
    }

    /// Calls `visit` under each binding of `quantifier` while it returns true. Returns whether it always did.
    fn for_all(
        &mut self,
        quantifier: &Quantifier,
        visit: &mut dyn FnMut(&mut Self) -> Result<bool>,
    ) -> Result<bool> {
        if quantifier.variables.is_empty() {
            return visit(self);
        }
        let mut join = self.spare_joins.pop().unwrap_or_default();
        join.start(&quantifier.guard);
        let mut goes_on = true;
        while goes_on && join.next(&quantifier.guard, &mut self.scene, self.meter)? {
            goes_on = visit(self)?;
        }
        join.stop(&mut self.scene);
        self.spare_joins.push(join);
        Ok(goes_on)
    }

    /// `formula` under the binding, unless it is false.
    fn conjunction(&mut self, formula: &Formula) -> Result<Option<Conjunction>> {
        let first = self.builder.literals.len();
        if self.push_literals(formula)? {
            return self.builder.conjoin(first, self.meter);
        }
        self.builder.literals.truncate(first);
        Ok(None)
    }

    /// Pushes literals that together say `formula`. Returns false if it is false.
    fn push_literals(&mut self, formula: &Formula) -> Result<bool> {
        self.meter.work(1)?;
        match formula {
            Formula::Atom(atom, holds) => {
                match self.scene.find(atom).map(|fact| self.fluent_of[fact as usize]) {
                    None => Ok(!holds),
                    Some(NONE) => Ok(*holds),
                    Some(fluent) => {
                        self.meter.push(&mut self.builder.literals, literal(fluent, *holds)).map(|()| true)
                    }
                }
            }
            Formula::Equal([left, right], holds) => {
                Ok((left.value(&self.scene.binding) == right.value(&self.scene.binding)) == *holds)
            }
            Formula::And(parts) => {
                for part in parts {
                    if !self.push_literals(part)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            Formula::Forall(quantifier, body) => {
                self.for_all(quantifier, &mut |writer| writer.push_literals(body))
            }
            Formula::Or(_) | Formula::Exists(..) => {
                let first = self.builder.alternatives.len();
                self.push_alternatives(formula)?;
                self.builder.disjoin(first, self.meter)
            }
        }
    }

    /// Pushes conjunctions of which one holds where `formula` does. Returns false once one always holds.
    fn push_alternatives(&mut self, formula: &Formula) -> Result<bool> {
        match formula {
            Formula::Or(parts) => {
                for part in parts {
                    if !self.push_alternatives(part)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            Formula::Exists(quantifier, body) => {
                self.for_all(quantifier, &mut |writer| writer.push_alternatives(body))
            }
            _ => {
                let Some(alternative) = self.conjunction(formula)? else { return Ok(true) };
                self.meter.push(&mut self.builder.alternatives, alternative)?;
                Ok(alternative != ALWAYS)
            }
        }
    }
}
