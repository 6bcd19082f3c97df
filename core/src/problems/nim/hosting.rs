//! Nim for the engine: how it is shown and begun.

use super::Nim;
use crate::game::{About, Choice, Effect, Expertise, Listed, MAX_DEPTH, Setup, SetupError, Style, View};
#[cfg(target_family = "wasm")]
use crate::{
    Budget,
    game::{Aids, AlphaBeta, Decision, Evaluator, Level},
};

const PILE: Choice<u16> = Choice { usual: 21, most: 2000 };

impl View for Nim {
    const STYLE: &'static Style = &Style::PLAIN;

    fn pile(&self) -> Option<u16> {
        Some(self.pile)
    }

    fn effect(&self, last: u8) -> Effect {
        Effect { take: Some(last), ..Effect::default() }
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        write(match self.pile {
            1 => "take 1, the last match",
            2 => "take 1 or 2 of the 2 matches left",
            _ => "take 1, 2 or 3",
        });
    }
}

impl Expertise for Nim {
    const DEFAULT_DEPTH: u32 = MAX_DEPTH;
    const MOST_TABLE_ENTRIES: usize = 1 << 16;

    /// Plain alpha-beta sees to the end of any pile, so a web page is spared the code of the other searches.
    #[cfg(target_family = "wasm")]
    fn decide<E: Evaluator<Self>>(
        &self,
        level: Level,
        searcher: &mut AlphaBeta<Self, E>,
        aids: Aids,
        budget: &mut Budget,
    ) -> Decision<u8> {
        let slip = level.random_slip(self, aids.random);
        level.decide_by(searcher, self, slip, budget, AlphaBeta::deepest_search)
    }
}

impl Listed for Nim {
    const ABOUT: &'static About = &About {
        name: "nim",
        summary: "Take 1 to 3 matches; whoever takes the last loses",
        move_form: "take 1, 2 or 3 matches",
        example: "3 1",
        size: None,
        run: None,
        pile: Some(PILE),
        rules: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        if !setup.pieces.is_empty() || setup.turn.is_some() {
            return Err(SetupError::UnknownOption);
        }
        let pile = setup.pile.unwrap_or(PILE.usual);
        if (1..=PILE.most).contains(&pile) { Ok(Self::new(pile)) } else { Err(SetupError::Pile) }
    }
}
