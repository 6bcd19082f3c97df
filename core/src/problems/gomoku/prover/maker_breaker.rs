//! The Maker-Breaker game: only the attacker (Maker) can fill a window, and the defender (Breaker)
//! merely blocks. A defender who wins here holds the strong game too.
//!
//! Pairs avoid the cells in `spared` where they can. Those are the attacker's untried moves, and a
//! zone without one of them settles that move as well.

use super::hypergraph::{FULL, Hypergraph, Trimmed};
use super::layout::Layout;
use super::memo::Key;
use super::merits::Merits;
use super::pairing::{Kernel, Pairing};
use super::sets::{Cell, Cells, Symmetries};
use super::{Role, Search, Stopped};

/// The defender's likeliest moves are ranked again, by how near each comes to a whole pairing.
const LOOKAHEAD: usize = 6;
/// What each cell that such a pairing lacks costs a move, as potential.
const LACK: u32 = FULL * 3 / 32;
/// More than any cell's potential, and than the cost of all that a pairing can lack.
const PROMOTION: u32 = FULL << 8;

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub winner: Role,
    /// The relevance zone: the verdict stands even if the loser is given all other empty cells.
    pub zone: Cells,
}

impl Verdict {
    fn attacker_wins(zone: Cells) -> Self {
        Self { winner: Role::Attacker, zone }
    }

    fn defender_wins(zone: Cells) -> Self {
        Self { winner: Role::Defender, zone }
    }
}

/// A verdict with the defender to move.
pub struct Defence {
    pub verdict: Verdict,
    /// The move that holds. There is none if all do, or none does.
    pub block: Option<Cell>,
}

impl Defence {
    /// `block` holds, by a proof that needs `zone` after it.
    fn by(block: Cell, zone: Cells) -> Self {
        Self { verdict: Verdict::defender_wins(zone.with(block)), block: Some(block) }
    }

    fn whatever_the_move(verdict: Verdict) -> Self {
        Self { verdict, block: None }
    }
}

/// The moves of a side that has lost with each one so far.
struct Refutation {
    /// The moves that may still win.
    untried: Cells,
    /// The cells that the proofs against the others need.
    zone: Cells,
}

impl Refutation {
    /// Takes in the zone of the proof against one move. The same proof refutes every move outside
    /// that zone, and its mirror images refute those outside theirs.
    #[inline(always)]
    fn absorb(&mut self, layout: &Layout, zone: Cells, symmetries: Symmetries) {
        layout.images(zone, symmetries).for_each(|image| {
            self.zone |= image;
            self.untried &= image;
        });
    }

    /// Refutes `cell` without a search if it is dominated: if a move that has lost already lies in
    /// all of its windows, and so was at least as good.
    #[inline(always)]
    fn skip_if_dominated(&mut self, layout: &Layout, graph: Hypergraph, cell: Cell) -> bool {
        let in_all_its_windows = layout.intersection(layout.through(cell) & graph.live) & graph.empty;
        let dominant = in_all_its_windows - self.untried;
        if dominant.is_empty() {
            return false;
        }
        // The argument needs both cells to be empty, so both belong to the zone.
        if (dominant & self.zone).is_empty() {
            self.zone |= dominant.only_first();
        }
        self.zone.insert(cell);
        self.untried.remove(cell);
        true
    }
}

impl Search<'_, '_> {
    /// With the attacker to move.
    pub(super) fn attack(&mut self, graph: Hypergraph, spared: Cells) -> Result<Verdict, Stopped> {
        self.visit()?;
        let Trimmed { graph, winning } = graph.trimmed(self.layout);
        if !winning.is_empty() {
            return Ok(Verdict::attacker_wins(winning.only_first()));
        }
        let Kernel { windows, paired } = self.kernel(graph, spared);
        if windows.is_empty() {
            return Ok(Verdict::defender_wins(paired));
        }
        let mut verdict = self.recall_or_attack(Hypergraph {
            live: windows,
            empty: graph.empty & self.layout.union(windows),
            // The pairs that were set aside need not lie symmetrically.
            symmetries: if windows == graph.live { graph.symmetries } else { Symmetries::EMPTY },
        })?;
        if verdict.winner == Role::Defender {
            verdict.zone |= paired;
        }
        Ok(verdict)
    }

