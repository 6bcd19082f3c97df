//! Local beam search.

use super::{Cost, DeadEnd, Keyed, Member, Method, Neighbours, Outcome, Walk};
use crate::store::{Full, Store};
use crate::{Random, zobrist};

/// Random draws for each place at the start. A tiny problem may have too few candidates to fill them.
const DRAWS_PER_PLACE: u32 = 32;

/// Keeps `width` distinct candidates, and in each round replaces them by the best `width` distinct
/// ones among all their neighbours, ties at random, even if those are worse.
///
/// It begins with the search's start and random others. A step is one round. A node of the budget
/// is a round, or the drawing of the first beam.
#[doc(alias("local beam search"))]
#[derive(Clone, Debug)]
pub struct Beam<S> {
    /// The beam, and from `width` on the next one.
    places: S,
    width: usize,
    /// How many places of the beam are taken; 0 before the start.
    taken: usize,
    rounds: u64,
}

impl<S> Beam<S> {
    /// A beam that gives up after `rounds` rounds. `places` is emptied, and needs room for
    /// 2 × `width` [`Member`]s. A `width` of 0 counts as 1.
    pub const fn new(width: u16, rounds: u64, places: S) -> Self {
        Self { places, width: if width == 0 { 1 } else { width as usize }, taken: 0, rounds }
    }

    /// Gives back the store of its places.
    pub fn into_storage(self) -> S {
        self.places
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn draw_first_beam<C: Keyed>(&mut self, walk: &mut Walk<C>) -> Result<(), Full>
    where
        S: Store<Member<C>>,
    {
        // Every place gets a copy of the start, and the first place keeps it.
        self.places.keep_first(0);
        for _ in 0..2 * self.width {
            let start = walk.current().clone();
            self.places.try_push(Member { tie_break: start.key(), cost: walk.cost(), candidate: start })?;
        }
        let places = self.places.items_mut().get_mut(..self.width).ok_or(Full)?;
        let mut beam = Selection { places, taken: 1, worst: Rank::LAST };
        for _ in 0..DRAWS_PER_PLACE * self.width as u32 {
            if beam.taken == self.width || !walk.outcome().is_paused() {
                break;
            }
            walk.randomize();
            beam.offer(walk.current(), Rank { cost: walk.cost(), tie_break: walk.current().key() });
        }
        self.taken = beam.taken;
        Ok(())
    }

    /// Replaces the beam by its best neighbours, which it builds in `scratch`. False if it has none.
    #[cfg_attr(feature = "std", inline(never))]
    fn round<C: Neighbours + Keyed>(&mut self, scratch: &mut C, random: &mut Random) -> bool
    where
        S: Store<Member<C>>,
    {
        let Some((beam, places)) = self.places.items_mut().split_at_mut_checked(self.width) else {
            return false;
        };
        let mut next = Selection { places, taken: 0, worst: Rank::LAST };
        let salt = random.next_u64();
        for parent in beam.iter().take(self.taken) {
            parent.candidate.neighbours(|change| {
                let cost = parent.cost.saturating_add(parent.candidate.delta(change));
                if cost <= next.worst.cost {
                    scratch.clone_from(&parent.candidate);
                    scratch.apply(change);
                    // A candidate that two parents reach gets the same rank twice, so it is neither
                    // kept twice nor favoured in a tie.
                    let tie_break = zobrist::mix(scratch.key() ^ salt);
                    next.offer(scratch, Rank { cost, tie_break });
                }
            });
        }
        if next.taken == 0 {
            return false;
        }
        self.taken = next.taken;
        for (old, new) in beam.iter_mut().zip(next.places) {
            core::mem::swap(old, new);
        }
        true
    }

    /// Makes `current` a goal of the beam, or else its cheapest member, and returns the cost.
    fn copy_leader<C: Neighbours + Keyed>(&self, current: &mut C) -> Cost
    where
        S: Store<Member<C>>,
    {
        let leader = self.members().iter().min_by_key(|member| (!member.candidate.is_goal(), member.cost));
        let Some(leader) = leader else { return current.cost() };
        current.clone_from(&leader.candidate);
        leader.cost
    }
}

impl<C: Neighbours + Keyed, S: Store<Member<C>>> Method<C> for Beam<S> {
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
        outcome.out_of_steps(self.rounds)
    }

    #[inline(always)]
    fn advance(&mut self, walk: &mut Walk<C>) {
        if self.taken == 0 {
            match self.draw_first_beam(walk) {
                Ok(()) => walk.replace(|current, _| self.copy_leader(current)),
                Err(Full) => walk.run_out_of_storage(),
            }
            return;
        }
        let mut has_moved = false;
        walk.replace(|current, random| {
            has_moved = self.round(current, random);
            self.copy_leader(current)
        });
        if has_moved {
            walk.count_step();
        } else {
            walk.give_up(DeadEnd::LocalOptimum);
        }
    }

    fn members(&self) -> &[Member<C>] {
        self.places.items().get(..self.taken).unwrap_or_default()
    }
}

/// A candidate's place in the order of the beam. Two of the same rank count as one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    cost: Cost,
    tie_break: u64,
}

impl Rank {
    const LAST: Self = Self { cost: Cost::MAX, tie_break: u64::MAX };

    const fn of<C>(member: &Member<C>) -> Self {
        Self { cost: member.cost, tie_break: member.tie_break }
    }
}

/// The best distinct candidates offered so far.
struct Selection<'a, C> {
    places: &'a mut [Member<C>],
    taken: usize,
    /// The rank to beat, once every place is taken.
    worst: Rank,
}

impl<C: Clone> Selection<'_, C> {
    fn offer(&mut self, candidate: &C, rank: Rank) {
        if rank > self.worst || self.holds(rank) {
            return;
        }
        let place = if self.taken < self.places.len() {
            self.taken += 1;
            self.places.get_mut(self.taken - 1)
        } else {
            self.places.iter_mut().find(|kept| Rank::of(kept) == self.worst)
        };
        if let Some(place) = place {
            place.candidate.clone_from(candidate);
            place.cost = rank.cost;
            place.tie_break = rank.tie_break;
        }
        if self.taken == self.places.len() {
            self.worst = self.places.iter().map(Rank::of).max().unwrap_or(self.worst);
        }
    }

    fn holds(&self, rank: Rank) -> bool {
        self.places.iter().take(self.taken).any(|kept| Rank::of(kept) == rank)
    }
}
