//! The exact solver's margins, bounds and restarts, on random games against exhaustive search.

use std::collections::HashMap;

use thimble_core::game::{AlphaBeta, BestCase, Entry, Game, Outcome, Playable, Score, WIN, after};
use thimble_core::problems::connect4::{Connect4, Fixed};
use thimble_core::problems::spin::Spin;
use thimble_core::{Budget, Ending, zobrist};

use super::{played, solved, table};

/// A game on a random graph, in which each move leads to a lower node. One seed in four is wide.
#[derive(Clone, Debug)]
struct Graph<const MOST_MARGIN: Score, const SOONER: bool, const SURE: bool> {
    seed: u64,
    node: u32,
    /// The value of each node, from which its best case is told.
    values: Vec<Score>,
}

impl<const MOST_MARGIN: Score, const SOONER: bool, const SURE: bool> Graph<MOST_MARGIN, SOONER, SURE> {
    /// A number below `limit` that is fixed for this node and `question`.
    fn drawn(&self, question: u32, limit: u32) -> u32 {
        (zobrist::key(self.key() << 8 | u64::from(question)) % u64::from(limit)) as u32
    }
}

impl<const MOST_MARGIN: Score, const SOONER: bool, const SURE: bool> Game
    for Graph<MOST_MARGIN, SOONER, SURE>
{
    type Move = u32;

    const MOST_MARGIN: Score = MOST_MARGIN;
    const SOONER_IS_BETTER: bool = SOONER;
    const PLIES_LEFT_IS_SURE: bool = SURE;

    fn outcome(&self) -> Option<Outcome> {
        let outcomes = [Outcome::Loss, Outcome::Draw, Outcome::Win, Outcome::Win];
        (self.node < 4 || self.drawn(0, 12) == 0).then(|| outcomes[self.drawn(1, 4) as usize])
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        0..if self.seed.is_multiple_of(4) { 20 } else { 1 + self.drawn(2, 3) }
    }

    fn play(&mut self, choice: u32) {
        self.node -= 1 + self.drawn(10 + choice / 7 + choice % 3, 4);
    }

    fn key(&self) -> u64 {
        self.seed << 8 | u64::from(self.node)
    }

    fn plies_left(&self) -> u32 {
        if SURE { self.node + self.drawn(3, 3) } else { [self.node / 3, 0, u32::MAX][self.seed as usize % 3] }
    }

    fn margin(&self) -> Score {
        1 + self.drawn(4, 9) as Score
    }

    fn best_case(&self) -> BestCase {
        let value = self.values[self.node as usize];
        let plies = if SOONER { (WIN + value) as u32 } else { self.node };
        match (value, self.drawn(5, 6)) {
            (..0, 0) => BestCase::LossWithin(plies + self.drawn(6, 3)),
            (..0, 1) => BestCase::LossWithin(u32::MAX),
            (..=0, 2) => BestCase::Draw,
            _ => BestCase::Win,
        }
    }
}

/// The value by the definition: the margin, or a score that counts plies.
fn score<G: Game>(game: &G, scores: &mut HashMap<u64, Score>) -> Score {
    if let Some(outcome) = game.outcome() {
        return (outcome as Score - 1) * if G::MOST_MARGIN > 0 { game.margin() } else { WIN };
    }
    if let Some(&score) = scores.get(&game.key()) {
        return score;
    }
    let score = game.moves().map(|choice| score_of_move(game, choice, scores)).max().unwrap();
    scores.insert(game.key(), score);
    score
}

fn score_of_move<G: Game>(game: &G, choice: G::Move, scores: &mut HashMap<u64, Score>) -> Score {
    let score = -score(&after(game, choice), scores);
    if G::SOONER_IS_BETTER { score - score.signum() } else { score }
}

