//! The course's four strategies, each a local search of 20 steps.

use core::fmt;
use core::str::FromStr;

use super::{Agent, Grid, Square};
use crate::local::{Annealing, Beam, Cooling, HillClimbing, Member, Method, Outcome, Search};
use crate::{Budget, ParseError, Random, parse};

/// A way to spend 20 steps, from a random square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// To the best neighbour, also on level ground, until all neighbours are lower.
    Hill,
    /// The same for 10 steps, then 10 more from a new random square.
    Restart,
    /// Two agents for 10 rounds, on the best two distinct squares around them.
    Beam,
    /// To random neighbours, with the temperature falling linearly from 2.
    Anneal,
}

/// Where an agent stands after a step, or at a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stand {
    /// The steps, or rounds of the beam, taken so far.
    pub step: u32,
    /// The square. A move that annealing refuses shows the same one again.
    pub square: Square,
    /// Whether the agent was put there at random.
    pub is_start: bool,
}

/// What came of one strategy on one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The search's own report. Its cost is minus the greatest height stood on. It is paused if
    /// the budget cut the walk short, but [`Strategy::run`] would begin anew.
    pub outcome: Outcome,
    /// Whether an agent ever stood on the grid's largest value: the course's measure of success.
    pub reached_peak: bool,
    /// Whether an agent stood on it at the end.
    pub ended_on_peak: bool,
}

impl Strategy {
    /// The steps that the course allows.
    pub const STEPS: u32 = 20;

    /// All four, in the course's order.
    pub const ALL: [Self; 4] = [Self::Hill, Self::Restart, Self::Beam, Self::Anneal];

    /// `hill`, `restart`, `beam` or `anneal`: what [`str::parse`] reads, in any letter case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hill => "hill",
            Self::Restart => "restart",
            Self::Beam => "beam",
            Self::Anneal => "anneal",
        }
    }

    /// Walks `grid`, and shows `observer` every stand. It takes at most 21 nodes of `budget`; for
    /// a walk that can be resumed, give an [`Agent`] to a [`Search`].
    pub fn run(self, grid: Grid, random: Random, budget: &mut Budget, observer: impl FnMut(Stand)) -> Trial {
        self.run_for(Self::STEPS, grid, random, budget, observer)
    }

    /// Like [`run`](Self::run), with `steps` in place of 20. The two climbs of `Restart` and the two
    /// agents of `Beam` each get half of them, rounded down.
    pub fn run_for(
        self,
        steps: u32,
        grid: Grid,
        random: Random,
        budget: &mut Budget,
        mut observer: impl FnMut(Stand),
    ) -> Trial {
        let steps = u64::from(steps);
        let climb = HillClimbing::new().sideways(u32::MAX);
        match self {
            Self::Hill => walk(climb.steps_per_climb(steps), grid, random, budget, &mut observer),
            Self::Restart => {
                walk(climb.steps_per_climb(steps / 2).restarts(1), grid, random, budget, &mut observer)
            }
            Self::Beam => {
                let places = heapless::Vec::<Member<Agent>, 4>::new();
                walk(Beam::new(2, steps / 2, places), grid, random, budget, &mut observer)
            }
            Self::Anneal => {
                walk(Annealing::new(Cooling::linear(2.0), steps), grid, random, budget, &mut observer)
            }
        }
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|strategy| parse::is_name(text, strategy.name()))
            .ok_or(ParseError::new("expected hill, restart, beam or anneal"))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

fn walk<'a>(
    method: impl Method<Agent<'a>>,
    grid: Grid<'a>,
    random: Random,
    budget: &mut Budget,
    observer: &mut dyn FnMut(Stand),
) -> Trial {
    let mut search = Search::from_random(method, Agent::new(grid), random);
    observer(Stand { step: 0, square: search.current().square(), is_start: true });
    let mut before = search.outcome();
    let outcome = search.run_observed(budget, |search| {
        let now = search.outcome();
        let has_stepped = now.steps > before.steps;
        let has_restarted = now.restarts > before.restarts;
        before = now;
        let mut show = |agent: &Agent| {
            observer(Stand { step: now.steps as u32, square: agent.square(), is_start: !has_stepped });
        };
        match search.members() {
            [] if has_stepped || has_restarted => show(search.current()),
            // The look that finds every neighbour lower moves nobody.
            [] => {}
            // The first of the first beam is the start, which has been shown.
            beam => beam.iter().skip(usize::from(now.steps == 0)).map(Member::candidate).for_each(show),
        }
    });
    let is_on_peak = |agent: &Agent| grid.height(agent.square()) == grid.peak();
    Trial { outcome, reached_peak: is_on_peak(search.best()), ended_on_peak: is_on_peak(search.current()) }
}
