//! The course's JSON: `{"n": 5, "board": [["b", 1, 0]], "start": [4, 2], "goal": [0, 0]}`.

use std::fmt;
use std::prelude::v1::*;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::Random;
use crate::engine::text::{json, quoted};
use crate::problems::cachex::{Board, Cell, Colour, Crossing, Error, MAX_SIDE};

const EXAMPLE: &str = r#"{"n": 5, "board": [["b", 1, 0]], "start": [4, 2], "goal": [0, 0]}"#;

/// A board, and two empty cells of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Task {
    /// The stones.
    pub board: Board<Vec<u8>>,
    /// Where the path begins.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
}

impl Task {
    /// A board of size `n` between two random cells. Of a hundred other cells, about `red` and `blue` have
    /// stones of those colours.
    pub fn random(n: u16, red: u32, blue: u32, random: &mut Random) -> Result<Self, Error> {
        let mut any_cell = || Cell::new(random.below(n.into()) as u16, random.below(n.into()) as u16);
        let start = any_cell();
        let goal = any_cell();
        let mut board = Board::on_heap(n)?;
        for r in 0..n {
            for q in 0..n {
                let cell = Cell::new(r, q);
                if cell == start || cell == goal {
                    continue;
                }
                match random.below(100) {
                    draw if draw < red => board.place(cell, Colour::Red)?,
                    draw if draw - red < blue => board.place(cell, Colour::Blue)?,
                    _ => {}
                }
            }
        }
        Ok(Self { board, start, goal })
    }

    /// The file that [`read`] reads, as a value. For a large board, the task's `Display` takes far less memory.
    #[inline]
    pub fn to_json(&self) -> Value {
        let mut stones = Vec::new();
        for (letter, colour) in [("r", Colour::Red), ("b", Colour::Blue)] {
            for cell in self.board.stones(colour) {
                stones.push((letter, cell.r(), cell.q()));
            }
        }
        json::object(&[
            ("n", &self.board.size()),
            ("board", &stones),
            ("start", &[self.start.r(), self.start.q()]),
            ("goal", &[self.goal.r(), self.goal.q()]),
        ])
    }

    /// The path problem, in which the stones of `own` are free to cross.
    pub fn crossing(&self, own: Option<Colour>) -> Result<Crossing<'_>, Error> {
        let crossing = Crossing::new(&self.board, self.start, self.goal)?;
        Ok(own.map_or(crossing, |colour| crossing.owning(colour)))
    }
}

/// The file that [`read`] reads, on one line.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"{{"n": {}, "board": ["#, self.board.size())?;
        let mut between = "";
        for (letter, colour) in [('r', Colour::Red), ('b', Colour::Blue)] {
            for cell in self.board.stones(colour) {
                write!(f, r#"{between}["{letter}",{},{}]"#, cell.r(), cell.q())?;
                between = ", ";
            }
        }
        let Self { start, goal, .. } = self;
        write!(f, r#"], "start": [{},{}], "goal": [{},{}]}}"#, start.r(), start.q(), goal.r(), goal.q())
    }
}

/// The task in `text`. An error names the place, the cause and the mend.
pub fn read(text: &str) -> Result<Task, String> {
    let file: File = serde_json::from_str(text).map_err(|error| {
        let kind = if error.is_data() { "" } else { "broken JSON: " };
        format!("{kind}{error}; a board looks like {EXAMPLE}")
    })?;
    let missing = |key| format!("the key \"{key}\" is missing; a board looks like {EXAMPLE}");
    let Whole(n) = file.n.ok_or_else(|| missing("n"))?;
    let stones = file.board.ok_or_else(|| missing("board"))?;
    let start = file.start.ok_or_else(|| missing("start"))?;
    let goal = file.goal.ok_or_else(|| missing("goal"))?;

    let board = u16::try_from(n).ok().and_then(|n| Board::on_heap(n).ok());
    let mut board = board.ok_or_else(|| format!("\"n\" is {n}, but must be from 1 to {MAX_SIDE}"))?;
    let on_board = |Place(r, q): Place| {
        let is_on = (0..n).contains(&r) && (0..n).contains(&q);
        let off =
            || format!("({r},{q}) is off the board; with n = {n}, rows and columns run from 0 to {}", n - 1);
        is_on.then(|| Cell::new(r as u16, q as u16)).ok_or_else(off)
    };
    for (number, Stone(colour, place)) in (1..).zip(stones) {
        on_board(place)
            .and_then(|cell| board.place(cell, colour).map_err(|error| format!("{error}; remove one")))
            .map_err(|cause| format!("stone {number} of \"board\": {cause}"))?;
    }
    let end = |name, place| match on_board(place) {
        Ok(cell) if board.stone(cell).is_some() => {
            Err(format!("the {name} {cell} is occupied; choose an empty cell"))
        }
        other => other.map_err(|cause| format!("the {name} {cause}")),
    };
    Ok(Task { start: end("start", start)?, goal: end("goal", goal)?, board })
}

