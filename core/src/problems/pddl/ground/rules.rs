//! The delete relaxation of a task as Datalog rules. They derive all that can be reached, and may derive
//! more: a `forall` in a condition counts as true, and so does a negation that an action can bring about.

use alloc::vec;
use alloc::vec::Vec;

use super::formula::{Formula, Lifted, Relations};
use super::meter::{Meter, Result};
use super::query::{Atom, Constraint, Variables, bind_all, drop_loose_tests};

/// The alternatives of an `or` may bind different variables. Then each gets a rule of its own, so that
/// it narrows the join, until a condition has this many.
const MAX_BODIES: usize = 32;

type Body = Vec<Constraint>;

/// Each binding that meets the body gives the heads.
pub(super) struct Rule {
    pub heads: Vec<Atom>,
    pub body: Body,
    /// Those of the heads.
    pub variables: Variables,
}

pub(super) struct Program {
    pub rules: Vec<Rule>,
    /// How many relations there are.
    pub relations: u32,
}

impl Program {
    #[inline(never)]
    pub fn new(lifted: &Lifted, meter: &mut Meter) -> Result<Self> {
        let relations = &lifted.relations;
        let program = Self { rules: Vec::new(), relations: relations.first_auxiliary };
        let mut writer = Writer { program, relations, meter };
        for (schema, relation) in lifted.schemas.iter().zip(relations.first_schema..) {
            let action = [Atom::over(relation, &schema.parameters)];
            writer.add_rules(&action, &schema.precondition, &schema.costs)?;
            for effect in &schema.effects {
                let adds = effect.changes.iter().filter(|(_, is_added)| *is_added);
                let heads: Vec<Atom> = adds.map(|(atom, _)| atom.clone()).collect();
                if !heads.is_empty() {
                    writer.add_rules(&heads, &effect.condition, &action)?;
                }
            }
        }
        Ok(writer.program)
    }
}

struct Writer<'a, 'm> {
    program: Program,
    relations: &'a Relations,
    meter: &'a mut Meter<'m>,
}

impl Writer<'_, '_> {
    /// Adds rules that give `heads` wherever `condition` holds and `atoms` are reached.
    fn add_rules(&mut self, heads: &[Atom], condition: &Formula, atoms: &[Atom]) -> Result<()> {
        for mut body in self.relax(condition)? {
            body.extend(atoms.iter().cloned().map(Constraint::Reached));
            self.add_rule(heads, body)?;
        }
        Ok(())
    }

    fn add_rule(&mut self, heads: &[Atom], mut body: Body) -> Result<()> {
        let variables = Variables::of(heads.iter().flat_map(|head| &head.terms));
        drop_loose_tests(&mut body, &variables);
        bind_all(&mut body, variables.as_slice());
        self.meter.work(heads.len() + body.len())?;
        self.meter.charge(heads.iter().map(Atom::bytes).sum())?;
        self.meter.charge(body.iter().map(Constraint::bytes).sum())?;
        self.meter.push(&mut self.program.rules, Rule { heads: heads.to_vec(), body, variables })
    }

    /// Bodies of which one is met wherever `formula` holds.
    fn relax(&mut self, formula: &Formula) -> Result<Vec<Body>> {
        let mut common = Body::new();
        formula.constrain(true, self.relations, &mut common);
        let mut bodies = vec![Body::new()];
        for conjunct in formula.conjuncts() {
            match conjunct {
                Formula::Exists(quantifier, inner) => {
                    let alternatives = self.relax(inner)?;
                    let quantified = Variables::new(quantifier.variables.clone());
                    let mut free = bound_by_all(&alternatives);
                    free.retain(&|variable| !quantified.has(variable.slot));
                    common.push(self.auxiliary(&free, alternatives)?);
                }
                Formula::Or(parts) => {
                    let mut alternatives = Vec::new();
                    for part in parts {
                        alternatives.extend(self.relax(part)?);
                    }
                    if alternatives.iter().any(Body::is_empty) {
                        continue;
                    }
                    let shared = bound_by_all(&alternatives);
                    let has_others = !alternatives.iter().flatten().all(|part| part.is_over(&shared));
                    if has_others && bodies.len() * alternatives.len() <= MAX_BODIES {
                        bodies = self.product(&bodies, &alternatives)?;
                    } else {
                        common.push(self.auxiliary(&shared, alternatives)?);
                    }
                }
                _ => {}
            }
        }
        self.product(&[common], &bodies)
    }

    fn product(&mut self, firsts: &[Body], seconds: &[Body]) -> Result<Vec<Body>> {
        let mut bodies = Vec::new();
        for first in firsts {
            for second in seconds {
                let body: Body = first.iter().chain(second).cloned().collect();
                self.meter.work(body.len())?;
                self.meter.charge(body.iter().map(Constraint::bytes).sum())?;
                bodies.push(body);
            }
        }
        Ok(bodies)
    }

    /// An atom of a new relation over `variables`, which is reached where one of `bodies` is met.
    fn auxiliary(&mut self, variables: &Variables, bodies: Vec<Body>) -> Result<Constraint> {
        let head = Atom::over(self.program.relations, variables.as_slice());
        self.program.relations += 1;
        for body in bodies {
            self.add_rule(core::slice::from_ref(&head), body)?;
        }
        Ok(Constraint::Reached(head))
    }
}

/// The variables that each of `bodies` binds. A relation over these needs no enumeration of objects.
fn bound_by_all(bodies: &[Body]) -> Variables {
    let mut shared = bodies.first().map(|body| Variables::bound_by(body)).unwrap_or_default();
    for body in bodies {
        let bound = Variables::bound_by(body);
        shared.retain(&|variable| bound.has(variable.slot));
    }
    shared
}
