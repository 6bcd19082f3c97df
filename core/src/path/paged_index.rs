//! A dense index for more states than could each have a slot.

use alloc::vec::Vec;

use super::allowance::Allowance;
use super::node::NO_NODE;
use super::sealed::Sealed;
use super::{Buckets, Index, Node, Storage};
use crate::store::Full;

/// A dense index that allocates a page of slots when the search first reaches one of its states.
#[derive(Debug)]
pub struct PagedIndex<F> {
    /// For each page of numbers, where it ends in `slots`, or 0.
    pages: Vec<u32>,
    slots: Vec<u32>,
    number: F,
}

impl<F> PagedIndex<F> {
    const PAGE: usize = 1024;

    const fn new(number: F) -> Self {
        Self { pages: Vec::new(), slots: Vec::new(), number }
    }

    #[cold]
    fn add_page(&mut self, page: usize, allowance: &mut Allowance) -> Result<u32, Full> {
        let pages = self.pages.len().max(page + 1);
        let more_pages = pages - self.pages.len();
        allowance.take((more_pages + Self::PAGE) * size_of::<u32>())?;
        self.pages.try_reserve(more_pages).map_err(|_| Full)?;
        self.slots.try_reserve(Self::PAGE).map_err(|_| Full)?;
        let end = self.slots.len() + Self::PAGE;
        self.pages.resize(pages, 0);
        self.slots.resize(end, NO_NODE);
        let end = end.try_into().map_err(|_| Full)?;
        *self.pages.get_mut(page).ok_or(Full)? = end;
        Ok(end)
    }
}

impl<F> Sealed for PagedIndex<F> {}

impl<S, F: Fn(&S) -> usize> Index<S> for PagedIndex<F> {
    #[inline(always)]
    fn slot<A>(&mut self, state: &S, _: &[Node<S, A>], allowance: &mut Allowance) -> Result<&mut u32, Full> {
        let number = (self.number)(state);
        let end = match self.pages.get(number / Self::PAGE) {
            Some(&end) if end > 0 => end,
            _ => self.add_page(number / Self::PAGE, allowance)?,
        };
        self.slots.get_mut(end as usize - Self::PAGE + number % Self::PAGE).ok_or(Full)
    }

    fn clear(&mut self) {
        self.pages.clear();
        self.slots.clear();
    }

    #[inline]
    fn bytes(&self) -> usize {
        (self.pages.len() + self.slots.len()) * size_of::<u32>()
    }
}

impl<S, A, F: Fn(&S) -> usize> Storage<Vec<Node<S, A>>, Buckets<Vec<u32>, Vec<u32>>, PagedIndex<F>> {
    /// Storage on the heap for small costs, and states that `number` puts near their neighbours.
    pub(crate) const fn paged(number: F) -> Self {
        Self::new(Vec::new(), Buckets::new(Vec::new(), Vec::new()), PagedIndex::new(number))
    }
}
