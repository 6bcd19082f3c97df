//! Square grids: the calls that both kinds of search share.

use thimble_core::problems::grid::{Cell, Error};
use thimble_core::store::{SliceStore, Store};
use thimble_core::{Arena, Ending};

use crate::budget::Budget;
use crate::grid_map::GridMap;
use crate::memory::Handle;
use crate::pointer;
use crate::status::*;

/// A square, by column and row from 0 at the top left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridCell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

/// How the search for a path on a grid stands, over all runs of its query.
#[repr(C)]
pub struct GridReport {
    /// The cells expanded, or in a maze the rings: those that budgets count.
    pub expanded: u64,
    /// The cost of a cheapest path, or -1 until it is found.
    pub cost: f64,
    /// No path costs less.
    pub lower_bound: f64,
}

/// A map, and the search for one path after another on it.
pub struct GridHandle;

pub(crate) const NOT_FOUND: f64 = -1.0;

/// A search with its map.
pub(crate) trait Router {
    fn begin(&mut self, start: Cell, goals: &[Cell]) -> Result<(), Error>;

    fn run(&mut self, budget: &mut thimble_core::Budget) -> (Ending, GridReport);

    /// Shows `visit` the cells of the path, if there is one: from the goal back, if `is_backwards`.
    fn path(&self, visit: &mut dyn FnMut(Cell));

    fn is_backwards(&self) -> bool;
}

pub(crate) struct Routing {
    router: &'static mut dyn Router,
    goals: SliceStore<'static, Cell>,
    has_query: bool,
}

impl Handle for GridHandle {
    type Job = Routing;
    const KIND: usize = 0x6772_6965;
}

impl Routing {
    pub fn new(
        arena: &mut Arena<'static>,
        map: &GridMap,
        router: &'static mut dyn Router,
    ) -> Result<Self, Status> {
        Ok(Self { router, goals: arena.store(map.max_goals.max(1)).map_err(too_short)?, has_query: false })
    }
}

/// Drops the last query, and takes up the way from `start` to the nearest of `count` goals: from 1 to
/// `max_goals`. An end that is a wall or off the map gives THIMBLE_ERROR_BOARD. An error leaves no query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_grid_query(
    grid: *mut GridHandle,
    start: *const GridCell,
    goals: *const GridCell,
    count: usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GridHandle::with(grid, |job| {
            job.has_query = false;
            let start = pointer::input(start)?;
            pointer::check(goals)?;
            job.goals.keep_first(0);
            for at in 0..count {
                let GridCell { x, y } = *goals.add(at);
                job.goals.try_push(Cell::new(x, y)).map_err(|_| THIMBLE_ERROR_RANGE)?;
            }
            if count == 0 {
                return Err(THIMBLE_ERROR_RANGE);
            }
            job.router
                .begin(Cell::new(start.x, start.y), job.goals.items())
                .map_err(|_| THIMBLE_ERROR_BOARD)?;
            job.has_query = true;
            Ok(())
        })
    }
}

/// Searches until the query is answered or `budget` ends, and fills `report`. With no query it gives
/// THIMBLE_ERROR_HANDLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_grid_run(
    grid: *mut GridHandle,
    budget: *const Budget,
    report: *mut GridReport,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GridHandle::with(grid, |job| {
            let budget = pointer::input(budget)?;
            let report = pointer::output(report)?;
            job.has_query.then_some(()).ok_or(THIMBLE_ERROR_HANDLE)?;
            let (ending, so_far) = budget.spend(|budget| job.router.run(budget));
            report.write(so_far);
            solved(ending)
        })
    }
}

/// Writes every cell of the path, from the start to the goal, and their number to `*length`. If they are
/// more than `capacity` it gives THIMBLE_ERROR_SHORT_BUFFER, and still sets `*length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_grid_path(
    grid: *mut GridHandle,
    path: *mut GridCell,
    capacity: usize,
    length: *mut usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GridHandle::with(grid, |Routing { router, has_query, .. }| {
            let length = pointer::output(length)?;
            let mut cells = 0;
            router.path(&mut |_| cells += 1);
            if cells == 0 || !*has_query {
                return Err(THIMBLE_ERROR_NOT_SOLVED);
            }
            let mut places = pointer::outputs(path, capacity, *length.write(cells))?.iter_mut();
            let is_backwards = router.is_backwards();
            router.path(&mut |cell| {
                if let Some(place) = if is_backwards { places.next_back() } else { places.next() } {
                    place.write(GridCell { x: cell.x(), y: cell.y() });
                }
            });
            Ok(())
        })
    }
}
