//! The players.

use crate::base::units::Span;

/// Who is at the table tonight.
#[derive(Clone, Copy, Debug)]
pub struct Party {
    pub players: u32,
    /// The players other than a GM.
    pub seats: u32,
}

impl Party {
    pub fn is_within(self, players: Option<Span>) -> bool {
        players.is_none_or(|span| span.contains(self.players.into()))
    }
}
