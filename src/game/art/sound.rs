//! Asking for a sound. Only a real desktop has a device to play it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Chime, assets::Sounds};
use crate::{
    game::shell::Settings,
    music::{Cue, Degree},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Music>();
}

#[derive(Message, Clone, Copy)]
pub(crate) struct Sound {
    pub(crate) chime: AssetId<Chime>,
    /// At 2 the chime is an octave higher, and half as long.
    pub(crate) speed: f32,
    pub(crate) gain: f32,
}

/// The music that should be heard now.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Music(pub(crate) Option<Cue>);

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

    /// Plays the chime higher by this many steps of the pentatonic scale, and louder with each.
    pub(crate) fn play_raised(&mut self, chime: fn(&Sounds) -> &Handle<Chime>, steps: u32) {
        let steps = steps.min(7) as i8;
        let speed = Degree(steps).ratio();
        let gain = self.settings.config.volume.gain() * (1.0 + 0.07 * f32::from(steps));
        if gain > 0.0 && !self.settings.config.mute.0 {
            self.requests.write(Sound { chime: chime(&self.sounds).id(), speed, gain });
        }
    }
}
