//! The words for what has just happened on the board.

use super::words::{count, gravity_name};
use crate::{
    board::WhyNot,
    game::input::Action,
    modes::{Aid, Journey, Mode, Run, STAGES},
    round::{Advice, Light, Marked, WayBack, Wish},
};

pub(super) fn why_not(why: &WhyNot) -> String {
    match why {
        WhyNot::TooManyTurns { route, allowed } => {
            format!("Needs {}, {allowed} allowed", count(route.corners().len(), "turn"))
        }
        WhyNot::NoPath([first, second]) if first.is_empty() && second.is_empty() => {
            "No path: both tiles are walled in".to_owned()
        }
        WhyNot::NoPath(reach) if reach.iter().any(Vec::is_empty) => {
            "No path: one of the two is walled in".to_owned()
        }
        WhyNot::NoPath(_) => "No path: each reaches only the dots of its colour".to_owned(),
    }
}

/// A dead end has a panel of its own.
pub(super) fn advice(advice: &Advice) -> Option<String> {
    let again = format!("Press {} again for its partner", Action::Ask(Wish::Hint).key_name());
    Some(match advice {
        Advice::Hint(Marked { light: Light::Safe, route: None, .. }) => {
            format!("This tile has a safe link. {again}")
        }
        Advice::Hint(Marked { light: Light::Safe, .. }) => "This link is proved safe".to_owned(),
        Advice::Hint(Marked { route: None, .. }) => format!("Legal, but not proved safe. {again}"),
        Advice::Hint(_) => "Legal, but not proved safe".to_owned(),
        Advice::Rewound(WayBack { is_fatal: true, .. }) => "This link lost the game".to_owned(),
        Advice::Rewound(..) => "Proved clearable up to this link".to_owned(),
        Advice::Showing => "Showing a way to clear the board. Esc stops".to_owned(),
        Advice::NoOrderKnown => {
            "Found no way to clear the board from here, though there may be one".to_owned()
        }
        Advice::Clearable => "No need to rewind: this board can still be cleared".to_owned(),
        Advice::NoWayBack => {
            "No position of this puzzle is proved clearable. A shuffle may help".to_owned()
        }
        Advice::Dead => return None,
    })
}

/// Only Rush refuses any.
pub(super) fn refusal(aid: Aid) -> &'static str {
    match aid {
        Aid::Hint => "No hints left. The next stage earns one",
        Aid::Shuffle => "No shuffles left, but there is a link to find",
        Aid::Study => "Rush has only hints and shuffles",
    }
}

/// What is new about a board that has not been touched yet.
pub(super) fn introduction(game: &Run, journey: &Journey) -> Option<String> {
    match (game.mode(), game.rush()) {
        _ if game.round().can_undo() => None,
        (_, Some(rush)) if rush.stage == 0 => Some("The time starts at your first pick".to_owned()),
        (_, Some(rush)) => {
            let gravity = gravity_name(STAGES[rush.stage].gravity).to_lowercase();
            Some(format!("Stage {}: {gravity}. One more hint and shuffle", rush.stage + 1))
        }
        (Mode::Journey { level: id, .. }, _) => {
            journey.chapter_of(id).map(|chapter| chapter.idea.clone())
        }
        _ => None,
    }
}
