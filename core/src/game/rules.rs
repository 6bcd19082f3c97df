//! What a game search needs to know about a game.

use super::{ForcedWin, Prior, Score, Tension};
use crate::Random;

/// How a game ends, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The other side wins.
    Loss,
    /// Nobody wins.
    Draw,
    /// The side to move wins.
    Win,
}

impl Outcome {
    /// What a proven `score` stands for.
    #[inline]
    pub(crate) const fn by_sign(score: Score) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }

    /// The same ending, as the other side sees it.
    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The most that the side to move can hope for. See [`Game::best_case`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BestCase {
    /// The other side can force a win within this many plies; `u32::MAX` if there is no telling when.
    LossWithin(u32),
    /// The other side can force a draw or a win.
    Draw,
    /// Nothing is known.
    Win,
}

/// A position. Searches clone it for each move, so keep it small.
///
/// The first five methods are the rules. The rest have defaults, and only make play stronger or
/// faster. Searches ask for moves only while [`outcome`](Self::outcome) is `None`.
///
/// The sides strictly take turns. Where a player moves twice in a row, or cannot move, give the
/// side that waits a single move that changes nothing but the turn.
#[doc(alias("adversarial search", "zero-sum", "two-player"))]
pub trait Game: Clone {
    /// What a player does in a turn.
    type Move: Copy + Eq;

    /// Whether a sooner win and a later loss score higher. If not, all wins are equal, but for
    /// their [margins](Self::margin). It is true unless the game has those.
    const SOONER_IS_BETTER: bool = Self::MOST_MARGIN == 0;

    /// The greatest [`margin`](Self::margin), up to 20,000; 0 in a game that is only won, drawn or lost.
    /// Margins do not count where [sooner is better](Self::SOONER_IS_BETTER).
    const MOST_MARGIN: Score = 0;

    /// Promises that [`winning_move`](Self::winning_move) is fast, and that a player always has a
    /// move that does not itself end the game in defeat. Alpha-beta then asks for a winning move at
    /// every node, and looks for wins at odd distances only.
    const QUICK_WINS: bool = false;

    /// Promises that every bit of a key looks random, as in those of [`zobrist`](crate::zobrist), so
    /// that a table need not mix them. With keys that do not, searches can mistake one position for another.
    const KEYS_ARE_MIXED: bool = false;

    /// Promises that [`plies_left`](Self::plies_left) is never too small, with passes counted.
    /// Searches then save the work of checking it. If the promise is broken, so are their proofs.
    const PLIES_LEFT_IS_SURE: bool = false;

    /// How the game has ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move, at least one, in the order that breaks ties.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes a legal move and passes the turn. An illegal one leaves a meaningless position.
    fn play(&mut self, choice: Self::Move);

    /// A number for all that decides the rest of the game: two positions with one key count as one.
    /// That includes any rules or board size that one searcher may meet in several forms.
    /// A position that fits in 64 bits can be its own key; for others see [`zobrist`](crate::zobrist).
    fn key(&self) -> u64;

    /// The game is over within this many more moves, passes included; `u32::MAX` if there is no such
    /// number. It sets the [depth](super#depth) of searches that are given none, and lets them prove
    /// a draw. Searches see no draw by repetition.
    ///
    /// Searches check the number, so one that is too small can cost a proof but gives no false one.
    /// They cannot check the moves that [`candidates`](Self::candidates) leaves out at low depths only.
    fn plies_left(&self) -> u32;

    /// The default evaluation: how good an unfinished position is for the side to move. Searches
    /// clamp it to [`MAX_EVALUATION`](super::MAX_EVALUATION).
    #[inline]
    fn evaluate(&self) -> Score {
        0
    }

    /// Whether `choice`, which may come from any other position, is among the moves.
    #[inline]
    fn is_legal(&self, choice: Self::Move) -> bool {
        self.moves().any(|legal| legal == choice)
    }

    /// A move that wins at once, if there is any.
    #[inline]
    fn winning_move(&self) -> Option<Self::Move> {
        self.moves().find(|&choice| after(self, choice).outcome() == Some(Outcome::Loss))
    }

    /// The moves worth trying in a search of `depth` more plies, likeliest first. It may leave out
    /// a move that, at this depth, is no better than one that it keeps. Under
    /// [`QUICK_WINS`](Self::QUICK_WINS) it is asked only where no move wins at once. A
    /// [`Shortlist`](super::Shortlist) puts the likeliest few first without a list of them all.
    #[inline]
    fn candidates(&self, _depth: u32) -> impl Iterator<Item = Self::Move> {
        self.moves()
    }

    /// The depth that [`search`](super::AlphaBeta::search) takes on after `finished`, on its way to `goal`.
    /// Longer steps save nodes where a shallow search says little about the order of the moves.
    #[inline]
    #[doc(alias = "iterative deepening")]
    fn next_depth(&self, finished: u32, _goal: u32) -> u32 {
        finished + 1
    }

    /// The key of this position or of a mirror image, chosen so that images tend to agree.
    #[inline]
    fn symmetric_key(&self) -> u64 {
        self.key()
    }

    /// By how much a finished game was won, such as Othello's difference in discs; the sign does not
    /// matter. Set [`MOST_MARGIN`](Self::MOST_MARGIN) too, and the [solver](super::AlphaBeta::solve)
    /// plays for the best margin. Every line must then end within its [depth](super#depth).
    #[inline]
    #[doc(alias("final score", "scored ending"))]
    fn margin(&self) -> Score {
        1
    }

    /// The side to move can do no better than this against best play, as a rule of the game shows
    /// without a search: a pairing of the empty cells, say. The [solver](super::AlphaBeta::solve)
    /// takes it on trust. Under [`QUICK_WINS`](Self::QUICK_WINS) it is asked only where no move wins at once.
    #[inline]
    #[doc(alias("static bound", "upper bound"))]
    fn best_case(&self) -> BestCase {
        BestCase::Win
    }

    /// The moves that can upset an evaluation, such as captures. [`best`](super::AlphaBeta::best) plays
    /// them on past its depth, in a quiescence search, so a game must soon run out of them.
    #[inline]
    #[doc(alias = "quiescence")]
    fn sharp_moves(&self) -> impl Iterator<Item = Self::Move> {
        core::iter::empty()
    }

    /// How urgently the side to move must reply. [`best`](super::AlphaBeta::best) follows forcing
    /// lines further than others. It may ask once the game is over, and then any answer will do.
    #[inline]
    #[doc(alias = "extension")]
    fn tension(&self) -> Tension {
        Tension::Calm
    }

    /// A win that a quick search of the game's own can prove. [`best`](super::AlphaBeta::best) asks at
    /// every node, and takes it on trust. It may miss wins, and need not be the soonest.
    #[inline]
    fn forced_win(&self) -> Option<ForcedWin<Self::Move>> {
        None
    }

    /// The [`candidates`](Self::candidates) of a search to the end, likeliest first, if the game can
    /// tell how likely each is. [`best`](super::AlphaBeta::best) then searches the unlikely ones less
    /// deeply, and near its leaves only if the others lose.
    #[inline]
    #[doc(alias("late move pruning", "realization probability"))]
    fn policy(&self) -> Option<impl Iterator<Item = Prior<Self::Move>>> {
        None::<core::iter::Empty<_>>
    }

    /// A uniformly random move.
    #[inline]
    fn random_move(&self, random: &mut Random) -> Option<Self::Move> {
        self.moves().nth(random.below(self.moves().count() as u32) as usize)
    }

    /// The outcome of uniformly random moves from here to the end.
    #[inline]
    #[doc(alias = "rollout")]
    fn playout(&self, random: &mut Random) -> Outcome {
        play_at_random(self, random)
    }
}

/// The position after `choice`, which must be legal.
// Inlined on a microcontroller, its temporaries would triple the stack frame of every ply. In
// WebAssembly, each copy is a download.
#[cfg_attr(any(target_os = "none", target_family = "wasm"), inline(never))]
#[cfg_attr(not(any(target_os = "none", target_family = "wasm")), inline(always))]
pub fn after<G: Game>(game: &G, choice: G::Move) -> G {
    let mut next = game.clone();
    next.play(choice);
    next
}

/// [`after`] outside the inner loops, where an inlined copy would only take time to compile.
#[cfg_attr(any(target_os = "none", target_family = "wasm"), inline(always))]
#[cfg_attr(not(any(target_os = "none", target_family = "wasm")), inline(never))]
pub(crate) fn after_by_call<G: Game>(game: &G, choice: G::Move) -> G {
    after(game, choice)
}

/// A game that outlasts the deepest search counts as a draw.
#[inline(always)]
pub(crate) fn play_at_random<G: Game>(game: &G, random: &mut Random) -> Outcome {
    let mut game = game.clone();
    for ply in 0..=super::MAX_DEPTH {
        if let Some(outcome) = game.outcome() {
            return if ply % 2 == 0 { outcome } else { outcome.reversed() };
        }
        let Some(choice) = game.random_move(random) else { break };
        game.play(choice);
    }
    Outcome::Draw
}
