//! `thimble grid path`.

mod data;
mod maps;

use serde_json::{Value, json};

use crate::support::{Output, thimble, thimble_with_input};

const MAZE: &str = "#######\n#S  # #\n# # # #\n# #  G#\n#######\n";
const OCTILE: &str = "type octile\nheight 3\nwidth 5\nmap\n.G@WW\nS.TWW\n..O.W\n";

fn path(map: impl Into<Vec<u8>>, options: &str) -> Output {
    thimble_with_input(&format!("grid path - {options}"), map)
}

#[track_caller]
fn cost(map: impl Into<Vec<u8>>, options: &str) -> Value {
    path(map, &format!("{options} --json")).record()["cost"].take()
}

fn with_scenario(map: &str, scenario: &str, options: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map");
    std::fs::write(&file, map).unwrap();
    thimble_with_input(&format!("grid path '{}' --scenario - {options}", file.display()), scenario)
}

#[test]
fn a_path_is_drawn_and_listed() {
    let expected = "#######\n#S**# #\n#.#*# #\n#.#**G#\n#######\nS start, G goal, * path, . searched, # wall
1,1 to 5,3: cost 6 in 6 steps (8 cells expanded)\n1,1 2,1 3,1 3,2 3,3 4,3 5,3\n";
    assert_eq!(path(MAZE, "--algorithm ucs").stdout, expected);
    assert_eq!(
        path(MAZE, "--algorithm ucs --quiet").stdout,
        "1,1 to 5,3: cost 6 in 6 steps (8 cells expanded)\n"
    );
}

#[test]
fn json_has_every_cell_unless_it_is_quiet() {
    let record = path(MAZE, "--json --to 3,2").record();
    assert_eq!(record["path"], json!([[1, 1], [2, 1], [3, 1], [3, 2]]));
    assert_eq!(
        [&record["cost"], &record["lower_bound"], &record["optimal"]],
        [&json!(3), &json!(3), &json!(true)]
    );
    assert_eq!(path(MAZE, "--json --quiet").record().get("path"), None);

    let record = path("S#G", "--json").record();
    assert_eq!(
        [&record["status"], &record["cost"], &record["path"]],
        [&json!("unsolvable"), &Value::Null, &Value::Null]
    );
}

#[test]
fn a_long_path_is_printed_whole() {
    let record = path(format!("S{}G", ".".repeat(16_382)), "--json").record();
    assert_eq!(record["path"], json!((0..16_384).map(|x| [x, 0]).collect::<Vec<_>>()));
}

#[test]
fn the_ways_and_the_corners_change_the_cost() {
    let map = "S..\n.#.\n..G\n";
    let costs = ["", "--ways 8", "--ways 8 --cut-corners"].map(|options| cost(map, options));
    assert_eq!(costs, [json!(4), json!(4), json!(2.0 + 2f64.sqrt())]);
    path(map, "--cut-corners").assert_refused(&["--ways 8"]);
}

#[test]
fn only_a_cheapest_path_is_called_optimal() {
    for algorithm in ["bfs", "dfs", "iddfs", "greedy", "ucs", "astar", "ida"] {
        let record =
            path("1 9 1\n1 2 1\n", &format!("--from 0,0 --to 2,0 --json --algorithm {algorithm}")).record();
        match algorithm {
            "ucs" | "astar" | "ida" => assert!(record["cost"] == 5 && record["optimal"] == true, "{record}"),
            "dfs" => assert!(record["cost"] == 5 || record["optimal"] == false, "{record}"),
            _ => assert!(record["cost"] == 10 && record["optimal"] == false, "{record}"),
        }
        assert_eq!(cost(MAZE, &format!("--algorithm {algorithm}")), 6);
    }
    assert_eq!(path(MAZE, "--json --algorithm bfs").record()["optimal"], true);
    path("1 9 1\n1 2 1\n", "--from 0,0 --to 2,0 --algorithm jps").assert_refused(&["jps", "astar"]);
}

#[test]
fn each_limit_stops_a_search_and_is_named() {
    let field = format!("{}\n", ".".repeat(1000)).repeat(1000);
    for (options, limit) in
        [("--node-limit 5", "nodes"), ("--time-limit 0", "time"), ("--memory 1", "memory")]
    {
        for algorithm in ["ucs", "bfs"] {
            let output = path(
                field.clone(),
                &format!("--from 0,0 --to 999,999 --json --algorithm {algorithm} {options}"),
            );
            assert_eq!(
                (output.code, &output.records()[0]["stopped_by"]),
                (3, &json!(limit)),
                "{}",
                output.stderr
            );
        }
    }
}

#[test]
fn bad_ends_are_refused_by_name() {
    for (options, words) in [
        ("--from 0,0", ["the start 0,0", "wall"]),
        ("--to 4,1", ["the goal 4,1", "wall"]),
        ("--to 7,1", ["the goal 7,1", "0,0 to 6,4"]),
        ("--from -1,1", ["-1,1", "from 0"]),
        ("--from 1,99999", ["1,99999", "off"]),
        ("--algorithm floyd", ["floyd", "ucs"]),
    ] {
        path(MAZE, options).assert_refused(&words);
    }
    path("..G", "").assert_refused(&["no start", "--from"]);
    path("S..", "").assert_refused(&["no goal", "--to"]);
    path("S.SG", "").assert_refused(&["0,0", "2,0", "--from"]);
}

#[test]
fn a_bad_line_of_a_scenario_is_named_and_the_rest_answered() {
    let scenario =
        "version 1\n0\tmy map.map\t5\t3\t0\t0\t1\t2\t2.41421\n0 0 2 0\n\n# Water\n3,0,4,2\nnonsense
0 a.map 9 9 0 0 1 1 1.41\n0 0 3 2\n0 0 1.5 0\n";
    let output = with_scenario(OCTILE, scenario, "--json");
    let records = output.records();
    let column = |key: &str| Value::from_iter(records.iter().map(|record| record[key].clone()));
    let knight = 1.0 + 2f64.sqrt();
    assert_eq!(column("cost"), json!([knight, null, knight, null, null, null, null]));
    assert_eq!(column("line"), json!([null, 3, null, 7, 8, null, 10]));
    assert_eq!(output.code, 2);
    for words in ["line 3: the goal 2,0 is a wall", "line 7: 'nonsense'", "9 x 9", "line 10: '1.5'"] {
        assert!(output.stderr.contains(words), "{}", output.stderr);
    }
    with_scenario(OCTILE, "version 1\n", "").assert_refused(&["no query"]);
}

#[test]
fn the_svg_has_the_walls_the_searched_cells_and_the_path() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("path.svg");
    assert_eq!(cost(MAZE, &format!("--algorithm bfs --svg '{}'", file.display())), 6);
    let svg = std::fs::read_to_string(&file).unwrap();
    for part in
        [r#"points="1,1 3,1 3,3 5,3 ""#, r##"fill="#333" d="M0 0h7v1h-7z"##, r##"fill="#ffd98a" d="M1 1h3"##]
    {
        assert!(svg.contains(part), "no {part} in {svg}");
    }
    std::fs::write(&file, MAZE).unwrap();
    assert_eq!(thimble(&format!("grid path '{0}' --svg '{0}'", file.display())).code, 2);
    assert_eq!(std::fs::read_to_string(file).unwrap(), MAZE);
}

#[test]
fn a_large_map_is_drawn_smaller() {
    let output = path(format!("S{}G", ".".repeat(298)), "");
    assert!(output.stdout.starts_with(&format!("S{}G\n", "*".repeat(98))), "{}", output.stdout);
    assert!(output.stdout.contains("3 x 3 cells"));
}
