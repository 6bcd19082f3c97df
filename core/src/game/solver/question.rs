//! One question: does the value reach a target? It is alpha-beta with a null window.
//!
//! Every score is a true bound: the value is at least a score that reaches the target, and at most one
//! that does not. There is no evaluation and no depth. A line ends where even the soonest win would
//! come too late for the target, and the bound that it gives then says just that.
//!
//! The larger steps are inlined only where speed is all that counts. A debug build would have their
//! temporaries on the stack at every ply, and firmware and WebAssembly would pay for each copy.

use arrayvec::ArrayVec;

use super::memory::{Fact, Memory, question_key};
use super::scale::{self, Scale, win_in};
use crate::Budget;
use crate::game::decision::{INFINITY, plies_to_end};
use crate::game::depth::deepest;
use crate::game::slot_pairs::Key;
use crate::game::{BestCase, Game, MAX_DEPTH, Score, after};

/// A game with more moves than this at the root is wide.
const MOST_MOVES_IF_NARROW: usize = 16;
/// So many moves are looked at before the first is searched.
const MOVES_LOOKED_AT: usize = 9;
/// Nearer the end of a wide game's lines, a killer move saves more than a look ahead.
const LOOK_AHEAD_PLIES: u32 = 8;
/// Nearer the end of a line, finding a position's mirror images costs more than it saves.
const SYMMETRY_PLIES: u32 = 5;
/// Killer moves are kept for this many plies; deeper ones share the slots.
const KILLER_PLIES: usize = 16;

/// Whether a game has few moves a position, as Connect Four has, or many, as gomoku has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branching {
    Narrow,
    Wide,
}

/// Why a question has no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    OutOfBudget,
    /// A game with margins goes on past the solver's depth.
    TooDeep,
}

/// Does the side to move, `ply` plies from the root, get a score of `target` or more?
#[derive(Clone, Copy)]
pub struct Question {
    pub ply: u32,
    pub target: Score,
}

impl Question {
    /// The question for the other side, after a move. Its answer is the opposite one.
    #[inline(always)]
    fn reply(self) -> Self {
        Self { ply: self.ply + 1, target: 1 - self.target }
    }

    /// How long the lines from `game` may be.
    #[inline(always)]
    fn plies_to_go(self, game: &impl Game) -> u32 {
        let horizon = plies_to_end(self.target.max(1 - self.target));
        horizon.saturating_sub(self.ply).min(game.plies_left())
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none", target_family = "wasm")), inline(always))]
    fn key<G: Game>(self, game: &G) -> Key {
        let key = if self.plies_to_go(game) >= SYMMETRY_PLIES { game.symmetric_key() } else { game.key() };
        question_key(game, key, self.target)
    }

    /// A score that answers it for `game`, if that takes no search.
    #[cfg_attr(not(any(debug_assertions, target_os = "none", target_family = "wasm")), inline(always))]
    fn at_a_glance<G: Game>(self, game: &G) -> Option<Score> {
        if let Some(outcome) = game.outcome() {
            return Some(scale::of_ending(game, outcome, self.ply));
        }
        if Scale::of::<G>() != Scale::Margin {
            if G::QUICK_WINS && game.winning_move().is_some() {
                return Some(win_in(self.ply + 1));
            }
            let most = self.win_or_else_draw(game, if G::QUICK_WINS { 3 } else { 1 });
            if most < self.target {
                return Some(most);
            }
            let least = -self.win_or_else_draw(game, if G::QUICK_WINS { 2 } else { 1 });
            if least >= self.target {
                return Some(least);
            }
        }
        let most = match game.best_case() {
            BestCase::Win => return None,
            BestCase::Draw => 0,
            BestCase::LossWithin(plies) => self.latest_loss(game, plies),
        };
        (most < self.target).then_some(most)
    }

    /// The score of a win in `plies` from `game`, if the game can last that long.
    #[inline(always)]
    fn win_or_else_draw<G: Game>(self, game: &G, plies: u32) -> Score {
        if G::PLIES_LEFT_IS_SURE && game.plies_left() < plies { 0 } else { win_in(self.ply + plies) }
    }

    /// No loss within `plies` from `game` scores more.
    #[inline(always)]
    fn latest_loss<G: Game>(self, game: &G, plies: u32) -> Score {
        let plies = if G::PLIES_LEFT_IS_SURE { plies.min(game.plies_left()) } else { plies };
        match Scale::of::<G>() {
            Scale::Margin => -1,
            _ if plies > MAX_DEPTH => 0,
            _ if G::QUICK_WINS => -win_in(self.ply + plies - plies % 2),
            _ => -win_in(self.ply + plies),
        }
    }
}

pub struct Search<'a, 'b, G: Game> {
    pub memory: Memory<'a, G>,
    pub budget: &'a mut Budget<'b>,
    pub branching: Branching,
    killers: [Option<G::Move>; KILLER_PLIES],
    deepest: u32,
}

/// The moves of a position that a look ahead has left to be searched.
type Open<M> = ArrayVec<M, MOVES_LOOKED_AT>;

impl<'a, 'b, G: Game> Search<'a, 'b, G> {
    pub fn new(root: &G, memory: Memory<'a, G>, budget: &'a mut Budget<'b>) -> Self {
        let is_wide = root.moves().nth(MOST_MOVES_IF_NARROW).is_some();
        let branching = if is_wide { Branching::Wide } else { Branching::Narrow };
        Self { memory, budget, branching, killers: [None; KILLER_PLIES], deepest: deepest(root) }
    }

