//! Playing a sound.

use bevy::prelude::*;

use super::{Step, assets::Chime};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_unplayed.before(Step::Input));
}

pub(super) fn effect(chime: &Handle<Chime>) -> impl Bundle {
    raised(chime, 0)
}

/// Higher by this many steps of the major scale.
pub(super) fn raised(chime: &Handle<Chime>, steps: u32) -> impl Bundle {
    const SEMITONES: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
    let speed = (SEMITONES[(steps as usize).min(SEMITONES.len() - 1)] / 12.0).exp2();
    (Name::new("Sound"), AudioPlayer(chime.clone()), PlaybackSettings::DESPAWN.with_speed(speed))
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
