//! Any change to a domain or a problem is read, or refused with a place that is in the file. Any text is
//! refused as a plan, or judged.
#![no_main]

use std::time::Duration;

use thimble_core::engine::Limits;
use thimble_core::engine::check::Steps;
use thimble_core::problems::pddl::{Part, Pddl};

const EXAMPLES: [[&str; 3]; 2] = [
    [
        include_str!("../../../docs/pddl/river/domain.pddl"),
        include_str!("../../../docs/pddl/river/problem.pddl"),
        "(ferry goat west east)\n1: (row east west) [1]\n(row west east)",
    ],
    [
        include_str!("../../../docs/pddl/widgets/domain.pddl"),
        include_str!("../../../docs/pddl/widgets/problem.pddl"),
        "start a\ndrive a b (1064)\nadd(w2, n0, n1, b)",
    ],
];

// Random bytes seldom get past `define`, so they replace a stretch of a good file.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[choice, high, low, length, ref new @ ..] = bytes else { return };
    let mut texts = EXAMPLES[usize::from(choice) % 2].map(String::from);
    let text = &mut texts[usize::from(choice) % 3];
    let start = usize::from(u16::from_be_bytes([high, low])) % text.len();
    let length = if length == u8::MAX { text.len() } else { usize::from(length) % 32 };
    text.replace_range(start..text.len().min(start + length), &String::from_utf8_lossy(new));

    let [domain, problem, plan] = &texts;
    match (Pddl::read(domain, problem), Steps::read(plan)) {
        (Ok(pddl), Ok(steps)) => {
            let record = steps.judge(&pddl, None, Limits::default().within(Duration::ZERO)).to_json();
            assert_eq!(record["valid"] == true, record["cost"].is_number());
            assert_eq!(record["valid"] == false, record["reason"].is_string());
        }
        (Ok(_), Err(message)) => assert!(!message.contains(char::is_control)),
        (Err(error), _) => {
            let text = if error.part == Part::Domain { domain } else { problem }.replace("\r\n", "\n");
            let line = text.split(['\n', '\r']).nth(error.line - 1).unwrap();
            assert!(error.column <= line.chars().count().max(1), "{error}");
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
