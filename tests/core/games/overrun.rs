//! Games whose `plies_left` is not sure, and may be too small, against exhaustive search.

use std::collections::HashMap;
use std::fmt::Debug;

use thimble_core::game::{
    AlphaBeta, Decision, Entry, Game, MAX_DEPTH, Mcts, Outcome, Score, Stochastic, WIN, after, minimax,
    minimax_pruned, negamax, perft,
};
use thimble_core::{Budget, Random, zobrist};

/// Othello on 6x6. It counts its empty squares as the plies left, and forgets the passes.
#[derive(Clone, Debug)]
struct Othello {
    /// Bit `8 * row + column`.
    own: u64,
    enemy: u64,
}

impl Othello {
    const BOARD: u64 = 0x3f3f_3f3f_3f3f;
    const START: Self = Self { own: 1 << 18 | 1 << 27, enemy: 1 << 19 | 1 << 26 };

    fn flips(&self, square: u32) -> u64 {
        let along = |step| {
            let mut line = 0;
            let mut next = (1u64 << square).rotate_left(step);
            while next & self.enemy != 0 {
                line |= next;
                next = next.rotate_left(step);
            }
            if next & self.own != 0 { line } else { 0 }
        };
        [1, 7, 8, 9, 55, 56, 57, 63].into_iter().map(along).sum()
    }

    fn squares(&self) -> Vec<u32> {
        let empty = Self::BOARD & !(self.own | self.enemy);
        (0..48).filter(|&square| empty >> square & 1 == 1 && self.flips(square) != 0).collect()
    }
}

impl Game for Othello {
    /// `None` passes.
    type Move = Option<u32>;

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.squares().is_empty() && after(self, None).squares().is_empty();
        let lead = self.own.count_ones() as i32 - self.enemy.count_ones() as i32;
        is_over.then(|| outcome_of(lead))
    }

    fn moves(&self) -> impl Iterator<Item = Option<u32>> {
        let squares = self.squares();
        let pass = squares.is_empty().then_some(None);
        squares.into_iter().map(Some).chain(pass)
    }

    fn play(&mut self, choice: Option<u32>) {
        let gained = choice.map_or(0, |square| self.flips(square) | 1 << square);
        *self = Self { own: self.enemy & !gained, enemy: self.own | gained };
    }

    fn key(&self) -> u64 {
        zobrist::key(self.own) ^ self.enemy
    }

    fn plies_left(&self) -> u32 {
        36 - (self.own | self.enemy).count_ones()
    }

    fn evaluate(&self) -> Score {
        self.own.count_ones() as Score - self.enemy.count_ones() as Score
    }
}

/// A game on a random graph, with many draws and transpositions. Each move leads to a lower node.
#[derive(Clone, Debug)]
struct Graph<const SOONER: bool, const QUICK: bool> {
    seed: u64,
    node: u32,
}

impl<const SOONER: bool, const QUICK: bool> Graph<SOONER, QUICK> {
    /// A number below `limit` that is fixed for this node and `question`.
    fn drawn(&self, question: u32, limit: u32) -> u32 {
        (zobrist::key(self.key() << 8 | u64::from(question)) % u64::from(limit)) as u32
    }
}

impl<const SOONER: bool, const QUICK: bool> Game for Graph<SOONER, QUICK> {
    type Move = u32;

    const SOONER_IS_BETTER: bool = SOONER;
    const QUICK_WINS: bool = QUICK;

    fn outcome(&self) -> Option<Outcome> {
        let outcomes = [Outcome::Loss, Outcome::Draw, if QUICK { Outcome::Draw } else { Outcome::Win }];
        (self.node < 4 || self.drawn(0, 12) == 0).then(|| outcomes[self.drawn(1, 3) as usize])
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        0..1 + self.drawn(2, 3)
    }

    fn play(&mut self, choice: u32) {
        self.node -= 1 + self.drawn(3 + choice, 4);
    }

    fn key(&self) -> u64 {
        self.seed << 8 | u64::from(self.node)
    }

    /// True but loose for a third of the seeds, and too small for the others.
    fn plies_left(&self) -> u32 {
        [self.node, 20, self.node / 3, self.drawn(8, 6), 1, 0][self.seed as usize % 6]
    }

    fn evaluate(&self) -> Score {
        self.drawn(9, 3) as Score - 1
    }
}

fn outcome_of(score: Score) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize]
}

/// The definition of a score, with a memory.
#[derive(Default)]
struct Oracle(HashMap<(u64, u32), Score>);

impl Oracle {
    fn score<G: Game>(&mut self, game: &G, depth: u32) -> Score {
        if let Some(outcome) = game.outcome() {
            return (outcome as Score - 1) * WIN;
        }
        if depth == 0 {
            return game.evaluate();
        }
        if let Some(&score) = self.0.get(&(game.key(), depth)) {
            return score;
        }
        let score = game.moves().map(|choice| self.score_of_move(game, choice, depth)).max().unwrap();
        self.0.insert((game.key(), depth), score);
        score
    }

    fn score_of_move<G: Game>(&mut self, game: &G, choice: G::Move, depth: u32) -> Score {
        let score = -self.score(&after(game, choice), depth - 1);
        if G::SOONER_IS_BETTER && score.abs() > WIN / 2 { score - score.signum() } else { score }
    }

    /// What is called proven is the game's value, and the move keeps it.
    fn check<G: Game + Debug>(&mut self, game: &G, decision: Decision<G::Move>) {
        if decision.proven {
            assert_eq!(decision.score, self.score(game, MAX_DEPTH), "{game:?}");
            assert_eq!(
                decision.score,
                self.score_of_move(game, decision.choice.unwrap(), MAX_DEPTH),
                "{game:?}"
            );
        }
    }
}

