//! Every search against minimax, and minimax against the plainest recursion.

use std::fmt::Debug;

use thimble_core::game::{
    AlphaBeta, Entry, Evaluator, Game, MAX_DEPTH, MAX_EVALUATION, Outcome, Playable, Score, WIN, minimax,
    minimax_pruned, negamax,
};
use thimble_core::problems::gomoku::{Fixed, Gomoku, Rule, Standard, Variant, Weights};
use thimble_core::problems::{nim::Nim, spin::Spin};
use thimble_core::{Budget, Ending};

use super::after;

/// The most leaves that one naive search may have.
const LEAVES: u64 = 60_000;

/// The score of `game` by the definition.
pub fn value<G: Playable>(game: &G, depth: u32, ply: u32, evaluator: &impl Evaluator<G>) -> Score {
    let win = if G::SOONER_IS_BETTER { WIN - ply as Score } else { WIN };
    match game.outcome() {
        Some(Outcome::Win) => win,
        Some(Outcome::Loss) => -win,
        Some(Outcome::Draw) => 0,
        None if depth == 0 => evaluator.evaluate(game).clamp(-MAX_EVALUATION, MAX_EVALUATION),
        None => game
            .moves()
            .map(|choice| -value(&after(game, choice), depth - 1, ply + 1, evaluator))
            .max()
            .unwrap(),
    }
}

/// The first two bytes choose the game and the size of the table, and the rest pick moves.
pub fn check(bytes: &[u8]) {
    let [kind, slots, picks @ ..] = bytes else { return };
    let slots = if *slots < 128 { usize::from(slots % 8) } else { usize::from(*slots) };
    match kind % 7 {
        0 => compare(Gomoku::new(Standard), Weights::WINDOWS, slots, picks),
        1 => compare(Gomoku::new(Standard), Weights::DEFAULT, slots, picks),
        2 => compare(Gomoku::new(Fixed::<4, 4, 3>), Weights::DEFAULT, slots, picks),
        3 => compare(Gomoku::new(Fixed::<4, 4, 4>), Weights::WINDOWS, slots, picks),
        4 => compare(Spin::new(), Spin::evaluate, slots, picks),
        5 => {
            let exactly_three = Variant::new(5 + kind / 7 % 3, 2, 3).unwrap().with_rule(Rule::Standard);
            compare(Gomoku::new(exactly_three), Weights::DEFAULT, slots, picks);
        }
        _ => compare(Nim::new(u16::from(kind / 7) + 1), Nim::evaluate, slots, picks),
    }
}

fn compare<G: Playable<Move: Debug>>(
    mut game: G,
    evaluator: impl Evaluator<G> + Copy,
    slots: usize,
    picks: &[u8],
) {
    let (mut table, mut other_table) = (vec![Entry::EMPTY; slots], vec![Entry::EMPTY; slots]);
    let mut searcher = AlphaBeta::new(evaluator, &mut table);
    for (number, &pick) in picks.iter().enumerate() {
        // Entries from the two positions before stay in the table, at other plies and depths.
        if number + 2 >= picks.len() {
            searcher.search(&game, 4.min(affordable_depth(&game) + 1), &mut Budget::nodes(LEAVES));
            searcher.best(&game, &mut Budget::nodes(2000));
        }
        // Moves that leave no win in one make for longer games.
        let going_on: Vec<G> =
            game.moves().map(|choice| after(&game, choice)).filter(|next| next.outcome().is_none()).collect();
        let calm: Vec<&G> =
            going_on.iter().filter(|next| pick > 250 || next.winning_move().is_none()).collect();
        if let Some(&next) = calm.get(usize::from(pick) % calm.len().max(1)) {
            game = next.clone();
        }
    }
    let (depth, budget) = (affordable_depth(&game), &mut Budget::unlimited());
    let score_of = |choice| -value(&after(&game, choice), depth - 1, 1, &evaluator);
    let scores: Vec<_> = game.moves().map(|choice| (Some(choice), score_of(choice))).collect();
    let expected = *scores.iter().min_by_key(|(_, score)| -score).unwrap();

    let (full, pruned) =
        (minimax(&game, depth, evaluator, budget), minimax_pruned(&game, depth, evaluator, budget));
    assert!(pruned.nodes <= full.nodes);
    let others =
        [negamax(&game, depth, evaluator, &mut other_table, budget), searcher.search(&game, depth, budget)];
    for (number, decision) in [full, pruned].into_iter().chain(others).enumerate() {
        assert_eq!(
            (decision.ending, (decision.choice, decision.score)),
            (Ending::Solved, expected),
            "search {number}"
        );
    }

    let (best, solution) = match full.proven {
        true => (searcher.best(&game, budget), searcher.solve(&game, budget)),
        false => return,
    };
    assert!(best.proven && best.score == full.score && scores.contains(&(best.choice, full.score)));
    assert!(scores.contains(&(solution.choice, full.score)));
    assert_eq!(solution.value.map(|value| value as Score - 1), Some(full.score.signum()));
    assert_eq!(
        solution.plies,
        (G::SOONER_IS_BETTER && full.score != 0).then(|| (WIN - full.score.abs()) as u32)
    );
}

fn affordable_depth<G: Game>(game: &G) -> u32 {
    let (moves, left) = (game.moves().count() as u64, u64::from(game.plies_left()));
    let (mut depth, mut leaves) = (1, moves);
    while depth < left.min(MAX_DEPTH.into()) {
        leaves *= (moves * (left - depth)).div_ceil(left);
        if leaves > LEAVES {
            break;
        }
        depth += 1;
    }
    depth as u32
}
