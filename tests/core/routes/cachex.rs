use thimble_core::problems::cachex::{self, Board, Cell, Colour, Crossing, Error, Heuristic, Solution};
use thimble_core::{Budget, Ending, Random};
use thimble_models::routes::cachex::Grid;

fn board(n: u16, blue: &[(u16, u16)]) -> Board<Vec<u8>> {
    let mut board = Board::on_heap(n).unwrap();
    blue.iter().for_each(|&(r, q)| board.place(Cell::new(r, q), Colour::Blue).unwrap());
    board
}

/// Within a node limit and a memory limit that only a search which follows its cells can keep.
fn frugally(crossing: Crossing) -> Solution {
    cachex::solve(crossing, 64 << 20, &mut Budget::nodes(400_000))
}

fn corner_to_corner(board: &Board<Vec<u8>>) -> Crossing<'_> {
    Crossing::new(board, Cell::new(0, 0), Cell::new(board.size() - 1, board.size() - 1)).unwrap()
}

#[test]
fn the_course_example_costs_8_and_4_for_blue() {
    let board = board(5, &[(1, 0), (1, 1), (1, 3), (3, 2)]);
    let crossing = Crossing::new(&board, Cell::new(4, 2), Cell::new(0, 0)).unwrap();
    assert_eq!([crossing, crossing.owning(Colour::Blue)].map(|it| frugally(it).cost), [Some(8), Some(4)]);
}

#[test]
fn hex_distance_misses_a_way_over_free_stones() {
    let board = board(5, &[(1, 0), (1, 1), (1, 2), (1, 3)]);
    let crossing = Crossing::new(&board, Cell::new(0, 0), Cell::new(0, 3)).unwrap().owning(Colour::Blue);
    assert_eq!(frugally(crossing).cost, Some(2));
    assert_eq!(frugally(crossing.guided_by(Heuristic::HexDistance)).cost, Some(4));
}

#[test]
fn a_huge_board_with_few_stones_takes_few_nodes() {
    let empty = frugally(corner_to_corner(&board(10_000, &[])));
    assert_eq!((empty.cost, empty.expanded), (Some(19_999), 19_998));

    let walled_in = board(10_000, &[(9999, 9998), (9998, 9999)]);
    assert_eq!(frugally(corner_to_corner(&walled_in)).ending, Ending::NoSolution);

    // No path can use more than one of these.
    let scattered = board(10_000, &[(1000, 9000), (5000, 5000), (9000, 1000)]);
    assert_eq!(frugally(corner_to_corner(&scattered).owning(Colour::Blue)).cost, Some(19_998));
}

#[test]
fn the_search_from_the_goal_gives_a_cheapest_path_from_the_start() {
    let (board, start, goal) = (board(500, &[(489, 490), (490, 489)]), Cell::new(0, 0), Cell::new(490, 490));
    let (found, grid) = (frugally(Crossing::new(&board, start, goal).unwrap()), Grid::of(&board, None));
    assert!(found.expanded < 100_000, "one search would flood 240,000 cells");
    assert_eq!([found.cost, Some(grid.cost_of(&found.path, start, goal))], [grid.least_cost(start, goal); 2]);
}

#[test]
fn too_many_own_stones_to_survey_still_give_the_cheapest_path() {
    let (mut board, mut random) = (board(150, &[]), Random::new(1));
    for _ in 0..12_000 {
        let (cell, colour) =
            (Cell::new(1 + random.below(148) as u16, random.below(150) as u16), random.below(2));
        let _ = board.place(cell, [Colour::Red, Colour::Blue][colour as usize]);
    }
    assert!(board.count(Colour::Red) > 4096);
    let least = Grid::of(&board, Some(Colour::Red)).least_cost(Cell::new(0, 0), Cell::new(149, 149));
    assert_eq!(frugally(corner_to_corner(&board).owning(Colour::Red)).cost, Some(least.unwrap()));
}

#[test]
fn thousands_of_own_stones_on_a_nearly_empty_board_take_few_nodes() {
    let mut random = Random::new(1);
    let stones: Vec<_> =
        (0..5000).map(|_| (2 + random.below(1196) as u16, random.below(1200) as u16)).collect();
    let board = board(1200, &stones);
    let crossing = corner_to_corner(&board).owning(Colour::Blue);
    let blind = cachex::solve(crossing.guided_by(Heuristic::None), usize::MAX, &mut Budget::unlimited());
    let guided = frugally(crossing);
    assert!(guided.cost == blind.cost && 50 * guided.expanded < blind.expanded, "{}", guided.expanded);

    let near = Crossing::new(&board, Cell::new(0, 0), Cell::new(0, 2)).unwrap().owning(Colour::Blue);
    assert_eq!(frugally(near).cost, Some(3));
}

#[test]
fn doubling_the_budget_of_two_searches_comes_to_an_end() {
    let wall: Vec<_> = (0..600).map(|q| (300, q)).collect();
    let board = board(600, &wall);
    for (bytes, ending) in [(1 << 20, Ending::OutOfStorage), (64 << 20, Ending::NoSolution)] {
        let mut solutions =
            (14..21).map(|n| cachex::solve(corner_to_corner(&board), bytes, &mut Budget::nodes(1 << n)));
        assert_eq!(solutions.find(|solution| !solution.needs_more_budget()).unwrap().ending, ending);
    }
}

#[test]
fn limits_and_bad_boards_are_values() {
    let mut board = board(300, &[(1, 1)]);
    let blind = corner_to_corner(&board).guided_by(Heuristic::None);
    let cramped = cachex::solve(blind, 100_000, &mut Budget::unlimited());
    assert_eq!((cramped.ending, cramped.needs_more_budget()), (Ending::OutOfStorage, false));
    let hurried = cachex::solve(blind, usize::MAX, &mut Budget::nodes(9));
    assert_eq!((hurried.ending, hurried.needs_more_budget()), (Ending::OutOfBudget, true));

    let (stone, outside) = (Cell::new(1, 1), Cell::new(0, 300));
    assert_eq!((board.place(stone, Colour::Blue), board.count(Colour::Blue)), (Ok(()), 1));
    assert_eq!(board.place(stone, Colour::Red), Err(Error::TwoColours(stone)));
    assert_eq!(board.place(outside, Colour::Red), Err(Error::OffBoard(outside)));
    assert_eq!(Crossing::new(&board, stone, Cell::new(0, 0)).unwrap_err(), Error::Occupied(stone));
    assert_eq!([0, 10_001].map(|n| Board::on_heap(n).unwrap_err()), [Error::Size; 2]);
    assert_eq!(Board::new(5, [0; 6]).unwrap_err(), Error::ShortStorage);
}
