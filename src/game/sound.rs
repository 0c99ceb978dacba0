//! Playing a sound.

use bevy::{audio, ecs::system::SystemParam, prelude::*};

use super::{
    Step,
    assets::{Chime, Sounds},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_unplayed.before(Step::Input));
}

#[derive(SystemParam)]
pub(super) struct Speaker<'w, 's> {
    commands: Commands<'w, 's>,
    settings: Res<'w, Settings>,
    sounds: Res<'w, Sounds>,
}

impl Speaker<'_, '_> {
    pub(super) fn play(&mut self, chime: fn(&Sounds) -> &Handle<Chime>) {
        self.play_raised(chime, 0);
    }

    /// Higher by this many steps of the major scale.
    pub(super) fn play_raised(&mut self, chime: fn(&Sounds) -> &Handle<Chime>, steps: u32) {
        const SEMITONES: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
        let speed = (SEMITONES[(steps as usize).min(SEMITONES.len() - 1)] / 12.0).exp2();
        // Squared, so that equal steps of the setting sound about equal.
        let gain = (f32::from(self.settings.config.volume.0) / 100.0).powi(2);
        if gain > 0.0 && !self.settings.config.mute.0 {
            let playback = PlaybackSettings::DESPAWN
                .with_speed(speed)
                .with_volume(audio::Volume::Linear(gain));
            self.commands.spawn((
                Name::new("Sound"),
                AudioPlayer(chime(&self.sounds).clone()),
                playback,
            ));
        }
    }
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
