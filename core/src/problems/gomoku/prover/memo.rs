//! What the prover has settled, in the caller's slice.

use super::Role;
use super::maker_breaker::Verdict;
use super::sets::{Cells, Windows};
use super::strong_game::Proof;
use super::zone::Zone;
use crate::zobrist;

/// A slot of a [`Prover`](super::Prover)'s table: 256 bytes, which hold nine results.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Memo {
    /// Each bucket is a cache line.
    maker_breaker: [Bucket; 2],
    strong: Record<Zone>,
}

impl Memo {
    /// A slot that holds nothing.
    pub const EMPTY: Self = Self {
        maker_breaker: [[Record { tag: Tag::VACANT, zone: Cells::EMPTY }; _]; _],
        strong: Record { tag: Tag::VACANT, zone: Zone::EMPTY },
    };
}

type Bucket = [Record<Cells>; 4];

#[derive(Clone, Copy, Debug)]
struct Record<Z> {
    tag: Tag,
    zone: Z,
}

/// From the top: 57 bits of a key's check, 6 of the logarithm of the nodes that the result took,
/// and 1 that is set if the defender wins.
#[derive(Clone, Copy, Debug)]
struct Tag(u64);

impl Tag {
    const VACANT: Self = Self(0);
    /// The bits below the check.
    const DETAILS: u64 = 0x7f;

    #[inline]
    fn new(key: Key, winner: Role, nodes: u64) -> Self {
        let work = u64::from((nodes | 1).ilog2());
        Self(key.check & !Self::DETAILS | work << 1 | u64::from(winner == Role::Defender))
    }

    #[inline]
    fn matches(self, key: Key) -> bool {
        (self.0 ^ key.check) & !Self::DETAILS == 0
    }

    #[inline]
    fn winner(self) -> Role {
        if self.0 & 1 == 1 { Role::Defender } else { Role::Attacker }
    }

    /// Higher for a result that took more work.
    #[inline]
    fn worth(self) -> u64 {
        self.0 & Self::DETAILS
    }
}

/// Two hashes of a position.
#[derive(Clone, Copy)]
pub struct Key {
    /// Picks the slot.
    address: u64,
    /// Is kept in it.
    check: u64,
}

impl Key {
    #[inline]
    pub fn new(cells: Cells) -> Self {
        Self { address: zobrist::key(cells.bits()), check: zobrist::key(!cells.bits()) }
    }

    #[inline]
    pub fn with_windows(self, windows: Windows) -> Self {
        self.with(windows.bits())
    }

    #[inline]
    pub fn with_mover(self, mover: Role) -> Self {
        self.with((mover == Role::Attacker).into())
    }

    #[inline]
    fn with(self, bits: u128) -> Self {
        let low = zobrist::key(self.address ^ bits as u64);
        let check = zobrist::key(self.check ^ (bits >> 64) as u64 ^ low);
        Self { address: low ^ check.rotate_left(32), check }
    }
}

pub struct Table<'t>(&'t mut [Memo]);

impl<'t> Table<'t> {
    /// The table that `slots` hold.
    pub fn new(slots: &'t mut [Memo]) -> Self {
        Self(slots)
    }

    #[inline]
    pub fn verdict(&mut self, key: Key) -> Option<Verdict> {
        let record = self.bucket(key)?.iter().find(|record| record.tag.matches(key))?;
        Some(Verdict { winner: record.tag.winner(), zone: record.zone })
    }

    /// Replaces the result that took least work.
    #[inline]
    pub fn keep_verdict(&mut self, key: Key, verdict: Verdict, nodes: u64) {
        if let Some(bucket) = self.bucket(key)
            && let Some(record) = bucket.iter_mut().min_by_key(|record| record.tag.worth())
        {
            *record = Record { tag: Tag::new(key, verdict.winner, nodes + 1), zone: verdict.zone };
        }
    }

    #[inline]
    pub fn proof(&mut self, key: Key) -> Option<Proof> {
        let Record { tag, zone } = self.slot(key)?.strong;
        tag.matches(key).then_some(Proof { winner: tag.winner(), zone })
    }

    #[inline]
    pub fn keep_proof(&mut self, key: Key, proof: Proof) {
        if let Some(slot) = self.slot(key) {
            slot.strong = Record { tag: Tag::new(key, proof.winner, 0), zone: proof.zone };
        }
    }

    #[inline]
    fn bucket(&mut self, key: Key) -> Option<&mut Bucket> {
        Some(&mut self.slot(key)?.maker_breaker[key.address as usize % 2])
    }

    /// In 64-bit arithmetic, so that every target picks the same slot.
    #[inline]
    fn slot(&mut self, key: Key) -> Option<&mut Memo> {
        self.0.get_mut((((key.address >> 32) * u64::from(self.0.len() as u32)) >> 32) as usize)
    }
}
