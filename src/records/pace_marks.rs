//! A summary of a game's pace that reveals nothing about its board.

use std::time::Duration;

use crate::modes::{Run, Tape};

/// How quickly a fifth of the board's pairs went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum PaceMark {
    #[strum(to_string = "🟩")]
    Quick,
    #[strum(to_string = "🟨")]
    Steady,
    #[strum(to_string = "🟥")]
    Slow,
}

impl PaceMark {
    const PARTS: usize = 5;
    const QUICK: Duration = Duration::from_secs(2);
    const STEADY: Duration = Duration::from_secs(4);

    /// The tape must be that of a game of one board.
    pub(crate) fn all_of(tape: &Tape) -> Vec<Self> {
        // The time at which each pair was finally removed.
        let (mut run, mut taken_at) = (Run::at_start_of(tape), Vec::new());
        while run.advance(tape).is_some() {
            taken_at.resize(run.round().pairs_taken(), run.time_of_last_move());
        }
        let mut before = Duration::ZERO;
        let mark = |part: &[Duration]| {
            let end = *part.last()?;
            Some(match (end - std::mem::replace(&mut before, end)) / part.len() as u32 {
                pace if pace < Self::QUICK => Self::Quick,
                pace if pace < Self::STEADY => Self::Steady,
                _ => Self::Slow,
            })
        };
        taken_at.chunks(taken_at.len().div_ceil(Self::PARTS).max(1)).filter_map(mark).collect()
    }
}
