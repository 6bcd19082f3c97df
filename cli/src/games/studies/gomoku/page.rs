//! The page of the gomoku study, up to the sweep.

use thimble_core::engine::game::TimedThought;
use thimble_core::engine::text::games::names;
use thimble_core::engine::text::numbers::{count, counted};
use thimble_core::game::{Side, Stochastic};

use super::measure::{ALPHA_BETA, MINIMAX, Player, REFLEX, Record};
use crate::games::board::final_drawing;
use crate::games::results::summary;
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::words::{capitalised, figure, percent, span, wrap};
use crate::study::{Axis, Plot, Point, Study};

const SIDES: [Side; 2] = [Side::First, Side::Second];
/// The width of a list of moves.
const COLUMNS: usize = 90;

pub fn introduction(study: &mut Study) -> Result<()> {
    study.paragraph(
        "Five in a row win on a 7x7 board, and red moves first. A cell is x,y, with 0,0 at the bottom left. On a board, \
         red's stones are a, b, c in the order played, and blue's A, B, C. A result counts the moves of both sides.",
    )
}

pub fn reflex(study: &mut Study, game: &Record) -> Result<()> {
    study.question("How does the reflex agent play against itself?")?;
    study.paragraph(
        "It takes the first rule that applies: win at once; block four unbroken stones; block three with both ends empty; \
         or else play next to an own stone, in a line of five that has most own stones and none of the enemy's. Ties go to \
         the leftmost cell, then the lowest.",
    )?;
    board(study, "", game)?;
    study.answer(&[format!("From {}: {}.", game.pairing.opening, summary(&game.played))])
}

pub fn pairings(study: &mut Study, games: &[Record]) -> Result<()> {
    study.question("How do minimax, alpha-beta and reflex fare against each other?")?;
    study.paragraph(
        "Minimax and alpha-beta search every empty cell to depth 3, with one evaluation. It sums over the lines of five \
         that hold stones of only one side: 2, 12 and 60 for those with 1, 2 and 3 stones of the side to move, and -2, -9, \
         -40 and -50 for those with 1 to 4 of the other's. It adds 5,000 if the side to move can win at once, and else \
         -4,000 if the other has two ways to.",
    )?;
    let mut table = Table::new("The six pairings", ["red", "blue", "result"]);
    for Record { pairing, played } in games {
        table.row([pairing.red.name.into(), pairing.blue.name.into(), summary(played).into()]);
    }
    study.table("games", &table)?;
    games.iter().try_for_each(|game| board(study, "", game))?;
    study.answer(&[ALPHA_BETA, MINIMAX, REFLEX].map(|player| results(player, games)))
}

/// As in "Reflex: 0 won, 0 drawn, 4 lost."
fn results(player: Player, games: &[Record]) -> String {
    let own = games.iter().filter(|game| SIDES.iter().any(|&side| game.player(side) == player));
    let (stopped, finished): (Vec<&Record>, Vec<&Record>) =
        own.partition(|game| game.played.stopped_by.is_some());
    let winners: Vec<Player> =
        finished.iter().filter_map(|game| Some(game.player(game.played.session.winner()?))).collect();
    let won = winners.iter().filter(|&&winner| winner == player).count();
    let drawn = finished.len() - winners.len();
    let stopped =
        if stopped.is_empty() { String::new() } else { format!(", {} stopped by a limit", stopped.len()) };
    format!("{}: {won} won, {drawn} drawn, {} lost{stopped}.", capitalised(player.name), winners.len() - won)
}

