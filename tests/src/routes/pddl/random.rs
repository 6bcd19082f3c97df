//! Makes a task from any bytes.

use super::task::{
    Atom, Condition, EITHER, Effect, MAX_OBJECTS, OBJECT, PLACE, Schema, State, TRUCK, Task, Term, Type,
    VEHICLE,
};
use crate::routes::Choices;

/// The most parameters of each predicate. All their facts fit a state.
const MAX_ARITIES: [usize; 5] = [0, 1, 2, 2, 3];

struct Maker<'a, 'b> {
    choices: &'a mut Choices<'b>,
    task: Task,
    /// How many of the objects may be named here.
    known_objects: usize,
    scope: Vec<Type>,
    /// How deep conditions and effects nest. At 0 the task is STRIPS with negation and equality.
    depth: usize,
    /// The predicates from this one on are static.
    first_static: usize,
}

pub(super) fn task(choices: &mut Choices) -> Task {
    let count = 2 + choices.below(MAX_OBJECTS - 1);
    let task = Task {
        objects: (0..count).map(|_| choices.among(&[PLACE, TRUCK, PLACE, TRUCK, VEHICLE, OBJECT])).collect(),
        constants: choices.below(3),
        predicates: Vec::new(),
        schemas: Vec::new(),
        tolls: (0..count)
            .map(|_| choices.among(&[Some(10), Some(30), Some(0), Some(70), Some(25), None]))
            .collect(),
        has_metric: choices.one_in(2),
        initial: 0,
        goal: Condition::And(Vec::new()),
    };
    let depth = choices.below(4);
    let first_static = 3 + choices.below(3);
    let mut maker =
        Maker { choices, known_objects: task.constants, task, scope: Vec::new(), depth, first_static };
    for most in MAX_ARITIES {
        let arity = most.saturating_sub(maker.choices.among(&[0, 0, 1, 1, 2]));
        let types = maker.types(arity);
        maker.task.predicates.push(types);
    }
    let rarity = 2 + maker.choices.below(3);
    for (.., bit) in maker.task.facts() {
        maker.task.initial |= if maker.choices.one_in(rarity) { bit } else { 0 };
    }
    for _ in 0..2 + maker.choices.below(4) {
        maker.add_schema();
    }
    maker.known_objects = count;
    maker.task.goal = maker.goal();
    maker.task
}

impl Maker<'_, '_> {
    fn types(&mut self, count: usize) -> Vec<Type> {
        let types = [OBJECT, OBJECT, OBJECT, OBJECT, OBJECT, EITHER, EITHER, VEHICLE, PLACE, TRUCK];
        (0..count).map(|_| self.choices.among(&types)).collect()
    }

    /// Mostly a variable, and rather an inner one.
    fn term(&mut self, type_: Type) -> Option<Term> {
        let objects = (0..self.known_objects).filter(|&object| type_.includes(self.task.objects[object]));
        let mut terms: Vec<Term> = objects.map(Term::Object).collect();
        for place in (0..self.scope.len()).filter(|&place| type_.includes(self.scope[place])) {
            terms.extend(vec![Term::Variable(place); 2 + place]);
        }
        (!terms.is_empty()).then(|| self.choices.among(&terms))
    }

    /// Of one of the first `predicates`. The first of all needs no terms.
    fn atom(&mut self, predicates: usize) -> Atom {
        let chosen = self.choices.below(2 * predicates - 1).div_ceil(2);
        let mut atoms = (0..=chosen).rev().filter_map(|predicate| {
            let types = self.task.predicates[predicate].clone();
            let terms = types.into_iter().map(|type_| self.term(type_)).collect::<Option<_>>()?;
            Some(Atom { predicate, terms })
        });
        atoms.next().unwrap()
    }

    fn literal(&mut self) -> Condition {
        let sides = if self.choices.one_in(8) { self.term(OBJECT).zip(self.term(OBJECT)) } else { None };
        let positive = match sides {
            Some((left, right)) => Condition::Equal(left, right),
            None => Condition::Atom(self.atom(MAX_ARITIES.len())),
        };
        if self.choices.one_in(3) { Condition::Not(positive.into()) } else { positive }
    }

    /// What `make` makes with one or two more variables, and their types.
    fn quantified<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> (Vec<Type>, T) {
        let count = 1 + usize::from(self.scope.len() < 3 && self.choices.one_in(4));
        let types = self.types(count);
        self.scope.extend(&types);
        let made = make(self);
        self.scope.truncate(self.scope.len() - count);
        (types, made)
    }

