//! A problem in flat lists: what holds in a state, which actions apply, and where they lead.

use super::facts::{Fact, Facts};
use super::tables::{Lists, Push, Table};
use crate::Arena;
use crate::plan::adl::{Adl, Part};
use crate::plan::{Cost, bits};
use crate::store::Full;

/// A state is a bit for each fluent.
#[derive(Debug)]
pub struct Rules<'a> {
    pub facts: Facts<'a>,
    pub initial: &'a [u64],
    pub costs: Table<'a>,
    /// By action.
    pub preconditions: Lists<'a>,
    /// By action. The first effect of each is its unconditional one.
    pub effects: Lists<'a>,
    /// By effect, as are the next two.
    pub conditions: Lists<'a>,
    pub adds: Lists<'a>,
    pub deletes: Lists<'a>,
    /// By axiom. The last axiom derives the goal.
    pub bodies: Lists<'a>,
    pub heads: Table<'a>,
    /// By fact: the actions that are tried only where it holds. An impossible action is in no list.
    triggered: Lists<'a>,
}

impl<'a> Rules<'a> {
    #[cfg_attr(feature = "std", inline(never))]
    pub fn new(problem: &dyn Adl, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let facts = Facts::new(problem, arena)?;
        let initial = arena.filled((facts.fluents as usize).div_ceil(64).max(1), 0)?;
        problem.initial(&mut |fluent| bits::put(initial, fluent as usize, true));

        let actions = problem.actions();
        let mut costs = Table::new(actions, 0, arena)?;
        for action in 0..actions {
            costs.set(action, problem.describe(action, &mut |_| {}));
        }
        let mut lists = |keys, pick: &dyn Fn(Place, Part, Push)| {
            Lists::build(keys, arena, &|push| walk(problem, &mut |place, part| pick(place, part, push)))
        };
        let preconditions = lists(actions, &|place, part, push| match part {
            Part::Needs(literal) if !place.is_conditional => push(place.action, facts.of(literal)),
            _ => {}
        })?;
        let effects = lists(actions, &|place, part, push| {
            if part == Part::When {
                push(place.action, place.effect);
            }
        })?;
        let effect_count = effects.total_len() as u32;
        let conditions = lists(effect_count, &|place, part, push| match part {
            Part::Needs(literal) if place.is_conditional => push(place.effect, facts.of(literal)),
            _ => {}
        })?;
        let adds = lists(effect_count, &|place, part, push| {
            if let Part::Adds(fluent) = part {
                push(place.effect, fluent);
            }
        })?;
        let deletes = lists(effect_count, &|place, part, push| {
            if let Part::Deletes(fluent) = part {
                push(place.effect, fluent);
            }
        })?;

        let (bodies, heads) = axioms(problem, &facts, arena)?;
        let triggered = triggers(&facts, &preconditions, &costs, arena)?;
        Ok(Self {
            facts,
            initial,
            costs,
            preconditions,
            effects,
            conditions,
            adds,
            deletes,
            bodies,
            heads,
            triggered,
        })
    }

    pub fn actions(&self) -> u32 {
        self.preconditions.keys()
    }

    #[inline]
    pub fn goals(&self) -> &[Fact] {
        self.bodies.of(self.bodies.keys() - 1)
    }

    /// About how many steps it takes to look at all of it once.
    pub const fn size(&self) -> usize {
        let conditions =
            self.preconditions.total_len() + self.conditions.total_len() + self.bodies.total_len();
        conditions + self.adds.total_len() + self.deletes.total_len() + self.facts.len as usize
    }

    /// Writes all that holds in `state` into `facts`.
    pub fn derive(&self, state: &[u64], facts: &mut [u64]) {
        self.facts.write(state, facts);
        for (axiom, &head) in (0..).zip(self.heads.values()) {
            if !bits::has(facts, head as usize) && all_hold(self.bodies.of(axiom), facts) {
                bits::put(facts, head as usize, true);
            }
        }
    }

    pub fn is_goal(&self, facts: &[u64]) -> bool {
        bits::has(facts, self.facts.goal as usize)
    }

    #[inline]
    pub fn is_applicable(&self, action: u32, facts: &[u64]) -> bool {
        all_hold(self.preconditions.of(action), facts)
    }

    #[inline(always)]
    pub fn for_each_applicable(&self, facts: &[u64], mut visit: impl FnMut(u32)) {
        for fact in bits::members(facts) {
            for &action in self.triggered.of(fact as Fact) {
                if self.is_applicable(action, facts) {
                    visit(action);
                }
            }
        }
    }

    /// Applies `action` to `state`, whose facts are `facts`.
    #[inline]
    pub fn apply(&self, action: u32, facts: &[u64], state: &mut [u64]) {
        // The adds come last, since they win.
        for (changes, is_true) in [(&self.deletes, false), (&self.adds, true)] {
            for &effect in self.effects.of(action) {
                if all_hold(self.conditions.of(effect), facts) {
                    changes.of(effect).iter().for_each(|&fluent| bits::put(state, fluent as usize, is_true));
                }
            }
        }
    }
}

#[inline(always)]
fn all_hold(condition: &[Fact], facts: &[u64]) -> bool {
    condition.iter().all(|&fact| bits::has(facts, fact as usize))
}

/// Where a part of an action stands.
#[derive(Clone, Copy)]
struct Place {
    action: u32,
    /// Effects are numbered through all actions.
    effect: u32,
    is_conditional: bool,
}

/// Shows each part of each action. The unconditional effect begins with a `When` too.
fn walk(problem: &dyn Adl, visit: &mut dyn FnMut(Place, Part)) {
    let mut effect = 0;
    for action in 0..problem.actions() {
        let mut place = Place { action, effect, is_conditional: false };
        visit(place, Part::When);
        problem.describe(action, &mut |part| {
            if part == Part::When {
                place.effect += 1;
                place.is_conditional = true;
            }
            visit(place, part);
        });
        effect = place.effect + 1;
    }
}

/// The bodies and heads of the problem's axioms, and of one more for its goal.
fn axioms<'a>(
    problem: &dyn Adl,
    facts: &Facts,
    arena: &mut Arena<'a>,
) -> Result<(Lists<'a>, Table<'a>), Full> {
    let last = problem.axioms();
    let bodies = Lists::build(last + 1, arena, &|push| {
        for axiom in 0..last {
            problem.describe_axiom(axiom, &mut |literal| push(axiom, facts.of(literal)));
        }
        problem.goals(&mut |literal| push(last, facts.of(literal)));
    })?;
    let mut heads = Table::new(last + 1, facts.goal, arena)?;
    for axiom in 0..last {
        heads.set(axiom, problem.describe_axiom(axiom, &mut |_| {}));
    }
    Ok((bodies, heads))
}

/// Lists each action under the precondition that is likely to hold least often: one that few others need.
fn triggers<'a>(
    facts: &Facts,
    preconditions: &Lists,
    costs: &Table,
    arena: &mut Arena<'a>,
) -> Result<Lists<'a>, Full> {
    let mut uses = Table::new(facts.len, 0, arena)?;
    for action in 0..preconditions.keys() {
        preconditions.of(action).iter().for_each(|&fact| uses.set(fact, uses.get(fact) + 1));
    }
    Lists::build(facts.len, arena, &|push| {
        for action in (0..preconditions.keys()).filter(|&action| costs.get(action) < Cost::MAX) {
            let candidates = preconditions.of(action).iter().copied();
            let rarest = candidates.min_by_key(|&fact| (facts.is_negation(fact), uses.get(fact)));
            push(rarest.unwrap_or(facts.always), action);
        }
    })
}
