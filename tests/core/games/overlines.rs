//! Gomoku under the standard rule, in which a longer line does not win.

use thimble_core::engine::Limits;
use thimble_core::engine::game::{Session, open};
use thimble_core::game::{Game, Outcome, Setup, SetupError, minimax_pruned};
use thimble_core::problems::gomoku::{Gomoku, Prover, Rule, Variant};
use thimble_core::{Budget, Random};

use super::played;

fn session(size: (u8, u8), run: u8, rule: Rule, moves: &str) -> Box<dyn Session> {
    let mut setup = Setup::default();
    setup.size = Some(size);
    setup.run = Some(run);
    setup.rule = Some(rule.name());
    let mut session = open("gomoku", &setup).unwrap();
    for name in moves.split_whitespace() {
        session.play(name).unwrap();
    }
    session
}

#[test]
fn every_agent_blocks_a_five_rather_than_make_a_six() {
    let moves = "a1 a7 b1 b7 c1 c7 e1 g4 f1 d7";
    for name in [
        "best",
        "medium",
        "reflex",
        "minimax:depth=2",
        "alphabeta",
        "learned",
        "mcts:rollouts=9",
        "stochastic:breadth=1,cutoff=2",
    ] {
        for (rule, cell) in [(Rule::Freestyle, "3,0"), (Rule::Standard, "4,6")] {
            let limits = Limits::default().nodes(20_000);
            let timed =
                session((7, 7), 5, rule, moves).think(&name.parse().unwrap(), &mut Random::new(1), limits);
            assert_eq!(timed.thought.choice.unwrap().as_str(), cell, "{name}, {rule}");
        }
    }
}

#[test]
fn solved_values_are_those_of_minimax_and_the_rule_changes_some() {
    let mut random = Random::new(1);
    let mut changed = 0;
    for _ in 0..60 {
        let variant = Variant::new(7, 2, 3).unwrap().with_rule(Rule::Standard);
        let mut moves = String::new();
        for _ in 0..4 {
            let cell = played(Gomoku::new(variant), &moves).random_move(&mut random).unwrap();
            moves += &format!("{},{} ", cell.x, cell.y);
        }
        let game = played(Gomoku::new(variant), &moves);
        let score =
            minimax_pruned(&game, game.plies_left(), Gomoku::evaluate, &mut Budget::unlimited()).score;
        let expected = [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize];
        let value = |rule| session((7, 2), 3, rule, &moves).solve(Limits::default()).value.value;
        assert_eq!(value(Rule::Standard), Some(expected), "{moves}");
        assert!(!Prover::takes(&game));
        changed += u32::from(value(Rule::Freestyle) != Some(expected));
    }
    assert!(changed > 0);
}

#[test]
fn the_rule_is_part_of_the_key_and_of_the_setup() {
    let freestyle = Variant::new(20, 20, 5).unwrap();
    let [one, other] = [freestyle, freestyle.with_rule(Rule::Standard)].map(Gomoku::new);
    assert_ne!(one.key(), other.key());
    assert_ne!(one.symmetric_key(), other.symmetric_key());

    let mut setup = Setup::default();
    setup.rule = Some("renju");
    assert_eq!(open("gomoku", &setup).err(), Some(SetupError::Rule));
    assert_eq!(open("nim", &setup).err(), Some(SetupError::UnknownOption));
}
