//! A position of a game of the registry.

use pyo3::prelude::*;
use thimble_core::engine::game::{self as engine, games};
use thimble_core::engine::text::games::{self as text, Drawing, Loading, Record, RecordFormat};
use thimble_core::engine::text::{quoted, tidy};
use thimble_core::game::{About, Setup, SetupError, Side};

use super::session::Session;
use crate::convert::invalid;

/// The names of the games, with a line on each.
#[pyfunction]
pub fn listed_games() -> Vec<(&'static str, &'static str)> {
    games().map(|about| (about.name, about.summary)).collect()
}

/// It never changes, so any number of threads may use it.
#[pyclass(frozen, module = "thimble._native")]
pub struct ListedGame {
    #[pyo3(get)]
    name: &'static str,
    start: Record,
    session: Box<dyn engine::Session>,
}

/// The keywords of `Game`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    size: Option<(u8, u8)>,
    run: Option<u8>,
    pile: Option<u16>,
    rule: Option<String>,
    board: Option<String>,
    turn: Option<String>,
}

#[pymethods]
impl ListedGame {
    /// The game before its first move, and the reader's notes on its `board`.
    #[staticmethod]
    fn open(name: &str, options: Options) -> PyResult<(Self, Vec<String>)> {
        let about = about(name)?;
        let mut setup = Setup::default();
        setup.size = options.size;
        setup.run = options.run;
        setup.pile = options.pile;
        setup.rule = options.rule.as_deref();
        let drawn = options.board.as_ref().map(|board| read_board(about, board)).transpose()?;
        let mut notes = Vec::new();
        if let Some((drawing, on_reading)) = &drawn {
            let size = (drawing.width, drawing.height);
            if options.size.is_some_and(|given| given != size) {
                return Err(invalid(format!("the board is {}x{}; leave size out", size.0, size.1)));
            }
            setup.size = about.size.and(Some(size));
            setup.pieces = &drawing.pieces;
            setup.turn = Some(turn_on(about, drawing, options.turn.as_deref())?);
            notes.clone_from(on_reading);
        } else if options.turn.is_some() {
            return Err(invalid("turn says who moves on a board; give both, or neither"));
        }
        let record = Record::new(about.name, &setup).map_err(|error| refusal(about, error))?;
        Ok((Self::of(about, record)?, notes))
    }

    /// The game that [`Self::saved`] wrote.
    #[staticmethod]
    fn load(name: &str, saved: &str) -> PyResult<Self> {
        let about = about(name)?;
        Self::of(about, Record::read(about.name, saved, &Loading::default()).map_err(invalid)?.value)
    }

    /// The setup and the moves, in the format of saved games.
    fn saved(&self) -> PyResult<String> {
        let mut record = self.start.clone();
        record.follow(&*self.session);
        record.write(RecordFormat::Json).map_err(invalid)
    }

    fn after(&self, name: &str) -> PyResult<Self> {
        self.changed(|session| text::play(session, name))
    }

    /// After a list of moves, written as on the command line.
    fn after_all(&self, names: &str) -> PyResult<Self> {
        self.changed(|session| session.play_all(names))
    }

    fn before(&self) -> PyResult<Self> {
        self.changed(|session| session.undo().then_some(()).ok_or("there is no move to undo".into()))
    }

    fn legal_moves(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.session.legal_moves(&mut |name| names.push(name.to_string()));
        names
    }

    fn history(&self) -> Vec<String> {
        text::names(self.session.record())
    }

    fn side_names(&self) -> [&'static str; 2] {
        self.session.side_names()
    }

    /// The side to move, 0 or 1.
    fn side(&self) -> usize {
        self.session.turn() as usize
    }

