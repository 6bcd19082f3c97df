//! Fits a network to its own games, round by round.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;

use super::super::{Shape, Variant};
use super::adam::Adam;
use super::model::{Loss, Model, Target};
use super::{Network, NetworkError, PatternBoard, SelfPlay};
use crate::bitboard::Grid;
use crate::processor::with_best_instructions;
use crate::{Budget, Random};

/// The games of so many rounds are learnt from.
const ROUNDS_KEPT: usize = 5;
/// The positions of one step.
const BATCH: usize = 256;
/// The positions of so many games are shuffled together. All of them would take too much memory.
const GAMES_MIXED: usize = 100;

/// With `alloc`: a [`Network`] that learns five in a row from games against itself. In each round, have it
/// [play](Self::play) some thousands of games, and then [learn](Self::learn) from them.
pub struct Trainer {
    shape: Variant,
    model: Box<Model>,
    /// The model as it plays.
    network: Box<Network>,
    adam: Adam,
    rounds: VecDeque<Vec<SelfPlay>>,
}

impl Trainer {
    /// Begins with random weights, on the board and under the rule of `shape`. Five win, whatever its run.
    pub fn new(shape: Variant, random: &mut Random) -> Self {
        Self::of(shape, Model::random(random))
    }

    /// Goes on from the file of a network.
    pub fn from_bytes(shape: Variant, bytes: &[u8]) -> Result<Self, NetworkError> {
        Model::from_bytes(bytes).map(|model| Self::of(shape, model))
    }

    fn of(shape: Variant, model: Box<Model>) -> Self {
        Self { shape, network: model.to_network(), model, adam: Adam::new(), rounds: VecDeque::new() }
    }

    /// The file of the network as it is now.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.model.to_bytes()
    }

    /// One game, with `nodes` for each move. `None` if the budget ends first.
    pub fn play(&self, nodes: u64, random: &mut Random, budget: &mut Budget) -> Option<SelfPlay> {
        SelfPlay::play(&self.empty_board(), nodes, random, budget)
    }

    /// How far the network is from what the searches in `games` found.
    pub fn loss(&self, games: &[SelfPlay]) -> Loss {
        let empty = self.empty_board();
        let mut loss = Loss::default();
        for game in games {
            gradient(&self.model, &game.positions(&empty).iter().collect::<Vec<_>>(), &mut loss);
        }
        loss
    }

    /// Learns once from each position of `games` and of the four rounds before, at a rate that falls from
    /// `rate` to 0. False if the budget, of a node a position, ends first.
    pub fn learn(
        &mut self,
        games: Vec<SelfPlay>,
        rate: f32,
        random: &mut Random,
        budget: &mut Budget,
    ) -> bool {
        if self.rounds.len() == ROUNDS_KEPT {
            self.rounds.pop_front();
        }
        self.rounds.push_back(games);
        let is_finished = self.descend(rate, random, budget);
        self.network = self.model.to_network();
        is_finished
    }

    #[inline(never)]
    fn descend(&mut self, rate: f32, random: &mut Random, budget: &mut Budget) -> bool {
        let empty = empty_board(self.shape, &self.network);
        let mut games: Vec<_> = self.rounds.iter().flatten().collect();
        random.shuffle(&mut games);
        let groups = games.len().div_ceil(GAMES_MIXED);
        for (done, group) in games.chunks(GAMES_MIXED).enumerate() {
            let rate = rate * (groups - done) as f32 / groups as f32;
            let positions: Vec<_> = group.iter().flat_map(|game| game.positions(&empty)).collect();
            let mut shuffled: Vec<_> = positions.iter().collect();
            random.shuffle(&mut shuffled);
            for batch in shuffled.chunks(BATCH) {
                if !batch.iter().all(|_| budget.spend()) {
                    return false;
                }
                let mut gradient = gradient(&self.model, batch, &mut Loss::default());
                self.adam.step(&mut self.model, &mut gradient, rate);
            }
        }
        true
    }

    fn empty_board(&self) -> PatternBoard<'_> {
        empty_board(self.shape, &self.network)
    }
}

fn empty_board(shape: Variant, network: &Network) -> PatternBoard<'_> {
    PatternBoard::empty(shape.width(), shape.height(), shape.rule(), network)
}

/// That of the loss on `batch`, which is added to `loss`.
fn gradient(model: &Model, batch: &[&(PatternBoard, Target)], loss: &mut Loss) -> Box<Model> {
    let mut gradient = Model::zero();
    let mut cells = Vec::new();
    with_best_instructions(
        &mut *gradient,
        #[inline(always)]
        |gradient| {
            for (board, target) in batch {
                model.learn(board, *target, &mut cells, gradient, loss);
            }
        },
    );
    gradient
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer").field("shape", &self.shape).finish_non_exhaustive()
    }
}
