//! The scores, which are written in numbered notation (简谱) in `assets/music/scores.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::modes::Scene;

/// Steps up the pentatonic scale from middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Degree(pub(crate) i8);

impl Degree {
    pub(super) const OCTAVE: i8 = 5;
    const MIDDLE_C: f32 = 261.626;

    /// Returns its frequency divided by middle C's.
    pub(crate) fn ratio(self) -> f32 {
        const SEMITONES: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
        let semitones = SEMITONES[self.0.rem_euclid(Self::OCTAVE) as usize];
        (f32::from(self.0.div_euclid(Self::OCTAVE)) + semitones / 12.0).exp2()
    }

    pub(super) fn hertz(self) -> f32 {
        Self::MIDDLE_C * self.ratio()
    }

    pub(super) fn raised(self, steps: i8) -> Self {
        Self(self.0 + steps)
    }
}

impl TryFrom<String> for Degree {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let step = ["1", "2", "3", "5", "6"].into_iter().zip(0..).find_map(|(digit, step)| {
            Some(match written.strip_prefix(digit)? {
                "," => step - Self::OCTAVE,
                "" => step,
                "'" => step + Self::OCTAVE,
                _ => return None,
            })
        });
        step.map(Self).ok_or(format!("{written} is no note of the pentatonic scale"))
    }
}

/// Each note of a melody comes with its length in half beats.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Melody(pub(super) Vec<(Degree, u32)>);

impl TryFrom<String> for Melody {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let mut notes: Vec<(Degree, u32)> = Vec::new();
        for sign in written.split_whitespace() {
            match (sign, notes.last_mut()) {
                ("-", Some((_, length))) => *length += 1,
                _ => notes.push((sign.to_owned().try_into()?, 1)),
            }
        }
        Ok(Self(notes))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    scene: Scene,
    pub(super) beats_per_minute: f32,
    /// The low note under the melodies, which gives the piece its mode.
    pub(super) root: Degree,
    /// The flute plays this share of the melodies, and the string the rest.
    pub(super) flute: f64,
    pub(super) melodies: Vec<Melody>,
}

impl Score {
    pub(super) fn of(scene: Scene) -> &'static Self {
        static ALL: LazyLock<Vec<Score>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/music/scores.ron"))
                .expect("the scores are valid")
        });
        ALL.iter().find(|score| score.scene == scene).expect("each scene has a score")
    }
}
