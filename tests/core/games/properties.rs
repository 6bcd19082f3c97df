//! Random games against the naive models.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use thimble_core::bitboard::{Bitboard, Bits};
use thimble_models::games;

use crate::seeded;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn gomoku_agrees_with_its_model(bytes in vec(any::<u8>(), 4..60)) {
        games::gomoku::check(&bytes);
    }

    /// Small boards and short runs, on which overlines are common.
    #[test]
    fn gomoku_under_the_standard_rule_agrees_with_its_model(
        kind in 9..=10u8,
        bytes in vec(any::<u8>(), 30..45),
    ) {
        games::gomoku::check(&[&[kind], &bytes[..]].concat());
    }

    #[test]
    fn spin_agrees_with_its_model(bytes in vec(any::<u8>(), 0..41)) {
        games::spin::check(&bytes);
    }

    #[test]
    fn nim_agrees_with_its_model(bytes in vec(any::<u8>(), 1..200)) {
        games::nim::check(&bytes);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_search_agrees_with_minimax(bytes in vec(any::<u8>(), 2..48)) {
        games::search::check(&bytes);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn move_readers_agree_with_plain_ones(
        text in "[ (]?[0-9]{1,3} ?[, ] ?[0-9]{1,2}[ )]?|[a-iA-I] ?-0?[0-6]- ?[0-6nN]|[-0-4, (é]{0,5}| ?[a-uA-U] ?[0-2]?[0-9]",
    ) {
        games::names::check(&text);
    }

    #[test]
    fn bitboards_are_sets(members in vec(0..200u32, 0..40), by in 0..200u32) {
        let set: BTreeSet<u32> = members.iter().copied().filter(|&member| member < 192).collect();
        let bits = members.iter().fold(Bitboard::<3>::EMPTY, |bits, &member| bits | Bits::single(member));
        prop_assert!(bits.iter().eq(set.iter().copied()));
        prop_assert!((bits << by).iter().eq(set.iter().map(|member| member + by).filter(|&member| member < 192)));
        prop_assert!((bits >> by).iter().eq(set.iter().filter_map(|member| member.checked_sub(by))));
        prop_assert_eq!((bits.contains(by), (!bits).len() as usize), (set.contains(&by), 192 - set.len()));
        prop_assert_eq!(bits.nth(by % 50), set.iter().nth(by as usize % 50).copied());
    }
}
