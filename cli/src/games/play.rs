//! `play`: the dialogue of a game with one or two people in it.

use std::time::Duration;

use thimble_core::Random;
use thimble_core::engine::Limit;
use thimble_core::engine::game::{Agent, Contestant, Seat};
use thimble_core::engine::text::games as text;
use thimble_core::game::Side;

use super::agent::{Entered, NamedAgent, named, note_last_words};
use super::board;
use super::position::Game;
use crate::shell::prompt::Prompt;
use crate::shell::{Context, Exit, Failure, Result, interrupt};

const COMMANDS: &str =
    "Besides a move you can type: undo, hint, why (what the computer thought), board, help, quit.";
const HINTER: Agent = Agent::best(Duration::from_secs(1));
/// The game whose dialogue its course has fixed to the letter. It asks for the side, and lists no commands.
const FIXED_DIALOGUE: &str = "spin";
const SIDE_QUESTION: &str = "Which player would you like to play (R/Y)?";

#[derive(clap::Args)]
pub struct Arguments {
    /// Your opponent; 'human' is a second person [default: best]
    #[arg(long, conflicts_with = "level")]
    agent: Option<NamedAgent>,
    /// Your opponent's strength
    #[arg(long, value_parser = ["easy", "medium", "hard"])]
    level: Option<String>,
    /// Your side, by its name or as first or second [default: first; Spin asks]
    #[arg(long)]
    side: Option<String>,
    /// Show the depth, score and line behind each of the computer's moves
    #[arg(long)]
    thoughts: bool,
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

pub fn run(arguments: Arguments, game: Game, context: &Context) -> Result<Exit> {
    let opponent = match arguments.agent {
        Some(agent) => agent.enter(&game)?,
        None => Entered::BuiltIn(named(arguments.level.as_deref().unwrap_or("best"))?),
    };
    let sides = game.session.side_names();
    let asks_side = game.about.name == FIXED_DIALOGUE && !opponent.is_human();
    let mut dialogue = Dialogue::new([Entered::BuiltIn(Agent::HUMAN), opponent], game, context)?;
    dialogue.shows_thoughts = arguments.thoughts;
    let side = match &arguments.side {
        Some(name) => text::side(sides, name).map_err(|cause| Failure::input(format!("--side: {cause}")))?,
        None if asks_side => match dialogue.prompt.ask(SIDE_QUESTION, |name| text::side(sides, name))? {
            Some(side) => side,
            None => return Ok(Exit::Answered),
        },
        None => Side::First,
    };
    if side == Side::Second {
        dialogue.agents.reverse();
    }
    dialogue.run()
}

/// `agents` are the first side's and the second's.
pub fn between(agents: [Entered; 2], game: Game, context: &Context) -> Result<Exit> {
    Dialogue::new(agents, game, context)?.run()
}

struct Dialogue<'a> {
    agents: [Entered; 2],
    game: Game,
    prompt: Prompt,
    shows_thoughts: bool,
    /// What lay behind the computer's last move.
    reasons: Option<String>,
    context: &'a Context,
}

impl<'a> Dialogue<'a> {
    fn new(agents: [Entered; 2], game: Game, context: &'a Context) -> Result<Self> {
        if context.json {
            return Err(Failure::input(
                "--json: a dialogue is for people; scripts use 'move', or 'match' of two agents",
            ));
        }
        Ok(Self { agents, game, prompt: Prompt::default(), shows_thoughts: false, reasons: None, context })
    }

    fn run(&mut self) -> Result<Exit> {
        let needs_seed = self.agents.iter().any(Entered::needs_seed);
        let mut random = Random::new(if needs_seed { self.context.seed() } else { 0 });
        if self.game.about.name != FIXED_DIALOGUE {
            say!("{COMMANDS}\n")?;
        }
        self.show()?;
        let mut seats = self.agents.each_ref().map(Entered::sit_down);
        loop {
            if let Some(verdict) = text::verdict(&*self.game.session) {
                say!("{verdict}! Game Over")?;
                return Ok(Exit::Answered);
            }
            let side = self.game.session.turn() as usize;
            let end = if self.agents[side].is_human() {
                self.ask()?
            } else {
                self.reply(&mut *seats[side], &mut random)?
            };
            if let Some(exit) = end {
                return Ok(exit);
            }
        }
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
    fn reply(&mut self, seat: &mut dyn Seat, random: &mut Random) -> Result<Option<Exit>> {
        let session = &*self.game.session;
        let timed = match seat.reply_with_line(session, random, self.context.limits) {
            Ok(timed) => timed,
            Err(forfeit) => {
                say!("{} {forfeit}", session.side_name(session.turn()))?;
                note_last_words(&forfeit);
                say!("{} wins by forfeit! Game Over", session.side_name(session.turn().other()))?;
                return Ok(Some(Exit::Answered));
            }
        };
        let Some(choice) = timed.thought.choice.filter(|_| !interrupt::requested()) else {
            say!("Stopped by {} before the computer had a move.", timed.limit.unwrap_or(Limit::Interrupt))?;
            return Ok(Some(Exit::Stopped));
        };
        let reasons = self.reasons.insert(timed.to_text());
        if self.shows_thoughts {
            say!("{reasons}")?;
        }
        self.game.session.play(choice.as_str()).map_err(Failure::environment)?;
        self.show()?;
        Ok(None)
    }

    /// `Some` ends the dialogue.
    fn ask(&mut self) -> Result<Option<Exit>> {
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
            None => return Ok(Some(Exit::Answered)),
            Some(Entry::Move | Entry::Board) => self.show()?,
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
        self.show()
    }

    fn hint(&self) -> Result<()> {
        let timed = self.game.session.think_with_line(&HINTER, &mut Random::new(0), self.context.limits);
        if self.shows_thoughts {
            say!("{}", timed.to_text())?;
        }
        say!("Hint: {}", timed.thought.choice.unwrap_or_default())
    }
}
