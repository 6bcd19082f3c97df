//! The look of each series of a plot: its colour, dashes and marker.

use std::error::Error;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

pub(super) const FONT: &str = "sans-serif";
pub(super) const LABEL_SIZE: i32 = 17;
/// From the start of a legend's sample line to its name.
pub(super) const SAMPLE_WIDTH: i32 = 60;

/// Dark enough to print, and apart for the colour-blind.
const COLOURS: [RGBColor; 7] = [
    BLACK,
    RGBColor(0, 90, 170),
    RGBColor(190, 70, 0),
    RGBColor(0, 120, 85),
    RGBColor(140, 60, 130),
    RGBColor(160, 120, 0),
    RGBColor(110, 110, 110),
];
/// Lengths of the dash and the gap.
const DASHES: [(i32, i32); 3] = [(1, 0), (10, 6), (3, 5)];
/// Octagon, square, triangle and diamond: filled for the first four series, then hollow.
const MARKERS: [&[(i32, i32)]; 4] = [
    &[(-5, -2), (-2, -5), (2, -5), (5, -2), (5, 2), (2, 5), (-2, 5), (-5, 2)],
    &[(-5, -5), (5, -5), (5, 5), (-5, 5)],
    &[(0, -7), (7, 5), (-7, 5)],
    &[(0, -7), (7, 0), (0, 7), (-7, 0)],
];

pub(super) type Drawn = std::result::Result<(), Box<dyn Error>>;
pub(super) type Pixel = (i32, i32);

/// Draws in the look of one series.
pub(super) struct Pen<'a, B: DrawingBackend> {
    pub page: &'a DrawingArea<B, Shift>,
    pub number: usize,
    pub zoom: i32,
    /// False along an axis of categories.
    pub joins_points: bool,
}

impl<B: DrawingBackend<ErrorType: 'static>> Pen<'_, B> {
    fn stroke(&self, width: i32) -> ShapeStyle {
        COLOURS[self.number % COLOURS.len()].stroke_width((width * self.zoom) as u32)
    }

    pub fn line(&self, from: Pixel, to: Pixel) -> Drawn {
        if !self.joins_points || from == to {
            return Ok(());
        }
        let pixels = vec![from, to];
        Ok(match DASHES[self.number % DASHES.len()] {
            (_, 0) => self.page.draw(&PathElement::new(pixels, self.stroke(2))),
            (dash, gap) => self.page.draw(&DashedPathElement::new(
                pixels,
                dash * self.zoom,
                gap * self.zoom,
                self.stroke(2),
            )),
        }?)
    }

    pub fn marker(&self, (x, y): Pixel) -> Drawn {
        let outline = MARKERS[self.number % MARKERS.len()].iter();
        let corners: Vec<Pixel> = outline.map(|(dx, dy)| (x + dx * self.zoom, y + dy * self.zoom)).collect();
        let hollow = self.number / MARKERS.len() % 2 == 1;
        self.page.draw(&Polygon::new(
            corners.clone(),
            if hollow { WHITE.filled() } else { self.stroke(1).filled() },
        ))?;
        Ok(self.page.draw(&PathElement::new([&corners[..], &corners[..1]].concat(), self.stroke(1)))?)
    }

    pub fn error_bar(&self, low: Pixel, high: Pixel) -> Drawn {
        let cap = |(x, y): Pixel| [(x - 4 * self.zoom, y), (x + 4 * self.zoom, y)];
        for stroke in [[low, high], cap(low), cap(high)] {
            self.page.draw(&PathElement::new(stroke, self.stroke(1)))?;
        }
        Ok(())
    }

    pub fn legend(&self, name: &str, (x, y): Pixel) -> Drawn {
        self.line((x, y), (x + 52 * self.zoom, y))?;
        self.marker((x + 26 * self.zoom, y))?;
        Ok(self.page.draw(&Text::new(
            name,
            (x + SAMPLE_WIDTH * self.zoom, y - 5 * self.zoom),
            (FONT, LABEL_SIZE * self.zoom),
        ))?)
    }
}
