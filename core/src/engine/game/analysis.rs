//! What each legal move is worth.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::time::Duration;

use super::allowance::Allowance;
use super::inquiry::{Finding, Inquiry, Sharing};
use super::thinker::table_bytes;
use super::{Agent, Session, TimedThought};
use crate::Random;
use crate::engine::{Limit, Limits, batch};
use crate::game::{MoveName, Outcome, Score};
use crate::sort;

const USUAL_TIME: Duration = Duration::from_secs(5);
/// Of the limits, for proving the position itself. That finds one winning move among hundreds.
const FOR_THE_POSITION: f64 = 0.2;
/// Of what is then left, for proving each move. The rest is for scores.
const FOR_THE_MOVES: f64 = 0.5;
const ROUNDS_OF_SCORING: usize = 3;
/// A round keeps one share back for so many that it gives out.
const SHARES_PER_SPARE: usize = 4;

/// A legal move, and what it is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnalysedMove {
    /// The move.
    pub choice: MoveName,
    /// What it leads to.
    pub worth: Worth,
    /// The limit that kept it from being proven. There is none if the game outlasts the solver's depth.
    pub stopped_by: Option<Limit>,
    /// Positions visited for it.
    pub nodes: u64,
    /// The time of its searches.
    pub seconds: f64,
}

/// What a move leads to. Plies count from the position before it, so a move that wins at once has 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Worth {
    /// The result under best play.
    #[non_exhaustive]
    Proven {
        /// For the side that makes the move.
        value: Outcome,
        /// Until the game is won or lost, if a sooner win is better and the distance was found.
        plies: Option<u32>,
    },
    /// The score of `best`; or at depth 1, where the limits leave no room for that, the game's evaluation.
    #[non_exhaustive]
    Estimated {
        /// For the side that makes the move.
        score: Score,
        /// In plies.
        depth: u32,
    },
}

/// Worst first. A draw ranks as a score of 0.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    LossIn(u32),
    Score(Score),
    WinIn(Reverse<u32>),
}

impl Worth {
    fn rank(self) -> Rank {
        match self {
            Self::Proven { value: Outcome::Loss, plies } => Rank::LossIn(plies.unwrap_or(u32::MAX)),
            Self::Proven { value: Outcome::Draw, .. } => Rank::Score(0),
            Self::Proven { value: Outcome::Win, plies } => Rank::WinIn(Reverse(plies.unwrap_or(u32::MAX))),
            Self::Estimated { score, .. } => Rank::Score(score),
        }
    }
}

impl dyn Session + '_ {
    /// With `std`: every legal move, the best first. `limits` are for all moves together; with neither
    /// a time nor nodes, they are 5 seconds.
    ///
    /// ```
    /// use thimble_core::engine::game::{Worth, open};
    /// use thimble_core::{engine::Limits, game::Outcome};
    ///
    /// let mut nim = open("nim", &Default::default())?;
    /// nim.play("2")?;
    /// let best = nim.analyse(Limits::default(), 1)[0];
    /// assert_eq!(best.choice.as_str(), "2");
    /// assert!(matches!(best.worth, Worth::Proven { value: Outcome::Win, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn analyse(&self, limits: Limits, threads: usize) -> Vec<AnalysedMove> {
        let allowance = Allowance::new(limits, USUAL_TIME);
        let choices = self.legal_names();
        let (positions, findings) = prove(self, &choices, &allowance, threads);
        let mut moves = Vec::new();
        for ((&choice, position), finding) in choices.iter().zip(&positions).zip(findings) {
            let worth = match finding.value {
                Some(value) => proven(&**position, value, finding.plies),
                None => Worth::Estimated { score: -position.evaluation(), depth: 1 },
            };
            moves.push(AnalysedMove {
                choice,
                worth,
                stopped_by: finding.stopped_by(&allowance),
                nodes: finding.nodes,
                seconds: finding.seconds,
            });
        }
        estimate(&mut moves, &positions, &allowance, threads);
        for proven in moves.iter_mut().filter(|analysed| matches!(analysed.worth, Worth::Proven { .. })) {
            proven.stopped_by = None;
        }
        sort::by_key(&mut moves, |analysed| Reverse(analysed.worth.rank()));
        moves
    }
}

