//! Writes random boards as people and programs do, and holds the readers to them.

use thimble_core::Random;
use thimble_core::engine::text::games::{Drawing, board_reader};
use thimble_core::engine::text::{peaks, puzzle, widgets};
use thimble_core::game::Side;
use thimble_core::problems::puzzle::Board;
use thimble_core::problems::widgets::NO_ROAD;

type Cells = Vec<Vec<String>>;

/// One way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dress {
    /// A row a line, with this between the cells.
    Parted(&'static str),
    /// In columns, as NumPy and pandas print them.
    Aligned,
    /// CSV with every cell in quotes.
    Quoted,
    /// CSV that does not begin in column A.
    Padded,
    /// With a rule under the first row.
    Markdown,
    /// With a rule around every row.
    Framed,
    /// On one line, with `/` between the rows.
    Slashes,
    /// `board = [[1, 2], [3, 4]]`
    Python,
    /// `array([[1, 2],` and so on.
    NumPy,
    /// A cell a line.
    Json,
    /// `int board[][] = {{1, 2},` and so on, with comments.
    C,
    /// `[1 2; 3 4]`
    Matlab,
}

impl Dress {
    /// Those that can have a header and labels come first.
    pub const ALL: [Self; 17] = [
        Self::Parted(" "),
        Self::Parted("\t"),
        Self::Parted(","),
        Self::Parted(", "),
        Self::Parted(";"),
        Self::Parted(" | "),
        Self::Aligned,
        Self::Quoted,
        Self::Padded,
        Self::Markdown,
        Self::Framed,
        Self::Slashes,
        Self::Python,
        Self::NumPy,
        Self::Json,
        Self::C,
        Self::Matlab,
    ];
    const TABULAR: usize = 11;

    fn write(self, cells: &Cells) -> String {
        let rows = |cell: &dyn Fn(&String) -> String, between: &str| -> Vec<String> {
            cells.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between)).collect()
        };
        let plain = |between| rows(&String::clone, between);
        let literal =
            |cell: &String| if cell.parse::<u32>().is_ok() { cell.clone() } else { format!("'{cell}'") };
        let rule = |edge: &str| format!("{edge}{}", format!("---{edge}").repeat(cells[0].len()));
        match self {
            Self::Parted(between) => plain(between).join("\n"),
            Self::Aligned => rows(&|cell| format!("{cell:>4}"), " ").join("\n"),
            Self::Quoted => rows(&|cell| format!("\"{cell}\""), ",").join("\n"),
            Self::Padded => format!(",{},,", plain(",").join(",,\n,")),
            Self::Markdown => {
                let mut lines: Vec<String> = plain(" | ").iter().map(|row| format!("| {row} |")).collect();
                lines.insert(1, rule("|"));
                lines.join("\n")
            }
            Self::Framed => {
                let lines = plain(" | ").into_iter().map(|row| format!("| {row} |\n{}", rule("+")));
                format!("{}\n{}", rule("+"), lines.collect::<Vec<_>>().join("\n"))
            }
            Self::Slashes => plain(" ").join("/"),
            Self::Python => format!("board = [[{}]]", rows(&literal, ", ").join("], [")),
            Self::NumPy => format!("array([[{}]], dtype=int8)", rows(&literal, ", ").join("],\n       [")),
            Self::Json => format!("[\n [\n  {}\n ]\n]", rows(&literal, ",\n  ").join("\n ],\n [\n  ")),
            Self::C => {
                format!("int board[9][9] = {{\n  {{{}}}\n}};", rows(&literal, ", ").join("}, // a row\n  {"))
            }
            Self::Matlab => format!("[{}]", plain(" ").join("; ")),
        }
    }

    /// The table, perhaps with a title or a comment above it.
    fn write_with_heading(self, cells: &Cells, random: &mut Random) -> String {
        let heading = ["", "", "# my board\n", "Exercise three\n\n", "\n\n"][random.below(5) as usize];
        format!("{heading}{}\n", self.write(cells))
    }

    /// Where the dress allows, sometimes with letters above the columns and `numbers` beside the rows.
    fn write_with_margins(self, mut cells: Cells, numbers: &[usize], random: &mut Random) -> String {
        if Self::ALL[..Self::TABULAR].contains(&self) && random.below(2) == 0 {
            let letters = ('A'..='Z').take(cells[0].len()).map(String::from);
            let header = [String::new()].into_iter().chain(letters).collect();
            cells.iter_mut().zip(numbers).for_each(|(row, number)| row.insert(0, number.to_string()));
            cells.insert(0, header);
        }
        self.write_with_heading(&cells, random)
    }
}

fn table<T: ToString>(cells: &[T], width: usize) -> Cells {
    cells.chunks(width).map(|row| row.iter().map(T::to_string).collect()).collect()
}

fn side(random: &mut Random, least: u32, most: u32) -> usize {
    // Small boards are the ones that can be mistaken for something else.
    let most = if random.below(2) == 0 { least + 2 } else { most };
    (least + random.below(most - least + 1)) as usize
}

/// A puzzle reads back.
pub fn check_puzzle(dress: Dress, random: &mut Random) {
    let width = side(random, 2, 10);
    let height = side(random, 2, 10);
    let board = Board::blank_last(width as u8, height as u8).unwrap().shuffled(random);
    let blank = ["0", "0", "_", "x", "*"][random.below(5) as usize];
    let mut cells = table(board.tiles(), width);
    cells.iter_mut().flatten().filter(|cell| *cell == "0").for_each(|cell| *cell = blank.into());
    let text = dress.write_with_heading(&cells, random);
    assert_eq!(puzzle::one_board(&text).map(|reading| reading.value), Ok(board), "\n{text}");
}

