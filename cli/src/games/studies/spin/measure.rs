//! Solves each first move, and searches the empty board to each depth.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::game::{Session, TimedThought};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::games::value_name;
use thimble_core::game::{MoveName, Outcome, Score};

use crate::games::agent::named;
use crate::games::position::Game;
use crate::shell::{Context, Failure, Result};
use crate::study::trials;

#[derive(PartialEq)]
pub struct Search {
    pub name: &'static str,
    /// The agent, but for its depth.
    agent: &'static str,
    /// The study goes no deeper, to keep to a few seconds.
    pub deepest: u32,
}

pub const SEARCHES: [Search; 3] = [
    Search { name: "minimax", agent: "minimax:", deepest: 3 },
    Search { name: "alpha-beta", agent: "alphabeta:plain=on,", deepest: 4 },
    Search { name: "alpha-beta with ordering and a table", agent: "alphabeta:", deepest: 6 },
];

/// Its value and plies are missing if a limit stopped the proof.
pub struct FirstMove {
    pub name: String,
    /// For red.
    pub value: Option<Outcome>,
    /// To the end of the game, this move included.
    pub plies: Option<u32>,
    pub nodes: u64,
}

/// One search of the empty board.
pub struct Cost {
    pub search: &'static Search,
    pub depth: u32,
    pub timed: TimedThought,
}

/// Those in one quarter of the board.
pub fn first_moves(context: &Context) -> Result<Vec<FirstMove>> {
    let names: Vec<String> =
        ('a'..='d').flat_map(|row| (1..=3).map(move |column| format!("{row}-{column}-n"))).collect();
    let limits = context.limits_among(names.len());
    let solve = |job: usize| {
        let name = names[job].clone();
        let solution = Game::usual("spin", &name)?.solve(limits).value;
        let value = solution.value.map(Outcome::reversed);
        Ok(FirstMove { name, value, plies: solution.plies.map(|plies| plies + 1), nodes: solution.nodes })
    };
    trials::each("Solving", names.len(), context, &solve, |first| {
        json!({
            "experiment": "first_moves",
            "move": first.name,
            "status": Status::solved_if(first.value.is_some()),
            "value": first.value.map(value_name),
            "plies": first.plies,
            "nodes": first.nodes,
        })
    })
}

/// The game from the quickest winning first move, with the solver on both sides. None if a limit stops it.
pub fn best_play(first_moves: &[FirstMove], context: &Context) -> Result<Option<Box<dyn Session>>> {
    let wins = first_moves.iter().filter(|first| first.value == Some(Outcome::Win) && first.plies.is_some());
    let Some(quickest) = wins.min_by_key(|first| first.plies) else { return Ok(None) };
    let mut game = Game::usual("spin", &quickest.name)?;
    while game.outcome().is_none() {
        let solution = game.solve(context.limits).value;
        let Some((choice, _)) = solution.choice.zip(solution.plies) else { return Ok(None) };
        game.play(choice.as_str()).map_err(Failure::input)?;
    }
    Ok(Some(game))
}

/// Search by search.
pub fn costs(context: &Context) -> Result<Vec<Cost>> {
    let jobs: Vec<(&Search, u32)> =
        SEARCHES.iter().flat_map(|search| (1..=search.deepest).map(move |depth| (search, depth))).collect();
    let start = Game::usual("spin", "")?;
    let limits = context.limits_among(jobs.len());
    let think = |job: usize| {
        let (search, depth) = jobs[job];
        let timed = start.think(&named(&search.agent(depth))?, &mut Random::new(0), limits);
        Ok(Cost { search, depth, timed })
    };
    trials::each("Searching", jobs.len(), context, &think, Cost::to_json)
}

impl Search {
    fn agent(&self, depth: u32) -> String {
        format!("{}depth={depth}", self.agent)
    }
}

impl Cost {
    /// The move and its score, unless a limit stopped the search short of its depth.
    pub fn result(&self) -> Option<(MoveName, Score)> {
        self.timed.thought.choice.zip(self.timed.score()).filter(|_| self.timed.stopped_by.is_none())
    }

    fn to_json(&self) -> Value {
        let (choice, score) = self.result().unzip();
        json!({
            "experiment": "cost",
            "agent": self.search.agent(self.depth),
            "depth": self.depth,
            "status": Status::solved_if(choice.is_some()),
            "move": choice.map(|choice| choice.to_string()),
            "score": score,
            "nodes": self.timed.thought.nodes,
            "stopped_by": self.timed.stopped_by,
            "seconds": self.timed.seconds,
        })
    }
}