    #[inline(always)]
    fn recall_or_attack(&mut self, kernel: Hypergraph) -> Result<Verdict, Stopped> {
        let key = Key::new(kernel.empty).with_windows(kernel.live);
        if let Some(verdict) = self.table.verdict(key) {
            return Ok(verdict);
        }
        let start = self.budget.spent();
        let verdict = self.attack_kernel(kernel)?;
        self.table.keep_verdict(key, verdict, self.budget.spent() - start);
        Ok(verdict)
    }

    fn attack_kernel(&mut self, graph: Hypergraph) -> Result<Verdict, Stopped> {
        let layout = self.layout;
        let potential = graph.potential(layout);
        if !potential.forks.is_empty() {
            return Ok(Verdict::attacker_wins(potential.fork_zone(layout, graph.empty)));
        }
        if potential.is_too_low_to_win() {
            return Ok(Verdict::defender_wins(graph.empty));
        }
        let mut moves = Refutation { untried: graph.empty, zone: Cells::EMPTY };
        while let Some(cell) = potential.merits.best(moves.untried) {
            if moves.skip_if_dominated(layout, graph, cell) {
                continue;
            }
            moves.untried.remove(cell);
            let Verdict { winner, zone } = self.defend(graph.claimed(layout, cell), moves.untried)?.verdict;
            if winner == Role::Attacker {
                return Ok(Verdict::attacker_wins(zone.with(cell)));
            }
            moves.absorb(layout, zone, graph.symmetries);
        }
        Ok(Verdict::defender_wins(moves.zone))
    }

    /// With the defender to move.
    pub(super) fn defend(&mut self, graph: Hypergraph, spared: Cells) -> Result<Defence, Stopped> {
        let layout = self.layout;
        let Trimmed { graph, winning } = graph.trimmed(layout);
        if graph.live.is_empty() {
            return Ok(Defence::whatever_the_move(Verdict::defender_wins(Cells::EMPTY)));
        }
        if winning.has_two() {
            return Ok(Defence::whatever_the_move(Verdict::attacker_wins(winning)));
        }
        let mut potential = graph.potential(layout);
        // A threat to win, or to fork, refutes every move outside its cells.
        let threat = if winning.is_empty() { potential.fork_zone(layout, graph.empty) } else { winning };
        let mut moves =
            Refutation { untried: if threat.is_empty() { graph.empty } else { threat }, zone: threat };
        if moves.untried.has_two()
            && let Some(defence) = self.look_ahead(graph, moves.untried, spared, &mut potential.merits)?
        {
            return Ok(defence);
        }
        while let Some(cell) = potential.merits.best(moves.untried) {
            let Verdict { winner, zone } = self.attack(graph.blocked(layout, cell), spared)?;
            if winner == Role::Defender {
                return Ok(Defence::by(cell, zone));
            }
            // `cell` is taken in that proof, so it lies outside the zone and is not tried again.
            moves.absorb(layout, zone, graph.symmetries);
        }
        Ok(Defence::whatever_the_move(Verdict::attacker_wins(moves.zone)))
    }

    /// One of the likeliest `blocks` that leaves a whole pairing. If none does, they are promoted
    /// in `merits`, the nearest to a pairing first.
    #[inline(never)]
    fn look_ahead(
        &mut self,
        graph: Hypergraph,
        mut blocks: Cells,
        spared: Cells,
        merits: &mut Merits,
    ) -> Result<Option<Defence>, Stopped> {
        for _ in 0..LOOKAHEAD {
            let Some(cell) = merits.best(blocks) else { break };
            self.visit()?;
            let pairing = Pairing::new(self.layout, graph.blocked(self.layout, cell), spared);
            if pairing.lacking() == 0 {
                return Ok(Some(Defence::by(cell, pairing.paired())));
            }
            merits.0[cell] += PROMOTION - LACK * pairing.lacking();
            blocks.remove(cell);
        }
        Ok(None)
    }

    /// Apart, so that the pairing's arrays are not in every frame of the search.
    #[inline(never)]
    fn kernel(&self, graph: Hypergraph, spared: Cells) -> Kernel {
        Pairing::new(self.layout, graph, spared).kernel()
    }
}
