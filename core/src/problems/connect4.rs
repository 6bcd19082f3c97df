//! Connect Four: tokens fall to the lowest free cell of a column, and four in a row win.
//!
//! A move is a column, counted from 0 and named from 1. In a [`Cell`], `y` counts from the bottom.
//!
//! ```
//! use thimble_core::Budget;
//! use thimble_core::game::{AlphaBeta, Entry, Game, Outcome, Playable};
//! use thimble_core::problems::connect4::{Connect4, Fixed};
//!
//! let mut game = Connect4::new(Fixed::<7, 6>);
//! for column in [3, 3, 2, 2] {
//!     game.try_play(column)?;
//! }
//! let mut table = [Entry::EMPTY; 64];
//! let solution = AlphaBeta::new(Connect4::evaluate, &mut table).solve(&game, &mut Budget::unlimited());
//! assert_eq!((solution.value, solution.plies), (Some(Outcome::Win), Some(3)));
//! # Ok::<(), thimble_core::game::MoveError>(())
//! ```

use core::fmt::Debug;

use crate::bitboard::{Bitboard, Bits, Cell};
use crate::game::{
    About, BestCase, Effect, Expertise, Game, Labels, Listed, MoveError, MoveName, Outcome, Playable,
    PositionError, Score, Setup, SetupError, Side, Sizes, Style, View, parse_number,
};
use crate::processor::with_best_instructions;
use crate::zobrist;
use layout::{LEAST_SIDE, Layout, MOST_COLUMNS, MOST_ROWS};

/// With more tokens than this, a search hardly meets a position's mirror image.
const MOST_TOKENS_MIRRORED: u8 = 12;

/// What the evaluation gives for an open window with a token in it, and what a second token adds.
const WINDOW_WITH_ONE: Score = 2;
const WINDOW_WITH_TWO: Score = 2;
/// The same for a threat, and what it adds in a row that its side gets when the board fills up.
const THREAT: Score = 8;
const THREAT_IN_OWN_ROW: Score = 12;
/// What it takes off if the side to move cannot win against following up; twice that if it loses.
const FOLLOW_UP: Score = 60;

/// The size of a board: [`Fixed`] or [`AnyShape`].
pub trait Shape: Copy + Debug + Eq + Send + Sync + 'static {
    /// Its type is not exported, so there are no other shapes.
    #[doc(hidden)]
    fn layout(self) -> &'static Layout;
}

/// A size that is known when compiling, which makes the game faster and smaller. One outside 4x4 to
/// 9x7 does not compile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fixed<const WIDTH: u8, const HEIGHT: u8>;

impl<const WIDTH: u8, const HEIGHT: u8> Shape for Fixed<WIDTH, HEIGHT> {
    #[inline(always)]
    fn layout(self) -> &'static Layout {
        const { &Layout::new(WIDTH, HEIGHT) }
    }
}

/// A size that is chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyShape(&'static Layout);

impl AnyShape {
    /// `None` unless the size is from 4x4 to 9x7.
    pub fn new(width: u8, height: u8) -> Option<Self> {
        layout::ALL.iter().find(|layout| (layout.width, layout.height) == (width, height)).map(Self)
    }
}

impl Shape for AnyShape {
    #[inline(always)]
    fn layout(self) -> &'static Layout {
        self.0
    }
}

/// Sets of cells as words, in which a cell is bit `x * height + y`. A window is four cells in a line.
mod layout {
    use crate::bitboard::Cell;

    pub const LEAST_SIDE: u8 = 4;
    pub const MOST_COLUMNS: u8 = 9;
    pub const MOST_ROWS: u8 = 7;

    const HEIGHTS: u8 = MOST_ROWS - LEAST_SIDE + 1;
    const SIZES: u8 = (MOST_COLUMNS - LEAST_SIDE + 1) * HEIGHTS;

    pub static ALL: [Layout; SIZES as usize] = {
        let mut layouts = [Layout::new(LEAST_SIDE, LEAST_SIDE); SIZES as usize];
        let mut at = 0;
        while at < SIZES {
            layouts[at as usize] = Layout::new(LEAST_SIDE + at / HEIGHTS, LEAST_SIDE + at % HEIGHTS);
            at += 1;
        }
        layouts
    };

