//! What a level of the planning graph holds, and why two of its members are mutex.

use arrayvec::ArrayVec;

use super::bits::{self, members};
use super::layout::View;
use super::{Fluent, Role};

/// A node of the planning graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Member {
    /// The problem's action of this number.
    Action(u32),
    /// The action that keeps this fluent.
    NoOp(Fluent),
    /// A fluent.
    Fluent(Fluent),
}

/// A reason why two members of a level exclude each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mutex {
    /// One action deletes what the other adds.
    InconsistentEffects,
    /// One action deletes what the other needs.
    Interference,
    /// The actions need fluents that are mutex.
    CompetingNeeds,
    /// Every way to add the one fluent is mutex with every way to add the other.
    InconsistentSupport,
}

impl Mutex {
    /// The textbook's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::InconsistentEffects => "inconsistent effects",
            Self::Interference => "interference",
            Self::CompetingNeeds => "competing needs",
            Self::InconsistentSupport => "inconsistent support",
        }
    }
}

pub(super) fn each_member(view: View, level: u32, visit: &mut dyn FnMut(Member)) {
    members(view.action_level(level).present()).for_each(|action| visit(action_member(view, action)));
    members(view.fluent_level(level).present()).for_each(|fluent| visit(Member::Fluent(fluent as Fluent)));
}

pub(super) fn each_pair(view: View, level: u32, visit: &mut dyn FnMut([Member; 2], &[Mutex])) {
    let actions = view.action_level(level);
    for one in members(actions.present()) {
        let is_mutex = |&other: &usize| other > one && !bits::has(actions.row(one), other);
        for other in members(actions.present()).filter(is_mutex) {
            visit([one, other].map(|action| action_member(view, action)), &kinds(view, level, one, other));
        }
    }
    let fluents = view.fluent_level(level);
    for one in members(fluents.present()) {
        for other in members(fluents.row(one)).filter(|&other| other > one) {
            visit([one, other].map(|fluent| Member::Fluent(fluent as Fluent)), &[Mutex::InconsistentSupport]);
        }
    }
}

/// The graph keeps only that two actions are mutex, so the reasons are found again.
fn kinds(view: View, level: u32, one: usize, other: usize) -> ArrayVec<Mutex, 3> {
    let meet = |these, those| bits::first_common(these, those).is_some();
    let deletes =
        |deleter, victim, role| meet(view.fluents_of(deleter, Role::Deletes), view.fluents_of(victim, role));
    let either_deletes = |role| deletes(one, other, role) || deletes(other, one, role);
    let before = view.fluent_level(level.saturating_sub(1));
    let competes = |need| meet(before.row(need), view.fluents_of(other, Role::Needs));
    let tests = [
        (Mutex::InconsistentEffects, either_deletes(Role::Adds)),
        (Mutex::Interference, either_deletes(Role::Needs)),
        (Mutex::CompetingNeeds, members(view.fluents_of(one, Role::Needs)).any(competes)),
    ];
    tests.into_iter().filter_map(|(kind, holds)| holds.then_some(kind)).collect()
}

fn action_member(view: View, action: usize) -> Member {
    match action.checked_sub(view.layout.fluents) {
        Some(number) => Member::Action(number as u32),
        None => Member::NoOp(action as Fluent),
    }
}
