//! `play`: the dialogue of a game with one or two people in it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use thimble_core::Random;
use thimble_core::engine::Limit;
use thimble_core::engine::game::{Agent, Contestant, Seat};
use thimble_core::engine::text::games as text;
use thimble_core::game::{Level, Side};

use super::agent::{Entered, NamedAgent, labels, note_last_words};
use super::board;
use super::position::Game;
use super::saving::SaveFile;
use super::thought;
use crate::shell::prompt::Prompt;
use crate::shell::{Context, Exit, Failure, Result, interrupt};

const COMMANDS: &str =
    "Besides a move you can type: undo, hint, why (what the computer thought), board, help, quit.";
const HINTER: Agent = Agent::best(Duration::from_secs(1));
/// The game whose dialogue its course has fixed to the letter. It asks for the side, and lists no commands.
const FIXED_DIALOGUE: &str = "spin";
const SIDE_QUESTION: &str = "Which player would you like to play (R/Y)?";
const HUMAN: &str = "human";
/// Those that a saved game can bring back. Any other name might make a file start a program.
const RESUMED_OPPONENTS: [&str; 7] = ["beginner", "easy", "medium", "strong", "hard", "best", HUMAN];

#[derive(clap::Args)]
pub struct Arguments {
    /// Your opponent; 'human' is a second person [default: the level of --load, or best]
    #[arg(long, conflicts_with = "level")]
    agent: Option<NamedAgent>,
    /// Your opponent's strength
    #[arg(long, value_parser = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>())]
    level: Option<String>,
    /// Your side, by name or letter, or as first or second [default: as in --load, or first; Spin asks]
    #[arg(long)]
    side: Option<String>,
    /// Show the depth, score and line behind each of the computer's moves
    #[arg(long)]
    thoughts: bool,
    /// Save the game in this file after each move. For gomoku it may end in .psq or .sgf
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// What a person has typed.
enum Entry {
    /// A legal move, which has been played.
    Move,
    Undo,
    Hint,
    Why,
    Board,
    Help,
}

/// How a dialogue ends.
struct End {
    exit: Exit,
    last_line: Option<String>,
}

pub fn run(arguments: Arguments, game: Game, context: &Context) -> Result<Exit> {
    let players = game.record.players.each_ref().map(|name| name.as_deref().unwrap_or_default());
    let saved_side = [Side::First, Side::Second].into_iter().find(|&side| players[side as usize] == HUMAN);
    let saved_opponent = saved_side.map(|side| players[side.other() as usize]);
    let level = arguments.level.as_deref().or(saved_opponent.filter(|name| RESUMED_OPPONENTS.contains(name)));
    let opponent = match arguments.agent {
        Some(agent) => agent,
        None => level.unwrap_or("best").parse().map_err(Failure::Input)?,
    };
    let agents = [HUMAN.parse().map_err(Failure::Input)?, opponent];
    let mut dialogue = Dialogue::new(&agents, arguments.save.as_deref(), game, context)?;
    dialogue.shows_thoughts = arguments.thoughts;

    let session = &*dialogue.game.session;
    let asks_side = dialogue.is_fixed() && !dialogue.agents[1].is_human();
    let side = match (&arguments.side, saved_side) {
        (Some(name), _) => {
            text::side(session, name).map_err(|cause| Failure::input(format!("--side: {cause}")))?
        }
        (None, Some(side)) => side,
        (None, None) if asks_side => {
            match dialogue.prompt.ask(SIDE_QUESTION, |name| text::side(session, name))? {
                Some(side) => side,
                None => return Ok(Exit::Answered),
            }
        }
        (None, None) => Side::First,
    };
    if side == Side::Second {
        dialogue.agents.reverse();
        dialogue.names.reverse();
    }
    dialogue.run()
}

/// `agents` are the first side's and the second's.
pub fn between(agents: &[NamedAgent; 2], save: Option<&Path>, game: Game, context: &Context) -> Result<Exit> {
    Dialogue::new(agents, save, game, context)?.run()
}

struct Dialogue<'a> {
    agents: [Entered; 2],
    names: [String; 2],
    game: Game,
    save_file: Option<SaveFile>,
    prompt: Prompt,
    shows_thoughts: bool,
    /// What lay behind the computer's last move.
    reasons: Option<String>,
    context: &'a Context,
}

impl<'a> Dialogue<'a> {
    fn new(named: &[NamedAgent; 2], save: Option<&Path>, game: Game, context: &'a Context) -> Result<Self> {
        let agents = [named[0].enter(&game)?, named[1].enter(&game)?];
        if context.json {
            return Err(Failure::input(
                "--json: a dialogue is for people; scripts use 'move', or 'match' of two agents",
            ));
        }
        let labels = labels(named);
        Ok(Self {
            names: [0, 1]
                .map(|side| if agents[side].is_human() { HUMAN.into() } else { labels[side].clone() }),
            agents,
            save_file: save.map(|path| SaveFile::prepare(path, &game, None)).transpose()?,
            game,
            prompt: Prompt::default(),
            shows_thoughts: false,
            reasons: None,
            context,
        })
    }

    fn is_fixed(&self) -> bool {
        self.game.about.name == FIXED_DIALOGUE
    }

    fn run(&mut self) -> Result<Exit> {
        let end = self.converse();
        // Also after a failure, which may have been that of saving.
        let recorded = self.leave_record();
        let End { exit, last_line } = end?;
        recorded?;
        if let Some(line) = last_line {
            say!("{line}")?;
        }
        Ok(exit)
    }

