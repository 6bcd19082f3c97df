//! Five in a row on large boards: the pattern board, its proofs, its levels and its training.

use thimble_core::engine::Limits;
use thimble_core::engine::game::{Agent, Match, Player, Session, Tally, open};
use thimble_core::game::{Level, Outcome, Setup};
use thimble_core::problems::gomoku::{Network, NetworkError, Trainer, Variant};
use thimble_core::{Budget, Random};
use thimble_models::games::patterns::{Comparisons, check, check_endgame};

/// Red wins by fours, as by 7,5 7,4 7,8 7,9 9,6 8,6 8,7.
const WIN_BY_FOURS: &str =
    "7,7 5,7 6,6 5,5 5,6 4,6 6,8 6,4 7,3 5,9 2,8 4,5 6,5 4,7 4,8 5,8 6,9 6,7 7,6 2,7 3,7 5,4";

fn gomoku(side: u8, moves: &str) -> Box<dyn Session> {
    let mut setup = Setup::default();
    setup.size = Some((side, side));
    let mut session = open("gomoku", &setup).unwrap();
    moves.split_whitespace().for_each(|name| session.play(name).unwrap());
    session
}

fn nodes(nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    limits.memory = 1 << 20;
    limits
}

fn choice(session: &dyn Session, level: Level, seed: u64) -> String {
    let thought = session.think(&Agent::at_level(level), &mut Random::new(seed), nodes(2000)).thought;
    thought.choice.unwrap().to_string()
}

fn score(agents: [Agent; 2], games: u64, limits: Limits) -> f64 {
    let start = gomoku(15, "7,7");
    let series = Match::new(&*start, agents, 1);
    let mut tally = Tally::default();
    (0..games).for_each(|number| tally.add(&series.play(number, limits)));
    tally.points() / games as f64
}

#[test]
fn threats_and_proofs_agree_with_the_plain_position() {
    let mut made = Comparisons::default();
    let mut random = Random::new(1);
    for _ in 0..200 {
        let bytes: Vec<u8> = (0..40).map(|_| random.below(256) as u8).collect();
        check(&bytes, &mut made);
    }
    let Comparisons { threats, wins_by_fours, wins_by_threes, counter_fours, .. } = made;
    assert!(threats > 100 && wins_by_fours > 40 && wins_by_threes > 10 && counter_fours > 10, "{made:?}");
}

#[test]
fn proofs_agree_with_exhaustive_search_on_small_boards() {
    let mut made = Comparisons::default();
    (0..150).for_each(|seed| check_endgame(seed, &mut made));
    assert!(made.exhaustive > 20, "{made:?}");
}

#[test]
fn best_and_the_solver_see_a_win_by_fours() {
    let mut session = gomoku(15, WIN_BY_FOURS);
    let solution = session.solve(nodes(100_000)).value;
    assert_eq!(solution.value, Some(Outcome::Win));
    let red = session.turn();
    for _ in 0..solution.most_plies.unwrap() {
        let timed = session.think_with_line(&Agent::BEST, &mut Random::new(1), nodes(3000));
        let Some(choice) = timed.thought.choice else { break };
        assert!(timed.thought.proven && timed.line[0] == choice);
        session.play(choice.as_str()).unwrap();
    }
    assert_eq!(session.winner(), Some(red));
}

#[test]
fn a_short_win_on_a_large_board_has_its_distance() {
    let solution = gomoku(20, "17,19 0,0 16,19 0,2 15,19 0,4").solve(nodes(100_000)).value;
    assert_eq!((solution.value, solution.plies), (Some(Outcome::Win), Some(3)));
}

#[test]
fn every_level_opens_at_the_centre_and_blocks_a_four() {
    for &level in Level::ALL {
        for seed in 0..5 {
            assert_eq!(choice(&*gomoku(15, ""), level, seed), "7,7", "{level}");
            assert_eq!(choice(&*gomoku(15, "3,3 2,3 4,3 9,9 5,3 9,11 6,3"), level, seed), "7,3", "{level}");
        }
    }
}

