//! The maps and searches of square grids.

use core::hint::black_box;

use heapless::Vec;
use thimble_core::Budget;
use thimble_core::path::IdaStar;
use thimble_core::problems::grid::{
    BitMap, Cell, FixedSearch, Flood, Map, Query, Search, Terrain, Walk, Wave, Ways,
};

pub fn exercise() {
    black_box(all());
}

fn all() -> Option<()> {
    let budget = &mut black_box(Budget::unlimited());
    let cell: Cell = black_box("1,2").parse().ok()?;
    let goals = [cell];
    let query = black_box(Query::new(cell, &goals, Ways::Eight));

    let mut words = [0; 16];
    let mut map = BitMap::new(black_box(8), black_box(8), black_box(&mut words[..])).ok()?;
    map.set_wall(black_box(cell), black_box(true)).ok()?;
    black_box(search(black_box(&map), query, budget));
    let mut weights = [1u8; 64];
    let mut terrain = Terrain::new(black_box(8), black_box(8), black_box(&mut weights[..])).ok()?;
    terrain.set_weight(black_box(cell), black_box(2)).ok()?;
    black_box(search(black_box(&terrain), query, budget));

    let mut labels = [[0; 2]; 8];
    let mut wave = Wave::new(&map, query.start, query.goals, black_box(&mut labels[..])).ok()?;
    black_box((wave.run(budget), wave.path().last()));
    let mut costs = [0; 64];
    let mut open = [0; 8];
    let mut flood = Flood::new(&map, query, black_box(&mut costs[..]), black_box(&mut open[..])).ok()?;
    black_box((flood.run(budget), flood.path().last()));

    let walk = Walk::new(black_box(&terrain), query).ok()?;
    black_box((walk.unit(), IdaStar::new(walk, Vec::<_, 32>::new(), Vec::<_, 32>::new()).run(budget)));
    Some(())
}

fn search(map: &impl Map, query: Query, budget: &mut Budget) -> Option<()> {
    let mut search: FixedSearch<2, 16> = Search::fixed().limited_to(black_box(4096));
    let search = black_box(&mut search);
    search.begin(map, query).ok()?;
    black_box((search.run(map, budget), search.path_back().last()));
    black_box((search.frontier().last(), search.expanded_cells().last()));
    Some(())
}
