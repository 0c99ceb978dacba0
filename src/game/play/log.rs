//! The debug lines by which another program can play the game. Their wording must not change.

use bevy::prelude::*;

use super::{Board, MainView, Outcome, messages::RivalChanged};
use crate::{
    game::{
        shell::Phase,
        view::{Draw, InView, Layout, Pose},
    },
    round::{Act, Played},
    seat::{Advice, Event, Marked},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Logged>();
    app.add_systems(OnEnter(Phase::Running), |mut logged: ResMut<Logged>| *logged = default());
    app.add_systems(OnEnter(Phase::Paused), log_pause);
    let systems = (log, log_rivals).chain().in_set(Draw::Dress);
    app.add_systems(Update, systems.run_if(in_state(Phase::Running)));
}

/// What the log has said since the board was last laid out for play.
#[derive(Resource, Default)]
struct Logged {
    layout: Option<Layout>,
    is_settled: bool,
}

impl Logged {
    fn tiles(&mut self, count: usize) {
        debug!("tiles={count}");
        self.is_settled = false;
    }
}

/// A saved game comes back paused, so its layout follows only when play goes on.
fn log_pause(mut outcomes: MessageReader<Outcome>, board: Res<Board>) {
    if outcomes.read().any(|outcome| matches!(outcome, Outcome::Resumed)) {
        debug!("tiles={}", board.round().tiles_left());
    }
    debug!("paused");
}

fn log(
    mut logged: ResMut<Logged>,
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    view: Single<(Entity, &Layout), With<MainView>>,
    time: Res<Time<Real>>,
    poses: Query<(&InView, &Pose)>,
) {
    let (mut outcomes, (view, layout)) = (Outcome::of_this_round(&mut outcomes), *view);
    if outcomes.first().is_some_and(|first| first.starts_a_round()) {
        *logged = default();
        outcomes.remove(0);
    }
    if board.run.starts_in(time.elapsed()).is_some() {
        return;
    }
    let last_layout = logged.layout.replace(*layout);
    if last_layout != Some(*layout) {
        debug!("layout {}", *layout);
    }
    // A frame may hold several changes, and each gets the count that it left.
    let gone: usize = outcomes.iter().map(|outcome| tiles_gone(outcome)).sum();
    let back: usize = outcomes.iter().map(|outcome| tiles_back(outcome)).sum();
    let mut count = board.round().tiles_left() + gone - back;
    if last_layout.is_none() {
        let start = board.round().position();
        if !board.session.is_online() && !board.round().is_won() {
            let symbols = |row: String| Vec::from_iter(row.split_whitespace()).join(" ");
            let rows = Vec::from_iter(start.grid().rows().map(symbols)).join("/");
            debug!("grid={rows} gravity={}", start.gravity());
        }
        logged.tiles(count);
    }
    for outcome in outcomes {
        if let Some(Played { act: Act::Chose(choice), .. }) = outcome.played() {
            debug!("chosen={choice}");
        }
        if let Some(route) = outcome.link() {
            debug!("link={route}");
        }
        if let Outcome::Seat(Event::Advised(Advice::Hint(Marked { route: Some(route), .. }), _)) =
            outcome
        {
            debug!("hint={route}");
        }
        if outcome.tile_change().is_some() {
            count = count + tiles_back(outcome) - tiles_gone(outcome);
            logged.tiles(count);
        }
    }
    let is_gliding =
        |(its, pose): (&InView, &Pose)| its.0 == view && pose.is_gliding(time.elapsed());
    if !logged.is_settled && !poses.iter().any(is_gliding) {
        debug!("settled");
        logged.is_settled = true;
    }
}

fn tiles_gone(outcome: &Outcome) -> usize {
    outcome.played().map_or(0, |played| played.removed().len())
}

fn tiles_back(outcome: &Outcome) -> usize {
    outcome.played().map_or(0, |played| played.added().len())
}

fn log_rivals(mut changes: MessageReader<RivalChanged>) {
    for RivalChanged { number, tiles_left } in changes.read() {
        debug!("rival={number} left={tiles_left}");
    }
}