    /// The masks of one size. No spare row parts the columns, so that 9x7 fits a word too.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Layout {
        pub(super) width: u8,
        pub(super) height: u8,
        pub(super) board: u64,
        pub(super) bottom_row: u64,
        /// The top row, and every second one below it. On 7x6 they are the even rows.
        pub(super) rows_from_top: u64,
        /// What tells the keys of this size from those of others.
        pub(super) salt: u64,
        /// The first cells of the windows that go up, right and down, right, and right and up.
        starts: [u64; 4],
    }

    impl Layout {
        pub(super) const fn new(width: u8, height: u8) -> Self {
            assert!(LEAST_SIDE <= width && width <= MOST_COLUMNS, "a board is 4 to 9 wide");
            assert!(LEAST_SIDE <= height && height <= MOST_ROWS, "a board is 4 to 7 high");
            let board = (1 << (width * height)) - 1;
            let column = (1 << height) - 1;
            let bottom_row = board / column;
            let with_room_above = bottom_row * (column >> 3);
            let with_room_below = with_room_above << 3;
            let with_room_right = board >> (3 * height);
            Self {
                width,
                height,
                board,
                bottom_row,
                rows_from_top: bottom_row * (0b101_0101 >> (MOST_ROWS - height)),
                salt: crate::zobrist::key(bottom_row),
                starts: [
                    with_room_above,
                    with_room_right & with_room_below,
                    with_room_right,
                    with_room_right & with_room_above,
                ],
            }
        }

        /// The set of `cell` alone, if that is on the board.
        pub(super) fn single(&self, cell: Cell) -> Option<u64> {
            let is_on_board = cell.x < self.width && cell.y < self.height;
            is_on_board.then(|| 1 << (cell.x * self.height + cell.y))
        }

        #[inline(always)]
        pub(super) fn cell_at(&self, index: u32) -> Cell {
            let height = self.height.max(1);
            Cell { x: index as u8 / height, y: index as u8 % height }
        }

        #[inline(always)]
        pub(super) fn column(&self, x: u8) -> u64 {
            ((1u64 << self.height) - 1).wrapping_shl(u32::from(x) * u32::from(self.height))
        }

        /// The column of the first of `cells`.
        #[inline(always)]
        pub(super) fn column_of(&self, cells: u64) -> u8 {
            self.cell_at(cells.trailing_zeros()).x
        }

        #[inline(always)]
        pub(super) fn just_above(&self, cells: u64) -> u64 {
            cells << 1 & self.board & !self.bottom_row
        }

        #[inline(always)]
        pub(super) fn just_below(&self, cells: u64) -> u64 {
            (cells & !self.bottom_row) >> 1
        }

        /// The cells that have one of `cells` anywhere below them.
        #[inline(always)]
        pub(super) fn above(&self, cells: u64) -> u64 {
            // Taking 1 from a column flips its bits up to the lowest that is set. The top row stops the borrow.
            let stops = cells | self.bottom_row << (self.height - 1);
            self.board & !(stops ^ (stops - self.bottom_row))
        }

        pub(super) fn mirrored(&self, cells: u64) -> u64 {
            let columns = (0..self.width).map(|x| cells >> (x * self.height) & self.column(0));
            columns.fold(0, |image, column| image << self.height | column)
        }

        /// For each direction, the step from a cell to the next, and the cells where a window starts.
        #[inline(always)]
        fn directions(&self) -> [(u32, u64); 4] {
            let across = u32::from(self.height);
            let [upright, falling, level, rising] = self.starts;
            [(1, upright), (across - 1, falling), (across, level), (across + 1, rising)]
        }

        /// The cells that would give `tokens` four in a row, free or not.
        #[inline(always)]
        pub(super) fn completing(&self, tokens: u64) -> u64 {
            let [(_, upright), across @ ..] = self.directions();
            let mut cells = (tokens & tokens >> 1 & tokens >> 2 & upright) << 3;
            for (step, starts) in across {
                let [first, second, third, fourth] = along(tokens, step);
                let front = first & second & starts;
                let back = third & fourth & starts;
                cells |= back & second | (back & first) << step;
                cells |= (front & fourth) << (2 * step) | (front & third) << (3 * step);
            }
            cells
        }

        #[inline(always)]
        pub(super) fn has_four(&self, cells: u64) -> bool {
            let mut full = 0;
            for (step, starts) in self.directions() {
                full |= starts_within(cells, step) & starts;
            }
            full != 0
        }

        /// The cells of the windows that lie within `cells`.
        pub(super) fn fours(&self, cells: u64) -> u64 {
            let mut fours = 0;
            for (step, starts) in self.directions() {
                let full = starts_within(cells, step) & starts;
                let halves = full | full << step;
                fours |= halves | halves << (2 * step);
            }
            fours
        }

        /// How many windows within `room` hold one or more of `tokens`, and how many two or more.
        /// Upright ones are left out: they are too easily blocked.
        #[inline(always)]
        pub(super) fn count_windows(&self, tokens: u64, room: u64) -> (u32, u32) {
            let [_, across @ ..] = self.directions();
            let mut with_one = 0;
            let mut with_two = 0;
            for (step, starts) in across {
                let open = starts_within(room, step) & starts;
                let [first, second, third, fourth] = along(tokens, step);
                let front = first | second;
                let back = third | fourth;
                with_one += (open & (front | back)).count_ones();
                with_two += (open & (front & back | first & second | third & fourth)).count_ones();
            }
            (with_one, with_two)
        }
    }

    /// For each of a window's four places, the starts of the windows that have one of `cells` there.
    #[inline(always)]
    fn along(cells: u64, step: u32) -> [u64; 4] {
        [cells, cells >> step, cells >> (2 * step), cells >> (3 * step)]
    }

    #[inline(always)]
    fn starts_within(cells: u64, step: u32) -> u64 {
        let pairs = cells & cells >> step;
        pairs & pairs >> (2 * step)
    }
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("four in a row", "ConnectFour"))]
pub struct Connect4<S = Fixed<7, 6>> {
    /// The tokens of the side to move.
    own: u64,
    taken: u64,
    /// A threat is a free cell that would give its side four.
    own_threats: u64,
    enemy_threats: u64,
    empty_cells: u8,
    turn: Side,
    outcome: Option<Outcome>,
    shape: S,
}

