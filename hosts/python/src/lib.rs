//! The private module `thimble._native`. The package in `python/thimble` checks the arguments, calls
//! this, and makes the results. `_native.pyi` there has the types.

mod convert;
mod exit;
mod games;
mod limits;
mod local;
mod paths;
mod run;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    exit::register(module)?;
    games::register(module)?;
    local::register(module)?;
    paths::register(module)?;
    // The module is private, so its stub need not list its names twice.
    module.delattr("__all__")
}