/// Alpha-beta meets minimax, as red in one game and as blue in the other.
pub fn nodes(study: &mut Study, as_red: &Record, as_blue: &Record) -> Result<()> {
    study.question("How many nodes does pruning save?")?;
    study.paragraph(
        "A node is a position visited, leaves included. Alpha-beta only prunes here: it has no table, ordering or \
         deepening. Each side's moves are numbered from 1.",
    )?;
    for (file, game) in [("nodes-alpha-beta-red", as_red), ("nodes-alpha-beta-blue", as_blue)] {
        let title = format!("Nodes expanded for each move: {}", matchup(game));
        let columns =
            SIDES.map(|side| game.thoughts(side).iter().map(|thought| thought.nodes().into()).collect());
        study.table(file, &by_move(&title, ["red", "blue"], &columns))?;
    }

    let positions = shared_positions(as_red, as_blue);
    let title = "Gomoku: nodes that minimax and alpha-beta expand to choose a move";
    let subtitle = "Both search to depth 3, in the positions that their two games have in common.";
    let mut plot =
        Plot::new(title, subtitle, Axis::linear("stones on the board"), Axis::log("nodes expanded"));
    let points = |nodes: fn(&SharedPosition) -> u64| {
        positions
            .iter()
            .enumerate()
            .map(|(stones, position)| Point::new(stones as f64, nodes(position) as f64))
            .collect()
    };
    plot.series(MINIMAX.name, points(|position| position.minimax));
    plot.series(ALPHA_BETA.name, points(|position| position.alpha_beta));
    if as_red.played.stopped_by.or(as_blue.played.stopped_by).is_some() {
        plot.note("A limit stopped a game, so there are no further points.");
    }
    study.plot("nodes", &plot)?;
    if positions.is_empty() {
        return study.answer(&[]);
    }
    let full: u64 = positions.iter().map(|position| position.minimax).sum();
    let pruned: u64 = positions.iter().map(|position| position.alpha_beta).sum();
    let agreed = positions.iter().filter(|position| position.is_same_move).count();
    study.answer(&[format!(
        "Both agents searched {}, and chose the same move in {agreed} of them. Alpha-beta expanded {} nodes there to the \
         {} of minimax, or {}.",
        counted(positions.len() as u64, "position"),
        count(pruned),
        count(full),
        percent(pruned as f64, full as f64),
    )])
}

/// The nodes of each search.
struct SharedPosition {
    minimax: u64,
    alpha_beta: u64,
    is_same_move: bool,
}

/// From the empty board until the two games part or one ends.
fn shared_positions(as_red: &Record, as_blue: &Record) -> Vec<SharedPosition> {
    let mut positions = Vec::new();
    let thoughts = as_red.played.thoughts.iter().flatten().zip(as_blue.played.thoughts.iter().flatten());
    for (stones, (one, other)) in thoughts.enumerate() {
        let (pruned, full) =
            if stones % 2 == 0 { (one.thought, other.thought) } else { (other.thought, one.thought) };
        let is_same_move = pruned.choice == full.choice;
        positions.push(SharedPosition { minimax: full.nodes, alpha_beta: pruned.nodes, is_same_move });
        if !is_same_move {
            break;
        }
    }
    positions
}

