//! The results of many games, and how sure they are.

use super::Played;
use crate::game::Outcome;

/// One agent's games against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// Games that a limit kept from their end.
    pub stopped: u32,
}

impl Tally {
    /// Counts a game for its agent named first.
    pub fn add(&mut self, game: &Played) {
        self.count(game.outcome());
    }

    fn count(&mut self, outcome: Option<Outcome>) {
        match outcome {
            Some(Outcome::Win) => self.wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Loss) => self.losses += 1,
            None => self.stopped += 1,
        }
    }

    /// The games that came to their end.
    pub const fn finished(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// 1 for each win, and a half for each draw.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The mean points of a finished game, and their standard error if the games are independent.
    pub fn score(&self) -> Option<(f64, f64)> {
        if self.finished() == 0 {
            return None;
        }
        let games = f64::from(self.finished());
        let mean = self.points() / games;
        let mean_square = (f64::from(self.wins) + f64::from(self.draws) / 4.0) / games;
        let variance = (mean_square - mean * mean).max(0.0);
        Some((mean, (variance / games).sqrt()))
    }
}

/// A contestant's results in pairs of games.
///
/// The two games of a pair share an opening, so they are not independent: a lopsided opening gives each
/// side one win. The standard error is therefore taken over pairs.
///
/// ```
/// use thimble_core::engine::game::Score;
/// use thimble_core::game::Outcome::{Loss, Win};
///
/// let mut score = Score::default();
/// for outcome in [Win, Loss, Win, Win] {
///     score.add(Some(outcome));
/// }
/// assert_eq!((score.mean(), score.standard_error()), (Some(0.75), Some(0.25)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    tally: Tally,
    /// The first game of a pair whose second is still to come.
    open_pair: Tally,
    closed_pairs: Sums,
}

/// Over the pairs that have a finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sums {
    pairs: f64,
    squared_points: f64,
    points_times_games: f64,
    squared_games: f64,
}

impl Score {
    /// Counts the next game; the first two are a pair, and so on. `None` is a game that was stopped.
    pub fn add(&mut self, outcome: Option<Outcome>) {
        self.tally.count(outcome);
        self.open_pair.count(outcome);
        if self.open_pair.finished() + self.open_pair.stopped == 2 {
            self.closed_pairs = self.closed_pairs.with(self.open_pair);
            self.open_pair = Tally::default();
        }
    }

    /// The games, one by one.
    pub const fn tally(&self) -> Tally {
        self.tally
    }

    /// The mean points of a finished game, from 0 to 1.
    pub fn mean(&self) -> Option<f64> {
        self.tally.score().map(|(mean, _)| mean)
    }

    /// The standard error of the mean. It takes two pairs to tell.
    pub fn standard_error(&self) -> Option<f64> {
        let sums = self.closed_pairs.with(self.open_pair);
        let mean = self.mean().filter(|_| sums.pairs >= 2.0)?;
        // The sum over pairs of (points - mean * games)², which allows for a pair with one finished game.
        let squared_deviations =
            sums.squared_points - 2.0 * mean * sums.points_times_games + mean * mean * sums.squared_games;
        let variance_of_points = squared_deviations.max(0.0) * sums.pairs / (sums.pairs - 1.0);
        Some(variance_of_points.sqrt() / f64::from(self.tally.finished()))
    }
}

impl Sums {
    fn with(self, pair: Tally) -> Self {
        if pair.finished() == 0 {
            return self;
        }
        let games = f64::from(pair.finished());
        Self {
            pairs: self.pairs + 1.0,
            squared_points: self.squared_points + pair.points() * pair.points(),
            points_times_games: self.points_times_games + pair.points() * games,
            squared_games: self.squared_games + games * games,
        }
    }
}
