//! Searches that take turns on one budget, until one of them has the answer.
//!
//! Turns are counted in nodes, so the result does not depend on the clock.

use crate::{Budget, Ending};

/// What came of a search's turn.
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) enum Step<T> {
    /// It has the answer, and all turns end.
    Answer(T),
    /// It wants another turn.
    Pause,
    /// It has no room to go further, and gets no more turns.
    Retire,
}

/// The nodes of a search's turns. The last search that has not retired gets all that are left.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) enum Share {
    /// This many each time.
    Fixed(u64),
    /// This many at first, and twice as many each time. It suits a search that begins again in each
    /// turn: all its earlier turns together are shorter than the next.
    Doubling(u64),
    /// This many at first, and then as many as the turn before its own took.
    Matching(u64),
}

/// A search's place in the round. It works on a state `S` that all share.
pub(crate) struct Turn<S, T> {
    run: fn(&mut S, &mut Budget) -> Step<T>,
    share: Share,
    has_retired: bool,
}

impl<S, T> Turn<S, T> {
    pub(crate) fn new(run: fn(&mut S, &mut Budget) -> Step<T>, share: Share) -> Self {
        Self { run, share, has_retired: false }
    }
}

impl Share {
    /// The nodes of the next turn, given those that the turn before it took.
    fn next(&mut self, previous_turn: Option<u64>) -> u64 {
        match *self {
            Self::Fixed(nodes) => nodes,
            Self::Doubling(nodes) => {
                *self = Self::Doubling(nodes.saturating_mul(2));
                nodes
            }
            Self::Matching(first) => previous_turn.unwrap_or(first).max(1),
        }
    }
}

/// Gives `turns` in order, round after round. Without an answer it ends as `OutOfBudget`, or as
/// `OutOfStorage` once all have retired.
pub(crate) fn take_turns<S, T, const N: usize>(
    state: &mut S,
    mut turns: [Turn<S, T>; N],
    budget: &mut Budget,
) -> Result<T, Ending> {
    let mut active = N;
    let mut previous_turn = None;
    while active > 0 {
        for turn in turns.iter_mut().filter(|turn| !turn.has_retired) {
            if budget.remaining() == 0 {
                return Err(Ending::OutOfBudget);
            }
            let nodes = if active == 1 { u64::MAX } else { turn.share.next(previous_turn) };
            let start = budget.spent();
            match budget.lend(nodes, |share| (turn.run)(state, share)) {
                Step::Answer(answer) => return Ok(answer),
                Step::Pause => {}
                Step::Retire => {
                    turn.has_retired = true;
                    active -= 1;
                }
            }
            previous_turn = Some(budget.spent() - start);
        }
    }
    Err(Ending::OutOfStorage)
}

#[cfg(test)]
mod tests {
    use arrayvec::ArrayVec;

    use super::*;

    /// The nodes that each turn took.
    type Log = ArrayVec<u64, 16>;

    fn use_up(log: &mut Log, budget: &mut Budget) -> Step<()> {
        while budget.spend() {}
        log.push(budget.spent());
        Step::Pause
    }

    #[test]
    fn each_search_gets_its_share_until_the_budget_ends() {
        let mut log = Log::new();
        let turns =
            [Share::Matching(5), Share::Fixed(3), Share::Doubling(10)].map(|share| Turn::new(use_up, share));
        assert_eq!(take_turns(&mut log, turns, &mut Budget::nodes(80)), Err(Ending::OutOfBudget));
        assert_eq!(log[..], [5, 3, 10, 10, 3, 20, 20, 3, 6]);
    }

    #[test]
    fn an_answer_ends_the_round() {
        let mut log = Log::new();
        let answer: fn(&mut Log, &mut Budget) -> _ =
            |log, _| if log.len() == 3 { Step::Answer(()) } else { Step::Pause };
        let turns = [use_up, answer, use_up].map(|run| Turn::new(run, Share::Fixed(2)));
        assert_eq!(take_turns(&mut log, turns, &mut Budget::unlimited()), Ok(()));
        assert_eq!(log[..], [2, 2, 2]);
    }

    #[test]
    fn the_last_search_gets_the_rest_and_none_means_out_of_storage() {
        let mut log = Log::new();
        let retiring = || Turn::new(|_, _| Step::Retire, Share::Fixed(2));
        let turns = [Turn::new(use_up, Share::Fixed(2)), retiring()];
        assert_eq!(take_turns(&mut log, turns, &mut Budget::nodes(50)), Err(Ending::OutOfBudget));
        assert_eq!(log[..], [2, 48]);
        let turns = [retiring(), retiring()];
        assert_eq!(take_turns(&mut log, turns, &mut Budget::unlimited()), Err(Ending::OutOfStorage));
    }
}
