//! What a mistyped name may have meant.

use alloc::vec::Vec;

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

/// The one of the [`nearest`] that is closest in length.
pub(crate) fn suggestion<'a>(name: &str, names: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    nearest(name, names).into_iter().min_by_key(|other| other.len().abs_diff(name.len()))
}

/// The letters of `name` in lower case.
pub(crate) fn folded(name: &str) -> impl DoubleEndedIterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}

fn common(pairs: impl Iterator<Item = (char, char)>) -> usize {
    pairs.take_while(|(one, other)| one == other).count()
}
