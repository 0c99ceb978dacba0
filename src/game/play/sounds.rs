//! The sound of each outcome.

use bevy::prelude::*;

use super::{Board, Outcome};
use crate::{
    game::{Step, sound::Speaker},
    round::{Advice, Event},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

fn play(mut speaker: Speaker, mut outcomes: MessageReader<Outcome>, board: Res<Board>) {
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Thinking | Outcome::LetGo | Outcome::NoTile | Outcome::Resumed => {}
            Outcome::Round(Event::Tried(attempt)) if attempt.result.is_ok() => {
                let combo = board.run.rush().map_or(0, |rush| rush.last_multiplier() - 1);
                speaker.play_raised(|sounds| &sounds.link, combo);
            }
            Outcome::Round(Event::Tried(_) | Event::Advised(Advice::Dead))
            | Outcome::Refused(_)
            | Outcome::OutOfTime
            | Outcome::CannotShuffle
            | Outcome::CannotDeal => speaker.play(|sounds| &sounds.refusal),
            Outcome::Started
            | Outcome::Round(Event::Shuffled | Event::Advised(Advice::Rewound(..))) => {
                speaker.play(|sounds| &sounds.shuffle)
            }
            Outcome::Round(_) => speaker.play(|sounds| &sounds.select),
        }
    }
}
