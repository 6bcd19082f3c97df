//! The file of a network: a name, a version, and the weights in fixed point.

use core::fmt;

use super::network::WEIGHTS;

const MAGIC: [u8; 22] = *b"thimble-gomoku-network";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = MAGIC.len() + size_of::<u16>();
pub(super) const FILE_BYTES: usize = HEADER_BYTES + WEIGHTS * size_of::<i16>();
/// What stands for 1.
const ONE: f32 = 2048.0;

/// Why bytes are no [`Network`](super::Network).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NetworkError {
    /// They do not begin as a network does.
    Format,
    /// They are in another version of the format.
    Version(u16),
    /// They are cut short, or too many.
    Length,
}

/// The weights of a file that are still to be read.
pub(super) struct Stored<'a>(&'a [u8]);

impl<'a> Stored<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(&MAGIC).ok_or(NetworkError::Format)?;
        let version = u16::from_le_bytes(*rest.first_chunk().ok_or(NetworkError::Length)?);
        if version != VERSION {
            return Err(NetworkError::Version(version));
        }
        if bytes.len() == FILE_BYTES { Ok(Self::after_header(bytes)) } else { Err(NetworkError::Length) }
    }

    /// For a file that is known to be whole.
    pub fn after_header(bytes: &'a [u8]) -> Self {
        Self(bytes.get(HEADER_BYTES..).unwrap_or_default())
    }

    pub fn next(&mut self) -> f32 {
        let Some((weight, rest)) = self.0.split_first_chunk() else { return 0.0 };
        self.0 = rest;
        f32::from(i16::from_le_bytes(*weight)) / ONE
    }

    /// The next weight times `scale`, rounded.
    pub fn whole(&mut self, scale: f32) -> i16 {
        rounded(self.next() * scale)
    }

    /// The next weights, each times `scale`.
    pub fn row<const N: usize>(&mut self, scale: f32) -> [f32; N] {
        core::array::from_fn(|_| self.next() * scale)
    }
}

#[cfg(feature = "alloc")]
pub(super) fn write(weights: impl Iterator<Item = f32>) -> alloc::vec::Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend_from_slice(&VERSION.to_le_bytes());
    for weight in weights {
        bytes.extend_from_slice(&rounded(weight * ONE).to_le_bytes());
    }
    bytes
}

fn rounded(number: f32) -> i16 {
    (number + 0.5f32.copysign(number)) as i16
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format => f.write_str("it is no gomoku network"),
            Self::Version(version) => {
                write!(f, "its version is {version}, but this program reads version {VERSION}")
            }
            Self::Length => f.write_str("the network is cut short, or has bytes after its end"),
        }
    }
}

impl core::error::Error for NetworkError {}
