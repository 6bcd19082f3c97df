//! Reading a user's file, and writing one so that it is whole or absent.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use thimble_core::engine::text::{self, numbers};

use super::atomic::{prepare_file, write_atomically};
use super::{Context, Failure, Result, interrupt, memory, output};

/// How many times its size a text may take while it is decoded.
const COPIES: u64 = 2;

/// What messages call `path`.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { output::printable(&path.to_string_lossy()) }
}

/// Whether `path` is a pipe or a device, whose end may be far off.
pub fn is_stream(path: &Path) -> bool {
    is_standard_input(path) || fs::metadata(path).is_ok_and(|file| !file.is_file())
}

pub fn is_folder(path: &Path) -> bool {
    !is_standard_input(path) && path.is_dir()
}

/// Whether both name one plain file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
    real(one).is_some_and(|one| Some(one) == real(other))
}

/// Refuses `-` for more than one of a command's files.
pub fn check_standard_input<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    match paths.filter(|path| is_standard_input(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Failure::input("only one file can be standard input; give - once")),
    }
}

/// The files in `folder` that are not hidden, in the order of their names.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let bad = |error| Failure::input(format!("{}: cannot read it: {error}", name(folder)));
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(bad)? {
        let entry = entry.map_err(bad)?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.path().is_dir() {
            files.push(entry.path());
        }
    }
    files.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    Ok(files)
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    match waiting_for(path, || File::open(path)) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Failure::input(format!("{}: cannot read it: {error}", name(path)))),
    }
}

/// Reads and decodes a text file of at most `max_bytes`; `-` is standard input.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let bytes = read_bytes(path, max_bytes)?;
    memory::ensure(COPIES * bytes.len() as u64, &format!("reading {}", name(path)))?;
    text::decode(&bytes).map_err(|cause| Failure::input(format!("{}: {cause}", name(path))))
}

/// The same, without decoding it.
pub fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    let bad = |cause: String| Failure::input(format!("{}: {cause}", name(path)));
    let too_large = || bad(format!("larger than the limit of {}", numbers::bytes(max_bytes)));
    let size = if is_standard_input(path) { 0 } else { fs::metadata(path).map_or(0, |file| file.len()) };
    if size > max_bytes {
        return Err(too_large());
    }
    let mut source = open(path)?.take(max_bytes + 1);
    let mut bytes = Vec::new();
    // Growing by doubling would touch twice the pages. A refusal comes up again in the reading.
    let _ = bytes.try_reserve_exact(size as usize);
    let is_held = waiting_for(path, || match source.read_to_end(&mut bytes) {
        // The rest still tells whether the input or the machine is at fault.
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => {
            io::copy(&mut source, &mut io::sink()).map(|_| false)
        }
        read => read.map(|_| true),
    })
    .map_err(|error| bad(format!("cannot read it: {error}")))?;
    if source.limit() == 0 {
        return Err(too_large());
    }
    if !is_held {
        return Err(Failure::environment(format!(
            "{}: the system has too little memory to read it",
            name(path)
        )));
    }
    Ok(bytes)
}

/// What `parse` makes of a text file. Its error gets the file's name in front.
pub fn read_as<T>(
    path: &Path,
    max_bytes: u64,
    parse: impl FnOnce(&str) -> std::result::Result<T, String>,
) -> Result<T> {
    parse(&read_text(path, max_bytes)?).map_err(|cause| Failure::input(format!("{}: {cause}", name(path))))
}

/// Finds out before the work that `path` cannot be written, or is one of the command's `inputs`.
pub fn prepare(path: &Path, inputs: &[&Path]) -> Result<()> {
    if is_standard_output(path) {
        return Ok(());
    }
    let is_lost =
        |input: &&Path| is_same(path, if is_standard_input(input) { Path::new("/dev/stdin") } else { input });
    if inputs.iter().any(is_lost) {
        return Err(Failure::input(format!(
            "{}: that would replace the input; give it another name",
            name(path)
        )));
    }
    prepare_file(path).map_err(|error| unwritable(path, &error))
}

/// The same for the file of `option`, in a command that can print JSON too.
pub fn prepare_beside_json(option: &str, path: &Path, inputs: &[&Path], context: &Context) -> Result<()> {
    if context.json && path == Path::new("-") {
        return Err(Failure::input(format!("--json and {option} - cannot both have standard output")));
    }
    prepare(path, inputs)
}

/// Replaces `path` by `bytes` in one step, making its folder if need be; `-` is standard output.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if is_standard_output(path) {
        return io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()).map_err(output::failure);
    }
    write_atomically(path, bytes).map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::environment(format!("cannot write {}: {error}", name(path))),
    }
}

/// A plain file never keeps anybody waiting, so Ctrl-C lets the work in hand end as usual.
fn waiting_for<T>(path: &Path, read: impl FnOnce() -> T) -> T {
    if is_stream(path) { interrupt::while_waiting(read) } else { read() }
}

fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}
