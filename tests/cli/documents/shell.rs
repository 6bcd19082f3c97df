//! A folder of its own in which examples run, with `thimble` on the PATH.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Output, command, root, run};

/// Commands that install or serve. Other steps of `.ci/run`, and the page's tests, run those.
const RUN_ELSEWHERE: [&str; 7] = [
    "cargo install ",
    "cargo test ",
    "pip install ",
    "rustup target add ",
    "thimble web",
    "hosts/web/serve",
    "hosts/web/build",
];

pub fn is_run_elsewhere(line: &str) -> bool {
    RUN_ELSEWHERE.iter().any(|start| line.starts_with(start))
}

pub fn binary() -> PathBuf {
    command("").get_program().into()
}

pub struct Shell {
    folder: TempDir,
}

impl Shell {
    /// The folder has `docs`, as a clone does, and its `bin`, if there is one, is first on the PATH.
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        symlink(root().join("docs"), folder.path().join("docs")).unwrap();
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// It stops at the first command that fails, also inside a pipe.
    pub fn run(&self, script: &str) -> Output {
        let search_path = format!(
            "{}/bin:{}:{}",
            self.folder().display(),
            binary().parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        let mut bash = Command::new("bash");
        bash.args(["-e", "-o", "pipefail", "-c", script]).current_dir(self.folder());
        bash.env("PATH", search_path).env("THIMBLE_CACHE", self.folder().join("cache"));
        run(bash, "")
    }
}
