//! Sounds, synthesised from a list of notes.

use std::{
    f32::consts::TAU,
    sync::{Arc, OnceLock},
};

use bevy::{asset::LoadContext, prelude::*};
use rodio::{ChannelCount, SampleRate, buffer::SamplesBuffer};
use serde::Deserialize;

use super::loader::FromFile;

const RATE: SampleRate = SampleRate::new(44_100).unwrap();

/// A note sounds like a struck bar. It starts and ends at zero, so it cannot click.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    /// When the note is struck, in seconds from the sound's start.
    at: f32,
    hertz: f32,
    seconds: f32,
    gain: f32,
}

impl Note {
    const ATTACK_SECONDS: f32 = 0.005;

    fn sample(&self, time: f32) -> f32 {
        let age = time - self.at;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let left = 1.0 - age / self.seconds;
        let phase = TAU * self.hertz * age;
        let overtone = 0.2 * left.powi(6) * (3.0 * phase).sin();
        self.gain * (age / Self::ATTACK_SECONDS).min(1.0) * left.powi(3) * (phase.sin() + overtone)
    }
}

/// It stays a list of notes until it is first played, which spares the start the work.
#[derive(Asset, TypePath, Clone)]
pub(crate) struct Chime {
    notes: Arc<[Note]>,
    samples: Arc<OnceLock<SamplesBuffer>>,
}

impl Chime {
    pub(crate) fn samples(&self) -> SamplesBuffer {
        self.samples.get_or_init(|| self.synthesise()).clone()
    }

    fn synthesise(&self) -> SamplesBuffer {
        let seconds = self.notes.iter().map(|note| note.at + note.seconds).fold(0.0, f32::max);
        let rate = RATE.get() as f32;
        let mix =
            |index: usize| self.notes.iter().map(|note| note.sample(index as f32 / rate)).sum();
        let samples: Vec<f32> = (0..=(seconds * rate) as usize).map(mix).collect();
        SamplesBuffer::new(ChannelCount::MIN, RATE, samples)
    }
}

impl FromFile for Chime {
    const EXTENSIONS: &[&str] = &["chime.ron"];

    fn from_file(bytes: &[u8], _: &mut LoadContext) -> Result<Self> {
        Ok(Self { notes: ron::de::from_bytes::<Vec<Note>>(bytes)?.into(), samples: default() })
    }
}
