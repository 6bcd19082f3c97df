//! A map, the cells that a search expanded and its path, as text and as SVG.

use core::fmt::Write;
use std::prelude::v1::*;

use crate::engine::grid::{Answer, Ground, Solver};
use crate::problems::grid::{Cell, Error};

/// The most squares along a side, as text and as SVG. A square of a larger map stands for several cells.
const TEXT_SIDE: usize = 100;
const SVG_SIDE: usize = 1024;
/// A square that stands for more cells is judged by a sample of this many along each side.
const SAMPLES: usize = 4;
/// How many shades tell light cells from heavy ones.
const SHADES: u8 = 8;

/// What a square of a drawing shows. Of several cells' marks, the last here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// A free cell that the search left alone.
    Free,
    /// The same in water.
    Water,
    /// A wall.
    Wall,
    /// A cell that the search expanded.
    Searched,
    /// A cell of the path.
    Path,
    /// A goal.
    Goal,
    /// The start.
    Start,
}

impl Mark {
    const fn sign(self) -> char {
        match self {
            Self::Free => ' ',
            Self::Water => '~',
            Self::Wall => '#',
            Self::Searched => '.',
            Self::Path => '*',
            Self::Goal => 'G',
            Self::Start => 'S',
        }
    }
}

/// The marks of a map at one scale.
#[derive(Clone, Debug)]
struct Canvas {
    /// The cells along the side of a square.
    scale: usize,
    columns: usize,
    marks: Vec<Mark>,
}

impl Canvas {
    fn blank(ground: &Ground, longest_side: usize) -> Self {
        let width = usize::from(ground.land().width());
        let height = usize::from(ground.land().height());
        let scale = width.max(height).div_ceil(longest_side);
        let columns = width.div_ceil(scale);
        Self { scale, columns, marks: std::vec![Mark::Free; columns * height.div_ceil(scale)] }
    }

    fn mark(&mut self, cell: Cell, mark: Mark) {
        let square = usize::from(cell.y()) / self.scale * self.columns + usize::from(cell.x()) / self.scale;
        self.marks[square] = self.marks[square].max(mark);
    }

    /// The same with the map under it.
    fn on(&self, ground: &Ground) -> Self {
        let mut marks = self.marks.clone();
        for (square, mark) in marks.iter_mut().enumerate() {
            *mark = match self.commonest(ground, square) {
                // A square that is mostly wall stays one, or a search would blot out a large map.
                Mark::Wall if *mark == Mark::Searched => Mark::Wall,
                below => below.max(*mark),
            };
        }
        Self { marks, ..*self }
    }

    /// The kind of cell that a square has most of.
    fn commonest(&self, ground: &Ground, square: usize) -> Mark {
        let land = ground.land();
        let sampled = |place: usize, side: u16| {
            ((place * self.scale) as u16..side).take(self.scale).step_by(self.scale.div_ceil(SAMPLES))
        };
        let mut free = 0;
        let mut water = 0;
        let mut walls = 0;
        for y in sampled(square / self.columns, land.height()) {
            for x in sampled(square % self.columns, land.width()) {
                match Cell::new(x, y) {
                    cell if land.weight(cell) != 0 => free += 1,
                    cell if ground.is_water(cell) => water += 1,
                    _ => walls += 1,
                }
            }
        }
        (free, Mark::Free).max((water, Mark::Water)).max((walls, Mark::Wall)).1
    }
}

/// A search of one query, ready to be drawn.
#[derive(Debug)]
pub struct Picture<'a> {
    ground: &'a Ground,
    start: Cell,
    goals: &'a [Cell],
    answer: Answer,
    coarse: Canvas,
    fine: Canvas,
}

impl<'a> Picture<'a> {
    /// Has `solver` answer the query, and watches it.
    pub fn of<'g: 'a>(solver: &mut Solver<'g>, start: Cell, goals: &'a [Cell]) -> Result<Self, Error> {
        let ground = solver.ground();
        let mut coarse = Canvas::blank(ground, TEXT_SIDE);
        let mut fine = Canvas::blank(ground, SVG_SIDE);
        let answer = solver.solve_showing(start, goals, &mut |cell| {
            coarse.mark(cell, Mark::Searched);
            fine.mark(cell, Mark::Searched);
        })?;
        if let Some(route) = &answer.route {
            for &cell in &route.cells {
                coarse.mark(cell, Mark::Path);
            }
        }
        for &goal in goals {
            coarse.mark(goal, Mark::Goal);
        }
        coarse.mark(start, Mark::Start);
        Ok(Self { ground, start, goals, answer, coarse, fine })
    }

    /// What the solver answered.
    pub const fn answer(&self) -> &Answer {
        &self.answer
    }

