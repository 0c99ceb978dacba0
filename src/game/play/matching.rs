//! Match resolution: the only systems that change the [`Board`]. No rule waits for an animation.

use bevy::prelude::*;

use super::{
    Board, Intent, Outcome,
    dealing::{Dealing, Done, Work},
};
use crate::{
    game::{Step, states::Phase},
    round::{Moment, Pick, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, resolve.in_set(Step::Resolve));
    app.add_systems(OnEnter(Phase::Running), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
        board.round.resume(time.elapsed());
    });
    app.add_systems(OnExit(Phase::Running), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
        board.round.pause(time.elapsed());
    });
}

/// The intents come first, as they are about the board that the player saw.
fn resolve(
    mut intents: MessageReader<Intent>,
    mut board: ResMut<Board>,
    mut dealing: ResMut<Dealing>,
    time: Res<Time<Real>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for intent in intents.read() {
        outcomes.write_batch(board.apply(intent, &mut dealing, time.elapsed()));
    }
    if let Some(done) = dealing.take_done() {
        outcomes.write_batch(board.accept(done, &mut dealing, time.elapsed()));
    }
}

impl Board {
    fn apply(&mut self, intent: &Intent, dealing: &mut Dealing, now: Moment) -> Option<Outcome> {
        match (intent, &self.dealer) {
            (Intent::Pick(tile), _) => {
                let pick = self.round.pick(*tile, now)?;
                if matches!(pick, Pick::Linked { .. }) {
                    self.revision.advance();
                }
                return Some(Outcome::Picked(pick));
            }
            (Intent::Restart, _) | (Intent::DealAgain, None) => {
                dealing.cancel();
                self.round.restart();
                self.revision.advance();
                return Some(Outcome::Started);
            }
            (Intent::Deselect, _) => self.round.deselect(),
            (Intent::Shuffle, _) => self.ask_for_shuffle(dealing, now),
            (Intent::Deal(dealer), _) | (Intent::DealAgain, Some(dealer)) => {
                dealing.deal(dealer.clone(), now);
            }
            (Intent::StopDealing, _) => dealing.cancel(),
        }
        None
    }

    fn ask_for_shuffle(&self, dealing: &mut Dealing, now: Moment) {
        if !self.round.is_won() && !matches!(dealing.under_way(), Some((Work::Deal, _))) {
            dealing.shuffle(self, now);
        }
    }

    fn accept(&mut self, done: Done, dealing: &mut Dealing, now: Moment) -> Option<Outcome> {
        let outcome = match done {
            Done::Dealt(dealer, Ok(deal)) => {
                (self.round, self.dealer) = (Round::dealt(deal), Some(dealer));
                Outcome::Started
            }
            Done::Shuffled(revision, _) if revision != self.revision => {
                self.ask_for_shuffle(dealing, now);
                return None;
            }
            Done::Shuffled(_, Some(deal)) => {
                self.round.take_shuffle(deal);
                Outcome::Shuffled
            }
            Done::Dealt(_, Err(_)) => return Some(Outcome::CannotDeal),
            Done::Shuffled(_, None) => return Some(Outcome::CannotShuffle),
        };
        self.revision.advance();
        Some(outcome)
    }
}
