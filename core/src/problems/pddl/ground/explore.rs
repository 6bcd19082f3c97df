//! Derives all facts of a Datalog program, semi-naively: each new fact is joined with the older ones.

use alloc::vec::Vec;

use super::facts::Facts;
use super::formula::Lifted;
use super::join::Join;
use super::lists::NONE;
use super::meter::{Meter, Result};
use super::query::{Constraint, Term};
use super::rules::{Program, Rule};
use super::scene::Scene;
use super::{GroundError, MAX_ACTIONS};
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::Object;
use crate::sort;

/// An atom in the body of a rule, which a new fact may match.
#[derive(Clone, Copy)]
struct Trigger {
    /// The column and the object of its first constant, or else zeros. Some domains are written out
    /// ground, and there a fact must not be held against every rule.
    constant: (usize, Object),
    rule: usize,
    place: usize,
}

/// The facts and the actions that may be reachable.
#[inline(never)]
pub(super) fn explore<'a>(pddl: &'a Pddl, lifted: &Lifted, meter: &mut Meter) -> Result<Scene<'a>> {
    let program = Program::new(lifted, meter)?;
    let triggers = triggers(&program, meter)?;
    let facts = Facts::new(pddl, program.relations, meter)?;
    let scene = Scene { pddl, facts, binding: meter.filled(NONE, lifted.slots)?, row: Vec::new() };
    let mut explorer = Explorer { lifted, scene, join: Join::default(), actions: 0 };

    for rule in &program.rules {
        explorer.join.start(&rule.body);
        explorer.fire(rule, meter)?;
    }
    while let Some(fact) = explorer.scene.facts.index_next(meter)? {
        let row = &explorer.scene.facts.rows()[fact];
        let triggers = &triggers[row[0] as usize];
        let columns = triggers.last().map_or(0, |last| last.constant.0 + 1);
        for column in 0..columns {
            let object = if column == 0 { 0 } else { explorer.scene.facts.rows()[fact][column] };
            let first = triggers.partition_point(|trigger| trigger.constant < (column, object));
            for trigger in triggers[first..].iter().take_while(|trigger| trigger.constant == (column, object))
            {
                let rule = &program.rules[trigger.rule];
                meter.work(1)?;
                explorer.join.start_from(&rule.body, trigger.place, fact, &mut explorer.scene);
                explorer.fire(rule, meter)?;
            }
        }
    }
    Ok(explorer.scene)
}

/// For each relation its triggers, in the order of their constants.
#[inline(never)]
fn triggers(program: &Program, meter: &mut Meter) -> Result<Vec<Vec<Trigger>>> {
    let mut triggers = meter.filled(Vec::new(), program.relations as usize)?;
    for (rule, Rule { body, .. }) in program.rules.iter().enumerate() {
        for (place, constraint) in body.iter().enumerate() {
            let Constraint::Reached(atom) = constraint else { continue };
            let constant = atom.terms.iter().zip(1..).find_map(|(term, column)| match *term {
                Term::Object(object) => Some((column, object)),
                Term::Variable(_) => None,
            });
            let trigger = Trigger { constant: constant.unwrap_or((0, 0)), rule, place };
            meter.push(&mut triggers[atom.relation as usize], trigger)?;
        }
    }
    for list in &mut triggers {
        sort::by_key(list, |trigger| trigger.constant);
    }
    Ok(triggers)
}

struct Explorer<'a, 'l> {
    lifted: &'l Lifted,
    scene: Scene<'a>,
    join: Join,
    actions: u32,
}

impl Explorer<'_, '_> {
    /// Adds the heads of `rule` for each match of the join that has been started.
    fn fire(&mut self, rule: &Rule, meter: &mut Meter) -> Result<()> {
        let relations = &self.lifted.relations;
        let schemas = relations.first_schema..relations.first_auxiliary;
        while self.join.next(&rule.body, &mut self.scene, meter)? {
            meter.work(rule.heads.len())?;
            for head in &rule.heads {
                head.write(&self.scene.binding, &mut self.scene.row);
                if self.scene.facts.add(&self.scene.row, meter)? && schemas.contains(&head.relation) {
                    self.actions += 1;
                }
            }
            if self.actions > MAX_ACTIONS {
                return Err(GroundError::TooManyActions);
            }
            self.join.skip_witnesses(&rule.variables, &mut self.scene);
        }
        Ok(())
    }
}
