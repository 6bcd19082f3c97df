//! Game search: two players who move in turn, see everything, and win what the other loses.
//!
//! Implement [`Game`], then pick an agent:
//!
//! | agent | what it is | keeps |
//! |---|---|---|
//! | [`minimax`], [`minimax_pruned`] | the textbook's, without and with alpha-beta pruning | nothing |
//! | [`negamax`] | one function for both sides | a table, which may be empty |
//! | [`AlphaBeta::search`] | minimax's move, by deepening, ordering and a table | a table, which may be empty |
//! | [`AlphaBeta::best`] | the strongest play until the budget ends, by a selective search | the same |
//! | [`AlphaBeta::solve`] | the exact value, and the distance to the end or the margin | the same |
//! | [`Stochastic`] | two plies, then simulated games | nothing |
//! | [`Mcts`] | Monte-Carlo tree search; it can pause | a tree in a [`Store`](crate::store::Store) |
//! | [`Level`] | opponents from beginner to hard | a table, which may be empty |
//!
//! A node of the [`Budget`](crate::Budget) is a position visited, leaves included, unless a search
//! says otherwise.
//!
//! ```
//! use thimble_core::Budget;
//! use thimble_core::game::{AlphaBeta, Entry, Game, Playable};
//! use thimble_core::problems::gomoku::{Gomoku, Standard};
//!
//! let mut game = Gomoku::new(Standard);
//! for name in ["1,3", "0,0", "2,3", "0,1", "3,3", "6,6"] {
//!     game.play(game.parse_move(name)?);
//! }
//! let mut table = [Entry::EMPTY; 64];
//! let decision = AlphaBeta::new(Gomoku::evaluate, &mut table).search(&game, 3, &mut Budget::unlimited());
//! assert_eq!(game.move_name(decision.choice.unwrap()).as_str(), "4,3");
//! # Ok::<(), thimble_core::game::MoveError>(())
//! ```
//!
//! # Depth
//!
//! A search takes one stack frame a ply, which holds a position and its move iterator. It goes no
//! deeper than the game lasts, nor than:
//!
//! | search | plies |
//! |---|---|
//! | [`minimax`], [`minimax_pruned`], [`negamax`], [`AlphaBeta::search`], [`perft`] | the depth asked for, and at most [`MAX_DEPTH`], 4,000 |
//! | [`AlphaBeta::best`], [`AlphaBeta::solve`], [`Level::Hard`] | [`Game::plies_left`]; 64 more, within 4,000, if the game outlasts that |
//! | the same, if `plies_left` is above 4,000, as in an endless game | 64 |
//! | the selective search within `best`, and so [`Level::Strong`] until it calls the solver | 64 |
//! | [`Level::Beginner`] and [`Level::Easy`], [`Stochastic`], [`Level::Medium`] | 1, 2 and 3 |
//! | [`Mcts`] | any, for it does not recurse; a random game counts as a draw after 4,000 |
//!
//! # Speed
//!
//! The games in [`problems`](crate::problems) use no hook that yours cannot. For alpha-beta there are
//! [`Game::candidates`], with a [`Shortlist`]; [`Game::winning_move`], with [`Game::QUICK_WINS`];
//! [`Game::is_legal`], [`Game::symmetric_key`] and [`Game::next_depth`]; [`Evaluator::greediest_move`]; and
//! the promises [`Game::KEYS_ARE_MIXED`] and [`Game::PLIES_LEFT_IS_SURE`]. The solver also takes
//! [`Game::best_case`], and `best` takes [`Game::sharp_moves`], [`Game::tension`], [`Game::forced_win`]
//! and [`Game::policy`]. For [`Mcts`] and [`Stochastic`] there are
//! [`Game::random_move`] and [`Game::playout`].

mod alpha_beta;
mod decision;
mod depth;
mod evaluator;
mod expertise;
mod hints;
mod level;
mod mcts;
mod minimax;
mod negamax;
mod perft;
mod playable;
mod rules;
mod search;
mod selective;
mod setup;
mod shortlist;
mod slot_pairs;
mod solver;
mod stochastic;
mod table;
mod view;
mod window;

pub use alpha_beta::AlphaBeta;
pub use decision::{Decision, MAX_EVALUATION, Score, WIN};
pub use depth::MAX_DEPTH;
pub use evaluator::Evaluator;
pub use expertise::{Aids, Evaluation, Expertise, Opening, Reflex};
pub(crate) use hints::{BIT, log2_in_sixteenths};
pub use hints::{ForcedWin, Prior, Tension};
pub use level::Level;
pub(crate) use mcts::EXPLORATION;
pub use mcts::{Mcts, MoveStatistics, Node};
pub use minimax::{minimax, minimax_pruned};
pub use negamax::negamax;
pub use perft::perft;
pub(crate) use playable::parse_number;
pub use playable::{MoveError, MoveName, Playable, PositionError, Side};
pub(crate) use rules::after_by_call;
pub(crate) use rules::play_at_random;
pub use rules::{BestCase, Game, Outcome, after};
pub use setup::{About, Choice, Listed, Setup, SetupError, Sizes};
pub use shortlist::Shortlist;
pub use solver::Solution;
pub use stochastic::{Policy, Stochastic};
pub use table::Entry;
pub use view::{Effect, Labels, Style, View};
