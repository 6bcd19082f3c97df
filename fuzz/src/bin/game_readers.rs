//! Any text is refused, or read as the move, board, saved game or weights that read back the same.
#![no_main]

use thimble_core::bitboard::Cell;
use thimble_core::engine::game::{games, open};
use thimble_core::engine::text::decode;
use thimble_core::engine::text::games::{
    Drawing, Loading, Record, RecordFormat, board_reader, names, read_weights, write_weights,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    thimble_models::games::names::check(&text);
    let gomoku = |text: &str| board_reader("gomoku").unwrap()(text).map(|reading| reading.value);
    if let Ok(board) = gomoku(&text) {
        assert_eq!(gomoku(&redrawn(&board, (0..board.height).rev(), ['X', 'O'])), Ok(board));
    }
    let spin = |text: &str| board_reader("spin").unwrap()(text).map(|reading| reading.value);
    if let Ok(board) = spin(&text) {
        assert_eq!(spin(&redrawn(&board, 0..board.height, ['R', 'Y'])), Ok(board));
    }
    let connect4 = |text: &str| board_reader("connect4").unwrap()(text).map(|reading| reading.value);
    if let Ok(board) = connect4(&text) {
        assert_eq!(connect4(&redrawn(&board, (0..board.height).rev(), ['R', 'Y'])), Ok(board));
    }
    if let Ok(weights) = read_weights(&text) {
        assert_eq!(read_weights(&write_weights(&weights, serde_json::Value::Null)), Ok(weights));
    }
    for game in games() {
        check_move_list(game.name, &text);
        check_record(game.name, &text);
    }
});

/// The moves that were played, written plainly, give the same game.
fn check_move_list(game: &str, text: &str) {
    let play = |list: &str| {
        let mut session = open(game, &Default::default()).unwrap();
        session.play_all(list).map(|()| names(session.record()))
    };
    if let Ok(played) = play(text) {
        assert_eq!(play(&played.join(" ")), Ok(played));
    }
}

fn check_record(game: &str, text: &str) {
    let read = |text: &str| Record::read(game, text, &Loading::default()).map(|reading| reading.value);
    let Ok(record) = read(text) else { return };
    assert_eq!(read(&record.write(RecordFormat::Json).unwrap()).as_ref(), Ok(&record));
    for format in [RecordFormat::Psq, RecordFormat::Sgf] {
        let Ok(written) = record.write(format) else { continue };
        let mut again = read(&written).unwrap();
        // These formats lose the players' names, or the spaces around them.
        again.players = record.players.clone();
        assert_eq!(again, record);
    }
}

fn redrawn(board: &Drawing, rows: impl Iterator<Item = u8>, symbols: [char; 2]) -> String {
    let symbol = |cell| {
        board.pieces.iter().find(|piece| piece.0 == cell).map_or('.', |piece| symbols[piece.1 as usize])
    };
    rows.flat_map(|y| (0..board.width).map(move |x| symbol(Cell { x, y })).chain(['\n'])).collect()
}
