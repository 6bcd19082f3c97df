//! Iterative deepening, with aspiration windows.

use super::depth::{Depth, PLY};
use super::line::Line;
use super::search::Search;
use super::spread::Spread;
use crate::Budget;
use crate::game::decision::{INFINITY, is_forced};
use crate::game::depth::deepest;
use crate::game::table::Table;
use crate::game::window::Window;
use crate::game::{AlphaBeta, Evaluator, Game};

/// No line is longer, and no iteration deeper. It bounds the stack.
pub(super) const LONGEST_SEARCH: u32 = 64;
/// Before this depth the scores swing too much to guess.
const FIRST_ASPIRATION: u32 = 4;

/// What the iterations so far have found.
pub(super) struct Deepening<M> {
    /// The depth of the last that was finished, in plies.
    pub depth: u32,
    /// The best line. An unfinished iteration may have improved it.
    pub line: Line<M>,
    spread: Spread,
}

impl<M: Copy> Deepening<M> {
    /// Begins with the game's own forced win, if it has one.
    pub fn new<G: Game<Move = M>>(game: &G) -> Self {
        let mut line = Line::EMPTY;
        if let Some(win) = game.forced_win() {
            line.set(win.choice, &Line::EMPTY, win.score::<G>(0));
        }
        Self { depth: 0, line, spread: Spread::UNKNOWN }
    }

    /// Searches one ply deeper than before. False if the budget ends first.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn deepen<G: Game<Move = M>, E: Evaluator<G>>(
        &mut self,
        searcher: &mut AlphaBeta<G, E>,
        game: &G,
        budget: &mut Budget,
    ) -> bool {
        let depth = self.depth + 1;
        let is_guessable = depth >= FIRST_ASPIRATION && !is_forced(self.line.score);
        let guess = self.spread.get().filter(|_| is_guessable);
        let mut width = guess.map_or(2 * INFINITY, |spread| spread / 2 + 1);
        let mut window = Window::around(self.line.score, width);
        let mut search = Search {
            evaluator: &searcher.evaluator,
            table: Table::new(&mut searcher.table),
            killers: &mut searcher.killers,
            spread: &mut self.spread,
            budget,
            last_ply: deepest(game).min(LONGEST_SEARCH),
        };
        let mut line = self.line;
        let is_finished = loop {
            let Some(score) = search.value(game, depth as Depth * PLY, 0, window, &mut line) else {
                break false;
            };
            if window.contains(score) || window == Window::FULL {
                break true;
            }
            width = width.saturating_mul(2);
            window = window.widened_to(Window::around(score, width));
        };
        self.take_up(line, is_finished);
        self.depth += u32::from(is_finished);
        is_finished
    }

    /// Takes `line` for the best, unless that would give up a proof.
    #[inline(never)]
    fn take_up(&mut self, line: Line<M>, is_finished: bool) {
        let is_loss = is_forced(line.score) && line.score < 0;
        let is_kept = match self.line.score {
            // The moves that were not reached may yet save the game.
            _ if is_loss => is_finished,
            old if is_forced(old) => is_forced(line.score) && line.score >= old,
            _ => true,
        };
        if is_kept {
            self.line = line;
        }
    }
}
