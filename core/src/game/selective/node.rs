//! One position's moves: their order, and how deep each is searched.

use arrayvec::ArrayVec;

use super::depth::{Depth, PLY, Reductions, most_surprise, step};
use super::line::Line;
use super::search::{Search, key};
use crate::game::decision::{INFINITY, Scored, score_of};
use crate::game::hints::{BIT, log2_in_sixteenths};
use crate::game::search::KILLER_PLIES;
use crate::game::window::Window;
use crate::game::{Evaluator, Game, MAX_DEPTH, MAX_EVALUATION, Outcome, Prior, Score, Tension, after};

/// So many of a position's candidates are put in order. The rest follow in the game's own.
const MOVES_ORDERED: usize = 24;
/// With no more depth than this, ordering them costs more than it saves.
const ORDERING_DEPTH: Depth = 2 * PLY;
/// Where every move so far loses, those with this much more surprise are searched too.
const LAST_RESORTS: i32 = 3 * BIT as i32;

/// A position whose moves are being tried.
pub(super) struct Node<'a, G: Game> {
    game: &'a G,
    depth: Depth,
    ply: u32,
    window: Window,
    /// What a policy's moves are reduced by, because the position looks poor.
    shortfall: Depth,
    line: &'a mut Line<G::Move>,
    tried: u32,
    /// The highest score so far.
    pub value: Score,
    /// The move of that score, if it is above the window's lower end.
    pub best: Option<G::Move>,
}

impl<'a, G: Game> Node<'a, G> {
    #[inline(always)]
    pub fn new(
        game: &'a G,
        depth: Depth,
        ply: u32,
        window: Window,
        shortfall: Depth,
        line: &'a mut Line<G::Move>,
    ) -> Self {
        Self { game, depth, ply, window, shortfall, line, tried: 0, value: -INFINITY, best: None }
    }

    /// Whether no other move can matter.
    #[inline(always)]
    fn is_cut_off(&self) -> bool {
        self.value >= self.window.beta.min(score_of::<G>(Outcome::Win, self.ply + 1))
    }

    /// Whether a move has been found that is not proven to lose. Only then may others be left out.
    #[inline(always)]
    fn has_way_out(&self) -> bool {
        self.value >= -MAX_EVALUATION
    }

    #[inline(always)]
    fn reduction_by_policy(&self, surprise: u16) -> Depth {
        self.eased(Reductions::BY_POLICY.of(surprise, self.depth) + self.shortfall)
    }

    #[inline(always)]
    fn reduction_by_rank(&self) -> Depth {
        let surprise = log2_in_sixteenths(self.tried + 1) as u16;
        self.eased(Reductions::BY_RANK.of(surprise, self.depth))
    }

