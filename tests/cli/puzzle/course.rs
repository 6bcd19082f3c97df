use crate::support::{thimble, thimble_with_input};

const TRACE: &str = "\
The best state to expand with a g(n) = 0 and h(n) = 2 is...
[1, 2, 3]
[4, 0, 6]
[7, 5, 8]
The best state to expand with a g(n) = 1 and h(n) = 1 is...
[1, 2, 3]
[4, 5, 6]
[7, 0, 8]
The best state to expand with a g(n) = 2 and h(n) = 0 is...
[1, 2, 3]
[4, 5, 6]
[7, 8, 0]
Goal state!
Solution depth was 2
Number of nodes expanded: 2
Max queue size: 5
";

#[test]
fn the_trace_is_the_courses() {
    assert_eq!(thimble("puzzle solve '1 2 3/4 0 6/7 5 8' --trace").stdout, TRACE);
    let with_json = thimble("puzzle solve '1 2 3/4 0 6/7 5 8' --trace --json");
    assert!(with_json.record()["max_queue"] == 5 && TRACE.starts_with(&with_json.stderr));
}

#[test]
fn the_dialogue_asks_again_after_each_wrong_entry() {
    let output = thimble_with_input("puzzle", "3\n2\n1\n1 2 3\n4 0\n4 0 3\n4 0 9\n4 0 6\n7 5 8\nfour\n3\n");
    assert!(output.code == 0 && output.stdout.ends_with(TRACE), "{}", output.stdout);
    for (text, times) in
        [("Type '1'", 2), ("Enter the first row:", 2), ("Enter the second row:", 4), ("Select algorithm.", 2)]
    {
        assert_eq!(output.stdout.matches(text).count(), times, "{text}");
    }
    assert!(
        ["needs 3 tiles", "tile 3 is on the board", "tile 9 is too large"]
            .iter()
            .all(|reason| output.stdout.contains(reason))
    );
}

#[test]
fn the_default_puzzles_have_their_depths() {
    for (difficulty, depth) in [0, 1, 2, 4, 22].into_iter().enumerate() {
        for algorithm in 1..=3 {
            let text = thimble_with_input("puzzle", format!("1\n{difficulty}\n{algorithm}\n")).stdout;
            assert!(text.contains(&format!("Solution depth was {depth}\n")) && text.lines().count() < 150);
            assert_eq!(text.contains("left out"), depth == 22);
        }
    }
    assert!(thimble_with_input("puzzle", "1\n5\n1\n").stdout.contains("Unsolvable"));
}

#[test]
fn quitting_and_the_end_of_input_are_no_errors() {
    for input in ["", "quit\n", "2\n1 2 3\n", "1\n4\nQUIT\n3\n"] {
        let output = thimble_with_input("puzzle", input);
        assert!(output.code == 0 && !output.stdout.contains("Goal"));
    }
}
