//! Saved games, in each format.

use thimble_core::Random;
use thimble_core::bitboard::Cell;
use thimble_core::engine::Limits;
use thimble_core::engine::game::{Agent, games};
use thimble_core::engine::text::games::{Loading, Record, RecordFormat, names};
use thimble_core::game::{Setup, Side};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n";

fn read(text: &str) -> Result<Record, String> {
    Record::read("gomoku", text, &Loading::default()).map(|reading| reading.value)
}

#[track_caller]
fn moves_in(text: &str) -> String {
    names(read(text).unwrap().open().unwrap().record()).join(" ")
}

fn played_at_random(game: &str, setup: &Setup, plies: u32, random: &mut Random) -> Record {
    let mut record = Record::new(game, setup).unwrap();
    let mut session = record.open().unwrap();
    for _ in 0..plies {
        if let Some(choice) = session.think(&Agent::RANDOM, random, Limits::default()).thought.choice {
            session.play(choice.as_str()).unwrap();
        }
    }
    record.follow(&*session);
    record
}

#[test]
fn every_game_reads_back_the_same() {
    let mut random = Random::new(1);
    for game in games() {
        for plies in [0, 5, 100] {
            let mut record = played_at_random(game.name, &Setup::default(), plies, &mut random);
            record.players[1] = Some("a \"name\"\n".into());
            let text = record.write(RecordFormat::Json).unwrap();
            assert_eq!(Record::read(game.name, &text, &Loading::default()).unwrap().value, record);
        }
    }
}

#[test]
fn gomoku_reads_back_the_same_from_each_format_that_can_hold_it() {
    let mut random = Random::new(2);
    let stones = [(Cell { x: 0, y: 1 }, Side::Second), (Cell { x: 4, y: 2 }, Side::First)];
    for trial in 0..40 {
        let mut setup = Setup::default();
        setup.size = Some((5 + random.below(15) as u8, 3 + random.below(17) as u8));
        setup.run = Some(if trial % 5 == 0 { 4 } else { 5 });
        setup.rule = Some(if trial % 7 < 3 { "standard" } else { "freestyle" });
        setup.pieces = &stones[..trial % 3];
        setup.turn = Some(if trial % 4 == 1 { Side::Second } else { Side::First });
        let mut record = played_at_random("gomoku", &setup, trial as u32, &mut random);

        let is_five = setup.run == Some(5);
        let is_from_empty = setup.pieces.is_empty() && setup.turn == Some(Side::First);
        let through = |record: &Record, format| record.write(format).ok().map(|text| read(&text).unwrap());
        assert_eq!(through(&record, RecordFormat::Psq), (is_five && is_from_empty).then(|| record.clone()));
        record.players[0] = Some(r"[a\]; (b)".into());
        assert_eq!(through(&record, RecordFormat::Sgf), is_five.then(|| record.clone()));
        assert_eq!(through(&record, RecordFormat::Json), Some(record));
    }
}

#[test]
fn piskvork_files_are_read_with_any_trailer() {
    for trailer in ["", "-1\n", "homo-1\npbrain-x.exe\n0\n", "5STAR.zip\nB 2,0.zip\n-1\n1,Freestyle15_1\n\n"]
    {
        assert_eq!(moves_in(&format!("\n{PSQ}8,8,0\n 9, 7, 58890\n\n1,15\n{trailer}")), "7,7 8,8 0,0");
    }
}

#[test]
fn sgf_files_are_read_along_their_main_line() {
    for text in [
        "(;FF[4]GM[4]GN[1]EV[a x b]DT[2026.01.02 03:04:05]RO[1.1]RU[0]SZ[15]PB[a]PW[b]RE[B+1]TE[five]\n\
         ;B[hh]C[opening move]\n;W[ig]C[12ms];B[ao]C[3ms])\n\n",
        r"(;GM[4]SZ[15]C[a \] ( ;B[aa\] \\];B[hh](;W[ig](;B[ao])(;B[bb]))(;W[aa];B[cc]))",
        "A mail:\n( ;\n  GaMe[4] SiZe [15]\n ; Black[hh] LB[aa:1][bb:2] ; C[no move] ; White[ig] ; Black[ao] )",
        "(;B[hh];W[ig];B[ao])",
    ] {
        assert_eq!(moves_in(text), "7,7 8,8 0,0", "{text}");
    }
    let deep = format!("(;SZ[15]{};B[hh]{})", "(;".repeat(100_000), ")".repeat(100_000));
    assert_eq!(moves_in(&deep), "7,7");
}

