//! A position as the page draws it.

use serde::Serialize;
use thimble_core::bitboard::Cell;
use thimble_core::engine::game::Session;
use thimble_core::game::{Labels, MoveName, Setup};

use super::agents;
use super::position::{Position, open};
use crate::Result;

/// From this width on, gomoku is written as its players write it: `h8`. Below, as the course does: `3,3`.
const LETTERED_WIDTH: u8 = 15;

#[derive(Serialize)]
pub struct View {
    setup: Options,
    sides: [&'static str; 2],
    agents: Vec<&'static str>,
    board: Board,
    turn: u8,
    winner: Option<u8>,
    /// Whether the loser has a line too, as after a flip.
    #[serde(rename = "bothHaveLines")]
    both_have_lines: bool,
    played: Vec<Move>,
    /// None once the game is over.
    legal: Vec<Move>,
    /// Whether the record may be a file that `--load` takes.
    #[serde(rename = "readsSavedGames")]
    reads_saved_games: bool,
    /// What the reader of such a file has assumed.
    notes: Vec<String>,
}

/// As a request gives them.
#[derive(Serialize)]
struct Options {
    /// Of the board or of the pile, if the game has a choice.
    size: Option<String>,
    /// These two are left out where they are the usual ones.
    rule: Option<&'static str>,
    run: Option<u8>,
}

#[derive(Serialize)]
struct Board {
    /// The headings, from the left and from the top.
    columns: Vec<String>,
    rows: Vec<String>,
    /// The side whose piece is on each cell.
    cells: Vec<Option<u8>>,
    /// The cells of the winning line.
    line: Vec<u16>,
}

#[derive(Serialize)]
pub struct Move {
    pub name: String,
    side: u8,
    effect: Effect,
}

#[derive(Serialize)]
struct Effect {
    /// Where a piece is put, and where it lies after the flip.
    cell: Option<u16>,
    landing: Option<u16>,
    flip: Option<u8>,
    take: Option<u8>,
}

impl View {
    pub fn of(position: Position) -> Result<Self> {
        let mut replay = open(position.about.name, &position.setup)?;
        let agents = agents::offered(&*replay);
        let mut played = Vec::new();
        for name in position.session.record() {
            played.push(Move::play(&mut *replay, name)?);
        }
        let mut legal = Vec::new();
        for name in legal_names(&*replay) {
            legal.push(Move::play(&mut *replay, name)?);
            replay.undo();
        }
        Ok(Self {
            setup: Options::of(&position),
            sides: replay.side_names(),
            agents,
            board: Board::of(&*replay),
            turn: replay.turn() as u8,
            winner: replay.winner().map(|side| side as u8),
            both_have_lines: loser_has_line(&position),
            played,
            legal,
            reads_saved_games: cfg!(feature = "native"),
            notes: position.notes,
        })
    }
}

impl Options {
    fn of(Position { about, setup, .. }: &Position) -> Self {
        let size = about.size.map(|sizes| match setup.size.unwrap_or(sizes.usual) {
            (width, height) if width == height => format!("{width}"),
            (width, height) => format!("{width}x{height}"),
        });
        let pile = about.pile.map(|piles| format!("{}", setup.pile.unwrap_or(piles.usual)));
        Self {
            size: size.or(pile),
            rule: setup.rule.filter(|rule| Some(rule) != about.rules.first()),
            run: setup.run.filter(|&run| about.run.is_some_and(|runs| run != runs.usual)),
        }
    }
}

impl Board {
    fn of(session: &dyn Session) -> Self {
        let style = session.style();
        let (width, height) = session.size();
        let (columns, rows) = if is_lettered(session) {
            (Labels::Letters, Labels::FromOne)
        } else {
            (style.columns, style.rows)
        };
        Self {
            columns: (0..width).map(|x| columns.name(x).as_str().into()).collect(),
            rows: (0..height).map(|line| rows.name(style.row_at(line, height)).as_str().into()).collect(),
            cells: session.cells().map(|cell| session.piece(cell).map(|side| side as u8)).collect(),
            line: session
                .cells()
                .filter(|&cell| session.is_winning(cell))
                .map(|cell| number(session, cell))
                .collect(),
        }
    }
}

impl Move {
    /// Makes a move, and describes it.
    pub fn play(session: &mut dyn Session, choice: MoveName) -> Result<Self> {
        let side = session.turn() as u8;
        session.play(choice.as_str())?;
        let effect = session.last_effect().unwrap_or_default();
        let name = match effect.cell {
            Some(cell) if is_lettered(session) => Labels::Letters.name(cell.x).with_number(cell.y + 1),
            _ => choice,
        };
        let effect = Effect {
            cell: effect.cell.map(|cell| number(session, cell)),
            landing: effect.landing.map(|cell| number(session, cell)),
            flip: effect.flip,
            take: effect.take,
        };
        Ok(Self { name: name.as_str().into(), side, effect })
    }
}

pub fn legal_names(session: &dyn Session) -> Vec<MoveName> {
    let mut names = Vec::new();
    session.legal_moves(&mut |name| names.push(name));
    names
}

fn is_lettered(session: &dyn Session) -> bool {
    session.style().has_letter_notation && session.size().0 >= LETTERED_WIDTH
}

/// Whether the loser's pieces would have won on a board of their own.
fn loser_has_line(Position { about, setup, session, .. }: &Position) -> bool {
    let Some(loser) = session.winner().map(|winner| winner.other()) else { return false };
    let pieces: Vec<_> = session
        .cells()
        .filter(|&cell| session.piece(cell) == Some(loser))
        .map(|cell| (cell, loser))
        .collect();
    let mut alone: Setup = *setup;
    alone.pieces = &pieces;
    open(about.name, &alone).is_ok_and(|board| board.winner().is_some())
}

fn number(session: &dyn Session, cell: Cell) -> u16 {
    let (width, height) = session.size();
    u16::from(session.style().row_at(cell.y, height)) * u16::from(width) + u16::from(cell.x)
}
