//! A search tree as text and as JSON.

mod picture;

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::report::{names, value_name};
use crate::Ending;
use crate::engine::Run;
use crate::engine::game::{SearchTree, Session, TreeError, TreeNode};
use crate::engine::text::{Status, numbers};
use crate::game::{MAX_EVALUATION, Outcome, Score};

pub use picture::tree_svg;

const WINDOWS: &str = "[alpha, beta] is the window that a position was searched with.";

/// The tree that was grown in `session`, with a line for each position and each cut-off.
pub fn tree_text(session: &dyn Session, tree: &SearchTree) -> String {
    let words = Words { session };
    let mut text = format!("{} {WINDOWS}\n\n", words.sides());
    words.write_lines(&tree.root, 0, &mut text);
    format!("{text}\n{}", words.summary(tree))
}

/// The record of `thimble GAME tree`.
pub fn tree_json(session: &dyn Session, run: &Run<Result<SearchTree, TreeError>>) -> Value {
    let words = Words { session };
    let tree = run.value.as_ref().ok();
    json!({
        "status": Status::solved_if(tree.is_some()),
        "move": tree.and_then(SearchTree::choice).map(|choice| choice.to_string()),
        "score": tree.map(|tree| words.score(tree.root.value)),
        "depth": tree.map(|tree| tree.depth),
        "nodes": tree.map(|tree| tree.nodes),
        "cutoffs": tree.map(|tree| cutoffs(&tree.root)),
        "stopped_by": run.stopped_by(Ending::OutOfBudget).filter(|_| tree.is_none()),
        "seconds": run.seconds,
        "tree": tree.map(|tree| words.json(&tree.root, 0)),
    })
}

/// The positions at which moves were left unsearched.
fn cutoffs(node: &TreeNode) -> u64 {
    u64::from(!node.skipped.is_empty()) + node.children.iter().map(cutoffs).sum::<u64>()
}

fn is_max(ply: usize) -> bool {
    ply.is_multiple_of(2)
}

/// What the text and the picture say of a tree.
struct Words<'a> {
    session: &'a dyn Session,
}

impl Words<'_> {
    /// Where all wins are equal, a win is 1 and a loss -1, as in the report of a move.
    fn score(&self, score: Score) -> Score {
        if self.session.sooner_is_better() { score } else { score / MAX_EVALUATION }
    }

    /// Who moves `ply` plies below the root.
    fn mover(&self, ply: usize) -> &'static str {
        let at_root = self.session.turn();
        self.session.side_name(if is_max(ply) { at_root } else { at_root.other() })
    }

    fn sides(&self) -> String {
        format!("Values are for {}, who maximises; {} minimises.", self.mover(0), self.mover(1))
    }

    fn summary(&self, tree: &SearchTree) -> String {
        format!(
            "Move {}, score {}; depth {}, {}, {}.",
            tree.choice().unwrap_or_default(),
            self.score(tree.root.value),
            tree.depth,
            numbers::counted(tree.nodes, "node"),
            numbers::counted(cutoffs(&tree.root), "cut-off")
        )
    }

    fn label(node: &TreeNode) -> String {
        node.reached_by.map_or("start".into(), |choice| choice.to_string())
    }

    fn window(&self, node: &TreeNode) -> String {
        let end = |end: Option<Score>, open: &str| end.map_or(open.into(), |end| self.score(end).to_string());
        format!("[{}, {}]", end(node.alpha, "-inf"), end(node.beta, "inf"))
    }

    /// As in `<= 3`, or `= 0, a draw`.
    fn value(&self, node: &TreeNode) -> String {
        let relation = match node {
            _ if node.is_upper_bound() => "<=",
            _ if node.is_lower_bound() => ">=",
            _ => "=",
        };
        let ending = match node.outcome {
            Some(Outcome::Win) => ", won",
            Some(Outcome::Draw) => ", drawn",
            Some(Outcome::Loss) => ", lost",
            None => "",
        };
        format!("{relation} {}{ending}", self.score(node.value))
    }

    /// Why the rest of the moves of `node` were not searched.
    fn cutoff(&self, node: &TreeNode, ply: usize) -> String {
        let (comparison, end) = if is_max(ply) { (">= beta", node.beta) } else { ("<= alpha", node.alpha) };
        format!("{} {comparison} {}", self.score(node.value), self.score(end.unwrap_or_default()))
    }

    fn write_lines(&self, node: &TreeNode, ply: usize, text: &mut String) {
        let indent = "|  ".repeat(ply);
        *text += &format!("{indent}{}", Self::label(node));
        if !node.children.is_empty() {
            *text += &format!(" {} {}", if is_max(ply) { "max" } else { "min" }, self.window(node));
        }
        *text += &format!(" {}\n", self.value(node));
        for child in &node.children {
            self.write_lines(child, ply + 1, text);
        }
        if !node.skipped.is_empty() {
            let skipped = names(node.skipped.iter().copied()).join(" ");
            *text += &format!("{indent}|  cut-off, as {}; not searched: {skipped}\n", self.cutoff(node, ply));
        }
    }

    fn json(&self, node: &TreeNode, ply: usize) -> Value {
        let bound = match node {
            _ if node.is_upper_bound() => "upper",
            _ if node.is_lower_bound() => "lower",
            _ => "exact",
        };
        let mut record = json!({
            "move": node.reached_by.map(|choice| choice.to_string()),
            "player": if is_max(ply) { "max" } else { "min" },
            "alpha": node.alpha.map(|alpha| self.score(alpha)),
            "beta": node.beta.map(|beta| self.score(beta)),
            "score": self.score(node.value),
            "bound": bound,
            "outcome": node.outcome.map(value_name),
            "skipped": names(node.skipped.iter().copied()),
        });
        // The macro would copy the subtrees once for each ply above them.
        record["children"] = node.children.iter().map(|child| self.json(child, ply + 1)).collect();
        record
    }
}
