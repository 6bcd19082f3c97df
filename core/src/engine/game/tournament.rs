//! All play all.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::{Contestant, Forfeit, Match, Played, Score, Session};
use crate::engine::{Limit, Limits};
use crate::game::{MoveName, Outcome};

/// A [`Match`] between each two contestants, all from the same openings.
///
/// ```
/// use thimble_core::engine::game::{Agent, CrossTable, Tournament, open};
/// use thimble_core::engine::Limits;
///
/// let nim = open("nim", &Default::default())?;
/// let perfect: Agent = "negamax:table=on".parse()?;
/// let tournament = Tournament::new(&*nim, vec![&Agent::RANDOM, &perfect, &Agent::RANDOM], 2, 1);
/// let mut table = CrossTable::new(3);
/// for number in 0..tournament.games() {
///     table.add(&tournament.play(number, Limits::default()));
/// }
/// assert_eq!(table.ranking()[0], 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tournament<'a> {
    start: &'a dyn Session,
    contestants: Vec<&'a dyn Contestant>,
    pairings: Vec<[usize; 2]>,
    games_per_match: u64,
    openings: &'a [Vec<MoveName>],
    seed: u64,
}

/// A game of a [`Tournament`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Encounter {
    /// The places in the list of contestants of the match's first and second.
    pub contestants: [usize; 2],
    /// Its number in their match, from 0.
    pub number: u64,
    /// The game itself.
    pub played: Played,
}

impl<'a> Tournament<'a> {
    /// Each two of `contestants` play so many `pairs` of games.
    pub fn new(start: &'a dyn Session, contestants: Vec<&'a dyn Contestant>, pairs: u32, seed: u64) -> Self {
        let mut pairings = Vec::new();
        for first in 0..contestants.len() {
            for second in first + 1..contestants.len() {
                pairings.push([first, second]);
            }
        }
        Self { start, contestants, pairings, games_per_match: 2 * u64::from(pairs), openings: &[], seed }
    }

    /// See [`Match::with_openings`].
    #[must_use]
    pub fn with_openings(self, openings: &'a [Vec<MoveName>]) -> Self {
        Self { openings, ..self }
    }

    /// The games of all matches together.
    pub fn games(&self) -> u64 {
        self.pairings.len() as u64 * self.games_per_match
    }

    /// Plays the game `number`, from 0, with `limits` for each move.
    ///
    /// # Panics
    /// If there are not so many [`games`](Self::games).
    #[inline]
    pub fn play(&self, number: u64, limits: Limits) -> Encounter {
        let contestants = self.pairings[(number / self.games_per_match) as usize];
        let in_match = number % self.games_per_match;
        let series = Match::new(self.start, contestants.map(|index| self.contestants[index]), self.seed);
        let series = series.with_openings(self.openings).after(number - in_match);
        Encounter { contestants, number: in_match, played: series.play(in_match, limits) }
    }
}

impl fmt::Debug for Tournament<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tournament").field("seed", &self.seed).finish_non_exhaustive()
    }
}

/// How each contestant of a [`Tournament`] has done.
#[derive(Clone, Debug)]
pub struct CrossTable {
    standings: Vec<Standing>,
}

/// A contestant's row of a [`CrossTable`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Standing {
    /// Against all others.
    pub total: Score,
    /// Against each, by its place in the list of contestants.
    pub against: Vec<Score>,
    /// The games that it has forfeited.
    pub forfeits: Vec<ForfeitedGame>,
    /// The time of all its moves.
    pub seconds: f64,
    /// The last limit that has kept a game of its from the end.
    pub stopped_by: Option<Limit>,
}

/// A game that was lost by a [`Forfeit`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ForfeitedGame {
    /// The winner's place in the list of contestants.
    pub opponent: usize,
    /// Its number in their match, from 0.
    pub number: u64,
    /// Why it was lost.
    pub forfeit: Forfeit,
}

impl CrossTable {
    /// For so many `contestants`, before any game.
    #[inline]
    pub fn new(contestants: usize) -> Self {
        let against = vec![Score::default(); contestants];
        let standing = Standing {
            total: Score::default(),
            against,
            forfeits: Vec::new(),
            seconds: 0.0,
            stopped_by: None,
        };
        Self { standings: vec![standing; contestants] }
    }

    /// Counts a game for both its contestants. Games are added in the order of their numbers.
    #[inline]
    pub fn add(&mut self, game: &Encounter) {
        let [first, second] = game.contestants;
        let played = &game.played;
        for (index, timed) in played.thoughts.iter().enumerate() {
            let mover = if played.session.mover(index) == played.first_side { first } else { second };
            self.standings[mover].seconds += timed.as_ref().map_or(0.0, |timed| timed.seconds);
        }
        let for_first = played.outcome();
        let for_second = for_first.map(Outcome::reversed);
        for (own, opponent, outcome) in [(first, second, for_first), (second, first, for_second)] {
            let standing = &mut self.standings[own];
            standing.stopped_by = played.stopped_by.or(standing.stopped_by);
            standing.total.add(outcome);
            standing.against[opponent].add(outcome);
            if let (Some(forfeit), Some(Outcome::Loss)) = (&played.forfeit, outcome) {
                standing.forfeits.push(ForfeitedGame {
                    opponent,
                    number: game.number,
                    forfeit: forfeit.clone(),
                });
            }
        }
    }

    /// In the order of the contestants.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// The rank of `contestant` by its mean score, from 1. Equal scores share a rank.
    pub fn rank(&self, contestant: usize) -> usize {
        let own = self.standings[contestant].total.mean();
        1 + self.standings.iter().filter(|other| other.total.mean() > own).count()
    }

    /// The contestants, the best first.
    #[inline]
    pub fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = Vec::new();
        for contestant in 0..self.standings.len() {
            let rank = self.rank(contestant);
            ranking.insert(ranking.partition_point(|&other| self.rank(other) <= rank), contestant);
        }
        ranking
    }
}
