//! Reads a game's options and its record.

// The command has every agent compiled already, and the WebAssembly module needs only some.
#[cfg(feature = "native")]
pub use thimble_core::engine::game::open;
#[cfg(not(feature = "native"))]
pub use thimble_core::engine::game::open_for_play as open;
use thimble_core::engine::game::{Session, games};
use thimble_core::game::{About, Setup, SetupError};

use crate::Result;
use crate::request::Request;

/// Stands for an option's usual value.
const USUAL: &str = "null";

pub struct Position {
    pub about: &'static About,
    pub setup: Setup<'static>,
    pub session: Box<dyn Session>,
    /// What the reader of a file has assumed.
    pub notes: Vec<String>,
}

impl Position {
    /// `GAME[:RULE[:RUN]] SIZE RECORD`, as in `gomoku:standard 15 h8 i9`.
    ///
    /// The size is `7` or `7x6`, or else the pile. The record is a list of moves, as `--moves` takes it.
    /// Natively it may also be the text of a file that `--load` takes, which has options of its own.
    pub fn read(mut request: Request) -> Result<Self> {
        let mut parts = request.word()?.split(':');
        let name = parts.next();
        let about = games().find(|about| Some(about.name) == name).ok_or("there is no such game")?;
        let mut setup = Setup::default();
        if let Some(rule) = given(parts.next()) {
            let known = about.rules.iter().find(|known| known.eq_ignore_ascii_case(rule));
            setup.rule = Some(known.ok_or(SetupError::Rule)?);
        }
        if let Some(run) = given(parts.next()) {
            setup.run = Some(run.parse().map_err(|_| SetupError::Run)?);
        }
        if let Some(size) = given(Some(request.word()?)) {
            set_size(&mut setup, about, size)?;
        }

        let record = request.text();
        #[cfg(feature = "native")]
        if let Some(saved) = super::saved::read(about, &setup, record)? {
            return Ok(saved);
        }
        #[cfg(not(feature = "native"))]
        if begins_like_a_file(record) {
            return Err("this copy of the page reads only a list of moves; \
                        for a saved game, a .psq or an .sgf file, run 'thimble web'"
                .into());
        }
        let mut session = open(about.name, &setup)?;
        session.play_all(record)?;
        Ok(Self { about, setup, session, notes: Vec::new() })
    }
}

fn given(option: Option<&str>) -> Option<&str> {
    option.filter(|&value| value != USUAL)
}

fn set_size(setup: &mut Setup, about: &About, text: &str) -> Result<()> {
    if let Some(sizes) = about.size {
        let (width, height) = text.split_once('x').unwrap_or((text, text));
        let size = width.parse().ok().zip(height.parse().ok()).filter(|&size| sizes.contains(size));
        setup.size = Some(size.ok_or_else(|| format!("the size must be N or WIDTHxHEIGHT, {sizes}"))?);
    }
    if let Some(piles) = about.pile {
        let pile = text.parse().ok().filter(|pile| (1..=piles.most).contains(pile));
        setup.pile = Some(pile.ok_or_else(|| format!("the pile must be from 1 to {}", piles.most))?);
    }
    Ok(())
}

/// The readers of files would not fit in the WebAssembly module, so it only tells why it refuses one.
#[cfg(not(feature = "native"))]
fn begins_like_a_file(text: &str) -> bool {
    match text.as_bytes().trim_ascii_start() {
        [b'{', ..] => true,
        [b'(', rest @ ..] => rest.trim_ascii_start().starts_with(b";"),
        other => other.starts_with(b"Piskvorky"),
    }
}
