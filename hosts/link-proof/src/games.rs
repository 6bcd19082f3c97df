//! The searches and problems for games.

use core::hint::black_box;
use core::mem::MaybeUninit;

use thimble_core::game::{
    AlphaBeta, Entry, Game, Level, Mcts, Outcome, Playable, Policy, Shortlist, Side, Stochastic, View,
    minimax, minimax_pruned, negamax, perft,
};
use thimble_core::problems::cachex;
use thimble_core::problems::connect4::{self, Connect4};
use thimble_core::problems::gomoku::{
    AnyShape, Fixed, Gomoku, Memo, Network, Opening, PatternBoard, Prover, Rule, Shape, Standard, Training,
    Variant, Weights, reflex,
};
use thimble_core::problems::nim::Nim;
use thimble_core::problems::spin::{Move, Spin};
use thimble_core::store::SliceStore;
use thimble_core::{Budget, Random, bitboard::Cell};

pub fn exercise() {
    gomoku(Standard);
    gomoku(Fixed::<9, 9, 5, 2>);
    if let Ok(shape) = AnyShape::new(black_box(15), black_box(15), black_box(5)) {
        gomoku(shape);
    }
    if let Ok(variant) = Variant::new(black_box(20), black_box(20), black_box(5)) {
        gomoku(variant.with_rule(black_box(Rule::Standard)));
    }
    let cell = black_box(Cell { x: 0, y: 0 });
    if let Ok(game) = black_box(Spin::from_tokens(black_box([(cell, Side::First)]), black_box(Side::First))) {
        black_box((game.token(cell), game.winning_line().last()));
        black_box(Move::new(cell, black_box(None)).map(Move::landing).ok());
        every_agent(game);
    }
    connect_four(connect4::Fixed::<7, 6>);
    if let Some(shape) = black_box(connect4::AnyShape::new(black_box(9), black_box(7))) {
        connect_four(shape);
    }
    every_agent(black_box(Nim::new(21)));
    every_search(Unsure::<0>(black_box(Nim::new(21))));
    every_search(Unsure::<64>(black_box(Nim::new(21))));

    let text = black_box("");
    black_box((text.parse::<Level>().map(Level::name).ok(), text.parse::<Policy>().map(Policy::name).ok()));
    black_box((
        text.parse::<AnyShape>().ok(),
        text.parse::<Rule>().map(Rule::name).ok(),
        text.parse::<Move>().ok(),
    ));
    black_box((text.parse::<cachex::Cell>().ok(), text.parse::<cachex::Colour>().ok()));
    let mut shortlist = black_box(Shortlist::<4>::EMPTY);
    shortlist.offer(black_box(1), black_box(1));
    black_box(shortlist.take());
}

/// A game that makes no promises, so that the searches check its `plies_left`.
#[derive(Clone)]
struct Unsure<const MOST_MARGIN: i32>(Nim);

impl<const MOST_MARGIN: i32> Game for Unsure<MOST_MARGIN> {
    type Move = u8;

    const MOST_MARGIN: i32 = MOST_MARGIN;

    fn outcome(&self) -> Option<Outcome> {
        black_box(self.0.outcome())
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        self.0.moves()
    }

    fn play(&mut self, take: u8) {
        self.0.play(take);
    }

    fn key(&self) -> u64 {
        self.0.key()
    }

    fn plies_left(&self) -> u32 {
        black_box(self.0.plies_left())
    }

    fn margin(&self) -> i32 {
        black_box(1)
    }
}

fn connect_four<S: connect4::Shape>(shape: S) {
    let cell = black_box(Cell { x: 0, y: 0 });
    let tokens = black_box([(cell, Side::First)]);
    let Ok(game) = black_box(Connect4::from_tokens(shape, tokens, black_box(Side::First))) else { return };
    black_box((game.piece(cell), game.winning_line().last(), game.effect(black_box(0))));
    every_agent(game);
    every_agent(black_box(Connect4::new(shape)));
}

fn gomoku<S: Shape>(shape: S) {
    let stones = black_box([(Cell { x: 0, y: 0 }, Side::First)]);
    let Ok(game) = black_box(Gomoku::from_stones(shape, stones, black_box(Side::First))) else { return };
    black_box((reflex(&game, black_box(Opening::Centre)), game.winning_line().last()));
    let mut searcher = AlphaBeta::new(black_box(Weights::WINDOWS), black_box(&mut []));
    black_box(searcher.best(&game, &mut black_box(Budget::unlimited())));
    let mut memos = [Memo::EMPTY; 2];
    let mut prover = Prover::new(&game, black_box(&mut memos[..]));
    let budget = &mut black_box(Budget::unlimited());
    black_box((
        prover.prove(budget),
        prover.solve(&mut searcher, budget),
        prover.best(&mut searcher, budget),
    ));
    black_box(Prover::with_table(&game, prover.into_table()));
    let mut training = black_box(Training::default());
    training.add_game(&game, &mut Random::new(black_box(1)), &mut black_box(Budget::unlimited()));
    black_box(training.error(&training.fit()));
    let network = black_box(Network::from_bytes(black_box(&[]))).unwrap_or_else(|_| Network::built_in());
    if let Some(board) = PatternBoard::new(&game, &network) {
        every_search(board);
    }
    every_agent(game);
}

fn every_agent<G: Playable>(mut game: G) {
    if let Ok(choice) = black_box(game.parse_move(black_box(""))) {
        black_box((game.try_play(choice).is_ok(), game.move_name(choice).as_str(), game.winner()));
        game.undo(black_box(choice));
    }
    every_search(game);
}

fn every_search<G: Game>(game: G) {
    let budget = &mut black_box(Budget::unlimited());
    let random = &mut Random::new(black_box(1));
    let mut slots = [Entry::EMPTY; 4];
    let mut nodes = [MaybeUninit::uninit(); 4];
    let table = black_box(&mut slots[..]);
    let depth = black_box(3);

    black_box(perft(&game, depth, budget));
    black_box(minimax(&game, depth, G::evaluate, budget));
    black_box(minimax_pruned(&game, depth, G::evaluate, budget));
    black_box(negamax(&game, depth, G::evaluate, table, budget));
    black_box(black_box(Level::Easy).decide(&game, table, random, budget));
    black_box(black_box(Stochastic::default()).decide(&game, random, budget).0.win_chance());

    let mut searcher = AlphaBeta::new(G::evaluate, table);
    let decision = black_box(searcher.search(&game, depth, budget));
    black_box(searcher.line(&game, &decision, budget).last());
    black_box((searcher.best(&game, budget), searcher.solve(&game, budget)));
    black_box(AlphaBeta::<G, _>::with_table(G::evaluate, searcher.into_table()));

    let mut search = Mcts::new(game.clone(), SliceStore::new(black_box(&mut nodes[..])), random.clone());
    black_box((search.run(depth, budget), search.line().last()));
    search.reroot(black_box(&game));
    search.set_exploration(black_box(1.0));
    black_box(search.statistics().last());
    black_box(search.into_arena());
}
