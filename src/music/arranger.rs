//! Turns a score into notes, differently each time: which melody comes next, on which instrument,
//! how high, with which ornaments, and how long the rest after it is.

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    instruments::Instrument,
    score::{Degree, Melody, Score},
};
use crate::deal::Seed;

/// Half a beat has this many ticks, which is fine enough for a grace note.
pub(super) const HALF_BEAT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub(super) instrument: Instrument,
    pub(super) degree: Degree,
    /// How long the flute holds it. The other instruments die away by themselves.
    pub(super) ticks: u32,
    pub(super) force: f32,
}

pub(super) struct Arranger {
    rng: ChaCha8Rng,
    tick: u32,
    /// The notes of the present verse that are still to come, each with its tick.
    coming: Vec<(u32, Note)>,
    /// The tick at which the rest after that verse ends.
    next_verse: u32,
    /// The last two melodies, which are not chosen again.
    latest: [Option<usize>; 2],
}

impl Arranger {
    pub(super) fn new(seed: Seed) -> Self {
        Self { rng: seed.rng(), tick: 0, coming: Vec::new(), next_verse: 0, latest: [None; 2] }
    }

    /// Returns the notes that begin on the next tick. A new score takes over with the next verse.
    pub(super) fn advance(&mut self, score: &Score, combo: u32) -> Vec<Note> {
        let now = self.tick;
        if now == self.next_verse {
            self.write_verse(score);
        }
        self.tick += 1;
        let due = self.coming.extract_if(.., |&mut (tick, _)| tick <= now).map(|(_, note)| note);
        due.chain(combo_layer(score.root, now, combo)).collect()
    }

    /// A verse is a melody, often a second one in reply, and a rest.
    fn write_verse(&mut self, score: &Score) {
        let mut end = self.tick + HALF_BEAT;
        for _ in 0..self.rng.random_range(1..=2) {
            let fresh = (0..score.melodies.len()).filter(|&it| !self.latest.contains(&Some(it)));
            let place = Vec::from_iter(fresh).choose(&mut self.rng).copied().unwrap_or_default();
            self.latest = [self.latest[1], Some(place)];
            // A bass note is the root, or the note three steps up, which is near its fifth.
            let bass = score.root.raised(if self.rng.random_bool(0.7) { 0 } else { 3 });
            self.pluck(end, bass, 0.6);
            let is_flute = self.rng.random_bool(score.flute);
            end = self.write_melody(&score.melodies[place], is_flute, end);
        }
        if self.rng.random_bool(0.3) {
            // A quick run up the strings closes the verse.
            for step in 0..self.rng.random_range(3..7_u8) {
                self.pluck(end + u32::from(step), score.root.raised(5 + step as i8), 0.25);
            }
        }
        self.next_verse = end + HALF_BEAT * self.rng.random_range(5..14);
    }

    /// Returns the tick at which the melody ends.
    fn write_melody(&mut self, Melody(notes): &Melody, is_flute: bool, mut at: u32) -> u32 {
        let shifts: &[i8] = if is_flute { &[5, 5, 5, 3, 2] } else { &[0, 0, 0, 5, 1, -2] };
        let shift = shifts.choose(&mut self.rng).copied().unwrap_or_default();
        let instrument = if is_flute { Instrument::Flute } else { Instrument::String };
        for &(degree, half_beats) in notes {
            let lingers = half_beats > 1 && self.rng.random_bool(0.2);
            let ticks = HALF_BEAT * (half_beats + u32::from(lingers));
            let force = self.rng.random_range(0.65..0.9);
            let note = Note { instrument, degree: degree.raised(shift), ticks, force };
            self.coming.push((at, note));
            if half_beats > 1 {
                self.adorn(at, note);
            }
            at += ticks;
        }
        at
    }

    fn adorn(&mut self, at: u32, note: Note) {
        match (self.rng.random_range(0..7), note.instrument) {
            (0 | 1, _) => {
                let grace = Note { degree: note.degree.raised(1), ticks: 1, force: 0.35, ..note };
                self.coming.push((at - 1, grace));
            }
            (2 | 3, Instrument::Flute) => self.pluck(at, note.degree.raised(-Degree::OCTAVE), 0.4),
            (2, _) => self.pluck(at + HALF_BEAT, note.degree.raised(Degree::OCTAVE), 0.25),
            (3, _) => (1..4).for_each(|it| self.pluck(at + 2 * it, note.degree, 0.3 / it as f32)),
            _ => {}
        }
    }

    fn pluck(&mut self, at: u32, degree: Degree, force: f32) {
        self.coming.push((at, plucked(degree, force)));
    }
}

fn plucked(degree: Degree, force: f32) -> Note {
    Note { instrument: Instrument::String, degree, ticks: 0, force }
}

/// A woodblock keeps the beat from a combo of 3, a low string joins at 5, and both double at 7.
fn combo_layer(root: Degree, tick: u32, combo: u32) -> impl Iterator<Item = Note> {
    let every = if combo >= 7 { HALF_BEAT } else { 2 * HALF_BEAT };
    let (is_due, count) = (tick.is_multiple_of(every), (tick / every) as usize);
    let knock = Note {
        instrument: Instrument::Woodblock,
        degree: Degree([8, 5][count % 2]),
        ticks: 0,
        force: 0.2 + 0.04 * combo.min(8) as f32,
    };
    let string = plucked(root.raised([0, 3, 5, 3][count % 4]), 0.3);
    let parts = [(3, knock), (5, string)].into_iter();
    parts.filter(move |&(least, _)| is_due && combo >= least).map(|(_, note)| note)
}
