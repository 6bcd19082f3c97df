//! Rates and means with their 95% confidence intervals.

use crate::shell::table::Cell;

/// The normal distribution holds 95% within this many standard deviations.
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

/// A figure with no interval.
impl From<f64> for Estimate {
    fn from(value: f64) -> Self {
        Self { value, interval: None }
    }
}

impl Estimate {
    /// With Wilson's interval, which stays honest for few trials and for rates of 0 or 1.
    pub fn rate(successes: u64, trials: u64) -> Self {
        let value = successes as f64 / trials as f64;
        let spread = Z * Z / trials as f64;
        let radius = (spread * value * (1.0 - value) + spread * spread / 4.0).sqrt();
        let end = |radius: f64| (value + spread / 2.0 + radius) / (1.0 + spread);
        let low = if successes == 0 { 0.0 } else { end(-radius) };
        let high = if successes == trials { 1.0 } else { end(radius) };
        Self { value, interval: Some((low, high)) }
    }

    /// The mean points of a game, where a draw is half a win; none of no games. The interval is that of
    /// Agresti and Coull: it counts about two more wins and two more losses, so a few like games do not
    /// make it a point.
    pub fn score(wins: u32, draws: u32, losses: u32) -> Option<Self> {
        let played = f64::from(wins + draws + losses);
        let padded_wins = f64::from(wins) + Z * Z / 2.0;
        let draws = f64::from(draws);
        let games = played + Z * Z;
        let centre = (padded_wins + draws / 2.0) / games;
        let variance = (padded_wins + draws / 4.0) / games - centre * centre;
        let radius = Z * (variance / games).sqrt();
        let interval = Some(((centre - radius).max(0.0), (centre + radius).min(1.0)));
        (played > 0.0).then(|| Self { value: (f64::from(wins) + draws / 2.0) / played, interval })
    }

    pub fn percent(self) -> Self {
        // Without rounding, 0.56 would be 56.00000000000001 percent.
        self.map(|share| (share * 1e12).round() / 1e10)
    }

    pub fn times(self, factor: f64) -> Self {
        self.map(|value| value * factor)
    }

    fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        Self {
            value: scale(self.value),
            interval: self.interval.map(|(low, high)| (scale(low), scale(high))),
        }
    }

    /// Whether its whole interval lies above that of `other`.
    pub fn is_clearly_above(self, other: Self) -> bool {
        self.interval.zip(other.interval).is_some_and(|((low, _), (_, high))| low > high)
    }
}

/// The value and the two ends of its interval, as far as there are any.
pub fn cells(estimate: Option<Estimate>) -> [Cell; 3] {
    let (low, high) = estimate.and_then(|estimate| estimate.interval).unzip();
    [estimate.map(|estimate| estimate.value).into(), low.into(), high.into()]
}

/// Whole numbers, summed exactly, so that the order of the trials cannot show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    count: u64,
    sum: u128,
    squares: u128,
}

impl Sample {
    pub fn add(&mut self, value: u64) {
        self.merge(Self { count: 1, sum: value.into(), squares: u128::from(value).pow(2) });
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// With Student's interval, cut off at 0. One value has no interval.
    pub fn mean(&self) -> Option<Estimate> {
        if self.count == 0 {
            return None;
        }
        let count = self.count as f64;
        let value = self.sum as f64 / count;
        let interval = (self.count > 1).then(|| {
            let variance = (self.squares as f64 - self.sum as f64 * value).max(0.0) / (count - 1.0);
            let radius = student(self.count - 1) * (variance / count).sqrt();
            ((value - radius).max(0.0), value + radius)
        });
        Some(Estimate { value, interval })
    }

    /// The mean without its interval.
    pub fn average(&self) -> Option<f64> {
        self.mean().map(|mean| mean.value)
    }
}

/// Student's t for 95%. Past the table, two terms of its series in 1 / `freedom` are good to 0.3%.
fn student(freedom: u64) -> f64 {
    let series = |inverse: f64| Z + 2.372 * inverse + 2.823 * inverse * inverse;
    [12.706, 4.303, 3.182, 2.776, 2.571]
        .get(freedom as usize - 1)
        .copied()
        .unwrap_or(series(1.0 / freedom as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> Option<[f64; 2]> {
        estimate.interval.map(|ends| <[f64; 2]>::from(ends).map(|end| (end * 100.0).round() / 100.0))
    }

    #[test]
    fn intervals_have_their_known_ends() {
        assert_eq!(rounded(Estimate::rate(5, 10).percent()), Some([23.66, 76.34]));
        assert_eq!(rounded(Estimate::rate(0, 10).percent()), Some([0.0, 27.75]));
        assert_eq!(rounded(Estimate::score(0, 0, 10).unwrap()), Some([0.0, 0.32]));
        assert_eq!(rounded(Estimate::score(0, 10, 0).unwrap()), Some([0.36, 0.64]));
        let mut sample = Sample::default();
        sample.add(1);
        assert_eq!(rounded(sample.mean().unwrap()), None);
        (2..=10).for_each(|value| sample.add(value));
        assert_eq!(rounded(sample.mean().unwrap()), Some([3.34, 7.66]));
    }
}
