//! A board and a path as SVG. As in the course, row 0 is at the bottom.

use std::prelude::v1::*;

use super::read::Task;
use crate::problems::cachex::{Cell, Colour};

/// The largest board whose empty cells are outlined in SVG.
const MAX_OUTLINED: u16 = 100;
/// From centre to centre, in the units of the SVG.
const COLUMN: u32 = 30;
const ROW: u32 = 26;
const MARGIN: u32 = 45;

/// The whole board. Red stones are discs and blue ones squares, so that colour is not all that tells them apart.
pub fn svg(task: &Task, path: &[Cell]) -> String {
    let n = task.board.size();
    let last = n - 1;
    let centre = |cell: Cell| {
        let r = u32::from(cell.r());
        let q = u32::from(cell.q());
        (MARGIN + q * COLUMN + r * COLUMN / 2, MARGIN + (u32::from(last) - r) * ROW)
    };
    let points = |cells: &[Cell]| {
        let mut points = String::new();
        for &cell in cells {
            let (x, y) = centre(cell);
            points += &format!("{x},{y} ");
        }
        points
    };
    let shape = |id: &str, (x, y)| format!("<use href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>\n");
    let label = |text: &str, (x, y): (u32, u32)| format!("<text x=\"{x}\" y=\"{}\">{text}</text>\n", y + 4);
    let width = centre(Cell::new(last, last)).0 + MARGIN;
    let height = centre(Cell::new(0, 0)).1 + MARGIN;
    let shown = (2 * width).min(1200);
    // On a large board the path and its ends are drawn larger, so that they can still be seen.
    let zoom = width.div_ceil(3000);

    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{shown}" height="{}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" text-anchor="middle">
<title>A Cachex board of size {n}, from {} to {}</title>
<defs>
<path id="cell" d="M0-17.3 15-8.7 15 8.7 0 17.3-15 8.7-15-8.7Z" fill="#f4f1ea" stroke="#999"/>
<circle id="red" r="11" fill="#c8372d"/>
<rect id="blue" x="-9.5" y="-9.5" width="19" height="19" rx="2" fill="#2b6cc4"/>
</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
"##,
        shown * height / width,
        task.start,
        task.goal
    );
    if n <= MAX_OUTLINED {
        for at in 0..n {
            for q in 0..n {
                svg += &shape("cell", centre(Cell::new(at, q)));
            }
            let left = centre(Cell::new(at, 0));
            let bottom = centre(Cell::new(0, at));
            svg += &label(&at.to_string(), (left.0 - COLUMN, left.1));
            svg += &label(&at.to_string(), (bottom.0 - COLUMN / 2, bottom.1 + ROW));
        }
    } else {
        let corners = points(&[(0, 0), (0, last), (last, last), (last, 0)].map(|(r, q)| Cell::new(r, q)));
        svg += &format!(
            "<polygon points=\"{corners}\" fill=\"#f4f1ea\" stroke=\"#f4f1ea\" stroke-width=\"{COLUMN}\"/>\n"
        );
    }
    for (id, colour) in [("red", Colour::Red), ("blue", Colour::Blue)] {
        for cell in task.board.stones(colour) {
            svg += &shape(id, centre(cell));
        }
    }
    svg += &format!(
        "<polyline points=\"{}\" fill=\"none\" stroke=\"#111\" stroke-width=\"{}\" stroke-linejoin=\"round\"/>\n",
        points(path),
        4 * zoom
    );
    for (name, (x, y)) in [("G", centre(task.goal)), ("S", centre(task.start))] {
        svg += &format!(
            "<g transform=\"translate({x} {y}) scale({zoom})\"><circle r=\"10\" fill=\"#fff\" stroke=\"#111\" stroke-width=\"2\"/>{}</g>\n",
            label(name, (0, 0))
        );
    }
    svg + "</svg>\n"
}
