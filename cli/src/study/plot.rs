//! Line plots that read in black and white: each series has its own marker and dashes.

use plotters::coord::Shift;
use plotters::prelude::*;

use super::Axis;
use super::pen::{Drawn, FONT, LABEL_SIZE, Pen, Pixel, SAMPLE_WIDTH};
use crate::shell::{Failure, Result};

const SIZE: (u32, u32) = (960, 600);
/// The bitmap backend does not smooth thick lines, so the PNG is drawn larger.
const PNG_ZOOM: i32 = 2;
const LEGEND_ROW: i32 = 24;
/// The width left to a line of text.
const TEXT_WIDTH: i32 = SIZE.0 as i32 - 48;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    /// The ends of an error bar.
    pub interval: Option<(f64, f64)>,
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y, interval: None }
    }
}

pub struct Plot {
    title: String,
    footnote: String,
    x: Axis,
    y: Axis,
    /// Points are held as places along the axes.
    series: Vec<(String, Vec<Point>)>,
}

impl Plot {
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), footnote: String::new(), x, y, series: Vec::new() }
    }

    /// A sentence in small print, such as what the error bars mean.
    pub fn footnote(&mut self, text: &str) {
        self.footnote = format!("{text} Made by: ");
    }

    pub fn series(&mut self, name: impl Into<String>, points: impl IntoIterator<Item = impl Into<Point>>) {
        let place = |Point { x, y, interval }| {
            // On a log scale an interval that reaches 0 has no lower end to draw.
            let ends = |(low, high)| self.y.place(low).or(self.y.place(y)).zip(self.y.place(high));
            let interval = interval.and_then(ends);
            Some(Point { x: self.x.place(x)?, y: self.y.place(y)?, interval })
        };
        let points = points.into_iter().map(Into::into).filter_map(place).collect();
        self.series.push((name.into(), points));
    }

    pub(super) fn title(&self) -> &str {
        &self.title
    }

    pub(super) fn to_svg(&self, source: &str) -> Result<Vec<u8>> {
        let mut svg = String::new();
        self.draw(SVGBackend::with_string(&mut svg, SIZE).into_drawing_area(), 1, source).map_err(failed)?;
        Ok(svg.into())
    }

    pub(super) fn to_png(&self, source: &str) -> Result<Vec<u8>> {
        let width = SIZE.0 * PNG_ZOOM as u32;
        let height = SIZE.1 * PNG_ZOOM as u32;
        let mut pixels = vec![0; (width * height * 3) as usize];
        let mut file = Vec::new();
        let area = BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area();
        self.draw(area, PNG_ZOOM, source).map_err(failed)?;
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(failed)?;
        Ok(file)
    }

    fn draw<B: DrawingBackend<ErrorType: 'static>>(
        &self,
        page: DrawingArea<B, Shift>,
        zoom: i32,
        source: &str,
    ) -> Drawn {
        plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
            .map_err(|_| "no font")?;
        page.fill(&WHITE)?;
        let points = || self.series.iter().flat_map(|(_, points)| points);
        let xs: Vec<f64> = points().map(|point| point.x).collect();
        let ends = |point: &Point| point.interval.into_iter().flat_map(<[f64; 2]>::from).chain([point.y]);
        let ys: Vec<f64> = points().flat_map(ends).collect();
        let y_scale = self.y.fit(&ys, 11);
        let y_label_width = y_scale.labels().map(|label| width_of(&label, LABEL_SIZE)).max().unwrap_or(0);
        let x_label_width = self.x.fit(&xs, 14).labels().map(|label| width_of(&label, LABEL_SIZE)).max();
        let x_label_width = x_label_width.unwrap_or(0);
        let x_scale = self.x.fit(&xs, (720 / (x_label_width + 24)).clamp(3, 14) as usize).ticked_at(&xs);
        let legend = self.legend_places();
        let footer = legend.last().map_or(0, |(_, y)| y + LEGEND_ROW) + 42;
        let mut chart = ChartBuilder::on(&page)
            .caption(&self.title, (FONT, size_to_fit(&self.title, 24) * zoom))
            .margin(16 * zoom)
            .margin_right((x_label_width / 2).max(28) * zoom)
            .margin_bottom(footer * zoom)
            .x_label_area_size(56 * zoom)
            .y_label_area_size((y_label_width + 48) * zoom)
            .build_cartesian_2d(x_scale, y_scale)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(RGBColor(225, 225, 225).stroke_width(zoom as u32))
            .axis_style(BLACK.stroke_width(zoom as u32))
            .set_all_tick_mark_size(5 * zoom)
            .label_style((FONT, LABEL_SIZE * zoom))
            .axis_desc_style((FONT, 19 * zoom))
            .x_desc(&self.x.label)
            .y_desc(&self.y.label)
            .draw()?;

        let bottom = SIZE.1 as i32;
        for (number, ((name, points), (x, y))) in self.series.iter().zip(legend).enumerate() {
            let pen = Pen { page: &page, number, zoom, joins_points: self.x.is_continuous() };
            let pixel = |x, y| {
                let (x, y) = chart.backend_coord(&(x, y));
                (x + self.nudge(number) * zoom, y)
            };
            pen.line(points.iter().map(|point| pixel(point.x, point.y)).collect())?;
            for &Point { x, y, interval } in points {
                if let Some((low, high)) = interval {
                    pen.error_bar(pixel(x, low), pixel(x, high))?;
                }
                pen.marker(pixel(x, y))?;
            }
            pen.legend(name, (x * zoom, (bottom - footer + y + 24) * zoom))?;
        }
        let source = format!("{}{source}", self.footnote);
        let grey = (FONT, size_to_fit(&source, 13) * zoom).into_font().color(&RGBColor(90, 90, 90));
        page.draw(&Text::new(source, (16 * zoom, (bottom - 20) * zoom), grey))?;
        Ok(page.present()?)
    }

    /// Shifts a series sideways by some pixels, so that error bars at one x do not hide each other.
    fn nudge(&self, series: usize) -> i32 {
        let has_bars =
            self.series.iter().flat_map(|(_, points)| points).any(|point| point.interval.is_some());
        let gaps = self.series.len() as i32 - 1;
        let (gap, span) = if self.x.is_continuous() { (i32::from(has_bars) * 5, 25) } else { (20, 60) };
        (2 * series as i32 - gaps) * gap.min(span / gaps.max(1)) / 2
    }

    /// Each series' place in the legend: in as many equal columns as the longest name allows, centred.
    fn legend_places(&self) -> Vec<Pixel> {
        let longest = self.series.iter().map(|(name, _)| width_of(name, LABEL_SIZE)).max().unwrap_or(0);
        let count = self.series.len();
        let width = SAMPLE_WIDTH + longest + 32;
        let rows = count.div_ceil((TEXT_WIDTH / width).max(1) as usize).max(1);
        let columns = count.div_ceil(rows) as i32;
        let left = ((SIZE.0 as i32 - columns * width + 32) / 2).max(16);
        (0..count as i32)
            .map(|place| (left + place % columns * width, place / columns * LEGEND_ROW))
            .collect()
    }
}

/// In pixels of the SVG.
fn width_of(text: &str, size: i32) -> i32 {
    (FONT, size).into_font().box_size(text).map_or(0, |(width, _)| width as i32)
}

/// `size`, or as much smaller as `text` needs to fit the page.
fn size_to_fit(text: &str, size: i32) -> i32 {
    (size * TEXT_WIDTH / width_of(text, size).max(1)).clamp(7, size)
}

fn failed(error: impl std::fmt::Display) -> Failure {
    Failure::environment(format!("cannot draw a plot: {error}"))
}
