//! Writing a file so that it is whole or absent, and otherwise as `cp` would leave it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// How the name of a file begins while it is being written.
const PARTIAL_PREFIX: &str = ".thimble-partial-";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces `path` by `bytes` in one step, and makes its folder if need be.
///
/// Links are followed. A file keeps its mode and its owner, and a read-only one is refused. A file that
/// cannot be swapped for another, as in a read-only folder or with hard links, is written in place.
/// A device, and a file that is open as `/dev/stdout` or `/dev/fd/N`, are only added to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(path, bytes),
        Err(error) => return Err(error),
    };
    if let Some(mut stream) = system::standard_stream(&old) {
        return stream.write_all(bytes);
    }
    if !old.is_file() || links_from(path).any(|link| is_descriptor(&link)) {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    let mut file = File::options().write(true).open(path)?;
    if system::has_other_names(&old) {
        return overwrite(&mut file, bytes);
    }
    match swap(&target_of(path), &old, bytes) {
        Err(error) if forbids_only_the_swap(&error) => overwrite(&mut file, bytes),
        result => result,
    }
}

/// Makes `folder` and tries writing into it, so that a bad one is found before the work and not after.
pub fn prepare_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder).map(drop)
}

/// The same for `file`, which is left as it is.
pub fn prepare_file(file: &Path) -> io::Result<()> {
    match fs::metadata(file) {
        Ok(old) if old.is_file() || old.is_dir() => File::options().append(true).open(file).map(drop),
        // Opening and closing a pipe would end its reader.
        Ok(_) => Ok(()),
        Err(error) if error.kind() == ErrorKind::NotFound => prepare_folder(folder_of(&target_of(file))),
        Err(error) => Err(error),
    }
}

/// Puts a new file at `path` in one step, whatever is there.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = target_of(path);
    let folder = folder_of(&target);
    fs::create_dir_all(folder)?;
    // `create_new` gives the usual permissions, where a temporary file's own are private.
    let partial =
        tempfile::Builder::new().prefix(PARTIAL_PREFIX).make_in(folder, |name| File::create_new(name))?;
    complete(partial, &target, bytes)
}

/// Puts a file with the owner and the mode of the `old` one in its place.
fn swap(target: &Path, old: &Metadata, bytes: &[u8]) -> io::Result<()> {
    let partial = NamedTempFile::with_prefix_in(PARTIAL_PREFIX, folder_of(target))?;
    system::copy_owner(old, partial.as_file())?;
    partial.as_file().set_permissions(old.permissions())?;
    complete(partial, target, bytes)
}

fn complete(mut partial: NamedTempFile, target: &Path, bytes: &[u8]) -> io::Result<()> {
    partial.as_file_mut().write_all(bytes)?;
    partial.as_file().sync_all()?;
    partial.persist(target).map(drop).map_err(|failed| failed.error)
}

/// The folder is read-only, the file is somebody else's, or it is mounted by itself.
fn forbids_only_the_swap(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy
    )
}

/// What lies beyond the old end is written first, so that a full disk leaves the file as it was.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let old_len = file.seek(SeekFrom::End(0))?;
    let (within, beyond) = bytes.split_at(old_len.min(bytes.len() as u64) as usize);
    if let Err(error) = file.write_all(beyond) {
        return file.set_len(old_len).and(Err(error));
    }
    file.rewind()?;
    file.write_all(within)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// `path`, what it links to, and so on. The last need not exist.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| fs::read_link(link).ok().map(|target| folder_of(link).join(target));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS + 1)
}

fn target_of(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

/// Whether `path` names a file that this process has open.
fn is_descriptor(path: &Path) -> bool {
    let real = |folder: &Path| fs::canonicalize(folder).ok();
    real(Path::new("/dev/fd")).is_some_and(|descriptors| Some(descriptors) == real(folder_of(path)))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(unix)]
mod system {
    use std::fs::{File, Metadata};
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::{MetadataExt, fchown};

    /// Standard output or error, if that is `file`. Opened anew, it would be written at another offset.
    pub fn standard_stream(file: &Metadata) -> Option<File> {
        let copies = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
        let is_file = |stream: Metadata| stream.dev() == file.dev() && stream.ino() == file.ino();
        copies.into_iter().flatten().map(File::from).find(|stream| stream.metadata().is_ok_and(is_file))
    }

    pub fn has_other_names(file: &Metadata) -> bool {
        file.nlink() > 1
    }

    pub fn copy_owner(from: &Metadata, to: &File) -> io::Result<()> {
        let own = to.metadata()?;
        if own.uid() == from.uid() && own.gid() == from.gid() {
            return Ok(());
        }
        // Whatever the cause, writing in place keeps the owner.
        fchown(to, Some(from.uid()), Some(from.gid())).map_err(|_| io::ErrorKind::PermissionDenied.into())
    }
}

#[cfg(not(unix))]
mod system {
    use std::fs::{File, Metadata};

    pub fn standard_stream(_: &Metadata) -> Option<File> {
        None
    }

    pub fn has_other_names(_: &Metadata) -> bool {
        false
    }

    pub fn copy_owner(_: &Metadata, _: &File) -> std::io::Result<()> {
        Ok(())
    }
}
