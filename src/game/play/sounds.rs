//! The sound of each outcome.

use bevy::prelude::*;

use super::Outcome;
use crate::{
    game::{Step, assets::Sounds, sound},
    round::Pick,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

fn play(mut commands: Commands, mut outcomes: MessageReader<Outcome>, sounds: Res<Sounds>) {
    for outcome in outcomes.read() {
        commands.spawn(sound::effect(match outcome {
            Outcome::Picked(Pick::Selected | Pick::Deselected) => &sounds.select,
            Outcome::Picked(Pick::Linked { .. }) => &sounds.link,
            Outcome::Picked(Pick::Refused { .. })
            | Outcome::CannotShuffle
            | Outcome::CannotDeal => &sounds.refusal,
            Outcome::Started | Outcome::Shuffled => &sounds.shuffle,
        }));
    }
}
