//! A position that knows what a stone would make on each of its empty cells.

use core::fmt;

use super::super::{Gomoku, Rule, Shape};
use super::lines::{Direction, Lines, POINTS, Point, Points, SIDE};
use super::near::near;
use super::network::{self, Features, Network};
use super::pattern::Crossing;
use super::policy::Policy;
use super::threats::Threat;
use crate::bitboard::{Bits, Cell};
use crate::game::{ForcedWin, Game, Outcome, Playable, Prior, Score, Side, Tension};
use crate::processor::with_best_instructions;
use crate::zobrist;

/// A position of five in a row, as the strong player searches it: with the patterns of every empty cell,
/// wins by fours, and a [`Network`] that evaluates it and orders its moves. It needs no allocator. A
/// search takes about 5 KiB of stack a ply.
///
/// ```
/// use thimble_core::Budget;
/// use thimble_core::game::{AlphaBeta, Entry, Game, Playable};
/// use thimble_core::problems::gomoku::{Gomoku, Network, PatternBoard, Variant};
///
/// let mut game = Gomoku::new(Variant::new(15, 15, 5)?);
/// for name in ["h8", "a1", "i8", "a3"] {
///     game.play(game.parse_move(name)?);
/// }
/// let network = Network::built_in();
/// let board = PatternBoard::new(&game, &network).unwrap();
/// let mut table = [Entry::EMPTY; 4096];
/// let decision = AlphaBeta::new(PatternBoard::evaluate, &mut table).best(&board, &mut Budget::nodes(1000));
/// assert!(decision.score > 0);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PatternBoard<'n> {
    crossings: [Crossing; POINTS],
    pub(super) lines: Lines,
    /// Of the features of all empty cells.
    pub(super) sum: Features,
    pub(super) empty: Points,
    /// The points that are [`near`] a stone, and the centre.
    pub(super) near: Points,
    /// The empty points on which either side would make a four or better.
    pub(super) fours: Points,
    /// Each side's strongest threat, and a point on which it makes that.
    strongest: [(Threat, Point); 2],
    /// The last move, and the one before.
    pub(super) recent: [Point; 2],
    pub(super) network: &'n Network,
    key: u64,
    empty_cells: u16,
    rule: Rule,
    pub(super) turn: Side,
    outcome: Option<Outcome>,
}

const SECOND_TO_MOVE: u64 = zobrist::key(1 << 17);
/// No plain position begins its key with this, so the two kinds can share a table.
const KEYS_APART: u8 = 0x80;
/// Stands for a move that has not been made. It is far from every cell.
const NOWHERE: Point = Point(u32::MAX);
const NO_THREAT: (Threat, Point) = (Threat::None, Point(0));

impl<'n> PatternBoard<'n> {
    /// The position of `game`. `None` if that is over, or its run is not five.
    pub fn new<S: Shape>(game: &Gomoku<S>, network: &'n Network) -> Option<Self> {
        let shape = game.shape();
        let fits = usize::from(shape.width().max(shape.height())) <= SIDE;
        if game.outcome().is_some() || shape.run() != 5 || !fits {
            return None;
        }
        let mut board = Self::empty(shape.width(), shape.height(), shape.rule(), network);
        board.set_up(&mut game.placed(), game.turn());
        Some(board)
    }

    /// Under the standard rule, some of `stones` may be five in a row until the sixth is placed.
    fn set_up(&mut self, stones: &mut dyn Iterator<Item = (Cell, Side)>, turn: Side) {
        for (cell, side) in stones {
            self.give_turn_to(side);
            self.play(cell);
        }
        self.give_turn_to(turn);
        self.outcome = None;
        self.recent = [NOWHERE; 2];
    }

    fn give_turn_to(&mut self, side: Side) {
        if self.turn != side {
            self.pass_turn();
        }
    }

    pub(super) fn empty(width: u8, height: u8, rule: Rule, network: &'n Network) -> Self {
        let points = (0..width).flat_map(|x| (0..height).map(move |y| Point::of(Cell { x, y })));
        let mut board = Self {
            crossings: [Crossing::default(); POINTS],
            lines: Lines::new(rule, points.clone()),
            sum: [0; _],
            empty: Points::EMPTY,
            near: Points::single(Point::of(Cell { x: width / 2, y: height / 2 }).0),
            fours: Points::EMPTY,
            strongest: [NO_THREAT; 2],
            recent: [NOWHERE; 2],
            network,
            key: zobrist::key(u32::from_be_bytes([KEYS_APART, width, height, rule as u8]).into()),
            empty_cells: u16::from(width) * u16::from(height),
            rule,
            turn: Side::First,
            outcome: None,
        };
        for point in points {
            board.empty = board.empty | Points::single(point.0);
            for direction in Direction::ALL {
                let pair = board.lines.through(point, direction).pair();
                board.crossings[point.index()] = board.crossing(point).with(direction, pair);
            }
        }
        board
    }

    /// What a stone of `side` would make on the empty `point`.
    #[inline(always)]
    pub(super) fn threat(&self, point: Point, side: Side) -> Threat {
        Threat::of(self.crossing(point).of(side))
    }

