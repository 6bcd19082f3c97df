//! A [`Network`] in floating point, with the gradient of its loss.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::algebra::{add_scaled, dot, layer};
use super::file::{self, NetworkError, Stored};
use super::lines::Point;
use super::network::{FEATURES, HIDDEN, Hidden, OFFSETS, PAIRS, SUM_SCALE, VIEW};
use super::pattern::PatternPair;
use super::{Network, PatternBoard};
use crate::Random;
use crate::bitboard::{Bits, Cell};
use crate::game::Side;

/// The weight of the policy's loss, beside that of the value.
const POLICY_WEIGHT: f32 = 0.1;
/// No weight lies further from 0, so that a cell's features fit in 16 bits.
const LARGEST_WEIGHT: f32 = 8.0;

type View = [f32; VIEW];
type Features = [f32; FEATURES];

/// The weights, in the order of the file. The same type holds a gradient.
#[derive(Clone)]
pub(super) struct Model {
    rows: [View; PAIRS],
    bias: View,
    hidden: [Hidden; FEATURES],
    hidden_bias: Hidden,
    value: Hidden,
    value_bias: [f32; 1],
    query: [Features; HIDDEN],
    query_bias: Features,
    offsets: [[f32; OFFSETS]; 2],
}

/// What the network should say of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    /// The expected result for the side to move, from 0 to 1.
    pub value: f32,
    /// The best move, if one is better than the rest.
    pub choice: Option<Cell>,
}

/// With `alloc`: how far a network is from what the searches in some games found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    value: f64,
    policy: f64,
    positions: u64,
    /// The positions that have a best move.
    choices: u64,
}

impl Loss {
    /// The mean Kullback-Leibler divergence of its chance of winning, in nats.
    pub fn of_value(&self) -> f64 {
        self.value / self.positions.max(1) as f64
    }

    /// The mean of −ln of the chance that it gave the best move.
    pub fn of_policy(&self) -> f64 {
        self.policy / self.choices.max(1) as f64
    }

    /// The positions that were looked at.
    pub const fn positions(&self) -> u64 {
        self.positions
    }
}

/// An empty cell, on its way through the network and back.
pub(super) struct Activation {
    /// As the side to move sees them.
    pairs: [PatternPair; 4],
    features: Features,
    /// Its offsets from the last two moves, if it is a move that the network rates.
    offsets: Option<[usize; 2]>,
    is_best: bool,
    /// Its logit, then its chance, and at last the loss's slope in its logit.
    logit: f32,
}

impl Model {
    pub fn zero() -> Box<Self> {
        Box::new(Self {
            rows: [[0.0; _]; _],
            bias: [0.0; _],
            hidden: [[0.0; _]; _],
            hidden_bias: [0.0; _],
            value: [0.0; _],
            value_bias: [0.0],
            query: [[0.0; _]; _],
            query_bias: [0.0; _],
            offsets: [[0.0; _]; _],
        })
    }

