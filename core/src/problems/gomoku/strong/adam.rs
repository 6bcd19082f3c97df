//! Adam (Kingma and Ba, 2015): gradient descent with a step of its own for each weight.

use alloc::boxed::Box;

use super::model::Model;

/// How much of their past the two means keep at each step.
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Pulls each weight towards 0, so that one that no position uses does not keep its random start.
const WEIGHT_DECAY: f32 = 1e-3;
/// Keeps a step finite where the gradient is 0.
const LEAST_SQUARE: f32 = 1e-6;

pub(super) struct Adam {
    /// Running means of the gradient and of its square.
    mean: Box<Model>,
    mean_square: Box<Model>,
    steps: u64,
}

impl Adam {
    pub fn new() -> Self {
        Self { mean: Model::zero(), mean_square: Model::zero(), steps: 0 }
    }

    #[inline(never)]
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.steps += 1;
        // The mean of the squares begins at 0, and would make the first steps too long.
        let rate = rate * libm::sqrtf(1.0 - libm::powf(SQUARE_DECAY, self.steps as f32));
        let means = self.mean.weights().zip(self.mean_square.weights());
        for ((weight, slope), (mean, square)) in model.weights().zip(gradient.weights()).zip(means) {
            let slope = *slope + WEIGHT_DECAY * *weight;
            *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
            *square += (1.0 - SQUARE_DECAY) * (slope * slope + LEAST_SQUARE - *square);
            *weight -= rate * *mean / libm::sqrtf(*square);
        }
        model.constrain();
    }
}
