//! Asking for a sound. Only a real desktop has a device to play it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Chime, assets::Sounds};
use crate::game::shell::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}

#[derive(Message)]
pub(crate) struct Sound {
    pub(crate) chime: AssetId<Chime>,
    /// At 2 the chime is an octave higher, and half as long.
    pub(crate) speed: f32,
    pub(crate) gain: f32,
}

#[derive(SystemParam)]
pub(crate) struct Speaker<'w> {
    requests: MessageWriter<'w, Sound>,
    settings: Res<'w, Settings>,
    sounds: Res<'w, Sounds>,
}

impl Speaker<'_> {
    pub(crate) fn play(&mut self, chime: fn(&Sounds) -> &Handle<Chime>) {
        self.play_raised(chime, 0);
    }

    /// Plays the chime higher by this many steps of the major scale, and louder with each.
    pub(crate) fn play_raised(&mut self, chime: fn(&Sounds) -> &Handle<Chime>, steps: u32) {
        const SEMITONES: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
        let speed = (SEMITONES[(steps as usize).min(SEMITONES.len() - 1)] / 12.0).exp2();
        // The volume is squared, so that equal steps of the setting sound about equal.
        let gain = (f32::from(self.settings.config.volume.0) / 100.0).powi(2) * speed;
        if gain > 0.0 && !self.settings.config.mute.0 {
            self.requests.write(Sound { chime: chime(&self.sounds).id(), speed, gain });
        }
    }
}
