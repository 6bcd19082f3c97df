//! A plot's axis: its scale, its range and its ticks.

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use thimble_core::engine::text::numbers;

/// The share of the range that is left empty at each end.
const MARGIN: f64 = 0.055;

#[derive(Clone)]
pub struct Axis {
    pub(super) label: String,
    kind: Kind,
}

#[derive(Clone, PartialEq)]
enum Kind {
    Linear,
    Log,
    Percent,
    Categories(Vec<String>),
}

impl Axis {
    pub fn linear(label: impl Into<String>) -> Self {
        Self { label: label.into(), kind: Kind::Linear }
    }

    /// Values of 0 and below have no place on it. The plot leaves them out, and says so.
    pub fn log(label: impl Into<String>) -> Self {
        Self { label: format!("{} (log scale)", label.into()), kind: Kind::Log }
    }

    /// Logarithmic, unless one of `values` would have no place on it.
    pub fn spanning(label: impl Into<String>, values: &[f64]) -> Self {
        if values.iter().all(|&value| value > 0.0) { Self::log(label) } else { Self::linear(label) }
    }

    /// Always shows all of 0 to 100.
    pub fn percent(label: impl Into<String>) -> Self {
        Self { label: format!("{} (%)", label.into()), kind: Kind::Percent }
    }

    /// The values 0, 1, 2 and so on stand for `names`. No line joins points along it.
    pub fn categories(label: impl Into<String>, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { label: label.into(), kind: Kind::Categories(names.into_iter().map(Into::into).collect()) }
    }

    pub(super) fn is_continuous(&self) -> bool {
        !matches!(self.kind, Kind::Categories(_))
    }

    /// What a note calls `value`.
    pub(super) fn name_of(&self, value: f64) -> String {
        match &self.kind {
            Kind::Categories(names) => names.get(value as usize).cloned().unwrap_or_default(),
            _ => label(value),
        }
    }

    /// Where `value` lies along the axis.
    pub(super) fn place(&self, value: f64) -> Option<f64> {
        Some(if self.kind == Kind::Log { value.log10() } else { value }).filter(|place| place.is_finite())
    }

    /// The scale that holds all of `places`, with at most about `most_ticks` round ticks.
    pub(super) fn fit(&self, places: &[f64], most_ticks: usize) -> Scale {
        let least = places.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let most = places.iter().copied().reduce(f64::max).unwrap_or(1.0);
        let (low, high) = match &self.kind {
            Kind::Percent => (least.min(0.0), most.max(100.0)),
            Kind::Categories(names) => (-0.4, names.len() as f64 - 0.6),
            Kind::Log if most - least < 0.8 => ((least + most) / 2.0 - 0.4, (least + most) / 2.0 + 0.4),
            Kind::Linear if least == most && least == 0.0 => (0.0, 1.0),
            Kind::Linear if least == most => (least - least.abs().min(1.0), most + least.abs().min(1.0)),
            // A zero that is near is worth showing.
            Kind::Linear if least > 0.0 && least < 0.15 * most => (0.0, most),
            Kind::Linear | Kind::Log => (least, most),
        };
        let range = low - (high - low) * MARGIN..high + (high - low) * MARGIN;
        let mut ticks = match &self.kind {
            Kind::Categories(names) => (0..names.len()).map(|place| place as f64).collect(),
            Kind::Log => log_ticks(low, high, most_ticks),
            _ => RangedCoordf64::from(range.clone()).key_points(most_ticks),
        };
        let is_whole = |place: &f64| (place - place.round()).abs() < 1e-6;
        let only_whole = self.kind == Kind::Linear && places.iter().all(is_whole);
        // With no value to show, numbers on the axis would be made up.
        ticks.retain(|_| !places.is_empty() || self.kind == Kind::Percent);
        ticks.retain(|tick| range.contains(tick) && (!only_whole || is_whole(tick)));
        Scale { range: range.into(), kind: self.kind.clone(), ticks }
    }
}

