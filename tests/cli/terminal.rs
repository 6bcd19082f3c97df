//! Keys on a pseudo-terminal, and signals.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use nix::pty::openpty;
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;

use crate::plan::Folder;
use crate::support::{collect, command};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const MOVE: &str = "Please enter your move";
/// It only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn start(mut command: Command) -> Self {
        let pty = openpty(None, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let child = command.env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let keyboard = File::from(pty.master);
        let mut bytes = BufReader::new(keyboard.try_clone().unwrap()).bytes().map_while(Result::ok);
        let (sender, screen) = channel();
        std::thread::spawn(move || bytes.try_for_each(|byte| sender.send(byte)));
        Self { child, keyboard, screen }
    }

    /// Reads on until the screen shows `text`.
    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        let mut shown = Vec::new();
        while !shown.ends_with(text.as_bytes()) {
            let Ok(byte) = self.screen.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in {:?}", String::from_utf8_lossy(&shown))
            };
            shown.push(byte);
        }
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn exit_code(&mut self) -> Option<i32> {
        let code = self.child.wait().unwrap().code();
        assert!(tcgetattr(&self.keyboard).unwrap().local_flags.contains(LocalFlags::ECHO), "it is left raw");
        code
    }
}

fn interrupt(child: &Child) {
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
}

fn ignoring_ctrl_c(line: &str) -> Command {
    let thimble = command(line);
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' INT; exec \"$@\"", "sh"]).arg(thimble.get_program()).args(thimble.get_args());
    shell
}

#[test]
fn a_prompt_has_editing_and_history() {
    let mut game = Terminal::start(command("gomoku match human human"));
    game.expect(MOVE).press(&format!("9,3{LEFT}{LEFT}{BACKSPACE}2\r")).expect("Red moves 2,3");
    game.expect(MOVE).press(&format!("{UP}{BACKSPACE}4\r")).expect("Blue moves 2,4");
    assert_eq!(game.expect(MOVE).press("quit\r").exit_code(), Some(0));
}

#[test]
fn lines_that_are_typed_ahead_or_pasted_answer_the_next_questions() {
    for keys in ["2\r1 2\r0 3\r3\r", "2\r\x1b[200~1 2\r0 3\x1b[201~\r3\r"] {
        let mut puzzle = Terminal::start(command("puzzle"));
        assert_eq!(puzzle.expect("create your own.").press(keys).expect("Goal state").exit_code(), Some(0));
    }
}

#[test]
fn ctrl_c_and_ctrl_d_end_each_dialogue_with_their_codes() {
    for (line, question) in [("puzzle", "create your own."), ("nim play", MOVE), ("spin play", "(R/Y)?")] {
        let start = || Terminal::start(command(line));
        assert_eq!(start().expect(question).press(CTRL_D).exit_code(), Some(0), "{line}");
        assert_eq!(start().expect(question).press(CTRL_C).exit_code(), Some(130), "{line}");
    }
}

#[test]
fn a_long_search_for_a_plan_shows_its_bound_and_ends_at_ctrl_c() {
    let folder = Folder::new();
    let lamps: String = (0..60).map(|number| format!("lamp{number} ")).collect();
    let task = folder.task(
        "(:predicates (lit ?lamp)) (:action light :parameters (?lamp) :effect (lit ?lamp))",
        &format!("(:objects {lamps}) (:init) (:goal (forall (?lamp) (lit ?lamp)))"),
    );
    let mut search = Terminal::start(command(&format!("plan solve {task} --algorithm bfs")));
    interrupt(&search.expect("No plan costs less than").child);
    assert_eq!(search.expect("Stopped by Ctrl-C").exit_code(), Some(130));
}

#[test]
fn a_second_ctrl_c_ends_output_that_is_blocked() {
    let mut child = command("queens solve 200000 --seed 1").stdout(Stdio::piped()).spawn().unwrap();
    // The rest of the columns is more than a pipe holds.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    interrupt(&child);
    std::thread::sleep(Duration::from_secs(1));
    interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let mut nim = ignoring_ctrl_c("nim play --seed 1");
    let mut child = nim.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    interrupt(&child);
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let output = collect(child.wait_with_output().unwrap());
    assert!(output.code == 0 && output.stdout.contains("moves 1"), "{}", output.stdout);

    let mut game = Terminal::start(ignoring_ctrl_c("nim play"));
    assert_eq!(game.expect(MOVE).press(CTRL_C).expect(MOVE).press(CTRL_D).exit_code(), Some(0));
}
