//! A table of the cost of entering each cell.

use std::prelude::v1::*;

use super::maze::is_prose;
use super::{MapFile, sides};
use crate::engine::grid::Ground;
use crate::engine::text::cells::{Alphabet, Notation, Spacing, rectangle};
use crate::engine::text::{Reading, scan};
use crate::problems::grid::{BitMap, Cell, MAX_SIDE, Terrain};

const MOST_DECIMALS: i32 = 15;

const COSTS: Alphabet = Alphabet {
    noun: "cost",
    is_cell: |cell| cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite),
    spacing: Spacing::SpacedOrPacked,
    empty_marks: &[],
    longest_side: MAX_SIDE as usize,
};

/// Which number is a wall, in a table of only 0s and 1s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wall {
    /// As in any other table: 1 is the cost of entering.
    Zero,
    /// As in an occupancy grid.
    One,
}

/// Whether its lines with digits are no fewer than those with only a maze's signs, titles and comments apart.
pub(super) fn is_table(text: &str) -> bool {
    let vote = |line: &str| {
        if line.contains(|sign: char| sign.is_ascii_digit()) {
            1
        } else {
            -i32::from(line.contains(['#', '%', '.']))
        }
    };
    let has_digits = text.bytes().take(1 << 16).any(|sign| sign.is_ascii_digit());
    if !has_digits {
        return false;
    }
    let mut votes = 0;
    for (_, line) in scan::lines(text).filter(|(_, line)| !is_prose(line)).take(100) {
        votes += vote(line);
    }
    votes >= 0
}

#[inline(never)]
pub(super) fn read(text: &str, wall: Option<Wall>) -> Result<Reading<MapFile>, String> {
    if text.contains('#') {
        check_comments(text)?;
    }
    let Reading { value: table, mut notes } = rectangle(text, &COSTS)?;
    let (width, height) = sides(table.width(), table.rows.len())?;
    let notation = Notation::of(&table.rows);
    let costs = table.values(|cell| notation.read(cell))?;
    drop(table);
    let is_binary = costs.iter().all(|&cost| cost == 0.0 || cost == 1.0);
    let ground = match (is_binary, wall) {
        (true, None) => {
            return Err(
                "it has only 0s and 1s, and either could be the walls; say which with --wall 0 or --wall 1"
                    .into(),
            );
        }
        (true, Some(wall)) => {
            let free = if wall == Wall::Zero { 1.0 } else { 0.0 };
            let is_free = |cell: Cell| {
                costs[usize::from(cell.y()) * usize::from(width) + usize::from(cell.x())] == free
            };
            BitMap::from_fn(width, height, is_free).map(Ground::of_bits)
        }
        (false, Some(Wall::One)) => {
            return Err("--wall 1 is for a table of only 0s and 1s; in this one the numbers are costs, and 0 is a wall".into());
        }
        (false, _) => {
            let unit = unit(&costs, &mut notes)?;
            let weights = costs.iter().map(|cost| (cost * unit).round() as u32).collect();
            Terrain::new(width, height, weights).map(|terrain| Ground::of_weights(terrain, unit))
        }
    };
    Ok(Reading { value: MapFile::of(ground.map_err(|error| error.to_string())?), notes })
}

/// `#` begins a comment here, but is a wall in a maze. Refuses a line that would be a whole row with such walls.
#[inline(never)]
fn check_comments(text: &str) -> Result<(), String> {
    let rows = |has_walls: bool| {
        let lines = scan::filled_lines(text).filter(move |(_, line)| line.contains('#') == has_walls);
        lines.filter_map(|(number, line)| Some((number, width_with_walls(line)?)))
    };
    let plain_width = rows(false).last().map(|(_, width)| width);
    match rows(true).find(|&(_, width)| plain_width.is_none_or(|plain| plain == width)) {
        Some((line, _)) => Err(format!(
            "line {line}: # could begin a comment, or be a wall; write 0 for a wall, or remove the comment"
        )),
        None => Ok(()),
    }
}

/// The cells of `line`, if it has several, and each is a number or a single sign such as `#`.
#[inline(never)]
fn width_with_walls(line: &str) -> Option<usize> {
    let words = scan::words(line, |sign| " \t,;|\"'[]".contains(sign));
    let is_cell = |word: &&str| word.len() == 1 || (COSTS.is_cell)(word);
    let width = match words[..] {
        [packed] if !is_prose(packed) => packed.len(),
        _ if words.iter().all(is_cell) => words.len(),
        _ => 0,
    };
    (width > 1).then_some(width)
}

/// The least power of ten that makes all costs whole, or else the greatest with which they fit in 32 bits.
fn unit(costs: &[f64], notes: &mut Vec<String>) -> Result<f64, String> {
    let greatest = costs.iter().copied().fold(0.0, f64::max);
    let fitting =
        (0..=MOST_DECIMALS).take_while(|&decimals| greatest * 10f64.powi(decimals) <= u32::MAX.into());
    let mut finest = None;
    for decimals in fitting {
        let unit = 10f64.powi(decimals);
        if costs.iter().all(|&cost| (cost * unit).round() / unit == cost) {
            return Ok(unit);
        }
        finest = Some(decimals);
    }
    let decimals = finest.ok_or_else(|| {
        format!("a cost is {greatest:e}, and the limit is {}; write 0 for a wall", u32::MAX)
    })?;
    let unit = 10f64.powi(decimals);
    if let Some(least) = costs.iter().find(|&&cost| cost > 0.0 && cost * unit < 0.5) {
        return Err(format!(
            "the costs {least:e} and {greatest} are too far apart; bring them within nine digits"
        ));
    }
    notes.push(format!("the costs are rounded to {decimals} decimals"));
    Ok(unit)
}
