//! `thimble puzzle` alone: the course's dialogue.

use thimble_core::engine::Limit;
use thimble_core::engine::puzzle::{HeuristicName, Method, Request, Solver, Task};
use thimble_core::engine::text::puzzle::one_row;
use thimble_core::path::Algorithm;
use thimble_core::problems::puzzle::Board;

use super::effort::end_of_trace;
use super::solver;
use super::trace::{AbridgedTrace, rows};
use crate::shell::prompt::Prompt;
use crate::shell::{Context, Exit, Failure, Result};

const DEFAULTS: [(&str, &str); 6] = [
    ("Trivial", "1 2 3/4 5 6/7 8 0"),
    ("Very Easy", "1 2 3/4 5 6/7 0 8"),
    ("Easy", "1 2 0/4 5 3/7 8 6"),
    ("Doable", "0 1 2/4 5 3/7 8 6"),
    ("Oh Boy", "8 7 1/6 0 2/5 4 3"),
    ("Impossible", "1 2 3/4 5 6/8 7 0"),
];
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const ALGORITHMS: &str = "Select algorithm. (1) for Uniform Cost Search, (2) for the Misplaced Tile Heuristic, \
                          or (3) the Manhattan Distance Heuristic.\n\
                          To compare, you may also type bfs, dfs, iddfs, greedy or ida.";

pub fn run(context: &Context) -> Result<Exit> {
    if context.json {
        return Err(Failure::input("the dialogue has no JSON form; use thimble puzzle solve BOARD --json"));
    }
    let mut prompt = Prompt::default();
    let board =
        match prompt.ask("Type '1' to use a default puzzle, or '2' to create your own.", choice(1, 2))? {
            Some(1) => default_board(&mut prompt)?,
            Some(_) => own_board(&mut prompt)?,
            None => None,
        };
    let Some(board) = board else { return Ok(Exit::Answered) };
    let Some(request) = prompt.ask(ALGORITHMS, search)? else { return Ok(Exit::Answered) };

    let task = Task::new(board);
    let mut trace = AbridgedTrace::default();
    let tracer = &mut |board: &Board, cost, estimate| trace.add(board, cost, estimate);
    let solver = Solver::new(solver::config(context));
    let answer = solver.trace(&task, request, tracer).map_err(Failure::input)?;
    trace.into_parts().try_for_each(|part| say!("{part}"))?;
    say!("{}", end_of_trace(&answer))?;
    if answer.stopped_by == Some(Limit::Memory) {
        note!(
            "These searches keep every board that they see. This one does not: thimble puzzle solve \"{}\"",
            task.board
        );
    }
    Ok(answer.status().into())
}

fn choice(least: usize, most: usize) -> impl Fn(&str) -> std::result::Result<usize, String> {
    move |answer| {
        let number = answer.trim_matches(['\'', '(', ')']).parse().ok();
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or(format!("Please type a number from {least} to {most}."))
    }
}

/// One of the course's three by its number, or any by its name.
fn search(answer: &str) -> std::result::Result<Request, String> {
    let Ok(algorithm) = answer.parse::<Algorithm>() else {
        return choice(1, 3)(answer).map(|number| Method::COURSE[number - 1].into());
    };
    let mut request = Request::default();
    request.algorithm = Some(algorithm.into());
    request.heuristic = Some(HeuristicName::Manhattan);
    Ok(request)
}

fn default_board(prompt: &mut Prompt) -> Result<Option<Board>> {
    let menu: Vec<String> =
        (0..).zip(DEFAULTS).map(|(number, (name, _))| format!("({number}) {name}")).collect();
    let question = format!("Choose a difficulty from 0 to 5: {}.", menu.join(", "));
    let Some(number) = prompt.ask(&question, choice(0, 5))? else { return Ok(None) };
    let (name, board) = DEFAULTS[number];
    let board = board.parse().map_err(Failure::input)?;
    say!("Difficulty '{name}':\n{}", rows(&board))?;
    Ok(Some(board))
}

fn own_board(prompt: &mut Prompt) -> Result<Option<Board>> {
    say!("Type the tiles of each row with spaces between them, and 0 for the blank.")?;
    let mut tiles = Vec::new();
    let mut side = None;
    for ordinal in ORDINALS {
        let accept = |typed: &str| {
            next_row(typed, &tiles, side).map_err(|cause| format!("That row will not do: {cause}."))
        };
        let Some(row) = prompt.ask(&format!("Enter the {ordinal} row:"), accept)? else { return Ok(None) };
        let side = *side.get_or_insert(row.len());
        tiles.extend(row);
        if tiles.len() == side * side {
            break;
        }
    }
    let side = side.unwrap_or(0) as u8;
    Board::new(side, side, &tiles).map(Some).map_err(Failure::input)
}

fn next_row(typed: &str, earlier: &[u8], side: Option<usize>) -> std::result::Result<Vec<u8>, String> {
    let row = one_row(typed)?;
    match side {
        Some(side) if row.len() != side => {
            return Err(format!("it needs {side} tiles, like the first, and has {}", row.len()));
        }
        None if !(2..=ORDINALS.len()).contains(&row.len()) => {
            return Err("it needs from 2 to 10 tiles, with spaces between them".into());
        }
        _ => {}
    }
    let last = row.len() * row.len() - 1;
    let mut tiles = Vec::new();
    for tile in row {
        if tile as usize > last {
            return Err(format!("tile {tile} is too large; the tiles are 1 to {last}, and 0 is the blank"));
        }
        if earlier.iter().chain(&tiles).any(|&other| u32::from(other) == tile) {
            return Err(format!("tile {tile} is on the board already"));
        }
        tiles.push(tile as u8);
    }
    Ok(tiles)
}