/// Powers of ten, with round numbers between them where there is room, or only some where there is not.
fn log_ticks(low: f64, high: f64, most_ticks: usize) -> Vec<f64> {
    let decades = high - low;
    let powers = low.floor() as i32 - 1..=high.ceil() as i32;
    let factors: &[f64] = match most_ticks as f64 / decades {
        10.0.. => &[1.0, 1.5, 2.0, 3.0, 5.0, 7.0],
        3.0.. => &[1.0, 2.0, 5.0],
        _ => &[1.0],
    };
    let stride = (decades / most_ticks as f64).ceil().max(1.0) as i32;
    let powers = powers.filter(|power| power % stride == 0);
    powers.flat_map(|power| factors.iter().map(move |factor| f64::from(power) + factor.log10())).collect()
}

#[derive(Clone)]
pub(super) struct Scale {
    range: RangedCoordf64,
    kind: Kind,
    ticks: Vec<f64>,
}

impl Scale {
    /// Marks `places` themselves if they are few, well apart and short to write, as 8, 16, 32 are.
    pub(super) fn ticked_at(mut self, places: &[f64]) -> Self {
        let mut places = places.to_vec();
        places.sort_by(f64::total_cmp);
        places.dedup();
        let least_gap = (self.range().end - self.range().start) / 12.0;
        let are_apart = places.windows(2).all(|pair| pair[1] - pair[0] >= least_gap);
        let is_short = |place| self.format_ext(place).trim_matches(['0', '.', ',']).len() <= 4;
        if !matches!(self.kind, Kind::Categories(_)) && are_apart && places.iter().all(is_short) {
            self.ticks = places;
        }
        self
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = String> {
        self.ticks.iter().map(|tick| self.format_ext(tick))
    }
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, place: &f64, pixels: (i32, i32)) -> i32 {
        self.range.map(place, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.max_num_points() == 0 { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> std::ops::Range<f64> {
        self.range.range()
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, &place: &f64) -> String {
        let value = match &self.kind {
            Kind::Categories(names) => return names.get(place as usize).cloned().unwrap_or_default(),
            Kind::Log => 10f64.powf(place),
            _ if place.abs() < (self.range().end - self.range().start) * 1e-9 => 0.0,
            _ => place,
        };
        label(value)
    }
}

fn label(value: f64) -> String {
    // Nine figures hide the noise of the arithmetic.
    let value: f64 = format!("{value:.8e}").parse().unwrap_or(value);
    match value.abs() {
        0.0 => "0".into(),
        ..1e-5 | 1e10.. => format!("{value:e}"),
        1000.0.. if value > 0.0 && value.fract() == 0.0 => numbers::count(value as u64),
        _ => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, values: &[f64], at_values: bool) -> String {
        let places: Vec<f64> = values.iter().filter_map(|&value| axis.place(value)).collect();
        let scale = axis.fit(&places, 10);
        if at_values { scale.ticked_at(&places) } else { scale }.labels().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_or_at_the_values() {
        assert_eq!(labels(Axis::log(""), &[8.0, 64.0], false), "10 15 20 30 50 70");
        assert_eq!(labels(Axis::log(""), &[8.0, 16.0, 32.0, 64.0], true), "8 16 32 64");
        assert_eq!(labels(Axis::log(""), &[0.0, 0.01, 1e4], false), "0.01 0.1 1 10 100 1,000 10,000");
        assert_eq!(labels(Axis::linear(""), &[1.0, 3.0], false), "1 2 3");
        assert_eq!(labels(Axis::linear(""), &[-0.1, 0.2], false), "-0.1 -0.05 0 0.05 0.1 0.15 0.2");
        assert_eq!(labels(Axis::percent(""), &[99.0], false), "0 20 40 60 80 100");
        assert_eq!(labels(Axis::categories("", ["a", "b"]), &[1.0], true), "a b");
    }
}
