//! The gomoku prover.

use thimble_core::game::{AlphaBeta, Game, Outcome, Playable, Solution, WIN};
use thimble_core::problems::gomoku::{AnyShape, Gomoku, Memo, Prover, Shape, Weights};
use thimble_core::{Budget, Ending, Random, bitboard::Cell};
use thimble_models::games::{after, prover};

use super::{gomoku, name, played, table};

/// Red wins, further off than alpha-beta sees.
const DEEP_WIN: &str = "3,3 2,2 2,3 6,6";

fn memos() -> Vec<Memo> {
    vec![Memo::EMPTY; 1 << 13]
}

fn proven<S: Shape>(game: &Gomoku<S>) -> Solution<Cell> {
    Prover::new(game, &mut memos()).prove(&mut Budget::unlimited())
}

fn board(width: u8, height: u8, run: u8) -> Gomoku<AnyShape> {
    Gomoku::new(AnyShape::new(width, height, run).unwrap())
}

#[test]
fn the_prover_agrees_with_exhaustive_search() {
    let mut random = Random::new(1);
    let mut made = prover::Comparisons::default();
    for _ in 0..400 {
        prover::check(&[0; 8].map(|_| random.below(256) as u8), &mut made);
    }
    assert!(made.exhaustive.iter().all(|&count| count >= 120), "{made:?}");
    assert!(made.alpha_beta.iter().all(|&count| count >= 10), "{made:?}");
    assert!(made.one_ply_later >= 2800 && made.beyond_the_oracles <= 120 && made.unproven <= 40, "{made:?}");
}

#[test]
#[should_panic(expected = "left == right")]
fn a_wrong_value_fails_against_exhaustive_search() {
    prover::check_value(&board(3, 3, 3), Outcome::Win, &mut Default::default());
}

#[test]
#[should_panic(expected = "left == right")]
fn a_wrong_value_fails_against_alpha_beta() {
    prover::check_value(&board(4, 4, 3), Outcome::Draw, &mut Default::default());
}

#[test]
fn published_values_are_proven() {
    use Outcome::{Draw, Win};
    for (width, height, run, value) in [
        (1, 1, 1, Win),
        (2, 1, 2, Draw),
        (3, 3, 3, Draw),
        (4, 4, 3, Win),
        (4, 4, 4, Draw),
        (6, 5, 4, Win),
        (6, 6, 5, Draw),
        (7, 7, 5, Draw),
    ] {
        assert_eq!(proven(&board(width, height, run)).value, Some(value), "{width}x{height}");
    }
}

#[test]
fn a_proof_needs_no_table_and_goes_on_from_one() {
    assert_eq!(
        Prover::new(&gomoku(""), &mut []).prove(&mut Budget::nodes(100_000)).value,
        Some(Outcome::Draw)
    );
    let (game, mut memos) = (board(6, 5, 4), memos());
    let mut prover = Prover::new(&game, &mut memos);
    let slices: Vec<_> = (0..40).map(|_| prover.prove(&mut Budget::nodes(2000))).collect();
    assert_eq!(
        (slices[0].ending, slices[0].nodes, slices[39].value),
        (Ending::OutOfBudget, 2000, Some(Outcome::Win))
    );
}

#[test]
fn a_finished_or_large_position_is_left_to_alpha_beta() {
    let over = played(board(2, 1, 1), "0,0");
    assert_eq!((proven(&over).ending, proven(&over).value), (Ending::NoSolution, Some(Outcome::Loss)));
    let large = played(board(19, 19, 5), "5,5 0,0 6,5 0,2 7,5 0,4");
    assert_eq!((Prover::takes(&large), proven(&large).ending), (false, Ending::OutOfStorage));
    let (searcher, budget) = (&mut AlphaBeta::new(Weights::DEFAULT, &mut []), &mut Budget::unlimited());
    assert_eq!(Prover::new(&large, &mut []).solve(searcher, budget).plies, Some(3));
    assert_eq!(Prover::new(&large, &mut []).best(searcher, budget).score, WIN - 3);
}

#[test]
fn doubling_the_budget_while_more_is_needed_comes_to_an_end() {
    let searcher = &mut AlphaBeta::new(Weights::DEFAULT, &mut []);
    // On the large board `best` stops after one ply, whatever its budget.
    for game in [board(15, 15, 5), board(4, 4, 3)] {
        let mut decisions =
            (0..20).map(|n| Prover::new(&game, &mut []).best(searcher, &mut Budget::nodes(1 << n)));
        assert!(decisions.next().unwrap().needs_more_budget());
        assert_eq!(decisions.find(|decision| !decision.needs_more_budget()).unwrap().ending, Ending::Solved);
    }
}

#[test]
fn best_converts_a_win_that_only_the_prover_sees() {
    let (mut game, mut table, mut memos) = (gomoku(DEEP_WIN), table(), memos());
    let (winner, searcher) = (game.turn(), &mut AlphaBeta::new(Weights::DEFAULT, &mut table));
    assert!(!searcher.best(&game, &mut Budget::nodes(500_000)).proven);
    while game.outcome().is_none() {
        let decision = Prover::new(&game, &mut memos).best(searcher, &mut Budget::nodes(600_000));
        assert!(game.turn() != winner || decision.proven && decision.score > 0);
        game = after(&game, decision.choice.unwrap());
    }
    assert_eq!(game.winner(), Some(winner));
}

#[test]
fn best_has_a_move_on_any_budget_and_takes_the_soonest_win() {
    let searcher = &mut AlphaBeta::new(Weights::DEFAULT, &mut []);
    for nodes in [0, 1, 100, 3000, 50_000] {
        let decision = Prover::new(&gomoku("3,3"), &mut []).best(searcher, &mut Budget::nodes(nodes));
        assert!(decision.choice.is_some() && decision.nodes == nodes && !decision.proven);
    }
    let three = gomoku("1,3 0,0 2,3 0,1 3,3 6,6");
    let decision = Prover::new(&three, &mut []).best(searcher, &mut Budget::unlimited());
    assert_eq!((name(&three, decision.choice).as_str(), decision.score), ("4,3", WIN - 3));
}
