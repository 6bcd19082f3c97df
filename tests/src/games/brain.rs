//! A Gomocup manager that keeps a plain board of its own, and sends commands in any order.

use std::collections::BTreeMap;

use thimble_core::engine::Limits;
use thimble_core::engine::game::Agent;
use thimble_core::engine::gomocup::{Brain, Response};

/// Each with 1 for the brain, or 2.
type Stones = BTreeMap<(i32, i32), u8>;

fn brain() -> Brain {
    let mut limits = Limits::default().nodes(30);
    limits.memory = 1 << 14;
    Brain::new(Agent::BEST, limits, 0)
}

/// Any text gets no more than a printable line for each of its own, and a game can be begun after it.
pub fn survives(text: &str) {
    let mut brain = brain();
    for line in text.split('\n') {
        if let Response::Line(answer) = brain.hear(line) {
            assert!(!answer.is_empty() && !answer.contains(char::is_control), "{line:?}: {answer:?}");
        }
    }
    let mut manager = Manager { brain, size: None, stones: Stones::new(), rule: 0 };
    manager.tell("INFO rule 0");
    manager.tell("INFO max_memory 0");
    manager.start(6, 5);
    manager.expect_move("BEGIN", Some(Stones::new()));
}

/// Each three bytes are a command. The brain refuses those that the manager's board refuses, and no others.
pub fn check(bytes: &[u8]) {
    let mut manager = Manager { brain: brain(), size: None, stones: Stones::new(), rule: 0 };
    let mut commands = bytes.as_chunks().0.iter();
    while let Some(&[kind, x, y]) = commands.next() {
        let cell = cell(x, y);
        let name = format!("{},{}", cell.0, cell.1);
        match kind % 32 {
            0 | 1 => manager.start(i32::from(x % 5) + 4, i32::from(y % 3) + 5),
            2 => {
                manager.rule = [0, 1, 0, 1, 0, 1, 2, 4, 5, 8, 9][usize::from(x % 11)];
                manager.tell(&format!("INFO rule {}", manager.rule));
            }
            3 => {
                let empty =
                    Some(Stones::new()).filter(|_| manager.size.is_some() && manager.stones.is_empty());
                manager.expect_move("BEGIN", empty);
            }
            4 => {
                manager.expect("RESTART", manager.size.map(|_| "OK"));
                manager.stones.clear();
            }
            5..=7 => {
                let is_there = manager.stones.remove(&cell).is_some();
                manager.expect(&format!("TAKEBACK {name}"), is_there.then_some("OK"));
            }
            8..=11 => {
                let after = manager.with(&manager.stones, cell, 1);
                manager.expect(&format!("PLAY {name}"), after.as_ref().map(|_| name.as_str()));
                manager.stones = after.unwrap_or(manager.stones);
            }
            12 | 13 => manager.send_board(&mut commands.by_ref().take(usize::from(x % 6))),
            _ => manager.expect_move(&format!("TURN {name}"), manager.with(&manager.stones, cell, 2)),
        }
    }
}

fn cell(x: u8, y: u8) -> (i32, i32) {
    (i32::from(x % 8), i32::from(y % 7))
}

struct Manager {
    brain: Brain,
    size: Option<(i32, i32)>,
    stones: Stones,
    rule: u8,
}

impl Manager {
    fn tell(&mut self, line: &str) {
        assert_eq!(self.brain.hear(line), Response::Silence, "{line}");
    }

    fn ask(&mut self, line: &str) -> String {
        match self.brain.hear(line) {
            Response::Line(answer) => answer,
            other => panic!("{line}: {other:?}"),
        }
    }

    /// `None` is a refusal.
    fn expect(&mut self, line: &str, expected: Option<&str>) {
        let answer = self.ask(line);
        assert_eq!(Some(answer.as_str()).filter(|answer| !answer.starts_with("ERROR ")), expected, "{line}");
    }

    fn start(&mut self, width: i32, height: i32) {
        let line =
            if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") };
        self.expect(&line, (width >= 5).then_some("OK"));
        if width >= 5 {
            self.size = Some((width, height));
            self.stones.clear();
        }
    }

    fn send_board(&mut self, lines: &mut dyn Iterator<Item = &[u8; 3]>) {
        self.tell("BOARD");
        let mut stones = self.size.map(|_| Stones::new());
        for &[field, x, y] in lines {
            let (x, y) = cell(x, y);
            let owner = field % 2 + 1;
            self.tell(&format!("{x},{y},{owner}"));
            stones = stones.and_then(|stones| self.with(&stones, (x, y), owner));
        }
        self.expect_move("DONE", stones);
    }

    /// `position` is what `line` makes of the board, or `None` if it is illegal.
    fn expect_move(&mut self, line: &str, position: Option<Stones>) {
        let Some(position) = position.filter(|_| self.rule <= 1) else { return self.expect(line, None) };
        self.stones = position;
        if self.is_over() {
            return self.expect(line, None);
        }
        let answer = self.ask(line);
        let cell = answer.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        let after = cell.and_then(|cell| self.with(&self.stones, cell, 1));
        self.stones = after.unwrap_or_else(|| panic!("{line}: {answer} with {:?}", self.stones));
    }

    fn with(&self, stones: &Stones, (x, y): (i32, i32), owner: u8) -> Option<Stones> {
        let (width, height) = self.size?;
        let mut after = stones.clone();
        let was_empty = after.insert((x, y), owner).is_none();
        (was_empty && (0..width).contains(&x) && (0..height).contains(&y)).then_some(after)
    }

    fn is_over(&self) -> bool {
        let begins_five = |(&(x, y), owner): (&(i32, i32), &u8)| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(dx, dy)| {
                let is_own = |step: i32| self.stones.get(&(x + step * dx, y + step * dy)) == Some(owner);
                (0..5).all(is_own) && (self.rule == 0 || !is_own(-1) && !is_own(5))
            })
        };
        let is_full = self.size.is_some_and(|(width, height)| self.stones.len() as i32 == width * height);
        is_full || self.stones.iter().any(begins_five)
    }
}