impl<S: Shape> Connect4<S> {
    /// The empty board, with red to move.
    pub fn new(shape: S) -> Self {
        Self::judged(shape, 0, 0, Side::First)
    }

    /// The position with these tokens, and `turn` to move.
    pub fn from_tokens(
        shape: S,
        tokens: impl IntoIterator<Item = (Cell, Side)>,
        turn: Side,
    ) -> Result<Self, PositionError> {
        let layout = shape.layout();
        let mut own = 0;
        let mut taken = 0;
        for (cell, side) in tokens {
            let token = layout.single(cell).ok_or(PositionError::OffBoard)?;
            if taken & token != 0 {
                return Err(PositionError::Overlap);
            }
            taken |= token;
            own |= if side == turn { token } else { 0 };
        }
        if layout.just_below(taken) & !taken != 0 {
            return Err(PositionError::Floating);
        }
        if layout.has_four(own) && layout.has_four(taken ^ own) {
            return Err(PositionError::TwoWinners);
        }
        Ok(Self::judged(shape, own, taken, turn))
    }

    fn judged(shape: S, own: u64, taken: u64, turn: Side) -> Self {
        let layout = shape.layout();
        let enemy = taken ^ own;
        let empty = layout.board ^ taken;
        let outcome = if layout.has_four(enemy) {
            Some(Outcome::Loss)
        } else if layout.has_four(own) {
            Some(Outcome::Win)
        } else {
            (empty == 0).then_some(Outcome::Draw)
        };
        let own_threats = layout.completing(own) & empty;
        let enemy_threats = layout.completing(enemy) & empty;
        let empty_cells = empty.count_ones() as u8;
        Self { own, taken, own_threats, enemy_threats, empty_cells, turn, outcome, shape }
    }

    #[inline(always)]
    fn enemy(&self) -> u64 {
        self.taken ^ self.own
    }