    /// A character for each cell, or for each square of cells on a map of over 100 a side, and a key.
    /// `paint` may colour a run of equal marks.
    pub fn text(&self, paint: fn(&str, Mark) -> String) -> String {
        let Canvas { scale, columns, marks } = &self.coarse.on(self.ground);
        let mut text = String::new();
        for row in marks.chunks(*columns) {
            for run in row.chunk_by(Mark::eq) {
                text += &paint(&run[0].sign().to_string().repeat(run.len()), run[0]);
            }
            text.push('\n');
        }
        text += "S start, G goal, * path, . searched, # wall";
        if marks.contains(&Mark::Water) {
            text += ", ~ water";
        }
        if *scale > 1 {
            text += &format!("\nEach character is {scale} x {scale} cells; --svg draws more.");
        }
        text
    }

    /// The same as SVG, up to 1,024 squares a side. Heavier cells are darker.
    #[inline]
    pub fn svg(&self) -> String {
        self.svg_with(self.answer.route.as_ref().map_or(&[], |route| &route.cells))
    }

    /// The same with `path` in place of the answer's.
    #[doc(hidden)]
    #[inline]
    pub fn svg_with(&self, path: &[Cell]) -> String {
        let width = self.ground.land().width();
        let height = self.ground.land().height();
        let longest = f64::from(width.max(height));
        let zoom = (1024.0 / longest).min(32.0);
        // On a large map the path and its ends are drawn larger than a cell, so that they can be seen.
        let pen = (longest / 400.0).max(0.25);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}">
<title>A map of {width} x {height} cells, searched from {}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g transform="scale({})" shape-rendering="crispEdges">
"##,
            (f64::from(width) * zoom).ceil(),
            (f64::from(height) * zoom).ceil(),
            self.start,
            self.fine.scale
        );
        let Canvas { marks, .. } = self.fine.on(self.ground);
        for (mark, colour) in [(Mark::Water, "#9cc7ec"), (Mark::Searched, "#ffd98a"), (Mark::Wall, "#333")] {
            svg += &self.squares(&format!(r#"fill="{colour}""#), &|square| marks[square] == mark);
        }
        let shades = self.shades();
        for shade in 1..SHADES {
            let style = format!(r##"fill="#5b4626" opacity="{}""##, f64::from(shade) / 16.0);
            svg += &self.squares(&style, &|square| shades[square] == shade);
        }
        svg += "</g>\n<g transform=\"translate(.5 .5)\">\n";
        svg += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"#c8372d\" stroke-width=\"{pen}\" stroke-linejoin=\"round\"/>\n",
            turns(path)
        );
        let ends = self.goals.iter().map(|goal| ("G", goal)).chain([("S", &self.start)]);
        for (name, cell) in ends {
            svg += &format!(
                r##"<g transform="translate({cell}) scale({})"><circle r="10" fill="#fff" stroke="#c8372d" stroke-width="2"/><text y="5" font-family="sans-serif" font-size="14" text-anchor="middle">{name}</text></g>
"##,
                (longest / 900.0).max(0.04)
            );
        }
        svg + "</g>\n</svg>\n"
    }

    /// For each square, from 0 for the lightest cells and for walls.
    #[inline]
    fn shades(&self) -> Vec<u8> {
        let land = self.ground.land();
        let Canvas { scale, columns, marks } = &self.fine;
        let range = u64::from(land.heaviest().saturating_sub(land.lightest())).max(1);
        let shade = |square: usize| {
            let corner = Cell::new((square % columns * scale) as u16, (square / columns * scale) as u16);
            let excess = u64::from(land.weight(corner).saturating_sub(land.lightest()));
            (excess * u64::from(SHADES - 1)).div_ceil(range) as u8
        };
        (0..marks.len()).map(shade).collect()
    }

    /// One SVG path over all squares that `is_filled`, with a rectangle for each run in a row.
    fn squares(&self, style: &str, is_filled: &dyn Fn(usize) -> bool) -> String {
        let columns = self.fine.columns;
        let mut outline = String::new();
        for y in 0..self.fine.marks.len() / columns {
            let mut x = 0;
            while x < columns {
                let run = (x..columns).take_while(|x| is_filled(y * columns + x)).count();
                if run > 0 {
                    // Writing to a string cannot fail.
                    let _ = write!(outline, "M{x} {y}h{run}v1h-{run}z");
                }
                x += run + 1;
            }
        }
        if outline.is_empty() { outline } else { format!("<path {style} d=\"{outline}\"/>\n") }
    }
}

/// The ends of a path, and the cells in which it turns.
fn turns(cells: &[Cell]) -> String {
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return String::new() };
    let mut turns = format!("{first} ");
    for [before, cell, after] in cells.array_windows() {
        let is_straight = before.x() + after.x() == 2 * cell.x() && before.y() + after.y() == 2 * cell.y();
        if !is_straight {
            turns += &format!("{cell} ");
        }
    }
    turns + &format!("{last} ")
}
