//! The column beside the board in a large race: the leaders, and the racers around the player.

use bevy::prelude::*;

use super::{Area, Hud};
use crate::{
    game::{
        art::Hue,
        hud::while_running,
        input::Solid,
        network::Network,
        play::{Board, Margins},
        shell::Screen,
        ui::{self, Ground, Layer, NodeLayout, Rebuilt, Type, cell, listed, row, words},
    },
    language::Phrase,
    modes::{Placing, Run},
    protocol::is_large,
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(Hud::Build));
}

const LEADERS: usize = 3;
const AROUND: usize = 7;

#[derive(Component, PartialEq)]
struct Field {
    lines: Vec<Line>,
    room: Area,
}

#[derive(PartialEq)]
struct Line {
    place: usize,
    name: Phrase,
    figure: Phrase,
    is_own: bool,
}

fn lines(run: &Run, network: &Network) -> Vec<Line> {
    let mut standings = run.rules().standings();
    let own = standings.iter().position(|it| it.seat == SeatId::FIRST).unwrap_or(0);
    let first = own.saturating_sub(AROUND / 2).min(standings.len().saturating_sub(AROUND));
    standings.drain(LEADERS..first.max(LEADERS));
    let line = |Placing { seat, place, .. }| Line {
        place,
        name: words::seat_name(run, seat),
        figure: words::absence(network.presence(run, seat))
            .unwrap_or(run.rules().racer(seat).pairs_left.into()),
        is_own: seat == SeatId::FIRST,
    };
    standings.into_iter().take(LEADERS + AROUND).map(line).collect()
}

fn build(
    mut shown: Rebuilt<Field>,
    (board, network): (Res<Board>, Res<Network>),
    (margins, screen): (Res<Margins>, Res<State<Screen>>),
) {
    let room = Area::of(&margins);
    let wanted = is_large(board.run()).then(|| Field { lines: lines(board.run(), &network), room });
    shown.show(wanted, |Field { lines, room }| {
        let node = room.beside_the_board(2);
        let line = |Line { place, name, figure, is_own }: &Line| {
            let cells = children![
                cell(18, (place + 1).into(), Type::Caption),
                ui::person(name.clone(), Type::Small),
                cell(0, figure.clone(), Type::Small),
            ];
            let ground = Ground(if *is_own { Hue::Chosen } else { Hue::Bar });
            (row(6).centred().padded(6, 0).rounded(8).high(30), ground, cells)
        };
        let layer = GlobalZIndex::from(Layer::Screen);
        (
            Name::new("Field"),
            listed(node, lines.iter().map(line)),
            Solid,
            layer,
            while_running(*screen.get()),
        )
    });
}
