//! The bar, the strips, the notes and the panels around and over a board.

mod advice;
mod banner;
mod bar;
mod bring_back;
mod dead_end;
mod findings;
mod more;
mod note;
mod practice_strip;
mod practice_summary;
mod replay_strip;
mod review_strip;
mod rush;
mod search_strip;
mod timeline;
mod versus;
mod waiting;

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    game::{
        art::Hue,
        input::Solid,
        play::{Margins, Playing, Session},
        shell::{Pace, Phase, Screen, Step},
        ui::{Ground, KeptClear, Layer, NodeLayout, theme},
    },
    language::{Phrase, say},
};
pub(crate) use note::Note;
#[cfg(test)]
pub(crate) use rush::{ComboMeter, Gauge};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_margins.after(Step::Resolve).before(Step::Fit));
    app.add_plugins((
        bar::plugin,
        bring_back::plugin,
        banner::plugin,
        rush::plugin,
        versus::plugin,
        note::plugin,
        more::plugin,
        search_strip::plugin,
        (
            replay_strip::plugin,
            review_strip::plugin,
            practice_strip::plugin,
            practice_summary::plugin,
        ),
        (timeline::plugin, findings::plugin),
        dead_end::plugin,
        waiting::plugin,
    ));
}

/// The board keeps clear of whatever stands along the edges of the window.
fn set_margins(
    playing: Option<Playing>,
    (window, interface): (Single<&Window, With<PrimaryWindow>>, Res<UiScale>),
    mut margins: ResMut<Margins>,
) {
    let Some(playing) = playing else { return *margins = default() };
    let (run, rules) = (playing.run(), playing.run().rules());
    let has_rivals = rules.has_rival_boards() || run.ghost().is_some();
    margins.right =
        if has_rivals { versus::rivals_width(window.width() / interface.0) } else { 0.0 };
    let has_foot = rules.has_rival_boards()
        || playing.session().lesson().is_some()
        || playing.replay().is_some()
        || playing.shows_searches();
    let dead_end = playing.dead_end().map_or(0.0, |_| theme::DEAD_END_HEIGHT);
    let strips = match playing.session() {
        Session::Watch(..) => theme::TIMELINE_HEIGHT,
        Session::Review(..) => theme::TIMELINE_HEIGHT + theme::FINDINGS_HEIGHT,
        Session::Practice(_) => theme::BAR_HEIGHT,
        Session::Local(_) | Session::Online | Session::Lesson(_) => 0.0,
    };
    margins.bottom = dead_end + strips + if has_foot { theme::BAR_HEIGHT } else { 0.0 };
    margins.top = match rules.time_limit().is_some() || rules.sharing().is_some() {
        _ if playing.session().lesson().is_some() => theme::LESSON_HEIGHT,
        true if rush::HandStrip::of(rules).is_some() => {
            theme::BAR_HEIGHT + theme::GAUGE_HEIGHT + theme::HAND_HEIGHT
        }
        true => theme::BAR_HEIGHT + theme::GAUGE_HEIGHT,
        false => theme::BAR_HEIGHT,
    };
}

/// Returns a strip of the given height, `bottom` above the foot of the window.
fn upper_strip(name: &'static str, bottom: f32, height: f32, node: Node) -> impl Bundle {
    let node = Node { bottom: px(bottom), height: px(height), ..node.floating().full_width() };
    (Name::new(name), node, Solid, KeptClear, Ground(Hue::Bar), GlobalZIndex::from(Layer::Bar))
}

/// Despawns a part when the game stops running or this screen is left.
fn while_running(screen: Screen) -> impl Bundle {
    (DespawnOnExit(Phase::Running), DespawnOnExit(screen))
}

/// Rounds up, so that a countdown shows its last second as 1.
fn whole_seconds(left: Duration) -> u64 {
    left.as_nanos().div_ceil(1_000_000_000) as u64
}

/// Returns the seconds until the game's clock reaches `end`, and asks for a frame at the next tick.
fn seconds_until(end: Duration, playing: &Playing, pace: &mut Pace) -> Option<u64> {
    let seconds = whole_seconds(end.saturating_sub(playing.time(pace.now())));
    let next = end.saturating_sub(Duration::from_secs(seconds.checked_sub(1)?));
    pace.wake_at_any(playing.moment_of(next));
    Some(seconds)
}

fn in_seconds(seconds: u64) -> Phrase {
    say!("seconds", seconds = Phrase::verbatim(seconds))
}
