//! Other programs as agents: those that play, and those that do not.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Output, command, run};

/// In Nim one match can always be taken.
pub const TAKES_ONE: &str = "while read -r question; do echo 1; done";
/// Far more than any script needs, so that only one that is meant to be late is.
const PATIENT: &str = "margin=100";
const IMPATIENT: &str = "time=0,startup=0,margin=0.2";
/// It only keeps a failure from hanging.
#[cfg(target_os = "linux")]
const NOT_A_HANG: std::time::Duration = std::time::Duration::from_secs(60);

/// A folder of shell scripts, in which the commands run.
pub struct Class(pub TempDir);

impl Class {
    pub fn of(scripts: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, script) in scripts {
            let file = folder.path().join(name);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, script).unwrap();
        }
        Self(folder)
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = command(line);
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, line: &str) -> Output {
        run(self.command(line), "")
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.0.path().join(file)).unwrap()
    }
}

/// The reason for which `script` loses both its games.
#[track_caller]
fn forfeit(script: &str, options: &str) -> String {
    let line = format!("nim match 'program:run=sh a.sh,{options}' random --games 2 --seed 1 --json");
    let output = Class::of(&[("a.sh", script)]).run(&line);
    assert_eq!(output.code, 0, "{}", output.stderr);
    let games = output.records();
    assert_eq!([&games[0]["result"], &games[1]["result"]], ["second"; 2], "{script}");
    assert!(games[1]["forfeit"].is_string(), "{script}");
    games[0]["forfeit"].as_str().unwrap().into()
}

#[test]
fn a_program_is_asked_a_line_for_each_move() {
    let class = Class::of(&[("a.sh", "read -r question; echo \"$question\" >asked; echo ' 2 , 0 '")]);
    let line = "gomoku move --size 3x2 --run 3 --moves '0,1 1,1 0,0' --agent 'program:run=sh a.sh' --json";
    assert_eq!(class.run(line).record()["move"], "2,0");
    let asked: Value = serde_json::from_str(&class.read("asked")).unwrap();
    for (key, value) in [
        ("game", json!("gomoku")),
        ("moves", json!(["0,1", "1,1", "0,0"])),
        ("legal", json!(["1,0", "2,0", "2,1"])),
        ("board", json!(["XO.", "X.."])),
        ("seconds", json!(2.0)),
        ("side", json!("blue")),
        ("piece", json!("O")),
        ("run", json!(3)),
        ("rule", json!("freestyle")),
    ] {
        assert_eq!(asked[key], value, "{key}");
    }
    class.run(&format!("{line} --time-limit 7")).record();
    assert!(class.read("asked").contains("\"seconds\":7.0"));
}

#[test]
fn the_example_plays_every_game_to_its_end() {
    let agent = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/examples/agent.py");
    let class = Class::of(&[("agent.py", &std::fs::read_to_string(agent).unwrap())]);
    for game in thimble_core::engine::game::games() {
        let line = format!("{} match 'program:run=python3 agent.py,{PATIENT}' random --json", game.name);
        let played = class.run(&line).record();
        assert!(played["result"].is_string() && played.get("forfeit").is_none(), "{played}");
    }
}

#[test]
fn a_command_is_split_into_words_and_meets_no_shell() {
    let class = Class::of(&[("my agent.sh", "printf '%s\\n' \"$@\" >words; read -r question; echo 1")]);
    let agent = r#"program:time=9,run=sh "my agent.sh" 1,2 $HOME * ; "a,time=3" b,depth=4,name=Ann"#;
    class.run(&format!("nim move --agent '{agent}' --json")).record();
    assert_eq!(class.read("words"), "1,2\n$HOME\n*\n;\na,time=3\nb,depth=4\n");
}

#[test]
fn a_program_that_is_wrongly_named_is_refused_before_any_game() {
    let class = Class::of(&[("a.sh", TAKES_ONE)]);
    for (agent, cause) in [
        ("program", "no command"),
        ("python3 a.py", "program:run="),
        ("program:run=", "no command"),
        ("program:sh a.sh", "KEY=VALUE"),
        ("program:run=sh \"a.sh", "quotation"),
        ("program:run=sh a.sh,time=soon", "seconds"),
        ("program:run=sh a.sh,run=sh", "twice"),
        ("program:run=no-such-command", "no command"),
        ("program:run=./b.sh", "no file"),
        ("program:run=a.sh", "./"),
        ("gomocup:run=sh a.sh", "only gomoku"),
    ] {
        class.run(&format!("nim match random '{agent}'")).assert_refused(&[cause]);
    }
}