pub fn stochastic(study: &mut Study, as_red: &Record, as_blue: &Record) -> Result<()> {
    study.question("How does the stochastic agent fare against alpha-beta at depth 2?")?;
    let Stochastic { breadth, draw, .. } = Stochastic::default();
    study.paragraph(&format!(
        "It is alpha-beta to depth 2, and values each leaf by {breadth} simulated games. In those, each side wins or blocks \
         a win when it can, and else moves at random. A win scores 1, a draw {draw} and a loss 0, and the agent plays for \
         the best expected score. Its chance of winning is the share of wins alone, among the games after its move and the \
         reply that is worst for it. It is red in game A and blue in game B, and its moves are numbered from 1."
    ))?;
    board(study, "Game A. ", as_red)?;
    board(study, "Game B. ", as_blue)?;
    let games = [
        Game { name: "game A", colour: "red", record: as_red, thoughts: as_red.thoughts(Side::First) },
        Game { name: "game B", colour: "blue", record: as_blue, thoughts: as_blue.thoughts(Side::Second) },
    ];
    let table = |title: &str, cell: fn(&TimedThought) -> Cell| {
        let columns = games.each_ref().map(|game| game.thoughts.iter().copied().map(cell).collect());
        by_move(title, ["game A", "game B"], &columns)
    };

    study.table(
        "stochastic-simulated",
        &table("Moves simulated for each of its moves", |thought| thought.simulated().into()),
    )?;
    let title = "Gomoku: moves that the stochastic agent simulates to choose each of its own";
    let simulated = |thought: &TimedThought| thought.simulated().map(|moves| moves as f64);
    study.plot("stochastic-simulated", &plot(title, Axis::linear("moves simulated"), &games, simulated))?;

    study.table(
        "stochastic-chance",
        &table("Its chance of winning: the share of wins", |thought| thought.win_share().into()),
    )?;
    let title = "Gomoku: the stochastic agent's chance of winning at each of its moves";
    let mut chances =
        plot(title, Axis::linear("share of simulated games that it won"), &games, TimedThought::win_share);
    chances.note("A draw is no win, so the chance is 0 once nobody can make five in a row.");
    study.plot("stochastic", &chances)?;

    let title = format!("Its expected score, in which a draw counts {draw}");
    study.table("stochastic-score", &table(&title, |thought| thought.win_chance().into()))?;
    study.answer(&games.each_ref().map(Game::finding))
}

/// One game of the stochastic agent.
struct Game<'a> {
    name: &'static str,
    colour: &'static str,
    record: &'a Record,
    /// Its own.
    thoughts: Vec<&'a TimedThought>,
}

impl Game<'_> {
    fn finding(&self) -> String {
        let result =
            format!("{}, as {}: {}.", capitalised(self.name), self.colour, summary(&self.record.played));
        let shares: Vec<f64> = self.thoughts.iter().filter_map(|thought| thought.win_share()).collect();
        let Some((span, last)) = span(&shares).zip(shares.last()) else { return result };
        let simulated = count(self.thoughts.iter().filter_map(|thought| thought.simulated()).sum());
        format!(
            "{result} It simulated {simulated} moves in all. Its chance of winning was {span} during the game, and {} at its last move.",
            figure(*last)
        )
    }
}

fn plot(title: &str, y: Axis, games: &[Game], value: fn(&TimedThought) -> Option<f64>) -> Plot {
    let subtitle = "One game with each colour, against alpha-beta at depth 2.";
    let mut plot = Plot::new(title, subtitle, Axis::linear("the stochastic agent's move"), y);
    let longest = games.iter().map(|game| game.thoughts.len()).max().unwrap_or(0).max(1);
    for Game { name, colour, record, thoughts } in games {
        let reason =
            if record.played.stopped_by.is_some() { "a limit stopped the game" } else { "the game was over" };
        let point = |index: usize| {
            Point::or_missing((index + 1) as f64, thoughts.get(index).copied().and_then(value), reason)
        };
        plot.series(format!("{name}, as {colour}"), (0..longest).map(point).collect());
    }
    plot
}

/// A row for each move, from 1. The shorter column ends in dashes.
fn by_move(title: &str, headings: [&str; 2], columns: &[Vec<Cell>; 2]) -> Table {
    let mut table = Table::new(title, ["move"].into_iter().chain(headings));
    for index in 0..columns[0].len().max(columns[1].len()) {
        let cells = columns.iter().map(|column| column.get(index).cloned().into());
        table.row([Cell::from(index + 1)].into_iter().chain(cells));
    }
    table
}

/// The last board, and all moves.
fn board(study: &mut Study, label: &str, game: &Record) -> Result<()> {
    let session = &*game.played.session;
    let moves = wrap(&names(session.record()).join(" "), &|line| line.len() <= COLUMNS);
    let title = format!("{label}{}: {}", capitalised(&matchup(game)), summary(&game.played));
    study.drawing(&title, format!("{}\n\n{}", final_drawing(session), moves.join("\n")).trim_end())
}

fn matchup(game: &Record) -> String {
    format!("{} as red against {} as blue", game.pairing.red.name, game.pairing.blue.name)
}
