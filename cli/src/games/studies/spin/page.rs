//! The page of the Connect 4 Spin study.

use thimble_core::engine::game::Session;
use thimble_core::engine::text::games::{drawing, names, value_name, verdict};
use thimble_core::engine::text::numbers::count;
use thimble_core::game::Outcome;

use super::measure::{Cost, FirstMove, SEARCHES};
use crate::shell::Result;
use crate::shell::table::Table;
use crate::study::words::{STOPPED, list, percent};
use crate::study::{Axis, Plot, Point, Study};

pub fn introduction(study: &mut Study) -> Result<()> {
    study.paragraph(
        "Red and yellow take turns on rows a to h and columns 1 to 5, without gravity. A move puts a token on an empty \
         cell, and may then turn one column upside down: e-4-3 plays e4 and flips column 3, and d-4-n flips none. The \
         board is judged after the flip, and four in a row win. A ply is one side's move, and a node is a position \
         visited.",
    )
}

pub fn first_moves(study: &mut Study, moves: &[FirstMove]) -> Result<()> {
    study.question("Who wins under best play?")?;
    study
        .paragraph("Every other first move is a mirror image of one of these. Plies count the first move.")?;
    let mut table = Table::new("The value for red of each first move", ["move", "value", "plies", "nodes"]);
    for FirstMove { name, value, plies, nodes } in moves {
        table.row([
            name.as_str().into(),
            value.map_or("stopped", value_name).into(),
            (*plies).into(),
            (*nodes).into(),
        ]);
    }
    study.table("first-moves", &table)?;

    let wins: Vec<&FirstMove> = moves.iter().filter(|first| first.value == Some(Outcome::Win)).collect();
    let mut findings = Vec::new();
    if !wins.is_empty() {
        findings.push(format!(
            "Red wins: that is proven for {} of these {} first moves.",
            wins.len(),
            moves.len()
        ));
    }
    if let Some(least) = wins.iter().filter_map(|first| first.plies).min() {
        let quickest: Vec<&str> =
            wins.iter().filter(|first| first.plies == Some(least)).map(|first| &*first.name).collect();
        findings.push(format!("The quickest of those wins take {least} plies, after {}.", list(&quickest)));
    }
    let stopped = moves.iter().filter(|first| first.value.is_none()).count();
    if stopped > 0 {
        findings.push(format!("A limit stopped {stopped} of the {} proofs.", moves.len()));
    }
    study.answer(&[findings.join(" ")])
}

pub fn best_play(study: &mut Study, game: Option<&dyn Session>) -> Result<()> {
    study.question("What does such a game look like?")?;
    let Some(game) = game else { return study.answer(&[]) };
    study.paragraph(
        "The solver plays both sides: the winner takes the shortest way, and the loser the longest.",
    )?;
    study.drawing("The last position", &drawing(game, &|glyph| char::from(glyph.character).into()))?;
    let moves = names(game.record()).join(" ");
    study.answer(&[format!("{} in {} plies: {moves}.", verdict(game).unwrap_or_default(), game.played())])
}

pub fn costs(study: &mut Study, costs: &[Cost]) -> Result<()> {
    study.question("What does pruning save at each depth?")?;
    study.paragraph(
        "Each search chooses the first move. The evaluation sums over all lines of four cells: 1, 6 or 30 for one with \
         1, 2 or 3 own tokens and none of the enemy's, minus the same for the enemy. Plain alpha-beta only prunes. The \
         third search also tries promising moves first, and keeps positions in a transposition table.",
    )?;
    let mut table = Table::new(
        "The cost of the first move",
        ["search", "depth", "move", "score", "nodes", "milliseconds"],
    );
    for cost in costs {
        let (choice, score) = cost.result().unzip();
        table.row([
            cost.search.name.into(),
            cost.depth.into(),
            choice.map_or("stopped".into(), |choice| choice.to_string()).into(),
            score.map(f64::from).into(),
            cost.timed.thought.nodes.into(),
            (cost.timed.seconds * 1e3).into(),
        ]);
    }
    study.table("cost", &table)?;

    let title = "Connect 4 Spin: nodes visited to choose the first move";
    let depths = Axis::linear("depth of the search, in plies");
    let mut plot =
        Plot::new(title, "One search of the empty board for each point.", depths, Axis::log("nodes visited"));
    let deepest = costs.iter().map(|cost| cost.depth).max().unwrap_or(0);
    for search in &SEARCHES {
        let point = |depth: u32| match costs.iter().find(|cost| cost.search == search && cost.depth == depth)
        {
            Some(cost) => Point::or_missing(depth.into(), cost.result().map(|_| nodes(cost)), STOPPED),
            None => Point::missing(depth.into(), "it would take too long, and was not run"),
        };
        plot.series(search.name, (1..=deepest).map(point).collect());
    }
    study.plot("nodes", &plot)?;
    study.answer(&savings(costs))
}

/// Each search beside minimax, at the greatest depth that both finished.
fn savings(costs: &[Cost]) -> Vec<String> {
    let [minimax, others @ ..] = &SEARCHES;
    let finished = |search| costs.iter().filter(move |cost| cost.search == search && cost.result().is_some());
    let saving = |search| {
        let full_at = |depth| finished(minimax).find(|full| full.depth == depth);
        let (full, pruned) =
            finished(search).rev().find_map(|pruned| Some((full_at(pruned.depth)?, pruned)))?;
        let agreement = if full.result() == pruned.result() {
            "the same move and score"
        } else {
            "another move or score"
        };
        Some(format!(
            "At depth {}, {} visits {} nodes to the {} of minimax ({}), and gives {agreement}.",
            full.depth,
            pruned.search.name,
            count(pruned.timed.thought.nodes),
            count(full.timed.thought.nodes),
            percent(nodes(pruned), nodes(full)),
        ))
    };
    others.iter().filter_map(saving).collect()
}

fn nodes(cost: &Cost) -> f64 {
    cost.timed.thought.nodes as f64
}
