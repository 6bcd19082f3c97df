//! Connect Four against its model, and against what is published.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use thimble_core::bitboard::Cell;
use thimble_core::game::{Game, Level, MoveError, Outcome, Playable, PositionError, Side, perft};
use thimble_core::problems::connect4::{AnyShape, Connect4, Fixed};
use thimble_core::{Budget, Random};
use thimble_models::games::{after, connect4};

use super::{played, solved, table};
use crate::seeded;

fn empty(width: u8, height: u8) -> Connect4<AnyShape> {
    Connect4::new(AnyShape::new(width, height).unwrap())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn it_agrees_with_its_model(bytes in vec(any::<u8>(), 2..65)) {
        connect4::check(&bytes);
    }
}

#[test]
fn sequences_and_positions_have_the_published_counts() {
    let start = Connect4::new(Fixed::<7, 6>);
    for (depth, count) in (1..).zip([7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]) {
        assert_eq!(perft(&start, depth, &mut Budget::unlimited()), Some(count));
    }
    let mut positions = vec![start];
    for count in [7, 49, 238, 1120, 4263, 16_422, 54_859] {
        let mut keys = HashSet::new();
        let next = positions.iter().flat_map(|game| game.moves().map(|x| after(game, x)));
        positions = next.filter(|game| keys.insert(game.key())).collect();
        assert_eq!(positions.len(), count);
    }
}

/// From John Tromp's table of board sizes.
#[test]
fn small_boards_have_the_published_values() {
    use Outcome::{Draw, Loss};
    for (width, height, value) in [(4, 4, Draw), (5, 4, Draw), (4, 5, Draw), (4, 6, Draw), (6, 4, Loss)] {
        assert_eq!(solved(&empty(width, height)).value, Some(value), "{width}x{height}");
    }
}

#[test]
fn no_two_sizes_share_a_key() {
    let sizes = (0..12).flat_map(|width| (0..12).filter_map(move |height| AnyShape::new(width, height)));
    let keys: HashSet<u64> = sizes.map(|shape| Connect4::new(shape).key()).collect();
    assert_eq!(keys.len(), 6 * 4);
}

#[test]
fn what_is_no_move_or_no_position_is_refused() {
    let game = played(empty(5, 4), "2 2 2 2");
    for (name, error) in [
        ("2", MoveError::ColumnFull),
        ("0", MoveError::OffBoard),
        ("6", MoveError::OffBoard),
        ("257", MoveError::OffBoard),
        ("b", MoveError::Malformed),
        ("", MoveError::Malformed),
    ] {
        assert_eq!(game.parse_move(name), Err(error), "{name}");
    }
    let refusal = |cells: &[(u8, u8)]| {
        let tokens =
            cells.iter().map(|&(x, y)| (Cell { x, y }, [Side::First, Side::Second][usize::from(x % 2)]));
        Connect4::from_tokens(Fixed::<7, 6>, tokens, Side::First).err()
    };
    assert_eq!(refusal(&[(0, 0), (0, 2)]), Some(PositionError::Floating));
    assert_eq!(refusal(&[(0, 6)]), Some(PositionError::OffBoard));
    assert_eq!(refusal(&[(0, 0), (0, 0)]), Some(PositionError::Overlap));
    let two_columns: Vec<_> = (0..4).flat_map(|y| [(0, y), (1, y)]).collect();
    assert_eq!(refusal(&two_columns), Some(PositionError::TwoWinners));
}

/// Takes a win and blocks one, and otherwise plays anywhere.
fn beginners_move(game: &Connect4, random: &mut Random) -> u8 {
    let blocks = |&x: &u8| after(game, x).winning_move().is_none();
    let guess = game.random_move(random).unwrap();
    game.winning_move().or(Some(guess).filter(blocks)).or(game.moves().find(blocks)).unwrap_or(guess)
}

#[test]
fn a_beginner_beats_easy_and_never_hard() {
    let beginners_wins = |level: Level, games: u64| {
        let has_won = |&seed: &u64| {
            let random = &mut Random::new(seed);
            let beginner = if seed % 2 == 0 { Side::First } else { Side::Second };
            let mut game = Connect4::new(Fixed);
            let mut table = table();
            while game.outcome().is_none() {
                game.play(match game.turn() == beginner {
                    true => beginners_move(&game, random),
                    false => level
                        .decide(&game, &mut table[..256], random, &mut Budget::nodes(5000))
                        .choice
                        .unwrap(),
                });
            }
            game.winner() == Some(beginner)
        };
        (0..games).filter(has_won).count()
    };
    let against_easy = beginners_wins(Level::Easy, 100);
    assert!(against_easy >= 50, "{against_easy}");
    assert_eq!(beginners_wins(Level::Hard, 10), 0);
}
