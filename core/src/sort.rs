//! One stable sort for all lists that are short, or sorted once.
//!
//! The standard sorts are compiled anew for each type and order, and are slow to compile.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// As the slice's own `sort_by`.
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let sources = sources(items.len(), &|one, other| compare(&items[one], &items[other]));
    for (place, source) in sources.into_iter().enumerate() {
        items.swap(place, source);
    }
}

/// As the slice's own `sort_by_key`.
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |one, other| key(one).cmp(&key(other)));
}

/// For each place, where its item lies once the earlier places have got theirs by a swap.
#[inline(never)]
fn sources(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..len {
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut random = Random::new(1);
        for len in 0..100 {
            let mut items: Vec<(u32, u32)> = (0..len).map(|place| (random.below(10), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
