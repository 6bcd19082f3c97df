//! `solve --file`, `analyse`, `review` and `tree`.

use serde_json::{Value, json};

use super::{ask, untimed};
use crate::support::{thimble, thimble_with_input};

const SMALL: &str = "--size 3 --run 3";

fn column(records: &[Value], key: &str) -> Value {
    records.iter().map(|record| record[key].clone()).collect()
}

#[test]
fn a_file_gets_a_result_for_each_line_and_a_bad_line_costs_only_itself() {
    let lines = "# openings\r\n1,1 0,1\r\n\r\n1,1 1,1\r\n1,1 0,0 # drawn\r\n0,0 1,0 0,1 1,1 0,2\r\n[]";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("positions.txt");
    std::fs::write(&file, lines).unwrap();
    for (source, threads) in [("-".into(), 1), (file.display().to_string(), 3)] {
        let line = format!("gomoku solve {SMALL} --file '{source}' --threads {threads} --json");
        let output = thimble_with_input(&line, lines);
        let records = output.records();
        assert_eq!(column(&records, "line"), json!([2, 4, 5, 6, 7]));
        assert_eq!(column(&records, "value"), json!(["win", null, "draw", null, "draw"]));
        assert_eq!(column(&records, "status"), json!(["solved", "invalid", "solved", "invalid", "solved"]));
        assert!(
            output.stderr.contains("line 4: move 2, '1,1'") && output.stderr.contains("line 6: the game")
        );
        assert_eq!(output.code, 2);
        let keys = |record: &Value| record.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
        assert!(keys(&records[0]).iter().all(|key| keys(&records[1]).contains(key)));
    }
}

#[test]
fn a_file_is_text_a_line_and_keeps_to_the_limits() {
    let shown = thimble_with_input("nim solve --pile 10 --moves 1 --file -", "1\n3 1\n").stdout;
    let lines: Vec<&str> = shown.lines().collect();
    assert!(lines[0].starts_with("line 1: Max, to move, wins. Best move: 3;"), "{shown}");
    assert!(
        lines[1].starts_with("line 2: Min, to move, loses") && lines[2].starts_with("2 solved"),
        "{shown}"
    );
    let stopped = thimble_with_input("spin solve --file - --node-limit 5 --json", "d-4-n\n");
    assert!(stopped.code == 3 && stopped.records()[0]["stopped_by"] == "nodes");
    thimble_with_input("nim solve --file -", "# none\n").assert_refused(&["no position"]);
    thimble("nim solve --file missing.txt").assert_refused(&["missing.txt"]);
}

#[test]
fn what_follows_the_moves_of_connect_four_is_ignored() {
    let same = ["3344", "3344 18", "3344\t-2 a win", "3344,1", "3 3 4 4", "3, 3, 4, 4 won", "[3, 3, 4, 4] 7"];
    let output = thimble_with_input("connect4 solve --file - --json", same.join("\n"));
    assert_eq!(column(&output.records(), "plies"), json!(vec![3; same.len()]));
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));

    let output = thimble_with_input("connect4 solve --moves 334 --file - --json", "4 1\n4x1\n4 1 x 1\n48\n");
    assert_eq!(column(&output.records(), "plies"), json!([3, null, null, null]));
    assert!(output.stderr.contains("line 1: '1' is taken for a score; for two moves, write 41"));
}

#[test]
fn an_analysis_is_for_the_side_to_move() {
    let moves = untimed(&format!("gomoku analyse {SMALL} --moves '0,0 1,0 0,1 1,1 2,2'"));
    assert_eq!(column(&moves, "move"), json!(["1,2", "0,2", "2,0", "2,1"]));
    assert_eq!(column(&moves, "value"), json!(["win", "win", "loss", "loss"]));
    assert_eq!(column(&moves, "plies"), json!([1, 3, 2, 2]));
    assert!(moves.iter().all(|record| record["score"].is_null() && record["stopped_by"].is_null()));
    thimble("nim analyse --pile 1 --moves 1").assert_refused(&["already over"]);
}

#[test]
fn what_is_not_proven_is_said_to_be_so() {
    let line = "gomoku analyse --size 15 --moves '7,7 8,8' --node-limit 3000";
    let moves = untimed(line);
    assert_eq!(moves.len(), 223);
    assert!(moves.iter().all(|record| record["score"].is_i64() && record["value"].is_null()));
    assert!(thimble(line).stdout.contains("Proven: 0 of 223 moves within the node limit"));

    let line = "gomoku review --size 15 --moves '7,7 8,8' --node-limit 3000";
    assert_eq!(column(&untimed(line), "mistake"), json!([null, null]));
    assert!(thimble(line).stdout.contains("2 of 2 moves could not be judged within the node limit"));

    let missed = "gomoku review --size 15 --moves 'f8 e8 g8 f10 h8 g10 i8 l4 a1 j8' --node-limit 300";
    assert!(thimble(missed).stdout.contains("0,0  ?  not proven to keep the win; 9,7 keeps it\n"));
}

#[test]
fn a_review_marks_what_was_thrown_away() {
    let line = "nim review --pile 10 --moves '1 1 2 1 3 1 1'";
    let moves = untimed(line);
    assert_eq!(column(&moves, "mistake"), json!([false, false, true, false, false, false, false]));
    assert_eq!(column(&moves, "better"), json!([null, null, "3", null, null, null, null]));
    assert!(thimble(line).stdout.contains("3. Max 2 ?? throws away the win for a loss; 3 keeps it\n"));
    thimble("nim review").assert_refused(&["--moves", "--load"]);
}

#[test]
fn the_tree_shows_the_search_of_plain_alpha_beta() {
    for (position, depth) in [("nim --pile 5", 5), ("gomoku --moves '3,3 2,2'", 2)] {
        let tree = ask(&format!("{position} tree --depth {depth}"));
        let chosen = ask(&format!("{position} move --agent alphabeta:plain=on,depth={depth}"));
        assert!(["move", "score", "nodes"].iter().all(|&key| tree[key] == chosen[key]), "{chosen}");
    }
    let line = "nim tree --pile 5 --depth 5";
    let last = &ask(line)["tree"]["children"][2];
    assert!(last["alpha"] == -1 && last["beta"].is_null() && last["bound"] == "upper", "{last}");
    assert_eq!(last["skipped"], json!(["2"]));
    assert!(thimble(line).stdout.contains("|  |  cut-off, as -1 <= alpha -1; not searched: 2\n"));

    let svg = thimble(&format!("{line} --svg -")).stdout;
    assert!(svg.starts_with("<svg") && svg.ends_with("</svg>\n"));
    assert_eq!((svg.matches("<rect class").count(), svg.matches("not searched").count()), (25, 3));
    thimble("gomoku tree --size 15 --depth 4").assert_refused(&["200,000", "--depth"]);
    thimble("nim tree --depth 17 --svg -").assert_refused(&["5,000", "--depth"]);
    assert_eq!(thimble("nim tree --node-limit 2").code, 3);
}
