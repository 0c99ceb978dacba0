//! A node that grows into its place.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        art::progress,
        input::AnyPress,
        shell::{Pace, Settings, Step},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grow.after(Step::Show));
}

/// The node is unseen until this moment. Any press brings it at once.
#[derive(Component)]
#[require(UiTransform)]
pub(crate) struct PopIn(pub(crate) Moment);

fn grow(
    mut commands: Commands,
    (mut pace, settings): (Pace, Res<Settings>),
    mut presses: MessageReader<AnyPress>,
    mut nodes: Query<(Entity, Ref<PopIn>, &mut UiTransform)>,
) {
    const TAKES: Duration = Duration::from_millis(280);
    let is_pressed = presses.read().count() > 0;
    for (node, pop_in, mut transform) in &mut nodes {
        let is_skipped = is_pressed && !pop_in.is_added() || !settings.has_motion();
        let done = if is_skipped { 1.0 } else { progress(pace.now(), pop_in.0, TAKES) };
        transform.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(done));
        if done < 1.0 {
            pace.wake_at(pop_in.0);
        } else {
            commands.entity(node).try_remove::<PopIn>();
        }
    }
}
