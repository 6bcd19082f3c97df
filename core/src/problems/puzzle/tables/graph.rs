//! The moves between a pattern's states, as tables. Patterns of as many tiles share them.

use super::MAX_PATTERN_TILES;
use super::layouts::{Grid, Key, cells_of, place_among};
use super::orders::{self, Order};
use crate::problems::puzzle::{AnyShape, Move};

/// Stands where the tile cannot move that way. Any other edge has its layout in bits 0 to 23, and
/// its turn above them.
const NO_EDGE: u32 = u32::MAX;

/// All numbers are little-endian, and the four parts follow each other in this order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Graph<'a> {
    /// The key of each layout, sorted.
    keys: &'a [[u8; 4]],
    /// An edge for each layout, place of a tile, and move of the blank.
    edges: &'a [[u8; 4]],
    /// For each order, the place of each tile.
    places: &'a [[u8; MAX_PATTERN_TILES]],
    /// For each turn (`from * tiles + to`) and order, the order once that tile has changed place.
    turns: &'a [[u8; 2]],
    pub tiles: u32,
    pub orders: u32,
}

/// A tile's move.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The layout that it leads to.
    pub layout: u32,
    /// How it permutes the tiles: `from * tiles + to`, for the tile's places before and after.
    pub turn: u32,
}

/// The bytes of each part.
fn part_sizes(tiles: u8, layouts: u32) -> [u64; 4] {
    let orders = u64::from(orders::count(tiles));
    let tiles = u64::from(tiles);
    let layouts = u64::from(layouts);
    [4 * layouts, 4 * layouts * tiles * 4, MAX_PATTERN_TILES as u64 * orders, 2 * tiles * tiles * orders]
}

pub fn size(tiles: u8, layouts: u32) -> u64 {
    part_sizes(tiles, layouts).iter().sum()
}

impl<'a> Graph<'a> {
    pub fn read(mut bytes: &'a [u8], tiles: u8, layouts: u32) -> Option<Self> {
        let [keys, edges, places, turns] =
            part_sizes(tiles, layouts).map(|size| bytes.split_off(..size as usize));
        Some(Self {
            keys: keys?.as_chunks().0,
            edges: edges?.as_chunks().0,
            places: places?.as_chunks().0,
            turns: turns?.as_chunks().0,
            tiles: tiles.into(),
            orders: orders::count(tiles),
        })
    }

    #[cfg(feature = "std")]
    pub fn key(&self, layout: u32) -> Option<Key> {
        self.keys.get(layout as usize).map(|key| u32::from_le_bytes(*key))
    }

    pub fn layout(&self, key: Key) -> u32 {
        layouts_below(self.keys, key)
    }

    /// The edges from `layout`, each with its tile's place before and after.
    pub fn edges_from(&self, layout: usize) -> impl Iterator<Item = (Edge, [u8; 2])> {
        let tiles = self.tiles;
        let per_layout = 4 * tiles as usize;
        let edges = self.edges.get(layout * per_layout..).unwrap_or_default().iter().take(per_layout);
        edges.zip(0..).filter(|(edge, _)| u32::from_le_bytes(**edge) != NO_EDGE).map(move |(edge, number)| {
            let edge = Edge::unpack(*edge);
            let from = number / 4;
            let to = edge.turn.wrapping_sub(from * tiles);
            (edge, [from as u8, to as u8])
        })
    }

    /// The edge along which `tile` goes when the blank makes `step`.
    #[inline(always)]
    pub fn edge(&self, layout: u32, order: u32, tile: u8, step: Move) -> Option<Edge> {
        let place = self.places.get(order as usize)?[usize::from(tile) % MAX_PATTERN_TILES];
        let at = (layout as usize * self.tiles as usize + usize::from(place)) * 4 + step as usize;
        self.edges.get(at).copied().map(Edge::unpack)
    }

    /// Where the edges from `layout` lie in memory.
    #[inline(always)]
    pub fn edges_at(&self, layout: u32) -> *const u8 {
        self.edges.as_ptr().wrapping_add(layout as usize * self.tiles as usize * 4).cast()
    }

