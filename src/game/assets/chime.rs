//! Sounds, synthesised from a list of notes.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    asset::LoadContext,
    audio::{ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};
use serde::Deserialize;

use super::loader::FromFile;

const RATE: SampleRate = SampleRate::new(44_100).unwrap();

/// A struck bar. It starts and ends at zero, so it cannot click.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    /// When it is struck, in seconds from the sound's start.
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

#[derive(Asset, TypePath)]
pub(in crate::game) struct Chime(Arc<[f32]>);

impl FromFile for Chime {
    const EXTENSIONS: &[&str] = &["chime.ron"];

    fn from_file(bytes: &[u8], _: &mut LoadContext) -> Result<Self> {
        let notes: Vec<Note> = ron::de::from_bytes(bytes)?;
        let (seconds, rate) = (
            notes.iter().map(|note| note.at + note.seconds).fold(0.0, f32::max),
            RATE.get() as f32,
        );
        let mix = |index: usize| notes.iter().map(|note| note.sample(index as f32 / rate)).sum();
        Ok(Self((0..=(seconds * rate) as usize).map(mix).collect()))
    }
}

impl Decodable for Chime {
    type Decoder = Playback;

    fn decoder(&self) -> Playback {
        Playback { samples: self.0.clone(), played: 0 }
    }
}

pub(in crate::game) struct Playback {
    samples: Arc<[f32]>,
    played: usize,
}

impl Iterator for Playback {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
