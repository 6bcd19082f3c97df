//! `thimble graph path`.

use serde_json::json;

use crate::support::{Output, thimble, thimble_with_input};

const ROADS: &str = concat!("'", env!("CARGO_MANIFEST_DIR"), "/../docs/romania.csv'");
const STRAIGHT: &str = concat!("'", env!("CARGO_MANIFEST_DIR"), "/../docs/romania-estimates.csv'");

fn to_bucharest(options: &str) -> Output {
    thimble(&format!("graph path {ROADS} --from Arad --to Bucharest --estimates {STRAIGHT} {options}"))
}

#[test]
fn each_search_takes_the_textbooks_way_through_romania() {
    let by_fagaras = json!(["Arad", "Sibiu", "Fagaras", "Bucharest"]);
    let by_pitesti = json!(["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]);
    let by_oradea = json!(["Arad", "Zerind", "Oradea", "Sibiu", "Fagaras", "Bucharest"]);
    for (algorithm, path, cost, expanded) in [
        ("bfs", &by_fagaras, 450, 8),
        ("dfs", &by_oradea, 607, 5),
        ("iddfs", &by_fagaras, 450, 10),
        ("greedy", &by_fagaras, 450, 3),
        ("ucs", &by_pitesti, 418, 12),
        ("astar", &by_pitesti, 418, 5),
        ("ida", &by_pitesti, 418, 20),
    ] {
        let record = to_bucharest(&format!("--algorithm {algorithm} --json")).record();
        assert_eq!((&record["path"], &record["cost"]), (path, &json!(cost)), "{algorithm}");
        assert_eq!(
            (&record["expanded"], &record["optimal"]),
            (&json!(expanded), &json!(cost == 418)),
            "{algorithm}"
        );
    }
}

#[test]
fn the_trace_has_the_textbooks_numbers() {
    let trace = to_bucharest("--trace").stdout;
    for line in [
        "1  Arad            Sibiu (140+253=393), Timisoara (118+329=447), Zerind (75+374=449)\n",
        "2  Sibiu           Rimnicu Vilcea (220+193=413), Fagaras (239+176=415), Timisoara",
        "4  Fagaras         Pitesti (317+100=417), Timisoara (118+329=447), Zerind (75+374=449), Bucharest (450+0=450),",
        "5  Pitesti         Bucharest (418+0=418), Timisoara (118+329=447), Zerind (75+374=449), Craiova (366+160=526), Oradea (291+380=671)\n",
        "6  Bucharest       the goal\n",
    ] {
        assert!(trace.contains(line), "{line}{trace}");
    }
    for (algorithm, limits) in
        [("ida", &["366", "393", "413", "415", "417", "418"][..]), ("iddfs", &["0", "1", "2", "3"])]
    {
        let trace = to_bucharest(&format!("--trace --algorithm {algorithm}")).stdout;
        let shown: Vec<_> =
            trace.lines().filter_map(|line| line.strip_prefix("limit ")?.split(' ').next()).collect();
        assert_eq!(shown, limits);
    }
    let output = thimble(&format!("graph path {ROADS} --from sibiu --to bucharest --trace --json"));
    assert!(output.stderr.contains("Bucharest (310)") && output.stderr.contains("Bucharest (278)"));
    assert_eq!(output.record()["cost"], 278);
}

#[test]
fn without_a_goal_each_node_in_reach_has_a_line_and_costs_add_up_as_on_paper() {
    let edges = "\"a, \"\"x\"\"\",é 1,0.1\né 1,007,0.2\nfar,007,1e-20\n";
    let run = |options: &str| thimble_with_input(&format!("graph path - --from 'a, \"x\"' {options}"), edges);
    let records = run("--directed --json").records();
    assert_eq!(
        records.iter().map(|record| &record["cost"]).collect::<Vec<_>>(),
        [&json!(0), &json!(0.1), &json!(0.3)]
    );
    assert_eq!((&records[2]["to"], &records[2]["path"]), (&json!("007"), &json!(["a, \"x\"", "é 1", "007"])));
    assert!(run("--to far --quiet").stdout.starts_with("To far: cost 0.30000000000000000001, optimal\n"));
    let none = run("--to far --directed --json").record();
    assert_eq!([&records[2]["from"], &none["from"]], ["a, \"x\""; 2]);
    assert_eq!(
        (&none["status"], &none["cost"], &none["path"]),
        (&json!("unsolvable"), &json!(null), &json!(null))
    );
}

#[test]
fn an_overestimate_is_pointed_out_and_proves_nothing() {
    let line = format!("graph path {ROADS} --from Arad --to Bucharest --estimates - --json");
    let output = thimble_with_input(&line, "city,h\nPitesti,101.5\n");
    assert_eq!((&output.record()["cost"], &output.record()["optimal"]), (&json!(418), &json!(false)));
    for words in [
        "line 1: 'city h' is taken for",
        "19 nodes with no estimate",
        "'Pitesti', 101.5, is too high",
        "costs 101.",
    ] {
        assert!(output.stderr.contains(words), "{words}: {}", output.stderr);
    }
    assert_eq!(thimble_with_input(&line, "Pitesti,101\n").record()["optimal"], true);
    thimble_with_input(&line, "Pitesti,1\nPitest,2").assert_refused(&[
        "line 2",
        "'Pitest'",
        "did you mean 'Pitesti'",
    ]);
    thimble_with_input(&line, "Pitesti,-1").assert_refused(&["line 1", "negative"]);
}

#[test]
fn a_bad_question_is_refused() {
    thimble(&format!("graph path {ROADS} --from Arad --to Bukarest")).assert_refused(&[
        "--to",
        "'Bukarest'",
        "Bucharest",
    ]);
    thimble(&format!("graph path {ROADS} --from Arad --algorithm greedy")).assert_refused(&["--estimates"]);
    thimble_with_input("graph path - --from a", "a,b,-1").assert_refused(&["line 1", "'-1'", "negative"]);
}

#[test]
fn a_limit_leaves_the_paths_so_far() {
    let output = thimble(&format!("graph path {ROADS} --from Arad --node-limit 2 --json"));
    let records = output.records();
    let targets: Vec<_> = records.iter().map(|record| record["to"].as_str()).collect();
    assert_eq!((output.code, targets), (3, vec![Some("Arad"), Some("Zerind"), Some("Timisoara"), None]));
    assert_eq!((&records[3]["status"], &records[3]["stopped_by"]), (&json!("stopped"), &json!("nodes")));
}

#[test]
fn a_list_is_told_from_a_matrix() {
    let from_a = |text: &str| thimble_with_input("graph path - --from A --to C --json", text);
    for list in [
        "from,to,km,road\nA,B,2,E60\nB,C,3,E68\nC,D,3,A1\nD,E,1,A2\n",
        "from,to,cost,time\nA,B,2,9\nB,C,3,9\n",
        "id,from,to,cost\n1,A,B,2\n2,B,C,3\n",
        "Romania - roads\nA B 2\nB C 3\n",
        "Romania - roads\nA B C\nA 0 2 -\nB 2 0 3\nC - 3 0\n",
    ] {
        assert_eq!(from_a(list).record()["cost"], 5, "{list}");
    }
    from_a("A,B,C\n0,2,4\n2,0,1\n4,1,0\n").assert_refused(&["a matrix or a list"]);
    from_a("  source  target\n0  1  2\n1  2  3\n").assert_refused(&["line 1", "row numbers or nodes"]);
    for header in [",node1,node2", "id,node1,node2"] {
        assert_eq!(from_a(&format!("{header}\n0,A,B\n1,B,C\n")).record()["cost"], 2, "{header}");
    }
    from_a("0: 1 2\n1: 0 3\n").assert_refused(&["line 1", "with its neighbours"]);
    from_a("A: B, C\nB: A, C\n").assert_refused(&["line 1", "with its neighbours"]);
    from_a("A B: 5\nB C: 2\n").assert_refused(&["line 1", "a colon"]);
    from_a("A B {'weight': 1}\nB C {'weight': 2}\n").assert_refused(&["line 1", "in braces"]);
    from_a("A B C\nB D E\nC F G\n").assert_refused(&["there is no edge"]);
    for arrows in ["A -> B\nB -> C\n", "A -> B 2\nB -> C 1\n", "1 - 2\n2 - 3\n"] {
        from_a(arrows).assert_refused(&["line 1: '-", "stands between two names"]);
    }
}
