//! The protocol of `program`: a line of JSON for each move, and a line in answer.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::game::{Forfeit, Seat, Session, TimedThought};
use thimble_core::engine::text::games::names;

use super::Entrant;
use super::process::{Deadline, Fault, Process, give_up};

pub(super) struct Client {
    entrant: Entrant,
    /// It is started at its first move.
    process: Option<Process>,
}

impl Client {
    pub const fn new(entrant: Entrant) -> Self {
        Self { entrant, process: None }
    }

    fn ask(&mut self, game: &dyn Session, limits: Limits) -> Result<TimedThought, Fault> {
        let program = &self.entrant.program;
        let time = program.time_within(limits);
        let mut allowance = program.margin;
        let process = match &mut self.process {
            Some(process) => {
                check_silence(process)?;
                process
            }
            None => {
                allowance += program.startup;
                self.process.insert(Process::start(program)?)
            }
        };
        process.send(format!("{}\n", question(&self.entrant, game, time)));
        let asked = Instant::now();
        let answer = process.line(Deadline::after(time, allowance, limits))?;
        let timed = TimedThought::of_answer(game, &answer, asked.elapsed().as_secs_f64())?;
        check_silence(process)?;
        process.renew_allowance();
        Ok(timed)
    }
}

impl Seat for Client {
    fn reply(&mut self, game: &dyn Session, _: &mut Random, limits: Limits) -> Result<TimedThought, Forfeit> {
        let asked = Instant::now();
        self.ask(game, limits).or_else(|fault| give_up(self.process.take(), fault, asked))
    }
}

fn check_silence(process: &mut Process) -> Result<(), Fault> {
    process.waiting_line()?.map_or(Ok(()), |line| Err(Fault::out_of_turn(&line)))
}

fn question(entrant: &Entrant, game: &dyn Session, time: Duration) -> Value {
    let mut legal = Vec::new();
    game.legal_moves(&mut |name| legal.push(name));
    let mut question = json!({
        "game": entrant.game,
        "moves": names(game.record()),
        "legal": names(legal),
        "board": game.pile().map_or_else(|| rows(game).into(), Value::from),
        "seconds": time.as_secs_f64(),
        "side": game.side_name(game.turn()).to_lowercase(),
    });
    if game.pile().is_none() {
        question["piece"] = char::from(game.style().pieces[game.turn() as usize]).to_string().into();
    }
    if let Some(run) = entrant.run {
        question["run"] = run.into();
    }
    if let Some(rule) = entrant.rule {
        question["rule"] = rule.into();
    }
    question
}

/// From the top, with a character for each cell.
fn rows(game: &dyn Session) -> Vec<String> {
    let style = game.style();
    let character =
        |cell| char::from(game.piece(cell).map_or(style.empty, |side| style.pieces[side as usize]));
    let characters: Vec<char> = game.cells().map(character).collect();
    let (width, _) = game.size();
    characters.chunks(width.max(1).into()).map(String::from_iter).collect()
}
