use serde_json::{Value, json};

use crate::support::{Output, thimble, thimble_with_input};

const ONE_WAY: &str = ",X,Y,Z\nX,0,5,9\nY,1200,0,2\nZ,-,3,0\n";

fn with_table(table: &str) -> Output {
    thimble_with_input("widgets solve ZX --minimize miles --json --distances -", table)
}

fn column(records: &[Value], key: &str) -> Value {
    records.iter().map(|record| record[key].clone()).collect()
}

#[test]
fn the_classic_widgets_have_their_known_answers() {
    for algorithm in ["astar", "ucs", "graphplan"] {
        let records = thimble(&format!("widgets solve --json --algorithm {algorithm}")).records();
        assert_eq!([&records[0]["stops"], &records[1]["miles"]], [11, 5473]);
        assert_eq!(column(&records, "optimal"), json!([true, true]));
    }
    assert_eq!(thimble("widgets solve --json --minimize miles --direct").record()["miles"], 7043);
}

#[test]
fn people_see_what_is_added_at_each_stop() {
    let text = thimble("widgets solve AB A --minimize miles").stdout;
    let lines: Vec<String> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(lines[0], "Fewest miles: 614, by the route AEB");
    assert_eq!(lines[2..5], ["1 A 0 1(1) 2(1)", "2 E 277 nothing", "3 B 614 1(2)"]);
    assert!(lines[5].starts_with("Nodes expanded: 2,"));
}

#[test]
fn the_levels_are_the_known_table() {
    let rows = thimble("widgets levels --json").records();
    assert_eq!(
        column(&rows[..14], "fluents"),
        json!([6, 11, 16, 16, 21, 21, 26, 26, 31, 31, 36, 36, 36, 36])
    );
    assert_eq!(
        column(&rows[..14], "mutexes"),
        json!([0, 15, 52, 32, 81, 46, 100, 69, 128, 91, 156, 122, 115, 115])
    );
    assert_eq!(column(&rows[21..29], "miles"), json!([null, 7671, 6934, 6484, 6034, 5812, 5594, 5473]));
    let first = |key| rows.iter().position(|row| row[key] == true);
    assert_eq!(["goals_free", "solvable", "proven"].map(first), [Some(12), Some(22), Some(rows.len() - 2)]);
    assert!(rows[28..].iter().all(|row| row["miles"] == 5473 && row["mutexes"] == 115));
}

#[test]
fn any_letters_have_stops_but_no_miles() {
    let record = thimble("widgets solve äöü Öß --json").record();
    assert_eq!([&record["stops"], &record["miles"]], [&json!(4), &Value::Null]);
    thimble("widgets solve ACGT --minimize miles").assert_refused(&["factory G", "--distances"]);
    thimble("widgets levels ACGT").assert_refused(&["factory G"]);
}

#[test]
fn one_way_distances_are_read_by_rows_in_any_dress() {
    for table in [
        ONE_WAY.into(),
        ONE_WAY.replace(',', "\t").replace('\n', "\r\n\r\n").to_lowercase(),
        format!("Table 1\n\nfrom/to{}", ONE_WAY.replace(',', " ; ")),
        ONE_WAY[1..].replace("1200", "\"1,200\"").replace(",0", ","),
        "  X Y Z\nZ inf 3 0\nY 1200.0 0 2\nX 0 5 9".into(),
    ] {
        let record = with_table(&table).record();
        assert_eq!([&record["miles"], &record["route"]], [&json!(1203), &json!("ZYX")], "{table}");
    }
    assert_eq!(with_table(&ONE_WAY.replace(',', ";").replace("1200", "0,25")).record()["miles"], 3.25);
    assert_eq!(with_table(&ONE_WAY.replace("1200", "-")).record()["status"], "unsolvable");
}

#[test]
fn the_whole_table_decides_between_thousands_and_decimals() {
    let solve = |delimiter, far, other| {
        with_table(&ONE_WAY.replace(',', delimiter).replace("1200", far).replace('9', other))
    };
    for (delimiter, far, other, miles) in [
        (",", "1.200", "9", 4.2),
        ("\t", "1,200", "9", 1203.0),
        ("\t", "1.200", "9.5", 4.2),
        ("\t", "1,200", "9,5", 4.2),
        (";", "1.200", "9,5", 1203.0),
        (";", "1.200,5", "9", 1203.5),
        (";", "1 200,5", "9.5", 1203.5),
    ] {
        assert_eq!(solve(delimiter, far, other).record()["miles"].as_f64(), Some(miles), "{far} {other}");
    }
    for (delimiter, far) in [("\t", "1.200"), (";", "1.200"), (";", "1,200")] {
        solve(delimiter, far, "9").assert_refused(&["line 3", "thousands or decimals"]);
    }
}

