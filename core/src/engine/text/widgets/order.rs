//! Widgets and distances with their letters turned into the numbers of factories, and back.

use std::prelude::v1::*;

use serde_json::Value;

use super::Distances;
use super::read::{folded, place};
use crate::problems::widgets::{CLASSIC_WIDGETS, Factory, MAX_FACTORIES, NO_ROAD, Roads};

/// The widgets to build, and the distances between their factories if those are known.
#[derive(Clone, Debug)]
pub struct Order {
    /// Each factory's letter: in lower case if all the widgets are, and else in capitals.
    letters: Vec<char>,
    widgets: Vec<Vec<Factory>>,
    /// Or the first factory that the table lacks.
    distances: Result<Distances, char>,
}

impl Order {
    /// The classic five widgets, as words.
    #[inline]
    pub fn classic_words() -> Vec<String> {
        let mut words = Vec::new();
        for widget in CLASSIC_WIDGETS {
            words.push(widget.iter().map(|factory| char::from(b'A' + factory)).collect());
        }
        words
    }

    /// The widgets that `words` spell. If `distances` lack one of their factories, it has no roads.
    #[inline]
    pub fn new(words: &[String], distances: Distances) -> Result<Self, String> {
        let components = words.join("");
        let unknown = components.chars().find(|&letter| place(&distances.letters, letter).is_none());
        let mut letters = if unknown.is_none() { distances.letters.clone() } else { Vec::new() };
        let mut widgets = Vec::new();
        for word in words {
            let mut widget = Vec::new();
            for letter in word.chars() {
                widget.push(number(&mut letters, letter)?);
            }
            widgets.push(widget);
        }
        let has_capitals = components.chars().any(char::is_uppercase);
        for letter in &mut letters {
            let written = components.chars().find(|&written| folded(written) == folded(*letter));
            *letter =
                if has_capitals { folded(*letter) } else { written.unwrap_or(letter.to_ascii_lowercase()) };
        }
        Ok(Self { letters, widgets, distances: unknown.map_or(Ok(distances), Err) })
    }

    /// The factories of each widget, for a [`Job`](crate::problems::widgets::Job).
    #[inline]
    pub fn lists(&self) -> Vec<&[Factory]> {
        self.widgets.iter().map(Vec::as_slice).collect()
    }

    /// The first factory that has no distances.
    pub fn unknown_factory(&self) -> Option<char> {
        self.distances.as_ref().err().copied()
    }

    /// The roads, with their shortest ways in `scratch`, unless a factory has no distances.
    pub fn roads<'a>(&'a self, scratch: &'a mut Vec<u32>) -> Option<Roads<'a>> {
        let table = self.distances.as_ref().ok()?;
        scratch.resize(2 * table.units.len(), 0);
        Roads::new(table.letters.len(), &table.units, scratch).ok()
    }

    /// The same roads [counted in stops](Roads::in_stops), if some are missing.
    #[inline]
    pub fn roads_in_stops<'a>(&self, scratch: &'a mut Vec<u32>) -> Option<Roads<'a>> {
        let table = self.distances.as_ref().ok().filter(|table| table.units.contains(&NO_ROAD))?;
        scratch.resize(3 * table.units.len(), 0);
        self.roads(&mut Vec::new())?.in_stops(scratch).ok()
    }

    /// The letters of `factories`.
    pub fn spell(&self, factories: &[Factory]) -> String {
        factories.iter().filter_map(|&factory| self.letters.get(usize::from(factory))).collect()
    }

    /// The factory that `letter` names, in either case.
    pub(crate) fn factory(&self, letter: char) -> Option<Factory> {
        place(&self.letters, letter).map(|number| number as Factory)
    }

    /// A search's cost as miles: a whole number where it is one.
    pub fn miles(&self, units: u64) -> Value {
        let per_mile = self.distances.as_ref().map_or(1, |table| u64::from(table.per_mile));
        if units.is_multiple_of(per_mile) {
            (units / per_mile).into()
        } else {
            (units as f64 / per_mile as f64).into()
        }
    }
}

/// The number of the factory `letter`, which joins `letters` if it is new.
fn number(letters: &mut Vec<char>, letter: char) -> Result<Factory, String> {
    if let Some(known) = place(letters, letter) {
        return Ok(known as Factory);
    }
    if letters.len() == MAX_FACTORIES {
        return Err(format!(
            "factory {letter} is one more than the limit of {MAX_FACTORIES} different letters"
        ));
    }
    letters.push(letter);
    Ok((letters.len() - 1) as Factory)
}
