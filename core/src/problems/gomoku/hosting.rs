//! Gomoku for the engine: how it is shown and begun, and which of its searches plays.

use super::{
    Gomoku, Memo, Network, Prover, Rule, Shape, ShapeError, Standard, Variant, Weights, reflex, strong,
};
use crate::bitboard::Cell;
use crate::game::{
    About, Aids, AlphaBeta, Choice, Decision, Effect, Evaluation, Evaluator, Expertise, Game, Level, Listed,
    Playable, Reflex, Setup, SetupError, Side, Sizes, Solution, Style, View,
};
use crate::{Arena, Budget, Random};

const USUAL_SIZE: (u8, u8) = (7, 7);
const USUAL_RUN: u8 = 5;

const ABOUT: About = About {
    name: "gomoku",
    summary: "Five in a row, on 7x7 or any board up to 20x20",
    move_form: "format x,y",
    example: "3,3 2,2",
    size: Some(Sizes { usual: USUAL_SIZE, least: (1, 1), most: (Variant::MAX_SIDE, Variant::MAX_SIDE) }),
    run: Some(Choice { usual: USUAL_RUN, most: Variant::MAX_SIDE }),
    pile: None,
    rules: &[Rule::Freestyle.name(), Rule::Standard.name()],
};

/// 16 MiB.
const MEMOS: usize = 1 << 16;
/// 512 MiB.
const MEMOS_FOR_A_LONG_PROOF: usize = 1 << 21;
/// With more empty cells than this, a proof is long.
const CELLS_OF_A_QUICK_PROOF: u32 = 56;
/// The prover takes any position on so many cells.
const CELLS_OF_A_SMALL_BOARD: u32 = 64;
/// A slip goes to one of so many most promising cells.
const PLAUSIBLE_CELLS: u32 = 8;

impl<S: Shape> View for Gomoku<S> {
    const STYLE: &'static Style = &Style {
        letters_finished_games: true,
        has_comma_in_moves: true,
        has_letter_notation: true,
        ..Style::PLAIN
    };

    fn size(&self) -> (u8, u8) {
        (self.shape().width(), self.shape().height())
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        self.stone(cell)
    }

    fn winning_line(&self) -> impl Iterator<Item = Cell> {
        Gomoku::winning_line(self)
    }

    fn effect(&self, last: Cell) -> Effect {
        Effect::placing(last)
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        let top_right = Cell { x: self.shape().width() - 1, y: self.shape().height() - 1 };
        write("give x,y from 0,0 at the bottom left to ");
        write(self.move_name(top_right).as_str());
        write(" at the top right, or a letter and a row from a1");
    }
}

impl<S: Shape + 'static> Expertise for Gomoku<S>
where
    Self: Send,
{
    const MOST_TABLE_ENTRIES: usize = 1 << 24;
    const REFLEX: Option<Reflex<Self>> = Some(reflex);

    fn evaluator(evaluation: Evaluation) -> Option<impl Evaluator<Self> + Copy + Send + 'static> {
        match evaluation {
            Evaluation::Own | Evaluation::Network(_) => Some(Weights::DEFAULT),
            Evaluation::Weighted(weights) => weights.try_into().ok().map(Weights::new),
        }
    }

    fn takes_network(&self) -> bool {
        self.has_strong_player()
    }

    fn decide_bytes(&self, level: Level) -> usize {
        match level {
            _ if self.has_strong_player() => strong::BYTES,
            Level::Hard => self.prover_bytes(MEMOS),
            _ => 0,
        }
    }

    fn decide<E: Evaluator<Self>>(
        &self,
        level: Level,
        searcher: &mut AlphaBeta<Self, E>,
        aids: Aids,
        budget: &mut Budget,
    ) -> Decision<Cell> {
        let network = match aids.evaluation {
            Evaluation::Own => Some(Network::BUILT_IN),
            Evaluation::Network(file) => Some(file),
            Evaluation::Weighted(_) => None,
        };
        if let Some(network) = network.filter(|_| self.suits_strong_player(&aids.memory))
            && let Some(decision) = strong::decide(self, network, level, searcher, aids.random, budget)
        {
            return decision;
        }
        match level {
            Level::Hard => self.best_with_prover(searcher, aids.memory, budget),
            // That opens a large board at its centre.
            _ if self.is_large() && self.empty() == self.shape().cells() => {
                self.best_with_prover(searcher, aids.memory, budget)
            }
            _ => self.decide_below_hard(level, searcher, aids.random, budget),
        }
    }

    fn solve_bytes(&self) -> usize {
        let is_quick = self.plies_left() <= CELLS_OF_A_QUICK_PROOF;
        match self.prover_bytes(if is_quick { MEMOS } else { MEMOS_FOR_A_LONG_PROOF }) {
            0 if self.has_strong_player() => strong::BYTES,
            bytes => bytes,
        }
    }

    fn solve<E: Evaluator<Self>>(
        &self,
        searcher: &mut AlphaBeta<Self, E>,
        memory: Arena,
        budget: &mut Budget,
    ) -> Solution<Cell> {
        if self.suits_strong_player(&memory)
            && !Prover::takes(self)
            && let Some(solution) = strong::solve(self, searcher, budget)
        {
            return solution;
        }
        Prover::new(self, memos_in(memory)).solve(searcher, budget)
    }
}