    /// Answers `question` by the moves of `game`, beginning with `hint`.
    pub fn try_moves(
        &mut self,
        game: &G,
        question: Question,
        hint: Option<G::Move>,
    ) -> Result<Fact<G::Move>, Stop> {
        let looks_ahead = self.branching == Branching::Narrow
            || G::QUICK_WINS && question.plies_to_go(game) >= LOOK_AHEAD_PLIES;
        let killer = if looks_ahead { None } else { *self.killer(question) };
        let killer = killer.filter(|&killer| Some(killer) != hint && game.is_legal(killer));
        let mut best = Fact { score: -INFINITY, choice: hint };

        // These often answer it, so the other moves are ordered only once they are needed.
        for choice in [hint, killer].into_iter().flatten() {
            let score = self.try_move(game, choice, question)?;
            if best.improve(score, choice, question.target) {
                *self.killer(question) = Some(choice);
                return Ok(best);
            }
        }
        let candidates = game.candidates(deepest(game).max(2));
        let mut others = candidates.filter(|&choice| Some(choice) != hint && Some(choice) != killer);
        if looks_ahead {
            let mut open = Open::new();
            self.look_ahead(game, question, &mut others, &mut open, &mut best)?;
            if best.score >= question.target {
                return Ok(best);
            }
            for &choice in &open {
                let score = -self.value(&after(game, choice), question.reply())?;
                if best.improve(score, choice, question.target) {
                    return Ok(best);
                }
            }
        }
        for choice in others {
            let score = self.try_move(game, choice, question)?;
            if best.improve(score, choice, question.target) {
                *self.killer(question) = Some(choice);
                break;
            }
        }
        Ok(best)
    }

    /// Tries the first of `moves` at a glance and by the table: enhanced transposition cut-offs. Unless
    /// one reaches the target, those that need a search go into `open`.
    // On a microcontroller, its keys would else be on the stack at every ply.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn look_ahead(
        &mut self,
        game: &G,
        question: Question,
        moves: &mut impl Iterator<Item = G::Move>,
        open: &mut Open<G::Move>,
        best: &mut Fact<G::Move>,
    ) -> Result<(), Stop> {
        let reply = question.reply();
        let mut keyed = Open::new();
        for choice in moves.take(MOVES_LOOKED_AT) {
            self.spend()?;
            let next = after(game, choice);
            match reply.at_a_glance(&next) {
                Some(score) if best.improve(-score, choice, question.target) => return Ok(()),
                Some(_) => {}
                None => {
                    let key = reply.key(&next);
                    self.memory.prefetch(key);
                    _ = keyed.try_push((choice, key));
                }
            }
        }
        for &(choice, key) in &keyed {
            match self.memory.get(key, reply).answer {
                Some(score) if best.improve(-score, choice, question.target) => return Ok(()),
                Some(_) => {}
                None => _ = open.try_push(choice),
            }
        }
        Ok(())
    }

    /// The score of `choice` for the side that makes it.
    #[inline(never)]
    fn try_move(&mut self, game: &G, choice: G::Move, question: Question) -> Result<Score, Stop> {
        self.spend()?;
        let next = after(game, choice);
        match question.reply().at_a_glance(&next) {
            Some(score) => Ok(-score),
            None => Ok(-self.value(&next, question.reply())?),
        }
    }

    /// The score of a position that a glance does not settle.
    #[cfg_attr(not(any(debug_assertions, target_os = "none", target_family = "wasm")), inline(always))]
    fn value(&mut self, game: &G, question: Question) -> Result<Score, Stop> {
        if Scale::of::<G>() == Scale::Margin && question.ply >= self.deepest {
            return Err(Stop::TooDeep);
        }
        let key = question.key(game);
        let known = self.memory.get(key, question);
        if let Some(score) = known.answer {
            return Ok(score);
        }
        let start = self.budget.spent();
        let fact = self.try_moves(game, question, known.choice.filter(|&choice| game.is_legal(choice)))?;
        self.memory.put(key, question, fact, self.budget.spent() - start);
        Ok(fact.score)
    }

    #[inline(always)]
    fn spend(&mut self) -> Result<(), Stop> {
        if self.budget.spend() { Ok(()) } else { Err(Stop::OutOfBudget) }
    }

    #[inline(always)]
    fn killer(&mut self, question: Question) -> &mut Option<G::Move> {
        &mut self.killers[question.ply as usize % KILLER_PLIES]
    }
}
