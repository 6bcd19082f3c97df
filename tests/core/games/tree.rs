//! Monte-Carlo search: its statistics, its constant, and its tree from move to move.

use thimble_core::game::{Game, Mcts, Node, Outcome, after};
use thimble_core::problems::gomoku::{Fixed, Gomoku};
use thimble_core::{Budget, Random};

use super::{gomoku, solved};

fn searched<G: Game>(game: &G, rollouts: u32, seed: u64) -> Mcts<G, Vec<Node<G::Move>>> {
    let mut search = Mcts::new(game.clone(), Vec::new(), Random::new(seed));
    // A narrow tree is a deep one.
    search.set_exploration(0.1);
    search.run(rollouts, &mut Budget::unlimited());
    search
}

#[test]
fn the_statistics_account_for_every_rollout_and_a_greater_constant_spreads_them() {
    let game = gomoku("3,3 2,2");
    let [narrow, wide] = [0.1, 5.0].map(|c| {
        let mut search = Mcts::new(game, Vec::new(), Random::new(1));
        search.set_exploration(c);
        assert!(search.statistics().all(|known| known.mean.is_none()));
        let decision = search.run(2000, &mut Budget::unlimited());
        assert_eq!(search.statistics().count(), 47);
        assert_eq!(search.statistics().map(|known| known.visits).sum::<u32>(), 2000);
        let chosen = search.statistics().find(|known| Some(known.choice) == decision.choice).unwrap();
        assert!(search.statistics().all(|known| known.visits <= chosen.visits));
        assert!((chosen.mean.unwrap() - decision.win_chance()).abs() < 1e-3);
        chosen.visits
    });
    assert!(narrow > 5 * wide, "{narrow} against {wide}");
}

#[test]
fn the_rest_of_the_line_is_kept_and_the_rest_of_the_tree_is_freed() {
    let start = Gomoku::new(Fixed::<4, 4, 4>);
    for plies in [0, 1, 2] {
        let mut game = start;
        let mut search = searched(&game, 1500, 1);
        let line: Vec<_> = search.line().collect();
        assert!(line.len() > 3);
        for &choice in &line[..plies] {
            game.play(choice);
        }
        search.reroot(&game);
        assert!(search.line().eq(line[plies..].iter().copied()));

        let visits = |search: &Mcts<_, _>| search.statistics().map(|known| known.visits).sum::<u32>();
        let inherited = visits(&search);
        assert_eq!(search.run(10, &mut Budget::unlimited()).nodes, 10);
        assert_eq!(visits(&search), inherited + 10);
        let whole = searched(&start, 1500, 1).into_arena().len();
        assert_eq!(search.into_arena().len() < whole, plies > 0);
    }
}

#[test]
fn a_position_that_is_not_in_the_tree_begins_a_new_one() {
    let mut search = searched(&gomoku("3,3"), 500, 1);
    let other = gomoku("0,0 1,1");
    search.reroot(&other);
    assert!(search.statistics().eq(searched(&other, 0, 1).statistics()));
}

#[test]
fn proofs_stay_true_through_whole_games_in_a_tree_that_fills_up() {
    let mut proofs = 0;
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let mut game = Gomoku::new(Fixed::<4, 3, 3>);
        let mut search = Mcts::new(game, heapless::Vec::<_, 150>::new(), Random::new(seed));
        while game.outcome().is_none() {
            search.reroot(&game);
            let choice = search.run(1000, &mut Budget::unlimited()).choice.unwrap();
            assert!(game.is_legal(choice));
            for known in search.statistics().filter(|known| known.value.is_some()) {
                assert_eq!(known.value, solved(&after(&game, known.choice)).value.map(Outcome::reversed));
                proofs += 1;
            }
            game.play(if random.below(2) == 0 { choice } else { game.random_move(&mut random).unwrap() });
            if game.outcome().is_none() && random.below(2) == 0 {
                game.play(game.random_move(&mut random).unwrap());
            }
        }
    }
    assert!(proofs > 50, "{proofs}");
}