/// The position after each of `choices`, and what can be proven of it. `start` itself comes last.
#[inline]
fn prove(
    start: &dyn Session,
    choices: &[MoveName],
    allowance: &Allowance,
    threads: usize,
) -> (Vec<Box<dyn Session>>, Vec<Finding>) {
    let positions = choices.iter().map(|&choice| start.after(choice)).chain([start.duplicate()]);
    let inquiry = Inquiry::new(positions.collect(), threads);
    let root = choices.len();
    allowance.stage(FOR_THE_POSITION, &mut |part| inquiry.prove(&[root], part, Sharing::Equal, &|_, _| {}));

    let of_root = inquiry.findings()[root];
    if let Some(best) = choices.iter().position(|&choice| Some(choice) == of_root.choice) {
        let finding = &mut inquiry.findings()[best];
        *finding = Finding {
            value: of_root.value.map(Outcome::reversed),
            plies: of_root.plies.map(|plies| plies.saturating_sub(1)).or(finding.plies),
            ..of_root
        };
    }

    // What the easy moves leave of their shares goes to the hard ones in the next round.
    allowance.stage(FOR_THE_MOVES, &mut |part| {
        let mut open = inquiry.unproven(0..root);
        loop {
            inquiry.prove(&open, part, Sharing::Equal, &|_, _| {});
            let still_open = inquiry.unproven(0..root);
            if still_open.len() == open.len() {
                break;
            }
            open = still_open;
        }
    });

    let (positions, mut findings) = inquiry.into_parts();
    if of_root.value == Some(Outcome::Loss) {
        findings.iter_mut().for_each(|finding| _ = finding.value.get_or_insert(Outcome::Win));
    }
    (positions, findings)
}

/// The worth of the move that led to `position`, which has this `value` in so many `plies`.
fn proven(position: &dyn Session, value: Outcome, plies: Option<u32>) -> Worth {
    let has_distance = value != Outcome::Draw && position.sooner_is_better();
    Worth::Proven { value: value.reversed(), plies: plies.filter(|_| has_distance).map(|plies| plies + 1) }
}

/// Has `best` score the moves that are not proven. If the limits leave one without a score, all keep
/// their evaluations, since the two may not be on one scale.
#[inline]
fn estimate(
    moves: &mut [AnalysedMove],
    positions: &[Box<dyn Session>],
    allowance: &Allowance,
    threads: usize,
) {
    let mut open: Vec<usize> =
        (0..moves.len()).filter(|&index| matches!(moves[index].worth, Worth::Estimated { .. })).collect();
    let mut scored = Vec::new();
    // On a busy machine a share may pass before its search begins. What was kept back gives it another.
    for _ in 0..ROUNDS_OF_SCORING {
        let mut unscored = Vec::new();
        for (index, searched) in search_each(&open, positions, allowance, threads) {
            let Some(TimedThought { thought, seconds, .. }) = searched else { return };
            let analysed = &mut moves[index];
            analysed.nodes += thought.nodes;
            analysed.seconds += seconds;
            let estimated = Worth::Estimated { score: -thought.score, depth: thought.depth + 1 };
            match thought.value() {
                Some(value) => analysed.worth = proven(&*positions[index], value, thought.plies_to_end()),
                None if thought.has_score() => scored.push((index, estimated)),
                None => unscored.push(index),
            }
        }
        open = unscored;
    }
    if open.is_empty() {
        for (index, worth) in scored {
            moves[index].worth = worth;
        }
    }
}

/// The thought of `best` on each position of `indices`, on equal shares; `None` once the limits have ended.
#[inline]
fn search_each(
    indices: &[usize],
    positions: &[Box<dyn Session>],
    allowance: &Allowance,
    threads: usize,
) -> Vec<(usize, Option<TimedThought>)> {
    let threads = threads.clamp(1, indices.len().max(1));
    let agent = Agent::best(Duration::MAX);
    let shares = indices.len() + indices.len().div_ceil(SHARES_PER_SPARE);
    let search = |place: usize| {
        let position = &positions[indices[place]];
        let mut searched = None;
        if !allowance.has_ended() {
            allowance.spend(1.0 / (shares - place) as f64, threads, &mut |limits| {
                // A game's whole table would take longer to clear than so short a search.
                let limits = Limits { memory: table_bytes(limits), ..limits };
                searched.insert(position.think(&agent, &mut Random::new(0), limits)).thought.nodes
            });
        }
        (indices[place], searched)
    };
    let mut thoughts = Vec::new();
    let _: Result<(), ()> = batch::in_order(&mut (0..indices.len()), threads, &search, &mut |thought| {
        thoughts.push(thought);
        Ok(())
    });
    thoughts
}
