//! Two players at one computer: whose device is whose, and whose turn it is.

use bevy::prelude::*;

use super::{
    Board,
    matching::{Matching, resolve_intents},
};
use crate::{
    game::{input::Controller, shell::Phase},
    modes::Duel,
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controllers>();
    app.add_systems(OnEnter(Phase::Paused), |mut all: ResMut<Controllers>| *all = default());
    let systems = (pass_the_turn.before(resolve_intents), pass_the_turn.after(resolve_intents));
    app.add_systems(Update, systems.in_set(Matching).run_if(resource_exists::<Board>));
}

/// The first two devices used on the board keep the seats, through rematches, until a pause.
#[derive(Resource, Default)]
pub(crate) struct Controllers([Option<Controller>; 2]);

impl Controllers {
    pub(crate) fn of(&self, seat: SeatId) -> Option<Controller> {
        self.0[seat.index()]
    }

    /// The keyboard stands in for a player who has only the pointer.
    pub(super) fn seat_of(&self, controller: Controller) -> SeatId {
        let find = |wanted| Duel::SEATS.into_iter().find(|&seat| self.of(seat) == Some(wanted));
        find(controller).or(find(Controller::Pointer)).unwrap_or_default()
    }

    /// Returns `None` for a third device.
    pub(super) fn take_seat(&mut self, controller: Controller) -> Option<SeatId> {
        let mut seats = Duel::SEATS.into_iter();
        seats.find(|seat| *self.0[seat.index()].get_or_insert(controller) == controller)
    }
}

/// The clock passes the turn before the picks of a frame, and a link may pass it after them.
fn pass_the_turn(mut board: ResMut<Board>, time: Res<Time<Real>>) {
    let turn = board.run.rules().turn_at(board.run.time(time.elapsed()));
    if let Some(turn) = turn.filter(|turn| turn.seat != board.seat.id()) {
        board.seat.hand_to(turn.seat);
    }
}
