//! Gomoku and its reflex agent on an array.

use std::rc::Rc;

use thimble_core::bitboard::{Bits, Cell};
use thimble_core::game::{Evaluator, Game, Outcome, Side};
use thimble_core::problems::gomoku::{
    AnyShape, Fixed, Gomoku, Opening, Rule, Shape, Standard, Variant, Weights, reflex,
};

use super::{Cells, Model, after, count, lines_of, places, walk, windows};

type Place = (usize, usize);

#[derive(Clone)]
struct Board {
    cells: Cells,
    run: usize,
    rule: Rule,
    windows: Rc<Vec<Vec<Place>>>,
    /// The cells just beyond the ends of each window.
    beyond: Rc<Vec<Vec<Place>>>,
    turn: Side,
}

impl Model for Board {
    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.winning_line().is_empty() {
            self.empty().next().is_none().then_some(Outcome::Draw)
        } else {
            Some(Outcome::Loss)
        }
    }

    fn moves(&self) -> Vec<String> {
        let goes_on = self.outcome().is_none();
        self.empty().filter(|_| goes_on).map(|(x, y)| format!("{x},{y}")).collect()
    }

    fn after(&self, name: &str) -> Self {
        let (mut next, (x, y)) = (self.clone(), name.split_once(',').unwrap());
        next.cells[x.parse::<usize>().unwrap()][y.parse::<usize>().unwrap()] = Some(self.turn);
        Self { turn: self.turn.other(), ..next }
    }
}

impl Board {
    fn is_empty(&self, &(x, y): &Place) -> bool {
        self.cells[x][y].is_none()
    }

    fn empty(&self) -> impl Iterator<Item = Place> {
        places(&self.cells).filter(|place| self.is_empty(place))
    }

    /// Whether `side`, by filling the window numbered `number`, would have a line that is too long to win.
    fn is_overlong(&self, number: usize, side: Side) -> bool {
        self.rule == Rule::Standard && count(&self.cells, &self.beyond[number], side) > 0
    }

    /// The stones with which the last mover has won.
    fn winning_line(&self) -> Vec<Place> {
        let side = self.turn.other();
        let full = self.winnable(side).filter(|&(_, stones)| stones == self.run);
        lines_of(&self.cells, &full.map(|(window, _)| window.clone()).collect::<Vec<_>>(), side)
    }

    /// The windows that `side` would win by filling, and how many stones each holds.
    fn winnable(&self, side: Side) -> impl Iterator<Item = (&Vec<Place>, usize)> {
        let numbered = self.windows.iter().enumerate();
        numbered
            .filter(move |&(number, _)| !self.is_overlong(number, side))
            .filter(move |(_, window)| count(&self.cells, window, side.other()) == 0)
            .map(move |(_, window)| (window, count(&self.cells, window, side)))
    }

    /// The windows without an enemy of `side`, and how many stones each holds.
    fn open(&self, side: Side) -> impl Iterator<Item = (&Vec<Place>, usize)> {
        let open = self.windows.iter().filter(move |window| count(&self.cells, window, side.other()) == 0);
        open.map(move |window| (window, count(&self.cells, window, side)))
    }

    fn winning(&self, side: Side) -> Vec<Place> {
        let nearly_full = self.winnable(side).filter(|&(_, stones)| stones + 1 == self.run);
        let gaps: Vec<Place> = nearly_full.flat_map(|(window, _)| window.iter().copied()).collect();
        self.empty().filter(|place| gaps.contains(place)).collect()
    }

    fn features(&self) -> Vec<u16> {
        let levels = |side| {
            let lacks: Vec<usize> =
                self.winnable(side).filter(|open| open.1 > 0).map(|open| self.run - open.1).collect();
            [4, 3, 2, 1].map(|level| lacks.iter().filter(|&&lack| lack.min(4) == level).count() as u16)
        };
        let (own, enemy) = (levels(self.turn), levels(self.turn.other()));
        let cannot_block = own[3] == 0 && enemy[3] > 0 && self.winning(self.turn.other()).len() > 1;
        [&own[..], &enemy, &[1, (own[3] > 0).into(), cannot_block.into()]].concat()
    }

    fn reflex(&self) -> (Place, u8) {
        let enemies =
            |line: &[Place]| !line.is_empty() && count(&self.cells, line, self.turn.other()) == line.len();
        let (mut ends_of_four, mut ends_of_three, mut neighbours) = (Vec::new(), Vec::new(), Vec::new());
        for window in self.windows.iter().filter(|_| self.run > 1) {
            let (first, last, end) = (window[0], window[self.run - 1], self.run - 1);
            ends_of_four.extend(enemies(&window[1..]).then_some(first));
            ends_of_four.extend(enemies(&window[..end]).then_some(last));
            if enemies(&window[1..end]) && self.is_empty(&first) && self.is_empty(&last) {
                ends_of_three.extend([first, last]);
            }
        }
        let most = self.open(self.turn).map(|open| open.1).max();
        for (window, stones) in self.open(self.turn).filter(|open| Some(open.1) == most) {
            let is_own = |at: usize| window.get(at).is_some_and(|place| !self.is_empty(place));
            let offered =
                (0..self.run).filter(|&at| stones == 0 || is_own(at.wrapping_sub(1)) || is_own(at + 1));
            neighbours.extend(offered.map(|at| window[at]));
        }
        let rules = [(self.winning(self.turn), 1), (ends_of_four, 2), (ends_of_three, 3), (neighbours, 4)];
        let first =
            |(cells, rule): (Vec<Place>, u8)| Some((self.empty().find(|place| cells.contains(place))?, rule));
        rules.into_iter().find_map(first).unwrap_or((self.empty().next().unwrap(), 4))
    }
}

