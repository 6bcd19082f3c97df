//! Line plots that stand alone, and read in black and white: each series has its own marker and dashes,
//! none hides another, and a note explains every point that is missing.

mod axis;
mod draw;
mod gaps;
mod pen;
mod spread;

use super::statistics::Estimate;
pub use axis::Axis;

/// Any more would share a marker.
const MOST_SERIES: usize = 8;

#[derive(Clone, Copy)]
pub struct Point {
    x: f64,
    y: Reading,
}

#[derive(Clone, Copy)]
enum Reading {
    /// Its interval is drawn as an error bar.
    Value(Estimate),
    /// Why there is none.
    Missing(&'static str),
}

impl Point {
    pub fn new(x: f64, y: impl Into<Estimate>) -> Self {
        Self { x, y: Reading::Value(y.into()) }
    }

    /// A gap in the line. `reason` completes "No point at x: ...".
    pub fn missing(x: f64, reason: &'static str) -> Self {
        Self { x, y: Reading::Missing(reason) }
    }

    pub fn or_missing(x: f64, y: Option<impl Into<Estimate>>, reason: &'static str) -> Self {
        y.map_or(Self::missing(x, reason), |y| Self::new(x, y))
    }
}

#[derive(Clone)]
struct Series {
    name: String,
    /// From left to right.
    points: Vec<Point>,
}

#[derive(Clone)]
pub struct Plot {
    title: String,
    subtitle: String,
    notes: Vec<String>,
    x: Axis,
    y: Axis,
    series: Vec<Series>,
}

impl Plot {
    /// The `title` says what is shown, and the `subtitle` what lies behind each point.
    pub fn new(title: impl Into<String>, subtitle: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), subtitle: subtitle.into(), notes: Vec::new(), x, y, series: Vec::new() }
    }

    /// A sentence below the legend.
    pub fn note(&mut self, text: impl Into<String>) {
        self.notes.push(text.into());
    }

    pub fn series(&mut self, name: impl Into<String>, points: Vec<Point>) {
        let on_scale = |point: Point| match point.y {
            Reading::Value(y) if self.y.place(y.value).is_none() => {
                Point::missing(point.x, "the value is 0, which a log scale cannot show")
            }
            _ => point,
        };
        let mut points: Vec<Point> = points.into_iter().map(on_scale).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        self.series.push(Series { name: name.into(), points });
    }

    pub(super) fn title(&self) -> &str {
        &self.title
    }

    /// This plot, or several that share its series if those are too many.
    pub(super) fn parts(&self) -> Vec<Self> {
        let count = self.series.len().div_ceil(MOST_SERIES);
        if count <= 1 {
            return vec![self.clone()];
        }
        let part = |(series, number): (&[Series], usize)| Self {
            title: format!("{} ({number} of {count})", self.title),
            series: series.to_vec(),
            ..self.clone()
        };
        self.series.chunks(self.series.len().div_ceil(count)).zip(1..).map(part).collect()
    }
}