#[test]
fn sgf_stones_are_set_up() {
    let record = read("(;GM[4]SZ[6:5]AB[aa:ba][ce];AW[fe][ee]AE[ba][ee])").unwrap();
    let stone = |x, y, side| (Cell { x, y }, side);
    let setup = record.setup();
    assert_eq!(setup.pieces, [stone(0, 4, Side::First), stone(2, 0, Side::First), stone(5, 0, Side::Second)]);
    assert_eq!((setup.size, setup.turn), (Some((6, 5)), Some(Side::Second)));
}

#[test]
fn the_rule_is_the_files_or_else_the_one_that_is_given() {
    let rule = |text: &str, given| {
        let mut loading = Loading::default();
        loading.setup.rule = given;
        Record::read("gomoku", text, &loading).map(|reading| reading.value.setup().rule.unwrap().to_string())
    };
    assert_eq!(rule("(;RU[1];B[hh])", None).unwrap(), "standard");
    assert_eq!(rule(&format!("{PSQ}-1\n2,Standard15_1"), None).unwrap(), "standard");
    assert_eq!(rule(PSQ, Some("standard")).unwrap(), "standard");
    assert_eq!(rule("(;RU[Renju];B[hh])", Some("standard")).unwrap(), "standard");
    assert!(rule("(;RU[4];B[hh])", None).unwrap_err().contains("'renju' is not played here"));
    assert!(rule("(;RU[0];B[hh])", Some("standard")).unwrap_err().contains("its rule is freestyle"));
}

#[test]
fn a_bad_record_is_refused_with_its_place_and_cause() {
    let own = |keys: &str| format!(r#"{{"format": "thimble-game", "version": 1, "game": "gomoku", {keys}}}"#);
    for (text, words) in [
        (format!("{PSQ}8,8,0\n8,8,0\n"), "line 3: move 2, '8,8,0': that cell is already occupied"),
        (format!("{PSQ}8,8,0\n16,8,0\n"), "line 3: move 2, '16,8,0': that is off the board"),
        (format!("{PSQ}0,8,0\n"), "off the board"),
        (format!("{PSQ}8,8,0\nnine,8,0\n7,7,0\n"), "line 3: move 2, 'nine,8,0'"),
        (format!("{PSQ}8,8,0\n9;8;0\n-1\n"), "line 3: move 2, '9;8;0'"),
        (format!("{PSQ}8,8,0\n9,"), "line 3"),
        (format!("{PSQ}8,8,0\n{PSQ}"), "line 3: a second game"),
        (format!("{PSQ}{}", "1,1,0\n".repeat(20_000)), "limit of 10,000"),
        ("Piskvorky 99x15, 0:0, 0".into(), "a side of the board"),
        ("(;GM[1]SZ[19];B[dd])".into(), "line 1, 'GM[1]': that is Go"),
        ("(;SZ[15]\n;B[hh]\n;B[ii])".into(), "line 3, 'B[ii]': it is the turn of W"),
        ("(;SZ[15];B[hh];W[])".into(), "cannot pass"),
        ("(;SZ[15];B[hh];W[tt])".into(), "off the board"),
        ("(;SZ[15];B[h8])".into(), "two small letters"),
        ("(;SZ[15];B[hh];AW[aa])".into(), "only before the first move"),
        ("(;SZ[15]AB[aa][bb])".into(), "whose turn"),
        ("(;SZ[15];B[hh]\n;W[ii".into(), "line 2: a '[' has no closing"),
        ("(;SZ[15];B[hh]".into(), "cut short"),
        ("(;SZ[15];B[hh]);W[ii])".into(), "goes on"),
        ("(;SZ[15](;B[hh]);W[ii])".into(), "can follow a variation"),
        ("(;SZ[15];b[hh])".into(), "does not begin with a property"),
        ("(;B[hh])(;B[ii])".into(), "2 games; choose one"),
        ("7,7 8,8".into(), "no saved game"),
        (r#"{"format": "thimble-gomoku-weights", "version": 1}"#.into(), "no saved game"),
        (r#"{"format": "thimble-game", "version": 2, "plies": []}"#.into(), "version 2"),
        (r#"{"format": "thimble-game", "version": 1, "game": "nim"}"#.into(), "'nim', and not of gomoku"),
        (own(r#""moves": ["1,1", "1,1"]"#), "move 2, '1,1'"),
        (own(r#""moves": [], "sise": [9, 9]"#), "'sise' is not a key"),
        (own(r#""moves": [], "size": [9]"#), "[width, height]"),
        (own(r#""moves": [], "pile": 3"#), "no such option"),
        (own(r#""moves": [], "pieces": {"first": [[7, 7]]}"#), "off the board"),
        (own(r#""run": 5"#), "no \"moves\""),
        (own(r#""moves": ["1,1""#), "line 1 column"),
    ] {
        let refusal = read(&text).unwrap_err();
        assert!(refusal.contains(words), "no {words:?} in {refusal:?}");
    }
}
