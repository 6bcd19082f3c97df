//! A game's position and its end, for people.

use std::prelude::v1::*;

use crate::bitboard::Cell;
use crate::engine::game::{Glyph, Session, draw};
use crate::game::Side;

/// The position. `paint` turns each piece into text, and may give it a colour.
pub fn drawing(session: &dyn Session, paint: &dyn Fn(Glyph) -> String) -> String {
    let mut text = String::new();
    draw(session, &mut |glyph| match glyph.side {
        Some(_) => text += &paint(glyph),
        None => text.push(glyph.character.into()),
    });
    text
}

/// The end of a game, for the record.
///
/// Where the game's style asks for letters, the first side's pieces are `a`, `b`, `c` in the order played
/// and the second's `A`, `B`, `C`; after `z` comes `a` again. Pieces that were there at the start come first.
pub fn final_drawing(session: &dyn Session, paint: &dyn Fn(Glyph) -> String) -> String {
    if !session.style().letters_finished_games {
        return drawing(session, paint);
    }
    let cells = in_order_of_play(session);
    let letter = |cell: Cell| {
        let Some(side) = session.piece(cell) else { return '.' };
        let earlier = cells.iter().take_while(|&&other| other != cell);
        let number = earlier.filter(|&&other| session.piece(other) == Some(side)).count();
        let first = if side == Side::First { b'a' } else { b'A' };
        char::from(first + (number % 26) as u8)
    };
    let letters: Vec<char> = session.cells().map(letter).collect();
    let rows: Vec<String> = letters.chunks(session.size().0.max(1).into()).map(String::from_iter).collect();
    rows.join("\n")
}

/// As in "Red wins", once the game is over.
pub fn verdict(session: &dyn Session) -> Option<String> {
    session.outcome()?;
    Some(session.winner().map_or("Draw".into(), |side| format!("{} wins", session.side_name(side))))
}

fn in_order_of_play(session: &dyn Session) -> Vec<Cell> {
    let mut earlier = session.duplicate();
    let mut latest_first = Vec::new();
    while let Some(effect) = earlier.last_effect() {
        latest_first.extend(effect.landing);
        earlier.undo();
    }
    let (width, height) = session.size();
    let board = (0..width).flat_map(|x| (0..height).map(move |y| Cell { x, y }));
    let at_start = board.filter(|&cell| earlier.piece(cell).is_some());
    at_start.chain(latest_first.into_iter().rev()).collect()
}
