//! A game in progress, with its type erased.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};
use core::any::Any;
use core::fmt;

use super::roster::Roster;
use super::searches::Means;
use super::storage::Storage;
use super::{Agent, Thought};
use crate::Budget;
use crate::bitboard::Cell;
use crate::game::{Effect, MoveError, MoveName, Outcome, Side, Solution, Style, View, after_by_call};
use crate::store::Store;

/// A game in progress: its position, and the moves that led there. [`SessionOf`] is the one kind.
pub trait Session: Searchable + fmt::Debug + Send + Sync {
    /// What the first and the second side are called.
    fn side_names(&self) -> [&'static str; 2];

    /// The side to move.
    fn turn(&self) -> Side;

    /// How the game has ended for the side to move, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The game is over within this many more moves.
    fn plies_left(&self) -> u32;

    /// Calls `visit` with each legal move.
    fn legal_moves(&self, visit: &mut dyn FnMut(MoveName));

    /// Makes the move that `name` stands for, if it is legal.
    fn play(&mut self, name: &str) -> Result<(), MoveError>;

    /// Takes back the last move. False if there is none.
    fn undo(&mut self) -> bool;

    /// How many moves have been played.
    fn played(&self) -> usize;

    /// The move of the record at `index`, from 0.
    fn recorded(&self, index: usize) -> Option<MoveName>;

    /// What the last move has done.
    fn last_effect(&self) -> Option<Effect>;

    /// See [`View::STYLE`].
    fn style(&self) -> &'static Style;

    /// See [`View::size`].
    fn size(&self) -> (u8, u8);

    /// See [`View::piece`].
    fn piece(&self, cell: Cell) -> Option<Side>;

    /// Whether `cell` is in the [winning line](View::winning_line).
    fn is_winning(&self, cell: Cell) -> bool;

    /// See [`View::pile`].
    fn pile(&self) -> Option<u16>;

    /// See [`View::move_help`].
    fn move_help(&self, write: &mut dyn FnMut(&str));

    /// A copy on the heap.
    #[cfg(feature = "alloc")]
    fn duplicate(&self) -> Box<dyn Session>;
}

/// The part of a session that players call. It is not exported, which keeps sessions free to grow.
pub trait Searchable {
    fn any_game(&self) -> &dyn Any;

    /// The memory that `agent` can use here; `None` if it does not play this game.
    #[cfg(feature = "alloc")]
    fn agent_bytes(&self, agent: &Agent) -> Option<usize>;

    fn think_with(&self, agent: &Agent, means: &mut Means) -> Thought;

    #[cfg(feature = "alloc")]
    fn solver_bytes(&self) -> usize;

    fn solve_in(&self, storage: Storage, budget: &mut Budget) -> Option<Solution<MoveName>>;

    fn count_sequences(&self, depth: u32, budget: &mut Budget) -> Option<u64>;

    /// How good an unfinished position is for the side to move, without a search.
    #[cfg(feature = "std")]
    fn evaluation(&self) -> crate::game::Score;

    #[cfg(feature = "std")]
    fn sooner_is_better(&self) -> bool;
}

impl dyn Session + '_ {
    /// The position, if its type is `G`.
    pub fn game<G: Any>(&self) -> Option<&G> {
        self.any_game().downcast_ref()
    }

    /// What `side` is called.
    pub fn side_name(&self, side: Side) -> &'static str {
        self.side_names()[side as usize]
    }

    /// The side that has won.
    pub fn winner(&self) -> Option<Side> {
        match self.outcome()? {
            Outcome::Win => Some(self.turn()),
            Outcome::Loss => Some(self.turn().other()),
            Outcome::Draw => None,
        }
    }

    /// The moves played, first one first.
    pub fn record(&self) -> impl Iterator<Item = MoveName> {
        (0..self.played()).filter_map(|index| self.recorded(index))
    }

    /// Who made, or will make, the move at `index` of the record.
    pub fn mover(&self, index: usize) -> Side {
        if index % 2 == self.played() % 2 { self.turn() } else { self.turn().other() }
    }

    /// The cells along the rows, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = self.size();
        let style = self.style();
        (0..height).flat_map(move |line| (0..width).map(move |x| Cell { x, y: style.row_at(line, height) }))
    }

    /// With `alloc`: whether `agent` plays this game, and is in this session's [`Roster`].
    #[cfg(feature = "alloc")]
    pub fn is_played_by(&self, agent: &Agent) -> bool {
        self.agent_bytes(agent).is_some()
    }

    /// See [`perft`](crate::game::perft). It is also `None` unless the roster has every agent.
    pub fn perft(&self, depth: u32, budget: &mut Budget) -> Option<u64> {
        self.count_sequences(depth, budget)
    }

    #[cfg(feature = "std")]
    pub(super) fn legal_names(&self) -> Vec<MoveName> {
        let mut names = Vec::new();
        self.legal_moves(&mut |name| names.push(name));
        names
    }

    /// The position after `choice`, which is one of the legal moves.
    #[cfg(feature = "std")]
    pub(super) fn after(&self, choice: MoveName) -> Box<dyn Session> {
        let mut next = self.duplicate();
        let played = next.play(choice.as_str());
        debug_assert!(played.is_ok(), "a game reads the names of its own moves");
        next
    }
}

