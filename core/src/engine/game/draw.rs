//! A position as lines of ASCII, without an allocator or `core::fmt`.

use super::Session;
use crate::bitboard::Cell;
use crate::game::{Labels, MoveName, Side};

/// A larger pile is shown by its number alone.
const MOST_MATCHES_DRAWN: u16 = 60;
const MATCHES_PER_BUNDLE: u16 = 5;

/// One character of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Glyph {
    /// In ASCII.
    pub character: u8,
    /// Whose piece it shows.
    pub side: Option<Side>,
    /// Whether that piece has just been played, or is in the winning line.
    pub is_marked: bool,
}

/// Calls `put` with each character of the position's drawing. The last line has no line end.
///
/// ```
/// use thimble_core::engine::game::{Roster, Session, SessionOf, draw};
/// use thimble_core::problems::gomoku::{Fixed, Gomoku};
///
/// let mut game = SessionOf::new(Gomoku::new(Fixed::<3, 2, 2>), Vec::new(), &Roster::SMALLEST);
/// game.play("2,1")?;
/// let mut text = String::new();
/// draw(&game, &mut |glyph| text.push(glyph.character.into()));
/// assert_eq!(text, "1 . . X\n0 . . .\n  0 1 2");
/// # Ok::<(), thimble_core::game::MoveError>(())
/// ```
pub fn draw(session: &dyn Session, put: &mut dyn FnMut(Glyph)) {
    let mut pen = Pen { session, put };
    match session.pile() {
        Some(pile) => pen.pile(pile),
        None => pen.board(),
    }
}

struct Pen<'a> {
    session: &'a dyn Session,
    put: &'a mut dyn FnMut(Glyph),
}

impl Pen<'_> {
    fn pile(&mut self, pile: u16) {
        self.text(b"Matches left: ");
        self.number(pile);
        if (1..=MOST_MATCHES_DRAWN).contains(&pile) {
            self.text(b" ");
            for drawn in 0..pile {
                self.text(if drawn % MATCHES_PER_BUNDLE == 0 { b" |" } else { b"|" });
            }
        }
    }

    /// A ruled board has its columns' names above it, and a plain one below.
    fn board(&mut self) {
        let style = self.session.style();
        let (_, height) = self.session.size();
        let label_width = self.label_width();
        if style.is_ruled {
            self.column_names(label_width);
            self.rule(label_width);
        }
        for line in 0..height {
            if style.is_ruled {
                self.text(b"\n");
            }
            self.row(style.row_at(line, height), label_width);
            if style.is_ruled {
                self.text(b"|");
                self.rule(label_width);
            } else {
                self.text(b"\n");
            }
        }
        if !style.is_ruled {
            self.column_names(label_width);
        }
    }

    fn label_width(&self) -> usize {
        let style = self.session.style();
        let (width, height) = self.session.size();
        let longest = |labels: Labels, count: u8| labels.name(count.saturating_sub(1)).as_bytes().len();
        longest(style.columns, width).max(longest(style.rows, height))
    }

    fn column_names(&mut self, label_width: usize) {
        self.repeat(b' ', label_width);
        for x in 0..self.session.size().0 {
            self.right_aligned(self.session.style().columns.name(x), label_width + 1);
        }
    }

    fn rule(&mut self, label_width: usize) {
        self.text(b"\n");
        self.repeat(b' ', label_width);
        for _ in 0..self.session.size().0 {
            self.text(b"+");
            self.repeat(b'-', label_width);
        }
        self.text(b"+");
    }

    fn row(&mut self, y: u8, label_width: usize) {
        let style = self.session.style();
        let last = self.session.last_effect().and_then(|effect| effect.landing);
        self.right_aligned(style.rows.name(y), label_width);
        for x in 0..self.session.size().0 {
            self.text(if style.is_ruled { b"|" } else { b" " });
            self.repeat(b' ', label_width.saturating_sub(1));
            let cell = Cell { x, y };
            let side = self.session.piece(cell);
            let character = side.map_or(style.empty, |side| style.pieces[side as usize]);
            let is_marked = side.is_some() && (last == Some(cell) || self.session.is_winning(cell));
            (self.put)(Glyph { character, side, is_marked });
        }
    }

    fn right_aligned(&mut self, label: MoveName, width: usize) {
        self.repeat(b' ', width.saturating_sub(label.as_bytes().len()));
        self.text(label.as_bytes());
    }

    fn number(&mut self, number: u16) {
        if number > 9 {
            self.number(number / 10);
        }
        self.repeat(b'0' + (number % 10) as u8, 1);
    }

    fn text(&mut self, text: &[u8]) {
        for &character in text {
            self.repeat(character, 1);
        }
    }

    fn repeat(&mut self, character: u8, times: usize) {
        for _ in 0..times {
            (self.put)(Glyph { character, side: None, is_marked: false });
        }
    }
}
