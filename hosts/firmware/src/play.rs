//! A game between a person and an agent.

use thimble_core::engine::game::{Session, Thought, draw};
use thimble_core::game::{MoveName, Side};

use crate::Terminal;
use crate::meter::Stopwatch;

/// No game here lasts longer: gomoku has 49 cells.
pub const MOST_MOVES: usize = 49;

/// Chooses the computer's moves and the hints. It must have a move even if a key interrupts it.
pub type Think<'a> = &'a mut dyn FnMut(&dyn Session) -> Thought;

/// Plays until the game ends or the person, who has the side `person`, quits.
pub fn play(terminal: &Terminal, person: Side, session: &mut dyn Session, think: Think) {
    terminal.text("You are ").text(session.side_name(person)).text(". ");
    explain_moves(terminal, session);
    terminal.text(" Or: hint, undo, quit.\n");
    while session.outcome().is_none() {
        if session.turn() != person {
            let choice = announce(terminal, session, think, " moves ");
            _ = session.play(choice.as_str());
        } else if !ask(terminal, session, think) {
            return;
        }
    }
    show(terminal, session);
    match session.winner() {
        Some(side) => terminal.text(session.side_name(side)).text(" wins!"),
        None => terminal.text("Draw!"),
    };
    terminal.text(" Game Over\n");
}

/// Asks until the position changes. False if the person quits.
fn ask(terminal: &Terminal, session: &mut dyn Session, think: Think) -> bool {
    show(terminal, session);
    loop {
        match terminal.read_line("move> ", &mut [0; 16]) {
            "" => {}
            "quit" => return false,
            "hint" => _ = announce(terminal, session, think, " could move "),
            "undo" if session.played() < 2 => _ = terminal.text("You have not moved yet.\n"),
            "undo" => return session.undo() && session.undo(),
            name => {
                let Err(error) = session.play(name) else { return true };
                terminal.text("No: ").text(error.message()).text(". ");
                explain_moves(terminal, session);
                terminal.byte(b'\n');
            }
        }
    }
}

/// Thinks, and shows the move with what it has cost.
fn announce(terminal: &Terminal, session: &dyn Session, think: Think, verb: &str) -> MoveName {
    let stopwatch = Stopwatch::start();
    report(terminal, session, &think(session), stopwatch, verb)
}

// Not inlined, so that its temporaries are off the stack while the agent thinks.
#[inline(never)]
fn report(
    terminal: &Terminal,
    session: &dyn Session,
    thought: &Thought,
    stopwatch: Stopwatch,
    verb: &str,
) -> MoveName {
    let cost = stopwatch.stop();
    let Some(choice) = thought.choice else { terminal.close(false) };
    terminal.text(session.side_name(session.turn())).text(verb).bytes(choice.as_bytes());
    terminal.text(" (depth ").number(thought.depth).text(", ").count(thought.nodes, " node");
    terminal.text(if terminal.is_key_pressed() { ", interrupted)\n" } else { ")\n" });
    cost.show(terminal);
    choice
}

fn explain_moves(terminal: &Terminal, session: &dyn Session) {
    terminal.text("To move, ");
    session.move_help(&mut |words| _ = terminal.text(words));
    terminal.byte(b'.');
}

// Not inlined, so that the drawing is off the stack while the agent thinks.
#[inline(never)]
fn show(terminal: &Terminal, session: &dyn Session) {
    draw(session, &mut |glyph| _ = terminal.byte(glyph.character));
    terminal.byte(b'\n');
}
