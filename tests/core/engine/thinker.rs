//! What a thinker keeps from one search to the next.

use std::time::Duration;

use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::game::{Agent, Session, Thinker, Thought, open};
use thimble_core::game::Setup;

/// Long enough that only the nodes end a search.
const BEST: Agent = Agent::best(Duration::from_secs(600));

fn gomoku(side: u8, run: u8, moves: &str) -> Box<dyn Session> {
    let mut setup = Setup::default();
    setup.size = Some((side, side));
    setup.run = Some(run);
    let mut session = open("gomoku", &setup).unwrap();
    for name in moves.split_whitespace() {
        session.play(name).unwrap();
    }
    session
}

fn within(bytes: usize) -> Limits {
    let mut limits = Limits::default().nodes(20_000);
    limits.memory = bytes;
    limits
}

fn thought(thinker: &mut Thinker, session: &dyn Session, bytes: usize) -> Thought {
    thinker.think(session, &mut Random::new(1), within(bytes)).thought
}

#[test]
fn best_keeps_its_table_until_the_agent_the_game_or_the_memory_changes() {
    const BYTES: usize = 1 << 20;
    let nim = open("nim", &Setup::default()).unwrap();
    let spin = open("spin", &Setup::default()).unwrap();
    let mut thinker = Thinker::new(BEST);
    let fresh = thought(&mut thinker, &*nim, BYTES);
    assert!(fresh.proven);

    thinker.set_agent(Agent::best(Duration::from_secs(500)));
    let again = thought(&mut thinker, &*nim, BYTES);
    assert_eq!(again.value(), fresh.value());
    assert!(again.nodes < fresh.nodes);

    thinker.forget();
    assert_eq!(thought(&mut thinker, &*nim, BYTES), fresh);
    thinker.set_agent(Agent::RANDOM);
    thinker.set_agent(BEST);
    assert_eq!(thought(&mut thinker, &*nim, BYTES), fresh);
    thought(&mut thinker, &*spin, BYTES);
    assert_eq!(thought(&mut thinker, &*nim, BYTES), fresh);
    assert_eq!(thought(&mut thinker, &*nim, 4096), thought(&mut Thinker::new(BEST), &*nim, 4096));
}

#[test]
fn one_table_solves_many_positions_of_any_shape() {
    let mut thinker = Thinker::new(BEST);
    for (side, run, moves) in [(3, 3, ""), (4, 3, ""), (4, 4, ""), (3, 3, "1,1 0,1"), (3, 3, "1,1 0,1 0,0")] {
        let session = gomoku(side, run, moves);
        let kept = thinker.solve(&*session, Limits::default()).value;
        let fresh = session.solve(Limits::default()).value;
        assert!(fresh.value.is_some());
        assert_eq!((kept.value, kept.plies), (fresh.value, fresh.plies));
    }
    let nim = open("nim", &Setup::default()).unwrap();
    let first = thinker.solve(&*nim, Limits::default()).value;
    assert!(thinker.solve(&*nim, Limits::default()).value.nodes < first.nodes);
}

#[test]
fn monte_carlo_keeps_its_proofs_for_the_next_move() {
    let mut session = gomoku(4, 3, "");
    let mut thinker = Thinker::new("mcts:rollouts=20000".parse().unwrap());
    let first = thought(&mut thinker, &*session, 1 << 20);
    assert!(first.proven && first.nodes > 0);
    session.play(first.choice.unwrap().as_str()).unwrap();
    let reply = thought(&mut thinker, &*session, 1 << 20);
    assert_eq!((reply.value(), reply.nodes), (first.value().map(|value| value.reversed()), 0));
}
