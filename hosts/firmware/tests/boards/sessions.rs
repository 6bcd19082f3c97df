//! What a person does with each image.

use crate::machine::Machine;

pub fn eight_puzzle(machine: &mut Machine) {
    machine.expect("8 6 7/2 5 4/3 0 1", "Solved in 31 moves");
    machine.expect("[[1,2,3],[4,_,6],[7,5,8]]", "\nDR\n");
    machine.expect("1 2 3 4 5 6 7 8 0", "Solved in 0 moves");
    machine.expect("1 2 3 4 5 6 7 0 8", "Solved in 1 move (1 node)");
    machine.expect("1 2 3/4 5 6/8 7 0", "no solution");
    machine.expect("1 2 3/4 5 6/7 7 0", "once each");
    machine.expect("1 2 3/4 5 6/7 264 0", "once each");
    machine.expect("1 2 3/4 5/6 7 8 0", "equal rows");
    machine.expect("1 2 3/4 5 6/7 -8 0", "equal rows");
    machine.expect("1 2/3 0", "Only 3x3");
    machine.expect(&"1 ".repeat(100), "too long");
}

pub fn robot(machine: &mut Machine) {
    // Each parcel takes two steps, beside the walks: to d and back, twice.
    machine.expect("da da", "Steps: 16 (");
    machine.expect("ba", "\ngo to b\ntake parcel 1\ngo to a\nleave parcel 1\nSteps: 4 (");
    machine.expect("cc", "Steps: 0 (");
    for bad in ["ae", "a", "ab ab ab"] {
        machine.expect(bad, "one or two errands");
    }
}

pub fn gomoku(machine: &mut Machine) {
    machine.expect("undo", "not moved yet");
    let said = machine.expect("3,3", "(depth 3, ");
    assert!(said.contains('X') && said.contains('O'), "{said}");
    machine.expect("3,3", "already occupied");
    machine.expect("7,0", "off the board");
    machine.expect("three", "not the form of a move");
    assert!(!machine.say("undo").contains(['X', 'O']));
    // The edge is no defence.
    let cells = (0..7).flat_map(|y| [0, 6].map(|x| format!("{x},{y}")));
    let end = cells.map(|cell| machine.say(&cell)).find(|said| said.contains("Game Over"));
    assert!(end.is_some_and(|said| said.contains("Blue wins!")), "{}", machine.transcript);
}

pub fn connect_four(machine: &mut Machine) {
    machine.expect("fiendish", "No such option");
    follow_hints(machine, "easy second");
    machine.expect("medium", "You are Red");
    machine.expect("8", "off the board");
    // The edge is no defence.
    let columns = ["1", "7"].into_iter().cycle().take(12);
    let end = columns.map(|column| machine.say(column)).find(|said| said.contains("Game Over"));
    assert!(end.is_some_and(|said| said.contains("Yellow wins!")), "{}", machine.transcript);
}

pub fn self_test(machine: &mut Machine) {
    let said = machine.expect("selftest", "The self-test passed.");
    assert_eq!(said.matches("\nok ").count(), 8, "{said}");
}

pub fn console(machine: &mut Machine) {
    machine.expect("chess", "no command");
    machine.expect("nim fiendish", "No such option: fiendish");
    machine.expect("hélp", "Only ASCII");
    machine.expect("  HELX\x7fP ", "A key interrupts");
    machine.expect("seed -1", "A seed is");

    // A line feed after the return is no key press.
    machine.press("puzzle 4 6/2 5/0 1/7 3\r\n");
    assert!(machine.read_until("> ").contains("Solved in 18 moves"));
    machine.expect("puzzle 5 1 2 3/9 6 7 4/13 10 11 8/0 14 15 12", "\nUUURRRDDD\n");
    let shuffles = [7, 8, 7].map(|seed| {
        machine.say(&format!("seed {seed}"));
        machine.expect("puzzle", "Solved in")
    });
    assert!(shuffles[0] == shuffles[2] && shuffles[0] != shuffles[1]);

    // At 21 matches the side that begins loses.
    assert!(follow_hints(machine, "nim hard").contains("Min wins!"));
    for game in ["spin", "spin easy second", "gomoku second"] {
        follow_hints(machine, game);
    }
    machine.expect("spin", "You are Red");
    machine.expect("a-1-1", "Yellow moves");
    assert!(!machine.say("undo").contains(['R', 'Y']));
    machine.expect("quit", "thimble> ");
}

/// Plays a whole game, and returns its end.
pub fn follow_hints(machine: &mut Machine, command: &str) -> String {
    let mut said = machine.expect(command, "move> ");
    while !said.contains("Game Over") {
        let hint = machine.expect("hint", " could move ");
        said = machine.say(hint.split(' ').nth(3).unwrap());
        assert!(!said.contains("No: "), "{hint}{said}");
    }
    said
}
