//! The memory of an opaque game's positions, and the watch that stops a search before it runs out.

use core::cell::{Cell, RefCell};

use super::states::{self, sum};
use crate::game::Outcome;
use crate::store::Full;
use crate::{Arena, Budget};

/// The agents that play games at random hold as many positions as a search of this depth.
const LEAST_DEPTH: usize = 4;
/// The position in which the game stands, and a copy that a search may begin from.
const ROOTS: usize = 2;
/// No search takes more further positions between two nodes of its budget.
const SPARE_POSITIONS: usize = 4;

/// A number below 65,536. It is not aligned, so that an entry of the transposition table has 16 bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move([u8; 2]);

impl Move {
    const FIRST: Self = Self([0; 2]);

    /// `None` if `number` is too large.
    #[inline]
    pub fn new(number: u32) -> Option<Self> {
        Some(Self(u16::try_from(number).ok()?.to_le_bytes()))
    }

    /// Its number.
    #[inline]
    pub const fn number(self) -> u32 {
        u16::from_le_bytes(self.0) as u32
    }
}

/// The legal moves of one position.
pub struct MoveList<'a> {
    places: &'a [Cell<Move>],
    len: usize,
    is_refused: bool,
}

impl<'a> MoveList<'a> {
    #[inline]
    pub(super) const fn new(places: &'a [Cell<Move>]) -> Self {
        Self { places, len: 0, is_refused: false }
    }

    /// Adds a move. One too many, or a number that is too large, ends the search.
    #[inline]
    pub fn add(&mut self, number: u32) -> Result<(), Full> {
        let Some((place, choice)) = self.places.get(self.len).zip(Move::new(number)) else {
            self.is_refused = true;
            return Err(Full);
        };
        place.set(choice);
        self.len += 1;
        Ok(())
    }

    /// How many there are; 0 if one was refused.
    #[inline]
    pub(super) const fn count(&self) -> usize {
        if self.is_refused { 0 } else { self.len }
    }
}

/// The sizes of a game.
#[derive(Clone, Copy)]
pub struct GameLayout {
    /// The size of a state.
    pub state_bytes: usize,
    /// No position has more moves.
    pub max_moves: u16,
    /// The longest game that can be recorded.
    pub max_plies: u16,
    /// A search can look so far ahead, and is stopped soon after.
    pub max_depth: u16,
}

impl GameLayout {
    pub(super) fn depth(self) -> usize {
        usize::from(self.max_depth).max(LEAST_DEPTH)
    }

    fn positions(self) -> usize {
        ROOTS + self.depth() + SPARE_POSITIONS
    }
}

/// Why a search was stopped, other than by its budget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// It came to [`GameLayout::max_depth`]. What it has found so far holds.
    TooDeep,
    /// The rules gave no moves, too many, or no outcome. What it has found means nothing.
    BrokenRules,
}

/// What a position owns for as long as it lives.
pub(super) struct Slot {
    pub state: &'static mut [u8],
    pub moves: &'static [Cell<Move>],
    /// 0 until the moves are asked for.
    pub listed: Cell<u16>,
    /// The moves since the start of the game.
    pub ply: u32,
    pub outcome: Option<Outcome>,
    next_free: Option<&'static mut Slot>,
}

/// The slots of one game.
pub(super) struct Pool {
    free: Cell<Option<&'static mut Slot>>,
    in_use: Cell<usize>,
    depth: usize,
    trouble: Cell<Option<Trouble>>,
}

impl Pool {
    pub fn bytes(layout: GameLayout) -> usize {
        let slot = sum(&[
            Arena::bytes_for::<Slot>(1),
            states::bytes_for(layout.state_bytes, 1),
            Arena::bytes_for::<Move>(layout.max_moves.into()),
        ]);
        slot.saturating_mul(layout.positions())
    }

    pub fn new(arena: &mut Arena<'static>, layout: GameLayout) -> Result<Self, Full> {
        let mut next_free = None;
        for _ in 0..layout.positions() {
            let state = states::zeroed(arena, layout.state_bytes)?;
            let moves = empty_moves(arena, layout.max_moves)?;
            let slot = Slot { state, moves, listed: Cell::new(0), ply: 0, outcome: None, next_free };
            next_free = Some(arena.place(slot)?);
        }
        let free = Cell::new(next_free);
        Ok(Self { free, in_use: Cell::new(0), depth: layout.depth(), trouble: Cell::new(None) })
    }

    #[inline]
    pub fn take(&self) -> Option<&'static mut Slot> {
        let slot = self.free.take()?;
        self.free.set(slot.next_free.take());
        self.in_use.set(self.in_use.get() + 1);
        Some(slot)
    }

    #[inline]
    pub fn give_back(&self, slot: &'static mut Slot) {
        slot.next_free = self.free.take();
        self.free.set(Some(slot));
        self.in_use.set(self.in_use.get() - 1);
    }

    pub fn note_broken_rules(&self) {
        self.trouble.set(Some(Trouble::BrokenRules));
    }

    pub fn take_trouble(&self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Runs `search` on `budget`, and ends that at the first node after any trouble.
    // Not inlined, so that the second budget is not on the stack of a caller that also serves other games.
    #[inline(never)]
    pub fn watch<T>(&self, budget: &mut Budget, search: impl FnOnce(&mut Budget) -> T) -> T {
        let nodes = budget.remaining();
        let budget = RefCell::new(budget);
        let most_in_use = self.in_use.get() + self.depth;
        let must_stop = || {
            if self.in_use.get() > most_in_use && self.trouble.get().is_none() {
                self.trouble.set(Some(Trouble::TooDeep));
            }
            self.trouble.get().is_some() || !budget.try_borrow_mut().is_ok_and(|mut budget| budget.spend())
        };
        search(&mut Budget::nodes(nodes).stop_when(&must_stop).poll_every(1))
    }
}

pub(super) fn empty_moves(arena: &mut Arena<'static>, count: u16) -> Result<&'static [Cell<Move>], Full> {
    Ok(Cell::from_mut(arena.filled(count.into(), Move::FIRST)?).as_slice_of_cells())
}
