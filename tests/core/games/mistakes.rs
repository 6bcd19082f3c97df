//! Mistakes that other engines have shipped.

use thimble_core::game::{
    AlphaBeta, Entry, Game, Level, MAX_DEPTH, Mcts, Outcome, Playable, Side, WIN, minimax, minimax_pruned,
    negamax,
};
use thimble_core::problems::gomoku::{AnyShape, Gomoku, Weights};
use thimble_core::problems::{nim::Nim, spin::Spin};
use thimble_core::{Budget, Ending, Random};

use super::{gomoku, name, played, table};

/// Red wins at once at 6,6; first in order, 1,1 makes an open four and wins later.
const WIN_NOW_OR_LATER: &str = "6,2 6,1 6,3 0,6 6,4 0,0 6,5 2,6 2,1 3,5 3,1 0,4 4,1 5,6";
/// Blue must block at 6,6, and then loses to red's open three.
const BLOCK_THOUGH_LOST: &str = "6,2 6,1 2,0 0,6 3,0 0,2 4,0 2,6 2,3 3,5 3,3 0,4 4,3 4,6 6,3 5,3 6,4 1,2 6,5";

#[test]
fn a_mate_distance_does_not_keep_the_ply_at_which_it_was_stored() {
    let (mut game, mut table) = (Spin::new(), table());
    let mut searcher = AlphaBeta::new(Spin::evaluate, &mut table);
    // Each position is in the table already, from one ply deeper.
    for plies in (1..=7).rev() {
        let solution = searcher.solve(&game, &mut Budget::unlimited());
        assert_eq!(solution.plies, Some(plies));
        assert_eq!(searcher.best(&game, &mut Budget::unlimited()).score.abs(), WIN - plies as i32);
        game.play(solution.choice.unwrap());
    }
    assert_eq!(game.winner(), Some(Side::First));
}

#[test]
fn a_win_in_one_is_not_skipped_for_a_later_one() {
    let (game, budget) = (gomoku(WIN_NOW_OR_LATER), &mut Budget::unlimited());
    let mut table = table();
    for decision in [
        minimax(&game, 3, Weights::DEFAULT, budget),
        minimax_pruned(&game, 3, Weights::DEFAULT, budget),
        negamax(&game, 3, Weights::DEFAULT, &mut table, budget),
        AlphaBeta::new(Weights::DEFAULT, &mut table).search(&game, 5, budget),
        AlphaBeta::new(Weights::DEFAULT, &mut table).best(&game, budget),
    ] {
        assert_eq!((name(&game, decision.choice).as_str(), decision.score), ("6,6", WIN - 1));
    }
}

#[test]
fn a_lost_game_is_still_defended() {
    let (game, budget) = (gomoku(BLOCK_THOUGH_LOST), &mut Budget::unlimited());
    for decision in [
        minimax_pruned(&game, 4, Weights::DEFAULT, budget),
        AlphaBeta::new(Weights::DEFAULT, &mut table()).search(&game, 6, budget),
        AlphaBeta::new(Weights::DEFAULT, &mut table()).best(&game, budget),
    ] {
        assert_eq!((name(&game, decision.choice).as_str(), decision.score), ("6,6", 4 - WIN));
    }
    let open_four = gomoku("1,3 0,0 2,3 0,6 3,3 6,0 4,3");
    let best = AlphaBeta::new(Weights::DEFAULT, &mut []).best(&open_four, budget);
    assert_eq!((name(&open_four, best.choice).as_str(), best.score), ("0,3", 2 - WIN));
}

