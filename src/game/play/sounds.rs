//! The sound of each outcome.

use bevy::prelude::*;

use super::{Board, Outcome};
use crate::{
    game::{art::Speaker, shell::Step},
    round::{Act, Played},
    seat::{Advice, Event},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

fn play(mut speaker: Speaker, mut outcomes: MessageReader<Outcome>, board: Option<Res<Board>>) {
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Thinking | Outcome::Cancelled | Outcome::NoTile => {}
            Outcome::Resumed | Outcome::Sought => {}
            Outcome::Seat(Event::Played(Played { act: Act::Linked(_) | Act::Bombed, .. })) => {
                let combo = board.as_ref().and_then(|board| board.run.rules().combo());
                let steps = combo.map_or(0, |combo| combo.multiplier - 1);
                speaker.play_raised(|sounds| &sounds.link, steps);
            }
            Outcome::Seat(Event::Blocked(_) | Event::Advised(Advice::Dead, _))
            | Outcome::Refused(_)
            | Outcome::Seat(Event::Played(Played { act: Act::Hit(_), .. }))
            | Outcome::NoItem
            | Outcome::Beaten(_)
            | Outcome::OutOfTime
            | Outcome::CannotShuffle
            | Outcome::CannotDeal => speaker.play(|sounds| &sounds.refusal),
            Outcome::Started
            | Outcome::Seat(
                Event::Played(Played { act: Act::Shuffled | Act::NextStage, .. })
                | Event::Advised(Advice::Rewound(_), _),
            ) => speaker.play(|sounds| &sounds.shuffle),
            Outcome::Seat(_) => speaker.play(|sounds| &sounds.select),
        }
    }
}
