//! The manager's side of the Gomocup protocol: <https://plastovicka.github.io/protocl2en.htm>.

use std::time::{Duration, Instant};

use thimble_core::Random;
use thimble_core::bitboard::Cell;
use thimble_core::engine::game::{Forfeit, Seat, Session, TimedThought};
use thimble_core::engine::text::games::in_order_of_play;
use thimble_core::engine::text::quoted;
use thimble_core::engine::{Limits, gomocup as wire};

use super::Entrant;
use super::process::{Deadline, Fault, Process, give_up};

/// What Gomocup's own tournaments allow.
const USUAL_MEMORY: usize = 350 << 20;
/// An engine that thinks on a second thread may drop a command that follows its move at once.
const REST_AFTER_MOVE: Duration = Duration::from_millis(30);
/// The protocol's `time_left` for a match without a limit.
const ENDLESS_MATCH: i32 = i32::MAX;

pub(super) struct Client {
    entrant: Entrant,
    /// It is started at its first move.
    process: Option<Process>,
    /// The stones that the engine knows of, in the order of play.
    known: Vec<Cell>,
    last_move: Instant,
}

impl Client {
    pub fn new(entrant: Entrant) -> Self {
        Self { entrant, process: None, known: Vec::new(), last_move: Instant::now() }
    }

    fn ask(&mut self, game: &dyn Session, limits: Limits) -> Result<TimedThought, Fault> {
        let program = &self.entrant.program;
        let time = program.time_within(limits);
        let stones = in_order_of_play(game);
        let news = stones.split_last().filter(|(_, earlier)| *earlier == self.known);
        let mut allowance = program.margin;
        let (process, command) = match (&mut self.process, news) {
            (Some(process), Some((last, _))) => {
                std::thread::sleep(REST_AFTER_MOVE.saturating_sub(self.last_move.elapsed()));
                check_silence(process)?;
                (process, format!("TURN {},{}\r\n", last.x, last.y))
            }
            // After an undo too, since an engine need not know RESTART or TAKEBACK.
            (slot, _) => {
                dismiss(slot.take());
                let process = slot.insert(Process::start(program)?);
                begin(process, game, Deadline::after(program.startup, program.margin, limits))?;
                process.send(settings(&self.entrant, time, limits));
                // Some engines load their tables only now.
                allowance += program.startup;
                (process, whole_position(game, &stones))
            }
        };

        let command = format!("INFO time_left {ENDLESS_MATCH}\r\n{command}");
        let asked = Instant::now();
        process.send(command.clone());
        let answer = match next_move(process, Deadline::after(time, allowance, limits)) {
            Err(Fault::Late(_))
                if is_idle(process, Deadline::after(Duration::ZERO, program.margin, limits)) =>
            {
                process.send(command);
                next_move(process, Deadline::after(time, allowance, limits))?
            }
            answer => answer?,
        };
        let timed = TimedThought::of_answer(game, &answer, asked.elapsed().as_secs_f64())?;
        self.last_move = Instant::now();
        check_silence(process)?;
        process.renew_allowance();
        self.known = stones;
        self.known.extend(wire::cell(&answer));
        Ok(timed)
    }
}

impl Seat for Client {
    fn reply(&mut self, game: &dyn Session, _: &mut Random, limits: Limits) -> Result<TimedThought, Forfeit> {
        let asked = Instant::now();
        self.ask(game, limits).or_else(|fault| give_up(self.process.take(), fault, asked))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        dismiss(self.process.take());
    }
}

fn dismiss(process: Option<Process>) {
    if let Some(process) = process {
        process.send("END\r\n".into());
    }
}

/// Names the board, and waits for `OK`. A greeting before it is passed over.
fn begin(process: &mut Process, game: &dyn Session, deadline: Deadline) -> Result<(), Fault> {
    let (width, height) = game.size();
    let command =
        if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") };
    process.send(format!("{command}\r\n"));
    loop {
        let line = match process.line(deadline) {
            Err(Fault::Late(time)) => {
                return Err(Fault::Other(format!("gave no OK to {command} within {} s", time.as_secs_f64())));
            }
            line => line?,
        };
        match wire::split_command(&line).0.as_str() {
            "OK" => return Ok(()),
            "ERROR" | "UNKNOWN" => return Err(Fault::Other(format!("refused {command}: {}", quoted(&line)))),
            _ => {}
        }
    }
}

fn settings(entrant: &Entrant, time: Duration, limits: Limits) -> String {
    let memory = entrant.program.memory.unwrap_or(USUAL_MEMORY.min(limits.memory));
    let is_exactly_five = entrant.rule == Some("standard");
    [
        format!("INFO timeout_turn {}\r\n", time.as_millis()),
        "INFO timeout_match 0\r\n".into(),
        format!("INFO max_memory {memory}\r\n"),
        "INFO game_type 1\r\n".into(),
        format!("INFO rule {}\r\n", u8::from(is_exactly_five)),
        // Not in the protocol, but known to engines with threads. Games run one to a core.
        "INFO thread_num 1\r\n".into(),
    ]
    .concat()
}

fn whole_position(game: &dyn Session, stones: &[Cell]) -> String {
    if stones.is_empty() {
        return "BEGIN\r\n".into();
    }
    let mut command = String::from("BOARD\r\n");
    for &stone in stones {
        let owner = if game.piece(stone) == Some(game.turn()) { 1 } else { 2 };
        command += &format!("{},{},{owner}\r\n", stone.x, stone.y);
    }
    command + "DONE\r\n"
}

/// The engine's move, as `x,y`.
fn next_move(process: &mut Process, deadline: Deadline) -> Result<String, Fault> {
    loop {
        let line = process.line(deadline)?;
        match wire::split_command(&line) {
            _ if is_remark(&line) => {}
            (word, cell) if word == "SUGGEST" => process.send(format!("PLAY {cell}\r\n")),
            _ if wire::cell(&line).is_some() => return Ok(line),
            _ => return Err(Fault::Other(format!("answered {}, which is no move", quoted(&line)))),
        }
    }
}

/// Whether a silent engine has dropped its command. If it is merely late, it answers nothing, or its move.
fn is_idle(process: &mut Process, deadline: Deadline) -> bool {
    process.send("ABOUT\r\n".into());
    while let Ok(line) = process.line(deadline) {
        if !is_remark(&line) {
            return wire::cell(&line).is_none();
        }
    }
    false
}

fn check_silence(process: &mut Process) -> Result<(), Fault> {
    while let Some(line) = process.waiting_line()? {
        if !is_remark(&line) {
            return Err(Fault::out_of_turn(&line));
        }
    }
    Ok(())
}

fn is_remark(line: &str) -> bool {
    matches!(wire::split_command(line).0.as_str(), "MESSAGE" | "DEBUG")
}
