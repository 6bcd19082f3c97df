//! The engine's side of the protocol.

use std::prelude::v1::*;
use std::time::{Duration, Instant};

use super::board::{Board, Owner};
use super::terms::Terms;
use super::wire;
use crate::Random;
use crate::bitboard::Cell;
use crate::engine::Limits;
use crate::engine::game::{Agent, Session, Thinker};
use crate::engine::text::quoted;
use crate::game::{Level, MoveName};

const ABOUT: &str = concat!("name=\"Thimble\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
/// For a move in no time. It is enough to win in one, and to block.
const FEW_NODES: u64 = 1000;
/// It bounds an agent whose nodes are slow. With less, a busy machine would leave some moves unsearched.
const MOMENT: Duration = Duration::from_millis(50);

/// A gomoku player that a Gomocup manager, such as Piskvork, commands line by line.
///
/// ```
/// use thimble_core::engine::gomocup::{Brain, Response};
/// use thimble_core::engine::{Limits, game::Agent};
///
/// let mut brain = Brain::new(Agent::BEST, Limits::default(), 0);
/// assert_eq!(brain.hear("START 15"), Response::Line("OK".into()));
/// for line in ["INFO timeout_turn 100", "BOARD", "0,0,1", "1,0,1", "2,0,1", "3,0,1"] {
///     assert_eq!(brain.hear(line), Response::Silence);
/// }
/// assert_eq!(brain.hear("DONE"), Response::Line("4,0".into()));
/// assert_eq!(brain.hear("END"), Response::End);
/// ```
#[derive(Debug)]
pub struct Brain {
    agent: Agent,
    thinker: Thinker,
    limits: Limits,
    random: Random,
    terms: Terms,
    /// None before `START`.
    board: Option<Board>,
    expecting: Expecting,
}

/// What a [`Brain`] says to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// Nothing.
    Silence,
    /// One line, without its end or any other control code.
    Line(String),
    /// Nothing, and the program is to end.
    End,
}

#[derive(Debug)]
enum Expecting {
    Command,
    /// The lines of `BOARD`: the stones so far, or the first mistake, which is reported at `DONE`.
    Stones(Result<Board, String>),
    /// The lines of `SWAP2BOARD`, which has been refused.
    UnwantedStones,
}

/// A line to say, or the message of an `ERROR`.
type Answer = Result<String, String>;

impl Brain {
    /// The most bytes of a line. A longer one is refused, so its reader may cut it short after one more.
    pub const LONGEST_LINE: usize = 4096;

    /// A brain that plays as `agent`, within `limits` and within those that the manager sets.
    /// [`Agent::BEST`] takes as much time as the manager gives; any other keeps to its own time too.
    pub fn new(agent: Agent, limits: Limits, seed: u64) -> Self {
        Self {
            agent,
            thinker: Thinker::new(agent),
            limits,
            random: Random::new(seed),
            terms: Terms::default(),
            board: None,
            expecting: Expecting::Command,
        }
    }

    /// Obeys `line`, which may be any text at all. It returns once it has thought of any move that is due.
    #[inline]
    pub fn hear(&mut self, line: &str) -> Response {
        let (word, rest) = wire::split_command(line.trim_start_matches('\u{feff}'));
        if line.len() > Self::LONGEST_LINE {
            return self.refuse_long_line(&word);
        }
        match (word.as_str(), &mut self.expecting) {
            ("", _) => {}
            ("END", _) => return Response::End,
            ("INFO", _) => self.terms.note(rest),
            // A manager that has given up on a position can always begin again.
            ("START" | "RECTSTART" | "RESTART", _) => return self.answer(&word, rest),
            ("DONE", Expecting::Stones(_)) => return self.answer(&word, rest),
            (_, Expecting::Stones(Ok(board))) => {
                if let Err(mistake) = board.read_stone(line) {
                    self.expecting = Expecting::Stones(Err(mistake));
                }
            }
            (_, Expecting::Stones(Err(_))) => {}
            ("DONE", Expecting::UnwantedStones) => self.expecting = Expecting::Command,
            (_, Expecting::UnwantedStones) if wire::cell(line).is_some() => {}
            ("BOARD", _) => self.expecting = Expecting::Stones(self.board().map(Board::cleared)),
            _ => return self.answer(&word, rest),
        }
        Response::Silence
    }

