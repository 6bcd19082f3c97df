//! The heuristic of [`stepping_stones`](super::stepping_stones) for many stones: a k-d tree brings
//! the survey from k² steps down to about k√k, and an estimate from k to at most √k.
//!
//! Six lines through a cell cut the board into sectors. Within a sector, the distance from that cell
//! is a difference of one of six coordinates, so a subtree that lies in one sector is dealt with at
//! once, by its least value of that coordinate. Recursion is as deep as the tree: log₂ k.

use alloc::vec::Vec;
use core::array::from_fn;

use super::Cell;
use crate::Budget;
use crate::path::Cost;

/// A number for each sector, in order around a cell.
type Six = [i32; 6];

/// Beyond any cost or coordinate, and safe to add to itself.
const FAR: i32 = 1 << 28;
const STONES_PER_POLL: usize = 256;

/// The distance between two cells is the greatest difference of these.
#[inline]
fn coordinates(cell: Cell) -> Six {
    let r = i32::from(cell.r());
    let q = i32::from(cell.q());
    [r, r + q, q, -r, -r - q, -q]
}

#[inline]
fn least(a: &Six, b: &Six) -> Six {
    from_fn(|sector| a[sector].min(b[sector]))
}

/// The stones of a subtree. Subtrees are numbered from left to right, so stone i is 2i.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
}

impl Span {
    #[inline]
    fn number(self) -> usize {
        if self.end - self.start == 1 { 2 * self.start } else { 2 * self.start.midpoint(self.end) - 1 }
    }

    /// None of a single stone.
    #[inline]
    fn halves(self) -> Option<[Self; 2]> {
        let middle = self.start.midpoint(self.end);
        (middle > self.start).then_some([Self { end: middle, ..self }, Self { start: middle, ..self }])
    }
}

/// Own stones, each with its cost to the goal.
#[derive(Debug)]
pub(super) struct StoneTree {
    /// For each subtree and coordinate, the least sum of a stone's coordinate and its cost.
    sums: Vec<Six>,
}

impl StoneTree {
    /// While it is being made.
    pub const BYTES_PER_STONE: usize = size_of::<Cell>() + 2 * (size_of::<Six>() + size_of::<Waiting>());

    /// None if there are no stones, or if `budget` ends.
    pub fn survey(mut stones: Vec<Cell>, goal: Cell, budget: &mut Budget) -> Option<Self> {
        let all = Span { start: 0, end: stones.len() };
        let subtrees = (2 * stones.len()).checked_sub(1)?;
        let waiting = Waiting { lowest: [FAR; 6], offers: [FAR; 6], cheapest: FAR };
        let mut survey =
            Survey { waiting: alloc::vec![waiting; subtrees], sums: alloc::vec![[FAR; 6]; subtrees] };
        survey.arrange(all, &mut stones, 0);
        survey.offer(all, &coordinates(goal), 0);
        for settled in 0..stones.len() {
            if settled % STONES_PER_POLL == STONES_PER_POLL - 1 && budget.has_ended() {
                return None;
            }
            let (stone, cost) = survey.settle_cheapest(all);
            // A stone is free to enter.
            survey.offer(all, &stone, cost - 1);
        }
        Some(Self { sums: survey.sums })
    }

    /// The cost from `cell` to `goal`, with the other colour's stones taken away.
    pub fn estimate(&self, cell: Cell, is_stone: bool, goal: Cell) -> Cost {
        // A stone is free to enter, but a cell that has one finds itself at distance 0.
        let saving = i32::from(!is_stone);
        let all = Span { start: 0, end: self.sums.len().div_ceil(2) };
        let from = coordinates(cell);
        let mut least = cell.distance(goal) as i32 + saving;
        self.improve(all, self.bound(all, &from), &from, &mut least);
        (least - saving) as Cost
    }

    /// No stone of `span` has a lower sum of its distance and its cost. For one stone it is that sum.
    #[inline]
    fn bound(&self, span: Span, from: &Six) -> i32 {
        self.sums[span.number()].iter().zip(from).fold(0, |bound, (sum, from)| bound.max(sum - from))
    }

    fn improve(&self, span: Span, bound: i32, from: &Six, least: &mut i32) {
        match span.halves() {
            _ if bound >= *least => {}
            None => *least = bound,
            Some(halves) => {
                let [a, b] = halves.map(|half| (half, self.bound(half, from)));
                for (half, bound) in if a.1 <= b.1 { [a, b] } else { [b, a] } {
                    self.improve(half, bound, from, least);
                }
            }
        }
    }
}