    fn converse(&mut self) -> Result<End> {
        let needs_seed = self.agents.iter().any(Entered::needs_seed);
        let mut random = Random::new(if needs_seed { self.context.seed() } else { 0 });
        if !self.is_fixed() {
            say!("{}\n{COMMANDS}\n", self.introduction())?;
        }
        self.save_and_show()?;
        let mut seats = self.agents.each_ref().map(Entered::sit_down);
        loop {
            if let Some(verdict) = text::verdict(&*self.game.session) {
                return Ok(End { exit: Exit::Answered, last_line: Some(format!("{verdict}! Game Over")) });
            }
            let side = self.game.session.turn() as usize;
            let end = if self.agents[side].is_human() {
                self.ask()?
            } else {
                self.reply(&mut *seats[side], &mut random)?
            };
            if let Some(end) = end {
                return Ok(end);
            }
        }
    }

    /// Who plays which pieces.
    fn introduction(&self) -> String {
        let session = &*self.game.session;
        let title = |side: Side| match session.pile() {
            Some(_) => session.side_name(side).to_string(),
            None => {
                format!("{} ({})", session.side_name(side), char::from(session.style().pieces[side as usize]))
            }
        };
        let own = match self.agents.each_ref().map(Entered::is_human) {
            [true, true] => return format!("{} plays against {}.", title(Side::First), title(Side::Second)),
            [true, false] => Side::First,
            [false, _] => Side::Second,
        };
        format!("You are {}, against {}.", title(own), self.names[own.other() as usize])
    }

    /// Prints the moves as `--moves` takes them, and saves them where that could not be done before.
    fn leave_record(&self) -> Result<()> {
        if self.game.session.played() > 0 {
            let moves = format!("Moves: {}", text::names(self.game.session.record()).join(" "));
            if self.is_fixed() { note!("{moves}") } else { say!("{moves}")? }
        }
        self.save_file.iter().filter(|file| !file.is_replaceable()).try_for_each(|file| self.save_in(file))
    }

    fn save_in(&self, file: &SaveFile) -> Result<()> {
        file.save(&*self.game.session, [&self.names[0], &self.names[1]])
    }

    /// A move that is on the screen is on the disk.
    fn save_and_show(&self) -> Result<()> {
        self.save_file.iter().filter(|file| file.is_replaceable()).try_for_each(|file| self.save_in(file))?;
        self.show()
    }

    fn show(&self) -> Result<()> {
        let session = &*self.game.session;
        match session.record().last() {
            Some(last) => say!("{} moves {last}", session.side_name(session.turn().other()))?,
            None => say!("No moves yet")?,
        }
        say!("{}\n", board::drawing(session))
    }

    /// `Some` ends the dialogue.
    fn reply(&mut self, seat: &mut dyn Seat, random: &mut Random) -> Result<Option<End>> {
        let session = &*self.game.session;
        let timed = match seat.reply_with_line(session, random, self.context.limits) {
            Ok(timed) => timed,
            Err(forfeit) => {
                say!("{} {forfeit}", session.side_name(session.turn()))?;
                note_last_words(&forfeit);
                let line =
                    format!("{} wins by forfeit! Game Over", session.side_name(session.turn().other()));
                return Ok(Some(End { exit: Exit::Answered, last_line: Some(line) }));
            }
        };
        let Some(choice) = timed.thought.choice.filter(|_| !interrupt::requested()) else {
            let limit = timed.stopped_by.unwrap_or(Limit::Interrupt);
            let line = format!("Stopped by {limit} before the computer had a move.");
            return Ok(Some(End { exit: Exit::Stopped, last_line: Some(line) }));
        };
        let reasons = self.reasons.insert(thought::reasons(&timed));
        if self.shows_thoughts {
            say!("{reasons}")?;
        }
        self.game.session.play(choice.as_str()).map_err(Failure::environment)?;
        self.save_and_show()?;
        Ok(None)
    }

    /// `Some` ends the dialogue.
    fn ask(&mut self) -> Result<Option<End>> {
        let question = format!("Please enter your move ({}):", self.game.about.move_form);
        let entry = self.prompt.ask(&question, |typed| match typed.to_lowercase().as_str() {
            "undo" => Ok(Entry::Undo),
            "hint" => Ok(Entry::Hint),
            "why" => Ok(Entry::Why),
            "board" => Ok(Entry::Board),
            "help" | "?" => Ok(Entry::Help),
            _ => match text::play(&mut *self.game.session, typed) {
                Ok(()) => Ok(Entry::Move),
                Err(cause) => Err(format!("Not played. {cause}.")),
            },
        })?;
        match entry {
            None => return Ok(Some(End { exit: Exit::Answered, last_line: None })),
            Some(Entry::Move) => self.save_and_show()?,
            Some(Entry::Board) => self.show()?,
            Some(Entry::Undo) => self.undo()?,
            Some(Entry::Hint) => self.hint()?,
            Some(Entry::Why) => {
                say!("{}", self.reasons.as_deref().unwrap_or("The computer has no move to explain."))?
            }
            Some(Entry::Help) => say!("{COMMANDS}")?,
        }
        Ok(None)
    }

    /// Back to before the last move that a person made.
    fn undo(&mut self) -> Result<()> {
        let session = &mut *self.game.session;
        let is_own = |&index: &usize| self.agents[session.mover(index) as usize].is_human();
        let Some(own) = (0..session.played()).rfind(is_own) else {
            return say!("There is no move of yours to undo.");
        };
        say!("Took back {}.", text::names(session.record().skip(own)).join(" and "))?;
        while session.played() > own {
            session.undo();
        }
        self.reasons = None;
        self.save_and_show()
    }

    fn hint(&self) -> Result<()> {
        let timed = self.game.session.think_with_line(&HINTER, &mut Random::new(0), self.context.limits);
        if self.shows_thoughts {
            say!("{}", thought::reasons(&timed))?;
        }
        say!("Hint: {}", timed.thought.choice.unwrap_or_default())
    }
}
