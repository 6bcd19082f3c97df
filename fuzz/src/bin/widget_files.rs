//! The readers of widgets and distances never panic, and accept only what the core does.
#![no_main]

use thimble_core::engine::text::{Reading, decode, widgets};
use thimble_core::problems::widgets::{MAX_COMPONENTS, MAX_WIDGETS, Roads};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    if let Ok(Reading { value: words, .. }) = widgets::from_lines(&text) {
        assert!(words.len() <= MAX_WIDGETS && words.iter().all(|it| it.chars().count() <= MAX_COMPONENTS));
        assert_eq!(widgets::from_words(&words), Ok(words));
    }
    if let Ok(Reading { value: table, .. }) = widgets::distances(&text) {
        assert!([1, 10, 100, 1000].contains(&table.per_mile));
        Roads::new(table.letters.len(), &table.units, &mut vec![0; 2 * table.units.len()]).unwrap();
    }
});
