//! A small planning task as a tree, and what it means by the definitions.

/// Each object is of exactly one kind, which is a bit here. A type is a set of kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub name: &'static str,
    pub kinds: u8,
}

pub const OBJECT: Type = Type { name: "object", kinds: 0b1111 };
pub const VEHICLE: Type = Type { name: "vehicle", kinds: 0b0110 };
pub const TRUCK: Type = Type { name: "truck", kinds: 0b0100 };
pub const PLACE: Type = Type { name: "place", kinds: 0b1000 };
pub const EITHER: Type = Type { name: "(either truck place)", kinds: 0b1100 };

impl Type {
    pub fn includes(self, other: Self) -> bool {
        other.kinds & !self.kinds == 0
    }
}

pub const MAX_OBJECTS: usize = 4;

/// A bit for each fact.
pub type State = u128;

#[derive(Clone, Copy, Debug)]
pub enum Term {
    Object(usize),
    /// A place in the stack of bound variables.
    Variable(usize),
}

#[derive(Clone, Debug)]
pub struct Atom {
    pub predicate: usize,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug)]
pub enum Condition {
    Atom(Atom),
    Equal(Term, Term),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
    Imply(Box<Self>, Box<Self>),
    Exists(Vec<Type>, Box<Self>),
    Forall(Vec<Type>, Box<Self>),
}

#[derive(Clone, Debug)]
pub enum Effect {
    Add(Atom),
    Delete(Atom),
    When(Condition, Vec<Self>),
    Forall(Vec<Type>, Vec<Self>),
}

#[derive(Clone, Debug)]
pub struct Schema {
    pub parameters: Vec<Type>,
    pub precondition: Condition,
    pub effects: Vec<Effect>,
    /// In tenths, as all costs here.
    pub cost: u32,
    /// It also costs the toll of this object.
    pub toll: Option<Term>,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub objects: Vec<Type>,
    /// The first objects are the domain's.
    pub constants: usize,
    pub predicates: Vec<Vec<Type>>,
    pub schemas: Vec<Schema>,
    /// For each object, if it has one.
    pub tolls: Vec<Option<u32>>,
    pub has_metric: bool,
    pub initial: State,
    pub goal: Condition,
}

/// An action that can be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub name: String,
    pub cost: u32,
    pub after: State,
}

/// Such as `(p1 o0 o2)`.
pub fn written(letter: char, number: usize, objects: &[usize]) -> String {
    let arguments: String = objects.iter().map(|object| format!(" o{object}")).collect();
    format!("({letter}{number}{arguments})")
}

fn value(term: Term, binding: &[usize]) -> usize {
    match term {
        Term::Object(object) => object,
        Term::Variable(place) => binding[place],
    }
}

impl Task {
    /// `outer`, followed by each way to give objects to variables of `types`.
    pub fn bindings(&self, outer: &[usize], types: &[Type]) -> Vec<Vec<usize>> {
        let Some((first, rest)) = types.split_first() else { return vec![outer.to_vec()] };
        let objects = (0..self.objects.len()).filter(|&object| first.includes(self.objects[object]));
        objects.flat_map(|object| self.bindings(&[outer, &[object]].concat(), rest)).collect()
    }

    /// Every fact: its predicate, its objects and its bit.
    pub fn facts(&self) -> Vec<(usize, Vec<usize>, State)> {
        let mut facts = Vec::new();
        for (predicate, types) in self.predicates.iter().enumerate() {
            for objects in self.bindings(&[], types) {
                let bit = self.bit(predicate, objects.iter().copied());
                facts.push((predicate, objects, bit));
            }
        }
        facts
    }

    fn bit(&self, predicate: usize, objects: impl Iterator<Item = usize>) -> State {
        let earlier = self.predicates[..predicate].iter().map(|types| MAX_OBJECTS.pow(types.len() as u32));
        1 << (earlier.sum::<usize>() + objects.fold(0, |place, object| place * MAX_OBJECTS + object))
    }

    fn fact(&self, atom: &Atom, binding: &[usize]) -> State {
        self.bit(atom.predicate, atom.terms.iter().map(|&term| value(term, binding)))
    }

    fn holds(&self, condition: &Condition, binding: &[usize], state: State) -> bool {
        let holds = |part: &Condition| self.holds(part, binding, state);
        match condition {
            Condition::Atom(atom) => state & self.fact(atom, binding) != 0,
            Condition::Equal(left, right) => value(*left, binding) == value(*right, binding),
            Condition::Not(inner) => !holds(inner),
            Condition::And(parts) => parts.iter().all(holds),
            Condition::Or(parts) => parts.iter().any(holds),
            Condition::Imply(premise, conclusion) => !holds(premise) || holds(conclusion),
            Condition::Exists(types, body) => {
                self.bindings(binding, types).iter().any(|inner| self.holds(body, inner, state))
            }
            Condition::Forall(types, body) => {
                self.bindings(binding, types).iter().all(|inner| self.holds(body, inner, state))
            }
        }
    }

    /// Gathers in `changes` what is added, and what is deleted.
    fn fire(&self, effects: &[Effect], binding: &[usize], state: State, changes: &mut (State, State)) {
        for effect in effects {
            match effect {
                Effect::Add(atom) => changes.0 |= self.fact(atom, binding),
                Effect::Delete(atom) => changes.1 |= self.fact(atom, binding),
                Effect::When(condition, inner) if self.holds(condition, binding, state) => {
                    self.fire(inner, binding, state, changes);
                }
                Effect::When(..) => {}
                Effect::Forall(types, inner) => {
                    for binding in self.bindings(binding, types) {
                        self.fire(inner, &binding, state, changes);
                    }
                }
            }
        }
    }

    fn cost(&self, schema: &Schema, binding: &[usize]) -> Option<u32> {
        match schema.toll {
            _ if !self.has_metric => Some(10),
            Some(term) => Some(schema.cost + self.tolls[value(term, binding)]?),
            None => Some(schema.cost),
        }
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.holds(&self.goal, &[], state)
    }

    pub fn steps(&self, state: State) -> Vec<Step> {
        let mut steps = Vec::new();
        for (number, schema) in self.schemas.iter().enumerate() {
            for binding in self.bindings(&[], &schema.parameters) {
                if let Some(cost) = self.cost(schema, &binding)
                    && self.holds(&schema.precondition, &binding, state)
                {
                    let mut changes = (0, 0);
                    self.fire(&schema.effects, &binding, state, &mut changes);
                    let (adds, deletes) = changes;
                    steps.push(Step {
                        name: written('a', number, &binding),
                        cost,
                        after: state & !deletes | adds,
                    });
                }
            }
        }
        steps
    }

    /// The cost of `plan`. An error is the first step that fails, from 1, or `None` if the goal is missed.
    pub fn replay(&self, plan: &[String]) -> Result<u64, Option<usize>> {
        let mut state = self.initial;
        let mut cost = 0;
        for (name, number) in plan.iter().zip(1..) {
            let step = self.steps(state).into_iter().find(|step| step.name == *name).ok_or(Some(number))?;
            state = step.after;
            cost += u64::from(step.cost);
        }
        if self.is_goal(state) { Ok(cost) } else { Err(None) }
    }
}
