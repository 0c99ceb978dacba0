//! The words for what has just happened on the board.

use crate::{
    board::WhyNot,
    game::art::Album,
    language::{Phrase, say},
    modes::{Allowance, Family, Journey, Mode, Online, Run, Stock},
    round::WayBack,
    seat::{Advice, Light, Marked},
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

/// Only Rush, Versus, puzzles and a server's games refuse any.
pub(super) fn refusal(allowance: Allowance, game: &Run) -> Phrase {
    match allowance {
        _ if matches!(game.mode(), Mode::Online(Online::Ranked(_))) => say!("not-in-ranked"),
        _ if game.mode().goal().is_some() => say!("not-in-puzzle"),
        _ if game.mode().family() == Family::Versus => match game.rules().stock(allowance) {
            Stock::NotOffered => say!("not-in-versus"),
            _ => say!("no-item"),
        },
        Allowance::Hint => say!("no-hints-left"),
        Allowance::Shuffle => say!("no-shuffles-left"),
        Allowance::Study => say!("not-in-rush"),
    }
}

/// Returns what is new about a board that has not been touched yet.
pub(super) fn introduction(game: &Run, journey: &Journey, album: &Album) -> Option<Phrase> {
    match (game.mode(), game.rules().stages()) {
        _ if game.round().can_undo() => None,
        (Mode::Versus(_) | Mode::Online(_), _) => None,
        _ if game.ghost().is_some() => Some(say!("ghost-start")),
        (_, Some(_)) => Some(say!("rush-start")),
        (Mode::Journey { level: id, .. }, _) => {
            journey.chapter_of(id).map(|chapter| chapter.idea())
        }
        (Mode::Words(_), _) => Some(say!("words-start")),
        (Mode::Practice(..), _) => None,
        _ => {
            const FLOWERS: u16 = 35;
            let has_groups =
                game.round().grid().last_kind().is_some_and(|last| last.number() >= FLOWERS);
            (has_groups && album.shows_mahjong()).then(|| say!("mahjong-groups"))
        }
    }
}
