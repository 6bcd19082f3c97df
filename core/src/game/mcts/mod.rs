//! Monte-Carlo tree search (UCT) that also proves wins and losses, in an arena.

mod tree;

pub use tree::Node;
use tree::UNTRIED;

use super::stochastic::{is_given_away, score_for};
use super::{Decision, Game, MAX_DEPTH, Outcome, after_by_call};
use crate::store::Store;
use crate::{Budget, Ending, Random};

/// The usual weight of exploration, for results from 0 to 1.
pub(crate) const EXPLORATION: f32 = 0.7;
/// A leaf gets children after this many rollouts, so that the arena goes to moves that matter.
const EXPAND_AFTER: u32 = 24;
/// A node's points, two for each win, must fit in 32 bits.
const MAX_ROLLOUTS: u32 = u32::MAX / 2;

/// What Monte-Carlo search knows of one move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveStatistics<M> {
    /// The move.
    pub choice: M,
    /// The rollouts through it, also those of a tree that was kept.
    pub visits: u32,
    /// Their mean score, from 0 for a loss to 1 for a win; or that of the `value`, if there is one.
    /// `None` if the move has not been tried.
    pub mean: Option<f32>,
    /// The game's value after it, if that is proven.
    pub value: Option<Outcome>,
}

/// Monte-Carlo tree search. A node of its budget is a rollout. It pauses when the budget runs out,
/// and goes on to the same result as an unbroken run. Once the arena is full the tree stops growing
/// and the rollouts go on; it must hold at least the root and its moves. However few the rollouts,
/// it takes a win in one and blocks one.
///
/// ```
/// use thimble_core::{Budget, Random, game::Mcts, problems::nim::Nim};
///
/// let mut search = Mcts::new(Nim::new(8), heapless::Vec::<_, 200>::new(), Random::new(1));
/// assert_eq!(search.run(5000, &mut Budget::unlimited()).choice, Some(3));
/// ```
#[derive(Debug)]
#[doc(alias("UCT", "UCB1", "Monte Carlo tree search"))]
pub struct Mcts<G, S> {
    game: G,
    arena: S,
    random: Random,
    exploration: f32,
    is_full: bool,
    depth: u32,
    /// The visits that the root had when it became the root.
    inherited: u32,
}

