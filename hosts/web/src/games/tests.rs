use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::game::Agent;

use super::analysis::{self, Worth};
use super::position::Position;
use crate::Host;
use crate::request::Request;

const PSQ: &str = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15];B[hh];W[ig])";
const SIX: &str = "0,0 0,5 1,0 1,5 2,0 2,5 4,0 8,8 5,0 8,6 3,0";

/// Its clock stands still, so that the speed of the machine decides nothing.
fn host(nodes: u64) -> Host<'static> {
    Host { milliseconds: &|| 0.0, must_stop: &|| false, nodes, memory: usize::MAX }
}

fn ask(request: &str) -> Result<Value, String> {
    let answer = crate::answer(format!("game {request}").as_bytes(), &host(3000))?;
    Ok(serde_json::from_slice(&answer).unwrap())
}

fn position(words: &str) -> Position {
    Position::read(Request::new(words.as_bytes()).unwrap()).unwrap()
}

/// The options and the moves that the page shows for a position.
fn shown(position: &str) -> (Value, String) {
    let view = ask(&format!("view {position}")).unwrap();
    let names: Vec<_> =
        view["played"].as_array().unwrap().iter().flat_map(|one| one["name"].as_str()).collect();
    (view["setup"].clone(), names.join(" "))
}

#[test]
fn a_list_is_read_in_every_notation() {
    for (position, moves) in [
        ("gomoku 15 7,7 (8, 8)", "h8 i9"),
        ("gomoku 15 \u{feff}H8\r\n\tI9\r\n", "h8 i9"),
        ("gomoku 15 h8i9", "h8 i9"),
        ("gomoku null [\"3,3\", \"a1\"]", "3,3 0,0"),
        ("connect4 null 4453", "4 4 5 3"),
        ("spin 0 d4, c 3 n e-4-3", "d-4-n c-3-n e-4-3"),
        ("nim 2000 take 1; 3", "1 3"),
    ] {
        assert_eq!(shown(position).1, moves, "{position}");
    }
}

#[test]
fn a_file_brings_its_own_options() {
    let fifteen =
        |rule: Option<&str>| (json!({"size": "15", "rule": rule, "run": null}), "h8 i9".to_string());
    assert_eq!(shown(&format!("gomoku 7 {PSQ}")), fifteen(None));
    assert_eq!(shown(&format!("gomoku 7 \u{feff}{}", PSQ.replace('\n', "\r\n"))), fifteen(None));
    assert_eq!(shown(&format!("gomoku:standard 7 {SGF}")), fifteen(Some("standard")));
    assert_eq!(shown(&format!("gomoku:standard 7 {}", SGF.replace("SZ", "RU[0]SZ"))), fifteen(None));
    let saved = r#"{"format": "thimble-game", "version": 1, "game": "gomoku", "size": [5, 4], "run": 4, "moves": ["1,2"]}"#;
    assert_eq!(
        shown(&format!("gomoku 7 {saved}")),
        (json!({"size": "5x4", "rule": null, "run": 4}), "1,2".into())
    );
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let drawn = SGF.replace(";B", "AB[aa];B");
    for (request, cause) in [
        ("view gomoku 7 3,3 d4", "move 2, 'd4': that cell is already occupied"),
        ("view connect4 7x6 4444444", "move 7, '4': that column is full"),
        ("view nim 3 3 1", "move 2, '1': the game is already over"),
        ("view gomoku 21", "from 1x1 to 20x20"),
        ("view connect4 7x", "from 4x4 to 9x7"),
        ("view gomoku 4", "the run does not fit"),
        ("view gomoku:null:x 7", "the run does not fit"),
        ("view gomoku:renju 15", "no such rule"),
        ("view spin:standard 0", "no such rule"),
        ("view nim 0", "from 1 to 2000"),
        ("view chess 8", "no such game"),
        (&format!("view nim 21 {PSQ}"), "holds no game of nim"),
        (&format!("view gomoku 7 {}", PSQ.replace("9,7", "8,8")), "line 3: move 2, '8,8,0': that cell is"),
        (&format!("view gomoku 7 {SGF}{SGF}"), "--game N, from 1 (in 'thimble gomoku save"),
        (&format!("view gomoku 7 {drawn}"), "a drawn board"),
        ("decide hard:0 1 nim 21", "from 1 ms to 15 s"),
        ("analyse 15001 nim 21", "from 1 ms to 15 s"),
        ("decide hard 1 nim 1 1", "no move"),
        ("decide reflex 1 nim 21", "no move"),
    ] {
        let refusal = ask(request).unwrap_err();
        assert!(refusal.contains(cause), "{request}: {refusal}");
    }
}

#[test]
fn six_in_a_row_win_only_in_freestyle() {
    assert_eq!(ask(&format!("view gomoku 9 {SIX}")).unwrap()["winner"], 0);
    assert_eq!(ask(&format!("view gomoku:standard 9 {SIX}")).unwrap()["winner"], Value::Null);
}

#[test]
fn every_agent_on_offer_has_a_move() {
    for position in ["gomoku 7", "gomoku 15", "connect4 9x7", "spin 0", "nim 2000"] {
        let view = ask(&format!("view {position}")).unwrap();
        let agents = view["agents"].as_array().unwrap();
        assert!(agents.len() >= 7);
        for agent in agents.iter().flat_map(Value::as_str) {
            let answer = ask(&format!("decide {agent}:100 1 {position}")).unwrap();
            assert!(view["legal"].as_array().unwrap().contains(&answer[0]), "{agent} in {position}");
        }
    }
}

#[test]
fn hard_searches_as_the_commands_best_does() {
    let words = "gomoku 15 h8 i9 j8 i8 i7 g9";
    let mut session = position(words).session;
    let best = Agent::best(std::time::Duration::from_secs(15));
    let thought = session.think(&best, &mut Random::new(1), Limits::default().nodes(3000)).thought;
    let name = super::Move::play(&mut *session, thought.choice.unwrap()).unwrap().name;
    let answer = ask(&format!("decide hard:15000 1 {words}")).unwrap();
    assert_eq!(answer[0]["name"], name);
    assert_eq!(answer[1], json!({"depth": thought.depth, "nodes": thought.nodes, "value": null}));
}

#[test]
fn both_analyses_prove_the_same() {
    let proofs = |worths: Vec<Worth>| {
        let mut proofs: Vec<_> =
            worths.into_iter().map(|one| (one.name, one.value.unwrap(), one.plies)).collect();
        proofs.sort();
        proofs
    };
    for words in [
        "nim 3",
        "nim 21",
        "nim 30",
        "connect4 4 22",
        "connect4 5x4 332244",
        "connect4 5x4 3311",
        "gomoku:null:3 3 1,1 0,1",
    ] {
        let mut session = position(words).session;
        let native = analysis::analyse(&mut *session, 15_000, &host(u64::MAX)).unwrap();
        let portable = analysis::portable::analyse(&mut *session, 100, &host(u64::MAX)).unwrap();
        assert!(native.len() >= 3);
        assert_eq!(proofs(portable), proofs(native), "{words}");
    }
}

#[test]
fn an_analysis_that_nobody_waits_for_proves_no_more() {
    let abandoned = Host { must_stop: &|| true, ..host(u64::MAX) };
    for analyse in [analysis::analyse, analysis::portable::analyse] {
        let worths = analyse(&mut *position("connect4 5x4").session, 15_000, &abandoned).unwrap();
        assert_eq!(worths.iter().map(|worth| worth.value).collect::<Vec<_>>(), [None; 5]);
    }
}
