//! Lays a plot out, and draws it as SVG and PNG. The page is as tall as its words need.

use plotters::coord::Shift as Origin;
use plotters::coord::ranged1d::Ranged;
use plotters::prelude::*;

use super::axis::Scale;
use super::pen::{Drawn, FONT, LABEL_SIZE, Pen, Pixel, SAMPLE_WIDTH};
use super::spread::{self, Line, Mark, Shift};
use super::{Plot, Point, Reading, gaps};
use crate::shell::{Failure, Result};
use crate::study::words::wrap;

/// All lengths are in pixels of the SVG.
const WIDTH: i32 = 960;
const MARGIN: i32 = 20;
const TEXT_WIDTH: i32 = WIDTH - 3 * MARGIN;
/// Between the axes.
const CHART_HEIGHT: i32 = 420;
/// The ticks and the name of the x axis.
const X_LABELS_HEIGHT: i32 = 60;
/// The ticks and the name of the y axis, without its numbers.
const Y_LABELS_WIDTH: i32 = 48;
const LEGEND_ROW: i32 = 24;
/// The bitmap backend does not smooth thick lines, so the PNG is drawn larger.
const PNG_ZOOM: i32 = 2;

const GREY: RGBColor = RGBColor(90, 90, 90);
const TITLE: Lettering = Lettering { size: 24, colour: BLACK };
const SUBTITLE: Lettering = Lettering { size: 17, colour: GREY };
const NOTE: Lettering = Lettering { size: 16, colour: BLACK };
const SOURCE: Lettering = Lettering { size: 13, colour: GREY };

#[derive(Clone, Copy)]
struct Lettering {
    size: i32,
    colour: RGBColor,
}

impl Plot {
    pub(in crate::study) fn to_svg(&self, source: &str) -> Result<Vec<u8>> {
        let layout = Layout::new(self, source)?;
        let mut svg = String::new();
        let page = SVGBackend::with_string(&mut svg, layout.size(1)).into_drawing_area();
        layout.draw(page, 1).map_err(failed)?;
        Ok(svg.into())
    }

    pub(in crate::study) fn to_png(&self, source: &str) -> Result<Vec<u8>> {
        let layout = Layout::new(self, source)?;
        let (width, height) = layout.size(PNG_ZOOM);
        let mut pixels = vec![0; (width * height * 3) as usize];
        let page = BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area();
        layout.draw(page, PNG_ZOOM).map_err(failed)?;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(failed)?;
        Ok(file)
    }
}

/// Where everything goes, from the top down.
struct Layout<'a> {
    plot: &'a Plot,
    /// Each line of words, with its top.
    words: Vec<(String, Lettering, i32)>,
    frame: Frame,
    lines: Vec<Line>,
    shifts: Vec<Vec<Shift>>,
    legend: Vec<Pixel>,
    height: i32,
}

impl<'a> Layout<'a> {
    fn new(plot: &'a Plot, source: &str) -> Result<Self> {
        plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
            .map_err(|_| failed("no font"))?;
        let mut words = Vec::new();
        let mut write = |text: &str, lettering: Lettering, top: &mut i32| {
            for line in wrap(text, &|line| width_of(line, lettering.size) <= TEXT_WIDTH) {
                words.push((line, lettering, *top));
                *top += lettering.size * 5 / 4;
            }
        };
        let mut top = MARGIN;
        write(&plot.title, TITLE, &mut top);
        write(&plot.subtitle, SUBTITLE, &mut top);

        let frame = Frame::new(plot, top + MARGIN / 2);
        let marks = |points: &[Point]| points.iter().map(|point| frame.mark(plot, point)).collect();
        let lines: Vec<Line> = plot.series.iter().map(|series| marks(&series.points)).collect();
        let shifts = spread::shifts(&lines, !plot.x.is_continuous());
        let legend = legend_places(plot, frame.top + CHART_HEIGHT + X_LABELS_HEIGHT + LEGEND_ROW);

        top = legend.last().map_or(top, |(_, y)| *y) + LEGEND_ROW;
        for note in plot.notes.iter().chain(&gaps::notes(plot)).chain(&reading_notes(plot, &lines, &shifts)) {
            write(note, NOTE, &mut top);
        }
        top += MARGIN / 4;
        write(&format!("Made by: {source}"), SOURCE, &mut top);
        Ok(Self { plot, words, frame, lines, shifts, legend, height: top + MARGIN / 2 })
    }

    fn size(&self, zoom: i32) -> (u32, u32) {
        ((WIDTH * zoom) as u32, (self.height * zoom) as u32)
    }

    fn draw<B: DrawingBackend<ErrorType: 'static>>(&self, page: DrawingArea<B, Origin>, zoom: i32) -> Drawn {
        page.fill(&WHITE)?;
        for (line, Lettering { size, colour }, top) in &self.words {
            let font = (FONT, size * zoom).into_font().color(colour);
            page.draw(&Text::new(line.as_str(), (MARGIN * zoom, top * zoom), font))?;
        }
        self.draw_axes(&page, zoom)?;

