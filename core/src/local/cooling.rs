//! Cooling schedules for [`Annealing`](super::Annealing).

/// The temperature at each step. Any `Fn(step, steps) -> f32` is one.
///
/// At a temperature that is not above zero, no move that raises the cost is taken. For a seed to
/// give the same result on every target, compute with plain arithmetic and `libm`.
#[doc(alias("temperature"))]
pub trait Schedule {
    /// The temperature at `step`, which runs from 0 to `steps - 1`.
    fn temperature(&self, step: u64, steps: u64) -> f32;
}

impl<F: Fn(u64, u64) -> f32> Schedule for F {
    #[inline]
    fn temperature(&self, step: u64, steps: u64) -> f32 {
        self(step, steps)
    }
}

/// The three usual schedules.
#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    start: f32,
    /// What the curve needs to know beside its start.
    rate: f32,
    /// A pointer rather than an enum, so that firmware links only the curves that it names.
    curve: fn(rate: f32, step: f32, steps: f32) -> f32,
}

impl Cooling {
    /// T = `start` × (1 − step / steps).
    pub const fn linear(start: f32) -> Self {
        Self { start, rate: 0.0, curve: |_, step, steps| 1.0 - step / steps }
    }

    /// T falls by the same factor at every step, from `start` to `end`. Unless `end` lies between
    /// 0 and `start`, T stays at `start`.
    pub fn geometric(start: f32, end: f32) -> Self {
        let rate = if 0.0 < end && end < start { libm::logf(end) - libm::logf(start) } else { 0.0 };
        Self { start, rate, curve: |rate, step, steps| libm::expf(rate * step / steps) }
    }

    /// T = `start` / (1 + ln(1 + step)).
    pub const fn logarithmic(start: f32) -> Self {
        Self { start, rate: 0.0, curve: |_, step, _| 1.0 / (1.0 + libm::logf(1.0 + step)) }
    }
}

impl Schedule for Cooling {
    fn temperature(&self, step: u64, steps: u64) -> f32 {
        self.start * (self.curve)(self.rate, step as f32, steps as f32)
    }
}
