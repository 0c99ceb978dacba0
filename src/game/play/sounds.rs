//! The sound of each outcome.

use bevy::prelude::*;

use super::{Board, Outcome};
use crate::{
    game::{Step, assets::Sounds, sound},
    round::{Advice, Event},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

fn play(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    sounds: Res<Sounds>,
    board: Res<Board>,
) {
    for outcome in outcomes.read() {
        let rush = board.run.rush().filter(|_| outcome.link().is_some());
        let chime = match outcome {
            Outcome::Thinking | Outcome::LetGo | Outcome::NoTile | Outcome::Resumed => continue,
            Outcome::Round(Event::Tried(attempt)) if attempt.result.is_ok() => &sounds.link,
            Outcome::Round(Event::Tried(_) | Event::Advised(Advice::Dead))
            | Outcome::Refused(_)
            | Outcome::OutOfTime
            | Outcome::CannotShuffle
            | Outcome::CannotDeal => &sounds.refusal,
            Outcome::Started
            | Outcome::Round(Event::Shuffled | Event::Advised(Advice::Rewound(..))) => {
                &sounds.shuffle
            }
            Outcome::Round(_) => &sounds.select,
        };
        commands.spawn(sound::raised(chime, rush.map_or(0, |rush| rush.last_multiplier() - 1)));
    }
}
