//! What a game against others has around its board.

mod countdown;
mod duel;
mod items;
mod rivals;
mod status;

use bevy::prelude::*;

use crate::game::{
    shell::{Phase, Screen, Step},
    view::Draw,
};
pub(super) use rivals::width as rivals_width;

pub(super) fn plugin(app: &mut App) {
    let steps = (Hud::Build, Hud::Follow).chain().in_set(Step::Show).after(Draw::Feed);
    app.configure_sets(Update, steps.run_if(in_state(Phase::Running)));
    app.add_plugins((
        countdown::plugin,
        duel::plugin,
        items::plugin,
        rivals::plugin,
        status::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Hud {
    Build,
    Follow,
}

/// Rebuilds a part whenever `wanted` differs from the component that records what it was built for.
/// This is needed because a new game can start without a change of screen.
fn keep_built<Part: Component + PartialEq, Content: Bundle>(
    commands: &mut Commands,
    shown: Option<Single<(Entity, &Part)>>,
    wanted: Option<Part>,
    screen: Screen,
    build: impl FnOnce(&Part) -> Content,
) {
    let shown = shown.map(Single::into_inner);
    if shown.map(|(_, part)| part) == wanted.as_ref() {
        return;
    }
    shown.inspect(|&(entity, _)| commands.entity(entity).despawn());
    if let Some(part) = wanted {
        commands.spawn((build(&part), part, DespawnOnExit(Phase::Running), DespawnOnExit(screen)));
    }
}
