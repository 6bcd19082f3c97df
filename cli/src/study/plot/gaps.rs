//! The notes that say where a line has no point, and why.

use super::{Axis, Plot, Point, Reading};
use crate::study::words::list;

/// A longer run of missing points is named by its ends.
const MOST_LISTED: usize = 4;

/// The series that lack the same points for the same reason.
struct Gap<'a> {
    place: String,
    reason: &'static str,
    series: Vec<&'a str>,
}

pub(super) fn notes(plot: &Plot) -> Vec<String> {
    let mut gaps: Vec<Gap> = Vec::new();
    for series in &plot.series {
        for run in series.points.chunk_by(|a, b| reason(a) == reason(b)) {
            let Some(reason) = reason(&run[0]) else { continue };
            let place = place(run, &plot.x);
            match gaps.iter_mut().find(|gap| gap.place == place && gap.reason == reason) {
                Some(gap) => gap.series.push(&series.name),
                None => gaps.push(Gap { place, reason, series: vec![&series.name] }),
            }
        }
    }
    let note = |Gap { place, reason, series }: Gap| {
        if series.len() == plot.series.len() {
            return format!("No point {place}: {reason}.");
        }
        let names: Vec<String> = series.iter().map(|name| format!("\u{201c}{name}\u{201d}")).collect();
        format!("No point for {} {place}: {reason}.", list(&names))
    };
    gaps.into_iter().map(note).collect()
}

fn reason(point: &Point) -> Option<&'static str> {
    match point.y {
        Reading::Value(_) => None,
        Reading::Missing(reason) => Some(reason),
    }
}

fn place(run: &[Point], axis: &Axis) -> String {
    let names: Vec<String> = run.iter().map(|point| axis.name_of(point.x)).collect();
    match &names[..] {
        [first, .., last] if names.len() > MOST_LISTED => format!("from {first} to {last}"),
        _ => format!("at {}", list(&names)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_missing_point_is_explained_once() {
        let mut plot = Plot::new("", "", Axis::linear(""), Axis::log(""));
        for (name, last) in [("a", 1), ("b", 1), ("c", 6)] {
            let point = |x: u8| Point::or_missing(x.into(), (x <= last).then_some(f64::from(x)), "stopped");
            plot.series(name, (0..=7).map(point).collect());
        }
        let expected = [
            "No point at 0: the value is 0, which a log scale cannot show.",
            "No point for “a” and “b” from 2 to 7: stopped.",
            "No point for “c” at 7: stopped.",
        ];
        assert_eq!(notes(&plot), expected);
    }
}
