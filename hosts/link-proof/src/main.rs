//! A program that is linked and never run. It has no allocator, and its panic handler calls a
//! symbol that does not exist, so it links only if nothing in it allocates or can panic.
//!
//! Inputs and results pass through `black_box`; otherwise the searches would be optimised away.
#![no_std]
#![no_main]

#[cfg(feature = "planted-allocation")]
extern crate alloc;

mod engine;
mod games;
mod grid;
mod local;
mod options;
mod paths;
mod puzzle;
mod routes;

#[unsafe(no_mangle)]
extern "C" fn _start() {
    // A planted fault needs no company, and the searches take long to compile.
    if cfg!(not(any(feature = "planted-panic", feature = "planted-allocation"))) {
        engine::exercise();
        games::exercise();
        grid::exercise();
        local::exercise();
        options::exercise();
        paths::exercise();
        puzzle::exercise();
        routes::exercise();
        // CI looks for this text. It is missing if some call above is known never to return, which
        // would have taken the calls after it out of the proof.
        core::hint::black_box("every area is linked");
    }

    #[cfg(feature = "planted-panic")]
    core::hint::black_box([0; 4][core::hint::black_box(0)]);
    #[cfg(feature = "planted-allocation")]
    core::hint::black_box(alloc::boxed::Box::new(0));
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