    fn refuse_long_line(&mut self, word: &str) -> Response {
        let mistake = format!("a line has more than {} bytes", Self::LONGEST_LINE);
        match &mut self.expecting {
            // It may name a long folder, and INFO must never be answered.
            _ if word == "INFO" => {}
            Expecting::Stones(stones) => *stones = Err(mistake),
            _ => return Response::Line(format!("UNKNOWN {mistake}")),
        }
        Response::Silence
    }

    #[inline]
    fn answer(&mut self, word: &str, rest: &str) -> Response {
        let answer = match core::mem::replace(&mut self.expecting, Expecting::Command) {
            Expecting::Stones(stones) if word == "DONE" => stones.and_then(|board| self.move_on(board)),
            _ => self.obey(word, rest),
        };
        Response::Line(answer.unwrap_or_else(|mistake| format!("ERROR {mistake}")))
    }

    /// A command of one line that has an answer.
    #[inline]
    fn obey(&mut self, word: &str, rest: &str) -> Answer {
        match word {
            "ABOUT" => Ok(ABOUT.into()),
            "START" | "RECTSTART" | "RESTART" => self.start(word, rest),
            "SWAP2BOARD" => {
                self.expecting = Expecting::UnwantedStones;
                Ok("UNKNOWN the opening rule Swap2 is not played".into())
            }
            "BEGIN" => match self.board()? {
                board if board.is_empty() => self.move_on(board),
                _ => Err("the game has begun; send RESTART first".into()),
            },
            "TURN" => {
                let mut board = self.board()?;
                board.place(read_cell(rest)?, Owner::Opponent)?;
                self.move_on(board)
            }
            "PLAY" => self.play(read_cell(rest)?),
            "TAKEBACK" => {
                let mut board = self.board()?;
                board.remove(read_cell(rest)?)?;
                self.board = Some(board);
                Ok("OK".into())
            }
            _ => Ok(format!("UNKNOWN {} is not a command", quoted(word))),
        }
    }

    fn start(&mut self, word: &str, size: &str) -> Answer {
        self.board = Some(match word {
            "START" => Board::of_size(size, size)?,
            "RECTSTART" => {
                let (width, height) = size.split_once(',').ok_or("give RECTSTART WIDTH,HEIGHT")?;
                Board::of_size(width, height)?
            }
            _ => self.board()?.cleared(),
        });
        self.thinker.forget();
        self.terms.begin_match();
        Ok("OK".into())
    }

    /// A copy, so that a command that is refused changes nothing.
    fn board(&self) -> Result<Board, String> {
        self.board.clone().ok_or("there is no board; send START first".into())
    }

    fn play(&mut self, cell: Cell) -> Answer {
        let mut board = self.board()?;
        board.place(cell, Owner::Brain)?;
        self.board = Some(board);
        Ok(format!("{},{}", cell.x, cell.y))
    }

    /// Takes `board` as the position, and moves in it.
    #[inline]
    fn move_on(&mut self, board: Board) -> Answer {
        let asked = Instant::now();
        // The manager may change its terms and repeat the command.
        let rule = self.terms.rule()?;
        let mut limits = self.limits;
        limits.memory = limits.memory.min(self.terms.search_memory()?);
        let game = board.open(rule);
        self.board = Some(board);

        let choice = self.choose(&*game?, limits);
        self.terms.spend(asked.elapsed());
        let cell = choice.and_then(|choice| wire::cell(choice.as_str()));
        self.play(cell.ok_or("no move was found")?)
    }

    #[inline]
    fn choose(&mut self, game: &dyn Session, mut limits: Limits) -> Option<MoveName> {
        let own_moves_left = game.plies_left().div_ceil(2);
        match self.terms.time_for_move(own_moves_left) {
            Some(time) if time.is_zero() => limits = limits.nodes(FEW_NODES).within(MOMENT),
            Some(time) => limits = limits.within(time),
            None => {}
        }
        if self.agent == Agent::BEST {
            self.thinker.set_agent(limits.time.map_or(Agent::BEST, Agent::best));
        }
        let choice = self.thinker.think(game, &mut self.random, limits).thought.choice;
        // A textbook search that is stopped has no move, and a level always has one.
        let stand_in = Agent::at_level(Level::Medium);
        let few_nodes = Limits { time: None, nodes: Some(FEW_NODES), ..limits };
        choice.or_else(|| game.think(&stand_in, &mut self.random, few_nodes).thought.choice)
    }
}

pub(super) fn read_cell(text: &str) -> Result<Cell, String> {
    wire::cell(text).ok_or_else(|| format!("{} is no cell of the board; give X,Y from 0,0", quoted(text)))
}
