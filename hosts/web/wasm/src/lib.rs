//! The module's imports and exports. One buffer holds the request, and then its answer.

use std::cell::RefCell;

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use thimble_web::Host;

/// It takes less code than Rust's own.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

// SAFETY: the worker supplies `performance.now`, which takes nothing and touches no memory.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

/// Makes the buffer `length` bytes long, keeps what fits, and returns its address.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn thimble_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request by its answer and returns the length, or by an error's message and returns
/// minus the length.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn thimble_answer() -> isize {
    // The page stops a search by ending its worker.
    let host =
        Host { milliseconds: &|| milliseconds(), must_stop: &|| false, nodes: u64::MAX, memory: usize::MAX };
    BUFFER.with_borrow_mut(|buffer| {
        let sign;
        (sign, *buffer) = match thimble_web::answer(buffer, &host) {
            Ok(answer) => (1, answer),
            Err(message) => (-1, message.into_bytes()),
        };
        sign * buffer.len() as isize
    })
}
