//! A state, what holds in it, and what an action does to it.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use crate::Budget;
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::{Amount, Atom, Condition, Effect, Fact, Object, Schema, Term, Variable};

pub(super) struct World<'a, 'b> {
    pub pddl: &'a Pddl,
    pub budget: &'a mut Budget<'b>,
    /// The facts that an action has set. All others are as they were at first.
    changed: BTreeMap<Fact, bool>,
    /// The objects of the variables in scope.
    pub bound: Vec<Object>,
}

impl<'a, 'b> World<'a, 'b> {
    pub const fn new(pddl: &'a Pddl, budget: &'a mut Budget<'b>) -> Self {
        Self { pddl, budget, changed: BTreeMap::new(), bound: Vec::new() }
    }

    pub fn holds(&mut self, condition: &Condition) -> bool {
        match condition {
            Condition::Atom(atom) => self.is_true(atom),
            Condition::Equal(one, other) => self.object(*one) == self.object(*other),
            Condition::Not(inner) => !self.holds(inner),
            Condition::And(parts) => parts.iter().all(|part| self.holds(part)),
            Condition::Or(parts) => parts.iter().any(|part| self.holds(part)),
            Condition::Imply(premise, conclusion) => !self.holds(premise) || self.holds(conclusion),
            Condition::Exists(variables, body) => {
                self.any_binding(variables, Some((body, true)), &mut |world| world.holds(body))
            }
            Condition::Forall(variables, body) => {
                !self.any_binding(variables, Some((body, false)), &mut |world| !world.holds(body))
            }
        }
    }

    fn is_true(&self, atom: &Atom) -> bool {
        let fact = self.fact(atom);
        let at_first = || self.pddl.initial.binary_search(&fact).is_ok();
        self.changed.get(&fact).copied().unwrap_or_else(at_first)
    }

    /// Whether the variables that are bound so far already give `condition` this `value`.
    fn settles(&self, condition: &Condition, value: bool) -> bool {
        let is_bound =
            |term: &Term| !matches!(term, Term::Variable(variable) if *variable >= self.bound.len());
        match (condition, value) {
            (Condition::Atom(atom), _) => atom.terms.iter().all(is_bound) && self.is_true(atom) == value,
            (Condition::Equal(one, other), _) => {
                is_bound(one) && is_bound(other) && (self.object(*one) == self.object(*other)) == value
            }
            (Condition::Not(inner), _) => self.settles(inner, !value),
            (Condition::And(parts), false) | (Condition::Or(parts), true) => {
                parts.iter().any(|part| self.settles(part, value))
            }
            (Condition::And(parts) | Condition::Or(parts), _) => {
                parts.iter().all(|part| self.settles(part, value))
            }
            (Condition::Imply(premise, conclusion), true) => {
                self.settles(premise, false) || self.settles(conclusion, true)
            }
            (Condition::Exists(_, body), false) | (Condition::Forall(_, body), true) => {
                self.settles(body, value)
            }
            _ => false,
        }
    }

    /// Binds `variables` in every way, until `test` is true or the budget ends. If only a condition with some
    /// value is `wanted`, it skips the ways that cannot give that, which may be nearly all.
    pub fn any_binding(
        &mut self,
        variables: &[Variable],
        wanted: Option<(&Condition, bool)>,
        test: &mut dyn FnMut(&mut Self) -> bool,
    ) -> bool {
        let Some((first, rest)) = variables.split_first() else { return test(self) };
        if wanted.is_some_and(|(condition, value)| self.settles(condition, !value)) {
            return false;
        }
        for &object in &self.pddl.types[first.type_].objects {
            if !self.budget.spend() {
                break;
            }
            self.bound.push(object);
            let is_found = self.any_binding(rest, wanted, test);
            self.bound.pop();
            if is_found {
                return true;
            }
        }
        false
    }

    /// All conditions are judged before anything changes. A fact that is both deleted and added is true.
    pub fn apply(&mut self, effects: &[Effect]) {
        let mut changes = BTreeMap::new();
        self.gather(effects, &mut changes);
        self.changed.extend(changes);
    }

    fn gather(&mut self, effects: &[Effect], changes: &mut BTreeMap<Fact, bool>) {
        for effect in effects {
            match effect {
                Effect::Add(atom) => _ = changes.insert(self.fact(atom), true),
                Effect::Delete(atom) => _ = changes.entry(self.fact(atom)).or_insert(false),
                Effect::When(condition, inner) => {
                    if self.holds(condition) {
                        self.gather(inner, changes);
                    }
                }
                Effect::Forall(variables, inner) => {
                    let wanted = if let [Effect::When(condition, _)] = &inner[..] {
                        Some((condition, true))
                    } else {
                        None
                    };
                    self.any_binding(variables, wanted, &mut |world| {
                        world.gather(inner, changes);
                        false
                    });
                }
            }
        }
    }

    /// An error is the function that has no value, such as `(distance a b)`.
    pub fn cost(&self, schema: &Schema) -> Result<u64, String> {
        if !self.pddl.has_metric {
            return Ok(1);
        }
        schema.costs.iter().try_fold(0, |sum: u64, amount| Ok(sum.saturating_add(self.amount(amount)?)))
    }

    fn amount(&self, amount: &Amount) -> Result<u64, String> {
        let (function, objects) = match amount {
            Amount::Number(number) => return Ok(*number),
            Amount::Function(function, terms) => (&self.pddl.functions[*function], self.objects(terms)),
        };
        let place = function.values.binary_search_by(|value| value.0.cmp(&objects));
        place.map(|place| function.values[place].1).map_err(|_| self.pddl.written(&function.name, &objects))
    }

    fn fact(&self, atom: &Atom) -> Fact {
        Fact { predicate: atom.predicate, objects: self.objects(&atom.terms) }
    }

    fn objects(&self, terms: &[Term]) -> Vec<Object> {
        terms.iter().map(|&term| self.object(term)).collect()
    }

    fn object(&self, term: Term) -> Object {
        match term {
            Term::Object(object) => object,
            Term::Variable(variable) => self.bound[variable],
        }
    }
}
