//! A path problem of the caller's own.

use core::ffi::c_void;

use thimble_core::engine::opaque::{self, PathLayout, Successors};
use thimble_core::path::Cost;

use crate::pointer;
use crate::status::*;

/// The steps from one state. It is valid only during the call of `successors` that is given it.
pub struct SuccessorsHandle;

/// A start, the steps from each state, and a goal test.
///
/// A state is plain bytes, which the search copies. Those that it shows you are aligned for any type of
/// their size, up to 64, and valid only during the call. Each function is called with `context`, must
/// always give the same answer for the same state, and is never called while another runs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PathProblem {
    /// `sizeof(thimble_path_problem)`.
    pub struct_bytes: u32,
    /// The size of a state: at least 1.
    pub state_bytes: u32,
    /// No state has more successors: at least 1.
    pub max_successors: u32,
    /// For THIMBLE_ASTAR, the weight of `estimate`, from 100 to 65,535; 0 means 100. More finds a path
    /// sooner, which costs at most so many percent of the cheapest.
    pub weight_percent: u32,
    /// The state to begin in, which is copied.
    pub start: *const c_void,
    /// Anything of yours, or null. It must last as long as the search.
    pub context: *mut c_void,
    /// Calls thimble_add_successor for each step from `state`.
    pub successors:
        Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void, list: *mut SuccessorsHandle)>,
    /// Whether the path may end in `state`.
    pub is_goal: Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void) -> bool>,
    /// The least that the way from `state` to a goal can cost, or THIMBLE_NO_COST at a dead end. If it is
    /// ever too high, a path may not be cheapest and a lower bound not true. Null stands for 0.
    pub estimate: Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void) -> u32>,
    /// Whether two states count as one. If it is null all their bytes are compared, so give it where a
    /// state has padding.
    pub equal: Option<
        unsafe extern "C" fn(context: *mut c_void, state: *const c_void, other: *const c_void) -> bool,
    >,
    /// The same number for states that are equal, and seldom for others; it need not look random.
    /// thimble_path_begin needs it if `equal` is given. Null stands for a hash of all the bytes.
    pub hash: Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void) -> u32>,
}

impl PathProblem {
    pub(crate) fn layout(&self) -> Result<PathLayout, Status> {
        if self.state_bytes == 0 || self.max_successors == 0 {
            return Err(THIMBLE_ERROR_RANGE);
        }
        Ok(PathLayout {
            state_bytes: self.state_bytes as usize,
            max_successors: self.max_successors as usize,
        })
    }

    /// The start, if no function is missing.
    pub(crate) unsafe fn checked_start(&self) -> Result<&[u8], Status> {
        if self.successors.is_none() || self.is_goal.is_none() {
            return Err(THIMBLE_ERROR_NULL);
        }
        // SAFETY: by the contract of the caller's caller.
        unsafe { pointer::inputs(self.start.cast(), self.state_bytes as usize) }
    }
}

impl opaque::PathProblem for PathProblem {
    fn successors(&self, state: &[u8], list: &mut Successors) {
        if let Some(successors) = self.successors {
            // SAFETY: a `PathProblem` only comes from the caller, who vouches for its functions.
            unsafe { successors(self.context, state.as_ptr().cast(), core::ptr::from_mut(list).cast()) }
        }
    }

    fn is_goal(&self, state: &[u8]) -> bool {
        // SAFETY: as in `successors`.
        self.is_goal.is_some_and(|is_goal| unsafe { is_goal(self.context, state.as_ptr().cast()) })
    }

    fn estimate(&self, state: &[u8]) -> Cost {
        // SAFETY: as in `successors`.
        self.estimate.map_or(0, |estimate| unsafe { estimate(self.context, state.as_ptr().cast()) })
    }

    fn hash(&self, state: &[u8]) -> u32 {
        match self.hash {
            // SAFETY: as in `successors`.
            Some(hash) => unsafe { hash(self.context, state.as_ptr().cast()) },
            None => opaque::hash(state),
        }
    }

    fn equal(&self, state: &[u8], other: &[u8]) -> bool {
        match self.equal {
            // SAFETY: as in `successors`.
            Some(equal) => unsafe { equal(self.context, state.as_ptr().cast(), other.as_ptr().cast()) },
            None => opaque::equal(state, other),
        }
    }
}

/// Adds a step to `list`, and copies the state `next` that it leads to. `action` is any number by which
/// you know the step. One that costs THIMBLE_NO_COST is left out.
///
/// A step beyond `max_successors`, or a null `next`, gives false and ends the search with
/// THIMBLE_ERROR_CALLBACK, so you need not look at the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_add_successor(
    list: *mut SuccessorsHandle,
    action: u32,
    next: *const c_void,
    cost: u32,
) -> bool {
    let list = list.cast::<Successors>();
    if pointer::check(list).is_err() {
        return false;
    }
    // SAFETY: by contract, `list` is what `successors` was given, and `next` is a state.
    unsafe {
        match pointer::inputs(next.cast(), (*list).state_bytes()) {
            Ok(next) => (*list).add(action, next, cost).is_ok(),
            Err(_) => {
                (*list).refuse();
                false
            }
        }
    }
}
