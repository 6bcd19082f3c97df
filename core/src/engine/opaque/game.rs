//! A [`Game`] over opaque states. A position holds a slot of a pool: cloning takes one, and dropping returns it.

use core::cell::Cell;

use super::positions::{GameLayout, Move, MoveList, Pool, Slot, Trouble, empty_moves};
use super::states::{self, sum};
use crate::game::{
    Effect, Expertise, Game, MAX_EVALUATION, MoveError, MoveName, Outcome, Playable, Score, Side, Style, View,
};
use crate::store::Full;
use crate::{Arena, Budget, parse, zobrist};

/// What tells a state with the second side to move from the same with the first.
const SECOND_TO_MOVE: u64 = zobrist::key(u64::MAX / 3);

/// The rules of a game over bytes. `turn` is the side to move. No method is called while another runs.
pub trait Rules: 'static {
    /// Adds every legal move of an unfinished game: at least one.
    fn moves(&self, state: &[u8], turn: Side, moves: &mut MoveList);

    /// Makes one of those moves.
    fn play(&self, state: &mut [u8], turn: Side, choice: Move);

    /// As [`Game::outcome`]; an error if the rules have no proper answer.
    fn outcome(&self, state: &[u8], turn: Side) -> Result<Option<Outcome>, Trouble>;

    /// As [`Game::evaluate`].
    fn evaluate(&self, state: &[u8], turn: Side) -> Score;

    /// As [`Game::key`]. It need not tell whose turn it is.
    fn key(&self, state: &[u8]) -> u64;
}

/// What the positions of one game share.
struct Shared<R> {
    rules: R,
    pool: Pool,
    start: &'static [u8],
    first_turn: Side,
    /// The last move made at each ply. Searches begin where the game stands, so they keep its record.
    line: &'static [Cell<Move>],
    /// A game whose depth is limited may go on past its record. If it seemed about to end, `best` would call
    /// the solver early, and be stopped when that goes too deep.
    least_plies_left: u32,
}

/// A position of the game with the rules `R`. Its moves are named by their numbers, in decimal.
pub struct Position<R: Rules> {
    shared: &'static Shared<R>,
    /// Missing only if the pool was empty, which [`Position::watch`] prevents.
    slot: Option<&'static mut Slot>,
}

// SAFETY: sessions ask for these, and the caller of `Position::begin` vouches for them.
#[allow(unsafe_code)]
unsafe impl<R: Rules> Send for Position<R> {}
// SAFETY: the same.
#[allow(unsafe_code)]
unsafe impl<R: Rules> Sync for Position<R> {}

impl<R: Rules> Position<R> {
    /// The bytes that [`begin`](Self::begin) takes; `usize::MAX` if that is too many.
    pub fn bytes(layout: GameLayout) -> usize {
        sum(&[
            Arena::bytes_for::<Shared<R>>(1),
            Pool::bytes(layout),
            layout.state_bytes,
            Arena::bytes_for::<Move>(layout.max_plies.into()),
        ])
    }

    /// The first position of a game.
    ///
    /// # Safety
    ///
    /// Only one thread at a time may use this position and its clones, and `rules` must allow that thread.
    #[allow(unsafe_code)]
    pub unsafe fn begin(
        arena: &mut Arena<'static>,
        rules: R,
        layout: GameLayout,
        state: &[u8],
        first_turn: Side,
    ) -> Result<Self, Full> {
        let pool = Pool::new(arena, layout)?;
        let start = arena.filled(layout.state_bytes, 0)?;
        states::copy(state, start);
        let line = empty_moves(arena, layout.max_plies)?;
        let is_limited = layout.depth() < layout.max_plies.into();
        let least_plies_left = if is_limited { layout.depth() as u32 + 1 } else { 0 };
        let shared = &*arena.place(Shared { rules, pool, start, first_turn, line, least_plies_left })?;
        let mut position = Self { shared, slot: shared.pool.take() };
        position.replay(0);
        Ok(position)
    }

    /// Its bytes.
    pub fn state(&self) -> &[u8] {
        self.slot.as_ref().map_or(&[], |slot| slot.state)
    }

    /// Runs `search` on `budget`, and stops it at any trouble. Every search must be run so.
    #[inline]
    pub fn watch<T>(&self, budget: &mut Budget, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.shared.pool.watch(budget, search)
    }

    /// The trouble that any position of this game has met since this was last asked.
    pub fn take_trouble(&self) -> Option<Trouble> {
        self.shared.pool.take_trouble()
    }

    fn ply(&self) -> u32 {
        self.slot.as_ref().map_or(0, |slot| slot.ply)
    }

