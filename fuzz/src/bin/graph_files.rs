//! The readers of graphs and estimates never panic, and what they accept gives valid JSON.
#![no_main]

use thimble_core::engine::Limits;
use thimble_core::engine::text::decode;
use thimble_core::engine::text::graph::{self as text, Options, Report};
use thimble_core::problems::graph::{Query, search};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = decode(bytes) else { return };
    let (edges, estimates) = source.split_once('@').unwrap_or((&source, ""));
    let Ok(reading) = text::read(edges, Options::default()) else { return };
    let mut graph = reading.value;
    let _ = (text::read_estimates(estimates, &mut graph), text::node(&graph, estimates));
    let Some(from) = graph.nodes().next() else { return };
    assert_eq!(text::node(&graph, graph.name(from)), Ok(from));

    let query = Query::new(from, graph.nodes().last());
    let run = Limits::default().run(|budget| search(&graph, query, usize::MAX, budget, None));
    let mut report = Report::new(&graph, query, &run);
    report.is_json = true;
    report.write(&mut |lines| {
        lines.lines().for_each(|line| drop(serde_json::from_str::<serde_json::Value>(line).unwrap()));
        true
    });
});
