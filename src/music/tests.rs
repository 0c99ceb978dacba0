use std::collections::HashSet;

use strum::VariantArray;

use super::{
    Cue, Degree, Performance,
    arranger::{Arranger, HALF_BEAT},
    instruments::Instrument,
    pieces,
    score::{Melody, Score},
};
use crate::{deal::Seed, modes::Scene};

const RATE: u32 = 44_100;

#[test]
fn numbered_notation_gives_the_notes_and_their_lengths() {
    let Melody(notes) = "6, - 1 6 - - 1'".to_owned().try_into().unwrap();
    let heard = notes.iter().map(|&(degree, length)| (degree.hertz().round(), length));
    assert_eq!(Vec::from_iter(heard), [(220.0, 2), (262.0, 1), (440.0, 3), (523.0, 1)]);
    assert!(Melody::try_from("1 4".to_owned()).is_err());
}

#[test]
fn no_minute_of_any_piece_comes_back_within_ten() {
    for &scene in Scene::VARIANTS {
        let (score, mut arranger) = (Score::of(scene), Arranger::new(Seed(scene as u64)));
        let minute = (2.0 * score.beats_per_minute) as usize * HALF_BEAT as usize;
        let ticks = Vec::from_iter((0..10 * minute).map(|_| {
            let notes = arranger.advance(score, 0).into_iter();
            notes.fold(0_u64, |all, note| all | 1 << (note.degree.0 + 16))
        }));
        let mut heard = HashSet::new();
        assert!(ticks.windows(minute).all(|minute| heard.insert(minute)), "{scene}");
    }
}

#[test]
fn a_higher_combo_adds_more_notes() {
    let notes = [0, 3, 5, 7].map(|combo| {
        let mut arranger = Arranger::new(Seed(1));
        (0..400).map(|_| arranger.advance(Score::of(Scene::HOME), combo).len()).sum::<usize>()
    });
    assert!(notes.is_sorted_by(|a, b| a < b), "{notes:?}");
}

/// Returns the strength of this frequency in the samples, under a Hann window.
fn strength(samples: &[f32], hertz: f64, rate: f64) -> f64 {
    let terms = samples.iter().enumerate().map(|(index, &sample)| {
        let window = (std::f64::consts::PI * index as f64 / samples.len() as f64).sin().powi(2);
        let (sine, cosine) = (std::f64::consts::TAU * hertz * index as f64 / rate).sin_cos();
        [sine, cosine].map(|wave| wave * window * f64::from(sample))
    });
    let [sine, cosine] = terms.fold([0.0; 2], |sum, term| [sum[0] + term[0], sum[1] + term[1]]);
    sine.hypot(cosine)
}

#[test]
fn each_note_is_within_three_cents_of_its_pitch_and_starts_and_ends_in_silence() {
    for (instrument, rate) in [Instrument::String, Instrument::Flute]
        .into_iter()
        .flat_map(|it| [(it, 44_100.0), (it, 48_000.0)])
    {
        for hertz in (-7..=14).map(|step| Degree(step).hertz()) {
            let samples = Vec::from_iter(instrument.play(hertz, 0.3, rate, &mut Seed(1).rng()));
            // If it is stronger than at six cents to either side, its peak is within three.
            let [below, at, above] = [-6.0_f64, 0.0, 6.0].map(|cents| {
                let hertz = f64::from(hertz) * (cents / 1200.0).exp2();
                strength(&samples[..12_000], hertz, rate.into())
            });
            assert!(at > below && at > above, "{instrument:?} at {hertz} Hz");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-5);
        }
    }
}

#[test]
fn at_full_volume_and_the_highest_combo_no_piece_is_silent_or_near_clipping() {
    for (scene, samples) in pieces(RATE, 8) {
        let peak = samples.take(2 * 10 * RATE as usize).map(f32::abs).fold(0.0, f32::max);
        assert!((0.1..0.7).contains(&peak), "{scene} peaks at {peak}");
    }
}

#[test]
fn without_its_conductor_a_performance_fades_and_ends_within_a_second() {
    let cue = Cue { scene: Scene::HOME, gain: 1.0, combo: 0 };
    let (conductor, mut performance) = Performance::new(cue, Seed(1), RATE);
    assert!(performance.by_ref().take(4 * RATE as usize).filter(|it| it.abs() > 0.02).count() > 0);
    drop(conductor);
    let rest = Vec::from_iter(performance.take(2 * RATE as usize));
    assert!(rest.len() < 2 * RATE as usize && rest[rest.len() - 1].abs() < 1e-4);
}