/// Reads `r`, `b`, `red` and `blue`.
#[doc(hidden)]
pub fn colour(name: &str) -> Result<Colour, String> {
    name.trim().parse().map_err(|_| format!("the colour {} is neither r nor b", quoted(name)))
}

#[derive(Default)]
struct File {
    n: Option<Whole>,
    board: Option<Vec<Stone>>,
    start: Option<Place>,
    goal: Option<Place>,
}

struct Stone(Colour, Place);
struct Place(i32, i32);
/// Also as `4.0` or `"4"`.
struct Whole(i32);

/// Implements `Deserialize` by the `Visitor` methods given; serde adds the line and column to errors.
macro_rules! read_as {
    ($type:ty, $expected:literal, $($methods:tt)*) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Reader;
                impl<'de> Visitor<'de> for Reader {
                    type Value = $type;

                    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                        f.write_str($expected)
                    }

                    $($methods)*
                }
                deserializer.deserialize_any(Reader)
            }
        }
    };
}

read_as! { File, "an object",
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<File, A::Error> {
        let mut file = File::default();
        while let Some(key) = map.next_key::<String>()? {
            let is_repeated = match key.trim().to_lowercase().as_str() {
                "n" => file.n.replace(map.next_value()?).is_some(),
                "board" => file.board.replace(map.next_value()?).is_some(),
                "start" => file.start.replace(map.next_value()?).is_some(),
                "goal" => file.goal.replace(map.next_value()?).is_some(),
                _ => map.next_value().map(|IgnoredAny| false)?,
            };
            if is_repeated {
                return Err(de::Error::custom(format!("the key {} is there twice", quoted(&key))));
            }
        }
        Ok(file)
    }
}

read_as! { Stone, "a stone: colour, row and column",
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Stone, A::Error> {
        let name: String = items.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        Ok(Stone(colour(&name).map_err(de::Error::custom)?, last_two(items, "a stone is a colour, a row and a column")?))
    }
}

read_as! { Place, "a cell: row and column",
    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Place, A::Error> {
        last_two(items, "a cell is a row and a column")
    }
}

read_as! { Whole, "a whole number",
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Whole, E> {
        match number as i32 {
            whole if f64::from(whole) == number => Ok(Whole(whole)),
            _ if number.fract() == 0.0 => Err(E::custom(format!("{number:?} is beyond the largest board, of {MAX_SIDE}"))),
            _ => Err(E::invalid_value(de::Unexpected::Float(number), &self)),
        }
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Whole, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Whole, E> {
        self.visit_f64(number as f64)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Whole, E> {
        text.trim().parse().map(Whole).map_err(|_| E::custom(format!("{} is not a whole number", quoted(text))))
    }
}

fn last_two<'de, A: SeqAccess<'de>>(mut items: A, rule: &str) -> Result<Place, A::Error> {
    if let Some(Whole(r)) = items.next_element()?
        && let Some(Whole(q)) = items.next_element()?
        && items.next_element::<IgnoredAny>()?.is_none()
    {
        return Ok(Place(r, q));
    }
    Err(de::Error::custom(format!("wrong number of items ({rule})")))
}