    fn conditions(&mut self, depth: usize) -> Vec<Condition> {
        (0..self.choices.among(&[2, 2, 2, 1, 1, 3, 0])).map(|_| self.condition(depth)).collect()
    }

    fn condition(&mut self, depth: usize) -> Condition {
        let Some(depth) = depth.checked_sub(1) else { return self.literal() };
        match self.choices.below(10) {
            3 => Condition::Not(self.condition(depth).into()),
            4 => Condition::And(self.conditions(depth)),
            5 | 6 => Condition::Or(self.conditions(depth)),
            7 => Condition::Imply(self.condition(depth).into(), self.condition(depth).into()),
            kind @ (8 | 9) => {
                let (types, body) = self.quantified(|maker| maker.condition(depth).into());
                if kind == 8 { Condition::Exists(types, body) } else { Condition::Forall(types, body) }
            }
            _ => self.literal(),
        }
    }

    fn effects(&mut self, depth: usize, most: usize) -> Vec<Effect> {
        (0..=self.choices.below(most)).map(|_| self.effect(depth)).collect()
    }

    fn effect(&mut self, depth: usize) -> Effect {
        match self.choices.below(if depth == 0 { 5 } else { 8 }) {
            0..3 => Effect::Add(self.atom(self.first_static)),
            3..5 => Effect::Delete(self.atom(self.first_static)),
            5..7 => Effect::When(self.condition(depth - 1), self.effects(depth - 1, 2)),
            _ => {
                let (types, inner) = self.quantified(|maker| maker.effects(depth - 1, 2));
                Effect::Forall(types, inner)
            }
        }
    }

    fn schema(&mut self) -> Schema {
        let count = self.choices.among(&[1, 2, 2, 1, 0, 3]);
        let parameters = self.types(count);
        self.scope.clone_from(&parameters);
        let mut needs = self.conditions(self.depth);
        let mut effects = self.effects(self.depth, 3);
        // Real actions use up what they need, which makes plans long and facts exclude each other.
        if !self.choices.one_in(3) {
            let used = self.atom(self.first_static);
            needs.truncate(1);
            needs.push(Condition::Atom(used.clone()));
            effects.push(Effect::Delete(used));
        }
        Schema {
            parameters,
            precondition: Condition::And(needs),
            effects,
            cost: self.choices.among(&[10, 0, 20, 50, 10, 5]),
            toll: if self.choices.one_in(2) { self.term(OBJECT) } else { None },
        }
    }

    /// The last state of a random walk that meets no state twice.
    fn walk(&mut self, length: usize) -> State {
        let mut walk = vec![self.task.initial];
        for place in 0..length {
            let mut steps = self.task.steps(walk[place]);
            steps.retain(|step| !walk.contains(&step.after));
            if steps.is_empty() {
                break;
            }
            walk.push(self.choices.among(&steps).after);
        }
        walk[walk.len() - 1]
    }

    /// Most random schemas never do anything, so it tries a few times for one that does after a walk.
    fn add_schema(&mut self) {
        let state = self.walk(self.task.schemas.len());
        let mut others = std::mem::take(&mut self.task.schemas);
        for _ in 0..self.choices.among(&[1, 6, 6, 6]) {
            self.task.schemas = vec![self.schema()];
            if self.task.steps(state).iter().any(|step| step.after != state) {
                break;
            }
        }
        others.append(&mut self.task.schemas);
        self.task.schemas = others;
    }

    /// Mostly some of what a random walk has changed, so that there is a plan of several steps.
    fn goal(&mut self) -> Condition {
        self.scope.clear();
        let last = self.walk(10);
        let mut parts = Vec::new();
        for (predicate, objects, bit) in self.task.facts() {
            if (last ^ self.task.initial) & bit != 0 && !self.choices.one_in(4) {
                let fact = Condition::Atom(Atom {
                    predicate,
                    terms: objects.into_iter().map(Term::Object).collect(),
                });
                parts.push(if last & bit == 0 { Condition::Not(fact.into()) } else { fact });
            }
        }
        if parts.is_empty() || self.choices.one_in(3) {
            parts.push(self.condition(self.depth));
        }
        Condition::And(parts)
    }
}
