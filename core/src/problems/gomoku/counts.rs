//! The tally for any shape: a move recounts the windows through its cell.

use super::board::run_starts;
use super::tally::{Gains, ORDERING, Promising, Tally};
use super::{Rule, Shape, Variant};
use crate::bitboard::{Bits, Cell};

const MOST_BITS: usize = Variant::MAX_SIDE as usize * (Variant::MAX_SIDE as usize + 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowCounts<B> {
    open: [[u16; 4]; 2],
    /// The empty cells that complete a window.
    winning: [B; 2],
}

struct Window {
    start: u32,
    step: u32,
    own: u32,
    enemy: u32,
}

impl Window {
    /// Whether filling it would give the owner of `stones` an overline that does not win.
    #[inline]
    fn is_spoiled_by<S: Shape>(&self, shape: S, stones: &S::Cells) -> bool {
        let before = self.start.wrapping_sub(self.step);
        let after = self.start + u32::from(shape.run()) * self.step;
        shape.rule() == Rule::Standard && (stones.contains(before) || stones.contains(after))
    }

    fn cells(&self, shape: impl Shape) -> impl Iterator<Item = u32> {
        (0..u32::from(shape.run())).map(|offset| self.start + offset * self.step)
    }
}

/// The step of each of the four lines through `index`, and its cells behind and ahead of that.
#[inline(always)]
fn lines_through(shape: impl Shape, index: u32) -> impl Iterator<Item = (u32, (u32, u32))> {
    let Cell { x, y } = shape.cell(index);
    let left = u32::from(x);
    let down = u32::from(y);
    let right = u32::from(shape.width()).saturating_sub(left + 1);
    let up = u32::from(shape.height()).saturating_sub(down + 1);
    let room = [(down, up), (left.min(up), right.min(down)), (left, right), (left.min(down), right.min(up))];
    shape.steps().into_iter().zip(room)
}

/// Slides a window along each of the four lines through the empty cell `index`.
#[inline]
fn windows_through<S: Shape>(
    shape: S,
    own: &S::Cells,
    enemy: &S::Cells,
    index: u32,
    mut visit: impl FnMut(Window),
) {
    let run = u32::from(shape.run());
    for (step, (back, ahead)) in lines_through(shape, index) {
        let back = back.min(run - 1);
        let ahead = ahead.min(run - 1);
        if back + ahead + 1 < run {
            continue;
        }
        // Own stones count in the low byte, and the enemy's in the next.
        let stone = |at| u32::from(own.contains(at)) | u32::from(enemy.contains(at)) << 8;
        let first = index - back * step;
        let mut stones: u32 = (0..run - 1).map(|offset| stone(first + offset * step)).sum();
        for start in (0..back + ahead + 2 - run).map(|offset| first + offset * step) {
            stones += stone(start + (run - 1) * step);
            visit(Window { start, step, own: stones & 255, enemy: stones >> 8 });
            stones -= stone(start);
        }
    }
}

/// The level of a window with `stones` of the `run` that it needs.
#[inline]
fn level(stones: u32, run: u32) -> usize {
    (stones + 4).saturating_sub(run).min(3) as usize
}

/// The starts of the windows of five along `step` that hold 0, 1, 2, 3 and 4 of `stones`, and no others.
#[inline]
fn open_by_stones<B: Bits>(stones: B, empty: B, step: u32) -> [B; 5] {
    // Each window's stones are counted in binary, across three bitboards.
    let mut ones = B::EMPTY;
    let mut twos = B::EMPTY;
    let mut fours = B::EMPTY;
    for more in (0..5).map(|offset| stones >> (offset * step)) {
        let carry = ones & more;
        fours = fours | twos & carry;
        twos = twos ^ carry;
        ones = ones ^ more;
    }
    let open = run_starts(stones | empty, 5, step);
    [
        open & !(ones | twos | fours),
        open & ones & !twos,
        open & twos & !ones,
        open & ones & twos,
        open & fours,
    ]
}

impl<B: Bits> WindowCounts<B> {
    /// Under the standard rule, closes the own windows that end next to a new own stone on `index`.
    #[inline(never)]
    fn close_windows_beside<S: Shape<Cells = B>>(&mut self, shape: S, own: &B, enemy: &B, index: u32) {
        let run = u32::from(shape.run());
        for (step, (back, ahead)) in lines_through(shape, index) {
            let behind = (back >= run).then(|| index - run * step);
            let in_front = (ahead >= run).then_some(index + step);
            for start in [behind, in_front].into_iter().flatten() {
                let window = Window { start, step, own: 0, enemy: 0 };
                if window.is_spoiled_by(shape, own) || window.cells(shape).any(|at| enemy.contains(at)) {
                    continue;
                }
                let stones = window.cells(shape).filter(|&at| own.contains(at)).count() as u32;
                if (1..run).contains(&stones) {
                    let open = &mut self.open[0][level(stones, run)];
                    *open = open.wrapping_sub(1);
                }
                if stones + 1 == run
                    && let Some(gap) = window.cells(shape).find(|&at| !own.contains(at))
                    && !wins_on(shape, &(*own | B::single(index)), enemy, gap)
                {
                    self.winning[0] = self.winning[0] & !B::single(gap);
                }
            }
        }
    }
}

/// Whether an own stone on the empty cell `index` would win.
fn wins_on<S: Shape>(shape: S, own: &S::Cells, enemy: &S::Cells, index: u32) -> bool {
    let mut wins = false;
    windows_through(shape, own, enemy, index, |window| {
        wins |= window.own + 1 == u32::from(shape.run()) && !window.is_spoiled_by(shape, own);
    });
    wins
}

impl<S: Shape<Cells = B>, B: Bits> Tally<S> for WindowCounts<B> {
    fn new(shape: S) -> Self {
        Self { open: [[0; 4]; 2], winning: [if shape.run() == 1 { shape.cells() } else { B::EMPTY }; 2] }
    }

    fn add(&mut self, shape: S, own: &B, enemy: &B, index: u32) -> bool {
        let run = u32::from(shape.run());
        let mut won = false;
        let mut count = |side: usize, stones: u32, change: i16| {
            if (1..run).contains(&stones) {
                let open = &mut self.open[side % 2][level(stones, run)];
                *open = open.wrapping_add_signed(change);
            }
        };
        windows_through(shape, own, enemy, index, |window| {
            if window.enemy == 0 && !window.is_spoiled_by(shape, own) {
                count(0, window.own, -1);
                count(0, window.own + 1, 1);
                won |= window.own + 1 == run;
                if window.own + 2 == run {
                    let gap = window.cells(shape).find(|&at| at != index && !own.contains(at));
                    self.winning[0] = self.winning[0] | gap.map_or(B::EMPTY, B::single);
                }
            } else if window.own == 0 && !window.is_spoiled_by(shape, enemy) {
                count(1, window.enemy, -1);
            }
        });
        if shape.rule() == Rule::Standard {
            self.close_windows_beside(shape, own, enemy, index);
        }
        let others = !B::single(index);
        self.winning = [self.winning[0] & others, self.winning[1] & others];
        won
    }

    #[inline]
    fn pass_turn(&mut self) {
        self.open = [self.open[1], self.open[0]];
        self.winning = [self.winning[1], self.winning[0]];
    }

    #[inline]
    fn open_windows(&self) -> [[u16; 4]; 2] {
        self.open
    }

    #[inline]
    fn winning_cells(&self, of_enemy: bool, _empty: B) -> B {
        self.winning[usize::from(of_enemy)]
    }

    /// Only the centre and the neighbours of stones are weighed.
    fn promising(&self, shape: S, own: &B, enemy: &B, empty: B) -> Promising {
        let stones = *own | *enemy;
        let run = u32::from(shape.run());
        let centre = B::single(shape.index(Cell { x: shape.width() / 2, y: shape.height() / 2 }));
        let near =
            shape.steps().into_iter().fold(centre, |near, step| near | stones << step | stones >> step);
        let mut promising = Promising::EMPTY;
        for index in (near & empty).iter() {
            let mut merit = 0;
            windows_through(shape, own, enemy, index, |window| {
                merit += match (window.own, window.enemy) {
                    (0, 0) => ORDERING.empty,
                    (own, 0) => ORDERING.building[level(own, run)],
                    (0, enemy) => ORDERING.blocking[level(enemy, run)],
                    _ => 0,
                };
            });
            promising.offer(index, merit as u16);
        }
        promising
    }

    /// Only with runs of five does each stone raise a window by one level, and only in freestyle
    /// does it change no window but those through it.
    #[inline(never)]
    fn greatest_gain(
        &self,
        shape: S,
        [own, enemy]: [B; 2],
        empty: B,
        gains: &Gains,
        cells: B,
    ) -> Option<u32> {
        if shape.run() != 5 || shape.rule() != Rule::Freestyle {
            return None;
        }
        let mut merits = [0i32; MOST_BITS];
        for step in shape.steps() {
            let [unused, building @ ..] = open_by_stones(own, empty, step);
            let [_, blocking @ ..] = open_by_stones(enemy, empty, step);
            let used =
                building.into_iter().zip(gains.building).chain(blocking.into_iter().zip(gains.blocking));
            for (starts, gain) in used.chain([(unused, gains.empty)]) {
                for start in starts.iter() {
                    for at in (0..5).map(|offset| (start + offset * step) as usize) {
                        merits.get_mut(at).map(|merit| *merit += i32::from(gain))?;
                    }
                }
            }
        }
        cells.iter().max_by_key(|&index| merits.get(index as usize).copied())
    }

    fn forking_cells(&self, shape: S, own: B, empty: B) -> B {
        let mut once = B::EMPTY;
        let mut twice = B::EMPTY;
        for step in shape.steps().into_iter().filter(|_| self.open[0][2] > 1) {
            let [.., threes, _] = open_by_stones(own, empty, step);
            for cells in (0..5).map(|offset| threes << (offset * step)) {
                twice = twice | once & cells;
                once = once | cells;
            }
        }
        if shape.run() == 5 { twice & empty } else { empty }
    }
}
