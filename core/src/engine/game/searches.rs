//! The search behind each agent.

use super::agent::{Agent, Algorithm, FirstMove, Kind};
use super::{Basis, Thought};
use crate::game::{
    AlphaBeta, Decision, Entry, Evaluation, Evaluator, Expertise, Level, Mcts, MoveName, Node, Opening,
    Playable, Solution, minimax, minimax_pruned, negamax,
};
use crate::{Arena, Budget, Ending, Random};

/// The table of easy and medium.
pub(super) const LEVEL_ENTRIES: usize = 1 << 12;
/// The most for a search to a fixed depth: 16 MiB.
const FIXED_DEPTH_ENTRIES: usize = 1 << 20;
/// Negamax does not prune, so it meets more positions.
const NEGAMAX_FACTOR: usize = 8;
/// 32 MiB.
pub(super) const SOLVER_ENTRIES: usize = 1 << 21;
const MEDIUM_DEPTH: u32 = 3;
/// The moves of a line that are looked for.
const LONGEST_LINE: usize = 12;
/// Finding the line may take these nodes, and half as many as the search took.
const LINE_NODES: u64 = 50_000;

/// What an agent thinks with.
#[allow(missing_debug_implementations, reason = "it is not exported")]
pub struct Means<'a, 'b, 'l> {
    pub(super) memory: Arena<'a>,
    pub(super) random: &'a mut Random,
    pub(super) budget: &'a mut Budget<'b>,
    /// Set if the expected line is wanted.
    pub(super) line: Option<&'a mut Line<'l>>,
}

/// Who is told the moves that are expected after the chosen one.
pub(super) struct Line<'a> {
    /// The search's budget may have ended, so finding them has one of its own.
    pub budget: Budget<'a>,
    pub visit: &'a mut dyn FnMut(MoveName),
}

pub(super) fn any_agent<G: Playable + Expertise>(game: &G, agent: &Agent, means: &mut Means) -> Thought {
    let Some(evaluator) = G::evaluator(agent.evaluation()) else { return Thought::NONE };
    match agent.kind {
        Kind::Human => Thought::NONE,
        Kind::Random => match game.random_move(means.random) {
            Some(choice) => Thought::unsearched(game, choice, Basis::Chance),
            None => Thought::NONE,
        },
        Kind::Reflex(first) => reflex(game, first, means.random),
        Kind::ToDepth(algorithm, depth) => to_depth(game, algorithm, depth, evaluator, means),
        Kind::Stochastic(settings) => {
            let sampled = settings.sample(game, means.random, means.budget);
            let basis = Basis::Simulation { moves: sampled.simulated, win_share: sampled.win_share };
            Thought::sampled(game, &sampled.decision, basis)
        }
        Kind::Mcts { rollouts } => monte_carlo(game, rollouts, means),
        Kind::Level(_) | Kind::Best { .. } => {
            let (mut searcher, decision) = search_at_level::<G, _, true>(game, agent, evaluator, means);
            tell_line(game, &mut searcher, &decision, &mut means.line);
            thought_at_level(game, &decision)
        }
    }
}

pub(super) fn level<G: Playable + Expertise, const PROVES: bool>(
    game: &G,
    agent: &Agent,
    means: &mut Means,
) -> Thought {
    match (agent.kind, G::evaluator(agent.evaluation())) {
        (Kind::Level(_) | Kind::Best { .. }, Some(evaluator)) => {
            thought_at_level(game, &search_at_level::<G, _, PROVES>(game, agent, evaluator, means).1)
        }
        _ => Thought::NONE,
    }
}

pub(super) fn smallest<G: Playable + Expertise>(game: &G, _: &Agent, means: &mut Means) -> Thought {
    let Some(evaluator) = G::evaluator(Evaluation::Own) else { return Thought::NONE };
    let decision = minimax_pruned(game, MEDIUM_DEPTH, evaluator, means.budget);
    if decision.choice.is_none() {
        return at_a_glance(game, evaluator);
    }
    Thought::searched(game, &decision, Basis::Search)
}

/// A stopped minimax has no move, and one ply takes no time to speak of.
// Not inlined, so that it takes no stack during the deeper search.
#[inline(never)]
fn at_a_glance<G: Playable>(game: &G, evaluator: impl Evaluator<G>) -> Thought {
    let decision = minimax_pruned(game, 1, evaluator, &mut Budget::unlimited());
    Thought { ending: Ending::OutOfBudget, ..Thought::searched(game, &decision, Basis::Search) }
}

pub(super) fn solve<G: Playable + Expertise>(
    game: &G,
    mut memory: Arena,
    budget: &mut Budget,
) -> Solution<MoveName> {
    let Some(evaluator) = G::evaluator(Evaluation::Own) else {
        return Solution::unknown(Ending::OutOfStorage);
    };
    let for_prover = prover_share::<G>(&mut memory, game.solve_bytes(), SOLVER_ENTRIES);
    let mut searcher = AlphaBeta::new(evaluator, table_in::<G>(&mut memory, usize::MAX));
    game.solve(&mut searcher, for_prover, budget).map_choice(|choice| game.move_name(choice))
}

