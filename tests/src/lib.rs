//! Naive array models of each problem, and the checks that hold the core against them. Tests and
//! fuzz targets share them.

pub mod dress;
pub mod games;
pub mod grid;
pub mod local;
pub mod puzzle;
pub mod routes;

#[cfg(doctest)]
#[doc = include_str!("../../docs/engine.md")]
struct EngineManual;

#[cfg(doctest)]
#[doc = include_str!("../../docs/grid.md")]
struct GridManual;

#[cfg(doctest)]
#[doc = include_str!("../../docs/paths.md")]
struct PathsManual;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/connect4.md")]
struct ConnectFourManual;
