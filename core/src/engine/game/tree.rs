//! The tree of a small alpha-beta search, kept so that it can be shown.

use alloc::vec::Vec;
use core::fmt;

use super::Session;
use crate::Budget;
use crate::engine::{Limits, Run};
use crate::game::{MAX_EVALUATION, MoveName, Outcome, Score, WIN};

/// What [`minimax_pruned`](crate::game::minimax_pruned) visits, and what it cuts off. The side to move
/// at the root is Max, and all values are for Max.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchTree {
    /// The position in which the search began.
    pub root: TreeNode,
    /// The depth that was asked for, in plies.
    pub depth: u32,
    /// Positions visited, leaves included.
    pub nodes: u64,
    sooner_is_better: bool,
}

/// A position that the search has visited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeNode {
    /// The move that led here. The root has none.
    pub reached_by: Option<MoveName>,
    /// What Max was sure of when the search came here; `None` is minus infinity.
    pub alpha: Option<Score>,
    /// What Min was sure of; `None` is infinity.
    pub beta: Option<Score>,
    /// What the search handed back.
    pub value: Score,
    /// How the game has ended here for Max, if it has.
    pub outcome: Option<Outcome>,
    /// The moves that were searched, in that order.
    pub children: Vec<TreeNode>,
    /// The moves that a cut-off left unsearched.
    pub skipped: Vec<MoveName>,
}

/// Why there is no [`SearchTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeError {
    /// The depth is 0, or above [`SearchTree::MAX_DEPTH`].
    Depth,
    /// The tree outgrew [`SearchTree::MAX_SIZE`].
    TooLarge,
    /// A limit struck.
    Stopped,
}

impl SearchTree {
    /// The deepest tree, in plies.
    pub const MAX_DEPTH: u32 = 32;
    /// The most moves in a tree, searched or cut off. Two plies on 20x20 fit.
    pub const MAX_SIZE: usize = 200_000;

    /// The first of the best moves; `None` if the game is over.
    pub fn choice(&self) -> Option<MoveName> {
        self.root.best_child()?.reached_by
    }

    /// A `score` of this tree as people are shown it: where all wins are equal, a win is 1 and a loss -1.
    pub const fn shown(&self, score: Score) -> Score {
        if self.sooner_is_better { score } else { score / MAX_EVALUATION }
    }
}

impl TreeNode {
    /// The first child that has this node's value.
    pub fn best_child(&self) -> Option<&Self> {
        self.children.iter().find(|child| child.value == self.value)
    }

    /// Whether the search has shown only that the minimax value is at most [`value`](Self::value).
    pub fn is_upper_bound(&self) -> bool {
        !self.children.is_empty() && self.alpha.is_some_and(|alpha| self.value <= alpha)
    }

    /// Whether the search has shown only that the minimax value is at least [`value`](Self::value).
    pub fn is_lower_bound(&self) -> bool {
        !self.children.is_empty() && self.beta.is_some_and(|beta| self.value >= beta)
    }
}

impl dyn Session + '_ {
    /// With `std`: the search of the agent `alphabeta:plain=on`, node by node.
    ///
    /// ```
    /// use thimble_core::engine::{Limits, game::open};
    ///
    /// let gomoku = open("gomoku", &Default::default())?;
    /// let tree = gomoku.search_tree(2, Limits::default()).value?;
    /// assert_eq!(tree.root.children.len(), 49);
    /// assert!(tree.nodes < 49 * 48);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn search_tree(&self, depth: u32, limits: Limits) -> Run<Result<SearchTree, TreeError>> {
        limits.run(|budget| {
            if !(1..=SearchTree::MAX_DEPTH).contains(&depth) {
                return Err(TreeError::Depth);
            }
            let mut search = Search { depth, size: 0, budget };
            let root = search.visit(self, 0, -INFINITY, INFINITY)?;
            Ok(SearchTree { root, depth, nodes: budget.spent(), sooner_is_better: self.sooner_is_better() })
        })
    }
}

const INFINITY: Score = Score::MAX;

struct Search<'a, 'b> {
    depth: u32,
    /// The moves in the tree so far.
    size: usize,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    #[inline]
    fn visit(
        &mut self,
        position: &dyn Session,
        ply: u32,
        mut alpha: Score,
        mut beta: Score,
    ) -> Result<TreeNode, TreeError> {
        if !self.budget.spend() {
            return Err(TreeError::Stopped);
        }
        let is_max = ply.is_multiple_of(2);
        let mut node = TreeNode {
            reached_by: position.record().last().filter(|_| ply > 0),
            alpha: Some(alpha).filter(|&alpha| alpha > -INFINITY),
            beta: Some(beta).filter(|&beta| beta < INFINITY),
            value: if is_max { -INFINITY } else { INFINITY },
            outcome: position.outcome().map(|outcome| if is_max { outcome } else { outcome.reversed() }),
            children: Vec::new(),
            skipped: Vec::new(),
        };
        if let Some(outcome) = node.outcome {
            node.value = utility(position, outcome, ply);
            return Ok(node);
        }
        if ply == self.depth {
            node.value = if is_max { position.evaluation() } else { -position.evaluation() };
            return Ok(node);
        }
        let moves = position.legal_names();
        self.size += moves.len();
        if self.size > SearchTree::MAX_SIZE {
            return Err(TreeError::TooLarge);
        }
        for choice in moves {
            if alpha >= beta {
                node.skipped.push(choice);
                continue;
            }
            let child = self.visit(&*position.after(choice), ply + 1, alpha, beta)?;
            if is_max {
                node.value = node.value.max(child.value);
                alpha = alpha.max(node.value);
            } else {
                node.value = node.value.min(child.value);
                beta = beta.min(node.value);
            }
            node.children.push(child);
        }
        Ok(node)
    }
}

/// The score of a game that ends `ply` plies from the root.
fn utility(position: &dyn Session, outcome: Outcome, ply: u32) -> Score {
    let win = if position.sooner_is_better() { WIN - ply as Score } else { WIN };
    match outcome {
        Outcome::Loss => -win,
        Outcome::Draw => 0,
        Outcome::Win => win,
    }
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Depth => "a tree cannot have that depth",
            Self::TooLarge => "the tree is too large to show",
            Self::Stopped => "a limit stopped the search",
        })
    }
}

impl core::error::Error for TreeError {}
