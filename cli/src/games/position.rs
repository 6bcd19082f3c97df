//! The options that give a game's position.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, value_parser};
use thimble_core::engine::game::{Session, open};
use thimble_core::engine::text::games::{self as text, Drawing, Loading, Record, RecordFormat};
use thimble_core::engine::text::tidy;
use thimble_core::game::{About, PositionError, Setup, SetupError, Side, Sizes};

use crate::shell::parse::{whole, width_by_height};
use crate::shell::{Failure, Result, files, reading};

const LARGEST_BOARD_FILE: u64 = 64 << 10;
const LARGEST_SAVED_FILE: u64 = 16 << 20;

/// Those that `game` takes.
pub fn options(game: &About) -> Vec<Arg> {
    let option = |name, value_name, help: String| {
        Arg::new(name).long(name).global(true).value_name(value_name).help(help)
    };
    let mut options = Vec::new();
    if let Some(size) = game.size {
        let (width, height) = size.usual;
        let help = format!("The board, as N or WIDTHxHEIGHT, {size} [default: {width}x{height}]");
        options.push(option("size", "SIZE", help).value_parser(board_size(size)));
    }
    if let Some(run) = game.run {
        let help = format!("The pieces in a row that win [default: {}]", run.usual);
        options.push(option("run", "K", help).value_parser(whole(1..=run.most)));
    }
    if let Some(usual) = game.rules.first() {
        let rule = option("rule", "RULE", format!("The rule to play by [default: {usual}]"));
        options.push(rule.value_parser(PossibleValuesParser::new(game.rules)).ignore_case(true));
    }
    if let Some(pile) = game.pile {
        let help = format!("The pile at the start, up to {} [default: {}]", pile.most, pile.usual);
        options.push(option("pile", "N", help).value_parser(whole(1..=pile.most)));
    }
    let help = format!("The moves already played, as in \"{}\"", game.example);
    options.push(option("moves", "MOVES", help).allow_hyphen_values(true));
    if text::board_reader(game.name).is_some() {
        let help =
            "Start from this drawing, with rows apart by newlines or '/'; or from the one in this file";
        options.push(option("board", "DRAWING", help.into()).allow_hyphen_values(true));
        let help = "The side to move on --board [default: told from the numbers of pieces]";
        options.push(option("turn", "SIDE", help.into()));
    }
    let help = "Start from the end of this saved game; gomoku also reads .psq and .sgf";
    options.push(option("load", "FILE", help.into()).value_parser(value_parser!(PathBuf)));
    let help = "Which game of --load, from 1, if the file has several";
    options.push(option("game", "N", help.into()).value_parser(whole(1..=u32::MAX)));
    let help = "Take only the first N moves of --load";
    options.push(option("upto", "N", help.into()).value_parser(whole(0..=u32::MAX)));
    options
}

fn board_size(sizes: Sizes) -> impl Fn(&str) -> std::result::Result<(u8, u8), String> + Clone {
    move |text| {
        let size = width_by_height(u8::MAX)(text).ok().filter(|&size| sizes.contains(size));
        size.ok_or(format!("give N or WIDTHxHEIGHT, {sizes}"))
    }
}

/// The options as they were given.
#[derive(Clone)]
pub struct Position {
    about: &'static About,
    pub size: Option<(u8, u8)>,
    run: Option<u8>,
    pub rule: Option<&'static str>,
    pile: Option<u16>,
    pub moves: Option<String>,
    board: Option<String>,
    turn: Option<String>,
    load: Option<PathBuf>,
    game: Option<u32>,
    upto: Option<u32>,
}

/// A game in the position that the options give.
pub struct Game {
    pub about: &'static About,
    pub session: Box<dyn Session>,
    /// The setup, and the moves that the options gave.
    pub record: Record,
    /// The file of `--load` or `--board`.
    pub input: Option<PathBuf>,
    /// Whether the record has all that is in that file, so that saving over it loses nothing.
    pub is_whole_of_input: bool,
}

