//! A search tree as JSON. It is written by hand, since a map for each of so many nodes is slow.

use serde_json::{Value, json};
use thimble_core::Ending;
use thimble_core::engine::Run;
use thimble_core::engine::game::{SearchTree, TreeError, TreeNode};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::games::value_name;
use thimble_core::game::{MoveName, Score};

use super::words::{cutoffs, is_max};

pub fn tree_json(run: &Run<Result<SearchTree, TreeError>>) -> String {
    let tree = run.value.as_ref().ok();
    let totals = json!({
        "status": Status::solved_if(tree.is_some()),
        "move": tree.and_then(SearchTree::choice).map(|choice| choice.to_string()),
        "score": tree.map(|tree| tree.shown(tree.root.value)),
        "depth": tree.map(|tree| tree.depth),
        "nodes": tree.map(|tree| tree.nodes),
        "cutoffs": tree.map(|tree| cutoffs(&tree.root)),
        "stopped_by": run.stopped_by(Ending::OutOfBudget).filter(|_| tree.is_none()),
        "seconds": run.seconds,
    });
    let mut text = format!(r#"{},"tree":"#, totals.to_string().trim_end_matches('}'));
    match tree {
        Some(tree) => write_node(tree, &tree.root, 0, &mut text),
        None => text += "null",
    }
    text + "}"
}

fn write_node(tree: &SearchTree, node: &TreeNode, ply: usize, text: &mut String) {
    let shown = |end: Option<Score>| Value::from(end.map(|end| tree.shown(end)));
    let bound = match node {
        _ if node.is_upper_bound() => "upper",
        _ if node.is_lower_bound() => "lower",
        _ => "exact",
    };
    *text += &format!(
        r#"{{"move":{},"player":"{}","alpha":{},"beta":{},"score":{},"bound":"{bound}","outcome":{},"skipped":{},"children":["#,
        Value::from(node.reached_by.as_ref().map(MoveName::as_str)),
        if is_max(ply) { "max" } else { "min" },
        shown(node.alpha),
        shown(node.beta),
        tree.shown(node.value),
        Value::from(node.outcome.map(value_name)),
        node.skipped.iter().map(MoveName::as_str).collect::<Value>(),
    );
    let mut between = "";
    for child in &node.children {
        *text += between;
        write_node(tree, child, ply + 1, text);
        between = ",";
    }
    *text += "]}";
}
