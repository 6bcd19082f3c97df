//! Gomoku's pattern board against the plain position, and its proofs against every defence.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use thimble_core::bitboard::{Bits, Cell, Grid};
use thimble_core::game::{AlphaBeta, Decision, Entry, Game, Outcome, Playable, Side, Tension, WIN};
use thimble_core::problems::gomoku::{Gomoku, Network, PatternBoard, Rule, Variant};
use thimble_core::{Budget, Random};

use super::after;

type Plain = Gomoku<Variant>;

const SIZES: [(u8, u8); 8] = [(6, 6), (7, 7), (9, 5), (3, 12), (9, 9), (15, 15), (20, 20), (20, 7)];
/// Stones are put within a square of this side, so that they meet.
const CROWD: u8 = 7;
/// With up to this many empty cells, every game is played out.
const EXHAUSTED: u32 = 11;
/// A longer win has too many defences to try them all.
const LONGEST_WIN_REPLAYED: u32 = 9;
/// So has one on a board with more empty cells.
const MOST_DEFENCES: u32 = 81;

static NETWORK: LazyLock<Network> = LazyLock::new(Network::built_in);

/// What [`check`] and [`check_endgame`] met. A test must see to it that these counts are high enough.
#[derive(Debug, Default)]
pub struct Comparisons {
    /// Positions under the threat of a double four.
    pub threats: u32,
    /// Wins of more than one four.
    pub wins_by_fours: u32,
    /// Wins by threes, played against every defence.
    pub wins_by_threes: u32,
    /// Of the defences in those, the fours that the attacker had to block.
    pub counter_fours: u32,
    /// Wins and losses that the selective search proved, held against playing out every game.
    pub exhaustive: u32,
}

/// The first three bytes choose the board, the rule and where the stones crowd; the rest are moves.
pub fn check(bytes: &[u8], made: &mut Comparisons) {
    let [size, rule, corner, picks @ ..] = bytes else { return };
    let mut game = Plain::new(shape(SIZES[usize::from(*size) % SIZES.len()], *rule));
    let mut board = pattern_board(&game);
    let left = if corner & 1 == 0 { 0 } else { game.shape().width().saturating_sub(CROWD) };
    let bottom = if corner & 2 == 0 { 0 } else { game.shape().height().saturating_sub(CROWD) };
    for &pick in picks.iter().take(50) {
        let in_crowd = |cell: &Cell| cell.x.wrapping_sub(left) < CROWD && cell.y.wrapping_sub(bottom) < CROWD;
        // Games last longer if a five is seldom made.
        let goes_on = |&cell: &Cell| pick > 240 || after(&game, cell).outcome().is_none();
        let cells: Vec<Cell> = game.moves().filter(in_crowd).filter(goes_on).collect();
        let Some(&cell) = cells.get(usize::from(pick) % cells.len().max(1)) else { break };
        game.play(cell);
        board.play(cell);
        assert_eq!(board.outcome(), game.outcome(), "{game:?}");
        if game.outcome().is_some() {
            return;
        }
        compare(&board, &game, made);
        check_proof(&game, made);
    }
}

fn shape((width, height): (u8, u8), rule: u8) -> Variant {
    let rule = if rule.is_multiple_of(2) { Rule::Freestyle } else { Rule::Standard };
    Variant::new(width, height, 5).unwrap().with_rule(rule)
}

fn pattern_board(game: &Plain) -> PatternBoard<'static> {
    PatternBoard::new(game, &NETWORK).unwrap()
}

fn fives(game: &Plain, side: Side) -> u32 {
    game.winning_cells(side).len()
}

/// Whether the side to move can make two fives at once, and the other none before that.
fn has_double_four(game: &Plain) -> bool {
    let mover = game.turn();
    fives(game, mover.other()) == 0 && game.candidates(1).any(|cell| fives(&after(game, cell), mover) >= 2)
}

