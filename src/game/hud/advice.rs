//! The words for what has just happened on the board.

use crate::{
    board::Position,
    game::{art::Album, ui::charms},
    language::{Phrase, say},
    modes::{Allowance, Contest, GameParts, Journey, Run, Source, Stock},
    round::WayBack,
    seat::{Advice, Light, Marked},
};

/// Returns the words for some advice. A dead end has its own panel instead.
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

/// Says why some help is refused, which happens only in Rush, Versus, puzzles and online games.
pub(super) fn refusal(allowance: Allowance, game: &Run) -> Phrase {
    let stock = game.rules().stock(allowance);
    match (game.mode().parts().contest, allowance) {
        (Contest::Ranked(_), _) => say!("not-in-ranked"),
        (Contest::Practice(_), _) => say!("not-in-puzzle"),
        _ if game.is_contested() && stock == Stock::NotOffered => say!("not-in-versus"),
        _ if game.is_contested() => say!("no-item"),
        (_, Allowance::Hint) => say!("no-hints-left"),
        (_, Allowance::Shuffle) => say!("no-shuffles-left"),
        (_, Allowance::Study) => say!("not-in-rush"),
    }
}

/// Returns what is new about a board that has not been touched yet.
pub(super) fn introduction(game: &Run, journey: &Journey, album: &Album) -> Option<Phrase> {
    let GameParts { contest, source, .. } = game.mode().parts();
    match source {
        _ if game.round().can_undo() || !matches!(contest, Contest::Solo | Contest::Rush(_)) => {
            None
        }
        _ if game.round().is_won() => None,
        _ if let Some(boss) = game.rules().boss_of(game.stage()) => Some(charms::boss_line(boss)),
        _ if game.ghost().is_some() => Some(say!("ghost-start")),
        Source::Stages => about_twists(game.round().position()).or(Some(say!("rush-start"))),
        _ if game.round().position().is_rescue() => Some(say!("about-rescue")),
        Source::Level { id, .. } => journey.chapter_of(id).map(|chapter| chapter.idea()),
        Source::List(_) => Some(say!("words-start")),
        _ if let Some(about) = about_twists(game.round().position()) => Some(about),
        _ => {
            const FLOWERS: u16 = 35;
            let has_groups =
                game.round().grid().last_kind().is_some_and(|last| last.number() >= FLOWERS);
            (has_groups && album.shows_mahjong()).then(|| say!("mahjong-groups"))
        }
    }
}

/// Explains what the tiles themselves cannot: the sliding, or the one sort of mark.
fn about_twists(position: &Position) -> Option<Phrase> {
    match Vec::from_iter(position.grid().marks().families().iter())[..] {
        _ if position.variant().has_sliding => Some(say!("how-to-push")),
        [] => None,
        [family] => Some(Phrase::of_family("about", family)),
        _ => Some(say!("about-marks")),
    }
}
