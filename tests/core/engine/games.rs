use std::time::Duration;

use thimble_core::engine::Limits;
use thimble_core::engine::game::{Agent, Player, Session, bytes_to_open, draw, games, open, open_in};
use thimble_core::game::{Level, MoveName, Outcome, Setup, SetupError, minimax};
use thimble_core::problems::gomoku::{Gomoku, Weights};
use thimble_core::{Arena, Budget, Random};

use super::block;

const AGENTS: [&str; 13] = [
    "easy",
    "medium",
    "best",
    "random",
    "reflex",
    "minimax:depth=1",
    "negamax:depth=1,table=on",
    "alphabeta:depth=2",
    "alphabeta:depth=2,plain=on",
    "alphabeta:depth=1,eval=windows",
    "learned:depth=1",
    "mcts:rollouts=300",
    "stochastic:breadth=1,cutoff=0",
];

fn usual(name: &str) -> Box<dyn Session> {
    open(name, &Setup::default()).unwrap()
}

fn legal(session: &dyn Session) -> Vec<MoveName> {
    let mut names = Vec::new();
    session.legal_moves(&mut |name| names.push(name));
    names
}

fn drawing(session: &dyn Session) -> String {
    let mut text = String::new();
    draw(session, &mut |glyph| text.push(glyph.character.into()));
    text
}

fn play_at_random(session: &mut dyn Session, random: &mut Random) {
    let mut names = legal(session);
    random.shuffle(&mut names);
    session.play(names[0].as_str()).unwrap();
}

#[test]
fn every_game_is_played_to_its_end_and_back_in_the_promised_memory() {
    assert_eq!(games().map(|about| about.name).collect::<Vec<_>>(), ["gomoku", "connect4", "spin", "nim"]);
    for (about, seed) in games().flat_map(|about| (0..8).map(move |seed| (about, seed))) {
        let bytes = bytes_to_open(about.name, &Setup::default()).unwrap();
        let mut memory = block(bytes + 8);
        let mut arena = Arena::new(&mut memory[seed..][..bytes]);
        let session = open_in(&mut arena, about.name, &Setup::default()).unwrap();
        let mut random = Random::new(seed as u64);
        let mut drawings = Vec::new();
        while session.outcome().is_none() {
            drawings.push(drawing(session));
            play_at_random(session, &mut random);
        }
        assert!(legal(session).is_empty());
        let has_line = session.cells().any(|cell| session.is_winning(cell));
        assert_eq!(has_line, session.winner().is_some() && session.pile().is_none());

        let mut again = usual(about.name);
        session.record().for_each(|name| again.play(name.as_str()).unwrap());
        assert_eq!(drawing(&*again), drawing(session));
        while let Some(earlier) = drawings.pop() {
            assert!(session.undo());
            assert_eq!(drawing(session), earlier);
        }
        assert!(!session.undo());
    }
}

#[test]
fn a_setup_that_the_game_cannot_take_is_refused() {
    let refusal = |name, change: fn(&mut Setup)| {
        let mut setup = Setup::default();
        change(&mut setup);
        open(name, &setup).unwrap_err()
    };
    assert_eq!(refusal("chess", |_| {}), SetupError::UnknownGame);
    assert_eq!(refusal("spin", |setup| setup.pile = Some(5)), SetupError::UnknownOption);
    assert_eq!(refusal("gomoku", |setup| setup.size = Some((21, 7))), SetupError::Size);
    assert_eq!(refusal("gomoku", |setup| setup.run = Some(8)), SetupError::Run);
    assert_eq!(refusal("nim", |setup| setup.pile = Some(0)), SetupError::Pile);
}

#[test]
fn an_agent_has_a_legal_move_in_just_the_games_that_it_plays() {
    let mut random = Random::new(1);
    for about in games() {
        let mut session = usual(about.name);
        play_at_random(&mut *session, &mut random);
        for name in AGENTS {
            let agent: Agent = name.parse().unwrap();
            let is_for_gomoku = ["reflex", "windows", "learned"].iter().any(|word| name.contains(word));
            assert_eq!(session.is_played_by(&agent), about.name == "gomoku" || !is_for_gomoku);
            let nodes = if name == "best" { 2000 } else { u64::MAX };
            let choice = session.think(&agent, &mut random, Limits::default().nodes(nodes)).thought.choice;
            let is_legal = choice.is_some_and(|choice| legal(&*session).contains(&choice));
            assert_eq!(is_legal, session.is_played_by(&agent), "{name} in {}", about.name);
        }
    }
}

#[test]
fn the_levels_have_a_move_without_memory_and_without_a_budget() {
    for about in games() {
        let session = usual(about.name);
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let mut player = Player::new(Agent::at_level(level), []);
            let thought = player.think(&*session, &mut Random::new(1), &mut Budget::nodes(0));
            assert!(legal(&*session).contains(&thought.choice.unwrap()));
        }
    }
}

#[test]
fn alpha_beta_by_name_has_the_score_of_minimax() {
    let mut session = usual("gomoku");
    let mut random = Random::new(7);
    for _ in 0..12 {
        play_at_random(&mut *session, &mut random);
        let naive = minimax(session.game::<Gomoku>().unwrap(), 2, Weights::DEFAULT, &mut Budget::unlimited());
        let timed = session.think(&"alphabeta:depth=2".parse().unwrap(), &mut random, Limits::default());
        assert_eq!(timed.thought.score, naive.score);
    }
}

#[test]
fn best_and_the_solver_prove_that_7x7_gomoku_is_a_draw_without_an_allocator() {
    let mut memory = block(4 << 20);
    let mut arena = Arena::new(&mut memory);
    let session = open_in(&mut arena, "gomoku", &Setup::default()).unwrap();
    let mut player = Player::new(Agent::BEST, arena.into_rest());
    let solution = player.solve(session, &mut Budget::nodes(10_000_000)).unwrap();
    assert_eq!(solution.value, Some(Outcome::Draw));
    let thought = player.think(session, &mut Random::new(1), &mut Budget::nodes(10_000_000));
    assert_eq!(thought.value(), Some(Outcome::Draw));
}

#[test]
fn best_move_has_a_move_in_no_time_and_none_after_the_end() {
    let mut setup = Setup::default();
    setup.pile = Some(1);
    let mut nim = open("nim", &setup).unwrap();
    assert_eq!(nim.best_move(Duration::ZERO).unwrap().as_str(), "1");
    nim.play("1").unwrap();
    assert_eq!(nim.best_move(Duration::MAX), None);
}

#[test]
fn a_wrong_agent_is_told_what_there_is() {
    for (name, message) in [
        ("stockfish", "is not an agent; choose from best,"),
        ("minimax:dept=3", "minimax has no option 'dept'; it has depth, eval"),
        ("minimax:depth=0", "give a whole number from 1 to"),
        ("mcts:rollouts=1,rollouts=2", "rollouts is given twice"),
        ("best:2", "has no value"),
        ("learned:file=weights.json", "no file is read here"),
    ] {
        let said = name.parse::<Agent>().unwrap_err().to_string();
        assert!(said.contains(message), "{name}: {said}");
    }
}
