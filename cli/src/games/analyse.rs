//! `move`, `analyse`, `review` and `perft`: one question about one game.

use std::time::Instant;

use serde_json::{Value, json};
use thimble_core::engine::Limit;
use thimble_core::engine::game::{Contestant, Forfeit, TimedThought};
use thimble_core::engine::text::{Status, games as text};
use thimble_core::{Ending, Random};

use super::agent::{NamedAgent, note_last_words};
use super::analysis::{analysis_text, review_json, review_text};
use super::position::Game;
use super::solution::stopped;
use super::thought;
use crate::shell::{Context, Exit, Failure, Result, output, progress};

pub fn choose(agent: NamedAgent, game: &Game, context: &Context) -> Result<Exit> {
    let agent = agent.enter(game)?;
    let session = game.unfinished()?;
    if agent.is_human() {
        let name = game.about.name;
        return Err(Failure::input(format!(
            "--agent: a person moves in 'thimble {name} play'; name another"
        )));
    }
    let mut random = Random::new(if agent.needs_seed() { context.seed() } else { 0 });
    let asked = Instant::now();
    let timed = match agent.sit_down().reply_with_line(session, &mut random, context.limits) {
        Ok(timed) => timed,
        Err(forfeit) => {
            let seconds = asked.elapsed().as_secs_f64();
            context
                .report(|| forfeit_json(&forfeit, seconds), || format!("No move. The program {forfeit}"))?;
            note_last_words(&forfeit);
            return Ok(Exit::Stopped);
        }
    };
    let for_people = || match timed.thought.choice {
        Some(choice) => {
            let statistics = thought::statistics(&timed).map(|table| format!("\n\n{table}"));
            format!("{choice}\n{}{}", thought::reasons(&timed), statistics.unwrap_or_default())
        }
        None => format!("No move. {}", stopped(timed.stopped_by, timed.thought.nodes, timed.seconds)),
    };
    context.report(|| timed.to_json(), for_people)?;
    Ok(Status::solved_if(timed.thought.choice.is_some()).into())
}

/// The record of a move that was not made.
fn forfeit_json(forfeit: &Forfeit, seconds: f64) -> Value {
    let mut record = TimedThought::stopped_by(Limit::Time, seconds).to_json();
    record["stopped_by"] = Value::Null;
    record["forfeit"] = forfeit.reason.as_str().into();
    record
}

pub fn analyse(game: &Game, context: &Context) -> Result<Exit> {
    let session = game.unfinished()?;
    let moves = while_showing("Analysing", || session.analyse(context.limits, context.threads));
    if context.json {
        moves.iter().try_for_each(|analysed| output::json(&text::analysis_json(session, analysed)))?;
    } else {
        say!("{}", analysis_text(session, &moves))?;
    }
    Ok(Exit::Answered)
}

pub fn review(game: &Game, context: &Context) -> Result<Exit> {
    let session = &*game.session;
    if session.played() == 0 {
        return Err(Failure::input("there is no move to review; give a game with --moves or --load"));
    }
    let moves = while_showing("Reviewing", || session.review(context.limits, context.threads));
    if context.json {
        for (index, reviewed) in moves.iter().enumerate() {
            output::json(&review_json(session, index, reviewed))?;
        }
    } else {
        say!("{}", review_text(session, &moves))?;
    }
    Ok(Exit::Answered)
}

fn while_showing<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    let line = progress::line();
    line.set_message(format!("{activity}; Ctrl-C shows what is known so far"));
    work()
}

pub fn count(game: &Game, depth: u32, context: &Context) -> Result<Exit> {
    let run = context.limits.run(|budget| (game.session.perft(depth, budget), budget.spent()));
    let (count, nodes) = run.value;
    let status = Status::solved_if(count.is_some());
    let limit = run.stopped_by(Ending::OutOfBudget).filter(|_| count.is_none());
    context.report(
        || json!({"status": status, "count": count, "stopped_by": limit, "seconds": run.seconds}),
        || count.map_or_else(|| stopped(limit, nodes, run.seconds), |count| count.to_string()),
    )?;
    Ok(status.into())
}