/// A [`Session`] of the game `G`, which keeps its moves in the store `M`.
pub struct SessionOf<G: View + 'static, M> {
    game: G,
    moves: M,
    roster: &'static Roster<G>,
}

impl<G: View, M: Store<G::Move>> SessionOf<G, M> {
    /// A session from the position `game`. It empties `moves`, which needs room for every move that
    /// is left; once it is full, the game counts as over. Only the agents of `roster` are linked.
    pub fn new(game: G, mut moves: M, roster: &'static Roster<G>) -> Self {
        moves.keep_first(0);
        Self { game, moves, roster }
    }
}

impl<G: View, M> fmt::Debug for SessionOf<G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Session")
    }
}

impl<G, M> Session for SessionOf<G, M>
where
    G: View<Move: Send + Sync> + Send + Sync,
    M: Store<G::Move> + Send + Sync,
{
    fn side_names(&self) -> [&'static str; 2] {
        G::SIDE_NAMES
    }

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn plies_left(&self) -> u32 {
        self.game.plies_left()
    }

    fn legal_moves(&self, visit: &mut dyn FnMut(MoveName)) {
        if self.game.outcome().is_none() {
            for choice in self.game.moves() {
                visit(self.game.move_name(choice));
            }
        }
    }

    fn play(&mut self, name: &str) -> Result<(), MoveError> {
        let choice = self.game.parse_move(name)?;
        self.moves.try_push(choice).map_err(|_| MoveError::GameOver)?;
        // The searches call it too, so firmware has one copy.
        self.game = after_by_call(&self.game, choice);
        Ok(())
    }

    fn undo(&mut self) -> bool {
        let Some((&last, earlier)) = self.moves.items().split_last() else { return false };
        self.moves.keep_first(earlier.len());
        self.game.undo(last);
        true
    }

    fn played(&self) -> usize {
        self.moves.items().len()
    }

    fn recorded(&self, index: usize) -> Option<MoveName> {
        self.moves.items().get(index).map(|&choice| self.game.move_name(choice))
    }

    fn last_effect(&self) -> Option<Effect> {
        self.moves.items().last().map(|&last| self.game.effect(last))
    }

    fn style(&self) -> &'static Style {
        G::STYLE
    }

    fn size(&self) -> (u8, u8) {
        self.game.size()
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        self.game.piece(cell)
    }

    fn is_winning(&self, cell: Cell) -> bool {
        self.game.winning_line().any(|member| member == cell)
    }

    fn pile(&self) -> Option<u16> {
        self.game.pile()
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        self.game.move_help(write);
    }

    #[cfg(feature = "alloc")]
    fn duplicate(&self) -> Box<dyn Session> {
        let moves = Vec::from(self.moves.items());
        Box::new(SessionOf { game: self.game.clone(), moves, roster: self.roster })
    }
}

impl<G: View, M> Searchable for SessionOf<G, M> {
    fn any_game(&self) -> &dyn Any {
        &self.game
    }

    #[cfg(feature = "alloc")]
    fn agent_bytes(&self, agent: &Agent) -> Option<usize> {
        (self.roster.agent_bytes)(&self.game, agent)
    }

    fn think_with(&self, agent: &Agent, means: &mut Means) -> Thought {
        (self.roster.think)(&self.game, agent, means)
    }

    #[cfg(feature = "alloc")]
    fn solver_bytes(&self) -> usize {
        self.roster.solver.as_ref().map_or(0, |solver| (solver.bytes)(&self.game))
    }

    fn solve_in(&self, storage: Storage, budget: &mut Budget) -> Option<Solution<MoveName>> {
        Some((self.roster.solver.as_ref()?.solve)(&self.game, storage, budget))
    }

    fn count_sequences(&self, depth: u32, budget: &mut Budget) -> Option<u64> {
        self.roster.perft?(&self.game, depth, budget)
    }

    #[cfg(feature = "std")]
    fn evaluation(&self) -> crate::game::Score {
        (self.roster.evaluate)(&self.game)
    }

    #[cfg(feature = "std")]
    fn sooner_is_better(&self) -> bool {
        G::SOONER_IS_BETTER
    }
}