fn sequences(game: &impl Game, depth: u32) -> u64 {
    match game.outcome() {
        _ if depth == 0 => 1,
        Some(_) => 0,
        None => game.moves().map(|choice| sequences(&after(game, choice), depth - 1)).sum(),
    }
}

/// Tries every search on `positions`, with one table for them all. Returns how many of the
/// positions are draws that can outlast their `plies_left`.
fn check<G: Game + Debug>(positions: impl Iterator<Item = G>, slots: usize) -> usize {
    let budget = &mut Budget::unlimited();
    let mut searcher = AlphaBeta::with_table(G::evaluate, vec![Entry::EMPTY; slots]);
    let mut table = vec![Entry::EMPTY; slots];
    let mut long_draws = 0;
    for game in positions.filter(|game| game.outcome().is_none()) {
        let mut oracle = Oracle::default();
        let stated = game.plies_left().max(1);
        for depth in [2, stated + 1, stated, MAX_DEPTH, stated] {
            for decision in [
                minimax(&game, depth, G::evaluate, budget),
                minimax_pruned(&game, depth, G::evaluate, budget),
                negamax(&game, depth, G::evaluate, &mut table, budget),
                searcher.search(&game, depth, budget),
            ] {
                assert_eq!(decision.score, oracle.score(&game, depth), "{game:?} at depth {depth}");
                assert!(decision.proven || depth < MAX_DEPTH, "{game:?}");
                oracle.check(&game, decision);
            }
            assert_eq!(perft(&game, depth, budget), Some(sequences(&game, depth)));
        }

        // Searches that are cut short leave their entries too.
        oracle.check(&game, searcher.best(&game, &mut Budget::nodes(20)));
        let score = oracle.score(&game, MAX_DEPTH);
        let solution = searcher.solve(&game, budget);
        assert_eq!(solution.value, Some(outcome_of(score)), "{game:?}");
        assert_eq!(oracle.score_of_move(&game, solution.choice.unwrap(), MAX_DEPTH), score);
        assert_eq!(solution.plies, (G::SOONER_IS_BETTER && score != 0).then(|| (WIN - score.abs()) as u32));
        let best = searcher.best(&game, budget);
        assert!(best.proven, "{game:?}");
        oracle.check(&game, best);

        let mut stochastic = Stochastic::default();
        stochastic.breadth = 1;
        stochastic.draw = 1.0;
        oracle.check(&game, stochastic.decide(&game, &mut Random::new(1), budget).0);
        let sampled = Mcts::new(game.clone(), Vec::new(), Random::new(1)).run(300, budget);
        assert!(!sampled.proven || sampled.score.signum() == score.signum(), "{game:?}");

        long_draws += usize::from(score == 0 && sequences(&game, stated + 1) > 0);
    }
    long_draws
}

#[test]
fn othello_that_forgets_its_passes_gets_its_true_values() {
    let mut random = Random::new(1);
    let endgames = (0..300).map(|number| {
        let mut game = Othello::START;
        while game.outcome().is_none() && game.plies_left() > 2 + number % 4 {
            game.play(game.random_move(&mut random).unwrap());
        }
        game
    });
    let long_draws = check(endgames, 1024);
    assert!(long_draws >= 5, "{long_draws}");
}

#[test]
fn any_plies_left_gives_true_values() {
    fn long_draws<const SOONER: bool, const QUICK: bool>() -> usize {
        let check_graph = |seed| {
            let positions = [9, 18, 17, 12, 19, 15].map(|node| Graph::<SOONER, QUICK> { seed, node });
            check(positions.into_iter(), [0, 3, 16, 256, 256][seed as usize % 5])
        };
        (0..180).map(check_graph).sum()
    }
    for count in [long_draws::<true, false>(), long_draws::<true, true>(), long_draws::<false, false>()] {
        assert!(count >= 50, "{count}");
    }
}

/// One move a ply, to a draw.
#[derive(Clone)]
struct Corridor {
    length: u32,
    plies_left: u32,
}

impl Game for Corridor {
    type Move = ();

    fn outcome(&self) -> Option<Outcome> {
        (self.length == 0).then_some(Outcome::Draw)
    }

    fn moves(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    fn play(&mut self, (): ()) {
        self.length -= 1;
    }

    fn key(&self) -> u64 {
        self.length.into()
    }

    fn plies_left(&self) -> u32 {
        self.plies_left
    }
}

#[test]
fn a_game_is_followed_64_plies_past_its_plies_left() {
    let budget = &mut Budget::unlimited();
    let mut searcher = AlphaBeta::new(Corridor::evaluate, &mut []);
    for (length, value) in [(74, Some(Outcome::Draw)), (75, None)] {
        let game = Corridor { length, plies_left: 10 };
        let solution = searcher.solve(&game, budget);
        assert_eq!((solution.value, solution.needs_more_budget()), (value, false));
        let best = searcher.best(&game, budget);
        assert_eq!((best.depth, best.proven, best.needs_more_budget()), (74, value.is_some(), false));
    }
    let short = Corridor { length: 5, plies_left: 5 };
    assert_eq!(perft(&short, u32::MAX, budget), Some(0));
    assert_eq!(minimax(&short, MAX_DEPTH, Corridor::evaluate, budget).depth, 5);
    assert_eq!(searcher.search(&short, MAX_DEPTH, budget).depth, 5);
}