/// Solves several nodes of each graph with one table, on budgets that grow from nothing.
/// Returns how often the value was known before the margin.
fn check<const MOST_MARGIN: Score, const SOONER: bool, const SURE: bool>() -> usize {
    let mut values_alone = 0;
    for seed in 0..120 {
        let scores = &mut HashMap::new();
        let graph = |node, values| Graph::<MOST_MARGIN, SOONER, SURE> { seed, node, values };
        let values: Vec<Score> = (0..=22).map(|node| score(&graph(node, Vec::new()), scores)).collect();
        let slots = [0, 3, 16, 256, 256][seed as usize % 5].max(if seed % 4 == 0 { 256 } else { 0 });
        let mut searcher = AlphaBeta::with_table(Game::evaluate, vec![Entry::EMPTY; slots]);
        for game in [9, 21, 20, 12, 22, 15].map(|node| graph(node, values.clone())) {
            let expected = score(&game, scores);
            let plies = (WIN - expected.abs()) as u32;
            let mut nodes = 0;
            let solution = loop {
                let solution = searcher.solve(&game, &mut Budget::nodes(nodes));
                assert!(solution.nodes <= nodes && (expected == 0 || solution.undecided_for < plies.max(1)));
                if let Some((value, choice)) = solution.value.zip(solution.choice) {
                    assert_eq!(value as Score - 1, expected.signum(), "{game:?}");
                    assert_eq!(score_of_move(&game, choice, scores).signum(), expected.signum(), "{game:?}");
                    values_alone += usize::from(solution.needs_more_budget());
                }
                if !solution.needs_more_budget() {
                    break solution;
                }
                nodes += 1 + nodes / 2;
            };
            assert_eq!(solution.value.map(|value| value as Score - 1), Some(expected.signum()), "{game:?}");
            assert_eq!(solution.margin, (MOST_MARGIN > 0).then_some(expected), "{game:?}");
            assert_eq!(solution.plies, (SOONER && expected != 0).then_some(plies), "{game:?}");
            if game.outcome().is_none() {
                assert_eq!(score_of_move(&game, solution.choice.unwrap(), scores), expected, "{game:?}");
            }
        }
    }
    values_alone
}

#[test]
fn distances_are_exact_however_often_the_solver_is_stopped() {
    assert_eq!([check::<0, true, true>(), check::<0, true, false>()], [0, 0]);
    assert_eq!([check::<0, false, true>(), check::<0, false, false>()], [0, 0]);
}

#[test]
fn margins_are_exact_and_come_after_the_value() {
    assert!(check::<9, false, true>() > 0 && check::<64, false, false>() > 0);
}

#[test]
fn best_plays_for_the_best_margin() {
    let mut losses = 0;
    let mut wins_at_once = 0;
    for seed in 0..120 {
        let scores = &mut HashMap::new();
        let graph = |node, values| Graph::<9, false, true> { seed, node, values };
        let values: Vec<Score> = (0..=12).map(|node| score(&graph(node, Vec::new()), scores)).collect();
        for game in (4..=12).map(|node| graph(node, values.clone())).filter(|game| game.outcome().is_none()) {
            let mut searcher = AlphaBeta::with_table(Game::evaluate, vec![Entry::EMPTY; 256]);
            let choice = searcher.best(&game, &mut Budget::unlimited()).choice.unwrap();
            assert_eq!(score_of_move(&game, choice, scores), score(&game, scores), "{game:?}");
            losses += usize::from(score(&game, scores) < 0);
            wins_at_once += usize::from(game.winning_move().is_some());
        }
    }
    assert!(losses > 50 && wins_at_once > 50, "{losses} {wins_at_once}");
}

#[test]
fn a_game_with_margins_and_no_end_is_too_deep() {
    #[derive(Clone)]
    struct Endless(u32);

    impl Game for Endless {
        type Move = ();

        const MOST_MARGIN: Score = 5;

        fn outcome(&self) -> Option<Outcome> {
            assert!(self.0 <= 64);
            None
        }

        fn moves(&self) -> impl Iterator<Item = ()> {
            std::iter::once(())
        }

        fn play(&mut self, (): ()) {
            self.0 += 1;
        }

        fn key(&self) -> u64 {
            self.0.into()
        }

        fn plies_left(&self) -> u32 {
            u32::MAX
        }
    }
    let solution = AlphaBeta::new(Game::evaluate, &mut []).solve(&Endless(0), &mut Budget::unlimited());
    assert_eq!((solution.value, solution.needs_more_budget()), (None, false));
}

#[test]
fn a_solve_in_many_pieces_costs_little_more_than_one_in_one_piece() {
    fn check<G: Playable>(game: G, pieces: u64) {
        let whole = solved(&game);
        let mut searcher = AlphaBeta::with_table(G::evaluate, table());
        let mut piece = || searcher.solve(&game, &mut Budget::nodes(whole.nodes / pieces));
        let solution =
            (0..pieces * 3 / 2).map(|_| piece()).find(|solution| solution.ending == Ending::Solved);
        assert_eq!(
            solution.map(|solution| (solution.value, solution.plies)),
            Some((whole.value, whole.plies))
        );
        assert_eq!(piece().nodes, 0);
    }
    check(Connect4::new(Fixed::<5, 4>), 50);
    check(played(Connect4::new(Fixed::<7, 6>), "4 4 4 4 4 3 3 3 3 5 5 5 5 2"), 50);
    check(Spin::new(), 8);
}

#[test]
fn a_short_win_on_a_large_board_takes_few_nodes() {
    let solution = solved(&played(Connect4::new(Fixed::<9, 7>), "5 1 5 1 4 9 4 9"));
    assert!(solution.value == Some(Outcome::Win) && solution.nodes < 2000, "{solution:?}");
}
