//! The landmarks that LM-cut has found, kept so that a state's successors can inherit them.

use super::tables::NONE;
use crate::plan::Cost;
use crate::store::{Full, SliceStore, Store};

/// Where a landmark, or a set of them, begins in the [`Log`].
pub type Place = u32;

/// The place of no landmarks at all.
pub const NO_LANDMARKS: Place = NONE;

/// Every plan has one of these actions, and each of them has given `cost` of its own to this landmark.
pub struct Landmark<'a> {
    pub cost: Cost,
    pub actions: &'a [u32],
}

/// A landmark is written as its cost and a list of actions, and a set as a list of places. A list begins
/// with its length. Many sets share a landmark.
#[derive(Debug)]
pub struct Log<'a>(pub SliceStore<'a, u32>);

impl Log<'_> {
    pub fn add_landmark(&mut self, landmark: Landmark) -> Result<Place, Full> {
        let place = self.0.items().len() as Place;
        self.0.try_push(landmark.cost)?;
        self.add_list(landmark.actions)?;
        Ok(place)
    }

    pub fn add_set(&mut self, landmarks: &[Place]) -> Result<Place, Full> {
        self.add_list(landmarks)
    }

    #[inline]
    pub fn landmark(&self, place: Place) -> Landmark<'_> {
        let cost = self.0.items().get(place as usize).copied().unwrap_or_default();
        Landmark { cost, actions: self.list(place + 1) }
    }

    #[inline]
    pub fn set(&self, place: Place) -> &[Place] {
        self.list(place)
    }

    /// No place that was given out may be used after this.
    pub fn clear(&mut self) {
        self.0.keep_first(0);
    }

    fn add_list(&mut self, items: &[u32]) -> Result<Place, Full> {
        let place = self.0.items().len() as Place;
        self.0.try_push(items.len() as u32)?;
        items.iter().try_for_each(|&item| self.0.try_push(item))?;
        Ok(place)
    }

    #[inline]
    fn list(&self, place: Place) -> &[u32] {
        match self.0.items().get(place as usize..) {
            Some([len, rest @ ..]) => rest.get(..*len as usize).unwrap_or_default(),
            _ => &[],
        }
    }
}