    /// Moves are reduced less on the main line.
    #[inline(always)]
    fn eased(&self, reduction: Depth) -> Depth {
        let on_main_line = if self.window.is_null() { 0 } else { PLY / 2 };
        (reduction - on_main_line).max(0)
    }
}

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// Tries `hint`, which often cuts off, and only then orders the other moves.
    #[inline(always)]
    pub fn try_moves(&mut self, node: &mut Node<G>, hint: Option<G::Move>) -> Option<()> {
        if let Some(hint) = hint {
            self.try_move(node, hint, 0)?;
            if node.is_cut_off() {
                return Some(());
            }
        }
        match node.game.policy() {
            Some(mut priors) => self.try_by_policy(node, &mut priors, hint),
            None => self.try_by_rank(node, hint),
        }
    }

    #[inline(always)]
    fn try_by_policy(
        &mut self,
        node: &mut Node<G>,
        priors: &mut impl Iterator<Item = Prior<G::Move>>,
        hint: Option<G::Move>,
    ) -> Option<()> {
        let limit = most_surprise(node.depth) - node.shortfall;
        for Prior { choice, surprise } in priors {
            if Some(choice) == hint {
                continue;
            }
            if node.tried > 0 && node.game.tension() == Tension::Calm {
                if node.has_way_out() && i32::from(surprise) > limit {
                    break;
                }
                if node.ply > 0 && i32::from(surprise) > limit + LAST_RESORTS {
                    // All likely moves lose. A deeper search will try the rest, and prove it.
                    node.value = -MAX_EVALUATION;
                    break;
                }
            }
            self.try_move(node, choice, node.reduction_by_policy(surprise))?;
            if node.is_cut_off() {
                break;
            }
        }
        Some(())
    }

    /// Tries the killer move, and then the game's candidates.
    #[inline(always)]
    fn try_by_rank(&mut self, node: &mut Node<G>, hint: Option<G::Move>) -> Option<()> {
        let game = node.game;
        let slot = node.ply as usize % KILLER_PLIES;
        let killer = self.killers[slot].filter(|&killer| Some(killer) != hint && game.is_legal(killer));
        if let Some(killer) = killer {
            self.try_move(node, killer, 0)?;
            if node.is_cut_off() {
                return Some(());
            }
        }
        if G::QUICK_WINS
            && node.depth <= PLY
            && let Some(greediest) = self.evaluator.greediest_move(game)
        {
            self.try_move(node, greediest, 0)?;
            if node.has_way_out() {
                return Some(());
            }
        }

        // Those of a shallower search would not do for a proof.
        let mut others =
            game.candidates(MAX_DEPTH).filter(|&choice| Some(choice) != hint && Some(choice) != killer);
        let mut ordered = ArrayVec::new();
        if node.depth > ORDERING_DEPTH {
            self.look_ahead(game, &mut others, &mut ordered)?;
        }
        while let Some(choice) = take_best(&mut ordered).or_else(|| others.next()) {
            self.try_move(node, choice, node.reduction_by_rank())?;
            if node.is_cut_off() {
                self.killers[slot] = Some(choice);
                break;
            }
        }
        Some(())
    }

    /// Scores the first of `moves` by the evaluation of the position that each leads to.
    #[inline(never)]
    fn look_ahead(
        &mut self,
        game: &G,
        moves: &mut impl Iterator<Item = G::Move>,
        scored: &mut ArrayVec<Scored<G::Move>, MOVES_ORDERED>,
    ) -> Option<()> {
        for choice in moves.take(MOVES_ORDERED) {
            self.spend()?;
            let next = after(game, choice);
            let score =
                -next.outcome().map_or_else(|| self.evaluate(&next), |outcome| score_of::<G>(outcome, 0));
            _ = scored.try_push(Scored { choice, score });
        }
        Some(())
    }

    /// Searches `choice`, and takes in its score.
    ///
    /// A move after the first is expected to be worse. A reduced search with a null window shows that
    /// soonest, and only a move that passes it gets the full depth, and then the full window.
    #[inline(never)]
    fn try_move(&mut self, node: &mut Node<G>, choice: G::Move, reduction: Depth) -> Option<()> {
        self.spend()?;
        let mut next = node.game.clone();
        next.play(choice);
        let full_depth = node.depth - step(node.game.tension(), next.tension());
        let full_window = node.window.beyond(node.value);
        if full_depth > 0 {
            self.table.prefetch(key(&next));
        }
        let is_scout = node.tried > 0 && full_depth > 0;
        let mut depth = if is_scout { full_depth - reduction } else { full_depth };
        let mut window = if is_scout { Window::is_above(full_window.alpha) } else { full_window };
        let mut rest = Line::EMPTY;
        let score = loop {
            let score = -self.visit(&next, depth, node.ply + 1, window.reversed(), &mut rest)?;
            if score <= window.alpha {
                break score;
            } else if depth < full_depth {
                depth = full_depth;
            } else if window.beta < full_window.beta && score < full_window.beta {
                window = full_window;
            } else {
                break score;
            }
        };

        node.tried += 1;
        node.value = node.value.max(score);
        if score > full_window.alpha {
            node.best = Some(choice);
            if node.ply == 0 || !node.window.is_null() {
                node.line.set(choice, &rest, score);
            }
        }
        Some(())
    }
}

/// Of equal moves, the first.
#[inline(always)]
fn take_best<M>(moves: &mut ArrayVec<Scored<M>, MOVES_ORDERED>) -> Option<M> {
    let mut best = 0;
    let mut best_score = moves.first()?.score;
    for (at, scored) in moves.iter().enumerate() {
        if scored.score > best_score {
            best = at;
            best_score = scored.score;
        }
    }
    Some(moves.pop_at(best)?.choice)
}
