//! Writing a file so that it is whole or absent.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// How the name of a file begins while it is being written.
pub(super) const PARTIAL_PREFIX: &str = ".thimble-partial-";

/// Replaces `path` by `bytes` in one step, and makes its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link instead of the file behind it, and a device by a plain file.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // `create_new` gives the usual permissions, where a temporary file's own are private.
    let mut file = tempfile::Builder::new()
        .prefix(PARTIAL_PREFIX)
        .make_in(folder, |temporary| File::create_new(temporary))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}

/// Makes `folder` and tries writing into it, so that a bad one is found before the work and not after.
pub fn prepare_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder).map(drop)
}

/// The same for the folder of `file`, unless that exists: it may be a device, or a link into another.
pub fn prepare_file(file: &Path) -> io::Result<()> {
    if file.exists() { Ok(()) } else { prepare_folder(folder_of(file)) }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