    /// Becomes the position after the first `plies` moves of the game.
    fn replay(&mut self, plies: u32) {
        let Some(slot) = &mut self.slot else { return };
        states::copy(self.shared.start, slot.state);
        self.arrive_at(0);
        for choice in self.shared.line.iter().take(plies as usize) {
            self.play(choice.get());
        }
    }

    /// Takes note that the state has changed.
    fn arrive_at(&mut self, ply: u32) {
        let Some(slot) = &mut self.slot else { return };
        slot.ply = ply;
        slot.listed.set(0);
        slot.outcome = self.shared.rules.outcome(slot.state, self.shared.turn_at(ply)).unwrap_or_else(|_| {
            self.shared.pool.note_broken_rules();
            Some(Outcome::Draw)
        });
    }

    /// The rules are asked once for each position, though searches ask again and again.
    fn listed_moves(&self) -> &[Cell<Move>] {
        let Some(slot) = self.slot.as_ref().filter(|slot| slot.outcome.is_none()) else { return &[] };
        if slot.listed.get() == 0 {
            let mut list = MoveList::new(slot.moves);
            self.shared.rules.moves(slot.state, self.turn(), &mut list);
            slot.listed.set(list.count() as u16);
            if list.count() == 0 {
                self.shared.pool.note_broken_rules();
            }
        }
        slot.moves.get(..slot.listed.get().into()).unwrap_or_default()
    }
}

impl<R> Shared<R> {
    fn turn_at(&self, ply: u32) -> Side {
        if ply.is_multiple_of(2) { self.first_turn } else { self.first_turn.other() }
    }
}

impl<R: Rules> Clone for Position<R> {
    fn clone(&self) -> Self {
        let mut slot = self.shared.pool.take();
        match (&self.slot, &mut slot) {
            (Some(from), Some(to)) => {
                states::copy(from.state, to.state);
                to.listed.set(0);
                to.ply = from.ply;
                to.outcome = from.outcome;
            }
            _ => self.shared.pool.note_broken_rules(),
        }
        Self { shared: self.shared, slot }
    }
}

impl<R: Rules> Drop for Position<R> {
    fn drop(&mut self) {
        if let Some(slot) = self.slot.take() {
            self.shared.pool.give_back(slot);
        }
    }
}

impl<R: Rules> Game for Position<R> {
    type Move = Move;

    const KEYS_ARE_MIXED: bool = true;

    fn outcome(&self) -> Option<Outcome> {
        self.slot.as_ref().map_or(Some(Outcome::Draw), |slot| slot.outcome)
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.listed_moves().iter().map(Cell::get)
    }

    fn play(&mut self, choice: Move) {
        let Some(slot) = &mut self.slot else { return };
        let ply = slot.ply;
        if let Some(last) = self.shared.line.get(ply as usize) {
            last.set(choice);
        }
        self.shared.rules.play(slot.state, self.shared.turn_at(ply), choice);
        self.arrive_at(ply + 1);
    }

    fn key(&self) -> u64 {
        let key = self.slot.as_ref().map_or(0, |slot| zobrist::key(self.shared.rules.key(slot.state)));
        if self.turn() == Side::First { key } else { key ^ SECOND_TO_MOVE }
    }

    fn plies_left(&self) -> u32 {
        (self.shared.line.len() as u32).saturating_sub(self.ply()).max(self.shared.least_plies_left)
    }

    fn evaluate(&self) -> Score {
        let score = self.slot.as_ref().map_or(0, |slot| self.shared.rules.evaluate(slot.state, self.turn()));
        score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

impl<R: Rules> Playable for Position<R> {
    const SIDE_NAMES: [&'static str; 2] = ["First", "Second"];

    fn turn(&self) -> Side {
        self.shared.turn_at(self.ply())
    }

    fn check(&self, choice: Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if self.is_legal(choice) { Ok(()) } else { Err(MoveError::OffBoard) }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let number = parse::number(text.as_bytes()).ok_or(MoveError::Malformed)?;
        let choice = Move::new(number).ok_or(MoveError::OffBoard)?;
        self.check(choice).map(|()| choice)
    }

    fn move_name(&self, choice: Move) -> MoveName {
        decimal(choice.number())
    }

    fn undo(&mut self, _last: Move) {
        self.replay(self.ply().saturating_sub(1));
    }
}

/// The name of the move `number`.
pub fn decimal(number: u32) -> MoveName {
    let higher_digits = if number > 9 { decimal(number / 10) } else { MoveName::default() };
    higher_digits.with(b'0' + (number % 10) as u8)
}

impl<R: Rules> View for Position<R> {
    const STYLE: &'static Style = &Style::PLAIN;

    fn effect(&self, _last: Move) -> Effect {
        Effect::default()
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        write("give the number of a move");
    }
}

impl<R: Rules> Expertise for Position<R> {}