/// The stones of a subtree whose cost is not settled.
#[derive(Clone, Copy)]
struct Waiting {
    /// Their least coordinates.
    lowest: Six,
    /// Each of them costs at most one of these plus its own coordinate.
    offers: Six,
    /// Their least cost by the offers to this subtree and those within it.
    cheapest: i32,
}

impl Waiting {
    #[inline]
    fn accept(&mut self, offers: &Six) {
        self.offers = least(&self.offers, offers);
        let costs = self.offers.iter().zip(self.lowest).map(|(offer, lowest)| offer + lowest);
        self.cheapest = costs.fold(self.cheapest, i32::min);
    }
}

/// Dijkstra's algorithm on the complete graph of the stones.
struct Survey {
    waiting: Vec<Waiting>,
    sums: Vec<Six>,
}

impl Survey {
    fn arrange(&mut self, span: Span, stones: &mut [Cell], depth: usize) {
        self.waiting[span.number()].lowest = match span.halves() {
            None => coordinates(stones[span.start]),
            Some(halves) => {
                let axis = |cell: &Cell| coordinates(*cell)[depth % 3];
                stones[span.start..span.end].select_nth_unstable_by_key(halves[1].start - span.start, axis);
                let [a, b] = halves.map(|half| {
                    self.arrange(half, stones, depth + 1);
                    self.waiting[half.number()].lowest
                });
                least(&a, &b)
            }
        };
    }

    /// Offers each stone `base` plus its distance from `from`. Returns the subtree's least cost.
    fn offer(&mut self, span: Span, from: &Six, base: i32) -> i32 {
        let waiting = &mut self.waiting[span.number()];
        let is_beaten = (0..6).fold(false, |is, at| is | (waiting.offers[at] <= base - from[at]));
        if waiting.lowest[0] == FAR || is_beaten {
            return waiting.cheapest;
        }
        let is_beyond: [bool; 6] = from_fn(|at| waiting.lowest[at] >= from[at]);
        if let Some(sector) = (0..6).find(|at| is_beyond[(at + 5) % 6] && is_beyond[(at + 1) % 6]) {
            waiting.offers[sector] = base - from[sector];
            waiting.cheapest = waiting.cheapest.min(waiting.offers[sector] + waiting.lowest[sector]);
            return waiting.cheapest;
        }
        // A single stone always lies in one sector.
        let halves = span.halves().into_iter().flatten();
        let cheapest = halves.fold(waiting.cheapest, |least, half| least.min(self.offer(half, from, base)));
        self.waiting[span.number()].cheapest = cheapest;
        cheapest
    }

    /// Returns the stone's coordinates and its cost.
    fn settle_cheapest(&mut self, span: Span) -> (Six, i32) {
        let Waiting { lowest, offers, cheapest } = self.waiting[span.number()];
        let (stone, cost, lowest, cheapest) = match span.halves() {
            None => (lowest, cheapest, [FAR; 6], FAR),
            Some(halves) => {
                let [a, b] = halves.map(Span::number);
                [a, b].into_iter().for_each(|half| self.waiting[half].accept(&offers));
                let is_second = self.waiting[b].cheapest < self.waiting[a].cheapest;
                let (stone, cost) = self.settle_cheapest(halves[usize::from(is_second)]);
                let [a, b] = [self.waiting[a], self.waiting[b]];
                (stone, cost, least(&a.lowest, &b.lowest), a.cheapest.min(b.cheapest))
            }
        };
        self.waiting[span.number()] = Waiting { lowest, offers, cheapest };
        self.sums[span.number()] = least(&self.sums[span.number()], &stone.map(|at| at + cost));
        (stone, cost)
    }
}

#[cfg(test)]
mod tests {
    use super::super::stepping_stones;
    use super::*;
    use crate::Random;

    #[test]
    fn it_gives_the_estimates_of_the_plain_survey() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let n = 2 + random.below(30) as u16;
            let sparseness = 2 + random.below(30);
            let cells = || (0..n).flat_map(|r| (0..n).map(move |q| Cell::new(r, q)));
            let goal = Cell::new(random.below(n.into()) as u16, random.below(n.into()) as u16);
            let stones: Vec<_> =
                cells().filter(|&cell| cell != goal && random.below(sparseness) == 0).collect();
            let mut plain = Vec::new();
            stepping_stones::survey(stones.iter().copied(), goal, &mut plain).unwrap();
            let tree = StoneTree::survey(stones.clone(), goal, &mut Budget::unlimited());
            assert_eq!(tree.is_none(), stones.is_empty());
            for (tree, cell) in tree.iter().flat_map(|tree| cells().map(move |cell| (tree, cell))) {
                let expected = stepping_stones::estimate(&plain, cell, goal);
                assert_eq!(tree.estimate(cell, stones.contains(&cell), goal), expected);
            }
        }
    }
}
