//! A search tree as SVG. It grows to the right, so that the search reads from top to bottom.

use thimble_core::engine::game::{SearchTree, Session, TreeNode};
use thimble_core::engine::text::games::names;
use thimble_core::engine::text::numbers;

use super::words::{WINDOWS, Words, is_max};

/// A row holds a leaf or a cut-off.
const MOST_ROWS: usize = 5_000;
/// More moves than these are only counted at a cut-off.
const MOST_NAMED: usize = 6;

const MARGIN: usize = 16;
const HEADER: usize = 112;
const ROW: usize = 26;
const HALF_BOX: usize = 10;
/// Between two columns of boxes.
const GAP: usize = 36;
const HALF_GAP: usize = GAP / 2;
/// The width of a character, rounded up.
const CHARACTER: usize = 8;
const PADDING: usize = 6;

const LEGEND: &str = "The search runs from top to bottom. The bold line is best play.";
const STYLE: &str = "path{fill:none;stroke:#888}rect{stroke:#888}\
    .max{fill:#fde6c8}.min{fill:#d8e8fa}.leaf{fill:#fff}\
    path.best,rect.best{stroke:#111;stroke-width:2.5}\
    path.cut{stroke:#b3261e;stroke-dasharray:4 3}text.cut{fill:#b3261e}";

/// The tree that was grown in `session`, unless it is too tall for a picture.
pub fn tree_svg(session: &dyn Session, tree: &SearchTree) -> Result<String, String> {
    let rows = rows(&tree.root);
    if rows > MOST_ROWS {
        return Err(format!(
            "the tree has {} leaves and cut-offs, and a picture holds {}",
            numbers::count(rows as u64),
            numbers::count(MOST_ROWS as u64)
        ));
    }
    let words = Words { session, tree };
    let summary = words.summary();
    let mut picture = Picture { box_widths: Vec::new(), row: 0, width: 0, shapes: String::new(), words };
    picture.measure(&tree.root, 0);
    picture.write_header(&summary);
    picture.draw(&tree.root, 0, true);

    let Picture { width, shapes, .. } = picture;
    let height = HEADER + rows * ROW + MARGIN;
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="monospace" font-size="13">
<title>An alpha-beta search. {}</title>
<style>{STYLE}</style>
<rect width="{width}" height="{height}" style="fill:#fff;stroke:none"/>
{shapes}</svg>
"##,
        escaped(&summary)
    ))
}

fn rows(node: &TreeNode) -> usize {
    let below = node.children.iter().map(rows).sum::<usize>() + usize::from(!node.skipped.is_empty());
    below.max(1)
}

struct Picture<'a> {
    words: Words<'a>,
    /// For each ply.
    box_widths: Vec<usize>,
    /// The first row that is still empty.
    row: usize,
    /// Of all that is drawn so far.
    width: usize,
    shapes: String,
}

impl Picture<'_> {
    fn caption(&self, node: &TreeNode) -> String {
        let window = if node.children.is_empty() { String::new() } else { self.words.window(node) + " " };
        with_symbols(&format!("{}: {window}{}", Words::label(node), self.words.value(node)))
    }

    fn measure(&mut self, node: &TreeNode, ply: usize) {
        if self.box_widths.len() == ply {
            self.box_widths.push(0);
        }
        self.box_widths[ply] = self.box_widths[ply].max(width_of(&self.caption(node)));
        for child in &node.children {
            self.measure(child, ply + 1);
        }
    }

    fn left(&self, ply: usize) -> usize {
        MARGIN + self.box_widths[..ply].iter().sum::<usize>() + ply * GAP
    }

    fn write_header(&mut self, summary: &str) {
        let lines = [summary, &self.words.sides(), WINDOWS, LEGEND];
        for (index, line) in lines.into_iter().enumerate() {
            self.text(MARGIN, MARGIN + index * 18, "", line);
        }
        // The positions of the last ply are all leaves, where nobody chooses.
        for ply in 0..self.box_widths.len() - 1 {
            let heading = format!("{} ({})", self.words.mover(ply), if is_max(ply) { "max" } else { "min" });
            self.text(self.left(ply), HEADER - HALF_BOX, "", &heading);
        }
    }

    /// A position shares its row with its first child.
    fn draw(&mut self, node: &TreeNode, ply: usize, is_best: bool) {
        let x = self.left(ply);
        let y = self.y();
        let kind = match node {
            _ if node.children.is_empty() => "leaf",
            _ if is_max(ply) => "max",
            _ => "min",
        };
        self.shapes += &format!(
            "<rect class=\"{kind}{}\" x=\"{x}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"4\"/>\n",
            if is_best { " best" } else { "" },
            y - HALF_BOX,
            self.box_widths[ply],
            2 * HALF_BOX
        );
        self.text(x, y, "", &self.caption(node));
        if node.children.is_empty() {
            self.row += 1;
        }

        let mut best_y = None;
        let mut last_y = y;
        for child in &node.children {
            last_y = self.y();
            let is_best = is_best && node.best_child().is_some_and(|best| std::ptr::eq(best, child));
            if is_best {
                best_y = Some(last_y);
            }
            self.edge(ply, y, last_y, "");
            self.draw(child, ply + 1, is_best);
        }
        // Last, so that no other edge lies over it.
        if let Some(best_y) = best_y {
            self.edge(ply, y, best_y, "best");
        }
        if !node.skipped.is_empty() {
            self.draw_cutoff(node, ply, last_y);
        }
    }

    /// Its edge hangs from that of the last child, which is at `last_y`.
    fn draw_cutoff(&mut self, node: &TreeNode, ply: usize, last_y: usize) {
        let skipped = match node.skipped.len() {
            ..=MOST_NAMED => names(node.skipped.iter().copied()).join(" "),
            count => format!("{count} moves, from {} on", node.skipped[0]),
        };
        let caption = format!("cut-off, as {}; not searched: {skipped}", self.words.cutoff(node, ply));
        let x = self.left(ply + 1) - HALF_GAP;
        self.shapes += &format!("<path class=\"cut\" d=\"M{x} {last_y}V{}h{HALF_GAP}\"/>\n", self.y());
        self.text(self.left(ply + 1), self.y(), "cut", &with_symbols(&caption));
        self.row += 1;
    }

    /// The middle of the first empty row.
    fn y(&self) -> usize {
        HEADER + self.row * ROW + ROW / 2
    }

    /// From a box of `ply` to one of the next.
    fn edge(&mut self, ply: usize, from_y: usize, to_y: usize, class: &str) {
        let x = self.left(ply) + self.box_widths[ply];
        self.shapes +=
            &format!("<path class=\"{class}\" d=\"M{x} {from_y}h{HALF_GAP}V{to_y}h{HALF_GAP}\"/>\n");
    }

    /// `y` is the middle of the line.
    fn text(&mut self, x: usize, y: usize, class: &str, text: &str) {
        self.width = self.width.max(x + width_of(text) + MARGIN);
        self.shapes += &format!(
            "<text class=\"{class}\" x=\"{}\" y=\"{}\">{}</text>\n",
            x + PADDING,
            y + 4,
            escaped(text)
        );
    }
}

fn width_of(text: &str) -> usize {
    text.chars().count() * CHARACTER + 2 * PADDING
}

fn with_symbols(text: &str) -> String {
    let symbols = [("<=", "≤"), (">=", "≥"), ("inf]", "∞]"), ("[-inf", "[-∞"), (": = ", ": ")];
    symbols.iter().fold(text.into(), |text, (plain, symbol)| text.replace(plain, symbol))
}

/// A game from outside may have any character in its names.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
