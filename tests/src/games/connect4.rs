//! Connect Four on an array, and its values by exhaustive search.

use std::collections::HashMap;
use std::rc::Rc;

use thimble_core::Budget;
use thimble_core::bitboard::Cell;
use thimble_core::game::{AlphaBeta, BestCase, Entry, Game, Outcome, Playable, Score, Side, View, WIN};
use thimble_core::problems::connect4::{AnyShape, Connect4, Fixed, Shape};

use super::{Cells, Model, after, count, lines_of, places, walk, windows};

/// The most empty cells of a position that is searched exhaustively.
const ENDGAME_CELLS: u32 = 13;

#[derive(Clone)]
struct Board {
    cells: Cells,
    turn: Side,
    windows: Rc<Vec<Vec<(usize, usize)>>>,
}

impl Model for Board {
    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        if !lines_of(&self.cells, &self.windows, self.turn.other()).is_empty() {
            return Some(Outcome::Loss);
        }
        self.cells.iter().flatten().all(Option::is_some).then_some(Outcome::Draw)
    }

    fn moves(&self) -> Vec<String> {
        let goes_on = self.outcome().is_none();
        let with_room = (1..).zip(&self.cells).filter(|(_, column)| goes_on && column.contains(&None));
        with_room.map(|(name, _): (u8, _)| name.to_string()).collect()
    }

    fn after(&self, name: &str) -> Self {
        let mut cells = self.cells.clone();
        let column = &mut cells[name.parse::<usize>().unwrap() - 1];
        *column.iter_mut().find(|cell| cell.is_none()).unwrap() = Some(self.turn);
        Self { cells, turn: self.turn.other(), ..self.clone() }
    }
}

impl Board {
    /// The same position, or its mirror image, set up token by token.
    fn set_up<S: Shape>(&self, shape: S, is_mirrored: bool) -> Connect4<S> {
        let image = |x, y| cell(if is_mirrored { self.cells.len() - 1 - x } else { x }, y);
        let tokens = places(&self.cells).filter_map(|(x, y)| Some((image(x, y), self.cells[x][y]?)));
        Connect4::from_tokens(shape, tokens, self.turn).unwrap()
    }

    fn is_threat(&self, side: Side, (x, y): (usize, usize)) -> bool {
        let has_three = |window: &Vec<_>| window.contains(&(x, y)) && count(&self.cells, window, side) == 3;
        self.cells[x][y].is_none() && self.windows.iter().any(has_three)
    }

    fn worth(&self, side: Side) -> Score {
        let is_upright = |window: &[(usize, usize)]| window[0].0 == window[1].0;
        let open = self.windows.iter().filter(|window| count(&self.cells, window, side.other()) == 0);
        let open = open.filter(|window| !is_upright(window));
        let for_windows: Score = open.map(|window| [0, 2, 4, 4, 4][count(&self.cells, window, side)]).sum();

        let empty_cells = self.cells.iter().flatten().filter(|cell| cell.is_none()).count();
        let moves_last = (side == self.turn) == (empty_cells % 2 == 1);
        let is_own_row = |y: usize| (self.cells[0].len() - y) % 2 == usize::from(moves_last);
        let is_undercut = |x, y| y > 0 && self.is_threat(side.other(), (x, y - 1));
        let threats =
            places(&self.cells).filter(|&(x, y)| self.is_threat(side, (x, y)) && !is_undercut(x, y));
        for_windows + threats.map(|(_, y)| if is_own_row(y) { 20 } else { 8 }).sum::<Score>()
    }
}

fn cell(x: usize, y: usize) -> Cell {
    Cell { x: x as u8, y: y as u8 }
}

/// The first byte chooses the size, and the rest pick moves.
pub fn check(bytes: &[u8]) {
    let [size, picks @ ..] = bytes else { return };
    match size % 32 {
        size @ ..24 => check_on(AnyShape::new(4 + size / 4, 4 + size % 4).unwrap(), picks),
        24..28 => check_on(Fixed::<7, 6>, picks),
        28..30 => check_on(Fixed::<8, 5>, picks),
        _ => check_on(Fixed::<9, 7>, picks),
    }
}

