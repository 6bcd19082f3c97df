//! Tables in memory and in a file: their image, then its XXH3 checksum in 8 bytes, little-endian.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use memmap2::MmapMut;
use xxhash_rust::xxh3::xxh3_64;

use super::{PARTIAL_PREFIX, TableFile};
use crate::engine::batch;
use crate::engine::puzzle::{Config, Event};
use crate::problems::puzzle::{Board, LayoutIndex, Patterns, Puzzle, TableBuild, TablePlan};

const CHECKSUM_BYTES: usize = 8;
/// No release makes tables this large.
const LARGEST_FILE: u64 = 1 << 30;
/// A round of a build has no more pieces.
const MOST_THREADS: usize = 32;

/// A copy, since a mapped file could change after its checksum was compared.
#[derive(Debug)]
pub struct Tables {
    bytes: MmapMut,
    index: OnceLock<LayoutIndex>,
}

impl Tables {
    fn in_memory(bytes: usize) -> io::Result<Self> {
        Ok(Self { bytes: memory(bytes)?, index: OnceLock::new() })
    }

    /// Fails with `InvalidData` unless the file holds whole tables for `goal`.
    pub fn load(path: &Path, goal: &Board) -> io::Result<Self> {
        let length = std::fs::metadata(path)?.len();
        if !(CHECKSUM_BYTES as u64..=LARGEST_FILE).contains(&length) {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut tables = Self::in_memory(length as usize)?;
        File::open(path)?.read_exact(&mut tables.bytes)?;
        let serves_goal = |patterns| Puzzle::new(goal.shape(), goal, goal, patterns).is_ok();
        if tables.bytes.ends_with(&tables.checksum()) && Patterns::new(tables.image()).is_ok_and(serves_goal)
        {
            Ok(tables)
        } else {
            Err(ErrorKind::InvalidData.into())
        }
    }

    /// Fails with `Interrupted` if the limits say so.
    pub fn build(file: TableFile, plan: TablePlan, config: &Config) -> io::Result<Self> {
        let mut tables = Self::in_memory(plan.image_bytes() + CHECKSUM_BYTES)?;
        let mut scratch = memory(plan.scratch_bytes())?;
        let mut build = TableBuild::new(plan, &mut tables.bytes, &mut scratch).map_err(io::Error::other)?;
        let done = AtomicU64::new(0);
        while !(config.limits.is_interrupted)()
            && let Some(pieces) = build.next_round()
        {
            let pieces = Mutex::new(pieces);
            batch::on_threads(config.threads.min(MOST_THREADS), &|| {
                while let Some(piece) = pieces.lock().ok().and_then(|mut pieces| pieces.next()) {
                    done.fetch_add(piece.run(), Relaxed);
                }
            });
            (config.on_event)(Event::Building { file, done: done.load(Relaxed), entries: plan.entries() });
        }
        (config.on_event)(Event::Finished);
        if (config.limits.is_interrupted)() {
            return Err(ErrorKind::Interrupted.into());
        }
        let checksum = tables.checksum();
        tables.bytes[plan.image_bytes()..].copy_from_slice(&checksum);
        Ok(tables)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        // A link to a file that is kept elsewhere stays a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let folder = target.parent().ok_or(ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        // `create_new` gives the usual permissions, where a temporary file's own are private.
        let mut partial =
            tempfile::Builder::new().prefix(PARTIAL_PREFIX).make_in(folder, |name| File::create_new(name))?;
        partial.as_file_mut().write_all(&self.bytes)?;
        partial.as_file().sync_all()?;
        partial.persist(target).map(drop).map_err(|failed| failed.error)
    }

    pub fn image(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - CHECKSUM_BYTES]
    }

    /// Only for 4x4 tables, which `patterns` reads. It is made on first need.
    pub fn layout_index(&self, patterns: &Patterns) -> &LayoutIndex {
        self.index.get_or_init(|| LayoutIndex::new(patterns))
    }

    fn checksum(&self) -> [u8; CHECKSUM_BYTES] {
        xxh3_64(self.image()).to_le_bytes()
    }
}

/// Look-ups are scattered, so huge pages save most of their address translations.
fn memory(bytes: usize) -> io::Result<MmapMut> {
    let map = MmapMut::map_anon(bytes)?;
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}