    #[inline(always)]
    pub(super) fn crossing(&self, point: Point) -> Crossing {
        self.crossings[point.index()]
    }

    /// The strongest threat that `side` can make, and a point for it.
    #[inline(always)]
    pub(super) fn strongest(&self, side: Side) -> (Threat, Point) {
        self.strongest[side as usize]
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        self.turn = self.turn.other();
        self.key ^= SECOND_TO_MOVE;
    }

    /// Puts a stone of the side to move on `point`.
    #[inline(always)]
    fn place(&mut self, point: Point) {
        let mut sum = self.sum;
        network::subtract(&mut sum, &self.network.features(self.crossing(point)));
        self.lines.toggle(point, self.turn);
        // Written out, so that each direction is a constant.
        self.update_line(point, Direction::Across, &mut sum);
        self.update_line(point, Direction::Up, &mut sum);
        self.update_line(point, Direction::Rising, &mut sum);
        self.update_line(point, Direction::Falling, &mut sum);
        self.sum = sum;
        self.empty.set(point.0, false);
        self.fours.set(point.0, false);
        self.key ^= zobrist::key(u64::from(2 * point.0 + self.turn as u32));
        self.empty_cells = self.empty_cells.saturating_sub(1);
    }

    /// Works out the patterns that a new stone on `point` changes along one line.
    #[inline(always)]
    fn update_line(&mut self, point: Point, direction: Direction, sum: &mut Features) {
        // A stone five cells away can only make an overline.
        let distance = if self.rule == Rule::Freestyle { 4 } else { 5 };
        for line in self.lines.through(point, direction).empty_within(distance) {
            let pair = line.pair();
            let old = self.crossing(line.point);
            let new = old.with(direction, pair);
            self.crossings[line.point.index()] = new;
            self.network.update(sum, old, direction, pair);
            self.fours.set(line.point.0, new.has_four());
        }
    }

    #[inline(always)]
    fn find_strongest_threats(&mut self) {
        let mut strongest = [NO_THREAT; 2];
        for number in self.fours.members() {
            let point = Point(number);
            for side in [Side::First, Side::Second] {
                let threat = self.threat(point, side);
                if threat > strongest[side as usize].0 {
                    strongest[side as usize] = (threat, point);
                }
            }
        }
        self.strongest = strongest;
    }
}

impl Game for PatternBoard<'_> {
    type Move = Cell;

    const QUICK_WINS: bool = true;
    const KEYS_ARE_MIXED: bool = true;
    const PLIES_LEFT_IS_SURE: bool = true;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn moves(&self) -> impl Iterator<Item = Cell> {
        self.empty.iter().map(|number| Point(number).cell())
    }

    #[inline(never)]
    fn play(&mut self, cell: Cell) {
        let point = Point::of(cell);
        let has_won = self.threat(point, self.turn) == Threat::Five;
        with_best_instructions(
            self,
            #[inline(always)]
            |board| {
                board.place(point);
                board.find_strongest_threats();
            },
        );
        self.near = self.near | near(point);
        self.recent = [point, self.recent[0]];
        self.pass_turn();
        if has_won {
            self.outcome = Some(Outcome::Loss);
        } else if self.empty_cells == 0 {
            self.outcome = Some(Outcome::Draw);
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    fn plies_left(&self) -> u32 {
        self.empty_cells.into()
    }

    #[inline(never)]
    fn evaluate(&self) -> Score {
        with_best_instructions(
            &mut &*self,
            #[inline(always)]
            |board| board.network.score(&board.network.hidden(&board.sum, board.turn)),
        )
    }

    #[inline]
    fn is_legal(&self, cell: Cell) -> bool {
        usize::from(cell.y) < SIDE && self.empty.contains(Point::of(cell).0)
    }

    #[inline]
    fn winning_move(&self) -> Option<Cell> {
        let (threat, point) = self.strongest(self.turn);
        (threat == Threat::Five).then(|| point.cell())
    }

    fn candidates(&self, _depth: u32) -> impl Iterator<Item = Cell> {
        Policy::of(self).map(|prior| prior.choice)
    }

    #[inline]
    fn tension(&self) -> Tension {
        match self.strongest(self.turn.other()).0 {
            Threat::Five => Tension::Check,
            Threat::DoubleFour => Tension::Threat,
            _ => Tension::Calm,
        }
    }

    #[inline]
    fn forced_win(&self) -> Option<ForcedWin<Cell>> {
        let (threat, point) = self.strongest(self.turn);
        match threat {
            Threat::Five => Some(ForcedWin { choice: point.cell(), plies: 1 }),
            _ if self.tension() == Tension::Check => None,
            Threat::DoubleFour => Some(ForcedWin { choice: point.cell(), plies: 3 }),
            Threat::FourAndThree => self.win_by_fours(),
            Threat::Four | Threat::None => None,
        }
    }

    #[inline]
    fn policy(&self) -> Option<impl Iterator<Item = Prior<Cell>>> {
        Some(Policy::of(self))
    }
}

impl fmt::Debug for PatternBoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternBoard").field("turn", &self.turn).finish_non_exhaustive()
    }
}
