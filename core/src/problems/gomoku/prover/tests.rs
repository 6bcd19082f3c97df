//! A pairing that is wrong, or a zone that is too small, seldom changes a value. So each step's own
//! claim is tried here.

use super::super::AnyShape;
use super::hypergraph::Hypergraph;
use super::pairing::{Kernel, Pairing};
use super::sets::{Cells, Symmetries, Windows};
use super::zone::Zone;
use super::*;
use crate::Random;

/// Calls `check` on random positions of a few stones, and sees that most get to its end.
fn on_positions(check: impl Fn(&mut Search, &mut Random) -> Result<(), Stopped>) {
    let random = &mut Random::new(1);
    let mut checked = 0;
    for (width, height, run) in [(7, 7, 5), (5, 5, 4), (6, 4, 4), (5, 3, 3)].repeat(150) {
        let mut game = Gomoku::new(AnyShape::new(width, height, run).unwrap());
        for _ in 0..2 + random.below(u32::from(width * height) / 3) {
            game.random_move(random).inspect(|&cell| game.play(cell));
        }
        let Some(layout) = &Prover::new(&game, &mut []).layout else { continue };
        let slots = &mut [Memo::EMPTY; 256];
        let mut search = Search { layout, table: Table::new(slots), budget: &mut Budget::nodes(20_000) };
        checked += u32::from(check(&mut search, random).is_ok());
    }
    assert!(checked > 500, "{checked}");
}

fn any_role(random: &mut Random) -> Role {
    if random.below(2) == 0 { Role::Attacker } else { Role::Defender }
}

fn own_graph(layout: &Layout) -> Hypergraph {
    Hypergraph { live: layout.own, empty: layout.empty, symmetries: layout.symmetries }
}

/// Whether disjoint pairs of `free` cells can make `windows` safe, by trying the pairs in turn.
fn can_pair(layout: &Layout, windows: Windows, free: Cells) -> bool {
    let options = |window| layout.cells(window) & free;
    let Some(tightest) = windows.iter().min_by_key(|&window| options(window).len()) else { return true };
    options(tightest).iter().any(|one| {
        options(tightest).iter().take_while(|&other| other != one).any(|other| {
            let safe = layout.through(one) & layout.through(other);
            can_pair(layout, windows - safe, free.without(one).without(other))
        })
    })
}

#[test]
fn the_windows_outside_a_kernel_have_pairs_that_do_not_touch_it() {
    let partial_pairings = core::cell::Cell::new(0);
    on_positions(|search, _| {
        let layout = search.layout;
        let graph = own_graph(layout).trimmed(layout).graph;
        let mut pairing = Pairing::new(layout, graph, Cells::EMPTY);
        let is_whole = pairing.lacking() == 0;
        let Kernel { windows, paired } = pairing.kernel();
        assert_eq!(windows.is_empty(), is_whole);
        assert!(paired.is_subset_of(graph.empty - layout.union(windows)));
        assert!(can_pair(layout, graph.live - windows, paired));
        partial_pairings.update(|count| count + u32::from(!is_whole && !paired.is_empty()));
        Ok(())
    });
    assert!(partial_pairings.get() >= 20, "{partial_pairings:?}");
}

#[test]
fn a_maker_breaker_game_ends_the_same_if_the_loser_gets_every_cell_outside_the_zone() {
    on_positions(|search, random| {
        let layout = search.layout;
        let mover = any_role(random);
        let mut judge = |graph| match mover {
            Role::Attacker => search.attack(graph, Cells::EMPTY),
            Role::Defender => Ok(search.defend(graph, Cells::EMPTY)?.verdict),
        };
        let graph = own_graph(layout);
        let verdict = judge(graph)?;
        let live = match verdict.winner {
            Role::Attacker => graph.live - layout.meeting(graph.empty - verdict.zone),
            Role::Defender => graph.live,
        };
        assert!(live.is_subset_of(layout.meeting(verdict.zone)), "a window would be filled");
        let rest = Hypergraph { live, empty: verdict.zone, symmetries: Symmetries::EMPTY };
        assert_eq!(judge(rest)?.winner, verdict.winner);
        Ok(())
    });
}

#[test]
fn a_strong_game_ends_the_same_if_the_loser_gets_all_the_stones_that_the_zone_bears() {
    on_positions(|search, random| {
        let layout = search.layout;
        let mover = any_role(random);
        let mut position = Position::new(layout, mover);
        let proof = search.solve(position)?.proof;
        let mut zone = proof.zone;
        for cell in layout.empty.iter().filter(|_| random.below(4) > 0) {
            let mut tighter = Zone::EMPTY;
            if tighter.absorb(layout, &zone, Cells::of(cell)).contains(cell) {
                zone = tighter;
                position = if proof.winner == mover {
                    position.passed().after(layout, cell)
                } else {
                    position.after(layout, cell).passed()
                };
            }
        }
        assert_eq!(search.solve(position)?.proof.winner, proof.winner);
        Ok(())
    });
}
