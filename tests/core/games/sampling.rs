//! The agents that draw random numbers, and the learned evaluation.

use core::mem::MaybeUninit;

use thimble_core::game::{AlphaBeta, Game, Level, Mcts, Outcome, Playable, Policy, Side, Stochastic};
use thimble_core::problems::gomoku::{AnyShape, Gomoku, Opening, Standard, Training, Weights, reflex};
use thimble_core::problems::{nim::Nim, spin::Spin};
use thimble_core::store::SliceStore;
use thimble_core::{Budget, Ending, Random};

use super::{gomoku, name, played, solved};

/// The hero's wins and losses over `games` games, with colours swapped each game.
fn duel<G: Playable>(
    start: &G,
    games: u64,
    hero: impl Fn(&G, &mut Random) -> Option<G::Move>,
    rival: impl Fn(&G, &mut Random) -> Option<G::Move>,
) -> (usize, usize) {
    let play = |number| {
        let (mut game, random) = (start.clone(), &mut Random::stream(1, number));
        let side = if number % 2 == 0 { Side::First } else { Side::Second };
        (0..2).for_each(|_| game.play(game.random_move(random).unwrap()));
        while game.outcome().is_none() {
            let choice = if game.turn() == side { hero(&game, random) } else { rival(&game, random) };
            game.try_play(choice.unwrap()).unwrap();
        }
        game.winner().map(|winner| winner == side)
    };
    let results: Vec<bool> = (0..games).filter_map(play).collect();
    (results.iter().filter(|&&won| won).count(), results.iter().filter(|&&won| !won).count())
}

fn level<G: Game>(level: Level) -> impl Fn(&G, &mut Random) -> Option<G::Move> {
    move |game, random| level.decide(game, &mut [], random, &mut Budget::unlimited()).choice
}

fn reflex_agent(game: &Gomoku, _: &mut Random) -> Option<<Gomoku as Game>::Move> {
    reflex(game, Opening::ByRule).map(|(cell, _)| cell)
}

#[test]
fn the_tuned_playout_has_the_odds_of_plain_random_play() {
    for moves in ["", "3,3 0,0 3,2 0,6 2,3", "1,3 0,0 2,3 0,1 3,3 0,2 4,3 0,3"] {
        fn odds(game: &impl Game) -> [f64; 3] {
            let (mut odds, mut random) = ([0.0; 3], Random::new(5));
            (0..10_000).for_each(|_| odds[game.playout(&mut random) as usize] += 1e-4);
            odds
        }
        let (tuned, plain) =
            (odds(&gomoku(moves)), odds(&played(Gomoku::new(AnyShape::new(7, 7, 5).unwrap()), moves)));
        assert!(tuned.iter().zip(plain).all(|(a, b)| (a - b).abs() < 0.025), "{tuned:?} against {plain:?}");
    }
}

#[test]
fn monte_carlo_search_resumes_and_survives_a_full_arena() {
    let (game, mut slots) = (gomoku("3,3 2,2"), [MaybeUninit::uninit(); 300]);
    let whole =
        Mcts::new(game, SliceStore::new(&mut slots), Random::new(3)).run(5000, &mut Budget::unlimited());
    let mut sliced = Mcts::new(game, SliceStore::new(&mut slots), Random::new(3));
    let last = std::iter::repeat_with(|| sliced.run(5000, &mut Budget::nodes(77)))
        .find(|decision| !decision.is_paused());
    assert_eq!((last, whole.nodes, sliced.line().next()), (Some(whole), 5000, whole.choice));
    let reused = Mcts::new(game, sliced.into_arena(), Random::new(3)).run(5000, &mut Budget::unlimited());
    assert_eq!(reused, whole);
    let cramped =
        Mcts::new(game, SliceStore::new(&mut slots[..47]), Random::new(3)).run(10, &mut Budget::unlimited());
    assert_eq!((cramped.ending, cramped.choice), (Ending::OutOfStorage, None));
    assert!(!cramped.is_paused() && !cramped.needs_more_budget());
}