#[test]
fn each_fault_of_a_table_is_named() {
    for (right, wrong, words) in [
        ("1200", "-4", ["line 3", "from Y to X", "negative"]),
        ("1200", "far", ["line 3", "'far'", "not a number"]),
        ("1200", "", ["line 3", "no distance", "Y to X"]),
        ("1200", "1e12", ["from Y to X", "too long", "unit"]),
        (",9", "", ["line 2", "ragged", "row X has 2"]),
        (",9", ",9,9", ["line 2", "ragged", "row X has 4"]),
        ("X,0", "X,1", ["line 2", "X to X", "must be 0"]),
        ("Z,-,3,0", "", ["factory Z", "no row", "add"]),
        ("Z,-,3,0", "X,0,1,1", ["line 4", "factory X", "two rows"]),
        ("Z", "W", ["factory Z", "no distances", "add"]),
    ] {
        with_table(&ONE_WAY.replace(right, wrong)).assert_refused(&words);
    }
    with_table(&ONE_WAY.replacen('Z', "Zurich", 1)).assert_refused(&["line 1", "'Zurich'", "one letter"]);
    with_table("").assert_refused(&["no header"]);
}

#[test]
fn widget_files_are_read_or_their_fault_is_named() {
    let solve = |text: &str| thimble_with_input("widgets solve --file - --minimize miles --json", text);
    assert_eq!(solve("\u{feff}# two\r\n A a B \r\n\r\n\"bA\",\r\n").record()["miles"], 1228);
    solve("AB\nMy widgets").assert_refused(&["line 2", "several words"]);
    solve("A-B").assert_refused(&["line 1", "'-'"]);
    solve("2\nAB\nBA").assert_refused(&["'2'", "number"]);
    solve("\n").assert_refused(&["no widget"]);
    solve(&"A\n".repeat(65)).assert_refused(&["line 65", "limit of 64"]);
    solve(&"A/".repeat(1_000_000)).assert_refused(&["line 1", "far too long"]);
    solve(&"A/".repeat(10_000)).assert_refused(&["line 1", "limit of 64"]);
    solve(&"A".repeat(256)).assert_refused(&["256", "255"]);
    assert_eq!(solve(&format!("{}\n", "A".repeat(255)).repeat(64)).record()["stops"], 255);
    thimble("widgets solve widgets.txt").assert_refused(&["--file"]);
}

#[test]
fn a_stopped_search_gives_a_bound_and_any_route_that_it_has() {
    let widgets = thimble("widgets random --length 30 --count 20 --seed 1").stdout;
    assert_eq!(
        json!(widgets.lines().collect::<Vec<_>>()),
        thimble("widgets random --length 30 --count 20 --seed 1 --json").record()["widgets"]
    );
    let solve = |options| {
        thimble_with_input(&format!("widgets solve --file - --minimize stops --json {options}"), &*widgets)
    };
    let record = solve("--node-limit 8000").record();
    assert!(record["optimal"] == false && record["lower_bound"].as_u64() < record["stops"].as_u64());
    assert_builds(&record, &widgets);
    let blind = solve("--node-limit 100 --algorithm ucs");
    assert_eq!((blind.code, &blind.records()[0]["route"]), (3, &Value::Null));
}

pub fn assert_builds(record: &Value, widgets: &str) {
    for widget in widgets.lines() {
        let mut stops = record["route"].as_str().unwrap().chars();
        assert!(widget.chars().all(|component| stops.any(|stop| stop == component)), "{widget}");
    }
}

#[test]
fn a_route_is_spelt_in_one_case() {
    for (widgets, route) in [("ab", "aeb"), ("AB", "AEB"), ("aB", "AEB"), ("ab A", "AEB")] {
        assert_eq!(
            thimble(&format!("widgets solve {widgets} --minimize miles --json")).record()["route"],
            route
        );
    }
}
