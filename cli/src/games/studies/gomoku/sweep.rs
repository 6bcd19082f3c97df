//! Tries the stochastic agent's options, one at a time, against alpha-beta at depth 2.

use serde_json::{Value, json};
use thimble_core::engine::game::{Agent, Match, Tally, TimedThought};

use super::measure::{SHALLOW, STOCHASTIC};
use crate::games::agent::named;
use crate::games::position::Game;
use crate::shell::{Context, Result};
use crate::study::statistics::Estimate;
use crate::study::trials::{self, record};

/// Each option's values, tried with the other options at their defaults.
const SWEEP: [(&str, &[&str]); 5] = [
    ("policy", &["uniform", "block"]),
    ("breadth", &["2", "10", "50", "100"]),
    ("cutoff", &["2", "5", "10", "20", "49"]),
    ("draw", &["0", "0.5", "1"]),
    ("abandoned", &["0", "0.5", "1"]),
];

/// The default cutoff abandons no game on 7x7, so the worth of one is tried with this.
pub const SHORT_CUTOFF: u32 = 20;

pub struct Row {
    pub option: &'static str,
    pub value: &'static str,
    pub results: Results,
}

/// The games of one setting.
#[derive(Clone, Copy, Default)]
pub struct Results {
    pub tally: Tally,
    simulated: u64,
    /// The stochastic agent's.
    moves: u64,
}

/// Option by option. Settings that come to the same agent share their games.
pub fn play(games: usize, context: &Context) -> Result<Vec<Row>> {
    let mut known: Vec<(Agent, Results)> = Vec::new();
    let mut rows = Vec::new();
    for (option, values) in SWEEP {
        let cutoff = if option == "abandoned" { format!(",cutoff={SHORT_CUTOFF}") } else { String::new() };
        for &value in values {
            let agent = named(&format!("{}:{option}={value}{cutoff}", STOCHASTIC.agent))?;
            let results = match known.iter().find(|(other, _)| *other == agent) {
                Some(&(_, results)) => results,
                None => series(&format!("{option}={value}"), agent, games, context)?,
            };
            known.push((agent, results));
            let row = Row { option, value, results };
            record(&row.to_json(), context)?;
            rows.push(row);
        }
    }
    Ok(rows)
}

fn series(label: &str, agent: Agent, games: usize, context: &Context) -> Result<Results> {
    let start = Game::usual("gomoku", "")?;
    let series = Match::new(&*start, [agent, named(SHALLOW.agent)?], context.seed());
    let limits = context.limits_among(games);
    trials::tally(label, games as u64, usize::MAX, context, &|number, results: &mut Results| {
        // From game 2 on, each two share a random opening.
        let played = series.play(number + 2, limits);
        results.tally.add(&played);
        for simulated in played.thoughts.iter().flatten().filter_map(TimedThought::simulated) {
            results.simulated += simulated;
            results.moves += 1;
        }
        Ok(())
    })
}

impl Results {
    /// The mean points of a finished game.
    pub fn score(&self) -> Option<Estimate> {
        Estimate::score(self.tally.wins, self.tally.draws, self.tally.losses)
    }

    pub fn simulated_per_move(&self) -> Option<u64> {
        self.simulated.checked_div(self.moves)
    }
}

impl trials::Tally for Results {
    fn merge(&mut self, other: Self) {
        self.tally.wins += other.tally.wins;
        self.tally.draws += other.tally.draws;
        self.tally.losses += other.tally.losses;
        self.tally.stopped += other.tally.stopped;
        self.simulated += other.simulated;
        self.moves += other.moves;
    }
}

impl Row {
    fn to_json(&self) -> Value {
        let tally = self.results.tally;
        let (score, standard_error) = tally.score().unzip();
        json!({
            "experiment": "sweep",
            "option": self.option,
            "value": self.value,
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": tally.losses,
            "stopped_games": tally.stopped,
            "score": score,
            "standard_error": standard_error,
            "score_interval": self.results.score().and_then(|score| score.interval),
            "simulated_per_move": self.results.simulated_per_move(),
        })
    }
}
