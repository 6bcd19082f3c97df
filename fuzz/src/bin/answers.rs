//! Any text is refused or read as an answer, and a verdict on it agrees with itself.
#![no_main]

use thimble_core::engine::check::{Cells, Columns, Grade, Moves, Stops};
use thimble_core::engine::text::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let errors = [Moves::read(&text).err(), Cells::read(&text).err(), Stops::read(&text).err()];
    assert!(errors.iter().flatten().all(|error| !error.is_empty()));
    if let Ok(answers) = Moves::read_lines(&text, 3) {
        assert_eq!(answers.len(), 3);
    }
    for size in [None, Some(4)] {
        let Ok(verdict) = Columns::read(&text, size).map(|columns| columns.judge()) else { continue };
        let record = verdict.to_json();
        assert_eq!(record["reason"].is_string(), verdict.grade() == Grade::Wrong);
    }
});
