//! What a game carries over from earlier tries at the same deal.

use std::ops::BitOr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Past {
    /// The player has made moves on this deal before, or has chosen it from a record.
    pub(crate) is_retry: bool,
    pub(crate) was_helped: bool,
}

impl BitOr for Past {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            is_retry: self.is_retry || other.is_retry,
            was_helped: self.was_helped || other.was_helped,
        }
    }
}