fn check_on<S: Shape>(shape: S, picks: &[u8]) {
    let start = Connect4::new(shape);
    let (width, height) = start.size();
    let cells = vec![vec![None; height.into()]; width.into()];
    let board = Board { windows: Rc::new(windows(&cells, 4)), cells, turn: Side::First };
    walk(start, board, picks, |game, board| compare(game, board, shape));
    check_endgame(start, picks);
}

fn compare<S: Shape>(game: &Connect4<S>, board: &Board, shape: S) {
    // Equality covers every bit, also those off the board.
    assert_eq!(*game, board.set_up(shape, false));
    assert!(places(&board.cells).all(|(x, y)| game.piece(cell(x, y)) == board.cells[x][y]));
    let line = game.winner().map_or(Vec::new(), |side| lines_of(&board.cells, &board.windows, side));
    assert!(game.winning_line().eq(line.into_iter().map(|(x, y)| cell(x, y))));
    for x in game.moves() {
        let y = board.cells[usize::from(x)].iter().flatten().count();
        assert_eq!(after(game, x).effect(x).landing, Some(cell(x.into(), y)));
    }

    let image = board.set_up(shape, true);
    assert!([game.key(), image.key()].contains(&game.symmetric_key()));
    if board.cells.iter().flatten().flatten().count() <= 12 {
        assert_eq!(game.symmetric_key(), image.symmetric_key());
    }
    let for_best_case = match game.best_case() {
        BestCase::LossWithin(_) => -120,
        BestCase::Draw => -60,
        _ => 0,
    };
    assert_eq!(game.evaluate(), board.worth(board.turn) - board.worth(board.turn.other()) + for_best_case);
    assert_eq!(game.evaluate(), image.evaluate());
}

/// Plays on with moves that leave no win in one, and holds the solver to the definition.
fn check_endgame<S: Shape>(mut game: Connect4<S>, picks: &[u8]) {
    let mut further_picks = picks.iter().cycle();
    while game.plies_left() > ENDGAME_CELLS {
        let is_calm = |next: &Connect4<S>| next.outcome().is_none() && next.winning_move().is_none();
        let calm: Vec<_> = game.moves().map(|x| after(&game, x)).filter(is_calm).collect();
        let Some(&pick) = further_picks.next().filter(|_| !calm.is_empty()) else { return };
        game = calm[usize::from(pick) % calm.len()];
    }
    let mut scores = HashMap::new();
    let expected = score(&game, &mut scores);
    let mut searcher = AlphaBeta::with_table(Game::evaluate, vec![Entry::EMPTY; picks.len().pow(2) / 8]);
    let solution = searcher.solve(&game, &mut Budget::unlimited());
    assert_eq!(solution.value.map(|value| value as Score - 1), Some(expected.signum()));
    assert_eq!(solution.plies, (expected != 0).then(|| (WIN - expected.abs()) as u32));
    assert_eq!(score_of_move(&game, solution.choice.unwrap(), &mut scores), expected);
}

/// The value by the definition. On the way, no position may be better than its best case.
fn score<S: Shape>(game: &Connect4<S>, scores: &mut HashMap<u64, Score>) -> Score {
    if let Some(outcome) = game.outcome() {
        return (outcome as Score - 1) * WIN;
    }
    if let Some(&score) = scores.get(&game.key()) {
        return score;
    }
    let score = game.moves().map(|x| score_of_move(game, x, scores)).max().unwrap();
    if game.winning_move().is_none() {
        let most = match game.best_case() {
            BestCase::LossWithin(plies) => plies as Score - WIN,
            BestCase::Draw => 0,
            _ => WIN,
        };
        assert!(score <= most, "{game:?} scores {score}");
    }
    scores.insert(game.key(), score);
    score
}

fn score_of_move<S: Shape>(game: &Connect4<S>, x: u8, scores: &mut HashMap<u64, Score>) -> Score {
    let score = -score(&after(game, x), scores);
    score - score.signum()
}
