//! Match resolution: the only systems that change the [`Board`]. No rule waits for an animation.

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Board, Intent, Outcome};
use crate::{
    deal::{Dealer, Seed},
    game::{Launch, Step, states::Phase},
    round::{Moment, Round, Unshufflable},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Seeds(app.world().resource::<Launch>().seed.rng()));
    app.add_systems(Update, resolve.in_set(Step::Resolve));
    app.add_systems(OnEnter(Phase::Running), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
        board.round.resume(time.elapsed());
    });
    app.add_systems(OnExit(Phase::Running), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
        board.round.pause(time.elapsed());
    });
}

#[derive(Resource)]
struct Seeds(ChaCha8Rng);

impl Seeds {
    fn draw(&mut self) -> Seed {
        Seed(self.0.random())
    }
}

fn resolve(
    mut intents: MessageReader<Intent>,
    mut board: ResMut<Board>,
    time: Res<Time<Real>>,
    mut seeds: ResMut<Seeds>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for intent in intents.read() {
        outcomes.write_batch(board.apply(intent, time.elapsed(), &mut seeds));
    }
}

impl Board {
    fn apply(&mut self, intent: &Intent, now: Moment, seeds: &mut Seeds) -> Option<Outcome> {
        match intent {
            Intent::Pick(cell) => self.round.pick(*cell, now).map(Outcome::Picked),
            Intent::Deselect => {
                self.round.deselect();
                None
            }
            Intent::Shuffle if self.round.is_won() => None,
            Intent::Shuffle => Some(match self.round.shuffle(seeds.draw()) {
                Ok(()) => Outcome::Shuffled,
                Err(Unshufflable) => Outcome::CannotShuffle,
            }),
            Intent::Restart => Some(self.start(None, seeds)),
            Intent::DealAgain => Some(self.start(self.dealer.clone(), seeds)),
            Intent::Deal(dealer) => Some(self.start(Some(dealer.clone()), seeds)),
        }
    }

    /// Starts a new board from the dealer, or else this one again.
    fn start(&mut self, dealer: Option<Dealer>, seeds: &mut Seeds) -> Outcome {
        // A shape that cannot be dealt is refused before the window opens.
        match dealer.and_then(|dealer| Some((dealer.deal(seeds.draw()).ok()?, dealer))) {
            Some((grid, dealer)) => {
                *self = Self { round: Round::new(grid, dealer.rule()), dealer: Some(dealer) }
            }
            None => self.round.restart(),
        }
        Outcome::Started
    }
}