#[inline]
fn search_at_level<'a, G: Expertise, E: Evaluator<G>, const PROVES: bool>(
    game: &G,
    agent: &Agent,
    evaluator: E,
    means: &mut Means<'a, '_, '_>,
) -> (AlphaBeta<'a, G, E>, Decision<G::Move>) {
    let (level, entries) = match agent.kind {
        Kind::Level(level) => (level, LEVEL_ENTRIES),
        _ => (Level::Hard, usize::MAX),
    };
    let uses_prover = PROVES && level == Level::Hard;
    let for_prover = uses_prover.then(|| prover_share::<G>(&mut means.memory, game.best_bytes(), entries));
    let mut searcher = AlphaBeta::new(evaluator, table_in::<G>(&mut means.memory, entries));
    let decision = match for_prover {
        Some(memory) => game.best(&mut searcher, memory, means.budget),
        None => level.decide_with(&mut searcher, game, means.random, means.budget),
    };
    (searcher, decision)
}

fn thought_at_level<G: Playable>(game: &G, decision: &Decision<G::Move>) -> Thought {
    let is_random = decision.ending == Ending::Solved && decision.nodes == 0 && !decision.proven;
    Thought::searched(game, decision, if is_random { Basis::Chance } else { Basis::Search })
}

fn to_depth<G: Playable + Expertise>(
    game: &G,
    algorithm: Algorithm,
    depth: Option<u32>,
    evaluator: impl Evaluator<G>,
    means: &mut Means,
) -> Thought {
    let table = table_in::<G>(&mut means.memory, entries_to_depth::<G>(algorithm, depth));
    let depth = depth.unwrap_or(G::DEFAULT_DEPTH);
    let decision = match algorithm {
        Algorithm::Minimax => minimax(game, depth, evaluator, means.budget),
        Algorithm::PruningAlone => minimax_pruned(game, depth, evaluator, means.budget),
        Algorithm::Negamax { .. } => negamax(game, depth, evaluator, table, means.budget),
        Algorithm::AlphaBeta { .. } => {
            let mut searcher = AlphaBeta::new(evaluator, table);
            let decision = searcher.search(game, depth, means.budget);
            tell_line(game, &mut searcher, &decision, &mut means.line);
            decision
        }
    };
    Thought::searched(game, &decision, Basis::Search)
}

fn reflex<G: Playable + Expertise>(game: &G, first: FirstMove, random: &mut Random) -> Thought {
    let opening = match first {
        FirstMove::ByRule => Opening::ByRule,
        FirstMove::Centre => Opening::Centre,
        FirstMove::Random => Opening::Random(random),
    };
    match G::REFLEX.and_then(|reflex| reflex(game, opening)) {
        Some((choice, rule)) => Thought::unsearched(game, choice, Basis::Rule(rule)),
        None => Thought::NONE,
    }
}

fn monte_carlo<G: Playable + Expertise>(game: &G, rollouts: u32, means: &mut Means) -> Thought {
    let room = means.memory.room_for::<Node<G::Move>>();
    let Ok(tree) = means.memory.store(room) else {
        return Thought { ending: Ending::OutOfStorage, ..Thought::NONE };
    };
    let mut search = Mcts::new(game.clone(), tree, Random::new(means.random.next_u64()));
    let decision = search.run(rollouts, means.budget);
    if let Some(line) = &mut means.line {
        for choice in search.line().take(LONGEST_LINE).skip(1) {
            (line.visit)(game.move_name(choice));
        }
    }
    Thought::sampled(game, &decision, Basis::Rollouts)
}

fn tell_line<G: Playable, E: Evaluator<G>>(
    game: &G,
    searcher: &mut AlphaBeta<G, E>,
    decision: &Decision<G::Move>,
    line: &mut Option<&mut Line>,
) {
    let Some(Line { budget, visit }) = line else { return };
    budget.lend(LINE_NODES + decision.nodes / 2, |budget| {
        for choice in searcher.line(game, decision, budget).take(LONGEST_LINE - 1) {
            visit(game.move_name(choice));
        }
    });
}

pub(super) fn entries_to_depth<G: Expertise>(algorithm: Algorithm, depth: Option<u32>) -> usize {
    let depth = depth.unwrap_or(G::DEFAULT_DEPTH);
    // Eight times as many for each ply.
    let entries = FIXED_DEPTH_ENTRIES.min(16 << (3 * depth.min(8)));
    match algorithm {
        Algorithm::AlphaBeta { has_table: true } => entries,
        Algorithm::Negamax { has_table: true } => entries * NEGAMAX_FACTOR,
        _ => 0,
    }
}

pub(super) fn table_bytes<G: Expertise>(entries: usize) -> usize {
    Arena::bytes_for::<Entry<G::Move>>(entries.min(G::MOST_TABLE_ENTRIES))
}

/// A transposition table of `entries`, or of as many as fit.
#[inline(never)]
fn table_in<'a, G: Expertise>(memory: &mut Arena<'a>, entries: usize) -> &'a mut [Entry<G::Move>] {
    let entries = entries.min(G::MOST_TABLE_ENTRIES).min(memory.room_for::<Entry<G::Move>>());
    memory.filled(entries, Entry::EMPTY).unwrap_or_default()
}

/// Takes the `wanted` bytes for a prover, but leaves the table its `entries` or else half of the memory.
fn prover_share<'a, G: Expertise>(memory: &mut Arena<'a>, wanted: usize, entries: usize) -> Arena<'a> {
    let for_table = table_bytes::<G>(entries).min(memory.bytes_left() / 2);
    memory.split_off(wanted.min(memory.bytes_left() - for_table))
}
