//! The work that a search took, for people.

use thimble_core::engine::puzzle::Answer;
use thimble_core::engine::text::numbers;

/// The work that it took, unless parity has answered.
pub fn effort(answer: &Answer) -> Option<String> {
    let [expanded, generated, queue] =
        [answer.expanded, answer.generated, answer.max_queue].map(numbers::count);
    let time = numbers::duration(answer.seconds);
    Some(format!(
        "{}: {expanded} nodes expanded, {generated} generated, largest queue {queue}, in {time}.",
        answer.method?
    ))
}

/// The closing lines of the course's trace.
pub fn end_of_trace(answer: &Answer) -> String {
    let Answer { expanded, max_queue, .. } = answer;
    let counts = format!("Number of nodes expanded: {expanded}\nMax queue size: {max_queue}");
    match answer.length() {
        Some(depth) => format!("Goal state!\nSolution depth was {depth}\n{counts}"),
        None if answer.stopped_by.is_some() => format!("{}\n{counts}", answer.summary()),
        None => answer.summary(),
    }
}
