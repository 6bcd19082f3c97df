//! The successors of jump-point search (Harabor and Grastien, 2011 and 2014).
//!
//! Of all equally cheap paths it follows only those that take their diagonal steps first, or in four ways
//! their vertical ones. Such a path turns any other way only where a wall forces it to, at a jump point.
//! A successor is the next jump point or goal, after a *sweep* of first steps and then a straight *scan*.

use super::cell::Step;
use super::lines::{Heading, Ray};
use super::{BitMap, Cell, Ways};

/// A sweep ends in a successor after this many steps, so that A* can leave a direction that leads away,
/// and one expansion is short on any map.
const LONGEST_SWEEP: u16 = 16;

pub(super) struct Jumps<'a> {
    pub map: BitMap<&'a [u64]>,
    pub ways: Ways,
    pub goals: &'a [Cell],
}

/// The last step of the jump from `parent` to `cell`.
#[inline]
pub(super) fn last_step(parent: Cell, cell: Cell, ways: Ways) -> Step {
    let step = parent.towards(cell);
    let columns = parent.x().abs_diff(cell.x());
    let rows = parent.y().abs_diff(cell.y());
    if columns > rows || ways == Ways::Four && columns > 0 {
        step.horizontal()
    } else if rows > columns {
        step.vertical()
    } else {
        step
    }
}

impl Jumps<'_> {
    /// Calls `visit` with each successor of `cell`. The start is its own parent.
    #[inline]
    pub fn successors(&self, parent: Cell, cell: Cell, visit: &mut impl FnMut(Cell)) {
        self.each_direction(parent, cell, &mut |step| {
            let is_sweep = if self.ways == Ways::Four { step.y != 0 } else { step.is_diagonal() };
            if is_sweep { self.sweep(cell, step, visit) } else { self.scan(cell, step, visit) }
        });
    }

    /// The natural and the forced directions.
    #[inline(always)]
    fn each_direction(&self, parent: Cell, cell: Cell, go: &mut dyn FnMut(Step)) {
        if parent == cell {
            let ways = if self.ways == Ways::Four { 4 } else { 8 };
            return Step::ALL.into_iter().take(ways).for_each(go);
        }
        let step = last_step(parent, cell, self.ways);
        if step.is_diagonal() || self.ways == Ways::Four && step.y != 0 {
            self.branches(step).into_iter().for_each(&mut *go);
            self.forced_after_sweep(cell, step).for_each(&mut *go);
        } else {
            for side in step.sides() {
                let beside = cell.after(side);
                if self.ways == Ways::EightCuttingCorners {
                    if !self.map.is_free(beside) {
                        go(step.plus(side));
                    }
                } else if self.map.is_free(beside) && !self.map.is_free(beside.after(step.reversed())) {
                    go(side);
                    if self.ways == Ways::Eight {
                        go(step.plus(side));
                    }
                }
            }
        }
        go(step);
    }

    /// The directions that are scanned from each cell of a sweep.
    #[inline(always)]
    fn branches(&self, step: Step) -> [Step; 2] {
        if self.ways == Ways::Four { step.sides() } else { [step.horizontal(), step.vertical()] }
    }

    /// A diagonal step that has cut a corner may have to turn round it.
    #[inline(always)]
    fn forced_after_sweep(&self, cell: Cell, step: Step) -> impl Iterator<Item = Step> {
        let turns = [
            (step.horizontal().reversed(), Step::new(-step.x, step.y)),
            (step.vertical().reversed(), Step::new(step.x, -step.y)),
        ];
        turns.into_iter().filter_map(move |(behind, turn)| {
            let is_forced = self.ways == Ways::EightCuttingCorners
                && !self.map.is_free(cell.after(behind))
                && self.map.is_free(cell.after(turn));
            is_forced.then_some(turn)
        })
    }

    #[inline]
    fn sweep(&self, mut cell: Cell, step: Step, visit: &mut impl FnMut(Cell)) {
        for steps in 1..=LONGEST_SWEEP {
            if !self.map.is_free(cell.after(step))
                || self.ways == Ways::Eight && !self.map.has_room(cell, step)
            {
                return;
            }
            cell = cell.after(step);
            if steps == LONGEST_SWEEP
                || self.goals.contains(&cell)
                || self.forced_after_sweep(cell, step).next().is_some()
            {
                return visit(cell);
            }
            for branch in self.branches(step) {
                self.scan(cell, branch, visit);
            }
        }
    }

    #[inline(always)]
    fn scan(&self, cell: Cell, step: Step, visit: &mut impl FnMut(Cell)) {
        // Each direction gets code of its own, in which the ray's course is known. WebAssembly is kept small.
        let found = match (step.x, step.y) {
            _ if cfg!(target_family = "wasm") => self.scan_along(cell, step),
            (1, _) => self.scan_towards::<1, 0>(cell),
            (-1, _) => self.scan_towards::<-1, 0>(cell),
            (_, 1) => self.scan_towards::<0, 1>(cell),
            _ => self.scan_towards::<0, -1>(cell),
        };
        if let Some(found) = found {
            visit(found);
        }
    }

    #[inline(never)]
    fn scan_towards<const X: i16, const Y: i16>(&self, cell: Cell) -> Option<Cell> {
        self.scan_along(cell, Step::new(X, Y))
    }

    /// The first jump point or goal in a straight line, unless a wall comes before.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn scan_along(&self, cell: Cell, step: Step) -> Option<Cell> {
        let ray = Ray::new(cell, step);
        let line = self.map.lines_along(ray).line(ray.line);
        let mut steps = if self.ways == Ways::EightCuttingCorners {
            // The turn comes a cell sooner, beside the last cell of the wall.
            let next = cell.after(step);
            if !self.map.is_free(next) {
                return None;
            }
            let steps = self.steps_to_opening(Ray::new(next, step)) + 1;
            let is_open = |side| {
                self.map.is_free(ray.cell_after(steps).after(side))
                    && !self.map.is_free(ray.cell_after(steps - 1).after(side))
            };
            steps - u16::from(step.sides().into_iter().any(is_open))
        } else {
            self.steps_to_opening(ray)
        };
        for &goal in self.goals {
            steps = ray.steps_to(goal).map_or(steps, |to_goal| to_goal.min(steps));
        }
        line.has(ray.place_after(steps)).then(|| ray.cell_after(steps))
    }

    /// The steps to the first cell that is a wall, or beside which a wall has just ended.
    #[inline(always)]
    fn steps_to_opening(&self, ray: Ray) -> u16 {
        let lines = self.map.lines_along(ray);
        let line = lines.line(ray.line);
        let [left, right] = lines.beside(ray.line);
        let openings = |side: u64, word_before: u64| match ray.heading {
            Heading::Forward => side & !(side << 1 | word_before >> 63),
            Heading::Backward => side & !(side >> 1 | word_before << 63),
        };
        let mut before = [0; 2];
        ray.steps_to_first(
            #[inline(always)]
            |index| {
                let sides = [left.word(index), right.word(index)];
                let stops = !line.word(index) | openings(sides[0], before[0]) | openings(sides[1], before[1]);
                before = sides;
                stops
            },
        )
    }
}