fn with_other_turn(game: &Plain) -> Plain {
    Plain::from_stones(game.shape(), stones(game), game.turn().other()).unwrap()
}

fn stones(game: &Plain) -> Vec<(Cell, Side)> {
    let shape = game.shape();
    let cells = (0..shape.width()).flat_map(|x| (0..shape.height()).map(move |y| Cell { x, y }));
    cells.filter_map(|cell| Some((cell, game.stone(cell)?))).collect()
}

fn compare(board: &PatternBoard, game: &Plain, made: &mut Comparisons) {
    assert!(board.moves().eq(game.moves()));
    assert_eq!(board.plies_left(), game.plies_left());
    check_evaluation(board, game);
    if let Some(cell) = board.winning_move() {
        return assert_eq!(after(game, cell).outcome(), Some(Outcome::Loss), "{game:?}");
    }
    assert_eq!(game.winning_move(), None, "{game:?}");

    let tension = if fives(game, game.turn().other()) > 0 {
        Tension::Check
    } else if has_double_four(&with_other_turn(game)) {
        made.threats += 1;
        Tension::Threat
    } else {
        Tension::Calm
    };
    assert_eq!(board.tension(), tension, "{game:?}");
    check_candidates(board, game);

    match board.forced_win() {
        Some(win) => {
            made.wins_by_fours += u32::from(win.plies > 3);
            assert!(wins_by_fours(game, win.plies), "{game:?}");
        }
        None => assert!(!has_double_four(game), "{game:?}"),
    }
}

/// What was kept up to date move by move is what a fresh board has, and so has its mirror image.
fn check_evaluation(board: &PatternBoard, game: &Plain) {
    let fresh = pattern_board(game);
    assert_eq!((board.key(), board.evaluate()), (fresh.key(), fresh.evaluate()), "{game:?}");
    let last_column = game.shape().width() - 1;
    let image =
        stones(game).into_iter().map(|(cell, side)| (Cell { x: last_column - cell.x, ..cell }, side.other()));
    let image = Plain::from_stones(game.shape(), image, game.turn().other()).unwrap();
    assert_eq!(pattern_board(&image).evaluate(), board.evaluate(), "{game:?}");
}

/// Each comes once, the likeliest first, and a move that is left out loses to a five or a double four.
fn check_candidates(board: &PatternBoard, game: &Plain) {
    let priors: Vec<_> = board.policy().unwrap().collect();
    let kept: BTreeSet<Cell> = priors.iter().map(|prior| prior.choice).collect();
    assert!(!kept.is_empty() && kept.len() == priors.len() && kept.iter().all(|&cell| game.is_legal(cell)));
    assert!(priors.is_sorted_by_key(|prior| prior.surprise));
    let total: f64 = priors.iter().map(|prior| (-f64::from(prior.surprise) / 16.0).exp2()).sum();
    assert!((0.85..1.15).contains(&total), "the chances add up to {total}");
    for cell in game.moves().filter(|cell| !kept.contains(cell)) {
        let next = after(game, cell);
        assert!(next.winning_move().is_some() || has_double_four(&next), "{cell:?} in {game:?}");
    }
}

/// Whether the side to move wins within `plies` by making a four with each move.
fn wins_by_fours(game: &Plain, plies: u32) -> bool {
    if game.winning_move().is_some() {
        return true;
    }
    let attacker = game.turn();
    let forced = game.winning_cells(attacker.other()).first().map(|index| game.shape().cell(index));
    let is_four = |next: &Plain| fives(next, attacker) > 0 && next.winning_move().is_none();
    let fours = game.moves().filter(|&cell| forced.is_none_or(|forced| cell == forced));
    plies >= 3
        && fours.map(|cell| after(game, cell)).filter(is_four).any(|next| {
            let block = next.shape().cell(next.winning_cells(attacker).first().unwrap());
            wins_by_fours(&after(&next, block), plies - 2)
        })
}

