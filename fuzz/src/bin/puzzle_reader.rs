//! Any text gives entries in the order of its lines, and boards that read back the same. A board
//! that follows the text under a title of its own is never lost.
#![no_main]

use thimble_core::engine::text::decode;
use thimble_core::engine::text::puzzle::{entries, one_board};

const LAST: &str = "1 2 3/4 0 6/7 5 8";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let found: Vec<_> = entries(&text).collect();
    let lines = text.lines().count();
    assert!(found.is_sorted_by(|a, b| a.line < b.line));
    for entry in &found {
        match &entry.board {
            Ok(board) => assert_eq!(&one_board(&board.to_string()).unwrap().value, board),
            Err(fault) => assert!((entry.line..=lines).contains(&fault.line) && !fault.cause.is_empty()),
        }
    }
    let longer = format!("{text}\nThe last board\n3x3\n{LAST}");
    let last = entries(&longer).last().and_then(|entry| entry.board.ok());
    assert_eq!(last.map(|board| board.to_string()).as_deref(), Some(LAST));
});