#[test]
fn every_level_opens_at_the_centre_with_another_run_or_without_memory() {
    let mut setup = Setup::default();
    setup.size = Some((19, 19));
    setup.run = Some(6);
    for &level in Level::ALL {
        assert_eq!(choice(&*open("gomoku", &setup).unwrap(), level, 1), "9,9", "{level}");
        let mut player = Player::new(Agent::at_level(level), []);
        let thought = player.think(&*gomoku(15, ""), &mut Random::new(1), &mut Budget::nodes(5000));
        assert_eq!(thought.choice.unwrap().as_str(), "7,7", "{level}");
    }
}

#[test]
fn medium_blocks_though_it_has_lost() {
    for side in [7, 15] {
        let block = choice(&*gomoku(side, "3,3 2,2 2,3 4,4 4,3 5,5 5,3"), Level::Medium, 0);
        assert!(block == "1,3" || block == "6,3", "{block}");
    }
}

#[test]
fn a_beginner_plays_near_the_stones() {
    for (side, centre) in [(7, 3), (15, 7)] {
        let session = gomoku(side, &format!("{centre},{centre}"));
        for seed in 0..30 {
            let name = choice(&*session, Level::Beginner, seed);
            assert!(
                name.split(',').all(|part| part.parse::<u8>().unwrap().abs_diff(centre) <= side / 4 + 1),
                "{name}"
            );
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let agents =
        [Agent::RANDOM].into_iter().chain(Level::ALL[..4].iter().map(|&level| Agent::at_level(level)));
    for pair in agents.collect::<Vec<_>>().windows(2) {
        let score = score([pair[1], pair[0]], 30, nodes(500));
        assert!(score > 0.6, "{:?} scores {score}", pair[1]);
    }
}

#[test]
fn a_random_network_learns_from_games() {
    let mut random = Random::new(1);
    let budget = &mut Budget::unlimited();
    let shape = Variant::new(11, 11, 5).unwrap();
    let teacher = Trainer::from_bytes(shape, Network::BUILT_IN).unwrap();
    let mut learnt: Vec<_> = (0..80).map(|_| teacher.play(50, &mut random, budget).unwrap()).collect();
    let held_out = learnt.split_off(60);
    let mut trainer = Trainer::new(shape, &mut random);
    let before = trainer.loss(&held_out);
    for _ in 0..4 {
        assert!(trainer.learn(learnt.clone(), 0.01, &mut random, budget));
    }
    let after = trainer.loss(&held_out);
    assert!(
        after.of_value() < before.of_value() && after.of_policy() < 0.95 * before.of_policy(),
        "{before:?} {after:?}"
    );
    assert!(!trainer.learn(learnt, 0.02, &mut random, &mut Budget::nodes(10)));
}

#[test]
fn a_network_file_is_read_back_as_it_was_and_a_damaged_one_is_refused() {
    let file = Network::BUILT_IN;
    assert!(file.len() <= 256 << 10);
    assert_eq!(Network::from_bytes(file), Ok(Network::built_in()));
    assert_eq!(Trainer::from_bytes(Variant::new(15, 15, 5).unwrap(), file).unwrap().to_bytes(), file);
    assert_eq!(Network::from_bytes(&file[..file.len() - 1]), Err(NetworkError::Length));
    assert_eq!(Network::from_bytes(&[file, b"\n"].concat()), Err(NetworkError::Length));
    assert_eq!(Network::from_bytes(&file[1..]), Err(NetworkError::Format));
    assert_eq!(Network::from_bytes(b"thimble-gomoku-network\x02\0"), Err(NetworkError::Version(2)));
}

#[test]
fn a_network_of_any_weights_has_a_legal_move() {
    let mut random = Random::new(1);
    for fill in [Some(0x7f), Some(0x80), Some(0), None] {
        let mut file = Network::BUILT_IN.to_vec();
        file[24..].fill_with(|| fill.unwrap_or_else(|| random.below(256) as u8));
        let file = &*file.leak();
        for &level in Level::ALL {
            let agent = Agent::at_level(level).with_network(file).unwrap();
            let mut session = gomoku(15, "7,7 8,8 7,8 6,6");
            let choice = session.think(&agent, &mut Random::new(1), nodes(500)).thought.choice.unwrap();
            assert_eq!(session.play(choice.as_str()), Ok(()));
        }
    }
}
