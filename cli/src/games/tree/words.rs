//! A search tree in words.

use thimble_core::engine::game::{SearchTree, Session, TreeNode};
use thimble_core::engine::text::numbers;
use thimble_core::game::{MoveName, Outcome, Score};

pub const WINDOWS: &str = "[alpha, beta] is the window that a position was searched with.";

/// The tree that was grown in `session`, with a line for each position and each cut-off.
pub fn tree_text(session: &dyn Session, tree: &SearchTree) -> String {
    let words = Words { session, tree };
    let mut text = format!("{} {WINDOWS}\n\n", words.sides());
    words.write_lines(&tree.root, 0, &mut text);
    format!("{text}\n{}", words.summary())
}

/// The positions at which moves were left unsearched.
pub fn cutoffs(node: &TreeNode) -> u64 {
    u64::from(!node.skipped.is_empty()) + node.children.iter().map(cutoffs).sum::<u64>()
}

pub fn is_max(ply: usize) -> bool {
    ply.is_multiple_of(2)
}

/// What the text and the picture say of a tree.
pub struct Words<'a> {
    pub session: &'a dyn Session,
    pub tree: &'a SearchTree,
}

impl Words<'_> {
    /// Who moves `ply` plies below the root.
    pub fn mover(&self, ply: usize) -> &'static str {
        let at_root = self.session.turn();
        self.session.side_name(if is_max(ply) { at_root } else { at_root.other() })
    }

    pub fn sides(&self) -> String {
        format!("Values are for {}, who maximises; {} minimises.", self.mover(0), self.mover(1))
    }

    pub fn summary(&self) -> String {
        let tree = self.tree;
        format!(
            "Move {}, score {}; depth {}, {}, {}.",
            tree.choice().unwrap_or_default(),
            tree.shown(tree.root.value),
            tree.depth,
            numbers::counted(tree.nodes, "node"),
            numbers::counted(cutoffs(&tree.root), "cut-off")
        )
    }

    pub fn label(node: &TreeNode) -> &str {
        node.reached_by.as_ref().map_or("start", MoveName::as_str)
    }

    pub fn window(&self, node: &TreeNode) -> String {
        let end =
            |end: Option<Score>, open: &str| end.map_or(open.into(), |end| self.tree.shown(end).to_string());
        format!("[{}, {}]", end(node.alpha, "-inf"), end(node.beta, "inf"))
    }

    /// As in `<= 3`, or `= 0, a draw`.
    pub fn value(&self, node: &TreeNode) -> String {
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
        format!("{relation} {}{ending}", self.tree.shown(node.value))
    }

    /// Why the rest of the moves of `node` were not searched.
    pub fn cutoff(&self, node: &TreeNode, ply: usize) -> String {
        let (comparison, end) = if is_max(ply) { (">= beta", node.beta) } else { ("<= alpha", node.alpha) };
        format!("{} {comparison} {}", self.tree.shown(node.value), self.tree.shown(end.unwrap_or_default()))
    }

    fn write_lines(&self, node: &TreeNode, ply: usize, text: &mut String) {
        let indent = "|  ".repeat(ply);
        *text += &indent;
        *text += Self::label(node);
        if !node.children.is_empty() {
            *text += &format!(" {} {}", if is_max(ply) { "max" } else { "min" }, self.window(node));
        }
        text.push(' ');
        *text += &self.value(node);
        text.push('\n');
        for child in &node.children {
            self.write_lines(child, ply + 1, text);
        }
        if !node.skipped.is_empty() {
            *text += &format!("{indent}|  cut-off, as {}; not searched:", self.cutoff(node, ply));
            for choice in &node.skipped {
                text.push(' ');
                text.push_str(choice.as_str());
            }
            text.push('\n');
        }
    }
}