/// A grid reads back, or is refused because it could be read otherwise. Returns whether it was read.
pub fn check_peaks(dress: Dress, random: &mut Random) -> bool {
    let width = side(random, 2, 20);
    let height = side(random, 2, 20);
    let heights: Vec<u8> = (0..width * height).map(|_| random.below(10) as u8).collect();
    let numbers: Vec<usize> = (1..=height).collect();
    let text = dress.write_with_margins(table(&heights, width), &numbers, random);
    match peaks::read(&text) {
        Ok(reading) => {
            assert_eq!((reading.value.values, reading.value.columns), (heights, width), "\n{text}")
        }
        Err(error) if error.contains("could be") => return false,
        Err(error) => panic!("{error}\n{text}"),
    }
    true
}

/// A gomoku board reads back.
pub fn check_gomoku(dress: Dress, random: &mut Random) {
    let width = side(random, 3, 19);
    let height = side(random, 3, 19);
    let sets = [[".", "X", "O"], ["_", "x", "o"], [".", "R", "B"], ["0", "1", "2"], ["-", "X", "O"]];
    let symbols = sets[random.below(5) as usize];
    let mut squares: Vec<usize> =
        (0..width * height).map(|_| random.below(6).saturating_sub(3) as usize).collect();
    // An empty square and a stone in the top row show how the board is drawn.
    squares[..3].copy_from_slice(&[1, 0, 0]);
    let drawn: Vec<&str> = squares.iter().map(|&square| symbols[square]).collect();
    let numbers: Vec<usize> = (1..=height).rev().collect();
    let text = dress.write_with_margins(table(&drawn, width), &numbers, random);

    let drawing = board_reader("gomoku").unwrap()(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(squares_of(drawing.value), (width, squares), "\n{text}");
}

/// A board between bars, whose empty squares are blank, reads back. Or it is refused because its outer
/// bars could be a frame. Returns whether it was read.
pub fn check_blank_squares(random: &mut Random) -> bool {
    let width = side(random, 3, 9);
    let height = side(random, 3, 9);
    let mut squares = vec![0; width * height];
    for stone in 0..1 + random.below(6) as usize {
        squares[random.below((width * height) as u32) as usize] = 1 + stone % 2;
    }
    let bar = ["|", " | "][random.below(2) as usize];
    let padding = &bar[..bar.len() / 2];
    let opening = bar.trim_start();
    let edges = [["", ""], [padding, padding], [opening, bar.trim_end()], [opening, ""], ["", bar]];
    let [before, after] = edges[random.below(5) as usize];
    let is_framed = before.contains('|') && after.contains('|');
    let line = |cells: &[&str]| format!("{before}{}{after}", cells.join(bar));
    let joined = line(&vec![" "; width]).replace(' ', "-").replace('|', "+") + "\n";
    let rule = ["", &joined, &joined.replace('+', "-")][random.below(3) as usize].to_string();
    // With its last spaces cut off, a board that has a bar before each square looks framed.
    let is_trimmed = random.below(2) == 0 && before != opening;
    let mut text = String::new();
    for row in squares.chunks(width) {
        let cells: Vec<&str> = row.iter().map(|&square| [" ", "X", "O"][square]).collect();
        let line = line(&cells);
        text += &format!("{}\n{rule}", if is_trimmed { line.trim_end() } else { &line });
    }
    if is_framed && random.below(2) == 0 {
        text.extend((1..=width).map(|column| format!(" {column}")));
    }
    match board_reader("gomoku").unwrap()(&text) {
        Ok(drawing) => assert_eq!(squares_of(drawing.value), (width, squares), "\n{text}"),
        Err(error) if error.contains("could be a frame") && !is_framed && rule != joined => return false,
        Err(error) => panic!("{error}\n{text}"),
    }
    true
}

/// Its width, and row by row from the top 0 for an empty square, 1 for red and 2 for blue.
fn squares_of(drawing: Drawing) -> (usize, Vec<usize>) {
    let [width, height] = [drawing.width, drawing.height].map(usize::from);
    let mut squares = vec![0; width * height];
    for (cell, side) in drawing.pieces {
        let row = height - 1 - usize::from(cell.y);
        squares[row * width + usize::from(cell.x)] = if side == Side::First { 1 } else { 2 };
    }
    (width, squares)
}

/// A table of distances reads back.
pub fn check_distances(dress: Dress, random: &mut Random) {
    if matches!(dress, Dress::Slashes | Dress::Matlab) {
        return;
    }
    let factories = side(random, 2, 9);
    let letters: Vec<char> =
        ["ABCDEFGHI", "123456789"][random.below(2) as usize].chars().take(factories).collect();
    let road = |at| match random.below(8) {
        _ if at % (factories + 1) == 0 => 0,
        0 => NO_ROAD,
        _ => random.below(2000),
    };
    let miles: Vec<u32> = (0..factories * factories).map(road).collect();
    let written: Vec<String> =
        miles.iter().map(|&miles| if miles == NO_ROAD { "-".into() } else { miles.to_string() }).collect();
    let mut cells = table(&written, factories);
    cells.iter_mut().zip(&letters).for_each(|(row, letter)| row.insert(0, letter.to_string()));
    let corner = ["", "from"][random.below(2) as usize];
    cells.insert(0, [corner.into()].into_iter().chain(letters.iter().map(char::to_string)).collect());
    let text = dress.write_with_heading(&cells, random);

    let table = widgets::distances(&text).unwrap_or_else(|error| panic!("{error}\n{text}")).value;
    assert_eq!((table.letters, table.units), (letters, miles), "\n{text}");
}
