//! Fours and flips on a word of tokens. Bit `8 * column + row` is a cell, so a column is a byte.

pub const BOARD: u64 = 0xff_ffff_ffff;
/// The cells that each choice of flip turns over: none, then each column.
pub const FLIPS: [u64; 6] = [0, 0xff, 0xff << 8, 0xff << 16, 0xff << 24, 0xff << 32];

/// For each direction, the shift to the next cell and the cells where a window of four can start.
const DIRECTIONS: [(u32, u64); 4] = [(1, 0x1f_1f1f_1f1f), (7, 0xf8f8), (8, 0xffff), (9, 0x1f1f)];

/// Every column turned over.
#[inline]
pub fn upside_down(tokens: u64) -> u64 {
    tokens.reverse_bits().swap_bytes()
}

/// The columns in reverse order.
#[inline]
pub fn mirrored(tokens: u64) -> u64 {
    tokens.swap_bytes() >> 24
}

/// The columns in `flip` turned over.
#[inline]
pub fn flipped(tokens: u64, flip: u64) -> u64 {
    tokens ^ (tokens ^ upside_down(tokens)) & flip
}

/// The tokens that are part of four in a row.
#[inline]
pub fn fours(tokens: u64) -> u64 {
    completing(tokens) & tokens
}

#[inline]
pub fn has_four(tokens: u64) -> bool {
    DIRECTIONS.iter().fold(0, |found, &(step, starts)| {
        let pairs = tokens & tokens >> step;
        found | pairs & pairs >> (2 * step) & starts
    }) != 0
}

/// The cells, whatever is on them, that share a window with three other tokens.
#[inline]
pub fn completing(tokens: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |cells, &(step, starts)| {
        // At each window's start, whether its first, second, third and fourth cells hold a token.
        let a = tokens;
        let b = tokens >> step;
        let c = tokens >> (2 * step);
        let d = tokens >> (3 * step);
        let front = a & b & starts;
        let back = c & d & starts;
        cells | b & back | (a & back) << step | (front & d) << (2 * step) | (front & c) << (3 * step)
    })
}

/// For each direction, its shift and the starts of the windows free of `enemy` that hold at least
/// one, two and three of `own`.
#[inline]
pub fn open_windows(own: u64, enemy: u64) -> impl Iterator<Item = (u32, [u64; 3])> {
    DIRECTIONS.iter().map(move |&(step, starts)| {
        let blocked = enemy | enemy >> step;
        let open = starts & !(blocked | blocked >> (2 * step));
        let any = own | own >> step;
        let both = own & own >> step;
        let any_far = any >> (2 * step);
        let both_far = both >> (2 * step);
        let two = both | both_far | any & any_far;
        (step, [(any | any_far) & open, two & open, (both & any_far | any & both_far) & open])
    })
}
