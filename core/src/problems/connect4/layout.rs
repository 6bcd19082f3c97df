//! Sets of cells as words, in which a cell is bit `x * height + y`. A window is four cells in a line.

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
