//! The end of a server's game: a race's standings, or the place that a ranked game has won.

use bevy::prelude::*;

use super::{Occasion, card, lesser_ways, picture_room, result, standings, ways};
use crate::{
    game::{
        art::{Levels, Palette},
        input::{Action, RoomAction, RoomView},
        network::Network,
        play::Board,
        shell::Screen,
        ui::{ModeRow, NodeLayout, Type, column, paragraph, text, words},
    },
    language::{Phrase, say},
    protocol::Finish,
    round::SeatId,
};

pub(super) fn spawn(
    mut commands: Commands,
    (board, screen, time): (Res<Board>, Res<State<Screen>>, Res<Time<Real>>),
    (palette, levels): (Res<Palette>, Res<Levels>),
    mut network: ResMut<Network>,
) {
    let (run, finish) = (board.run(), network.visit.as_ref().and_then(|visit| visit.finish));
    let is_best =
        |finish: Finish| finish.best.is_some_and(|best| Some(best.replay) == finish.replay);
    let occasion = match run.rules().winner() {
        Some(SeatId::FIRST) => Occasion::Contest(Some(SeatId::FIRST)),
        Some(_) if run.round().is_won() => Occasion::Win,
        Some(rival) => Occasion::RaceLost(rival),
        None if run.is_contested() => Occasion::TimeUp,
        None if finish.is_some_and(is_best) => Occasion::BestTime,
        None => Occasion::Win,
    };
    card(&mut commands, *screen.get()).with_children(|card| {
        let mut part = card.spawn((occasion, column(0).full_width().centred()));
        part.with_children(|part| {
            part.spawn(picture_room())
                .with_children(|room| occasion.illustrate(room, run, *palette, time.elapsed()));
            let is_called_off = occasion == Occasion::TimeUp;
            let heading = if is_called_off {
                say!("race-called-off")
            } else {
                result::heading(occasion, run, &levels)
            };
            part.spawn(text(heading, Type::Heading));
        });
        let ModeRow { name, buttons, .. } = ModeRow::of_game(run, &levels);
        if run.is_contested() {
            part.with_child((RoomPart::default(), column(0).full_width().centred()));
        } else {
            part.with_child(text(words::score(run.score(time.elapsed())), Type::Huge));
            part.with_child(text(name, Type::Small));
            part.with_child(paragraph(place(finish), Type::Strong, Justify::Center));
        }
        ways(card, buttons);
        let everyone =
            run.is_contested().then(|| (say!("everyone"), RoomAction::Show(RoomView::Race).into()));
        lesser_ways(card, everyone.into_iter().chain([(say!("review"), Action::REVIEW)]));
    });
    // Nothing more comes after a ranked game, so the socket need not stay open.
    if !run.is_contested() {
        network.leave();
    }
}

/// The standings and the remark under them, which change while the ending is shown.
#[derive(Component, Default, PartialEq)]
pub(super) struct RoomPart(Vec<standings::Line>, Option<Phrase>);

pub(super) fn follow_the_room(
    mut commands: Commands,
    part: Single<(Entity, &mut RoomPart)>,
    (board, network): (If<Res<Board>>, Res<Network>),
) {
    let ((entity, mut shown), run) = (part.into_inner(), board.run());
    let remark = match network.lobby() {
        Some(_) if !run.is_over() => Some(say!("still-racing")),
        lobby => lobby.and_then(words::rematch_waits),
    };
    if shown.set_if_neq(RoomPart(standings::lines(run, |seat| network.presence(run, seat)), remark))
    {
        let remark = text(shown.1.clone().unwrap_or(Phrase::verbatim(" ")), Type::Small);
        commands
            .entity(entity)
            .despawn_children()
            .insert(children![standings::table(&shown.0), remark]);
    }
}

fn place(finish: Option<Finish>) -> Phrase {
    match finish.map(|finish| (finish.best, finish.replay)) {
        Some((Some(best), replay)) if Some(best.replay) == replay => {
            say!("ranked-place", rank = Phrase::verbatim(best.rank))
        }
        Some((Some(best), _)) => words::own_place(best),
        Some((None, _)) => say!("ranked-too-quick"),
        None => Phrase::NOTHING,
    }
}