    #[inline(always)]
    fn empty(&self) -> u64 {
        self.shape.layout().board ^ self.taken
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    fn playable(&self) -> u64 {
        (self.taken << 1 | self.shape.layout().bottom_row) & self.empty()
    }

    /// The cell of the last token that fell into column `x`.
    fn top_of(&self, x: u8) -> u64 {
        let layout = self.shape.layout();
        self.taken & layout.column(x) & !layout.just_below(self.taken)
    }

    #[inline(always)]
    fn key_of(&self, own: u64, taken: u64) -> u64 {
        zobrist::mix(zobrist::mix(own ^ self.shape.layout().salt) ^ taken)
    }

    #[cold]
    fn key_of_image(self) -> u64 {
        let layout = self.shape.layout();
        self.key_of(layout.mirrored(self.own), layout.mirrored(self.taken))
    }

    /// The cells after which the enemy cannot win at once. If there is none, one that blocks a threat.
    #[inline(always)]
    fn sensible_cells(&self) -> u64 {
        let blocks = self.playable() & self.enemy_threats;
        if blocks != 0 {
            return first_of(blocks);
        }
        match self.playable() & !self.shape.layout().just_below(self.enemy_threats) {
            0 => first_of(self.playable()),
            safe => safe,
        }
    }

    /// The columns of `cells`: first those that leave two threats on top of each other, then those that
    /// leave most threats, then the central ones.
    ///
    /// It has no branches, so that the compiler works on several columns at once.
    #[inline(always)]
    fn ordered(&self, cells: u64) -> Columns {
        let layout = self.shape.layout();
        // A threat just above one of the enemy's never comes into play.
        let useful = self.empty() & !layout.just_above(self.enemy_threats);
        let mut ranks = [0; MOST_COLUMNS as usize];
        // Eight columns fill two vectors, and one that is off the board has no token.
        for (x, rank) in (0..layout.width.max(8)).zip(&mut ranks) {
            let token = if x < layout.width { cells & layout.column(x) } else { 0 };
            let threats = layout.completing(self.own | token) & useful;
            let are_stacked = threats & layout.just_above(threats) != 0;
            let from_edge = x.min(layout.width.wrapping_sub(x + 1));
            let merit = 24 * u32::from(are_stacked) + 8 * threats.count_ones() + u32::from(from_edge);
            // Of equals, the left one comes first.
            *rank = if token == 0 { 0 } else { merit << 4 | u32::from(MOST_COLUMNS - x) };
        }
        let mut columns = 0;
        for (x, &rank) in (0..layout.width).zip(&ranks) {
            let place = ranks.iter().filter(|&&other| other > rank).count();
            columns |= if rank == 0 { 0 } else { Columns::only(x).0 << (4 * place) };
        }
        Columns(columns)
    }

    #[inline(always)]
    fn balance(&self) -> Score {
        let layout = self.shape.layout();
        let moves_last = !self.empty_cells.is_multiple_of(2);
        let own_rows = if moves_last { layout.rows_from_top } else { !layout.rows_from_top };
        let own_threats = self.own_threats & !layout.just_above(self.enemy_threats);
        let enemy_threats = self.enemy_threats & !layout.just_above(self.own_threats);
        let own = self.worth(self.own, own_threats, own_rows);
        let enemy = self.worth(self.enemy(), enemy_threats, !own_rows);
        match self.best_case() {
            BestCase::Win => own - enemy,
            BestCase::Draw => own - enemy - FOLLOW_UP,
            BestCase::LossWithin(_) => own - enemy - 2 * FOLLOW_UP,
        }
    }

    /// What `tokens` are worth to a side that has `threats`, and gets `rows` when the board fills up.
    #[inline(always)]
    fn worth(&self, tokens: u64, threats: u64, rows: u64) -> Score {
        let (with_one, with_two) = self.shape.layout().count_windows(tokens, tokens | self.empty());
        WINDOW_WITH_ONE * with_one as Score
            + WINDOW_WITH_TWO * with_two as Score
            + THREAT * threats.count_ones() as Score
            + THREAT_IN_OWN_ROW * (threats & rows).count_ones() as Score
    }

    /// The best that the side to move can do if the enemy gets the free cells of `rows`, but for those
    /// that are playable now.
    #[inline(always)]
    fn against_follow_up(&self, rows: u64) -> BestCase {
        let layout = self.shape.layout();
        let claimed = self.empty() & !self.playable() & rows;
        let threats = self.enemy_threats & claimed;
        let never_filled = layout.above(threats);
        if layout.has_four(self.own | self.empty() & !claimed & !never_filled) {
            return BestCase::Win;
        }
        if !layout.has_four(self.enemy() | claimed) {
            return BestCase::Draw;
        }
        // One threat ends the game. Each other column's lowest stays free, with the cell below it.
        let other_threats = (threats & !never_filled).count_ones().saturating_sub(1);
        BestCase::LossWithin(self.plies_left().saturating_sub(never_filled.count_ones() + 2 * other_threats))
    }
}

#[inline(always)]
fn first_of(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// A list of columns, each as its name in four bits, from the lowest bits up.
struct Columns(u64);

impl Columns {
    #[inline(always)]
    fn only(x: u8) -> Self {
        Self(u64::from(x) + 1)
    }
}

impl Iterator for Columns {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let name = self.0 as u8 % 16;
        self.0 >>= 4;
        name.checked_sub(1)
    }
}

impl<S: Shape> Game for Connect4<S> {
    type Move = u8;

