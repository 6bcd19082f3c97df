//! A board in colour, which reaches only a terminal.

use anstyle::AnsiColor;
use thimble_core::bitboard::Cell;
use thimble_core::engine::game::{Glyph, Session};
use thimble_core::engine::text::games as text;
use thimble_core::game::Side;

const LETTERS: usize = 26;

pub fn drawing(session: &dyn Session) -> String {
    text::drawing(session, &|glyph| painted(session, glyph))
}

/// The end of a game, for the record.
///
/// Where the game's style asks for letters, the first side's pieces are `a`, `b`, `c` in the order played
/// and the second's `A`, `B`, `C`. If the letters would run out, they are `X1`, `X2` and `O1`, `O2` instead.
/// Pieces that were there at the start come first.
pub fn final_drawing(session: &dyn Session) -> String {
    if !session.style().letters_finished_games {
        return drawing(session);
    }
    let played = text::in_order_of_play(session);
    let pieces = [Side::First, Side::Second].map(|side| {
        played.iter().copied().filter(|&cell| session.piece(cell) == Some(side)).collect::<Vec<_>>()
    });
    let most = pieces[0].len().max(pieces[1].len());
    let label = |cell: Cell| {
        let side = session.piece(cell)? as usize;
        let earlier = pieces[side].iter().position(|&other| other == cell)?;
        Some(if most <= LETTERS {
            char::from(b"aA"[side] + earlier as u8).to_string()
        } else {
            format!("{}{}", char::from(session.style().pieces[side]), earlier + 1)
        })
    };
    // A numbered piece has a space and its side's letter before the digits.
    let width = if most <= LETTERS { 1 } else { 2 + most.to_string().len() };
    let labels: Vec<String> =
        session.cells().map(|cell| format!("{:>width$}", label(cell).as_deref().unwrap_or("."))).collect();
    let rows: Vec<String> = labels.chunks(session.size().0.max(1).into()).map(<[String]>::concat).collect();
    rows.join("\n")
}

fn painted(session: &dyn Session, glyph: Glyph) -> String {
    let colour = match glyph.side.map(|side| (side, session.side_name(side))) {
        Some((_, "Yellow")) => AnsiColor::Yellow,
        Some((Side::Second, _)) => AnsiColor::Blue,
        _ => AnsiColor::Red,
    };
    let style = colour.on_default().bold();
    let style = if glyph.is_marked { style.invert() } else { style };
    format!("{style}{}{style:#}", char::from(glyph.character))
}
