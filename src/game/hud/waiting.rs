//! A sign that a deal or a shuffle is taking a while, with a way to cancel it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        art::Hue,
        input::{Action, Solid},
        play::{Dealing, Work},
        shell::{Pace, Step},
        ui::{self, Ground, Layer, NodeLayout, Rebuilt, Type, column, row, text},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Step::Show));
}

/// Most deals and shuffles finish within this time, so a sign would only flicker.
const UNNOTICED: Duration = Duration::from_millis(400);

#[derive(Component, PartialEq)]
struct Sign(Work);

fn show(mut shown: Rebuilt<Sign>, mut pace: Pace, dealing: Res<Dealing>) {
    let under_way = dealing.under_way().filter(|_| dealing.can_be_called_off());
    let due = under_way.map(|(_, since)| since + UNNOTICED).filter(|&due| pace.now() < due);
    pace.wake_at_any(due);
    shown.show(under_way.filter(|_| due.is_none()).map(|(work, _)| Sign(work)), sign);
}

fn sign(Sign(work): &Sign) -> impl Bundle + use<> {
    let heading = match work {
        Work::Game | Work::Stage => say!("dealing"),
        Work::Shuffle => say!("shuffling"),
    };
    let cancel = ui::main_button(say!("cancel"), Action::CancelDeal);
    let content = children![
        text(heading, Type::Heading),
        text(say!("making-sure"), Type::Caption),
        (row(0).full_width().with_margin(UiRect::top(px(8))), children![cancel]),
    ];
    let card = ui::panel(column(8).centred().padded(24, 24));
    (ui::screen("Waiting", Layer::Waiting), Solid, Ground(Hue::Shadow), children![(card, content)])
}
