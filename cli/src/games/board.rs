//! A board in colour, which reaches only a terminal.

use anstyle::AnsiColor;
use thimble_core::engine::game::{Glyph, Session};
use thimble_core::engine::text::games as text;
use thimble_core::game::Side;

pub fn drawing(session: &dyn Session) -> String {
    text::drawing(session, &|glyph| painted(session, glyph))
}

pub fn final_drawing(session: &dyn Session) -> String {
    text::final_drawing(session, &|glyph| painted(session, glyph))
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