fn beyond(cells: &Cells, windows: &[Vec<Place>]) -> Vec<Vec<Place>> {
    let moved = |(x, y): Place, dx: isize, dy: isize| {
        let place = (x.checked_add_signed(dx)?, y.checked_add_signed(dy)?);
        cells.get(place.0)?.get(place.1).map(|_| place)
    };
    let ends = |(number, window): (usize, &Vec<Place>)| {
        let (dx, dy) = match window[..] {
            [(x, y), (next_x, next_y), ..] => (next_x as isize - x as isize, next_y as isize - y as isize),
            // A single cell is listed once for each direction.
            _ => [(0, 1), (1, -1), (1, 0), (1, 1)][number % 4],
        };
        [moved(window[0], -dx, -dy), moved(window[window.len() - 1], dx, dy)].into_iter().flatten().collect()
    };
    windows.iter().enumerate().map(ends).collect()
}

/// The first four bytes choose the shape and the rule, and the rest pick moves.
pub fn check(bytes: &[u8]) {
    let [kind, width, height, run, picks @ ..] = bytes else { return };
    let width = width % Variant::MAX_SIDE + 1;
    let height = height % Variant::MAX_SIDE + 1;
    let rule = if kind / 8 % 2 == 0 { Rule::Freestyle } else { Rule::Standard };
    let variant = |width, height, run| Variant::new(width, height, run).unwrap().with_rule(rule);
    match kind % 8 {
        0 => check_shape(variant(width, height, run % width.max(height) + 1), picks),
        1 => check_shape(variant(width % 6 + 3, height % 6 + 1, run % 3 + 1), picks),
        2 => check_shape(variant(width % 3 + 5, height % 3 + 4, run % 2 + 3), picks),
        3 => check_shape(variant(width % 5 + 5, height % 5 + 5, 5), picks),
        4 => check_shape(Fixed::<9, 8, 4, 2>, picks),
        5 => check_shape(AnyShape::new(width % 15 + 5, height % 19 + 1, run % 5 + 1).unwrap(), picks),
        _ => check_shape(Standard, picks),
    }
}

fn check_shape<S: Shape>(shape: S, picks: &[u8]) {
    let (cells, run) = (vec![vec![None; shape.height().into()]; shape.width().into()], shape.run().into());
    let windows = Rc::new(windows(&cells, run));
    let beyond = Rc::new(beyond(&cells, &windows));
    let board = Board { windows, beyond, cells, run, rule: shape.rule(), turn: Side::First };
    let cell = |(x, y): Place| Cell { x: x as u8, y: y as u8 };
    let members = |cells: S::Cells| cells.iter().map(|index| shape.cell(index));
    walk(Gomoku::new(shape), board, picks, |game, board| {
        let stones = || places(&board.cells).filter_map(|(x, y)| Some((cell((x, y)), board.cells[x][y]?)));
        let fresh = Gomoku::from_stones(shape, stones(), board.turn).unwrap();
        assert_eq!((game.key(), game.outcome()), (fresh.key(), fresh.outcome()));
        // A bit off the board would be one member too many.
        for side in [Side::First, Side::Second] {
            assert!(
                members(game.stones(side)).eq(stones().filter(|stone| stone.1 == side).map(|stone| stone.0))
            );
        }
        assert!(members(game.empty()).eq(board.empty().map(cell)));
        assert!(game.winning_line().eq(board.winning_line().into_iter().map(cell)));
        if game.outcome().is_some() {
            return;
        }

        assert_eq!(game.features()[..], board.features());
        for side in [Side::First, Side::Second] {
            assert!(members(game.winning_cells(side)).eq(board.winning(side).into_iter().map(cell)));
        }
        let (place, rule) = board.reflex();
        assert_eq!(reflex(game, Opening::ByRule), Some((cell(place), rule)));
        if stones().count() <= 6 {
            let mirrored = stones().map(|(Cell { x, y }, side)| (Cell { x: shape.width() - 1 - x, y }, side));
            assert_eq!(
                Gomoku::from_stones(shape, mirrored, board.turn).unwrap().symmetric_key(),
                game.symmetric_key()
            );
        }
        if game.winning_move().is_none() {
            check_greediest_move(game, picks);
        }
    });
}

fn check_greediest_move<S: Shape>(game: &Gomoku<S>, bytes: &[u8]) {
    let odd = std::array::from_fn(|at| bytes.get(at).map_or(0, |&byte| i16::from(byte as i8) * 12));
    for weights in [Weights::DEFAULT, Weights::WINDOWS, Weights::LEARNED, Weights::new(odd)] {
        let for_enemy = |cell| weights.evaluate(&after(game, cell));
        if let Some(greediest) = weights.greediest_move(game) {
            assert_eq!(Some(for_enemy(greediest)), game.moves().map(for_enemy).min());
        }
    }
}