    pub fn random(random: &mut Random) -> Box<Self> {
        let mut model = Self::zero();
        for weight in model.weights() {
            *weight = 0.3 * (random.fraction() - 0.5);
        }
        model.constrain();
        model
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Self>, NetworkError> {
        let mut stored = Stored::open(bytes)?;
        let mut model = Self::zero();
        for weight in model.weights() {
            *weight = stored.next();
        }
        Ok(model)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(self.clone().weights().map(|weight| *weight))
    }

    pub fn to_network(&self) -> Box<Network> {
        Box::new(Network::read(Stored::after_header(&self.to_bytes())))
    }

    fn parts(&mut self) -> [&mut [f32]; 9] {
        [
            self.rows.as_flattened_mut(),
            &mut self.bias,
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            &mut self.value_bias,
            self.query.as_flattened_mut(),
            &mut self.query_bias,
            self.offsets.as_flattened_mut(),
        ]
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.parts().into_iter().flatten()
    }

    /// A cell far from every stone must have no features, so that the board's size does not matter.
    pub fn constrain(&mut self) {
        for (row, pair) in self.rows.iter_mut().zip(0..=u8::MAX) {
            if PatternPair(pair).is_lonely() {
                *row = [0.0; VIEW];
            }
        }
        for bias in &mut self.bias {
            *bias = bias.min(0.0);
        }
        for part in self.parts() {
            for weight in part {
                *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }

    /// Adds the loss on one position to `loss`, and its gradient to `gradient`. `cells` is scratch space.
    #[inline(always)]
    pub fn learn(
        &self,
        board: &PatternBoard,
        target: Target,
        cells: &mut Vec<Activation>,
        gradient: &mut Self,
        loss: &mut Loss,
    ) {
        self.activate(board, target.choice, cells);
        let mut sum = [0.0; FEATURES];
        for cell in cells.iter() {
            add_scaled(&mut sum, SUM_SCALE, &cell.features);
        }
        let hidden = layer(&sum, &self.hidden, &self.hidden_bias).map(|unit| unit.max(0.0));
        let chance = logistic(dot(&hidden, &self.value) + self.value_bias[0]);
        let query = layer(&hidden, &self.query, &self.query_bias);
        loss.positions += 1;
        loss.value +=
            f64::from(cross_entropy(chance, target.value) - cross_entropy(target.value, target.value));

        let value_slope = chance - target.value;
        add_scaled(&mut gradient.value, value_slope, &hidden);
        gradient.value_bias[0] += value_slope;

        let query_slopes = self.learn_policy(&query, cells, gradient, loss);
        add_scaled(&mut gradient.query_bias, 1.0, &query_slopes);
        let mut hidden_slopes = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            add_scaled(&mut gradient.query[unit], hidden[unit], &query_slopes);
            hidden_slopes[unit] = value_slope * self.value[unit] + dot(&self.query[unit], &query_slopes);
        }

        add_scaled(&mut gradient.hidden_bias, 1.0, &hidden_slopes);
        let mut sum_slopes = [0.0; FEATURES];
        for feature in 0..FEATURES {
            add_scaled(&mut gradient.hidden[feature], sum[feature], &hidden_slopes);
            sum_slopes[feature] = SUM_SCALE * dot(&self.hidden[feature], &hidden_slopes);
        }

        for cell in cells.iter() {
            let mut slopes = sum_slopes;
            add_scaled(&mut slopes, cell.logit, &query);
            gradient.add_cell(cell, slopes);
        }
    }

    /// Lists the empty cells that have features or are rated.
    #[inline(always)]
    fn activate(&self, board: &PatternBoard, best: Option<Cell>, cells: &mut Vec<Activation>) {
        let (rated, _) = board.points_to_rate();
        cells.clear();
        for number in board.empty.members() {
            let point = Point(number);
            let mut pairs = board.crossing(point).pairs();
            if !rated.contains(number) && pairs.into_iter().all(PatternPair::is_lonely) {
                continue;
            }
            if board.turn == Side::Second {
                pairs = pairs.map(PatternPair::swapped);
            }
            let mut views = [self.bias; 2];
            for pair in pairs {
                add_scaled(&mut views[0], 1.0, &self.rows[usize::from(pair.0)]);
                add_scaled(&mut views[1], 1.0, &self.rows[usize::from(pair.swapped().0)]);
            }
            let mut features = [0.0; FEATURES];
            for (feature, &sum) in features.iter_mut().zip(views.as_flattened()) {
                *feature = if sum > 0.0 { sum } else { 0.0 };
            }
            let offsets = rated.contains(number).then(|| board.offsets(point));
            let is_best = offsets.is_some() && Some(point.cell()) == best;
            cells.push(Activation { pairs, features, offsets, is_best, logit: 0.0 });
        }
    }

    /// The softmax over the rated cells. Returns the loss's slopes in the query.
    #[inline(always)]
    fn learn_policy(
        &self,
        query: &Features,
        cells: &mut [Activation],
        gradient: &mut Self,
        loss: &mut Loss,
    ) -> Features {
        let mut query_slopes = [0.0; FEATURES];
        if !cells.iter().any(|cell| cell.is_best) {
            return query_slopes;
        }
        let mut highest = f32::MIN;
        for cell in cells.iter_mut() {
            let Some([last, before]) = cell.offsets else { continue };
            cell.logit = dot(&cell.features, query) + self.offsets[0][last] + self.offsets[1][before];
            highest = highest.max(cell.logit);
        }
        let mut total = 0.0;
        for cell in cells.iter_mut().filter(|cell| cell.offsets.is_some()) {
            cell.logit = libm::expf((cell.logit - highest).max(-30.0));
            total += cell.logit;
        }
        for cell in cells.iter_mut() {
            let Some([last, before]) = cell.offsets else { continue };
            let chance = cell.logit / total;
            if cell.is_best {
                loss.choices += 1;
                loss.policy -= f64::from(libm::logf(chance));
            }
            cell.logit = POLICY_WEIGHT * (chance - f32::from(u8::from(cell.is_best)));
            add_scaled(&mut query_slopes, cell.logit, &cell.features);
            gradient.offsets[0][last] += cell.logit;
            gradient.offsets[1][before] += cell.logit;
        }
        query_slopes
    }

    /// Adds to this gradient the `slopes` of the loss in a cell's features.
    #[inline(always)]
    fn add_cell(&mut self, cell: &Activation, mut slopes: Features) {
        for (slope, &feature) in slopes.iter_mut().zip(&cell.features) {
            *slope = if feature > 0.0 { *slope } else { 0.0 };
        }
        let [own, enemy] = slopes.as_chunks::<VIEW>().0 else { return };
        add_scaled(&mut self.bias, 1.0, own);
        add_scaled(&mut self.bias, 1.0, enemy);
        for pair in cell.pairs {
            add_scaled(&mut self.rows[usize::from(pair.0)], 1.0, own);
            add_scaled(&mut self.rows[usize::from(pair.swapped().0)], 1.0, enemy);
        }
    }
}

pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit.clamp(-15.0, 15.0)))
}

fn cross_entropy(chance: f32, target: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    -target * libm::logf(chance) - (1.0 - target) * libm::logf(1.0 - chance)
}
