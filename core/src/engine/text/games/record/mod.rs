//! Saved games: Thimble's own format, and gomoku's .psq and .sgf.

mod json;
mod psq;
mod sgf;
mod transcript;

use std::path::Path;
use std::prelude::v1::*;

use crate::bitboard::Cell;
use crate::engine::game::{Session, open};
use crate::engine::text::{Reading, numbers};
use crate::game::{About, MoveName, Setup, SetupError, Side};
use crate::sort;

/// The one game that .psq and .sgf files hold, and its run there.
const GOMOKU: &str = "gomoku";
const FIVE: u8 = 5;
/// The most moves, stones and other entries of one game. No game of the registry is as long.
const MOST_ENTRIES: usize = 10_000;

/// A game as a file holds it: how it was set up, and its moves.
///
/// ```
/// use thimble_core::engine::text::games::{Loading, Record, RecordFormat};
///
/// let piskvork = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\n";
/// let mut record = Record::read("gomoku", piskvork, &Loading::default())?.value;
/// let mut session = record.open()?;
/// session.play("6,6")?;
/// record.follow(&*session);
/// assert!(record.write(RecordFormat::Sgf)?.ends_with(";B[hh];W[ig];B[gi])\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    about: &'static About,
    /// Without the pieces. It has every option of the game, so that a record outlives a change of defaults.
    setup: Setup<'static>,
    pieces: Vec<(Cell, Side)>,
    moves: Vec<MoveName>,
    /// Who played the first and the second side, where that is known. A .psq file does not keep them.
    pub players: [Option<String>; 2],
}

/// The kinds of file that hold a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordFormat {
    /// Thimble's own, for any game and any setup. It is JSON, and has a version.
    Json,
    /// Piskvork's, for five in a row from the empty board.
    Psq,
    /// The Smart Game Format, for five in a row.
    Sgf,
}

/// What is asked of a file that is read.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Loading<'a> {
    /// Options that hold where the file is silent. One that it contradicts is refused.
    pub setup: Setup<'a>,
    /// Which of the file's games, from 1. A file of several is refused without it.
    pub game: Option<usize>,
    /// Only so many of its moves are read.
    pub upto: Option<usize>,
}

impl RecordFormat {
    /// The format that the end of a file's name promises.
    pub fn for_file(path: &Path) -> Self {
        match path.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("psq") => Self::Psq,
            Some(ending) if ending.eq_ignore_ascii_case("sgf") => Self::Sgf,
            _ => Self::Json,
        }
    }

    /// The format of `text`, told from how it begins.
    pub fn of(text: &str) -> Option<Self> {
        if text.trim_start().starts_with('{') {
            Some(Self::Json)
        } else if psq::has_header(text) {
            Some(Self::Psq)
        } else {
            sgf::first_game(text).map(|_| Self::Sgf)
        }
    }
}

impl Record {
    /// The game called `game` before its first move, if it can be set up so.
    #[inline]
    pub fn new(game: &str, setup: &Setup) -> Result<Self, SetupError> {
        let about = about(game).ok_or(SetupError::UnknownGame)?;
        open(game, setup)?;
        let mut pieces = setup.pieces.to_vec();
        sort::by_key(&mut pieces, |&(cell, side)| (side as u8, cell.x, cell.y));
        let setup = Setup {
            size: setup.size.or(about.size.map(|size| size.usual)),
            run: setup.run.or(about.run.map(|run| run.usual)),
            pile: setup.pile.or(about.pile.map(|pile| pile.usual)),
            rule: rule_named(about, setup.rule.unwrap_or_default()).or(about.rules.first().copied()),
            pieces: &[],
            turn: setup.turn.filter(|&turn| turn == Side::Second),
        };
        Ok(Self { about, setup, pieces, moves: Vec::new(), players: [None, None] })
    }

