//! A server's game: the player's moves go out, and the server's come in.

use bevy::prelude::*;

use super::{
    Board, Outcome, Start,
    matching::{Matching, Resolver, resolve_intents},
};
use crate::{
    client::ClientError,
    game::{
        network::{Network, Visit},
        shell::{Pace, Toast},
    },
    protocol::{Message, Numbered, Prediction, Request},
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    let is_online =
        |board: Option<Res<Board>>| board.is_some_and(|board| board.session.is_online());
    let systems = ((tell_of_mistakes, exchange).chain().run_if(is_online), begin).chain();
    app.add_systems(Update, systems.in_set(Matching).after(resolve_intents));
}

/// A wrong pick is no move, but belongs in the class report.
fn tell_of_mistakes(mut outcomes: MessageReader<Outcome>, network: Res<Network>) {
    for outcome in outcomes.read() {
        if let (Outcome::Seat(Event::Mistaken(tiles)), Some(visit)) = (outcome, &network.visit) {
            visit.send(Request::Mistake { tiles: tiles.map(|tile| tile.id) });
        }
    }
}

/// Takes messages up to the next game's board. Later ones wait until that board is in place.
fn exchange(mut resolver: Resolver, mut toasts: MessageWriter<Toast>) {
    let Some(visit) = &mut resolver.network.visit else { return };
    let Some(mut prediction) = visit.prediction.take() else { return };
    for request in prediction.take_requests(&resolver.board.run) {
        visit.send(request);
    }
    let now = resolver.time.elapsed();
    while let Some(message) =
        resolver.network.visit.as_mut().and_then(|visit| next_about(&prediction, visit))
    {
        let Ok(moves) = prediction.receive(message, &mut resolver.board.run, now) else {
            toasts.write(Toast::Warning(ClientError::Disagreement.phrase()));
            resolver.network.visit = None;
            return;
        };
        for played in moves {
            resolver.follow(played);
        }
    }
    if let Some(visit) = &mut resolver.network.visit {
        (visit.prediction, visit.seems_decided) =
            (Some(prediction), resolver.board.run.is_decided());
    }
}

fn next_about(prediction: &Prediction, visit: &mut Visit) -> Option<Numbered<Message>> {
    visit.about_the_board.pop_front_if(|next| match &next.content {
        Message::Board(snapshot) => prediction.is_of(snapshot),
        _ => true,
    })
}

fn begin(
    mut pace: Pace,
    mut network: ResMut<Network>,
    mut starts: MessageWriter<Start>,
    mut toasts: MessageWriter<Toast>,
) {
    let Some(visit) = &mut network.visit else { return };
    while let Some(message) = visit.about_the_board.pop_front() {
        let Message::Board(snapshot) = message.content else { continue };
        let Ok((prediction, run)) = Prediction::begin(*snapshot, pace.now()) else {
            toasts.write(Toast::Warning(ClientError::Disagreement.phrase()));
            network.visit = None;
            return;
        };
        // A player who comes back to a room hears of its last race too.
        if !prediction.is_decided() {
            (visit.prediction, visit.seems_decided) = (Some(prediction), false);
            starts.write(Start::Game(run.into()));
            return pace.stay_awake();
        }
    }
}
