//! Plays the arranger's notes in a room, for as long as it has a conductor.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use freeverb::Freeverb;
use rand_chacha::ChaCha8Rng;

use super::{
    arranger::{Arranger, HALF_BEAT},
    instruments::Voice,
    score::Score,
};
use crate::{deal::Seed, modes::Scene};

/// What the game wants to hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    pub(crate) scene: Scene,
    /// From 0 to 1.
    pub(crate) gain: f32,
    pub(crate) combo: u32,
}

/// Yields the left and the right sample in turn. Once its sender is dropped, it fades and ends.
pub(crate) struct Performance {
    cues: Receiver<Cue>,
    cue: Cue,
    /// A combo's layer goes on for this many more seconds.
    combo_left: f32,
    rate: f32,
    arranger: Arranger,
    rng: ChaCha8Rng,
    voices: Vec<(Voice, f32)>,
    room: Freeverb,
    /// The gain glides to the cue's, since a jump would click.
    gain: f32,
    frames_to_tick: u32,
    is_ending: bool,
    right: Option<f32>,
}

impl Performance {
    /// Leaves room for the game's other sounds at full volume.
    const LEVEL: f32 = 0.22;
    const FADE_SECONDS: f32 = 0.08;
    const COMBO_SECONDS: f32 = 5.0;

    pub(crate) fn new(cue: Cue, seed: Seed, rate: u32) -> (Sender<Cue>, Self) {
        let mut room = Freeverb::new(rate as usize);
        room.set_room_size(0.8);
        room.set_dampening(0.6);
        room.set_dry(1.0);
        room.set_wet(0.12);
        let (conductor, cues) = mpsc::channel();
        let performance = Self {
            cues,
            cue,
            combo_left: 0.0,
            rate: rate as f32,
            arranger: Arranger::new(seed),
            rng: seed.rng(),
            voices: Vec::new(),
            room,
            gain: 0.0,
            frames_to_tick: 0,
            is_ending: false,
            right: None,
        };
        (conductor, performance)
    }

    fn tick(&mut self) {
        while !self.is_ending {
            match self.cues.try_recv() {
                Ok(cue) => (self.cue, self.combo_left) = (cue, Self::COMBO_SECONDS),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => (self.cue.gain, self.is_ending) = (0.0, true),
            }
        }
        let score = Score::of(self.cue.scene);
        let seconds = 30.0 / score.beats_per_minute / HALF_BEAT as f32;
        self.frames_to_tick = (seconds * self.rate) as u32;
        self.combo_left -= seconds;
        let combo = if self.combo_left > 0.0 { self.cue.combo } else { 0 };
        for note in self.arranger.advance(score, combo) {
            let (hertz, held) = (note.degree.hertz(), note.ticks as f32 * seconds);
            let voice = note.instrument.play(hertz, held, self.rate, &mut self.rng);
            self.voices.push((voice, note.force));
        }
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        if self.is_ending && self.gain < 1e-4 {
            return None;
        }
        if self.frames_to_tick == 0 {
            self.tick();
        }
        self.frames_to_tick = self.frames_to_tick.saturating_sub(1);
        let mut sum = 0.0;
        self.voices
            .retain_mut(|(voice, force)| voice.next().map(|it| sum += *force * it).is_some());
        self.gain += (self.cue.gain - self.gain) / (Self::FADE_SECONDS * self.rate);
        let (left, right) = self.room.tick((sum.into(), sum.into()));
        self.right = Some(Self::LEVEL * self.gain * right as f32);
        Some(Self::LEVEL * self.gain * left as f32)
    }
}
