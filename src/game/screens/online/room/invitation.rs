//! The QR code and the link by which guests come in.

use bevy::prelude::*;

use super::show;
use crate::{
    client::Invitation,
    game::{
        art::{Drawing, Hue},
        input::RoomView,
        screens::menu::frame,
        ui::{self, AccessibleName, NodeLayout, Type, column, paragraph, row, text},
    },
    language::{Phrase, say},
};

fn code(invitation: &Invitation) -> impl Bundle + use<> {
    ui::drawing(Drawing::Qr(invitation.to_string()), row(0).full_width().elastic())
}

/// Returns the invitation as it stands beside the lobby, where a press enlarges it.
pub(super) fn small(invitation: &Invitation) -> impl Bundle + use<> {
    let button = Node { width: percent(34), ..column(4).padded(4, 4).rigid() };
    let link =
        paragraph(Phrase::verbatim(invitation.address.name()), Type::Strong, Justify::Center);
    let content = children![
        text(say!("scan-to-join"), Type::Strong),
        code(invitation),
        link,
        text(say!("enlarge"), Type::Caption),
    ];
    (ui::card_button(show(RoomView::Invitation), button), AccessibleName(say!("enlarge")), content)
}

pub(super) fn fill(card: &mut ChildSpawnerCommands, invitation: &Invitation, people: usize) {
    let room = invitation.room.map_or(Phrase::NOTHING, Phrase::verbatim);
    let words = children![
        text(say!("scan-to-join"), Type::Heading),
        paragraph(say!("or-open"), Type::Body, Justify::Center),
        paragraph(Phrase::verbatim(invitation.address.name()), Type::Heading, Justify::Center),
        paragraph(say!("and-enter"), Type::Body, Justify::Center),
        ui::inked_text(room, Type::Huge, Hue::Accent),
    ];
    let halves = children![
        (column(0).equal_share(), children![code(invitation)]),
        (column(8).equal_share().fully_centred(), words),
    ];
    card.spawn((row(16).elastic(), halves));
    let back = ui::wide_main_button(208, say!("to-the-room"), show(RoomView::Lobby));
    card.spawn(frame::foot_line(say!("so-many-here", count = people))).with_child(back);
}
