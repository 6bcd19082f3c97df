//! Maps of 64 × 64 that are hard on a search's storage: long paths, wide frontiers and many dead ends.

/// Whether the cell at x and y is free.
pub type Shape = fn(u16, u16) -> bool;

/// Each with its name.
pub const SHAPES: [(&str, Shape); 8] = [
    ("open field", |_, _| true),
    ("spiral", spiral),
    ("serpent", |x, y| y % 2 == 0 || x == if y % 4 == 1 { 63 } else { 0 }),
    ("staircases", staircases),
    ("comb", |x, y| x % 2 == 0 || y == 32),
    ("checkerboard", |x, y| (x + y) % 2 == 0),
    ("pillars", |x, y| x % 2 == 0 || y % 2 == 0),
    ("walled-in corner", |x, y| x.min(y) != 61),
];

/// Rings, each with a door to the next and a wall that makes the way to that door the long one.
fn spiral(x: u16, y: u16) -> bool {
    let ring = x.min(y).min(63 - x).min(63 - y);
    ring.is_multiple_of(2) != (x == ring && y == ring + 1)
}

/// Diagonal corridors, joined at alternate ends. They hold two cells in three.
fn staircases(x: u16, y: u16) -> bool {
    let is_door = if (x + y) % 6 == 2 { x == 0 || y == 63 } else { y == 0 || x == 63 };
    (x + y) % 3 != 2 || is_door
}

/// Starts and goals, all of them free: corner to corner, and between a corner and the middle.
pub fn queries(shape: Shape) -> [[(u16, u16); 2]; 3] {
    let free_near = |x: u16, y: u16| (0..=x).rev().map(|x| (x, y)).find(|&(x, y)| shape(x, y)).unwrap();
    let corner = free_near(63, 63);
    let middle = free_near(33, 32);
    [[(0, 0), corner], [(0, 0), middle], [corner, middle]]
}
