//! Brings a task as it was read into the normal form of [`Lifted`].

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::facts::Relation;
use super::formula::{Effect, Formula, Lifted, Quantifier, Relations, Schema};
use super::meter::{Meter, Result};
use super::query::{Atom, Constraint, Term, Variable, bind_all};
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::{self, Amount, Condition};

#[inline(never)]
pub(super) fn normalize(pddl: &Pddl, meter: &mut Meter) -> Result<Lifted> {
    let first_function = pddl.predicates.len() as Relation;
    let first_schema = first_function + pddl.functions.len() as Relation;
    let first_auxiliary = first_schema + pddl.schemas.len() as Relation;
    let is_added = vec![false; pddl.predicates.len()];
    let is_deleted = is_added.clone();
    let mut relations = Relations { first_function, first_schema, first_auxiliary, is_added, is_deleted };
    pddl.schemas.iter().for_each(|schema| mark_changed(&schema.effects, &mut relations));

    let mut normalizer = Normalizer { relations: &relations, scope: Vec::new(), next_slot: 0, meter };
    let goal = normalizer.formula(&pddl.goal, true)?;
    let mut slots = normalizer.next_slot;
    let mut schemas = Vec::new();
    for schema in &pddl.schemas {
        schemas.push(normalizer.schema(schema, pddl.has_metric)?);
        slots = slots.max(normalizer.next_slot);
    }
    Ok(Lifted { relations, schemas, goal, slots: slots as usize })
}

fn mark_changed(effects: &[model::Effect], relations: &mut Relations) {
    for effect in effects {
        match effect {
            model::Effect::Add(atom) => relations.is_added[atom.predicate] = true,
            model::Effect::Delete(atom) => relations.is_deleted[atom.predicate] = true,
            model::Effect::When(_, inner) | model::Effect::Forall(_, inner) => mark_changed(inner, relations),
        }
    }
}

struct Normalizer<'a, 'm> {
    relations: &'a Relations,
    /// The variables that are bound here, as the model numbers them.
    scope: Vec<Variable>,
    next_slot: u32,
    meter: &'a mut Meter<'m>,
}

/// What stands around an effect.
struct Context {
    /// The place in the scope of the first variable that is no parameter.
    first_variable: usize,
    conditions: Vec<Formula>,
    /// What a copy of the conditions takes.
    bytes: usize,
}

impl Normalizer<'_, '_> {
    #[inline(never)]
    fn schema(&mut self, schema: &model::Schema, has_metric: bool) -> Result<Schema> {
        self.scope.clear();
        self.next_slot = 0;
        let parameters = self.declare(&schema.parameters);
        let before = self.meter.bytes();
        let precondition = self.formula(&schema.precondition, true)?;
        self.meter.charge(self.meter.bytes() - before)?;
        let changing = precondition.conjuncts().iter().filter(|part| !part.is_static_literal(self.relations));
        let changing_precondition = Formula::And(changing.cloned().collect());
        let mut context = Context { first_variable: parameters.len(), conditions: Vec::new(), bytes: 0 };
        let mut effects = Vec::new();
        self.flatten(&schema.effects, &mut context, &mut effects)?;

        let mut fixed_cost = u64::from(!has_metric);
        let mut costs = Vec::new();
        for amount in schema.costs.iter().filter(|_| has_metric) {
            match amount {
                Amount::Number(number) => fixed_cost = fixed_cost.saturating_add(*number),
                Amount::Function(function, terms) => {
                    costs.push(self.atom(self.relations.first_function as usize + function, terms)?);
                }
            }
        }
        Ok(Schema { parameters, precondition, changing_precondition, effects, fixed_cost, costs })
    }

    /// Puts `variables` on the scope, and returns them.
    fn declare(&mut self, variables: &[model::Variable]) -> Vec<Variable> {
        let first = self.scope.len();
        for variable in variables {
            self.scope.push(Variable { slot: self.next_slot, type_: variable.type_ as u32 });
            self.next_slot += 1;
        }
        self.scope[first..].to_vec()
    }

    fn term(&self, term: model::Term) -> Term {
        match term {
            model::Term::Object(object) => Term::Object(object),
            model::Term::Variable(place) => Term::Variable(self.scope[place]),
        }
    }

