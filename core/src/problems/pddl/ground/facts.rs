//! The facts that have been reached, with an index on each argument.

use alloc::vec::Vec;

use super::lists::{Interner, Lists, NONE};
use super::meter::{Meter, Result};
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::Object;

/// The predicates are the first relations. [`Relations`](super::formula::Relations) has the others.
pub(super) type Relation = u32;

/// Facts are numbered in the order in which they are reached.
pub(super) type FactId = u32;

/// A linked list of facts, the newest first.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub first: FactId,
    pub length: u32,
}

const NO_FACTS: Chain = Chain { first: NONE, length: 0 };

/// A fact is a row: its relation in column 0, and then its objects.
pub(super) struct Facts {
    rows: Interner<u32>,
    /// For each word of each row, the next fact of its relation with that word in that column.
    links: Vec<FactId>,
    by_relation: Vec<Chain>,
    /// For each relation, a chain for each column and object. Empty until the relation has a fact.
    by_object: Vec<Vec<Chain>>,
    objects: usize,
    /// For each type and object, whether the one has the other.
    members: Vec<bool>,
    /// The facts before this one are in the index. Joins do not see the others yet.
    indexed: FactId,
    /// The facts before this one make up the first state.
    initial: FactId,
}

impl Facts {
    /// The first state, and the arguments for which each function has a value.
    #[inline(never)]
    pub fn new(pddl: &Pddl, relations: u32, meter: &mut Meter) -> Result<Self> {
        let objects = pddl.objects.len();
        let mut facts = Self {
            rows: Interner::new(meter)?,
            links: Vec::new(),
            by_relation: meter.filled(NO_FACTS, relations as usize)?,
            by_object: meter.filled(Vec::new(), relations as usize)?,
            objects,
            members: meter.filled(false, pddl.types.len().saturating_mul(objects))?,
            indexed: 0,
            initial: 0,
        };
        for (place, type_) in pddl.types.iter().enumerate() {
            type_.objects.iter().for_each(|&object| facts.members[place * objects + object as usize] = true);
        }
        let mut row = Vec::new();
        let mut add = |relation: usize, objects: &[Object]| {
            row.clear();
            row.push(relation as Relation);
            row.extend_from_slice(objects);
            facts.add(&row, meter)
        };
        for fact in &pddl.initial {
            add(fact.predicate, &fact.objects)?;
        }
        for (place, function) in pddl.functions.iter().enumerate() {
            for (arguments, _) in &function.values {
                add(pddl.predicates.len() + place, arguments)?;
            }
        }
        facts.initial = facts.rows.lists.count();
        while facts.index_next(meter)?.is_some() {}
        Ok(facts)
    }

    #[inline]
    pub fn rows(&self) -> &Lists<u32> {
        &self.rows.lists
    }

    pub fn into_rows(self) -> Lists<u32> {
        self.rows.lists
    }

    /// Returns whether the fact is new.
    #[inline]
    pub fn add(&mut self, row: &[u32], meter: &mut Meter) -> Result<bool> {
        let count = self.rows.lists.count();
        Ok(self.rows.intern(row, meter)? == count)
    }

    /// Puts the oldest fact that is not yet in the index there, and returns it.
    pub fn index_next(&mut self, meter: &mut Meter) -> Result<Option<FactId>> {
        let fact = self.indexed;
        if fact == self.rows.lists.count() {
            return Ok(None);
        }
        let row = &self.rows.lists[fact];
        let relation = row[0] as usize;
        let arguments = &row[1..];
        meter.work(row.len())?;
        meter.reserve(&mut self.links, row.len())?;
        if self.by_relation[relation].length == 0 {
            self.by_object[relation] =
                meter.filled(NO_FACTS, arguments.len().saturating_mul(self.objects))?;
        }
        let mut link = |chain: &mut Chain| {
            self.links.push(chain.first);
            *chain = Chain { first: fact, length: chain.length + 1 };
        };
        link(&mut self.by_relation[relation]);
        for (place, &object) in arguments.iter().enumerate() {
            link(&mut self.by_object[relation][place * self.objects + object as usize]);
        }
        self.indexed += 1;
        Ok(Some(fact))
    }

    /// The fact with this row, if it is in the index.
    #[inline]
    pub fn find(&self, row: &[u32]) -> Option<FactId> {
        self.rows.find(row).filter(|&fact| fact < self.indexed)
    }

    #[inline]
    pub fn is_initial(&self, fact: FactId) -> bool {
        fact < self.initial
    }

    /// The facts of `relation`, linked through column 0.
    #[inline]
    pub fn of(&self, relation: Relation) -> Chain {
        self.by_relation[relation as usize]
    }

    /// Those that have `object` in `column`, linked through that column.
    #[inline]
    pub fn with(&self, relation: Relation, column: usize, object: Object) -> Chain {
        let place = (column - 1) * self.objects + object as usize;
        self.by_object[relation as usize].get(place).copied().unwrap_or(NO_FACTS)
    }

    /// The objects of `fact`, and the fact after it in the chain through `column`.
    #[inline]
    pub fn follow(&self, fact: FactId, column: usize) -> (&[Object], FactId) {
        let places = self.rows.lists.places(fact);
        (&self.rows.lists.items()[places.start + 1..places.end], self.links[places.start + column])
    }

    #[inline]
    pub fn is_of_type(&self, object: Object, type_: u32) -> bool {
        self.members[type_ as usize * self.objects + object as usize]
    }
}