#[test]
fn a_program_that_misbehaves_loses_by_forfeit() {
    for (script, reason) in [
        ("exit 0", "exited with code 0"),
        ("read -r question; echo 1; echo 'no luck' >&2; exit 3", "code 3 before it had moved: no luck"),
        ("kill -SEGV $$", "signal 11"),
        ("sleep 1000 & exit 1", "exited with code 1"),
        ("read -r question; echo 4", "answered '4'"),
        ("read -r question; printf '\\377\\376\\n'", "answered"),
        ("while read -r question; do printf '1\\n1\\n'; done", "twice"),
        ("yes 1", "twice"),
        ("yes ''", "flooded standard output"),
        ("cat /dev/zero", "flooded standard output"),
        ("yes >&2", "flooded standard error"),
        ("cat /dev/zero >&2", "flooded standard error"),
    ] {
        let given = forfeit(script, PATIENT);
        assert!(given.contains(reason), "{script}: {given}");
    }
    for script in ["sleep 1000", "printf 1; sleep 1000", "trap '' TERM HUP; kill -STOP $$"] {
        assert!(forfeit(script, IMPATIENT).contains("no move within"), "{script}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_never_reads_does_not_hold_up_the_referee() {
    // It answers blindly, and fills its own input, so that the next question cannot be written.
    let class = family("timeout 1 cat /dev/zero >/proc/self/fd/0; echo 1; sleep 1000");
    let alive = class.0.path().join("alive");
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::fs::read_to_string(alive).unwrap()));
    let agent = "program:run=sh a.sh,time=0,startup=100";
    let line = format!("nim match '{agent}' random --json");
    let game = class.run(&line).record();
    assert!(game["forfeit"].as_str().unwrap().contains("no move within"), "{game}");
    assert_eq!(ended.recv_timeout(NOT_A_HANG).as_deref(), Ok("here\n"));
}

#[test]
fn a_file_that_cannot_be_started_loses_its_games() {
    let class = Class::of(&[("a", "#!/no/such/interpreter\n")]);
    for mode in [0o644, 0o755] {
        std::fs::set_permissions(class.0.path().join("a"), PermissionsExt::from_mode(mode)).unwrap();
        let game = class.run("nim match program:run=./a random --json").record();
        assert!(game["forfeit"].as_str().unwrap().contains("could not be started"), "{game}");
    }
}

#[test]
fn its_text_reaches_the_terminal_only_as_text() {
    let class = Class::of(&[("a.sh", r"printf '\033[2Jred\n' >&2; printf '\033]0;title\007\n'; cat >asked")]);
    for line in [
        "move --agent AGENT",
        "match AGENT random",
        "tournament AGENT random",
        "play --side second --agent AGENT",
    ] {
        let line = line.replace("AGENT", "'program:run=sh a.sh,name=\x1b[1mbold'");
        let mut command = class.command(&format!("nim {line}"));
        command.env("CLICOLOR_FORCE", "1");
        let output = run(command, "");
        let shown = output.stdout + &output.stderr;
        assert!(shown.contains("title") && !shown.contains(['\x1b', '\x07']), "{line}: {shown:?}");
    }
}

#[test]
fn move_and_play_report_a_forfeit() {
    let class = Class::of(&[("a.sh", "echo 'line 7: oops' >&2"), ("one.sh", TAKES_ONE)]);
    let output = class.run("nim move --agent 'program:run=sh a.sh' --json");
    let record = &output.records()[0];
    assert_eq!((output.code, &record["move"], &record["stopped_by"]), (3, &Value::Null, &Value::Null));
    assert!(record["forfeit"].is_string() && output.stderr.contains("line 7: oops"));

    let lost = run(class.command("nim play --agent 'program:run=sh a.sh'"), "1\n");
    assert!(lost.stdout.contains("Max wins by forfeit"), "{}", lost.stdout);
    let played = run(class.command("nim play --pile 4 --agent 'program:run=sh one.sh'"), "1\nundo\n3\n");
    assert!(played.stdout.contains("Max wins!"), "{}", played.stdout);
}

/// A program with a child, and a grandchild in a session of its own. All hold the pipe `alive` open, so it
/// ends when the last of them has. Once they are there, the program goes on with `then`.
#[cfg(target_os = "linux")]
fn family(then: &str) -> Class {
    let script = format!(
        "trap '' INT TERM HUP; exec 3>alive; sleep 1000 &
        echo $( (setsid sh -c 'echo here; exec sleep 1000 >&-' &) ) >&3; {then}"
    );
    let class = Class::of(&[("a.sh", &script)]);
    nix::unistd::mkfifo(&class.0.path().join("alive"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    class
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    let signals = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGKILL];
    let endings = signals.map(|signal| ("sleep 1000", Some(signal)));
    for (then, signal) in [(TAKES_ONE, None), ("exit 1", None), ("yes", None)].into_iter().chain(endings) {
        let class = family(then);
        let mut command = class.command("nim match 'program:run=sh a.sh,time=500' random --seed 1");
        let mut referee = command.stdout(Stdio::piped()).spawn().unwrap();
        // Its output is a closed pipe as well.
        drop(referee.stdout.take());
        let alive = std::fs::File::open(class.0.path().join("alive")).unwrap();
        let mut lines = BufReader::new(alive).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "here");
        if let Some(signal) = signal {
            kill(Pid::from_raw(referee.id() as i32), signal).unwrap();
        }
        referee.wait().unwrap();
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(lines.count()));
        assert_eq!(ended.recv_timeout(NOT_A_HANG), Ok(0), "{then} {signal:?}");
    }
}

