//! The search behind each agent.

use super::agent::{Agent, Algorithm, FirstMove, Kind};
use super::storage::{Needs, Storage};
use super::{Basis, Thought};
use crate::game::{
    Aids, AlphaBeta, Decision, Evaluation, Evaluator, Expertise, Level, MoveName, MoveStatistics, Opening,
    Playable, Solution, minimax, minimax_pruned, negamax,
};
use crate::{Budget, Ending, Random};

/// The table of the levels below hard.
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
    pub(super) storage: Storage<'a>,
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
    /// Monte-Carlo search also tells what it knows of each move.
    pub visit_statistics: &'a mut dyn FnMut(MoveStatistics<MoveName>),
}

pub(super) fn any_agent<G: Playable + Expertise>(game: &G, agent: &Agent, means: &mut Means) -> Thought {
    let Some(evaluator) = G::evaluator(agent.evaluation()) else { return Thought::NONE };
    match agent.kind {
        Kind::ToDepth(algorithm, depth) => to_depth(game, algorithm, depth, evaluator, means),
        Kind::Level(_) | Kind::Best { .. } => at_level::<G, _, true, true>(game, agent, evaluator, means),
        _ => without_evaluation::<G, true>(game, agent, means),
    }
}

pub(super) fn opponent<G: Playable + Expertise>(game: &G, agent: &Agent, means: &mut Means) -> Thought {
    match agent.kind {
        Kind::Level(_) | Kind::Best { .. } => level::<G, true>(game, agent, means),
        _ => without_evaluation::<G, false>(game, agent, means),
    }
}

#[inline(never)]
fn without_evaluation<G: Playable + Expertise, const FINDS_LINE: bool>(
    game: &G,
    agent: &Agent,
    means: &mut Means,
) -> Thought {
    match agent.kind {
        Kind::Random => match game.random_move(means.random) {
            Some(choice) => Thought::unsearched(game, choice, Basis::Chance),
            None => Thought::NONE,
        },
        Kind::Reflex(first) => reflex(game, first, means.random),
        Kind::Stochastic(settings) => {
            let sampled = settings.sample(game, means.random, means.budget);
            let basis = Basis::Simulation { moves: sampled.simulated, win_share: sampled.win_share };
            Thought::sampled(game, &sampled.decision, basis)
        }
        Kind::Mcts { rollouts, exploration } => {
            monte_carlo::<G, FINDS_LINE>(game, rollouts, exploration, means)
        }
        Kind::Human | Kind::ToDepth(..) | Kind::Level(_) | Kind::Best { .. } => Thought::NONE,
    }
}

pub(super) fn level<G: Playable + Expertise, const IN_FULL: bool>(
    game: &G,
    agent: &Agent,
    means: &mut Means,
) -> Thought {
    match (agent.kind, G::evaluator(agent.evaluation())) {
        (Kind::Level(_) | Kind::Best { .. }, Some(evaluator)) => {
            at_level::<G, _, IN_FULL, false>(game, agent, evaluator, means)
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
    mut storage: Storage,
    budget: &mut Budget,
) -> Solution<MoveName> {
    let Some(evaluator) = G::evaluator(Evaluation::Own) else {
        return Solution::unknown(Ending::OutOfStorage);
    };
    let needs =
        Needs { entries: usize::MAX, least_entries: SOLVER_ENTRIES, prover_bytes: game.solve_bytes() };
    let solution = storage
        .with_searcher(evaluator, needs, |searcher, for_prover| game.solve(searcher, for_prover, budget));
    solution.map_choice(|choice| game.move_name(choice))
}

/// The constants say which code is linked.
#[inline]
fn at_level<G, E, const IN_FULL: bool, const FINDS_LINE: bool>(
    game: &G,
    agent: &Agent,
    evaluator: E,
    means: &mut Means,
) -> Thought
where
    G: Playable + Expertise,
    E: Evaluator<G> + Send + 'static,
{
    let (level, entries) = match agent.kind {
        Kind::Level(level) => (level, LEVEL_ENTRIES),
        _ => (Level::Hard, usize::MAX),
    };
    let prover_bytes = if IN_FULL { game.decide_bytes(level) } else { 0 };
    let needs = Needs { entries, least_entries: entries, prover_bytes };
    means.storage.with_searcher(evaluator, needs, |searcher, memory| {
        let decision = if IN_FULL {
            let aids = Aids { evaluation: agent.evaluation(), memory, random: means.random };
            game.decide(level, searcher, aids, means.budget)
        } else {
            let slip = level.random_slip(game, means.random);
            level.decide_by(searcher, game, slip, means.budget, AlphaBeta::deepest_search)
        };
        if FINDS_LINE {
            tell_line(game, searcher, &decision, &mut means.line);
        }
        thought_at_level(game, &decision)
    })
}

fn thought_at_level<G: Playable>(game: &G, decision: &Decision<G::Move>) -> Thought {
    let is_random = decision.ending == Ending::Solved && decision.nodes == 0 && !decision.proven;
    Thought::searched(game, decision, if is_random { Basis::Chance } else { Basis::Search })
}

#[inline(never)]
fn to_depth<G: Playable + Expertise>(
    game: &G,
    algorithm: Algorithm,
    depth: Option<u32>,
    evaluator: impl Evaluator<G>,
    means: &mut Means,
) -> Thought {
    let table = means.storage.table::<G>(entries_to_depth::<G>(algorithm, depth));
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

fn monte_carlo<G: Playable + Expertise, const FINDS_LINE: bool>(
    game: &G,
    rollouts: u32,
    exploration: f32,
    means: &mut Means,
) -> Thought {
    means.storage.with_tree(game, means.random, |search| {
        search.set_exploration(exploration);
        let decision = search.run(rollouts, means.budget);
        if FINDS_LINE && let Some(line) = &mut means.line {
            for choice in search.line().take(LONGEST_LINE).skip(1) {
                (line.visit)(game.move_name(choice));
            }
            for MoveStatistics { choice, visits, mean, value } in search.statistics() {
                (line.visit_statistics)(MoveStatistics {
                    choice: game.move_name(choice),
                    visits,
                    mean,
                    value,
                });
            }
        }
        Thought::sampled(game, &decision, Basis::Rollouts)
    })
}

#[inline(never)]
fn tell_line<G: Playable, E: Evaluator<G>>(
    game: &G,
    searcher: &mut AlphaBeta<G, E>,
    decision: &Decision<G::Move>,
    line: &mut Option<&mut Line>,
) {
    let Some(Line { budget, visit, .. }) = line else { return };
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
