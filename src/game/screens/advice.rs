//! The words for what has just happened on the board.

use super::words::gravity_name;
use crate::{
    board::WhyNot,
    language::{Phrase, say},
    modes::{Aid, Journey, Mode, Run, STAGES},
    round::{Advice, Light, Marked, WayBack},
};

pub(super) fn why_not(why: &WhyNot) -> Phrase {
    match why {
        WhyNot::TooManyTurns { route, allowed } => {
            say!("why-turns", needed = route.corners().len(), allowed = *allowed)
        }
        WhyNot::NoPath([first, second]) if first.is_empty() && second.is_empty() => {
            say!("why-both-walled-in")
        }
        WhyNot::NoPath(reach) if reach.iter().any(Vec::is_empty) => say!("why-one-walled-in"),
        WhyNot::NoPath(_) => say!("why-apart"),
    }
}

/// A dead end has a panel of its own.
pub(super) fn advice(advice: &Advice) -> Option<Phrase> {
    Some(match advice {
        Advice::Hint(Marked { light: Light::Safe, route: None, .. }) => say!("hint-safe-tile"),
        Advice::Hint(Marked { light: Light::Safe, .. }) => say!("hint-safe"),
        Advice::Hint(Marked { route: None, .. }) => say!("hint-unproved-tile"),
        Advice::Hint(_) => say!("hint-unproved"),
        Advice::Rewound(WayBack { is_fatal: true, .. }) => say!("rewound-fatal"),
        Advice::Rewound(..) => say!("rewound-proved"),
        Advice::Showing => say!("showing"),
        Advice::NoOrderKnown => say!("no-order-known"),
        Advice::Clearable => say!("no-need-to-rewind"),
        Advice::NoWayBack => say!("no-way-back"),
        Advice::Dead => return None,
    })
}

/// Only Rush refuses any.
pub(super) fn refusal(aid: Aid) -> Phrase {
    match aid {
        Aid::Hint => say!("no-hints-left"),
        Aid::Shuffle => say!("no-shuffles-left"),
        Aid::Study => say!("not-in-rush"),
    }
}

/// What is new about a board that has not been touched yet.
pub(super) fn introduction(game: &Run, journey: &Journey) -> Option<Phrase> {
    match (game.mode(), game.rush()) {
        _ if game.round().can_undo() => None,
        (_, Some(rush)) if rush.stage == 0 => Some(say!("rush-start")),
        (_, Some(rush)) => Some(say!(
            "rush-stage",
            stage = rush.stage + 1,
            gravity = gravity_name(STAGES[rush.stage].gravity)
        )),
        (Mode::Journey { level: id, .. }, _) => {
            journey.chapter_of(id).map(|chapter| chapter.idea())
        }
        _ => None,
    }
}
