//! The strip over a duel: each player's pairs and device, and the shot clock.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{
        art::{Hue, Portrait, Speaker},
        hud::{in_seconds, seconds_until, while_running},
        input::Solid,
        play::{Controllers, Playing},
        shell::{Pace, Screen},
        ui::{
            self, Border, Ground, Layer, NodeLayout, Rebuilt, Type, Words, row, text, theme, words,
        },
        view::hue_of_seat,
    },
    language::{Phrase, say},
    modes::{Duel, Pairs, Placing, Run},
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (build.in_set(Hud::Build), show.in_set(Hud::Follow)));
}

#[derive(Component, PartialEq)]
struct Scores;

/// A player's side, whose border has their colour while they may link.
#[derive(Component)]
struct Side(SeatId);

#[derive(Component)]
enum Figure {
    Pairs(SeatId),
    /// The player's device, or the time left in their turn.
    Detail(SeatId),
}

fn build(mut shown: Rebuilt<Scores>, playing: Playing, screen: Res<State<Screen>>) {
    let wanted = playing.run().rules().sharing().map(|_| Scores);
    shown.show(wanted, |_| {
        let strip = Node {
            top: px(theme::BAR_HEIGHT),
            height: px(theme::GAUGE_HEIGHT),
            padding: UiRect::px(16.0, 16.0, 0.0, 6.0),
            justify_content: JustifyContent::Center,
            ..row(16).floating().full_width()
        };
        let sides = ui::listed(strip, Duel::SEATS.map(|seat| side(playing.run(), seat)));
        let layer = GlobalZIndex::from(Layer::Screen);
        (Name::new("Duel"), sides, Solid, Ground(Hue::Bar), layer, while_running(*screen.get()))
    });
}

/// The two sides mirror each other, so that the scores meet in the middle.
fn side(run: &Run, seat: SeatId) -> impl Bundle + use<> {
    let is_first = seat == SeatId::FIRST;
    let node = Node {
        max_width: px(360),
        border: UiRect::all(px(3)),
        flex_direction: if is_first { FlexDirection::Row } else { FlexDirection::RowReverse },
        ..row(8).equal_share().centred().padded(12, 0).rounded(20)
    };
    let detail = (Figure::Detail(seat), text(Phrase::NOTHING, Type::Body));
    (
        (Side(seat), node, Border(hue_of_seat(seat))),
        children![
            ui::portrait(Some(Portrait::Duellist(seat)), 28),
            text(words::seat_name(run, seat), Type::Strong),
            (row(0).equal_share().fully_centred(), children![detail]),
            (Figure::Pairs(seat), text(Phrase::NOTHING, Type::Heading)),
        ],
    )
}

fn show(
    (mut pace, mut speaker): (Pace, Speaker),
    (playing, controllers): (Playing, Res<Controllers>),
    mut sides: Query<(&Side, &mut Border)>,
    mut figures: Query<(&Figure, &mut Words)>,
    mut last_turn: Local<Option<SeatId>>,
) {
    if sides.is_empty() {
        return;
    }
    let rules = playing.run().rules();
    let turn = rules.turn_at(playing.time(pace.now()));
    let whose = turn.map(|turn| turn.seat);
    if std::mem::replace(&mut *last_turn, whose) != whose && whose.is_some() {
        speaker.play(|sounds| &sounds.tick);
    }
    for (&Side(seat), mut border) in &mut sides {
        let may_link = whose.is_none_or(|whose| whose == seat);
        border.set_if_neq(Border(if may_link { hue_of_seat(seat) } else { Hue::Edge }));
    }
    for (figure, mut shown) in &mut figures {
        shown.set_if_neq(Words(match (figure, turn) {
            (&Figure::Pairs(seat), _)
                if let Some(Placing { pairs: Pairs::Taken(count), .. }) = rules.placing(seat) =>
            {
                Phrase::verbatim(count)
            }
            (&Figure::Detail(seat), Some(turn)) if turn.seat == seat => {
                let left = seconds_until(turn.ends_at, &playing, &mut pace).unwrap_or_default();
                say!("your-turn", left = in_seconds(left))
            }
            (&Figure::Detail(seat), None) if playing.replay().is_none() => {
                match controllers.of(seat) {
                    Some(controller) => words::device_name(controller.device()),
                    None => say!("move-to-join"),
                }
            }
            _ => Phrase::NOTHING,
        }));
    }
}
