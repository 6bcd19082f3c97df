//! A game's position and its end, for people.

use std::prelude::v1::*;

use crate::bitboard::Cell;
use crate::engine::game::{Glyph, Session, draw};
use crate::game::Labels;

/// A board with a longer side has labels of two digits, and shows the letter notation too.
const LONGEST_SMALL_SIDE: u8 = 10;

/// The position. `paint` turns each piece into text, and may give it a colour.
#[inline]
pub fn drawing(session: &dyn Session, paint: &dyn Fn(Glyph) -> String) -> String {
    let mut text = String::new();
    draw(session, &mut |glyph| match glyph.side {
        Some(_) => text += &paint(glyph),
        None => text.push(glyph.character.into()),
    });
    let (width, height) = session.size();
    let is_large = width.max(height) > LONGEST_SMALL_SIDE;
    if is_large && session.style().has_letter_notation { with_letter_notation(session, &text) } else { text }
}

/// Adds the letters above a drawing, and the rows' numbers from 1 on its right.
fn with_letter_notation(session: &dyn Session, drawn: &str) -> String {
    let (width, height) = session.size();
    let mut text = String::from("  ");
    for x in 0..width {
        text += &format!("{:>3}", Labels::Letters.name(x));
    }
    for (line, row) in (0..).zip(drawn.lines()) {
        text += &format!("\n{row}");
        if line < height {
            text += &format!("{:>4}", Labels::FromOne.name(session.style().row_at(line, height)));
        }
    }
    text
}

/// As in "Red wins", once the game is over.
pub fn verdict(session: &dyn Session) -> Option<String> {
    session.outcome()?;
    Some(session.winner().map_or("Draw".into(), |side| format!("{} wins", session.side_name(side))))
}

/// The cells of the pieces, in the order of play. Those that were there at the start come first.
#[inline]
pub fn in_order_of_play(session: &dyn Session) -> Vec<Cell> {
    let mut earlier = session.duplicate();
    let mut latest_first = Vec::new();
    while let Some(effect) = earlier.last_effect() {
        latest_first.extend(effect.landing);
        earlier.undo();
    }
    let (width, height) = session.size();
    for x in (0..width).rev() {
        for y in (0..height).rev() {
            if earlier.piece(Cell { x, y }).is_some() {
                latest_first.push(Cell { x, y });
            }
        }
    }
    latest_first.reverse();
    latest_first
}
