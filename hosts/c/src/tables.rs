//! Builds pattern databases in the caller's memory.

use core::ffi::c_void;

use thimble_core::Arena;
use thimble_core::problems::puzzle::{Piece, TableBuild, TablePlan, TableSize};

use crate::budget::Budget;
use crate::memory::Handle;
use crate::pointer;
use crate::puzzle::{board_or_goal, refusal};
use crate::status::*;

/// Pattern databases that are built in a second or two, for boards of up to 20 cells.
pub const THIMBLE_STANDARD_TABLES: u32 = 1;
/// Stronger ones, for up to 25 cells. They take hundreds of megabytes.
pub const THIMBLE_LARGE_TABLES: u32 = 2;

/// A build of pattern databases.
pub struct TablesHandle;

pub(crate) struct Building {
    build: TableBuild<'static>,
    progress: Progress,
}

impl Handle for TablesHandle {
    type Job = Building;
    const KIND: usize = 0x7461_626d;
}

/// What a build of pattern databases needs.
#[repr(C)]
pub struct TableNeeds {
    /// For the finished tables.
    pub image_bytes: usize,
    /// For the `memory` of the build, which is free again afterwards.
    pub build_bytes: usize,
}

/// How far a build has come.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Progress {
    /// The entries that are filled.
    pub done: u64,
    /// All entries of the tables.
    pub entries: u64,
}

unsafe fn plan(width: u32, height: u32, goal: *const u8, size: u32) -> Result<TablePlan, Status> {
    let size = match size {
        THIMBLE_STANDARD_TABLES => TableSize::Standard,
        THIMBLE_LARGE_TABLES => TableSize::Large,
        _ => return Err(THIMBLE_ERROR_RANGE),
    };
    // SAFETY: by the contract of the caller's caller.
    TablePlan::new(&unsafe { board_or_goal(width, height, goal) }?, size).map_err(refusal)
}

/// Fills `needs` for the tables of `goal`, which is as in thimble_puzzle_begin. `size` is
/// THIMBLE_STANDARD_TABLES or THIMBLE_LARGE_TABLES. A board too large for it gives THIMBLE_ERROR_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_tables_needs(
    width: u32,
    height: u32,
    goal: *const u8,
    size: u32,
    needs: *mut TableNeeds,
) -> Status {
    // SAFETY: by contract.
    status(|| unsafe {
        let needs = pointer::output(needs)?;
        let plan = plan(width, height, goal, size)?;
        let build_bytes = TablesHandle::bytes(&[plan.scratch_bytes()]);
        needs.write(TableNeeds { image_bytes: plan.image_bytes(), build_bytes });
        Ok(())
    })
}

/// Begins to build the tables of `goal` into `image`, which may have any alignment. They also serve
/// every goal whose blank a turn or a mirror takes to the same cell. Unless the result is THIMBLE_OK,
/// `*tables` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_tables_begin(
    memory: *mut c_void,
    bytes: usize,
    width: u32,
    height: u32,
    goal: *const u8,
    size: u32,
    image: *mut c_void,
    image_bytes: usize,
    tables: *mut *mut TablesHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        TablesHandle::begin(memory, bytes, tables, |mut arena| {
            let plan = plan(width, height, goal, size)?;
            let image = pointer::outputs(image.cast(), image_bytes, plan.image_bytes())?;
            let scratch = arena.filled(plan.scratch_bytes(), 0).map_err(too_short)?;
            let image = Arena::new(image).filled(plan.image_bytes(), 0).map_err(too_short)?;
            let build = TableBuild::new(plan, image, scratch).map_err(refusal)?;
            Ok(Building { build, progress: Progress { done: 0, entries: plan.entries() } })
        })
    }
}

/// Builds until the image is whole or `budget` ends, and fills `progress`. The budget counts rounds, of
/// which there are some dozens for each pattern, and `stop` is asked before each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_tables_run(
    tables: *mut TablesHandle,
    budget: *const Budget,
    progress: *mut Progress,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        TablesHandle::with(tables, |building| {
            let budget = Budget { poll_every: 1, ..*pointer::input(budget)? };
            let progress = pointer::output(progress)?;
            let result = budget.spend(|budget| building.run(budget));
            progress.write(building.progress);
            result
        })
    }
}

impl Building {
    fn run(&mut self, budget: &mut thimble_core::Budget) -> Result<(), Status> {
        while budget.spend() {
            let Some(pieces) = self.build.next_round() else { return Ok(()) };
            self.progress.done += pieces.map(Piece::run).sum::<u64>();
        }
        Err(THIMBLE_OUT_OF_BUDGET)
    }
}