    fn atom(&mut self, relation: usize, terms: &[model::Term]) -> Result<Atom> {
        // A guard may have a copy.
        self.meter.charge(2 * terms.len() * size_of::<Term>() + size_of::<Constraint>())?;
        Ok(Atom {
            relation: relation as Relation,
            terms: terms.iter().map(|&term| self.term(term)).collect(),
        })
    }

    /// The formula that says that `condition` has `value`.
    fn formula(&mut self, condition: &Condition, value: bool) -> Result<Formula> {
        self.meter.work(1)?;
        self.meter.charge(size_of::<Formula>())?;
        Ok(match condition {
            Condition::Atom(atom) => Formula::Atom(self.atom(atom.predicate, &atom.terms)?, value),
            Condition::Equal(left, right) => Formula::Equal([self.term(*left), self.term(*right)], value),
            Condition::Not(inner) => self.formula(inner, !value)?,
            Condition::And(parts) | Condition::Or(parts) => {
                let mut formulas = Vec::with_capacity(parts.len());
                for part in parts {
                    formulas.push(self.formula(part, value)?);
                }
                Formula::junction(value == matches!(condition, Condition::And(_)), formulas)
            }
            Condition::Imply(premise, conclusion) => {
                let parts = vec![self.formula(premise, !value)?, self.formula(conclusion, value)?];
                Formula::junction(!value, parts)
            }
            Condition::Exists(variables, body) | Condition::Forall(variables, body) => {
                let declared = self.declare(variables);
                let body = self.formula(body, value)?;
                self.scope.truncate(self.scope.len() - declared.len());
                self.quantified(value == matches!(condition, Condition::Exists(..)), declared, body)
            }
        })
    }

    /// Only the witnesses of an `exists` matter, and only the counterexamples of a `forall`.
    fn quantified(&self, is_existential: bool, mut variables: Vec<Variable>, body: Formula) -> Formula {
        let body = match (body, is_existential) {
            (Formula::Exists(inner, body), true) | (Formula::Forall(inner, body), false) => {
                variables.extend(inner.variables);
                body
            }
            (body, _) => Box::new(body),
        };
        let mut guard = Vec::new();
        body.constrain(is_existential, self.relations, &mut guard);
        bind_all(&mut guard, &variables);
        let quantifier = Quantifier { variables, guard };
        if is_existential { Formula::Exists(quantifier, body) } else { Formula::Forall(quantifier, body) }
    }

    fn flatten(
        &mut self,
        effects: &[model::Effect],
        context: &mut Context,
        flat: &mut Vec<Effect>,
    ) -> Result<()> {
        let mut changes = Vec::new();
        for effect in effects {
            match effect {
                model::Effect::Add(atom) => changes.push((self.atom(atom.predicate, &atom.terms)?, true)),
                model::Effect::Delete(atom) => changes.push((self.atom(atom.predicate, &atom.terms)?, false)),
                model::Effect::When(condition, inner) => {
                    let before = self.meter.bytes();
                    context.conditions.push(self.formula(condition, true)?);
                    let bytes = self.meter.bytes() - before;
                    context.bytes += bytes;
                    self.flatten(inner, context, flat)?;
                    context.bytes -= bytes;
                    context.conditions.pop();
                }
                model::Effect::Forall(variables, inner) => {
                    self.declare(variables);
                    self.flatten(inner, context, flat)?;
                    self.scope.truncate(self.scope.len() - variables.len());
                }
            }
        }
        if !changes.is_empty() {
            let effect = self.effect(context, changes)?;
            self.meter.push(flat, effect)?;
        }
        Ok(())
    }

    fn effect(&mut self, context: &Context, changes: Vec<(Atom, bool)>) -> Result<Effect> {
        let variables = self.scope[context.first_variable..].to_vec();
        self.meter.work(context.bytes / size_of::<Formula>() + variables.len())?;
        self.meter.charge(context.bytes + variables.len() * size_of::<Constraint>())?;
        let condition = Formula::junction(true, context.conditions.clone());
        let mut guard = Vec::new();
        if !variables.is_empty() {
            condition.constrain(true, self.relations, &mut guard);
            if let [(deleted, false)] = &changes[..] {
                guard.push(Constraint::Reached(deleted.clone()));
            }
            bind_all(&mut guard, &variables);
        }
        Ok(Effect { quantifier: Quantifier { variables, guard }, condition, changes })
    }
}