/// An engine that notes what it is sent, and plays up the column x = 4. `first` may take a command from it.
fn engine(first: &str) -> Class {
    let script = format!(
        r#"y=0
        while read -r line; do
            line=$(printf %s "$line" | tr -d '\r'); echo "$line" >>heard
            {first}
            case $line in
                *START*) echo 'Engine 1.0'; echo 'MESSAGE loading'; printf 'ok\r\n';;
                ABOUT) echo 'name="Engine"';;
                BEGIN|DONE|TURN*) printf 'DEBUG 0,0\nmessage 1,1\r4,%s\r\n' $y; y=$((y + 1));;
                END) exit;;
            esac
        done"#
    );
    Class::of(&[("a.sh", &script)])
}

#[test]
fn a_gomocup_engine_gets_its_settings_and_then_each_move() {
    let class = engine("");
    let agent = format!("'gomocup:run=sh a.sh,time=0.2,memory=64,{PATIENT}'");
    let game = class.run(&format!("gomoku match {agent} random --size 15 --moves '9,8 7,6' --seed 1 --json"));
    let game = game.record();
    assert!(game["result"] == "first" && game.get("forfeit").is_none(), "{game}");
    let heard = class.read("heard");
    let (settings, commands): (Vec<_>, Vec<_>) = heard.lines().partition(|line| line.starts_with("INFO"));
    for setting in ["INFO timeout_turn 200", "INFO max_memory 67108864", "INFO rule 0"] {
        assert!(settings.contains(&setting), "{setting} in {heard}");
    }
    let turns = [3, 5, 7, 9].map(|index| format!("TURN {}", game["moves"][index].as_str().unwrap()));
    assert_eq!(commands[..5], ["START 15", "BOARD", "9,8,1", "7,6,2", "DONE"]);
    assert_eq!(commands[5..9], turns);
}

#[test]
fn a_gomocup_engine_is_begun_afresh_after_an_undo() {
    let class = engine("");
    let line = format!("gomoku play --agent 'gomocup:run=sh a.sh,{PATIENT}'");
    let output = run(class.command(&line), "0,0\nundo\n1,1\n2,2\n");
    assert!(output.code == 0 && !output.stdout.contains("forfeit"), "{}", output.stdout);
    let heard = class.read("heard");
    let commands: Vec<_> = heard.lines().filter(|&line| !line.starts_with("INFO") && line != "END").collect();
    assert_eq!(commands.join(";"), "START 7;BOARD;0,0,2;DONE;START 7;BOARD;1,1,2;DONE;TURN 2,2");
}

#[test]
fn a_gomocup_engine_may_drop_a_command() {
    let class = engine(r#"case $line in TURN*) [ -e dropped ] || { : >dropped; continue; };; esac"#);
    let line = "gomoku match 'gomocup:run=sh a.sh,time=0,margin=2' random --size 15x14 --rule standard --seed 1 --json";
    let game = class.run(line).record();
    assert!(game["result"] == "first" && game.get("forfeit").is_none(), "{game}");
    let heard = class.read("heard");
    assert!(["RECTSTART 15,14", "INFO rule 1", "ABOUT"].iter().all(|line| heard.contains(line)), "{heard}");
}

#[test]
fn a_gomocup_engine_that_misbehaves_loses_by_forfeit() {
    for (first, options, reason) in [
        ("echo 'ERROR too small'", PATIENT, "refused START 7"),
        ("continue", IMPATIENT, "no OK"),
        ("[ \"$line\" = BEGIN ] && yes MESSAGE", PATIENT, "flooded"),
        ("[ \"$line\" = BEGIN ] && echo 'ERROR no memory'", PATIENT, "ERROR no memory"),
        ("y=0", PATIENT, "answered '4,0'"),
    ] {
        let line = format!("gomoku match 'gomocup:run=sh a.sh,{options}' reflex --json");
        let game = engine(first).run(&line).record();
        assert!(game["result"] == "second" && game["forfeit"].as_str().unwrap().contains(reason), "{game}");
    }
}