    const QUICK_WINS: bool = true;
    const KEYS_ARE_MIXED: bool = true;
    const PLIES_LEFT_IS_SURE: bool = true;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = u8> {
        (0..self.shape.layout().width).filter(|&x| self.is_legal(x))
    }

    #[inline(always)]
    fn play(&mut self, x: u8) {
        let layout = self.shape.layout();
        let token = self.playable() & layout.column(x);
        let movers = self.own | token;
        let has_won = self.own_threats & token != 0;
        self.own = self.enemy();
        self.taken |= token;
        self.own_threats = self.enemy_threats & !token;
        self.enemy_threats = layout.completing(movers) & !self.taken;
        self.empty_cells = self.empty_cells.saturating_sub(1);
        self.turn = self.turn.other();
        self.outcome =
            if has_won { Some(Outcome::Loss) } else { (self.empty_cells == 0).then_some(Outcome::Draw) };
    }

    #[inline]
    fn key(&self) -> u64 {
        self.key_of(self.own, self.taken)
    }

    #[inline]
    fn plies_left(&self) -> u32 {
        self.empty_cells.into()
    }

    /// Open windows and threats, less the enemy's, and what is left if the enemy follows up. A threat counts
    /// most in a row that its side gets when the board fills up: on 7x6, an odd one for red.
    #[inline]
    fn evaluate(&self) -> Score {
        with_best_instructions(
            &mut &*self,
            #[inline(always)]
            |game| game.balance(),
        )
    }

    #[inline]
    fn is_legal(&self, x: u8) -> bool {
        let layout = self.shape.layout();
        self.outcome.is_none() && x < layout.width && self.empty() & layout.column(x) != 0
    }

    #[inline]
    fn winning_move(&self) -> Option<u8> {
        let cells = self.own_threats & self.playable();
        (cells != 0 && self.outcome.is_none()).then(|| self.shape.layout().column_of(cells))
    }

    /// The moves that do not lose at once, those that make threats first.
    #[inline]
    fn candidates(&self, depth: u32) -> impl Iterator<Item = u8> {
        let mut cells = if depth > 1 { self.sensible_cells() } else { self.playable() };
        if cells.is_power_of_two() {
            return Columns::only(self.shape.layout().column_of(cells));
        }
        with_best_instructions(
            &mut cells,
            #[inline(always)]
            |cells| self.ordered(*cells),
        )
    }

    #[inline(always)]
    fn symmetric_key(&self) -> u64 {
        let layout = self.shape.layout();
        let tokens = layout.width * layout.height - self.empty_cells;
        if tokens > MOST_TOKENS_MIRRORED { self.key() } else { self.key().min(self.key_of_image()) }
    }