#[test]
fn no_move_comes_from_an_unfinished_depth() {
    let game = gomoku("3,3 2,2 3,2 3,4 2,3 4,3");
    let mut depths = Vec::new();
    for nodes in (0..60).map(|step| step * step * 5) {
        let cut = AlphaBeta::new(Weights::WINDOWS, &mut [Entry::EMPTY; 64]).search(
            &game,
            9,
            &mut Budget::nodes(nodes),
        );
        assert_eq!(
            (cut.ending, cut.nodes, cut.choice.is_some()),
            (Ending::OutOfBudget, nodes, cut.depth > 0)
        );
        assert!(cut.needs_more_budget() && !cut.is_paused());
        if cut.depth > 0 && (!depths.contains(&cut.depth) || nodes % 7 == 6) {
            let whole = minimax_pruned(&game, cut.depth, Weights::WINDOWS, &mut Budget::unlimited());
            assert_eq!((cut.choice, cut.score), (whole.choice, whole.score));
            depths.push(cut.depth);
        }
    }
    assert!(depths.contains(&1) && depths.contains(&4));
    assert_eq!(minimax(&game, 3, Weights::WINDOWS, &mut Budget::nodes(5000)).choice, None);
}

#[test]
fn one_searcher_keeps_shapes_apart() {
    use Outcome::{Draw, Win};
    let budget = &mut Budget::unlimited();
    let mut searcher = AlphaBeta::with_table(Weights::DEFAULT, table());
    for (shape, value) in [("4x4:3", Win), ("4x4:4", Draw), ("4x3:3", Win), ("3x3:3", Draw), ("3x4:3", Win)] {
        let game = Gomoku::<AnyShape>::new(shape.parse().unwrap());
        assert_eq!(searcher.solve(&game, budget).value, Some(value), "{shape}");
        assert_eq!(searcher.best(&game, budget).score.signum(), value as i32 - 1, "{shape}");
        let expected = minimax_pruned(&game, 5, Weights::DEFAULT, budget).score;
        assert_eq!(searcher.search(&game, 5, budget).score, expected, "{shape}");
    }
}

#[test]
fn no_two_shapes_share_a_key() {
    let mut keys = std::collections::HashSet::new();
    for text in ["4x4:3", "4x4:4", "4x5:4", "5x4:4", "7x7:5", "7x7:4"] {
        let empty = Gomoku::<AnyShape>::new(text.parse().unwrap());
        for game in [empty, played(empty, "0,0"), played(empty, "1,0 0,0")] {
            assert!(keys.insert(game.key()), "{text}");
            assert!(game.symmetric_key() == game.key() || keys.insert(game.symmetric_key()), "{text}");
        }
        assert_eq!(played(empty, "0,0").symmetric_key(), played(empty, &last_corner(empty)).symmetric_key());
    }

    fn last_corner(game: Gomoku<AnyShape>) -> String {
        name(&game, game.moves().last())
    }
}

#[test]
fn six_in_a_row_win() {
    let moves = "0,3 0,0 1,3 2,0 2,3 4,0 4,3 6,0 5,3 0,6 3,3";
    let large = played(Gomoku::new(AnyShape::new(19, 19, 5).unwrap()), moves);
    assert_eq!((gomoku(moves).winner(), gomoku(moves).winning_line().count()), (Some(Side::First), 6));
    assert_eq!((large.winner(), large.winning_line().count()), (Some(Side::First), 6));
}

#[test]
fn monte_carlo_search_wins_and_blocks_in_one() {
    fn chosen<G: Playable>(game: &G, rollouts: u32) -> Option<G::Move> {
        Mcts::new(game.clone(), Vec::new(), Random::new(rollouts.into()))
            .run(rollouts, &mut Budget::unlimited())
            .choice
    }
    let spin = played(Spin::new(), "a-1-n h-5-n b-1-n h-3-n c-1-n");
    for rollouts in [0, 1, 2, 50, 3000] {
        for game in [gomoku(WIN_NOW_OR_LATER), gomoku(BLOCK_THOUGH_LOST)] {
            assert_eq!(name(&game, chosen(&game, rollouts)), "6,6");
        }
        let mut next = spin;
        next.play(chosen(&spin, rollouts).unwrap());
        assert_eq!(next.winning_move(), None);
        assert_eq!(chosen(&Nim::new(2), rollouts), Some(1));
    }
}