impl<G: Game, S: Store<Node<G::Move>>> Mcts<G, S> {
    /// A search from `game`. It clears `arena`, which may be a store or a `&mut` to one.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn new(game: G, arena: S, random: Random) -> Self {
        let mut search =
            Self { game, arena, random, exploration: EXPLORATION, is_full: false, depth: 0, inherited: 0 };
        search.plant();
        search.prove_first_moves();
        search
    }

    /// Sets c in UCB1's bound `mean + c * sqrt(ln(parent's visits) / visits)`, in which a mean is
    /// from 0 to 1. It is 0.7 at first; more spreads the rollouts more evenly.
    pub const fn set_exploration(&mut self, c: f32) {
        self.exploration = c;
    }

    /// Makes `game` the root. If it is the root already, or one or two moves below it, what is known
    /// of it stays; the rest of the arena is freed, in place. [`run`](Self::run) counts from 0 again.
    ///
    /// ```
    /// use thimble_core::game::{Game, Mcts};
    /// use thimble_core::{Budget, Random, problems::nim::Nim};
    ///
    /// let mut nim = Nim::new(30);
    /// let mut search = Mcts::new(nim.clone(), heapless::Vec::<_, 500>::new(), Random::new(1));
    /// while let Some(choice) = search.run(1000, &mut Budget::unlimited()).choice {
    ///     nim.play(choice);
    ///     search.reroot(&nim);
    /// }
    /// assert!(nim.outcome().is_some());
    /// ```
    #[doc(alias("tree reuse", "advance"))]
    #[inline(never)]
    pub fn reroot(&mut self, game: &G) {
        let root = self.find(game.key());
        self.game = game.clone();
        self.is_full = false;
        self.depth = 0;
        match root.and_then(|root| tree::keep_subtree(self.arena.items_mut(), root)) {
            Some(kept) => self.arena.keep_first(kept),
            None => self.plant(),
        }
        self.inherited = self.arena.items().first().map_or(0, |root| root.visits);
        self.prove_first_moves();
    }

    /// Goes on until there have been `rollouts` from this root (at most 2^31 - 1), or the game's value is proven.
    /// The move is the most visited one; `nodes` counts rollouts, and `depth` is that of the tree.
    /// Run it again while it [is paused](Decision::is_paused).
    #[inline(never)]
    pub fn run(&mut self, rollouts: u32, budget: &mut Budget) -> Decision<G::Move> {
        if let Some(over) = Decision::if_over(&self.game) {
            return over;
        }
        let goal = rollouts.saturating_add(self.inherited).min(MAX_ROLLOUTS);
        let mut ending = Ending::OutOfStorage;
        while let Some(root) = self.arena.items().first().filter(|root| root.children > 0) {
            let is_done = root.proven.is_some() || root.visits >= goal;
            ending = if is_done { Ending::Solved } else { Ending::OutOfBudget };
            if is_done || !budget.spend() {
                break;
            }
            self.rollout();
        }
        let root = self.arena.items().first();
        let best = tree::best_child(self.arena.items(), 0).map(|(_, node)| node);
        Decision {
            ending,
            choice: best.and_then(|node| node.choice),
            score: best.filter(|node| node.mean != UNTRIED).map_or(0, |node| score_for(node.mean)),
            depth: self.depth,
            nodes: root.map_or(0, |root| (root.visits - self.inherited).into()),
            proven: root.is_some_and(|root| root.proven.is_some()),
            can_resume: true,
            ..Decision::none()
        }
    }

    /// Gives the arena back.
    pub fn into_arena(self) -> S {
        self.arena
    }

    /// The most visited path, from the move that [`run`](Self::run) gives.
    pub fn line(&self) -> impl Iterator<Item = G::Move> {
        tree::best_line(self.arena.items())
    }

    /// What is known of each move at the root. Those are the game's [candidates](Game::candidates),
    /// or a move that wins at once.
    pub fn statistics(&self) -> impl Iterator<Item = MoveStatistics<G::Move>> {
        let nodes = self.arena.items();
        let children = nodes.first().and_then(|root| nodes.get(root.child_range())).unwrap_or_default();
        children.iter().filter_map(|child| {
            let mean = (child.mean != UNTRIED).then_some(child.mean.max(0.0));
            Some(MoveStatistics { choice: child.choice?, visits: child.visits, mean, value: child.proven })
        })
    }

    /// Begins a tree of the root and its moves.
    #[cfg_attr(feature = "std", inline(never))]
    fn plant(&mut self) {
        self.arena.keep_first(0);
        if self.game.outcome().is_none() && self.arena.try_push(Node::new(None, 0)).is_ok() {
            self.expand(0, &self.game.clone());
        }
    }

    /// Marks the root's moves that win at once, or let the other side do so.
    #[cfg_attr(feature = "std", inline(never))]
    fn prove_first_moves(&mut self) -> Option<()> {
        let nodes = self.arena.items_mut();
        for child in nodes.get_mut(nodes.first()?.child_range())? {
            let next = after_by_call(&self.game, child.choice?);
            if next.outcome() == Some(Outcome::Loss) {
                child.prove(Outcome::Win);
            } else if is_given_away(&next) {
                child.prove(Outcome::Loss);
            }
        }
        tree::settle(nodes, 0)
    }

    /// The most visited node of the position with `key` that has children, within two moves of the root.
    #[cfg_attr(feature = "std", inline(never))]
    fn find(&self, key: u64) -> Option<usize> {
        let nodes = self.arena.items();
        if self.game.key() == key {
            return nodes.first().filter(|root| root.children > 0).map(|_| 0);
        }
        let visits = |at: usize| nodes.get(at).map(|node| node.visits);
        let mut found = None;
        let mut consider = |at: usize, game: &G| {
            if game.key() == key && visits(at) > found.and_then(visits) {
                found = Some(at);
            }
        };
        for (child, choice) in self.expanded_children(0) {
            let next = after_by_call(&self.game, choice);
            consider(child, &next);
            for (grandchild, reply) in self.expanded_children(child) {
                consider(grandchild, &after_by_call(&next, reply));
            }
        }
        found
    }

    fn expanded_children(&self, parent: usize) -> impl Iterator<Item = (usize, G::Move)> {
        let nodes = self.arena.items();
        nodes.get(parent).map_or(0..0, Node::child_range).filter_map(|at| {
            let child = nodes.get(at).filter(|child| child.children > 0)?;
            Some((at, child.choice?))
        })
    }

    /// Selection, expansion, simulation and backpropagation, once.
    #[cfg_attr(feature = "std", inline(never))]
    fn rollout(&mut self) -> Option<()> {
        let mut game = self.game.clone();
        let mut at = 0;
        let mut depth = 0;
        let outcome = loop {
            let node = self.arena.items_mut().get_mut(at)?;
            if let Some(outcome) = node.proven {
                break outcome;
            }
            if node.children == 0 {
                let known = game.outcome().or_else(|| game.winning_move().map(|_| Outcome::Win));
                if let Some(outcome) = known.map(Outcome::reversed) {
                    node.prove(outcome);
                    let parent = node.parent as usize;
                    tree::settle(self.arena.items_mut(), parent);
                    break outcome;
                }
                if node.visits < EXPAND_AFTER || self.is_full || !self.expand(at, &game) {
                    break game.playout(&mut self.random).reversed();
                }
            }
            at = tree::select(self.arena.items_mut(), at, self.exploration)?;
            game.play(self.arena.items().get(at)?.choice?);
            depth += 1;
        };
        self.depth = self.depth.max(depth);
        tree::back_up(self.arena.items_mut(), at, depth, outcome)
    }

    /// Gives a leaf all of its children, or none if they do not fit.
    fn expand(&mut self, at: usize, game: &G) -> bool {
        let first = self.arena.items().len();
        let mut add = |choice| self.arena.try_push(Node::new(Some(choice), at as u32)).is_ok();
        let fits = match game.winning_move() {
            Some(win) => add(win),
            // Proofs rest on these, so no move may be missing that matters at any depth.
            None => game.candidates(MAX_DEPTH).all(add),
        };
        let end = u32::try_from(self.arena.items().len()).ok().filter(|_| fits);
        let children =
            end.and_then(|end| u16::try_from(end as usize - first).ok()).filter(|&count| count > 0);
        if let Some((children, node)) = children.zip(self.arena.items_mut().get_mut(at)) {
            node.first_child = first as u32;
            node.children = children;
            return true;
        }
        self.arena.keep_first(first);
        self.is_full = true;
        false
    }
}
