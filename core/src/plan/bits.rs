//! Sets of small numbers in slices of words. What lies outside a slice is not in its set.

#[inline]
pub fn part(words: &[u64], at: usize, len: usize) -> &[u64] {
    words.get(at..at + len).unwrap_or_default()
}

#[inline]
pub fn part_mut(words: &mut [u64], at: usize, len: usize) -> &mut [u64] {
    words.get_mut(at..at + len).unwrap_or_default()
}

#[inline]
pub fn split(words: &mut [u64], at: usize) -> (&mut [u64], &mut [u64]) {
    words.split_at_mut_checked(at).unwrap_or_default()
}

#[inline]
pub fn put(set: &mut [u64], member: usize, is_in: bool) {
    if let Some(word) = set.get_mut(member / 64) {
        *word = *word & !(1 << (member % 64)) | u64::from(is_in) << (member % 64);
    }
}

#[inline]
pub fn has(set: &[u64], member: usize) -> bool {
    set.get(member / 64).is_some_and(|word| word >> (member % 64) & 1 != 0)
}

pub fn count(set: &[u64]) -> u32 {
    set.iter().map(|word| word.count_ones()).sum()
}

pub fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let mut words = set.iter();
    // The members still to come of the word that ends before number `end`.
    let mut rest = 0u64;
    let mut end = 0;
    core::iter::from_fn(move || {
        while rest == 0 {
            rest = *words.next()?;
            end += 64;
        }
        let member = end - 64 + rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(member)
    })
}

#[inline]
pub fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    let mut common = a.iter().zip(b).map(|(a, b)| a & b).enumerate();
    common.find(|&(_, word)| word != 0).map(|(at, word)| at * 64 + word.trailing_zeros() as usize)
}

#[inline]
pub fn is_subset(set: &[u64], of: &[u64]) -> bool {
    set.iter().zip(of).all(|(set, of)| set & !of == 0)
}

/// Word by word: the slices are too short to repay a call of `memcmp`.
#[inline]
pub fn same(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

pub fn copy(to: &mut [u64], from: &[u64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

pub fn add_all(to: &mut [u64], from: &[u64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to |= from);
}

pub fn remove_all(from: &mut [u64], these: &[u64]) {
    from.iter_mut().zip(these).for_each(|(from, these)| *from &= !these);
}
