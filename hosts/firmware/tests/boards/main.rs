//! Runs the images under QEMU, and compares what they say with the desktop's build of them.
//! `.ci/firmware` builds the images and then runs this.

mod grids;
mod machine;
mod sessions;

use std::process::Command;

use machine::{Board, Machine};

include!("../../link/limits.rs");

const BOARDS: [Board; 3] = [Board::Desktop, Board::Microbit, Board::RiscV];

/// Runs `session` on every board, and returns the micro:bit and the RISC-V machine.
fn same_everywhere(image: &str, session: fn(&mut Machine)) -> [Machine; 2] {
    let [desktop, microbit, riscv] = BOARDS.map(|board| {
        let mut machine = Machine::start(board, image);
        session(&mut machine);
        machine.quit();
        machine
    });
    for machine in [&microbit, &riscv] {
        let mut lines = machine.transcript.lines().zip(desktop.transcript.lines());
        assert_eq!(lines.find(|(there, here)| there != here), None);
        assert_eq!(machine.transcript.len(), desktop.transcript.len());
    }
    [microbit, riscv]
}

/// The bytes of flash and of static RAM.
fn sizes(board: Board, image: &str) -> (u64, u64) {
    let table = Command::new("size").arg(board.file_of(image)).output().unwrap().stdout;
    let table = String::from_utf8(table).unwrap();
    let mut figures = table.lines().nth(1).unwrap().split_whitespace();
    let [text, data, zeros]: [u64; 3] = std::array::from_fn(|_| figures.next().unwrap().parse().unwrap());
    (text + data, data + zeros)
}

/// Checks the micro:bit's limits, and prints the sizes and the costs of the first `jobs`.
fn account(image: &str, session: &str, microbit: &Machine, jobs: usize) {
    let limit = LIMITS.iter().find(|limit| limit.image == image).unwrap();
    let (flash, statics) = sizes(Board::Microbit, image);
    let stack = microbit.costs.iter().map(|cost| cost.stack).max().unwrap();
    let most_flash = limit.flash_kib * 1024;
    let most_ram = limit.ram_kib * 1024;
    let ram = format!("static RAM {statics} + peak stack {stack} of {most_ram}");
    let heading = format!("micro:bit, {image}, {session}: flash {flash} of {most_flash}; {ram}");
    show(&heading, microbit, jobs);
    // Some paint must be left, or the stack may have been deeper than it shows.
    assert!(flash <= most_flash && statics + stack < most_ram, "{heading}");
}

fn show(heading: &str, machine: &Machine, jobs: usize) {
    let rows = machine.costs.iter().take(jobs);
    let rows = rows.map(|cost| format!("{:>14} {:>6}  {}\n", cost.instructions, cost.stack, cost.job));
    print!("\n{heading}\n  instructions  stack\n{}", rows.collect::<String>());
}

#[test]
fn the_eight_puzzle_solver_fits() {
    let [microbit, _] = same_everywhere("eight-puzzle", sessions::eight_puzzle);
    account("eight-puzzle", "boards", &microbit, 1);
}

#[test]
fn the_gomoku_opponent_fits() {
    let [microbit, _] = same_everywhere("gomoku", sessions::gomoku);
    account("gomoku", "a game", &microbit, 1);
}

#[test]
fn connect_four_fits_at_every_level() {
    same_everywhere("connect4", sessions::connect_four);
    let mut microbit = Machine::start(Board::Microbit, "connect4");
    sessions::follow_hints(&mut microbit, "hard second");
    microbit.quit();
    account("connect4", "a hard game", &microbit, 1);
}

#[test]
fn the_hardest_maps_fit_in_four_ways() {
    let [microbit, _] = same_everywhere("grid-4", grids::four_ways);
    account("grid-4", "maps", &microbit, 8);
}

#[test]
fn the_hardest_maps_fit_in_eight_ways() {
    let [microbit, _] = same_everywhere("grid-8", grids::eight_ways);
    account("grid-8", "maps", &microbit, 8);
}

#[test]
fn the_robot_plans_its_errands() {
    let [microbit, _] = same_everywhere("robot", sessions::robot);
    account("robot", "errands", &microbit, 2);
}

#[test]
fn the_self_test_gives_the_desktops_answers_and_nodes() {
    let [microbit, riscv] = same_everywhere("everything", sessions::self_test);
    account("everything", "self-test", &microbit, 8);
    show(&format!("RISC-V, everything, self-test: flash {}", sizes(Board::RiscV, "everything").0), &riscv, 8);
}

#[test]
fn the_console_plays_and_solves() {
    let [microbit, _] = same_everywhere("everything", sessions::console);
    account("everything", "console", &microbit, 2);
}

#[test]
fn the_hard_level_stays_within_the_stack() {
    let mut microbit = Machine::start(Board::Microbit, "everything");
    sessions::follow_hints(&mut microbit, "gomoku hard second");
    sessions::follow_hints(&mut microbit, "spin hard second");
    microbit.quit();
    account("everything", "hard games", &microbit, 1);
}

#[test]
fn a_key_interrupts_a_puzzle_that_would_take_days() {
    for board in BOARDS {
        let mut machine = Machine::start(board, "everything");
        machine.press("puzzle 0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1\r");
        machine.read_until("\n");
        std::thread::sleep(std::time::Duration::from_millis(200));
        machine.press("h");
        assert!(machine.read_until("> ").contains("Interrupted. It takes at least"));
        // The key is not lost.
        machine.expect("elp", "A key interrupts");
        machine.quit();
    }
}

#[test]
fn a_key_interrupts_every_other_search() {
    for (image, line, reply) in [
        ("everything", "gomoku hard second", " 0 nodes, interrupted)"),
        ("everything", "spin second", " 0 nodes, interrupted)"),
        ("everything", "nim hard second", " 0 nodes, interrupted)"),
        ("everything", "selftest", "Interrupted."),
        ("eight-puzzle", "8 6 7/2 5 4/3 0 1", "Interrupted."),
        ("robot", "ad cb", "Interrupted."),
        ("gomoku", "3,3", "(depth 1, "),
        ("connect4", "hard second", " 0 nodes, interrupted)"),
    ] {
        let mut machine = Machine::start(Board::Microbit, image);
        machine.type_ahead(line, ' ');
        let said = machine.read_until("> ");
        assert!(said.contains(reply), "{line:?} should bring {reply:?}, not:\n{said}");
        machine.quit();
    }
}

#[test]
fn a_hex_file_boots_and_quit_restarts_it() {
    for Limit { image, .. } in LIMITS {
        let mut machine = Machine::flash(image);
        let greeting = machine.transcript.clone();
        assert!(greeting.ends_with("> "), "{image}: {greeting}");
        assert_eq!(machine.say("quit"), format!("quit\nBye.\n{greeting}"));
    }
}
