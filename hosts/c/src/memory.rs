//! The caller's memory: a handle at its start, and the parts of a job after that.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::ptr;

use thimble_core::Arena;

use crate::pointer;
use crate::status::*;

/// What the address of `memory` must be a multiple of. `malloc` will do; declare an array with
/// `_Alignas(THIMBLE_ALIGN)`.
pub const THIMBLE_ALIGN: usize = 8;

/// An arena in the caller's memory. `'static` stands for "until the caller is done with it".
pub(crate) unsafe fn arena(memory: *mut c_void, bytes: usize) -> Result<Arena<'static>, Status> {
    pointer::check(memory)?;
    if !memory.addr().is_multiple_of(THIMBLE_ALIGN) {
        return Err(THIMBLE_ERROR_MISALIGNED);
    }
    let bytes = bytes.min(isize::MAX as usize);
    // SAFETY: by the contract of the caller's caller.
    unsafe { pointer::outputs(memory.cast(), bytes, bytes) }.map(Arena::new)
}

/// The greatest count for which `bytes_for` is within `bytes`, found a bit at a time.
pub(crate) fn most_that_fit(bytes: usize, bytes_for: &dyn Fn(u32) -> usize) -> Result<u32, Status> {
    let fits = |count| (1..=bytes).contains(&bytes_for(count));
    let mut count = 0;
    for bit in (0..u32::BITS).rev() {
        if fits(count | 1 << bit) {
            count |= 1 << bit;
        }
    }
    fits(count).then_some(count).ok_or(THIMBLE_ERROR_SHORT_BUFFER)
}

/// What a handle points to.
#[repr(C)]
struct Header<Job> {
    /// The header's address mixed with its kind, so that a copy or another kind does not pass.
    seal: usize,
    job: MaybeUninit<Job>,
}

/// An opaque type of the C header. Each function is safe to call on pointers as the header demands.
pub(crate) trait Handle: Sized {
    type Job: 'static;
    /// Odd, so that no seal is 0.
    const KIND: usize;

    /// The memory for the handle and for the job's `parts`; 0 if no memory can be that large.
    fn bytes(parts: &[usize]) -> usize {
        const { assert!(align_of::<Self::Job>() <= THIMBLE_ALIGN) };
        let sum = parts.iter().fold(size_of::<Header<Self::Job>>(), |sum, &part| sum.saturating_add(part));
        if sum <= isize::MAX as usize { sum } else { 0 }
    }

    /// Lets `build` set a job up in `memory`. `*handle` becomes its handle, or null after an error.
    unsafe fn begin(
        memory: *mut c_void,
        bytes: usize,
        handle: *mut *mut Self,
        build: impl FnOnce(Arena<'static>) -> Result<Self::Job, Status>,
    ) -> Status {
        status(|| {
            // SAFETY: by contract.
            let handle = unsafe { pointer::output(handle) }?.write(ptr::null_mut());
            // SAFETY: by contract.
            let mut arena = unsafe { arena(memory, bytes) }?;
            let header = arena.place(Header { seal: 0, job: MaybeUninit::uninit() }).map_err(too_short)?;
            header.job.write(build(arena)?);
            header.seal = memory.addr() ^ Self::KIND;
            *handle = memory.cast();
            Ok(())
        })
    }

    /// Runs `work` on the job. Meanwhile the seal is broken, so a callback cannot come back in.
    unsafe fn with(handle: *mut Self, work: impl FnOnce(&mut Self::Job) -> Result<(), Status>) -> Status {
        let header = handle.cast::<Header<Self::Job>>();
        let seal = handle.addr() ^ Self::KIND;
        status(|| {
            pointer::check(header)?;
            // SAFETY: valid by contract; and only `begin` makes this seal, after it wrote the job.
            unsafe {
                if (*header).seal != seal {
                    return Err(THIMBLE_ERROR_HANDLE);
                }
                (*header).seal = 0;
                let result = work((*header).job.assume_init_mut());
                (*header).seal = seal;
                result
            }
        })
    }
}
