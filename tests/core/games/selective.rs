//! `best` on random games that give it every hint, most of them bad, against exhaustive search.

use thimble_core::game::{
    AlphaBeta, Decision, Entry, ForcedWin, Game, MAX_EVALUATION, Outcome, Prior, Score, Tension, WIN, after,
};
use thimble_core::{Budget, zobrist};

const START: u32 = 90;

/// A game on a random graph. Each move leads to a lower node.
#[derive(Clone, Debug)]
struct Graph {
    seed: u64,
    node: u32,
    /// The true score of each node.
    scores: &'static [Score],
}

impl Graph {
    fn new(seed: u64) -> Self {
        let mut scores: Vec<Score> = Vec::new();
        for node in 0..=START {
            let game = Self { seed, node, scores: &[] };
            scores.push(match game.outcome() {
                Some(outcome) => (outcome as Score - 1) * WIN,
                None => game
                    .moves()
                    .map(|choice| backed_up(scores[after(&game, choice).node as usize]))
                    .max()
                    .unwrap(),
            });
        }
        Self { seed, node: START, scores: scores.leak() }
    }

    /// A number below `limit` that is fixed for this node and `question`.
    fn drawn(&self, question: u32, limit: u32) -> u32 {
        (zobrist::key(self.key() << 8 | u64::from(question)) % u64::from(limit)) as u32
    }

    fn score(&self) -> Score {
        self.scores[self.node as usize]
    }

    fn score_of(&self, choice: u32) -> Score {
        backed_up(after(self, choice).score())
    }
}

fn backed_up(score: Score) -> Score {
    -score + score.signum()
}

impl Game for Graph {
    type Move = u32;

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.node < 12 || self.node < START && self.drawn(0, 15) == 0;
        is_over.then(|| [Outcome::Loss, Outcome::Win, Outcome::Win, Outcome::Draw][self.drawn(1, 4) as usize])
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        0..1 + self.drawn(2, 5)
    }

    fn play(&mut self, choice: u32) {
        self.node -= 1 + self.drawn(10 + choice, 12);
    }

    fn key(&self) -> u64 {
        self.seed << 8 | u64::from(self.node)
    }

    fn plies_left(&self) -> u32 {
        self.node
    }

    fn evaluate(&self) -> Score {
        [self.drawn(3, 100) as Score - 50, 2 * MAX_EVALUATION, -2 * MAX_EVALUATION]
            [self.drawn(4, 30).saturating_sub(27) as usize]
    }

    fn sharp_moves(&self) -> impl Iterator<Item = u32> {
        self.moves().filter(|choice| self.drawn(20 + choice, 5) == 0)
    }

    fn tension(&self) -> Tension {
        [Tension::Calm, Tension::Threat, Tension::Check][self.drawn(5, 8).saturating_sub(5) as usize]
    }

    /// True, but seldom given, and with too many plies.
    fn forced_win(&self) -> Option<ForcedWin<u32>> {
        let choice =
            self.moves().find(|&choice| self.score_of(choice) > 0).filter(|_| self.drawn(6, 6) == 0)?;
        Some(ForcedWin { choice, plies: (WIN - self.score_of(choice)) as u32 + self.drawn(7, 3) })
    }

    fn policy(&self) -> Option<impl Iterator<Item = Prior<u32>>> {
        let steepness = self.drawn(8, 100) as u16;
        let priors = self.moves().map(move |choice| Prior { choice, surprise: choice as u16 * steepness });
        self.seed.is_multiple_of(2).then_some(priors)
    }
}

/// A proven score has the true sign, and its end comes no later than it says.
fn check(game: &Graph, decision: &Decision<u32>) {
    let reached = game.score_of(decision.choice.unwrap());
    if !decision.proven {
        return assert!(decision.score.abs() <= MAX_EVALUATION, "{game:?}");
    }
    assert_eq!([decision.score.signum(), reached.signum()], [game.score().signum(); 2], "{game:?}");
    assert!(decision.score.abs() <= game.score().abs(), "{game:?}");
    assert!(decision.score <= 0 || decision.score <= reached, "{game:?}");
    if WIN - decision.score.abs() <= decision.depth as Score || !decision.needs_more_budget() {
        assert_eq!([decision.score, reached], [game.score(); 2], "{game:?}");
    }
}

#[test]
fn what_best_calls_proven_is_true_whatever_the_hints() {
    let mut without_the_solver = [0; 2];
    for seed in 0..600 {
        let game = Graph::new(seed);
        let mut searcher =
            AlphaBeta::with_table(Graph::evaluate, vec![Entry::EMPTY; [0, 8, 256][seed as usize % 3]]);
        for nodes in [0, 5, 20, 50, 100, 200, 400, 800] {
            let decision = searcher.best(&game, &mut Budget::nodes(nodes));
            check(&game, &decision);
            if decision.proven && decision.needs_more_budget() {
                without_the_solver[usize::from(decision.score > 0)] += 1;
            }
        }
        let mut searcher = AlphaBeta::with_table(Graph::evaluate, vec![Entry::EMPTY; 1024]);
        let decision = searcher.best(&game, &mut Budget::unlimited());
        assert!(decision.proven && !decision.needs_more_budget(), "{game:?}");
        check(&game, &decision);
    }
    assert!(without_the_solver.iter().all(|&count| count > 30), "{without_the_solver:?}");
}

#[test]
fn the_line_of_best_is_legal_and_costs_no_node() {
    let mut replies = 0;
    for seed in 0..200 {
        let game = Graph::new(seed);
        let mut searcher = AlphaBeta::with_table(Graph::evaluate, vec![Entry::EMPTY; 256]);
        let decision = searcher.best(&game, &mut Budget::nodes(60));
        let mut position = after(&game, decision.choice.unwrap());
        for reply in searcher.line(&game, &decision, &mut Budget::nodes(0)) {
            assert!(position.outcome().is_none() && position.is_legal(reply));
            position.play(reply);
            replies += 1;
        }
    }
    assert!(replies > 200, "{replies}");
}
