//! The sound of each outcome.

use bevy::prelude::*;

use super::{Board, Combo, Outcome};
use crate::{
    board::Mark,
    game::{art::Speaker, shell::Step},
    round::{Act, Played, Round},
    seat::{Advice, Event},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

fn play(
    mut speaker: Speaker,
    mut outcomes: MessageReader<Outcome>,
    (board, combo): (Option<Res<Board>>, Res<Combo>),
) {
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Thinking | Outcome::Cancelled | Outcome::NoTile => {}
            Outcome::Resumed | Outcome::Sought => {}
            Outcome::Seat(Event::Played(
                played @ Played { act: Act::Linked(_) | Act::Bombed, .. },
            )) => {
                // Past the top of the scale the notes turn about it, so a long combo is no drone.
                let steps = match combo.count.saturating_sub(1) {
                    steps @ ..8 => steps,
                    steps => [6, 5, 6, 7][steps as usize % 4],
                };
                speaker.play_raised(|sounds| &sounds.link, steps);
                board.iter().for_each(|board| play_twists(&mut speaker, played, board.round()));
            }
            Outcome::Seat(Event::Selected) if board.as_deref().is_some_and(has_turned_a_tile) => {
                speaker.play(|sounds| &sounds.flip)
            }
            Outcome::Seat(
                Event::Blocked(_)
                | Event::Mistaken(_)
                | Event::Held(_)
                | Event::Advised(Advice::Dead, _),
            )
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

fn has_turned_a_tile(board: &Board) -> bool {
    let mut selected = board.seats().into_iter().flat_map(|it| it.selected());
    selected.any(|id| board.round().tiles().get(id).is_some_and(|tile| tile.is_hidden()))
}

/// Plays the sound of each thing that a link has done beyond taking its tiles.
fn play_twists(speaker: &mut Speaker, played: &Played, round: &Round) {
    let left = round.grid().marks();
    let taken = || played.removed().iter().filter_map(|tile| tile.mark);
    if matches!(&played.act, Act::Linked(attempt) if !attempt.pushed.is_empty()) {
        speaker.play(|sounds| &sounds.push);
    }
    if played.change.as_ref().is_some_and(|change| !change.changed.is_empty()) {
        speaker.play(|sounds| &sounds.crack);
    }
    if taken().any(|mark| matches!(mark, Mark::Key(_)) && left.of(mark) == 0) {
        speaker.play(|sounds| &sounds.unlock);
    }
    if taken().any(|mark| matches!(mark, Mark::Step(_)) && left.of(mark) == 0) {
        speaker.play(|sounds| &sounds.step);
    }
    if taken().any(|mark| mark == Mark::Rescue) {
        speaker.play(|sounds| &sounds.rescue);
    }
}
