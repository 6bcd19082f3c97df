//! PDDL planning beside another planner, on the tasks of a folder.
//!
//! The folder's `expected.tsv` has a header, and then a line a task: domain, problem, mode and cost, which
//! is `none` if there is no plan. The files are `DOMAIN/domain.pddl` and `DOMAIN/PROBLEM`.
//!
//! The other planner is run as `COMMAND MODE DOMAIN PROBLEM`. The mode is `quick` for any plan, and else
//! `optimal` or `blind` for a cheapest one. It prints a line of JSON: `answer` is the cost, or -1 for no
//! plan, `seconds` is the time of the whole run, and `search_seconds` that of the search alone.

use std::process::Command;

use thimble_bench::{measure, side_by_side, thimble};

/// A search of the peer's that takes longer than this is worth comparing.
const LONG_SEARCH_SECONDS: f64 = 0.25;

struct Comparison {
    mode: String,
    /// Thimble's time from start to exit, and then the peer's.
    seconds: f64,
    peer_seconds: f64,
    peer_search_seconds: f64,
    /// Thimble's cost as a multiple of the peer's.
    cost_ratio: f64,
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, peer] = &arguments[..] else { panic!("give a folder of tasks, and a planner's command") };
    let list = std::fs::read_to_string(format!("{folder}/expected.tsv")).expect("expected.tsv");
    println!("{:46} {:8} {:>8} {:>8} {:>8} {:>6} {:>6}", "", "", "thimble", "peer", "search", "cost", "peer");
    let all: Vec<_> = list.lines().skip(1).map(|line| compare(folder, peer, line)).collect();

    let long = all.iter().filter(|it| it.mode == "optimal" && it.peer_search_seconds > LONG_SEARCH_SECONDS);
    let quick = all.iter().filter(|it| it.mode == "quick");
    summarize("speed-up from start to exit", all.iter().map(|it| it.peer_seconds / it.seconds));
    summarize("speed-up over a long optimal search", long.map(|it| it.peer_search_seconds / it.seconds));
    summarize("cost of a quick plan over the peer's", quick.map(|it| it.cost_ratio));
}

fn compare(folder: &str, peer: &str, line: &str) -> Comparison {
    let [name, problem, mode, published] = line.split('\t').collect::<Vec<_>>()[..] else {
        panic!("expected four columns: {line}")
    };
    let task = format!("{name}/{problem}");
    let domain = format!("{folder}/{name}/domain.pddl");
    let problem = format!("{folder}/{task}");
    let mut command = thimble(&["plan", "solve", &domain, &problem]);
    command.args((mode == "quick").then_some("--quick"));

    let [ours] = side_by_side([command]);
    let theirs = measure(Command::new(peer).args([mode, &domain, &problem])).records.remove(0);
    let cost = ours.records[0]["cost"].as_f64().unwrap_or(-1.0);
    let peer_cost = theirs["answer"].as_f64().expect("an answer of the peer's");
    if mode != "quick" {
        assert_eq!([cost, peer_cost], [published.parse().unwrap_or(-1.0); 2], "{task}");
    }
    assert_eq!(cost < 0.0, peer_cost < 0.0, "{task}");

    let seconds = ours.wall_seconds;
    let peer_seconds = theirs["seconds"].as_f64().expect("the peer's time");
    let peer_search_seconds = theirs["search_seconds"].as_f64().unwrap_or_default();
    println!(
        "{task:46} {mode:8} {seconds:8.3} {peer_seconds:8.3} {peer_search_seconds:8.3} {cost:6} {peer_cost:6}"
    );
    Comparison { mode: mode.into(), seconds, peer_seconds, peer_search_seconds, cost_ratio: cost / peer_cost }
}

fn summarize(what: &str, ratios: impl Iterator<Item = f64>) {
    let mut ratios: Vec<f64> = ratios.collect();
    ratios.sort_by(f64::total_cmp);
    let [least, .., most] = ratios[..] else { return };
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("{what}, {} tasks: geometric mean {mean:.2}, from {least:.2} to {most:.2}", ratios.len());
}
