//! The music: a score for each scene, an arranger that varies it, and the instruments that play it.
//!
//! Every note is on the pentatonic scale of C, as is every link's, so any two fit together.

mod arranger;
mod instruments;
mod performance;
mod score;
#[cfg(test)]
mod tests;

use strum::VariantArray;

use crate::{deal::Seed, modes::Scene};
pub(crate) use performance::{Cue, Performance};
pub(crate) use score::Degree;

/// Returns each scene's name with its piece, at full volume and with the layer of this combo.
pub fn pieces(rate: u32, combo: u32) -> impl Iterator<Item = (String, impl Iterator<Item = f32>)> {
    Scene::VARIANTS.iter().map(move |&scene| {
        let cue = Cue { scene, gain: 1.0, combo };
        let (conductor, mut performance) = Performance::new(cue, Seed(1), rate);
        let samples = (0_u32..).map_while(move |index| {
            // A combo lapses unless it is renewed.
            if index.is_multiple_of(rate) {
                conductor.send(cue).ok()?;
            }
            performance.next()
        });
        (scene.to_string(), samples)
    })
}
