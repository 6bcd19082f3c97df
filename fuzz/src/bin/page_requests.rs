//! Any request of the page gets JSON or a message. A panic would end `thimble web`.
#![no_main]

use thimble_web::{Host, answer};

/// One of each kind. Random text would seldom get past the first words.
const REQUESTS: [&str; 15] = [
    "game view gomoku:standard:5 15 h8 i9 7,8",
    "game view gomoku null (;FF[4]GM[4]SZ[15];B[hh];W[ii])",
    "game view spin null a-2-2 c-5-n",
    "game decide hard:100 1 connect4 7x6 4 4 5",
    "game decide stochastic:100 1 gomoku 5 2,2",
    "game analyse 100 nim 9 1 2",
    "puzzle read 8 6 7 / 2 5 4 / 3 0 1",
    "puzzle scramble 3 4 spiral 7",
    "puzzle view 1,2/0,3 last 1 RU",
    "puzzle try 1,2,3/4,0,6/7,5,8 last",
    "puzzle tables 1,2/0,3 1,0/2,3",
    "puzzle solve 1,2,3/4,0,5 last astar manhattan",
    "puzzle solve 3,1,2,0/4,5,6,7/8,9,10,11 first",
    "path hex ida 3 2 2 0 3 .rb. b",
    "path grid jps 9 3 2 0 2 .#.... 8 true",
];

/// The index of a word, and what takes its place: a number, or else a text.
type Change<'a> = (u8, Option<(u32, u8)>, &'a str);

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Change>)| {
    let (kind, changes) = input;
    let mut words: Vec<String> =
        REQUESTS[usize::from(kind) % REQUESTS.len()].split(' ').map(Into::into).collect();
    for (index, number, text) in changes {
        let index = usize::from(index) % words.len();
        // The shift makes small numbers as likely as large ones.
        words[index] = number.map_or(text.into(), |(number, shift)| (number >> (shift % 32)).to_string());
    }
    // The memory is too little for pattern databases, so no file is written.
    let host = Host { milliseconds: &|| 0.0, must_stop: &|| false, nodes: 300, memory: 1 << 20 };
    match answer(words.join(" ").as_bytes(), &host) {
        Ok(json) => _ = serde_json::from_slice::<serde_json::Value>(&json).unwrap(),
        Err(message) => assert!(!message.is_empty()),
    }
});
