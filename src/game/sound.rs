//! Playing a sound.

use bevy::prelude::*;

use super::{Step, assets::Chime};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_unplayed.before(Step::Input));
}

pub(super) fn effect(chime: &Handle<Chime>) -> impl Bundle {
    (Name::new("Sound"), AudioPlayer(chime.clone()), PlaybackSettings::DESPAWN)
}

/// A sound gets its sink on the frame it is spawned. With no audio device it never does, and Bevy
/// would keep it for ever.
fn drop_unplayed(
    mut commands: Commands,
    unplayed: Query<Entity, (With<AudioPlayer<Chime>>, Without<AudioSink>)>,
) {
    for sound in &unplayed {
        commands.entity(sound).despawn();
    }
}