    fn outcome(&self) -> Option<&'static str> {
        self.session.outcome().map(text::value_name)
    }

    /// The side of each cell's piece, in the rows of the drawing.
    fn rows(&self) -> Vec<Vec<Option<usize>>> {
        let sides = self.session.cells().map(|cell| self.session.piece(cell).map(|side| side as usize));
        let width = self.session.size().0.max(1);
        sides.collect::<Vec<_>>().chunks(width.into()).map(<[_]>::to_vec).collect()
    }

    fn pile(&self) -> Option<u16> {
        self.session.pile()
    }

    fn text(&self) -> String {
        text::drawing(&*self.session, &|glyph| char::from(glyph.character).into())
    }

    /// The names of the columns, and of the [`rows`](Self::rows).
    fn labels(&self) -> (Vec<String>, Vec<String>) {
        let style = self.session.style();
        let (width, height) = self.session.size();
        let columns = (0..width).map(|x| style.columns.name(x).to_string());
        let rows = (0..height).map(|line| style.rows.name(style.row_at(line, height)).to_string());
        (columns.collect(), rows.collect())
    }

    /// The last piece played and the winning line, as places in the joined [`rows`](Self::rows).
    fn marked(&self) -> Vec<usize> {
        let last = self.session.last_effect().and_then(|effect| effect.landing);
        let is_marked = |cell| last == Some(cell) || self.session.is_winning(cell);
        self.session
            .cells()
            .enumerate()
            .filter(|&(_, cell)| is_marked(cell))
            .map(|(place, _)| place)
            .collect()
    }

    fn session(&self) -> Session {
        Session::listed(self.session.duplicate())
    }
}

impl ListedGame {
    fn of(about: &About, start: Record) -> PyResult<Self> {
        Ok(Self { name: about.name, session: start.open().map_err(invalid)?, start })
    }

    fn changed(&self, change: impl FnOnce(&mut dyn engine::Session) -> Result<(), String>) -> PyResult<Self> {
        let mut session = self.session.duplicate();
        change(&mut *session).map_err(invalid)?;
        Ok(Self { name: self.name, start: self.start.clone(), session })
    }
}

fn about(name: &str) -> PyResult<&'static About> {
    games().find(|about| about.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = games().map(|about| about.name).collect();
        invalid(format!("{} is not a game; choose from {}", quoted(name), names.join(", ")))
    })
}

fn read_board(about: &About, board: &str) -> PyResult<(Drawing, Vec<String>)> {
    let reader = text::board_reader(about.name).ok_or_else(|| refusal(about, SetupError::UnknownOption))?;
    let reading = reader(&tidy(board)).map_err(|cause| invalid(format!("board: {cause}")))?;
    Ok((reading.value, reading.notes))
}

fn turn_on(about: &About, drawing: &Drawing, turn: Option<&str>) -> PyResult<Side> {
    let game = engine::open(about.name, &Setup::default()).map_err(invalid)?;
    let [one, other] = game.side_names();
    match turn {
        Some(name) => text::side(&*game, name).map_err(|cause| invalid(format!("turn: {cause}"))),
        None => drawing.turn().map_err(|[first, second]| {
            invalid(format!("board: {one} has {first} pieces and {other} {second}; say whose turn it is"))
        }),
    }
}

/// The cause, and the options that the game has.
fn refusal(about: &About, error: SetupError) -> PyErr {
    if let SetupError::Position(cause) = error {
        return invalid(format!("board: {cause}"));
    }
    let options = [
        about.size.map(|sizes| format!("size ({sizes})")),
        about.run.map(|run| format!("run (up to the board's longer side, {} by default)", run.usual)),
        about.pile.map(|pile| format!("pile (from 1 to {})", pile.most)),
        (!about.rules.is_empty()).then(|| format!("rule ({})", about.rules.join(" or "))),
        text::board_reader(about.name).map(|_| "board, turn".into()),
        Some("moves".into()),
    ];
    let options: Vec<_> = options.into_iter().flatten().collect();
    invalid(format!("{error}; {} takes {}", about.name, options.join(", ")))
}