fn search(game: &Plain, nodes: u64) -> Decision<Cell> {
    let mut searcher = AlphaBeta::with_table(PatternBoard::evaluate, vec![Entry::EMPTY; 512]);
    searcher.best(&pattern_board(game), &mut Budget::nodes(nodes))
}

/// Plays a short win that the search has proven against every legal defence.
fn check_proof(game: &Plain, made: &mut Comparisons) {
    if game.plies_left() > MOST_DEFENCES {
        return;
    }
    let decision = search(game, 200);
    let plies = WIN.abs_diff(decision.score);
    if decision.proven && plies <= LONGEST_WIN_REPLAYED && !wins_by_fours(game, plies) {
        made.wins_by_threes += 1;
        assert!(beats_every_defence(game, decision.choice.unwrap(), plies, made), "{game:?}");
    }
}

/// The search only suggests the attacker's moves. The plain position judges them.
fn beats_every_defence(game: &Plain, attack: Cell, plies: u32, made: &mut Comparisons) -> bool {
    let attacked = after(game, attack);
    if attacked.outcome().is_some() || plies < 3 {
        return attacked.outcome() == Some(Outcome::Loss);
    }
    attacked.moves().all(|defence| {
        let next = after(&attacked, defence);
        if next.outcome().is_some() {
            return false;
        }
        if wins_by_fours(&next, plies - 2) {
            return true;
        }
        made.counter_fours += u32::from(fives(&next, attacked.turn()) > 0);
        beats_every_defence(&next, search(&next, 200_000).choice.unwrap(), plies - 2, made)
    })
}

/// Fills a small board from `seed` until few cells are left, and holds each proof against exhaustive search.
pub fn check_endgame(seed: u64, made: &mut Comparisons) {
    let mut random = Random::new(seed);
    let game = endgame(&mut random);
    let mut known = HashMap::new();
    for nodes in [0, 10, 30, 100, 300, 1000] {
        let decision = search(&game, nodes);
        if !decision.proven {
            continue;
        }
        let value = exhaust(&game, &mut known);
        assert_eq!(decision.score.signum(), value as i32 - 1, "{game:?}");
        assert_eq!(
            exhaust(&after(&game, decision.choice.unwrap()), &mut known).reversed(),
            value,
            "{game:?}"
        );
        made.exhaustive += u32::from(decision.needs_more_budget() && WIN - decision.score.abs() > 3);
    }
}

/// Each side keeps mostly to its own part of the board, which leaves it lines to make.
fn endgame(random: &mut Random) -> Plain {
    let shape = shape([(6, 6), (7, 6), (8, 5)][random.below(3) as usize], random.below(2) as u8);
    let mut game = Plain::new(shape);
    let mut stones = Vec::new();
    let border = random.below(3) as usize;
    let mut cells: Vec<Cell> = game.moves().collect();
    random.shuffle(&mut cells);
    for cell in cells {
        let part = [cell.x / 4, cell.y / 3, (cell.x + cell.y) / 6][border];
        let own = if part == 0 { Side::First } else { Side::Second };
        for side in [own, own.other()] {
            let more = stones.iter().copied().chain([(cell, side)]);
            let next = Plain::from_stones(shape, more, Side::First).unwrap();
            if game.plies_left() > EXHAUSTED && next.outcome().is_none() && fives(&next, side) == 0 {
                stones.push((cell, side));
                game = next;
                break;
            }
        }
    }
    game
}

fn exhaust(game: &Plain, known: &mut HashMap<u64, Outcome>) -> Outcome {
    if let Some(value) = game.outcome().or_else(|| known.get(&game.key()).copied()) {
        return value;
    }
    let mut best = Outcome::Loss;
    for cell in game.moves() {
        if best != Outcome::Win {
            best = best.max(exhaust(&after(game, cell), known).reversed());
        }
    }
    known.insert(game.key(), best);
    best
}