impl Position {
    pub fn read(about: &'static About, matches: &ArgMatches) -> Self {
        fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
            // Not every game has every option.
            matches.try_get_one(name).ok().flatten().cloned()
        }
        let rule_named =
            |name: String| about.rules.iter().copied().find(|rule| rule.eq_ignore_ascii_case(&name));
        Self {
            about,
            size: value(matches, "size"),
            run: value(matches, "run"),
            rule: value(matches, "rule").and_then(rule_named),
            pile: value(matches, "pile"),
            moves: value(matches, "moves"),
            board: value(matches, "board"),
            turn: value(matches, "turn"),
            load: value(matches, "load"),
            game: value(matches, "game"),
            upto: value(matches, "upto"),
        }
    }

    pub fn open(&self) -> Result<Game> {
        let mut game = match &self.load {
            Some(path) => self.loaded(path)?,
            None => self.begun()?,
        };
        let played = game.session.play_all(self.moves.as_deref().unwrap_or_default());
        played.map_err(|cause| Failure::input(format!("--moves: {cause}")))?;
        game.record.follow(&*game.session);
        Ok(game)
    }

    fn setup(&self) -> Setup<'static> {
        let mut setup = Setup::default();
        setup.size = self.size;
        setup.run = self.run;
        setup.rule = self.rule;
        setup.pile = self.pile;
        setup
    }

    fn begun(&self) -> Result<Game> {
        if self.game.is_some() || self.upto.is_some() {
            let option = if self.game.is_some() { "game" } else { "upto" };
            return Err(Failure::input(format!(
                "--{option}: it picks from --load; give that too, or neither"
            )));
        }
        let drawn = self.drawn()?;
        let mut setup = self.setup();
        if let Some((drawing, turn)) = &drawn {
            setup.size = self.about.size.and(Some((drawing.width, drawing.height)));
            setup.pieces = &drawing.pieces;
            setup.turn = Some(*turn);
        }
        let record = Record::new(self.about.name, &setup).map_err(|error| self.refusal(error, &setup))?;
        let session = record.open().map_err(Failure::Input)?;
        let input = self.board.as_deref().filter(|board| is_file(board)).map(PathBuf::from);
        Ok(Game { about: self.about, session, record, input, is_whole_of_input: false })
    }

    fn loaded(&self, path: &Path) -> Result<Game> {
        if self.board.is_some() || self.turn.is_some() {
            return Err(Failure::input(
                "--load: a saved game has its own start; leave --board and --turn out",
            ));
        }
        let mut loading = Loading::default();
        loading.setup = self.setup();
        loading.game = self.game.map(|game| game as usize);
        loading.upto = self.upto.map(|moves| moves as usize);
        let mut is_whole_of_input = false;
        let record = reading::from_file(path, LARGEST_SAVED_FILE, |saved| {
            let reading = Record::read(self.about.name, saved, &loading)?;
            // The files of other programs have times, comments and variations, which a record drops.
            is_whole_of_input = match RecordFormat::of(saved) {
                Some(RecordFormat::Json) => self.upto.is_none(),
                format => format.is_some_and(|format| reading.value.write(format).as_deref() == Ok(saved)),
            };
            Ok(reading)
        })?;
        let session = record.open().map_err(Failure::Input)?;
        Ok(Game { about: self.about, session, record, input: Some(path.into()), is_whole_of_input })
    }

    fn refusal(&self, error: SetupError, setup: &Setup) -> Failure {
        Failure::Input(match (error, self.about.size, self.about.run) {
            (SetupError::Run, Some(size), Some(run)) => {
                let (width, height) = setup.size.unwrap_or(size.usual);
                let run = setup.run.unwrap_or(run.usual);
                format!(
                    "a run of {run} does not fit on {width}x{height}; give --run {} or less",
                    width.max(height)
                )
            }
            (SetupError::Position(PositionError::Floating), ..) => {
                format!("--board: {error}; draw the top row first")
            }
            (SetupError::Position(_), ..) => format!("--board: {error}; remove one"),
            _ => error.to_string(),
        })
    }

    /// The drawing of `--board` and the side to move, if there is a drawing.
    fn drawn(&self) -> Result<Option<(Drawing, Side)>> {
        let Some((board, reader)) = self.board.as_ref().zip(text::board_reader(self.about.name)) else {
            return match self.turn {
                Some(_) => {
                    Err(Failure::input("--turn: it says who moves on --board; give that too, or neither"))
                }
                None => Ok(None),
            };
        };
        let path = Path::new(board);
        let is_file = is_file(board);
        let drawn = if is_file { files::read_text(path, LARGEST_BOARD_FILE)? } else { tidy(board) };
        let place = if is_file { files::name(path) } else { "--board".into() };
        let drawing = reader(&drawn).map_err(|cause| Failure::input(format!("{place}: {cause}")))?;
        let drawing = reading::announce(&place, drawing);
        if let Some((wide, high)) = self.size.filter(|&size| size != (drawing.width, drawing.height)) {
            let Drawing { width, height, .. } = drawing;
            return Err(Failure::input(format!(
                "--board is {width}x{height}, but --size is {wide}x{high}; leave --size out"
            )));
        }
        let game = open(self.about.name, &Setup::default()).map_err(Failure::input)?;
        let [one, other] = game.side_names();
        let turn = match &self.turn {
            Some(name) => text::side(&*game, name).map_err(|cause| format!("--turn: {cause}")),
            None => drawing.turn().map_err(|[first, second]| {
                format!("{place}: {one} has {first} pieces and {other} {second}, so whose turn it is cannot be told; give --turn")
            }),
        };
        Ok(Some((drawing, turn.map_err(Failure::Input)?)))
    }
}

/// Whether the value of `--board` names a file.
fn is_file(board: &str) -> bool {
    let path = Path::new(board);
    // A mistyped name must not pass for a row of lettered stones.
    let is_named_like_file = [".txt", ".csv", ".tsv"].iter().any(|end| board.to_lowercase().ends_with(end));
    board == "-" || is_named_like_file || path.exists() && !path.is_dir()
}

impl Game {
    /// The game called `name` on its usual board, after `moves`.
    pub fn usual(name: &str, moves: &str) -> Result<Box<dyn Session>> {
        let mut session = open(name, &Setup::default()).map_err(Failure::input)?;
        session.play_all(moves).map_err(Failure::Input)?;
        Ok(session)
    }

    /// The session, for a command that needs a move in it.
    pub fn unfinished(&self) -> Result<&dyn Session> {
        let Some(verdict) = text::verdict(&*self.session) else { return Ok(&*self.session) };
        let is_saved_game = self.input.is_some() && self.session.played() > 0;
        let how = if is_saved_game { "; of a saved game, --upto N takes the first N moves" } else { "" };
        Err(Failure::input(format!("the game is already over ({verdict}); give an earlier position{how}")))
    }
}
