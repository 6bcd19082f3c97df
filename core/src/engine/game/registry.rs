//! The games by name. A game that stands here is in the command line, in C and in the page's engine.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use arrayvec::ArrayVec;

use super::{Roster, Session, SessionOf};
use crate::Arena;
use crate::game::{About, Expertise, Listed, Setup, SetupError, View};
use crate::problems::connect4::{self, Connect4};
use crate::problems::gomoku::{Gomoku, Standard, Variant};
use crate::problems::nim::Nim;
use crate::problems::spin::Spin;
use crate::store::SliceStore;

/// The registry. Of the types of one game, the first that takes the setup is used.
fn visit_each_game(visitor: &mut impl Visitor) {
    visitor.visit::<Gomoku<Standard>>();
    visitor.visit::<Gomoku<Variant>>();
    // Each type is a copy of every search. Firmware and web pages do without this one, which only saves time.
    #[cfg(not(any(target_os = "none", target_family = "wasm")))]
    visitor.visit::<Connect4>();
    visitor.visit::<Connect4<connect4::AnyShape>>();
    visitor.visit::<Spin>();
    visitor.visit::<Nim>();
}

const MOST_GAMES: usize = 16;

/// The games that can be opened by name.
#[inline]
pub fn games() -> impl Iterator<Item = &'static About> {
    let mut names = Names(ArrayVec::new());
    visit_each_game(&mut names);
    names.0.into_iter()
}

/// With `alloc`: begins the game called `name`, with every agent.
///
/// ```
/// use thimble_core::{engine::game::open, game::Setup};
///
/// let mut setup = Setup::default();
/// setup.size = Some((15, 15));
/// let mut gomoku = open("gomoku", &setup)?;
/// gomoku.play("7,7")?;
/// assert_eq!(gomoku.side_name(gomoku.turn()), "Blue");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[cfg(feature = "alloc")]
pub fn open(name: &str, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
    open_by(name, setup, OnHeap::<true>)
}

/// With `alloc`: as [`open`], with the roster [`OPPONENTS`](Roster::OPPONENTS), which takes less code.
#[cfg(feature = "alloc")]
#[inline]
pub fn open_for_play(name: &str, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
    open_by(name, setup, OnHeap::<false>)
}

/// Begins the game called `name` in `arena`, with the roster [`LEVELS`](Roster::LEVELS).
#[inline]
pub fn open_in<'a>(
    arena: &mut Arena<'a>,
    name: &str,
    setup: &Setup,
) -> Result<&'a mut dyn Session, SetupError> {
    open_by(name, setup, arena)
}

/// The bytes that [`open_in`] takes.
#[inline]
pub fn bytes_to_open(name: &str, setup: &Setup) -> Result<usize, SetupError> {
    open_by(name, setup, Measuring)
}

impl<'a, G> SessionOf<G, SliceStore<'a, G::Move>>
where
    G: View<Move: Send + Sync> + Expertise + Send + Sync,
{
    /// Begins the one game `game` in `arena`, with the roster [`LEVELS`](Roster::LEVELS). Unlike
    /// [`open_in`], it links no other game.
    #[inline(never)]
    #[doc(hidden)]
    pub fn open_in(arena: &mut Arena<'a>, game: G) -> Result<&'a mut dyn Session, SetupError> {
        let moves = arena.store(game.plies_left() as usize).map_err(|_| SetupError::ShortStorage)?;
        match arena.place(Self::new(game, moves, &Roster::LEVELS)) {
            Ok(session) => Ok(session),
            Err(_) => Err(SetupError::ShortStorage),
        }
    }
}

trait Registered: Listed + View<Move: Send + Sync> + Expertise + Send + Sync + 'static {}

impl<G: Listed + View<Move: Send + Sync> + Expertise + Send + Sync + 'static> Registered for G {}

/// A closure that is generic over the game, if there were such closures.
trait Visitor {
    fn visit<G: Registered>(&mut self);
}

struct Names(ArrayVec<&'static About, MOST_GAMES>);

impl Visitor for Names {
    fn visit<G: Registered>(&mut self) {
        if self.0.iter().all(|about| about.name != G::ABOUT.name) {
            let _ = self.0.try_push(G::ABOUT);
        }
    }
}

/// What to make of a game's first position.
trait Opener {
    type Output;

    fn open<G: Registered>(&mut self, game: G) -> Result<Self::Output, SetupError>;
}

struct Lookup<'a, O: Opener> {
    name: &'a str,
    setup: &'a Setup<'a>,
    opener: O,
    result: Result<O::Output, SetupError>,
}

fn open_by<O: Opener>(name: &str, setup: &Setup, opener: O) -> Result<O::Output, SetupError> {
    let mut lookup = Lookup { name, setup, opener, result: Err(SetupError::UnknownGame) };
    visit_each_game(&mut lookup);
    lookup.result
}

impl<O: Opener> Visitor for Lookup<'_, O> {
    fn visit<G: Registered>(&mut self) {
        if self.result.is_ok() || !self.name.eq_ignore_ascii_case(G::ABOUT.name) {
            return;
        }
        self.result = if offers(G::ABOUT, self.setup) {
            G::set_up(self.setup).and_then(|game| self.opener.open(game))
        } else {
            Err(SetupError::UnknownOption)
        };
    }
}

fn offers(about: &About, setup: &Setup) -> bool {
    (setup.size.is_none() || about.size.is_some())
        && (setup.run.is_none() || about.run.is_some())
        && (setup.pile.is_none() || about.pile.is_some())
        && (setup.rule.is_none() || !about.rules.is_empty())
}

#[cfg(feature = "alloc")]
struct OnHeap<const EVERY_AGENT: bool>;

#[cfg(feature = "alloc")]
impl<const EVERY_AGENT: bool> Opener for OnHeap<EVERY_AGENT> {
    type Output = Box<dyn Session>;

    fn open<G: Registered>(&mut self, game: G) -> Result<Box<dyn Session>, SetupError> {
        let roster = if EVERY_AGENT { &Roster::EVERY_AGENT } else { &Roster::OPPONENTS };
        Ok(Box::new(SessionOf::new(game, Vec::new(), roster)))
    }
}

impl<'a> Opener for &mut Arena<'a> {
    type Output = &'a mut dyn Session;

    fn open<G: Registered>(&mut self, game: G) -> Result<Self::Output, SetupError> {
        SessionOf::open_in(self, game)
    }
}

struct Measuring;

impl Opener for Measuring {
    type Output = usize;

    fn open<G: Registered>(&mut self, game: G) -> Result<usize, SetupError> {
        let moves = Arena::bytes_for::<G::Move>(game.plies_left() as usize);
        Ok(moves.saturating_add(Arena::bytes_for::<SessionOf<G, SliceStore<G::Move>>>(1)))
    }
}
