//! A plucked string, a flute and a woodblock. Each note starts and ends at zero, so it cannot click.

use std::f32::consts::TAU;

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Instrument {
    String,
    Flute,
    Woodblock,
}

pub(super) type Voice = Box<dyn Iterator<Item = f32> + Send>;

impl Instrument {
    /// Returns the samples of a note. Only the flute heeds how many seconds it is `held`.
    pub(super) fn play(self, hertz: f32, held: f32, rate: f32, rng: &mut impl Rng) -> Voice {
        match self {
            Self::String => {
                shaped([0.004, 2.4, 0.6], rate, string(hertz, rate, rng.random_range(0.1..0.16)))
            }
            Self::Flute => {
                let breath = ChaCha8Rng::from_rng(rng);
                shaped([0.09, held, 0.22], rate, flute(hertz, rate, breath))
            }
            Self::Woodblock => shaped([0.002, 0.08, 0.04], rate, move |time| {
                let phase = TAU * hertz * time;
                (-45.0 * time).exp() * phase.sin()
                    + 0.3 * (-90.0 * time).exp() * (2.7 * phase).sin()
            }),
        }
    }
}

/// The tone, a function of seconds, swells for `attack`, lasts until `held`, and fades for `release`.
fn shaped(
    [attack, held, release]: [f32; 3],
    rate: f32,
    mut tone: impl FnMut(f32) -> f32 + Send + 'static,
) -> Voice {
    Box::new((0..((held + release) * rate) as u32).map(move |index| {
        let time = index as f32 / rate;
        let level = (time / attack).min((held + release - time) / release).min(1.0);
        level * level * (3.0 - 2.0 * level) * tone(time)
    }))
}

/// Karplus and Strong's string: a loop of one period, which each pass dulls a little.
fn string(hertz: f32, rate: f32, finger: f32) -> impl FnMut(f32) -> f32 {
    /// Each second leaves this much of the fundamental.
    const DECAY: f32 = 0.3;

    // The averaging delays by half a sample, and an all-pass filter makes up the fraction.
    let delay = rate / hertz - 0.5;
    let length = (delay - 0.1) as usize;
    let fraction = delay - length as f32;
    let (tuning, loss) = ((1.0 - fraction) / (1.0 + fraction), DECAY.powf(1.0 / hertz));
    // The string starts as the triangle into which a finger pulls it near one end.
    let pulled = |index| {
        let along = index as f32 / length as f32;
        2.0 * (along / finger).min((1.0 - along) / (1.0 - finger)) - 1.0
    };
    let mut wave = Vec::from_iter((0..length).map(pulled));
    let (mut place, mut before, mut all_pass) = (0, -1.0, [-1.0; 2]);
    move |_| {
        let sample = wave[place];
        let dulled = loss * sample.midpoint(std::mem::replace(&mut before, sample));
        all_pass = [dulled, tuning * (dulled - all_pass[1]) + all_pass[0]];
        wave[place] = all_pass[1];
        place = if place + 1 == length { 0 } else { place + 1 };
        sample
    }
}

/// Three harmonics, a little breath, and a vibrato that grows as the note is held.
fn flute(hertz: f32, rate: f32, mut rng: ChaCha8Rng) -> impl FnMut(f32) -> f32 {
    let (mut phase, mut breath) = (0.0_f32, 0.0);
    move |time| {
        let vibrato = (time - 0.3).clamp(0.0, 0.5) * (TAU * 4.8 * time).sin();
        phase = (phase + hertz * (1.0 + 0.008 * vibrato) / rate).fract();
        breath += (rng.random_range(-1.0..1.0) - breath) * 0.1;
        let (sine, cosine) = (TAU * phase).sin_cos();
        let harmonics = 1.0 + 0.4 * cosine + 0.07 * (3.0 - 4.0 * sine * sine);
        0.36 * (1.0 + 0.15 * vibrato) * sine * (harmonics + 0.2 * breath)
    }
}
