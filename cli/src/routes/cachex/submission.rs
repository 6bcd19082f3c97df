//! Which of a student's files answers which board.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::shell::{Failure, files};

pub enum Submission<'a> {
    /// The answer to the only board.
    File(&'a Path),
    /// A folder, and its files by their names without the extension.
    Folder(&'a Path, HashMap<OsString, Vec<PathBuf>>),
    /// Why it has no answers.
    Unusable(String),
}

impl<'a> Submission<'a> {
    pub fn open(path: &'a Path, boards: usize) -> Self {
        if !files::is_folder(path) {
            return match boards {
                1 => Self::File(path),
                _ => Self::Unusable(format!(
                    "{}: it is no folder; for several boards, give a folder with an answer to each",
                    files::name(path)
                )),
            };
        }
        let listed = match files::list(path).map_err(Failure::into_message) {
            Ok(listed) => listed,
            Err(cause) => return Self::Unusable(cause),
        };
        let mut by_stem: HashMap<OsString, Vec<PathBuf>> = HashMap::new();
        for file in listed {
            by_stem.entry(stem(&file).into()).or_default().push(file);
        }
        Self::Folder(path, by_stem)
    }

    /// For `a.json`: `a`, `a.txt` or `a.json.txt`, with any extension.
    pub fn answer_to(&self, board: &Path) -> Result<&Path, String> {
        let (folder, by_stem) = match self {
            Self::File(file) => return Ok(file),
            Self::Folder(folder, by_stem) => (files::name(folder), by_stem),
            Self::Unusable(cause) => return Err(cause.clone()),
        };
        let mut stems = vec![stem(board), board.file_name().unwrap_or_default()];
        stems.dedup();
        // The answers may lie in the boards' own folder.
        let mut found = stems
            .iter()
            .filter_map(|&stem| by_stem.get(stem))
            .flatten()
            .filter(|file| !files::is_same(file, board));
        match (found.next(), found.next()) {
            (Some(file), None) => Ok(file),
            (Some(one), Some(other)) => Err(format!(
                "both {} and {} could be the answer to {}; remove one",
                files::name(one),
                files::name(other),
                files::name(board)
            )),
            (None, _) => Err(format!(
                "{folder}: there is no answer to {}, such as {}.txt",
                files::name(board),
                files::name(Path::new(stem(board)))
            )),
        }
    }
}

fn stem(file: &Path) -> &OsStr {
    file.file_stem().unwrap_or_default()
}
