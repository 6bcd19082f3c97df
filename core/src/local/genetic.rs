//! A steady-state genetic algorithm.

use super::{Cost, Crossover, DeadEnd, Member, Method, Outcome, Walk};
use crate::Random;
use crate::store::Store;

/// How many members are drawn to choose a parent, or a member to replace.
const TOURNAMENT: u32 = 3;

/// Breeds one child at a time. Each parent is the best of three random members, and the child
/// replaces the worst of three others.
///
/// The textbook replaces a whole generation at once and chooses parents in proportion to fitness.
/// This form needs half the memory, and its pressure does not fade as the costs draw together.
///
/// The founders are the search's start and random others. A step, and a node of the budget, is
/// one founder or one child.
#[doc(alias("genetic algorithm", "GA", "evolutionary algorithm"))]
#[derive(Clone, Debug)]
pub struct Genetic<S, O> {
    population: S,
    size: u32,
    founded: u32,
    steps: u64,
    operator: O,
    crossover_rate: f32,
    mutation_rate: f32,
}

impl<S, O> Genetic<S, O> {
    /// A population of `size` that crosses by `operator`, and gives up after `steps` steps.
    /// `population` is emptied, and needs room for `size` [`Member`]s. A `size` of 0 counts as 1.
    pub const fn new(size: u32, operator: O, steps: u64, population: S) -> Self {
        let size = if size == 0 { 1 } else { size };
        Self { population, size, founded: 0, steps, operator, crossover_rate: 0.9, mutation_rate: 0.8 }
    }

    /// The chance that a child has two parents, rather than being a copy of one; 0.9 by default.
    /// A rate above 1 counts as 1, and any other outside 0 to 1 as 0.
    #[must_use]
    pub const fn crossover_rate(mut self, rate: f32) -> Self {
        self.crossover_rate = rate;
        self
    }

    /// The chance that a child then makes one random move; 0.8 by default. A rate above 1 counts
    /// as 1, and any other outside 0 to 1 as 0.
    #[must_use]
    pub const fn mutation_rate(mut self, rate: f32) -> Self {
        self.mutation_rate = rate;
        self
    }

    /// Gives back the store of the population.
    pub fn into_storage(self) -> S {
        self.population
    }
}

impl<S, O: Copy> Genetic<S, O> {
    fn add_founder<C: Crossover>(&mut self, walk: &mut Walk<C>)
    where
        S: Store<Member<C>>,
    {
        if self.founded == 0 {
            self.population.keep_first(0);
        } else {
            walk.randomize();
        }
        let founder = Member::new(walk.current().clone(), walk.cost());
        if self.population.try_push(founder).is_ok() {
            self.founded += 1;
        } else {
            walk.run_out_of_storage();
        }
    }

    /// Breeds into `child`, and returns its cost. `None` only for an empty population, which there never is.
    #[cfg_attr(feature = "std", inline(never))]
    fn add_child<C: Crossover<Operator = O>>(&mut self, child: &mut C, random: &mut Random) -> Option<Cost>
    where
        S: Store<Member<C>>,
    {
        let members = self.population.items_mut();
        let mother = members.get(tournament(members, random, Cost::lt))?;
        child.clone_from(&mother.candidate);
        let mut cost = mother.cost;
        if random.fraction() < self.crossover_rate {
            let father = members.get(tournament(members, random, Cost::lt))?;
            child.cross(&father.candidate, self.operator, random);
            cost = child.cost();
        }
        if random.fraction() < self.mutation_rate
            && let Some(change) = child.propose(random)
        {
            cost = cost.saturating_add(child.delta(change));
            child.apply(change);
        }

        let loser = members.get_mut(tournament(members, random, Cost::gt))?;
        loser.candidate.clone_from(child);
        loser.cost = cost;
        Some(cost)
    }
}

impl<C: Crossover, S: Store<Member<C>>> Method<C> for Genetic<S, C::Operator> {
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
        outcome.out_of_steps(self.steps)
    }

    #[inline(always)]
    fn advance(&mut self, walk: &mut Walk<C>) {
        walk.count_step();
        if self.founded < self.size {
            self.add_founder(walk);
        } else {
            walk.replace(|child, random| self.add_child(child, random).unwrap_or_else(|| child.cost()));
        }
    }

    fn members(&self) -> &[Member<C>] {
        self.population.items().get(..self.founded as usize).unwrap_or_default()
    }
}

/// The place of the member that `beats` the others drawn.
#[inline]
fn tournament<C>(members: &[Member<C>], random: &mut Random, beats: fn(&Cost, &Cost) -> bool) -> usize {
    let cost = |place: usize| members.get(place).map_or(0, Member::cost);
    let drawn = (0..TOURNAMENT).map(|_| random.below(members.len() as u32) as usize);
    drawn.reduce(|held, rival| if beats(&cost(rival), &cost(held)) { rival } else { held }).unwrap_or(0)
}