impl<S: Shape> Gomoku<S> {
    fn is_large(&self) -> bool {
        u32::from(self.shape().width()) * u32::from(self.shape().height()) > CELLS_OF_A_SMALL_BOARD
    }

    /// Firmware has no stack for it, and so is spared its code.
    fn has_strong_player(&self) -> bool {
        cfg!(not(target_os = "none")) && self.is_large() && self.shape().run() == 5
    }

    fn suits_strong_player(&self, memory: &Arena) -> bool {
        self.has_strong_player() && memory.bytes_left() >= strong::BYTES
    }

    // Not inlined, so that the easier levels have no prover on their stack.
    #[inline(never)]
    fn best_with_prover<E: Evaluator<Self>>(
        &self,
        searcher: &mut AlphaBeta<Self, E>,
        memory: Arena,
        budget: &mut Budget,
    ) -> Decision<Cell> {
        Prover::new(self, memos_in(memory)).best(searcher, budget)
    }

    /// The general levels, except that they slip as a person does: to a cell that looks good.
    #[cfg_attr(feature = "std", inline(never))]
    fn decide_below_hard<E: Evaluator<Self>>(
        &self,
        level: Level,
        searcher: &mut AlphaBeta<Self, E>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Decision<Cell> {
        let mut slip = None;
        if level.slips(self, random) {
            slip = self.candidates(1).nth(random.below(self.plies_left().min(PLAUSIBLE_CELLS)) as usize);
        }
        level.decide_by(searcher, self, slip, budget, AlphaBeta::best)
    }

    /// The bytes of up to `memos`, and of no more than a proof of this position can fill.
    fn prover_bytes(&self, memos: usize) -> usize {
        if !Prover::takes(self) {
            return 0;
        }
        let useful = 1 << (self.plies_left() / 2).min(30);
        Arena::bytes_for::<Memo>(memos.min(useful))
    }

    fn set_up_on(shape: S, setup: &Setup) -> Result<Self, SetupError> {
        let turn = setup.turn.unwrap_or(Side::First);
        Ok(Self::from_stones(shape, setup.pieces.iter().copied(), turn)?)
    }
}

fn memos_in(mut memory: Arena<'_>) -> &mut [Memo] {
    memory.filled(memory.room_for::<Memo>(), Memo::EMPTY).unwrap_or_default()
}

impl Listed for Gomoku<Standard> {
    const ABOUT: &'static About = &ABOUT;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        if setup.size.is_some_and(|size| size != USUAL_SIZE) {
            return Err(SetupError::Size);
        }
        if setup.run.is_some_and(|run| run != USUAL_RUN) {
            return Err(SetupError::Run);
        }
        if rule_of(setup)? != Rule::Freestyle {
            return Err(SetupError::Rule);
        }
        Self::set_up_on(Standard, setup)
    }
}

impl Listed for Gomoku<Variant> {
    const ABOUT: &'static About = &ABOUT;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        let (width, height) = setup.size.unwrap_or(USUAL_SIZE);
        match Variant::new(width, height, setup.run.unwrap_or(USUAL_RUN)) {
            Ok(shape) => Self::set_up_on(shape.with_rule(rule_of(setup)?), setup),
            Err(ShapeError::Run) => Err(SetupError::Run),
            Err(_) => Err(SetupError::Size),
        }
    }
}

fn rule_of(setup: &Setup) -> Result<Rule, SetupError> {
    setup.rule.map_or(Ok(Rule::Freestyle), |name| name.parse().map_err(|_| SetupError::Rule))
}
