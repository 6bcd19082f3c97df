//! Turns the caller's pointers into references, if they are neither null nor misaligned.
//!
//! Each function is safe to call if such a pointer is valid as the header demands.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::slice;

use crate::status::*;

/// A larger size is taken for one that was never set.
const MOST_STRUCT_BYTES: usize = 256;

pub fn check<T>(pointer: *const T) -> Result<(), Status> {
    match pointer {
        _ if pointer.is_null() => Err(THIMBLE_ERROR_NULL),
        _ if !pointer.is_aligned() => Err(THIMBLE_ERROR_MISALIGNED),
        _ => Ok(()),
    }
}

pub unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    // SAFETY: checked, and valid by contract.
    check(pointer).map(|()| unsafe { &*pointer })
}

pub unsafe fn inputs<'a, T>(pointer: *const T, len: usize) -> Result<&'a [T], Status> {
    // SAFETY: checked, and valid by contract.
    check(pointer).map(|()| unsafe { slice::from_raw_parts(pointer, len) })
}

/// A struct that begins with its own size as a `u32`, so that a later version can add fields at its end.
///
/// A longer one comes from a later header, and will do if it leaves the added fields 0. When `T` grows,
/// this must take the shorter ones of earlier headers too, and fill them up with zeros.
pub unsafe fn growable<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    check(pointer)?;
    // SAFETY: checked, and valid by contract for as many bytes as it says.
    unsafe {
        let given = *pointer.cast::<u32>() as usize;
        if !(size_of::<T>()..=MOST_STRUCT_BYTES).contains(&given) {
            return Err(THIMBLE_ERROR_STRUCT_BYTES);
        }
        let added = inputs(pointer.add(1).cast::<u8>(), given - size_of::<T>())?;
        added.iter().all(|&byte| byte == 0).then(|| &*pointer).ok_or(THIMBLE_ERROR_STRUCT_BYTES)
    }
}

pub unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    // SAFETY: checked, and valid by contract.
    check(pointer).map(|()| unsafe { &mut *pointer.cast() })
}

/// The first `len` places of a buffer that has `capacity`.
pub unsafe fn outputs<'a, T>(
    pointer: *mut T,
    capacity: usize,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    check(pointer)?;
    // SAFETY: checked, and valid by contract for `capacity` items.
    (len <= capacity)
        .then(|| unsafe { slice::from_raw_parts_mut(pointer.cast(), len) })
        .ok_or(THIMBLE_ERROR_SHORT_BUFFER)
}

/// The name of a move or a game. No more than 64 bytes are read.
pub unsafe fn name<'a>(pointer: *const c_char) -> Result<&'a str, Status> {
    check(pointer)?;
    // SAFETY: a C string is valid up to its first zero, where this stops.
    let bytes = unsafe {
        let len = (0..64).find(|&at| *pointer.add(at) == 0).ok_or(THIMBLE_ERROR_MALFORMED_MOVE)?;
        inputs(pointer.cast::<u8>(), len)?
    };
    str::from_utf8(bytes).map_err(|_| THIMBLE_ERROR_MALFORMED_MOVE)
}

/// Writes as many of `items` as there are places.
pub fn fill<T>(places: &mut [MaybeUninit<T>], items: impl IntoIterator<Item = T>) {
    places.iter_mut().zip(items).for_each(|(place, item)| _ = place.write(item));
}
