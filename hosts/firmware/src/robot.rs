//! A robot that plans its errands: it carries parcels along a corridor of four rooms, one at a time.

use core::mem::MaybeUninit;

use heapless::Vec;
use thimble_core::plan::{Cost, Fluent, Forward, Heuristic, Method, Role, Strips};
use thimble_core::{Budget, Ending};

use crate::Terminal;
use crate::meter::Stopwatch;

const ROOMS: u32 = 4;
const MAX_PARCELS: usize = 2;
/// Enough for any two errands.
const BLOCK_BYTES: usize = 12 * 1024;
const MAX_STEPS: usize = 32;

const HELP: &str = "I am in room a of a, b, c and d. Give one or two errands, like ad cb: from a to d, \
                    and from c to b. Or: quit.\n";

/// For each parcel, the room where it is and the one where it belongs.
pub struct Errands(Vec<[u32; 2], MAX_PARCELS>);

enum Step {
    Go { from: u32, to: u32 },
    Take { parcel: u32, room: u32 },
    Leave { parcel: u32, room: u32 },
}

const HAND_IS_EMPTY: Fluent = 0;

const fn robot_in(room: u32) -> Fluent {
    1 + room
}

const fn parcel_in(parcel: u32, room: u32) -> Fluent {
    1 + ROOMS + parcel * (ROOMS + 1) + room
}

/// The hand is one more room.
const fn holds(parcel: u32) -> Fluent {
    parcel_in(parcel, ROOMS)
}

impl Step {
    /// Each door, either way.
    const WALKS: u32 = 2 * (ROOMS - 1);

    /// The actions are the walks, and then taking and leaving each parcel in each room.
    const fn of(action: u32) -> Self {
        let is_even = action.is_multiple_of(2);
        if action < Self::WALKS {
            let door = action / 2;
            return if is_even {
                Self::Go { from: door, to: door + 1 }
            } else {
                Self::Go { from: door + 1, to: door }
            };
        }
        let place = (action - Self::WALKS) / 2;
        let parcel = place / ROOMS;
        let room = place % ROOMS;
        if is_even { Self::Take { parcel, room } } else { Self::Leave { parcel, room } }
    }

    fn show(&self, terminal: &Terminal) {
        match *self {
            Self::Go { to, .. } => terminal.text("go to ").byte(b'a' + to as u8),
            Self::Take { parcel, .. } => terminal.text("take parcel ").number(parcel + 1),
            Self::Leave { parcel, .. } => terminal.text("leave parcel ").number(parcel + 1),
        };
        terminal.text("\n");
    }
}

impl Errands {
    /// Reads words of two rooms each, as in `ad cb`.
    pub fn read(line: &str) -> Option<Self> {
        let room = |letter: u8| Some(u32::from(letter.wrapping_sub(b'a'))).filter(|&room| room < ROOMS);
        let mut errands = Vec::new();
        for word in line.as_bytes().split(|&byte| byte == b' ').filter(|word| !word.is_empty()) {
            let &[from, to] = word else { return None };
            errands.push([room(from)?, room(to)?]).ok()?;
        }
        Some(Self(errands))
    }

    fn parcels(&self) -> u32 {
        self.0.len() as u32
    }
}

impl Strips for Errands {
    fn fluents(&self) -> u32 {
        parcel_in(self.parcels(), 0)
    }

    fn actions(&self) -> u32 {
        Step::WALKS + 2 * self.parcels() * ROOMS
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        visit(HAND_IS_EMPTY);
        visit(robot_in(0));
        (0..).zip(&self.0).for_each(|(parcel, &[from, _])| visit(parcel_in(parcel, from)));
    }

    fn goals(&self, visit: &mut dyn FnMut(Fluent)) {
        (0..).zip(&self.0).for_each(|(parcel, &[_, to])| visit(parcel_in(parcel, to)));
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Role, Fluent)) -> Cost {
        let (stays, used, made): (&[Fluent], &[Fluent], &[Fluent]) = match Step::of(action) {
            Step::Go { from, to } => (&[], &[robot_in(from)], &[robot_in(to)]),
            Step::Take { parcel, room } => {
                (&[robot_in(room)], &[parcel_in(parcel, room), HAND_IS_EMPTY], &[holds(parcel)])
            }
            Step::Leave { parcel, room } => {
                (&[robot_in(room)], &[holds(parcel)], &[parcel_in(parcel, room), HAND_IS_EMPTY])
            }
        };
        stays.iter().chain(used).for_each(|&fluent| visit(Role::Needs, fluent));
        used.iter().for_each(|&fluent| visit(Role::Deletes, fluent));
        made.iter().for_each(|&fluent| visit(Role::Adds, fluent));
        1
    }
}

/// Asks for errands and plans them, until it is told to quit.
pub fn run(terminal: &Terminal) -> bool {
    terminal.text(HELP);
    loop {
        match terminal.read_line("errands> ", &mut [0; 16]) {
            "" => {}
            "quit" => return true,
            line => match Errands::read(line) {
                Some(errands) => plan(terminal, &errands),
                None => _ = terminal.text(HELP),
            },
        }
    }
}

fn plan(terminal: &Terminal, errands: &Errands) {
    let stopwatch = Stopwatch::start();
    let mut block = [MaybeUninit::uninit(); BLOCK_BYTES];
    let is_key_pressed = || terminal.is_key_pressed();
    let mut budget = Budget::unlimited().stop_when(&is_key_pressed).poll_every(8);
    let mut actions = Vec::<u32, MAX_STEPS>::new();
    let ending = match Forward::new(errands, Method::AStar(Heuristic::LmCut), &mut block) {
        Ok(mut search) => {
            let ending = search.run(&mut budget).ending;
            search.plan_into(&mut actions).map_or(Ending::OutOfStorage, |()| ending)
        }
        Err(_) => Ending::OutOfStorage,
    };
    let cost = stopwatch.stop();
    actions.iter().for_each(|&action| Step::of(action).show(terminal));
    match ending {
        Ending::Solved => terminal
            .text("Steps: ")
            .number(actions.len() as u32)
            .text(" (")
            .count(budget.spent(), " node")
            .text(")\n"),
        Ending::NoSolution => terminal.text("There is no plan.\n"),
        Ending::OutOfBudget => terminal.text("Interrupted.\n"),
        Ending::OutOfStorage => terminal.text("That takes more memory than I have.\n"),
    };
    cost.show(terminal);
}
