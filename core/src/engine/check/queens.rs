//! The columns of N queens.

use std::prelude::v1::*;

use serde_json::Value;

use super::claim::{Claim, denies_solution, items, stray};
use super::verdict::{Reference, Replay, Verdict};
use crate::Ending;
use crate::engine::text::numbers::{count, counted};
use crate::engine::text::scan::{self, filled_lines};
use crate::problems::queens::{MAX_QUEENS, conflicts, has_solution};

/// How the line of the columns begins, in what `thimble queens solve` prints.
const LABEL: &str = "Columns:";
const FORM: &str = "an answer is each row's column, such as 1 3 0 2";

/// An answer to N-queens: the column of each row's queen, from 0.
#[derive(Clone, Debug)]
pub struct Columns {
    claim: Claim<i32>,
    n: u32,
}

impl Columns {
    /// Reads whole numbers, joined digits, or `unsolvable`. If a line begins with `Columns:`, it reads only
    /// that line. Without `n`, the board is as large as the answer.
    pub fn read(text: &str, n: Option<u32>) -> Result<Self, String> {
        if denies_solution(text) {
            let n = n.ok_or("it says that there is no solution, but not for which N; give the size")?;
            return Ok(Self { claim: Claim::NoSolution, n });
        }
        let mut columns = Vec::new();
        let mut read_line = |(number, line): (usize, &str)| {
            for item in items(line) {
                if columns.len() == MAX_QUEENS as usize {
                    return Err(format!("it has more than the limit of {} queens", count(MAX_QUEENS.into())));
                }
                let expected = "a column; write whole numbers from 0, such as 1 3 0 2";
                columns.push(item.parse().map_err(|_| stray(text, number, item, expected))?);
            }
            Ok(())
        };
        match filled_lines(text).find_map(|(number, line)| Some((number, line.strip_prefix(LABEL)?))) {
            Some(labelled) => read_line(labelled)?,
            None if is_in_pairs(text) => return Err(format!("it is in pairs; {FORM}")),
            None if let Some(digits) = joined_digits(text) => read_line((1, &digits))?,
            None => filled_lines(text).try_for_each(read_line)?,
        }
        if columns.is_empty() {
            return Err(format!("it is empty; {FORM}"));
        }
        // Under a size that fits them, they are columns.
        if is_drawn(text) && n.is_none_or(|n| n as usize != scan::count(text, &['0', '1'])) {
            return Err(format!("it is a board drawn in 0s and 1s; {FORM}"));
        }
        Ok(Self { n: n.unwrap_or(columns.len() as u32), claim: Claim::Steps(columns) })
    }

    /// The cost is the pairs of queens that attack each other. No search is needed to know the best.
    pub fn judge(&self) -> Verdict {
        let verdict = |replay| {
            let is_solvable = has_solution(self.n);
            let ending = if is_solvable { Ending::Solved } else { Ending::NoSolution };
            let reference = Reference { ending, cost: is_solvable.then_some(0), lower_bound: 0, limit: None };
            Verdict::new(replay, reference, "conflict", &Value::from)
        };
        let Claim::Steps(columns) = &self.claim else { return verdict(Replay::SaysNoSolution) };
        let columns = match on_board(columns, self.n) {
            Ok(columns) => columns,
            Err(reason) => return verdict(Replay::Wrong { reason: with_hint(reason, columns, self.n) }),
        };
        match first_attack(&columns) {
            None => verdict(Replay::Valid { cost: 0 }),
            Some(reason) => {
                // The columns are on the board, and so never refused.
                let pairs = conflicts(&columns, &mut std::vec![0; columns.len()]).unwrap_or_default();
                verdict(Replay::Wrong { reason }).costing(pairs)
            }
        }
    }
}

/// As in `(0, 1), (1, 3)`, or with a pair on each line.
fn is_in_pairs(text: &str) -> bool {
    let mut pairs = 0;
    for group in text.split(['\n', ')', ']']) {
        match items(group).take(3).count() {
            0 => {}
            2 => pairs += 1,
            _ => return false,
        }
    }
    pairs > 1
}

/// `1302` as `1 3 0 2`. Digits can tell ten columns apart.
fn joined_digits(text: &str) -> Option<String> {
    let mut items = items(text);
    let word = items.next().filter(|_| items.next().is_none())?;
    let is_joined = (2..=10).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit());
    is_joined.then(|| word.replace("", " "))
}

/// Whether the digits of `text` are the squares of a board, with a 1 for each queen.
fn is_drawn(text: &str) -> bool {
    if text.contains(|sign| matches!(sign, '2'..='9')) {
        return false;
    }
    let queens = scan::count(text, &['1']);
    queens >= 4 && scan::count(text, &['0', '1']) == queens * queens
}

/// Many people count from 1.
fn with_hint(reason: String, columns: &[i32], n: u32) -> String {
    let from_zero: Vec<i32> = columns.iter().map(|column| column.saturating_sub(1)).collect();
    match on_board(&from_zero, n) {
        Ok(columns) if first_attack(&columns).is_none() => {
            reason + "; counted from 1, these columns would be right"
        }
        _ => reason,
    }
}

/// The columns, if they are one for each row and all on the board.
fn on_board(columns: &[i32], n: u32) -> Result<Vec<u32>, String> {
    if columns.len() != n as usize {
        return Err(format!(
            "it has {}, and not {}",
            counted(columns.len() as u64, "queen"),
            count(n.into())
        ));
    }
    let mut checked = Vec::with_capacity(columns.len());
    for (row, &column) in columns.iter().enumerate() {
        match u32::try_from(column) {
            Ok(column) if column < n => checked.push(column),
            _ => {
                return Err(format!(
                    "the queen of row {row} is off the board, in column {column}; columns run from 0 to {}",
                    n - 1
                ));
            }
        }
    }
    Ok(checked)
}

/// Names the first queen that one in an earlier row attacks.
fn first_attack(columns: &[u32]) -> Option<String> {
    let n = columns.len();
    // Her column and her two diagonals, among the 5n lines of the board.
    let lines = |row: usize| {
        let column = columns[row] as usize;
        [column, n + column + row, 4 * n + column - row]
    };
    let mut taken = std::vec![0u64; (5 * n).div_ceil(64)];
    let mut take = |line: usize| {
        let was_free = taken[line / 64] >> (line % 64) & 1 == 0;
        taken[line / 64] |= 1 << (line % 64);
        was_free
    };
    let row = (0..n).find(|&row| !lines(row).into_iter().all(&mut take))?;
    let earlier = (0..row).find(|&earlier| lines(earlier).iter().any(|line| lines(row).contains(line)))?;
    let shared = if columns[earlier] == columns[row] { "a column" } else { "a diagonal" };
    Some(format!("the queen of row {row} shares {shared} with that of row {earlier}"))
}
