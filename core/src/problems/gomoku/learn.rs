//! Fits an evaluation to generated games by linear regression.

use super::{FEATURES, Gomoku, Shape, Weights};
use crate::game::{AlphaBeta, Game, Outcome, Playable, Side, after_by_call};
use crate::{Budget, Random};

/// What a certain win is worth in the fitted weights.
const SCALE: f64 = 10_000.0;
/// One move in this many is random, so that the games show mistakes and what follows them.
const MOVES_PER_SLIP: u32 = 4;
const RANDOM_OPENING_PLIES: u32 = 4;
/// Keeps the equations solvable when a feature never occurs.
const RIDGE: f64 = 1e-3;
/// The features, then the result.
const COLUMNS: usize = FEATURES + 1;

/// The sums that least squares needs, over the positions of any number of games. The target is the
/// game's result for the side to move: 1, 0 or -1. The sums are integers, so the order in which
/// games are added or merged does not matter.
///
/// ```
/// use thimble_core::problems::gomoku::{FEATURES, Gomoku, Standard, Training, Weights};
/// use thimble_core::{Budget, Random};
///
/// let mut games = Training::default();
/// let mut random = Random::new(1);
/// for _ in 0..50 {
///     games.add_game(&Gomoku::new(Standard), &mut random, &mut Budget::unlimited());
/// }
/// assert!(games.error(&games.fit()) < games.error(&Weights::new([0; FEATURES])));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Training {
    /// The sum of the products of each two columns.
    products: [[i64; COLUMNS]; COLUMNS],
    positions: u64,
}

impl Training {
    /// Plays a game from `start` and adds its positions; or, if the budget ends first, adds nothing
    /// and returns false. Both sides open at random, then search two plies with
    /// [`Weights::WINDOWS`], with a random move one time in four.
    #[inline(never)]
    pub fn add_game<S: Shape>(
        &mut self,
        start: &Gomoku<S>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> bool {
        let mut player = AlphaBeta::new(Weights::WINDOWS, &mut []);
        // The result is not known until the end, so the first side's win stands in for it.
        let mut game = *start;
        let mut added = Self::default();
        while game.outcome().is_none() {
            added.add_position(game.features(), game.turn());
            let slips = added.positions <= RANDOM_OPENING_PLIES.into() || random.below(MOVES_PER_SLIP) == 0;
            let choice =
                if slips { game.random_move(random) } else { player.search(&game, 2, budget).choice };
            match choice.filter(|_| budget.spend()) {
                Some(choice) => game = after_by_call(&game, choice),
                None => return false,
            }
        }
        let for_first =
            game.outcome().map(|end| if game.turn() == Side::First { end } else { end.reversed() });
        self.merge_game(added, for_first.unwrap_or(Outcome::Draw));
        true
    }

    #[inline(never)]
    fn add_position(&mut self, features: [u16; FEATURES], turn: Side) {
        let mut row = [if turn == Side::First { 1 } else { -1 }; COLUMNS];
        row.iter_mut().zip(features).for_each(|(slot, feature)| *slot = feature.into());
        for (sums, left) in self.products.iter_mut().zip(row) {
            sums.iter_mut().zip(row).for_each(|(sum, right)| *sum += left * right);
        }
        self.positions += 1;
    }

    /// Adds the positions of `game`, in which the result `for_first` takes the place of the first side's win.
    #[inline(never)]
    fn merge_game(&mut self, mut game: Self, for_first: Outcome) {
        let result = for_first as i64 - 1;
        let [.., results] = &mut game.products;
        results.iter_mut().for_each(|sum| *sum *= result);
        game.products.iter_mut().for_each(|[.., sum]| *sum *= result);
        self.merge(&game);
    }

    /// Adds the games of `other`.
    pub fn merge(&mut self, other: &Self) {
        let sums = self.products.as_flattened_mut().iter_mut().zip(other.products.as_flattened());
        sums.for_each(|(sum, more)| *sum = sum.saturating_add(*more));
        self.positions += other.positions;
    }

    /// The positions added so far.
    pub const fn positions(&self) -> u64 {
        self.positions
    }

    /// The weights of least squared error, scaled so that a win is 10,000.
    pub fn fit(&self) -> Weights {
        let mut rows = [[0.0; COLUMNS]; FEATURES];
        for (at, (row, sums)) in rows.iter_mut().zip(&self.products).enumerate() {
            for (column, (slot, &sum)) in row.iter_mut().zip(sums).enumerate() {
                *slot = sum as f64 + if column == at { RIDGE } else { 0.0 };
            }
        }
        // The normal equations are positive definite, so Gauss-Jordan needs no pivoting.
        for at in 0..FEATURES {
            let mut pivot = rows[at];
            pivot.iter_mut().for_each(|value| *value /= rows[at][at]);
            for row in &mut rows {
                let factor = row[at];
                row.iter_mut().zip(pivot).for_each(|(value, unit)| *value -= factor * unit);
            }
            rows[at] = pivot;
        }
        let mut weights = [0; FEATURES];
        weights
            .iter_mut()
            .zip(&rows)
            .for_each(|(weight, [.., value])| *weight = libm::round(value * SCALE) as i16);
        Weights::new(weights)
    }

    /// The root mean square error of `weights` on these positions, where a win is 1 and a loss -1.
    pub fn error(&self, weights: &Weights) -> f64 {
        let mut factors = [-1.0; COLUMNS];
        factors
            .iter_mut()
            .zip(weights.values())
            .for_each(|(factor, weight)| *factor = f64::from(weight) / SCALE);
        let weighted =
            |sums: &[i64; COLUMNS]| sums.iter().zip(factors).map(|(&sum, by)| sum as f64 * by).sum::<f64>();
        let squares: f64 = self.products.iter().zip(factors).map(|(sums, by)| weighted(sums) * by).sum();
        libm::sqrt(squares.max(0.0) / self.positions.max(1) as f64)
    }

    /// The [`error`](Self::error) of calling every position a draw: the figure to beat.
    pub fn error_of_guessing_draws(&self) -> f64 {
        self.error(&Weights::new([0; FEATURES]))
    }
}
