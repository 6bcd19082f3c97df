//! The memory limit that the parts of a storage share.

use crate::store::Full;

/// The bytes that the limit has left. Each part takes from it before it grows.
#[derive(Clone, Copy, Debug)]
pub struct Allowance(pub(super) usize);

impl Allowance {
    #[inline(always)]
    pub(super) fn take(&mut self, bytes: usize) -> Result<(), Full> {
        self.0 = self.0.checked_sub(bytes).ok_or(Full)?;
        Ok(())
    }

    /// Raises `held` to `bytes` if it is less, and takes the difference.
    #[inline]
    pub(super) fn raise(&mut self, held: &mut usize, bytes: usize) -> Result<(), Full> {
        self.take(bytes.saturating_sub(*held))?;
        *held = bytes.max(*held);
        Ok(())
    }
}
