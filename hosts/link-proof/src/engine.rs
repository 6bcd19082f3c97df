//! The ready-made solvers. Reading an agent's name is left out: it formats its errors.

use core::hint::black_box;
use core::mem::MaybeUninit;

use thimble_core::engine::game::{
    Agent, Player, Roster, Session, SessionOf, bytes_to_open, draw, games, open_in,
};
use thimble_core::engine::puzzle::{AnyHeuristic, HeuristicName, Quick, Search, Task};
use thimble_core::game::{Expertise, Setup, View};
use thimble_core::problems::gomoku::{Gomoku, Standard};
use thimble_core::problems::nim::Nim;
use thimble_core::problems::puzzle::{Board, Error};
use thimble_core::{Arena, Budget, Random};

pub fn exercise() {
    let mut block = [MaybeUninit::uninit(); 64];
    let mut memory = Arena::new(black_box(&mut block));
    black_box(puzzles(memory.lend())).ok();

    black_box(games().last());
    black_box(bytes_to_open(black_box(""), black_box(&Setup::default()))).ok();
    if let Ok(session) = open_in(&mut memory, black_box(""), black_box(&Setup::default())) {
        use_session(session);
    }
    with_roster(Nim::new(21), &Roster::EVERY_AGENT);
    with_roster(Nim::new(21), &Roster::PLAIN_LEVELS);
    with_roster(Gomoku::new(Standard), &Roster::SMALLEST);
}

fn puzzles(mut memory: Arena) -> Result<(), Error> {
    let task = Task::new(Board::new(black_box(3), black_box(3), black_box(&[]))?);
    let shape = task.board.shape();
    let budget = &mut black_box(Budget::unlimited());
    black_box(Search::bytes(shape, black_box(HeuristicName::Pdb), black_box(31)));
    black_box(Search::bytes_for_speed(shape, black_box(HeuristicName::Pdb)));
    let mut search = Search::begin(&task, black_box(AnyHeuristic::Manhattan), memory.lend())?;
    black_box(search.run(budget));
    black_box(search.moves());

    let quick = black_box(Quick::DEFAULT);
    black_box((quick.bytes(shape), Quick::most_moves(shape)));
    black_box(quick.solve(&task, memory, &mut heapless::Vec::<_, 8>::new(), budget)?);
    Ok(())
}

fn with_roster<G>(game: G, roster: &'static Roster<G>)
where
    G: View<Move: Send + Sync> + Expertise + Send + Sync,
{
    use_session(&mut SessionOf::new(game, heapless::Vec::<_, 8>::new(), roster));
}

/// Behind `black_box`, every method of the session's vtable is linked.
fn use_session(session: &mut dyn Session) {
    let session = black_box(session);
    let budget = &mut black_box(Budget::unlimited());
    let mut player = Player::new(black_box(Agent::BEST), [MaybeUninit::uninit(); 64]);
    black_box(player.think(session, &mut Random::new(1), budget).plies_to_end());
    black_box(player.solve(session, budget));
    black_box((session.winner(), session.record().last(), session.cells().last()));
    draw(session, &mut |glyph| _ = black_box(glyph));
}
