//! The delete relaxation of a task as Datalog rules. They derive all that can be reached, and may derive
//! more: a `forall` in a condition counts as true, and so does a negation that an action can bring about.

use alloc::vec;
use alloc::vec::Vec;

use super::facts::Relation;
use super::formula::{Formula, Lifted, Relations};
use super::meter::{Meter, Result};
use super::query::{Atom, Constraint, Variables, bind_all, drop_loose_tests};

/// Each binding that meets the body gives the heads.
pub(super) struct Rule {
    pub heads: Vec<Atom>,
    pub body: Vec<Constraint>,
    /// Those of the heads.
    pub variables: Variables,
}

pub(super) struct Program {
    pub rules: Vec<Rule>,
    /// How many relations there are.
    pub relations: u32,
}

impl Program {
    pub fn new(lifted: &Lifted, meter: &mut Meter) -> Result<Self> {
        let relations = &lifted.relations;
        let mut program = Self { rules: Vec::new(), relations: relations.first_auxiliary };
        for (schema, relation) in lifted.schemas.iter().zip(relations.first_schema..) {
            let action = Atom::over(relation, &schema.parameters);
            let mut body = program.relax(&schema.precondition, relations, meter)?;
            body.extend(schema.costs.iter().cloned().map(Constraint::Reached));
            program.add(vec![action.clone()], body, meter)?;

            for effect in &schema.effects {
                let adds = effect.changes.iter().filter(|(_, is_added)| *is_added);
                let heads: Vec<Atom> = adds.map(|(atom, _)| atom.clone()).collect();
                if !heads.is_empty() {
                    let mut body = program.relax(&effect.condition, relations, meter)?;
                    meter.charge(size_of_val(&action.terms[..]))?;
                    body.push(Constraint::Reached(action.clone()));
                    program.add(heads, body, meter)?;
                }
            }
        }
        Ok(program)
    }

    fn add(&mut self, heads: Vec<Atom>, mut body: Vec<Constraint>, meter: &mut Meter) -> Result<()> {
        let variables = Variables::of(heads.iter().flat_map(|head| &head.terms));
        drop_loose_tests(&mut body, &variables);
        bind_all(&mut body, variables.as_slice());
        meter.work(body.len())?;
        meter.push(&mut self.rules, Rule { heads, body, variables })
    }

    /// Constraints that hold wherever `formula` does.
    fn relax(
        &mut self,
        formula: &Formula,
        relations: &Relations,
        meter: &mut Meter,
    ) -> Result<Vec<Constraint>> {
        let mut constraints = Vec::new();
        formula.constrain(true, relations, &mut constraints);
        for conjunct in formula.conjuncts() {
            if let Formula::Or(_) | Formula::Exists(..) = conjunct {
                constraints.push(Constraint::Reached(self.auxiliary(conjunct, relations, meter)?));
            }
        }
        Ok(constraints)
    }

    /// An atom of a new relation that holds wherever `formula`, an `or` or an `exists`, does. It is over
    /// the free variables that every alternative binds, so its rules enumerate no objects.
    fn auxiliary(&mut self, formula: &Formula, relations: &Relations, meter: &mut Meter) -> Result<Atom> {
        let (alternatives, quantified) = match formula {
            Formula::Or(parts) => (&parts[..], Variables::default()),
            Formula::Exists(quantifier, body) => {
                (core::slice::from_ref(&**body), Variables::new(quantifier.variables.clone()))
            }
            _ => (core::slice::from_ref(formula), Variables::default()),
        };
        let mut bodies = Vec::new();
        for alternative in alternatives {
            bodies.push(self.relax(alternative, relations, meter)?);
        }
        let mut shared = bodies.first().map(|body| Variables::bound_by(body)).unwrap_or_default();
        for body in &bodies {
            let bound = Variables::bound_by(body);
            shared.retain(&|variable| bound.has(variable.slot) && !quantified.has(variable.slot));
        }
        let head = Atom::over(self.relations as Relation, shared.as_slice());
        self.relations += 1;
        for body in bodies {
            self.add(vec![head.clone()], body, meter)?;
        }
        Ok(head)
    }
}
