//! The readers of maps and scenarios never panic, and what they accept can be searched and drawn.
#![no_main]

use thimble_core::engine::Limits;
use thimble_core::engine::grid::{Solver, Strategy};
use thimble_core::engine::text::grid::{Format, Picture, Report, Wall, read, scenario};
use thimble_core::problems::grid::Cell;

/// What a fuzzer would take long to find by itself.
const BEGINNINGS: [&[u8]; 5] = [
    b"",
    b"type octile\nheight 2\nwidth 3\nmap\n",
    b"P2 3 2 ",
    b"P5 3 2 ",
    b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR",
];

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8], &str)| {
    let (choice, rest, queries) = input;
    let choice = usize::from(choice);
    let wall = [None, Some(Wall::Zero), Some(Wall::One)][choice % 3];
    let Ok(reading) = read(&[BEGINNINGS[choice % 5], rest].concat(), wall) else { return };
    let map = reading.value;
    let marked = map.starts.iter().zip(&map.goals).map(|(&start, &goal)| [start, goal]);
    let listed = scenario(queries, &map).into_iter().flatten().filter_map(|entry| entry.ends.ok());
    let corner = Some([Cell::new(0, 0); 2]).filter(|&[cell, _]| map.check("the start", cell).is_ok());
    for [start, goal] in marked.chain(listed).chain(corner).take(3) {
        let goals = [goal];
        let mut solver = Solver::new(&map.ground, map.ways, Strategy::Fastest, Limits::default());
        let picture = Picture::of(&mut solver, start, &goals).unwrap();
        assert!(picture.text(|marks, _| marks.into()).contains('S') && picture.svg().ends_with("</svg>\n"));
        let mut line = String::new();
        Report::new(start, &goals, picture.answer()).write(Format::Json, &mut |piece| line += piece);
        let record: serde_json::Value = serde_json::from_str(&line).unwrap();
        assert_eq!(record["path"].is_array(), record["cost"].is_number());
    }
});
