//! Which pairs of fluents can hold together? This is the heuristic h² of Haslum and Geffner, without costs.
//!
//! An action that needs two fluents that exclude each other never applies, such as stacking a block on
//! itself. The other heuristics cannot see that, so they are both faster and higher without it.

use alloc::vec::Vec;

use super::meter::{Meter, Result};
use super::rewrite::Cuts;
use super::task::{ALWAYS, Conjunction, Task};
use crate::plan::bits;

/// With more fluents, or after this many operations on words, it gives up and cuts nothing.
const MAX_FLUENTS: usize = 4096;
const MAX_STEPS: usize = 1 << 26;

/// Cuts the actions that need an impossible pair, and all actions if the goal does.
pub(super) fn cut_impossible(task: &Task, meter: &mut Meter) -> Result<Cuts> {
    let keeps_fluent = meter.filled(true, task.fluents.len())?;
    let mut keeps_action = meter.filled(true, task.actions.len())?;
    if task.fluents.len() <= MAX_FLUENTS
        && let Some(mut pairs) = Pairs::reach(task, meter)?
    {
        let is_solvable = task.goal.is_some_and(|goal| pairs.focus_on(goal));
        for (keeps, action) in keeps_action.iter_mut().zip(&task.actions) {
            *keeps = is_solvable && pairs.focus_on(action.precondition);
            meter.work(pairs.words)?;
        }
    }
    Ok(Cuts { keeps_fluent, keeps_action })
}

struct Pairs<'a> {
    task: &'a Task,
    /// The words of a set of fluents.
    words: usize,
    /// For each fluent, the set of those that can hold with it. That has itself once it is reached.
    partners: Vec<u64>,
    /// For each fluent, the last round in which it got a partner.
    changed_in: Vec<u32>,
    round: u32,
    reached: Vec<u64>,
    /// The fluents that can hold in the state in hand.
    focus: Vec<u64>,
}

impl<'a> Pairs<'a> {
    /// All pairs that can be reached, and perhaps more, unless that takes too long.
    #[inline(never)]
    fn reach(task: &'a Task, meter: &mut Meter) -> Result<Option<Self>> {
        let mut pairs = Self::of_first_state(task, meter)?;
        let mut total_steps = 0;
        while pairs.changed_in.contains(&pairs.round) || pairs.round == 0 {
            pairs.round += 1;
            for action in 0..task.effects.count() {
                let steps = pairs.apply(action);
                meter.work(steps)?;
                total_steps += steps;
                if total_steps > MAX_STEPS {
                    return Ok(None);
                }
            }
        }
        Ok(Some(pairs))
    }

    fn of_first_state(task: &'a Task, meter: &mut Meter) -> Result<Self> {
        let fluents = task.fluents.len();
        let words = fluents.div_ceil(64);
        let initial = (0..fluents).filter(|&fluent| task.fluents[fluent].is_initial);
        let mut reached = meter.filled(0, words)?;
        initial.clone().for_each(|fluent| bits::put(&mut reached, fluent, true));
        let mut partners = meter.filled(0, fluents * words)?;
        initial.for_each(|fluent| partners[fluent * words..][..words].copy_from_slice(&reached));
        let changed_in = meter.filled(0, fluents)?;
        Ok(Self { task, words, partners, changed_in, round: 0, reached, focus: meter.filled(0, words)? })
    }

    /// The fluents that `conjunction` needs to hold. Negations and derived fluents count as true.
    #[inline]
    fn needs(&self, conjunction: Conjunction) -> impl Iterator<Item = usize> + use<'a> {
        let task = self.task;
        let positive = task.conjunctions[conjunction].iter().filter(|literal| literal.is_positive());
        positive.map(|literal| literal.fluent() as usize).filter(|&fluent| fluent < task.fluents.len())
    }

    /// Takes the states that meet `conjunction` in hand, and returns whether there can be any.
    #[inline]
    fn focus_on(&mut self, conjunction: Conjunction) -> bool {
        self.focus.copy_from_slice(&self.reached);
        for fluent in self.needs(conjunction) {
            let partners = &self.partners[fluent * self.words..];
            self.focus.iter_mut().zip(partners).for_each(|(word, partners)| *word &= partners);
        }
        self.needs(conjunction).all(|fluent| bits::has(&self.focus, fluent))
    }

    /// Pairs what `action` may add with all that may hold afterwards. Returns about how many steps that took.
    #[inline]
    fn apply(&mut self, action: u32) -> usize {
        let precondition = self.task.actions[action as usize].precondition;
        let needed = self.task.conjunctions[precondition].len();
        let last_change = self.needs(precondition).map(|fluent| self.changed_in[fluent]).max();
        if last_change.is_some_and(|round| round + 1 < self.round) {
            return needed;
        }
        if !self.focus_on(precondition) {
            return needed * self.words;
        }
        let effects = &self.task.effects[action];
        for effect in
            effects.iter().filter(|effect| effect.condition == ALWAYS && !effect.literal.is_positive())
        {
            bits::put(&mut self.focus, effect.literal.fluent() as usize, false);
        }
        let adds = effects.iter().filter(|effect| effect.literal.is_positive());
        let added = adds.map(|effect| effect.literal.fluent() as usize);
        for fluent in added.clone() {
            bits::put(&mut self.focus, fluent, true);
            bits::put(&mut self.reached, fluent, true);
        }
        added.for_each(|fluent| self.pair_with_focus(fluent));
        (needed + effects.len()) * self.words
    }

    #[inline]
    fn pair_with_focus(&mut self, fluent: usize) {
        for (place, &word) in self.focus.iter().enumerate() {
            let known = &mut self.partners[fluent * self.words + place];
            let mut new = word & !*known;
            *known |= word;
            while new != 0 {
                let partner = place * 64 + new.trailing_zeros() as usize;
                new &= new - 1;
                bits::put(&mut self.partners[partner * self.words..], fluent, true);
                self.changed_in[partner] = self.round;
                self.changed_in[fluent] = self.round;
            }
        }
    }
}
