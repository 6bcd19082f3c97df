//! Files that a command writes, and the names that it prints.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Output, collect, command, run, thimble};

const NOBODY: u32 = 65534;
const ANSWER: &str = "1\n(0,0)\n";

/// A folder with a board, and a user whom permissions bind.
struct Home {
    folder: TempDir,
    is_root: bool,
}

impl Home {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Self { is_root: folder.path().metadata().unwrap().uid() == 0, folder };
        fs::write(home.path("b.json"), r#"{"n": 1, "board": [], "start": [0,0], "goal": [0,0]}"#).unwrap();
        // That user may have no way into the build's folder.
        assert!(
            Command::new("cp")
                .arg(command("").get_program())
                .arg(home.path("thimble"))
                .status()
                .unwrap()
                .success()
        );
        if home.is_root {
            chown(home.path(""), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a script, in which `draw` is `cachex path b.json --svg`.
    fn shell(&self, script: &str) -> Output {
        let mut shell = Command::new("sh");
        let draw = r#"draw() { ./thimble cachex path b.json --svg "$@"; }"#;
        shell.args(["-ec", &format!("{draw}\n{script}")]).current_dir(self.path(""));
        if self.is_root {
            shell.uid(NOBODY).gid(NOBODY);
        }
        run(shell, "")
    }

    #[track_caller]
    fn succeed(&self, script: &str) {
        let output = self.shell(script);
        assert_eq!(output.code, 0, "{script}: {}", output.stderr);
    }
}

#[test]
fn a_file_that_is_open_as_output_loses_nothing() {
    let home = Home::new();
    home.succeed("draw plain.svg");
    let svg = home.read("plain.svg");
    for (script, expected) in [
        ("draw /dev/stdout >> log", format!("old\n{svg}{ANSWER}")),
        ("draw log >> log", format!("old\n{svg}{ANSWER}")),
        ("draw - >> log", format!("old\n{svg}{ANSWER}")),
        ("draw /dev/stdout > log", format!("{svg}{ANSWER}")),
        ("draw /dev/stderr 2>> log", format!("old\n{svg}")),
        ("draw /dev/fd/3 3>> log", format!("old\n{svg}")),
    ] {
        home.succeed(&format!("echo old > log; {script}"));
        assert_eq!(home.read("log"), expected, "{script}");
    }
}

#[test]
fn a_file_keeps_its_mode_and_its_links() {
    let home = Home::new();
    home.succeed("echo old > private; chmod 600 private; draw private");
    assert_eq!(home.path("private").metadata().unwrap().mode() & 0o777, 0o600);
    symlink("absent", home.path("dangling")).unwrap();
    home.succeed("draw dangling; seq 9999 > one; ln one other; draw one");
    assert!(home.path("dangling").is_symlink() && home.read("private").starts_with("<svg"));
    assert_eq!([home.read("absent"), home.read("other")], [home.read("private"), home.read("private")]);
    assert_eq!(home.shell("ln -s loop loop; draw loop").code, 1);
}

#[test]
fn the_file_decides_whether_it_may_be_written_and_not_its_folder() {
    let home = Home::new();
    home.succeed("echo old > kept; chmod 444 kept");
    for script in ["draw kept", "./thimble gomoku train --games 1e7 --out kept"] {
        let refused = home.shell(script);
        assert!(refused.code == 1 && refused.stderr.contains("cannot write kept"), "{}", refused.stderr);
    }
    assert_eq!(home.read("kept"), "old\n");
    home.succeed("mkdir shut; echo old > shut/open; chmod 555 shut; draw shut/open");
    fs::set_permissions(home.path("shut"), Permissions::from_mode(0o755)).unwrap();
    assert!(home.read("shut/open").starts_with("<svg") && home.read("shut/open").ends_with("</svg>\n"));
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let home = Home::new();
    for setup in ["echo old > file", "ln file second-name"] {
        // The picture is larger than this limit of one block.
        assert_eq!(home.shell(&format!("{setup}; trap '' XFSZ; ulimit -f 1; draw file")).code, 1);
        assert_eq!(home.read("file"), "old\n");
    }
}

#[test]
fn a_picture_replaces_no_input_and_takes_no_other_format_s_name() {
    let home = Home::new();
    home.shell("draw p.PNG").assert_refused(&["not PNG"]);
    home.shell("./thimble grid path map --svg p.png").assert_refused(&["not PNG"]);
    home.shell("./thimble cachex path - --svg b.json < b.json").assert_refused(&["replace"]);
    assert!(!home.path("p.PNG").exists() && home.read("b.json").starts_with('{'));
}

#[test]
fn control_codes_in_a_name_never_reach_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "cachex path NAME",
        "cachex random --out NAME-boards",
        "cachex path NAME-boards",
        "cachex check NAME-boards NAME-boards",
        "cachex path NAME-boards/board-001.json --svg NAME-boards",
        "cachex study --sizes 3 --trials 1 --out NAME-report",
        "gomoku train --games 1 --out NAME-weights",
        "gomoku match learned:depth=1,file=NAME-weights random",
        "gomoku move --board NAME",
        "grid path NAME",
        "puzzle solve --file NAME",
        "puzzle tables list",
        "widgets solve --distances NAME",
        "queens solve NAME",
        "--NAME",
    ] {
        let name = "x\x1b]0;title\x07\u{9b}y";
        let mut thimble = command(&line.replace("NAME", name));
        // Colour is forced as on a terminal, so nothing is stripped on the way out.
        thimble
            .current_dir(&folder)
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .env("THIMBLE_CACHE", name);
        let output = run(thimble, "");
        let shown = output.stdout + &output.stderr;
        assert!(
            !shown.is_empty() && !shown.contains("\x1b]") && !shown.contains(['\x07', '\u{9b}']),
            "{line}: {shown:?}"
        );
    }
    thimble("cachex path 'a\x1b[2J'").assert_refused(&[r"a\u{1b}[2J: cannot read"]);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    for line in ["--help", "--version", "puzzle solve -h", "help queens", "completions bash", "cachex random"]
    {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = collect(command(line).stdout(full).output().unwrap());
        assert!(output.code == 1 && output.stderr.contains("cannot write the output"), "{line}");
    }
}

#[test]
fn a_picture_and_json_do_not_share_standard_output() {
    for line in ["grid path maze.txt", "cachex path board.json", "nim tree"] {
        thimble(&format!("{line} --svg - --json")).assert_refused(&["--json and --svg -"]);
    }
}