#[test]
fn what_monte_carlo_search_proves_is_true() {
    let (mut random, mut proofs) = (Random::new(4), 0);
    for _ in 0..60 {
        let mut game = Gomoku::new(AnyShape::new(4, 3, 3).unwrap());
        (0..4).for_each(|_| game.play(game.random_move(&mut random).unwrap()));
        let decision = Mcts::new(game, Vec::new(), random.clone()).run(20_000, &mut Budget::unlimited());
        if decision.proven {
            let value = solved(&game).value.unwrap();
            assert_eq!(decision.win_chance(), value as u8 as f32 / 2.0);
            game.play(decision.choice.unwrap());
            assert_eq!(solved(&game).value.map(Outcome::reversed), Some(value));
            proofs += 1;
        }
    }
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn the_stochastic_agent_obeys_its_options() {
    let (mut agent, random, budget) = (Stochastic::default(), &mut Random::new(1), &mut Budget::unlimited());
    (agent.breadth, agent.cutoff, agent.abandoned) = (3, 2, 0.25);
    // Nobody can win in four plies, so all leaves are equal: 49 - 1 under the first move, then one each.
    let (decision, simulated) = agent.decide(&gomoku(""), random, budget);
    assert_eq!((decision.win_chance(), simulated), (0.25, (48 + 48) * 3 * 2));

    let drawn = played(Gomoku::new(AnyShape::new(3, 3, 3).unwrap()), "1,1 0,0 2,0 0,2 0,1 2,1 1,2");
    agent.draw = 0.75;
    assert_eq!(agent.decide(&drawn, random, budget).0.win_chance(), 0.75);
    for worth in [0.0, 0.5, 1.0] {
        agent.draw = worth;
        let (decision, _) = agent.decide(&drawn, random, budget);
        assert_eq!((decision.proven, decision.score, decision.win_chance()), (true, 0, worth));
    }

    // After an open four, only a policy that takes wins is sure of one.
    let three = gomoku("2,3 0,0 3,3 0,6 4,3 6,0");
    (agent.breadth, agent.cutoff) = (20, 1);
    let (sure, _) = agent.decide(&three, random, budget);
    assert_eq!((name(&three, sure.choice).as_str(), sure.win_chance()), ("1,3", 1.0));
    agent.policy = Policy::Uniform;
    assert!(agent.decide(&three, random, budget).0.win_chance() < 0.5);
}

#[test]
fn a_beginner_beats_the_easiest_level_and_loses_to_the_next() {
    /// Takes a win, blocks one, and otherwise thinks of nothing but the next move.
    fn beginner<G: Game>(game: &G, _: &mut Random) -> Option<G::Move> {
        AlphaBeta::new(G::evaluate, &mut []).search(game, 2, &mut Budget::unlimited()).choice
    }
    fn check<G: Playable>(game: G) {
        let (wins, losses) = duel(&game, 30, beginner, level(Level::Easy));
        assert!(wins > losses, "{wins} to {losses}");
        let (wins, losses) = duel(&game, 30, level(Level::Medium), level(Level::Easy));
        assert!(wins > 2 * losses, "{wins} to {losses}");
    }
    check(Gomoku::new(Standard));
    check(Spin::new());
    check(Nim::new(21));
}

#[test]
fn the_built_in_learned_weights_are_what_training_gives_and_outscore_reflex() {
    let mut training = Training::default();
    for game in 0..4000 {
        assert!(training.add_game(&gomoku(""), &mut Random::stream(1, game), &mut Budget::unlimited()));
    }
    assert_eq!(training.fit(), Weights::LEARNED);
    for feature in 0..11 {
        for change in [-40, 40] {
            let mut nudged = Weights::LEARNED.values();
            nudged[feature] += change;
            assert!(training.error(&Weights::new(nudged)) > training.error(&Weights::LEARNED));
        }
    }
    let learned = |game: &Gomoku, _: &mut Random| {
        AlphaBeta::new(Weights::LEARNED, &mut []).search(game, 3, &mut Budget::unlimited()).choice
    };
    let (wins, losses) = duel(&gomoku(""), 100, learned, reflex_agent);
    assert!(wins > 80 && losses < 5, "{wins} to {losses}");
}
