//! What a mistyped name may have meant.

use alloc::string::String;
use alloc::vec::Vec;

/// A longer name was not typed, and comparing it with all others would take long.
const LONGEST_TYPED: usize = 200;

/// Those of `names` that begin and end most like `name`, if they share more than half of it.
pub(crate) fn nearest<'a>(name: &str, names: &mut dyn Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut best = name.chars().count() / 2 + 1;
    let mut nearest = Vec::new();
    for other in names {
        let start = common(folded(name).zip(folded(other)));
        let end = common(folded(name).rev().zip(folded(other).rev()));
        if start + end > best {
            best = start + end;
            nearest.clear();
        }
        if start + end == best {
            nearest.push(other);
        }
    }
    nearest
}

/// The first of `names` that is `name` but for its punctuation or two swapped letters. Or else the one of
/// the [`nearest`] that is closest in length.
pub(crate) fn suggestion<'a>(name: &str, names: &[&'a str]) -> Option<&'a str> {
    if name.len() > LONGEST_TYPED {
        return None;
    }
    let letters = without_punctuation(name);
    let has_same_letters = |other| !letters.is_empty() && letters == without_punctuation(other);
    if let Some(meant) = names.iter().find(|other| has_same_letters(other) || is_transposed(name, other)) {
        return Some(meant);
    }
    nearest(name, &mut names.iter().copied()).into_iter().min_by_key(|other| other.len().abs_diff(name.len()))
}

/// Whether they differ by a swap of two neighbouring letters.
fn is_transposed(one: &str, other: &str) -> bool {
    let same = one.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count();
    match (&one.as_bytes()[same..], &other.as_bytes()[same..]) {
        ([first, second, rest @ ..], [others_first, others_second, others_rest @ ..]) => {
            first == others_second && second == others_first && rest == others_rest
        }
        _ => false,
    }
}

#[inline(never)]
fn without_punctuation(name: &str) -> String {
    let mut letters = String::from(name);
    letters.retain(char::is_alphanumeric);
    letters
}

/// Whether they differ in letter case at most.
#[cfg(feature = "text")]
pub(crate) fn is_alike(one: &str, other: &str) -> bool {
    let mut one = folded(one);
    let mut other = folded(other);
    loop {
        match (one.next(), other.next()) {
            (None, None) => return true,
            (letter, others) if letter != others => return false,
            _ => {}
        }
    }
}

/// The letters of `name` in lower case.
fn folded(name: &str) -> impl DoubleEndedIterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}

fn common(pairs: impl Iterator<Item = (char, char)>) -> usize {
    pairs.take_while(|(one, other)| one == other).count()
}
