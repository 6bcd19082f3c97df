//! Paths on a map of up to 64 × 64 cells that is typed in, in storage that no such map can outgrow.

use thimble_core::problems::grid::{BitMap, Cell, Flood, Query, Wave, Ways, bit_map_words, layer_words};
use thimble_core::{Budget, Ending};

use crate::Terminal;
use crate::meter::{Cost, Stopwatch};

const SIDE: u16 = 64;
/// The path is walked once for every so many rows of the drawing, since there is no room to keep it.
const ROWS_AT_ONCE: u16 = 8;

/// A map that has been typed in. All outside its rows and columns is wall.
pub struct Maze<'a> {
    map: BitMap<&'a mut [u64]>,
    width: u16,
    height: u16,
    start: Option<Cell>,
    goal: Option<Cell>,
}

/// Finds and shows the path from a start to a goal.
pub type Solve = fn(&Terminal, &Maze, Cell, Cell);

/// Asks for maps and solves them, until it is told to quit.
pub fn run(terminal: &Terminal, solve: Solve) -> bool {
    terminal.text("Type a map of up to 64 x 64, a row a line, and then an empty line; or quit.\n");
    terminal.text("# is a wall, . is free, S is the start and G is the goal.\n");
    let mut words = [0; bit_map_words(SIDE, SIDE)];
    loop {
        let Ok(map) = BitMap::new(SIDE, SIDE, &mut words[..]) else { return false };
        let mut maze = Maze { map, width: 0, height: 0, start: None, goal: None };
        if !maze.ask(terminal) {
            return true;
        }
        match (maze.start, maze.goal) {
            (Some(start), Some(goal)) => solve(terminal, &maze, start, goal),
            _ => _ = terminal.text("A map needs an S and a G.\n"),
        }
    }
}

/// A cheapest path in four ways, in two bits a cell.
pub fn in_four_ways(terminal: &Terminal, maze: &Maze, start: Cell, goal: Cell) {
    let mut labels = [[0; 2]; layer_words(SIDE, SIDE)];
    if let Ok(wave) = &mut Wave::new(&maze.map, start, &[goal], &mut labels) {
        let run = Run::of(terminal, &mut |budget| wave.run(budget));
        maze.show(terminal, run, &|visit| wave.path().for_each(visit));
    }
}

/// A path in eight ways within 0.2% of the least cost, in 17 bits a cell.
pub fn in_eight_ways(terminal: &Terminal, maze: &Maze, start: Cell, goal: Cell) {
    let mut costs = [0; SIDE as usize * SIDE as usize];
    let mut open = [0; layer_words(SIDE, SIDE)];
    if let Ok(flood) =
        &mut Flood::new(&maze.map, Query::new(start, &[goal], Ways::Eight), &mut costs, &mut open)
    {
        let run = Run::of(terminal, &mut |budget| flood.run(budget));
        maze.show(terminal, run, &|visit| flood.path().for_each(visit));
    }
}

struct Run {
    ending: Ending,
    nodes: u64,
    cost: Cost,
}

impl Run {
    /// Runs `search` until it ends, or a key is pressed.
    #[inline(never)]
    fn of(terminal: &Terminal, search: &mut dyn FnMut(&mut Budget) -> Ending) -> Self {
        let is_key_pressed = || terminal.is_key_pressed();
        let mut budget = Budget::unlimited().stop_when(&is_key_pressed).poll_every(1);
        let stopwatch = Stopwatch::start();
        let ending = search(&mut budget);
        Self { ending, nodes: budget.spent(), cost: stopwatch.stop() }
    }
}

/// Shows each cell of a path to its argument, from the start.
type Path<'a> = &'a dyn Fn(&mut dyn FnMut(Cell));

impl Maze<'_> {
    /// Takes rows up to an empty line. False if it is told to quit.
    // Not inlined, so that the line is off the stack before the search begins.
    #[inline(never)]
    fn ask(&mut self, terminal: &Terminal) -> bool {
        for place in 0..SIDE * SIDE {
            _ = self.map.set_wall(Cell::new(place % SIDE, place / SIDE), true);
        }
        loop {
            match terminal.read_line("row> ", &mut [0; SIDE as usize]) {
                "quit" => return false,
                "" if self.height > 0 => return true,
                "" => {}
                row => {
                    if let Err(cause) = self.add_row(row.as_bytes()) {
                        terminal.text(cause);
                    }
                }
            }
        }
    }

    /// A row that is refused changes nothing. The terminal has put it in lower case.
    fn add_row(&mut self, row: &[u8]) -> Result<(), &'static str> {
        let marks = |sign, known: Option<Cell>| {
            row.iter().filter(|&&cell| cell == sign).count() + usize::from(known.is_some())
        };
        if self.height == SIDE {
            return Err("A map has at most 64 rows. An empty line ends it.\n");
        } else if !row.iter().all(|cell| matches!(cell, b'#' | b'.' | b's' | b'g')) {
            return Err("Only # . S and G, please. Type the row again.\n");
        } else if self.height > 0 && row.len() != usize::from(self.width) {
            return Err("That row is not as long as the first. Type it again.\n");
        } else if marks(b's', self.start) > 1 || marks(b'g', self.goal) > 1 {
            return Err("A map has one S and one G. Type the row again.\n");
        }
        for (x, &sign) in (0..).zip(row) {
            let cell = Cell::new(x, self.height);
            _ = self.map.set_wall(cell, sign == b'#');
            match sign {
                b's' => self.start = Some(cell),
                b'g' => self.goal = Some(cell),
                _ => {}
            }
        }
        self.width = row.len() as u16;
        self.height += 1;
        Ok(())
    }

    #[inline(never)]
    fn show(&self, terminal: &Terminal, run: Run, path: Path) {
        match run.ending {
            Ending::Solved => {
                self.draw(terminal, path);
                show_steps(terminal, path)
            }
            Ending::NoSolution => terminal.text("There is no path"),
            Ending::OutOfBudget => terminal.text("Interrupted"),
            Ending::OutOfStorage => terminal.text("Out of storage"),
        };
        run.cost.show(terminal.text(" (").count(run.nodes, " node").text(")\n"));
    }

    fn draw(&self, terminal: &Terminal, path: Path) {
        let mut on_path = [0u64; ROWS_AT_ONCE as usize];
        let band_row = |y: u16| usize::from(y % ROWS_AT_ONCE);
        for y in 0..self.height {
            if band_row(y) == 0 {
                on_path.fill(0);
                path(&mut |cell| {
                    if cell.y() / ROWS_AT_ONCE == y / ROWS_AT_ONCE {
                        on_path[band_row(cell.y())] |= 1 << cell.x();
                    }
                });
            }
            for x in 0..self.width {
                terminal.byte(match Cell::new(x, y) {
                    cell if Some(cell) == self.start => b'S',
                    cell if Some(cell) == self.goal => b'G',
                    _ if on_path[band_row(y)] >> x & 1 != 0 => b'*',
                    cell if self.map.is_free(cell) => b'.',
                    _ => b'#',
                });
            }
            terminal.byte(b'\n');
        }
    }
}

fn show_steps<'a>(terminal: &'a Terminal, path: Path) -> &'a Terminal {
    let mut straight = 0u32;
    let mut diagonal = 0u32;
    let mut last: Option<Cell> = None;
    path(&mut |cell| match last.replace(cell) {
        Some(last) if last.x() != cell.x() && last.y() != cell.y() => diagonal += 1,
        Some(_) => straight += 1,
        None => {}
    });
    terminal.text("Steps: ").number(straight).text(" straight, ").number(diagonal).text(" diagonal")
}
