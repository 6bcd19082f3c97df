//! Replays a game's moves, and then describes the position or has an agent move in it.
//!
//! Cells are numbered along the rows, from the top left. Sides are 0 and 1.

mod agents;

use serde::Serialize;
use thimble_core::bitboard::Cell;
// The command has every agent compiled already, and the WebAssembly module needs only some.
#[cfg(feature = "native")]
use thimble_core::engine::game::open;
#[cfg(not(feature = "native"))]
use thimble_core::engine::game::open_for_play as open;
use thimble_core::engine::game::{Session, games};
use thimble_core::game::Setup;

use self::agents::Thought;
use crate::request::{Request, UNKNOWN, parse};
use crate::{Host, Result, json};

pub fn answer(mut request: Request, host: &Host) -> Result<Vec<u8>> {
    match request.word()? {
        "view" => json(&Position::read(request)?.view()?),
        "decide" => {
            let agent = request.word()?;
            let seed = request.value()?;
            json(&Position::read(request)?.decide(agent, seed, host)?)
        }
        _ => Err(UNKNOWN.into()),
    }
}

pub struct Position {
    session: Box<dyn Session>,
    agents: Vec<&'static str>,
    played: Vec<Move>,
}

#[derive(Serialize)]
pub struct View {
    sides: [&'static str; 2],
    agents: Vec<&'static str>,
    board: Board,
    turn: u8,
    winner: Option<u8>,
    played: Vec<Move>,
    /// None once the game is over.
    legal: Vec<Move>,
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
    name: String,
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

impl Position {
    /// The game, its board as `7` or `7x6` or its pile, and the moves played. The game may have a rule, as in
    /// `gomoku:standard`.
    pub fn read(mut request: Request) -> Result<Self> {
        let game = request.word()?;
        let (name, rule) = game.split_once(':').map_or((game, None), |(name, rule)| (name, Some(rule)));
        let size = request.word()?;
        let (width, height) = size.split_once('x').unwrap_or((size, size));
        let size: (u8, u8) = (parse(width)?, parse(height)?);
        let about = games().find(|about| about.name == name).ok_or("there is no such game")?;
        let mut setup = Setup::default();
        setup.size = about.size.map(|_| size);
        setup.pile = about.pile.map(|_| size.0.into());
        setup.rule = rule;
        let mut session = open(name, &setup)?;
        let agents = agents::offered(&*session);
        let played =
            request.rest().into_iter().map(|name| play(&mut *session, name)).collect::<Result<_>>()?;
        Ok(Self { session, agents, played })
    }

    pub fn view(self) -> Result<View> {
        let Self { mut session, agents, played } = self;
        let mut names = Vec::new();
        session.legal_moves(&mut |name| names.push(name));
        let mut legal = Vec::new();
        for name in names {
            legal.push(play(&mut *session, name.as_str())?);
            session.undo();
        }
        Ok(View {
            sides: session.side_names(),
            agents,
            board: board(&*session),
            turn: session.turn() as u8,
            winner: session.winner().map(|side| side as u8),
            played,
            legal,
        })
    }

    pub fn decide(mut self, agent: &str, seed: u32, host: &Host) -> Result<(Move, Thought)> {
        let (choice, thought) = agents::decide(&*self.session, agent, seed, host)?;
        Ok((play(&mut *self.session, choice.as_str())?, thought))
    }
}

/// Makes a move, and describes it.
fn play(session: &mut dyn Session, name: &str) -> Result<Move> {
    let side = session.turn() as u8;
    session.play(name)?;
    let effect = session.last_effect().unwrap_or_default();
    let effect = Effect {
        cell: effect.cell.map(|cell| number(session, cell)),
        landing: effect.landing.map(|cell| number(session, cell)),
        flip: effect.flip,
        take: effect.take,
    };
    Ok(Move { name: name.into(), side, effect })
}

fn board(session: &dyn Session) -> Board {
    let style = session.style();
    let (width, height) = session.size();
    Board {
        columns: (0..width).map(|x| style.columns.name(x).as_str().into()).collect(),
        rows: (0..height).map(|line| style.rows.name(style.row_at(line, height)).as_str().into()).collect(),
        cells: session.cells().map(|cell| session.piece(cell).map(|side| side as u8)).collect(),
        line: session
            .cells()
            .filter(|&cell| session.is_winning(cell))
            .map(|cell| number(session, cell))
            .collect(),
    }
}

fn number(session: &dyn Session, cell: Cell) -> u16 {
    let (width, height) = session.size();
    u16::from(session.style().row_at(cell.y, height)) * u16::from(width) + u16::from(cell.x)
}