        let zoomed = |(x, y): Pixel| (x * zoom, y * zoom);
        let pen = |number| Pen { page: &page, number, zoom, joins_points: self.plot.x.is_continuous() };
        for (number, (line, shifts)) in self.lines.iter().zip(&self.shifts).enumerate() {
            for (marks, shifts) in line.windows(2).zip(shifts.windows(2)) {
                let [Some(from), Some(to)] = marks else { continue };
                let end = |mark: &Mark, sideways| zoomed((mark.x + sideways, mark.y + shifts[0].track));
                pen(number).line(end(from, shifts[0].sideways), end(to, shifts[1].sideways))?;
            }
        }
        // After all the lines, so that none crosses a marker.
        for (number, (line, shifts)) in self.lines.iter().zip(&self.shifts).enumerate() {
            for (mark, shift) in line.iter().zip(shifts) {
                let Some(Mark { x, y, bar }) = *mark else { continue };
                let at = |y| zoomed((x + shift.sideways, y));
                if let Some((top, bottom)) = bar {
                    pen(number).error_bar(at(top), at(bottom))?;
                }
                pen(number).marker(at(y))?;
            }
            pen(number).legend(&self.plot.series[number].name, zoomed(self.legend[number]))?;
        }
        Ok(page.present()?)
    }

    fn draw_axes<B: DrawingBackend<ErrorType: 'static>>(
        &self,
        page: &DrawingArea<B, Origin>,
        zoom: i32,
    ) -> Drawn {
        let frame = &self.frame;
        ChartBuilder::on(page)
            .margin_left(MARGIN * zoom)
            .margin_top(frame.top * zoom)
            .margin_right((WIDTH - frame.right) * zoom)
            .margin_bottom((self.height - frame.top - CHART_HEIGHT - X_LABELS_HEIGHT) * zoom)
            .x_label_area_size(X_LABELS_HEIGHT * zoom)
            .y_label_area_size((frame.left - MARGIN) * zoom)
            .build_cartesian_2d(frame.x.clone(), frame.y.clone())?
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(RGBColor(225, 225, 225).stroke_width(zoom as u32))
            .axis_style(BLACK.stroke_width(zoom as u32))
            .set_all_tick_mark_size(5 * zoom)
            .label_style((FONT, LABEL_SIZE * zoom))
            .axis_desc_style((FONT, 19 * zoom))
            .x_desc(&self.plot.x.label)
            .y_desc(&self.plot.y.label)
            .draw()?;
        Ok(())
    }
}

/// The rectangle between the axes, and their scales.
struct Frame {
    x: Scale,
    y: Scale,
    left: i32,
    right: i32,
    top: i32,
}

impl Frame {
    /// The x axis also spans the missing points, so that a line is seen to stop.
    fn new(plot: &Plot, top: i32) -> Self {
        let mut xs = Vec::new();
        let mut ys = Vec::new();
        for point in plot.series.iter().flat_map(|series| &series.points) {
            xs.extend(plot.x.place(point.x));
            if let Reading::Value(y) = point.y {
                let ends = y.interval.into_iter().flat_map(<[f64; 2]>::from);
                ys.extend(ends.chain([y.value]).filter_map(|value| plot.y.place(value)));
            }
        }
        let widest =
            |scale: &Scale| scale.labels().map(|label| width_of(&label, LABEL_SIZE)).max().unwrap_or(0);
        let y = plot.y.fit(&ys, 11);
        let x_label_width = widest(&plot.x.fit(&xs, 14));
        let x_ticks = (720 / (x_label_width + 24)).clamp(3, 14);
        let x = plot.x.fit(&xs, x_ticks as usize).ticked_at(&xs);
        Self { left: MARGIN + Y_LABELS_WIDTH + widest(&y), right: WIDTH - 2 * MARGIN, top, x, y }
    }

    fn mark(&self, plot: &Plot, point: &Point) -> Option<Mark> {
        let Reading::Value(estimate) = point.y else { return None };
        let bottom = self.top + CHART_HEIGHT - 1;
        let height_of = |value| Some(self.y.map(&plot.y.place(value)?, (bottom, self.top)));
        // On a log scale, an interval that reaches 0 runs down to the axis.
        let bar = |(low, high)| Some((height_of(high)?, height_of(low).unwrap_or(bottom)));
        Some(Mark {
            x: self.x.map(&plot.x.place(point.x)?, (self.left, self.right - 1)),
            y: height_of(estimate.value)?,
            bar: estimate.interval.and_then(bar),
        })
    }
}

/// What the bars mean, and that points were moved, if there are such.
fn reading_notes(plot: &Plot, lines: &[Line], shifts: &[Vec<Shift>]) -> Option<String> {
    let mut notes = Vec::new();
    if lines.iter().flatten().flatten().any(|mark| mark.bar.is_some()) {
        notes.push("Bars are 95% confidence intervals.");
    }
    if plot.x.is_continuous() && shifts.iter().flatten().any(|shift| *shift != Shift::default()) {
        notes.push("Points and lines that would hide each other are drawn side by side.");
    }
    (!notes.is_empty()).then(|| notes.join(" "))
}

/// Each series' place in the legend: in as many equal columns as the longest name allows, centred.
fn legend_places(plot: &Plot, top: i32) -> Vec<Pixel> {
    const GAP: i32 = 32;
    let longest = plot.series.iter().map(|series| width_of(&series.name, LABEL_SIZE)).max().unwrap_or(0);
    let count = plot.series.len();
    let width = SAMPLE_WIDTH + longest + GAP;
    let rows = count.div_ceil((TEXT_WIDTH / width).max(1) as usize).max(1);
    let columns = count.div_ceil(rows) as i32;
    let left = ((WIDTH - columns * width + GAP) / 2).max(MARGIN);
    (0..count as i32)
        .map(|place| (left + place % columns * width, top + place / columns * LEGEND_ROW))
        .collect()
}

fn width_of(text: &str, size: i32) -> i32 {
    (FONT, size).into_font().box_size(text).map_or(0, |(width, _)| width as i32)
}

fn failed(error: impl std::fmt::Display) -> Failure {
    Failure::environment(format!("cannot draw a plot: {error}"))
}
