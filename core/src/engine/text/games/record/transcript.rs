//! What a file says, before the rules have checked it.

use std::prelude::v1::*;

use super::{Loading, Record, rule_named};
use crate::bitboard::Cell;
use crate::engine::text::{Reading, numbers, quoted};
use crate::game::{About, MoveError, Setup, Side};
use crate::problems::gomoku::Variant;

const MAX_SIDE: u8 = Variant::MAX_SIDE;

#[derive(Default)]
pub struct Transcript {
    /// Without the pieces and the rule, and with only the options that the file states.
    pub setup: Setup<'static>,
    pub rule: Option<WrittenRule>,
    pub pieces: Vec<(Cell, Side)>,
    pub moves: Vec<WrittenMove>,
    pub players: [Option<String>; 2],
    pub notes: Vec<String>,
}

pub struct WrittenRule {
    /// Where it stands.
    pub place: String,
    /// It may be one that is not played here.
    pub name: String,
}

pub struct WrittenMove {
    /// Where it stands and how it is written, as in "line 3: move 2, '8,8,0'".
    pub place: String,
    /// The game's own name for it, or why it has none.
    pub name: Result<String, String>,
}

impl Transcript {
    #[inline]
    pub fn replay(self, about: &'static About, loading: &Loading) -> Result<Reading<Record>, String> {
        let setup = self.setup_with(about, &loading.setup)?;
        let mut record = Record::new(about.name, &setup).map_err(|error| format!("its setup: {error}"))?;
        let Some(moves) = self.moves.get(..loading.upto.unwrap_or(self.moves.len())) else {
            let moves = numbers::counted(self.moves.len() as u64, "move");
            return Err(format!("it has only {moves}; give --upto {} or less", self.moves.len()));
        };
        let mut session = record.open()?;
        for (index, WrittenMove { place, name }) in moves.iter().enumerate() {
            let played = name.clone().and_then(|name| session.play(&name).map_err(|error| error.to_string()));
            played.map_err(|cause| format!("{place}: {cause}; --upto {index} reads the moves before it"))?;
        }
        record.follow(&*session);
        record.players = self.players;
        Ok(Reading { value: record, notes: self.notes })
    }

    /// The file's setup, with the `given` options where it is silent.
    #[inline]
    fn setup_with<'a>(&'a self, about: &About, given: &Setup<'a>) -> Result<Setup<'a>, String> {
        let stated = &self.setup;
        Ok(Setup {
            size: agreed("size", stated.size, given.size, |(width, height)| format!("{width}x{height}"))?,
            run: agreed("run", stated.run, given.run, |run| run.to_string())?,
            pile: agreed("pile", stated.pile, given.pile, |pile| pile.to_string())?,
            rule: agreed("rule", self.known_rule(about, given)?, given.rule, String::from)?,
            pieces: &self.pieces,
            turn: stated.turn,
        })
    }

    /// A rule that is not played here gives way to the `given` one.
    fn known_rule(&self, about: &About, given: &Setup) -> Result<Option<&'static str>, String> {
        let Some(WrittenRule { place, name }) = &self.rule else { return Ok(None) };
        match rule_named(about, name) {
            None if about.rules.is_empty() => {
                Err(format!("{place}: {} has no rules to choose from", about.name))
            }
            None if given.rule.is_none() => Err(format!(
                "{place}: the rule {} is not played here; to read the game by another, give --rule {}",
                quoted(name),
                about.rules.join(" or ")
            )),
            known => Ok(known),
        }
    }
}

fn agreed<T: Copy + PartialEq>(
    option: &str,
    stated: Option<T>,
    given: Option<T>,
    show: fn(T) -> String,
) -> Result<Option<T>, String> {
    match (stated, given) {
        (Some(stated), Some(given)) if stated != given => Err(format!(
            "its {option} is {}, but --{option} is {}; leave --{option} out",
            show(stated),
            show(given)
        )),
        _ => Ok(stated.or(given)),
    }
}

/// The cell of gomoku in `column` and `row`, which count from 0 at the top left.
pub fn cell_from_top(column: i64, row: i64, (width, height): (u8, u8)) -> Result<Cell, String> {
    match (u8::try_from(column), u8::try_from(row)) {
        (Ok(x), Ok(row)) if x < width && row < height => Ok(Cell { x, y: height - 1 - row }),
        _ => Err(format!("{} of {width}x{height}", MoveError::OffBoard)),
    }
}

/// The move of gomoku that puts a stone on `cell`.
pub fn move_name(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}

/// A board of gomoku, from the text of its sides.
pub fn board_size(width: &str, height: &str) -> Result<(u8, u8), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side(width).zip(side(height)).ok_or(format!("a side of the board must be from 1 to {MAX_SIDE}"))
}
