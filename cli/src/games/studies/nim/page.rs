//! The page of the Nim study.

use thimble_core::engine::Limits;
use thimble_core::engine::text::games::names;
use thimble_core::engine::text::numbers::count;

use super::measure::{AGENTS, Cost, MINIMAX, NEGAMAX, SelfPlay, SmallPile, WITH_TABLE};
use crate::games::results::summary;
use crate::shell::Result;
use crate::shell::table::Table;
use crate::study::words::{STOPPED, capitalised, list};
use crate::study::{Axis, Plot, Point, Study};

pub fn introduction(study: &mut Study, limits: Limits) -> Result<()> {
    let limit = limits.nodes.map(|nodes| format!(" A search stops at a limit of {} nodes.", count(nodes)));
    study.paragraph(&format!(
        "Max moves first, then Min. Each takes 1, 2 or 3 matches from one pile, and whoever takes the last loses. The \
         searches go to the end of the game, where a win is 1 and a loss -1. Of equal moves they take the fewest \
         matches. A node is a position visited.{}",
        limit.unwrap_or_default()
    ))
}

pub fn small_piles(study: &mut Study, piles: &[SmallPile]) -> Result<()> {
    study.question("Who wins a small pile, and by which first move?")?;
    let headings = ["pile", "winner", "take 1", "take 2", "take 3"];
    let mut table = Table::new("The winner, and the value for Max of each first move, by minimax", headings);
    for SmallPile { pile, winner, values } in piles {
        let cells = [u32::from(*pile).into(), winner.unwrap_or("stopped").into()];
        table.row(cells.into_iter().chain(values.map(|value| value.map(f64::from).into())));
    }
    study.table("first-moves", &table)?;
    let finding = |SmallPile { pile, winner, values }: &SmallPile| {
        let winner = (*winner)?;
        Some(match values.iter().position(|&value| value == Some(1)) {
            Some(place) => format!("From {pile}, {winner} wins by taking {}.", place + 1),
            None => format!("From {pile}, {winner} wins."),
        })
    };
    study.answer(&piles.iter().filter_map(finding).collect::<Vec<_>>())
}

pub fn self_play(study: &mut Study, pile: u16, games: &[SelfPlay]) -> Result<()> {
    study.question(&format!("How does each search play against itself, from a pile of {pile}?"))?;
    let takes = |game: &SelfPlay| names(game.played.session.record()).join(" ");
    let mut table =
        Table::new("Self-play, with the takes of Max and Min in turn", ["agent", "result", "takes"]);
    for game in games {
        table.row([name(game.agent).into(), summary(&game.played).into(), takes(game).into()]);
    }
    study.table("self-play", &table)?;

    let finished: Vec<&SelfPlay> = games.iter().filter(|game| game.played.stopped_by.is_none()).collect();
    let agents = list(&finished.iter().map(|game| name(game.agent)).collect::<Vec<_>>());
    let mut findings = match &finished[..] {
        [] => Vec::new(),
        [only] => vec![format!("Only {agents} finished its game: {}.", summary(&only.played))],
        [first, ..] if finished.iter().all(|game| takes(game) == takes(first)) => {
            vec![format!("{} play the same moves: {}.", capitalised(&agents), summary(&first.played))]
        }
        _ => vec![format!("{} do not all play the same moves.", capitalised(&agents))],
    };
    if finished.len() > 1 && finished.len() < games.len() {
        findings.push("A limit stopped the other game.".into());
    }
    study.answer(&findings)
}

pub fn costs(study: &mut Study, costs: &[Cost]) -> Result<()> {
    study.question("What does the first move cost each search, as the pile grows?")?;
    let headings = ["pile", "agent", "status", "take", "value", "nodes", "milliseconds"];
    let mut table = Table::new("The cost of the first move", headings);
    for cost in costs {
        table.row([
            u32::from(cost.pile).into(),
            cost.agent.into(),
            if cost.take().is_some() { "solved" } else { "stopped" }.into(),
            cost.take().into(),
            cost.timed.score().map(f64::from).into(),
            cost.timed.thought.nodes.into(),
            milliseconds(cost).into(),
        ]);
    }
    study.table("cost", &table)?;
    if costs.iter().any(|cost| cost.take().is_none()) {
        study.paragraph("A stopped run reached a limit, and its figures show only how far it came.")?;
    }
    study.plot("nodes", &plot("nodes visited", costs, nodes))?;
    let mut times = plot("milliseconds", costs, milliseconds);
    times.note(
        "Each search is timed once, so short times vary widely. A table's time includes setting it up.",
    );
    study.plot("time", &times)?;

    let mut findings: Vec<String> = AGENTS.iter().filter_map(|agent| growth(agent, costs)).collect();
    let pairs: Vec<(&Cost, &Cost)> = finished(MINIMAX, costs).zip(finished(NEGAMAX, costs)).collect();
    if !pairs.is_empty()
        && pairs.iter().all(|(one, other)| one.pile == other.pile && nodes(one) == nodes(other))
    {
        findings.push("Minimax and negamax visit equally many nodes on each pile that both finished.".into());
    }
    study.answer(&findings)
}

fn plot(measure: &str, costs: &[Cost], value: fn(&Cost) -> f64) -> Plot {
    let title = format!("Nim: {measure} to choose the first move");
    let subtitle = "One search to the end of the game for each point.";
    let mut plot = Plot::new(title, subtitle, Axis::linear("matches in the pile"), Axis::log(measure));
    for agent in AGENTS {
        let point =
            |cost: &Cost| Point::or_missing(cost.pile.into(), cost.take().map(|_| value(cost)), STOPPED);
        plot.series(name(agent), costs.iter().filter(|cost| cost.agent == agent).map(point).collect());
    }
    plot
}

/// From the least to the greatest pile that `agent` finished.
fn growth(agent: &str, costs: &[Cost]) -> Option<String> {
    let nodes = |cost: &Cost| count(cost.timed.thought.nodes);
    let first = finished(agent, costs).next()?;
    let mut text =
        format!("{} visits {} nodes for {} matches", capitalised(name(agent)), nodes(first), first.pile);
    if let Some(last) = finished(agent, costs).skip(1).last() {
        text += &format!(", and {} for {}", nodes(last), last.pile);
    }
    let stopped = costs.iter().filter(|cost| cost.agent == agent && cost.take().is_none());
    let stopped: Vec<u16> = stopped.map(|cost| cost.pile).collect();
    if !stopped.is_empty() {
        text += &format!(". A limit stopped it at {}", list(&stopped));
    }
    Some(text + ".")
}

fn finished<'a>(agent: &'a str, costs: &'a [Cost]) -> impl Iterator<Item = &'a Cost> {
    costs.iter().filter(move |cost| cost.agent == agent && cost.take().is_some())
}

fn nodes(cost: &Cost) -> f64 {
    cost.timed.thought.nodes as f64
}

fn milliseconds(cost: &Cost) -> f64 {
    1e3 * cost.timed.seconds
}

fn name(agent: &str) -> &str {
    if agent == WITH_TABLE { "negamax with a table" } else { agent }
}
