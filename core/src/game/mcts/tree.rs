//! The tree's nodes, and the work on them that needs no game. Games with one type of move share this code.

use crate::game::Outcome;

/// A chosen child is followed once more for each this many of its visits before its siblings are
/// compared again: by then, one rollout hardly moves its bound.
const VISITS_PER_REPEAT: u32 = 16;
/// The parent of a node that is not under the new root.
const DROPPED: u32 = u32::MAX;
/// More than any tried move's bound.
pub const UNTRIED: f32 = 1e6;

/// A slot of the arena of [`Mcts`](super::Mcts): 36 bytes for the games here.
// Results are for the side that made `choice`.
#[derive(Clone, Copy, Debug)]
pub struct Node<M> {
    pub(super) choice: Option<M>,
    pub(super) proven: Option<Outcome>,
    pub(super) parent: u32,
    pub(super) first_child: u32,
    pub(super) children: u16,
    /// The children before this one have been tried.
    untried: u16,
    /// The child that was selected last.
    favourite: u16,
    /// How often it is followed again before the children are compared.
    repeats: u16,
    pub(super) visits: u32,
    /// 2 for a win and 1 for a draw.
    points: u32,
    pub(super) mean: f32,
    /// One over the root of `visits`: this node's factor in the exploration term of UCB1.
    uncertainty: f32,
}

impl<M> Node<M> {
    pub(super) fn new(choice: Option<M>, parent: u32) -> Self {
        Self {
            choice,
            proven: None,
            parent,
            first_child: 0,
            children: 0,
            untried: 0,
            favourite: 0,
            repeats: 0,
            visits: 0,
            points: 0,
            mean: UNTRIED,
            uncertainty: 0.0,
        }
    }

    pub(super) fn child_range(&self) -> core::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    pub(super) fn prove(&mut self, outcome: Outcome) {
        // A lost move falls below any other, however bad that looks.
        let mean = if outcome == Outcome::Loss { -1.0 } else { outcome as u8 as f32 / 2.0 };
        self.proven = Some(outcome);
        self.mean = mean;
        self.uncertainty = 0.0;
    }

    /// Counts a rollout that gave `points`.
    fn record(&mut self, points: u32) {
        self.visits += 1;
        self.points += points;
        if self.proven.is_none() {
            let share = 1.0 / self.visits as f32;
            self.mean = self.points as f32 * 0.5 * share;
            self.uncertainty = libm::sqrtf(share);
        }
    }
}

/// The child with the highest upper confidence bound.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline)]
pub fn select<M>(nodes: &mut [Node<M>], at: usize, exploration: f32) -> Option<usize> {
    let (above, below) = nodes.split_at_mut_checked(at + 1)?;
    let parent = above.last_mut()?;
    let range = parent.child_range();
    let children = below.get(range.start.checked_sub(at + 1)?..range.end.checked_sub(at + 1)?)?;
    if parent.untried < parent.children {
        parent.favourite = parent.untried;
        parent.untried += 1;
    } else if parent.repeats > 0 {
        parent.repeats -= 1;
    } else {
        // A float's bits are nearly its logarithm to base 2.
        let log = ((parent.visits as f32).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32;
        let weight = exploration * libm::sqrtf(log * core::f32::consts::LN_2);
        let mut highest = f32::MIN;
        for (child, number) in children.iter().zip(0..=u16::MAX) {
            let bound = child.mean + weight * child.uncertainty;
            if bound > highest {
                highest = bound;
                parent.favourite = number;
            }
        }
        parent.repeats =
            (children.get(usize::from(parent.favourite))?.visits / VISITS_PER_REPEAT).min(255) as u16;
    }
    Some(range.start + usize::from(parent.favourite))
}

/// Counts a rollout's `outcome` in the node `at`, and in the `depth` nodes above it.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline)]
pub fn back_up<M>(nodes: &mut [Node<M>], mut at: usize, depth: u32, outcome: Outcome) -> Option<()> {
    let mut points = outcome as u32;
    for _ in 0..=depth {
        let node = nodes.get_mut(at)?;
        node.record(points);
        at = node.parent as usize;
        points = 2 - points;
    }
    Some(())
}

/// Passes proofs up from the children of `at`, as far as they go.
#[inline(never)]
pub fn settle<M>(nodes: &mut [Node<M>], mut at: usize) -> Option<()> {
    loop {
        let children = nodes.get(nodes.get(at)?.child_range())?;
        let best = children.iter().filter_map(|child| child.proven).max();
        let is_sure = best == Some(Outcome::Win) || children.iter().all(|child| child.proven.is_some());
        let node = nodes.get_mut(at)?;
        node.repeats = 0;
        node.prove(best.filter(|_| is_sure)?.reversed());
        if at == 0 {
            return Some(());
        }
        at = node.parent as usize;
    }
}

#[inline(never)]
pub fn best_child<M>(nodes: &[Node<M>], parent: usize) -> Option<(usize, &Node<M>)> {
    let range = nodes.get(parent)?.child_range();
    let rank = |node: &Node<_>| (node.proven.unwrap_or(Outcome::Draw), node.visits, node.points);
    range
        .clone()
        .zip(nodes.get(range)?)
        .reduce(|best, next| if rank(next.1) > rank(best.1) { next } else { best })
}

/// The moves from the root along the best children.
pub fn best_line<M: Copy>(nodes: &[Node<M>]) -> impl Iterator<Item = M> {
    let mut parent = 0;
    core::iter::from_fn(move || {
        let (at, child) = best_child(nodes, parent)?;
        parent = at;
        child.choice
    })
}

/// Slides `root` and all below it to the front, and counts them. A parent stands before its children,
/// so in one pass each node that moves can tell them that they stay, and where it has gone.
#[inline(never)]
pub fn keep_subtree<M: Copy>(nodes: &mut [Node<M>], root: usize) -> Option<usize> {
    for node in nodes.iter_mut() {
        node.parent = DROPPED;
    }
    nodes.get_mut(root)?.parent = 0;
    let mut kept = 0;
    for at in root..nodes.len() {
        let node = *nodes.get(at)?;
        if node.parent == DROPPED {
            continue;
        }
        for child in nodes.get_mut(node.child_range())? {
            child.parent = kept;
        }
        let parent = nodes.get_mut(node.parent as usize)?;
        if at != root && parent.first_child as usize == at {
            parent.first_child = kept;
        }
        *nodes.get_mut(kept as usize)? = node;
        kept += 1;
    }
    Some(kept as usize)
}