    #[inline(always)]
    pub fn turned(&self, turn: u32, order: u32) -> Option<u32> {
        let at = turn as usize * self.orders as usize + order as usize;
        self.turns.get(at).map(|order| u16::from_le_bytes(*order).into())
    }

    /// What `turned` gives, where `entry` is `turn * orders + order`.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub fn turn_entry(&self, entry: u32) -> Option<u32> {
        self.turns.get(entry as usize).map(|order| u16::from_le_bytes(*order).into())
    }

    /// Where that entry lies in memory.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub fn turn_entry_at(&self, entry: u32) -> *const [u8; 2] {
        self.turns.as_ptr().wrapping_add(entry as usize)
    }

    /// What each order becomes when its tile at `from` goes to `to`.
    pub fn turn(&self, from: u8, to: u8) -> &'a [[u8; 2]] {
        let turn = u32::from(from) * self.tiles + u32::from(to);
        self.turns.get(turn as usize * self.orders as usize..).unwrap_or_default()
    }
}

impl Edge {
    #[inline(always)]
    fn unpack(bytes: [u8; 4]) -> Self {
        let packed = u32::from_le_bytes(bytes);
        Self { layout: packed & 0xff_ffff, turn: packed >> 24 }
    }
}

/// A binary search; the library's keeps a bounds check when optimised for size.
fn layouts_below(keys: &[[u8; 4]], key: Key) -> u32 {
    let mut low = 0;
    let mut high = keys.len();
    while low < high {
        let middle = low + (high - low) / 2;
        let is_below = keys.get(middle).is_some_and(|other| u32::from_le_bytes(*other) < key);
        (low, high) = core::hint::select_unpredictable(is_below, (middle + 1, high), (low, middle));
    }
    low as u32
}

#[cfg_attr(feature = "std", inline(never))]
pub fn write(mut bytes: &mut [u8], shape: AnyShape, tiles: u8, layouts: u32) -> Option<()> {
    let [keys, edges, places, turns] =
        part_sizes(tiles, layouts).map(|size| bytes.split_off_mut(..size as usize));
    let keys = keys?.as_chunks_mut().0;
    let mut slots = keys.iter_mut();
    Grid::new(shape)
        .each_key(tiles, |key| slots.next().into_iter().for_each(|slot| *slot = key.to_le_bytes()));

    write_edges(edges?.as_chunks_mut().0, keys, shape, tiles)?;
    write_places(places?.as_chunks_mut().0, tiles);
    write_turns(turns?.as_chunks_mut().0, tiles)
}

fn write_edges(edges: &mut [[u8; 4]], keys: &[[u8; 4]], shape: AnyShape, tiles: u8) -> Option<()> {
    let grid = Grid::new(shape);
    let mut slots = edges.iter_mut();
    for key in keys {
        let (taken, region) = grid.layout(u32::from_le_bytes(*key));
        for (cell, from) in cells_of(taken).zip(0..) {
            for step in Move::ALL {
                let mut edge = NO_EDGE;
                if let Some(blank) =
                    shape.neighbour(cell, step.opposite()).filter(|blank| region >> blank & 1 != 0)
                {
                    let taken = taken ^ 1 << cell ^ 1 << blank;
                    let turn = from * u32::from(tiles) + u32::from(place_among(taken, blank));
                    edge = turn << 24 | layouts_below(keys, grid.key(taken, cell.into()));
                }
                *slots.next()? = edge.to_le_bytes();
            }
        }
    }
    Some(())
}

fn write_places(places: &mut [[u8; MAX_PATTERN_TILES]], tiles: u8) {
    for (slot, order) in places.iter_mut().zip(Order::all(tiles)) {
        *slot = [0; MAX_PATTERN_TILES];
        (0..tiles).for_each(|place| slot[usize::from(order.tile(place)) % MAX_PATTERN_TILES] = place);
    }
}

fn write_turns(turns: &mut [[u8; 2]], tiles: u8) -> Option<()> {
    let mut slots = turns.iter_mut();
    for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
        for order in Order::all(tiles) {
            *slots.next()? = (order.moved(from, to).number() as u16).to_le_bytes();
        }
    }
    Some(())
}