#[test]
fn every_level_has_a_move_on_an_empty_budget() {
    let game = gomoku(WIN_NOW_OR_LATER);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert_eq!(
            name(&game, level.decide(&game, &mut [], &mut Random::new(1), &mut Budget::nodes(0)).choice),
            "6,6"
        );
    }
}

#[test]
fn a_flip_that_gives_both_sides_four_wins_for_the_mover() {
    let start = played(Spin::new(), "a-1-n b-1-n a-2-n b-2-n a-3-n b-3-n c-5-n g-4-n");
    assert_eq!(played(start, "h-4-4").outcome(), Some(Outcome::Loss));
    assert_eq!(played(start, "e-5-4").winner(), Some(Side::Second));
}

#[test]
fn a_game_without_an_end_does_not_fill_the_stack() {
    #[derive(Clone)]
    struct Endless(u32);

    impl Game for Endless {
        type Move = ();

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
            thimble_core::zobrist::key(self.0.into())
        }

        fn plies_left(&self) -> u32 {
            u32::MAX
        }
    }
    let (searcher, budget) = (&mut AlphaBeta::new(Endless::evaluate, &mut []), &mut Budget::unlimited());
    let best = searcher.best(&Endless(0), budget);
    assert_eq!((best.choice, best.depth, best.proven), (Some(()), 64, false));
    let too_deep = searcher.solve(&Endless(0), budget);
    assert_eq!((too_deep.value, too_deep.needs_more_budget()), (None, false));
    assert!(searcher.solve(&Endless(0), &mut Budget::nodes(10)).needs_more_budget());
}

/// Take 1, 3 or 4; the last wins. Its key is its pile, or with `HASHED` a hash of that.
#[derive(Clone)]
struct Subtraction<const HASHED: bool>(u32);

impl<const HASHED: bool> Game for Subtraction<HASHED> {
    type Move = u32;

    fn outcome(&self) -> Option<Outcome> {
        (self.0 == 0).then_some(Outcome::Loss)
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        [1, 3, 4].into_iter().filter(|&take| take <= self.0)
    }

    fn play(&mut self, take: u32) {
        self.0 -= take;
    }

    fn key(&self) -> u64 {
        if HASHED { thimble_core::zobrist::key(self.0.into()) } else { self.0.into() }
    }

    fn plies_left(&self) -> u32 {
        self.0
    }
}

#[test]
fn a_key_that_is_a_mere_count_serves_as_well_as_a_hash() {
    fn nodes<const HASHED: bool>() -> u64 {
        let budget = &mut Budget::unlimited();
        for game in (1..=24).map(Subtraction::<HASHED>) {
            let score = minimax_pruned(&game, MAX_DEPTH, Game::evaluate, &mut Budget::unlimited()).score;
            let mut table = [Entry::EMPTY; 256];
            assert_eq!(negamax(&game, MAX_DEPTH, Game::evaluate, &mut table, budget).score, score);
            let mut searcher = AlphaBeta::new(Game::evaluate, &mut table);
            for _ in 0..2 {
                assert_eq!(searcher.search(&game, MAX_DEPTH, budget).score, score);
                assert_eq!(searcher.best(&game, budget).score, score);
            }
        }
        budget.spent()
    }
    assert!(nodes::<false>() < 2 * nodes::<true>());
}

#[test]
fn a_table_serves_a_long_game_whose_plies_left_is_not_sure() {
    let game = Subtraction::<true>(1000);
    let mut table = table();
    let decision = negamax(&game, MAX_DEPTH, Game::evaluate, &mut table, &mut Budget::nodes(3000));
    assert!(decision.proven && decision.score > 0);
    let solution = AlphaBeta::new(Game::evaluate, &mut table)
        .solve(&Subtraction::<true>(98), &mut Budget::nodes(100_000));
    assert_eq!(solution.value, Some(Outcome::Loss));
}
