//! What is known of the root's value, and which question to ask next.

use super::Solution;
use super::question::Branching;
use super::scale::{self, Scale, win_in};
use crate::Ending;
use crate::game::decision::plies_to_end;
use crate::game::depth::deepest;
use crate::game::{Game, Outcome, Score};

/// What the order of the questions depends on. It has no game's type, so that order compiles once.
pub struct Rules {
    scale: Scale,
    plies_left: u32,
    /// No question looks further ahead.
    deepest: u32,
    /// Whether the game surely ends within `deepest`.
    surely_ends: bool,
    branching: Branching,
}

impl Rules {
    #[inline]
    pub fn of<G: Game>(game: &G, branching: Branching) -> Self {
        let deepest = deepest(game);
        Self {
            scale: Scale::of::<G>(),
            plies_left: game.plies_left(),
            deepest,
            surely_ends: G::PLIES_LEFT_IS_SURE && game.plies_left() <= deepest,
            branching,
        }
    }

    /// A bound of "no win before the game is over" is one of "no win".
    fn within_game(&self, bound: Score) -> Score {
        let is_after_the_end = self.surely_ends && bound.abs() < win_in(self.deepest);
        if is_after_the_end && self.scale != Scale::Margin { 0 } else { bound }
    }

    /// How far ahead to look for an end that comes no sooner than in `soonest` plies.
    ///
    /// A short win is found cheaply only by a short question. So the questions grow by steps while each
    /// costs many times the last; once it would not, one question reaches to the end of the game.
    fn horizon(&self, soonest: u32) -> u32 {
        match self.branching {
            _ if self.scale == Scale::Outcome || soonest > self.plies_left => self.deepest,
            Branching::Wide => soonest,
            Branching::Narrow if soonest > self.plies_left / 2 => self.deepest,
            Branching::Narrow => self.deepest.min(soonest + 2 + soonest / 8),
        }
    }

    /// Where to cut the distances from `soonest` to `latest`: a question for the sooner ones costs less.
    fn cut(&self, soonest: u32, latest: u32) -> u32 {
        match self.branching {
            Branching::Wide => soonest,
            Branching::Narrow => self.deepest.min(soonest + latest.saturating_sub(soonest) / 3),
        }
    }
}

/// The value lies from `least` to `most`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: Score,
    pub most: Score,
}

impl Bounds {
    pub const fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// For a game that goes on. Unless it has margins, no move wins at once.
    #[inline]
    pub fn at_first<G: Game>(rules: &Rules) -> Self {
        if rules.scale == Scale::Margin {
            return Self { least: -scale::most_margin::<G>(), most: scale::most_margin::<G>() };
        }
        Self { least: -win_in(1), most: rules.within_game(win_in(2)) }
    }

    /// Takes in `score`, the answer to the question for `target`.
    pub fn tighten(&mut self, target: Score, score: Score, rules: &Rules) {
        let score = rules.within_game(score);
        if score >= target {
            self.least = score;
        } else {
            self.most = score;
        }
    }

    fn value(self) -> Option<Outcome> {
        match (self.least, self.most) {
            (1.., _) => Some(Outcome::Win),
            (_, ..0) => Some(Outcome::Loss),
            (0, 0) => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// Whether nothing is left to ask.
    pub fn is_settled(self, scale: Scale) -> bool {
        self.least >= self.most || scale == Scale::Outcome && self.value().is_some()
    }

    /// The score to ask for next. `None` if the value is settled, or lies too deep.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn next_target(self, rules: &Rules) -> Option<Score> {
        let Self { least, most } = self;
        if self.is_settled(rules.scale) {
            return None;
        }
        let value = self.value();
        if rules.scale == Scale::Margin {
            // Who wins comes before the margin.
            return Some(if value.is_none() { Score::from(most > 0) } else { most - (most - least) / 2 });
        }
        let soonest = self.undecided_within() + 1;
        if soonest > rules.deepest {
            return None;
        }
        let plies = match value {
            Some(_) => rules.cut(soonest, plies_to_end(least.max(-most))),
            None => rules.horizon(soonest),
        };
        // It asks about the side that may win sooner: is the game won by then, or is it not lost by then?
        Some(if most >= -least { win_in(plies) } else { 1 - win_in(plies) })
    }

    /// Nobody wins within so many plies.
    fn undecided_within(self) -> u32 {
        plies_to_end(self.most.max(-self.least)).saturating_sub(1)
    }

    /// See [`Solution::undecided_for`].
    #[cfg_attr(feature = "std", inline(never))]
    pub fn undecided_for(self, rules: &Rules) -> u32 {
        match self.value() {
            _ if rules.scale != Scale::Distance => 0,
            Some(Outcome::Draw) => rules.plies_left.max(1).min(rules.deepest),
            _ => self.undecided_within().min(rules.deepest),
        }
    }

    /// What these bounds prove. `choice` reaches `least`.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn solution<M>(self, scale: Scale, choice: Option<M>) -> Solution<M> {
        let unknown = Solution::unknown(Ending::OutOfBudget);
        let value = self.value();
        if self.is_settled(scale) {
            let plies = (scale == Scale::Distance && self.least != 0).then(|| plies_to_end(self.least));
            let margin = (scale == Scale::Margin).then_some(self.least);
            Solution { ending: Ending::Solved, value, choice, plies, most_plies: plies, margin, ..unknown }
        } else if scale == Scale::Margin && value.is_some() {
            Solution { value, choice, ..unknown }
        } else {
            unknown
        }
    }
}