    /// The record of the game called `game` in `text`, in any of the formats.
    #[inline]
    pub fn read(game: &str, text: &str, loading: &Loading) -> Result<Reading<Self>, String> {
        let about = about(game).ok_or(SetupError::UnknownGame.to_string())?;
        let transcript = match RecordFormat::of(text) {
            Some(RecordFormat::Json) => loading.index_among(1).and_then(|_| json::read(about, text))?,
            Some(_) if about.name != GOMOKU => {
                return Err(format!(
                    "a .psq or .sgf file is read as gomoku, and holds no game of {}",
                    about.name
                ));
            }
            Some(RecordFormat::Psq) => loading.index_among(1).and_then(|_| psq::read(text))?,
            Some(RecordFormat::Sgf) => sgf::read(text, loading)?,
            None if text.trim().is_empty() => return Err("it is empty".into()),
            None => {
                let others = if about.name == GOMOKU { ", a .psq or an .sgf file" } else { "" };
                return Err(format!(
                    "it is no saved game; give a file from --save{others}, or a list of moves to --moves"
                ));
            }
        };
        transcript.replay(about, loading)
    }

    /// The file's text, if `format` can hold this game.
    #[inline]
    pub fn write(&self, format: RecordFormat) -> Result<String, String> {
        const MEND: &str = "end the name in .json";
        match format {
            RecordFormat::Json => Ok(json::write(self)),
            _ if self.about.name != GOMOKU => Err(format!(".psq and .sgf files hold only gomoku; {MEND}")),
            _ if self.setup.run != Some(FIVE) => {
                Err(format!(".psq and .sgf files hold only a run of 5; {MEND}"))
            }
            RecordFormat::Psq if !self.pieces.is_empty() || self.setup.turn.is_some() => {
                Err(format!("a .psq file cannot hold a drawn start; {MEND} or .sgf"))
            }
            RecordFormat::Psq => self.placements().map(|moves| psq::write(self, &moves)),
            RecordFormat::Sgf => self.placements().map(|moves| sgf::write(self, &moves)),
        }
    }

    /// The position after the last move.
    pub fn open(&self) -> Result<Box<dyn Session>, String> {
        self.replay(&mut |_| {})
    }

    /// Takes over the moves of `session`, which began as this record does.
    pub fn follow(&mut self, session: &dyn Session) {
        self.moves = session.record().collect();
    }

    /// How the game was set up.
    pub fn setup(&self) -> Setup<'_> {
        Setup { pieces: &self.pieces, ..self.setup }
    }

    /// Tells `on_move` the position after each move, and gives the last.
    fn replay(&self, on_move: &mut dyn FnMut(&dyn Session)) -> Result<Box<dyn Session>, String> {
        let mut session = open(self.about.name, &self.setup()).map_err(|error| error.to_string())?;
        for choice in &self.moves {
            session.play(choice.as_str()).map_err(|error| format!("the move {choice}: {error}"))?;
            on_move(&*session);
        }
        Ok(session)
    }

    /// The cell and the side of each move.
    #[inline]
    fn placements(&self) -> Result<Vec<(Cell, Side)>, String> {
        let mut placements = Vec::new();
        self.replay(&mut |session| {
            let cell = session.last_effect().and_then(|effect| effect.cell);
            placements.extend(cell.map(|cell| (cell, session.turn().other())));
        })?;
        Ok(placements)
    }

    fn size(&self) -> (u8, u8) {
        self.setup.size.unwrap_or_default()
    }
}

impl Loading<'_> {
    /// The place of the game that is asked for, in a file of `games`.
    fn index_among(&self, games: usize) -> Result<usize, String> {
        let holds = format!("it holds {}", numbers::counted(games as u64, "game"));
        match self.game {
            None if games == 1 => Ok(0),
            None => Err(format!("{holds}; choose one with --game N, from 1")),
            Some(number) if (1..=games).contains(&number) => Ok(number - 1),
            Some(number) => Err(format!("{holds}, so there is no game {number}")),
        }
    }
}

fn check_length(entries: usize) -> Result<(), String> {
    if entries > MOST_ENTRIES {
        return Err(format!(
            "the game is longer than the limit of {} entries",
            numbers::count(MOST_ENTRIES as u64)
        ));
    }
    Ok(())
}

#[inline]
fn about(game: &str) -> Option<&'static About> {
    crate::engine::game::games().find(|about| about.name.eq_ignore_ascii_case(game))
}

fn rule_named(about: &About, name: &str) -> Option<&'static str> {
    about.rules.iter().copied().find(|rule| crate::parse::is_name(name, rule))
}
