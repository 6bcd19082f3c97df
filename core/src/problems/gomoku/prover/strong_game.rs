//! The strong game, which is gomoku itself: can the attacker force a win, though the defender makes
//! threats too? It is searched only where the defender loses the Maker-Breaker game.

use super::hypergraph::{FULL, Hypergraph};
use super::layout::Layout;
use super::maker_breaker::Defence;
use super::memo::Key;
use super::merits::Merits;
use super::sets::{Cell, Cells, Symmetries, Windows};
use super::zone::{Slack, Zone};
use super::{Role, Search, Stopped};

/// What a cell gains in merit for lying in the attacker's Maker-Breaker win.
const FOCUS: u32 = FULL * 3 / 4;
/// A threat of the defender's costs the attacker a move, and may block as well.
const COUNTER_THREAT: u32 = FULL * 3 / 2;
/// A fork comes before all else.
const FORK: u32 = FULL << 8;

#[derive(Clone, Copy)]
pub struct Position {
    /// The role of the side to move.
    mover: Role,
    /// The windows that the side to move can still win.
    own: Windows,
    enemy: Windows,
    empty: Cells,
    symmetries: Symmetries,
}

/// Who wins a position, and what the proof of that depends on.
#[derive(Clone, Copy)]
pub struct Proof {
    pub winner: Role,
    pub zone: Zone,
}

pub struct Answer {
    pub proof: Proof,
    /// The mover's winning move. There is none if all moves win, or none does.
    pub choice: Option<Cell>,
}

impl Answer {
    fn new(winner: Role, zone: Zone, choice: Option<Cell>) -> Self {
        Self { proof: Proof { winner, zone }, choice }
    }
}

impl Position {
    /// The position of `layout`, in which the side to move has the role `mover`.
    pub fn new(layout: &Layout, mover: Role) -> Self {
        let Layout { own, enemy, empty, symmetries, .. } = *layout;
        Self { mover, own, enemy, empty, symmetries }
    }

    /// After the mover's stone on `cell`. Cells that no longer lie in a live window drop out.
    pub fn after(self, layout: &Layout, cell: Cell) -> Self {
        let Hypergraph { live: enemy, empty, symmetries } = self.graph(self.enemy).blocked(layout, cell);
        Self { enemy, empty: empty & layout.union(enemy | self.own), symmetries, ..self }.passed()
    }

    /// With the other side to move.
    pub fn passed(self) -> Self {
        Self { mover: self.mover.other(), own: self.enemy, enemy: self.own, ..self }
    }

    fn graph(self, live: Windows) -> Hypergraph {
        Hypergraph { live, empty: self.empty, symmetries: self.symmetries }
    }

    /// `focus` is the zone of the attacker's win in the Maker-Breaker game.
    #[inline(never)]
    fn merits(self, layout: &Layout, focus: Cells) -> Merits {
        let own = self.graph(self.own).trimmed(layout).graph.potential(layout);
        let enemy = self.graph(self.enemy).potential(layout);
        let blocking_weight = match self.mover {
            Role::Attacker => 1,
            Role::Defender => 2,
        };
        let mut merits = own.merits;
        for cell in self.empty.iter() {
            merits.0[cell] = 2 * merits.0[cell] + blocking_weight * enemy.merits.0[cell];
        }
        merits.raise(focus, FOCUS);
        if self.mover == Role::Defender {
            merits.raise(layout.union(own.lacking_two), COUNTER_THREAT);
        }
        merits.raise(own.forks, FORK);
        merits
    }
}

impl Search<'_, '_> {
    pub(super) fn solve(&mut self, position: Position) -> Result<Answer, Stopped> {
        self.visit()?;
        let layout = self.layout;
        let Position { mover, empty, .. } = position;
        let own = Slack::of(layout, position.own, empty);
        let enemy = Slack::of(layout, position.enemy, empty);

        // 1. A win at once.
        if let Some(cell) = (own.filling_cells(layout) & empty).first() {
            return Ok(Answer::new(mover, Zone::of_win(layout, cell, enemy), Some(cell)));
        }

        // 2. A threat refutes every move but its block, so two refute all.
        let mut untried = empty;
        let mut zone = Zone::EMPTY;
        let threats = enemy.filling_cells(layout) & empty;
        for threat in threats.iter().take(2) {
            untried -= zone.absorb(layout, &Zone::of_win(layout, threat, own), untried);
        }

        // 3. A defender who holds by blocking alone needs no threats.
        let mut focus = Cells::EMPTY;
        if threats.is_empty() {
            let Defence { verdict, block } = self.maker_breaker(position)?;
            if verdict.winner == Role::Defender {
                return Ok(Answer::new(Role::Defender, Zone::of(verdict.zone), block));
            }
            focus = verdict.zone;
        }

        // 4. Each move that no proof so far refutes.
        let merits = if untried.has_two() { position.merits(layout, focus) } else { Merits::ZERO };
        while let Some(cell) = merits.best(untried) {
            let mut proof = self.recall_or_solve(position.after(layout, cell))?;
            if proof.winner == mover {
                proof.zone.cells.insert(cell);
                return Ok(Answer { proof, choice: Some(cell) });
            }
            untried.remove(cell);
            untried -= zone.absorb(layout, &proof.zone, untried);
        }
        Ok(Answer::new(mover.other(), zone, None))
    }

    /// The Maker-Breaker game on the attacker's windows.
    #[inline(always)]
    fn maker_breaker(&mut self, position: Position) -> Result<Defence, Stopped> {
        match position.mover {
            Role::Attacker => {
                let verdict = self.attack(position.graph(position.own), Cells::EMPTY)?;
                Ok(Defence { verdict, block: None })
            }
            Role::Defender => self.defend(position.graph(position.enemy), Cells::EMPTY),
        }
    }

    fn recall_or_solve(&mut self, position: Position) -> Result<Proof, Stopped> {
        let Position { mover, own, enemy, empty, .. } = position;
        let key = Key::new(empty).with_windows(own).with_windows(enemy).with_mover(mover);
        if let Some(proof) = self.table.proof(key) {
            return Ok(proof);
        }
        let proof = self.solve(position)?.proof;
        self.table.keep_proof(key, proof);
        Ok(proof)
    }
}