    /// What is left if the enemy only follows up: it answers each token with the one on top of it. These
    /// are Allis's rules claimeven, baseinverse and odd threat.
    #[inline(always)]
    fn best_case(&self) -> BestCase {
        let layout = self.shape.layout();
        // A column with an odd number of free cells has its lowest to spare. The enemy answers a token
        // on one spare cell with another spare cell.
        if self.empty_cells.is_multiple_of(2) {
            return self.against_follow_up(layout.rows_from_top);
        }
        // One spare cell is left over, so the enemy gets the other rows of one column. That will do if it
        // has a threat there, for then it wins before that column is full.
        let threats = self.enemy_threats & !self.playable() & !layout.rows_from_top;
        for threat in Bitboard::from_words([threats]).iter() {
            let column = layout.column(layout.cell_at(threat).x);
            let best_case = self.against_follow_up(layout.rows_from_top ^ column);
            if best_case != BestCase::Win {
                return best_case;
            }
        }
        BestCase::Win
    }
}

impl<S: Shape> Playable for Connect4<S> {
    const SIDE_NAMES: [&'static str; 2] = ["Red", "Yellow"];

    fn turn(&self) -> Side {
        self.turn
    }

    fn check(&self, x: u8) -> Result<(), MoveError> {
        match self.outcome {
            Some(_) => Err(MoveError::GameOver),
            None if x >= self.shape.layout().width => Err(MoveError::OffBoard),
            None if !self.is_legal(x) => Err(MoveError::ColumnFull),
            None => Ok(()),
        }
    }

    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let x = parse_number(text.as_bytes())?.wrapping_sub(1);
        self.check(x).map(|()| x)
    }

    fn move_name(&self, x: u8) -> MoveName {
        Labels::FromOne.name(x)
    }

    fn undo(&mut self, last: u8) {
        let kept = !self.top_of(last);
        *self = Self::judged(self.shape, self.enemy() & kept, self.taken & kept, self.turn.other());
    }
}

impl<S: Shape> View for Connect4<S> {
    const STYLE: &'static Style = &Style {
        pieces: *b"RY",
        columns: Labels::FromOne,
        rows: Labels::FromOne,
        has_one_digit_moves: true,
        ..Style::PLAIN
    };

    fn size(&self) -> (u8, u8) {
        (self.shape.layout().width, self.shape.layout().height)
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        let token = self.shape.layout().single(cell)?;
        let side = if self.own & token != 0 { self.turn } else { self.turn.other() };
        (self.taken & token != 0).then_some(side)
    }

    fn winning_line(&self) -> impl Iterator<Item = Cell> {
        let layout = self.shape.layout();
        let tokens = if self.outcome == Some(Outcome::Win) { self.own } else { self.enemy() };
        Bitboard::from_words([layout.fours(tokens)]).iter().map(|index| layout.cell_at(index))
    }

    fn effect(&self, last: u8) -> Effect {
        Effect::placing(self.shape.layout().cell_at(self.top_of(last).trailing_zeros()))
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        write("give a column from 1 to ");
        write(self.move_name(self.shape.layout().width - 1).as_str());
        write(" that has room");
    }
}

impl<S: Shape> Expertise for Connect4<S> {}

const USUAL_SIZE: (u8, u8) = (7, 6);

const ABOUT: About = About {
    name: "connect4",
    summary: "Connect Four, on 7x6 or any board from 4x4 to 9x7",
    move_form: "a column",
    example: "4 4",
    size: Some(Sizes { usual: USUAL_SIZE, least: (LEAST_SIDE, LEAST_SIDE), most: (MOST_COLUMNS, MOST_ROWS) }),
    run: None,
    pile: None,
    rules: &[],
};

fn set_up_on<S: Shape>(shape: S, setup: &Setup) -> Result<Connect4<S>, SetupError> {
    let turn = setup.turn.unwrap_or(Side::First);
    Ok(Connect4::from_tokens(shape, setup.pieces.iter().copied(), turn)?)
}

impl<const WIDTH: u8, const HEIGHT: u8> Listed for Connect4<Fixed<WIDTH, HEIGHT>> {
    const ABOUT: &'static About = &ABOUT;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        if setup.size.unwrap_or(USUAL_SIZE) != (WIDTH, HEIGHT) {
            return Err(SetupError::Size);
        }
        set_up_on(Fixed, setup)
    }
}

impl Listed for Connect4<AnyShape> {
    const ABOUT: &'static About = &ABOUT;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        let (width, height) = setup.size.unwrap_or(USUAL_SIZE);
        set_up_on(AnyShape::new(width, height).ok_or(SetupError::Size)?, setup)
    }
}
