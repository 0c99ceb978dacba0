//! A sign that a deal or a shuffle is taking a while, with a way to call it off.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        Step,
        input::{Action, Solid},
        play::{Dealing, Work},
        theme::{Hue, Type},
        widgets::{self, Ground, Layer, column, text},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Step::Show));
}

/// Most are done before this, and a sign would only flicker.
const UNNOTICED: Duration = Duration::from_millis(400);

#[derive(Component)]
struct Sign;

fn show(
    mut commands: Commands,
    dealing: Res<Dealing>,
    time: Res<Time<Real>>,
    shown: Option<Single<Entity, With<Sign>>>,
) {
    let slow = dealing
        .under_way()
        .filter(|&(_, since)| time.elapsed() >= since + UNNOTICED && dealing.can_be_called_off());
    match (slow, shown) {
        (Some((work, _)), None) => {
            commands.spawn(sign(work));
        }
        (None, Some(shown)) => commands.entity(*shown).despawn(),
        _ => {}
    }
}

fn sign(work: Work) -> impl Bundle {
    let heading = match work {
        Work::Deal | Work::Stage => say!("dealing"),
        Work::Shuffle => say!("shuffling"),
    };
    let card = Node { padding: UiRect::all(px(24)), align_items: AlignItems::Center, ..column(8) };
    (
        Sign,
        widgets::screen("Waiting", Layer::Waiting),
        Solid,
        Ground(Hue::Shadow),
        children![(
            widgets::panel(card),
            children![
                text(heading, Type::Heading),
                text(say!("making-sure"), Type::Caption),
                (
                    Node { width: percent(100), margin: UiRect::top(px(8)), ..default() },
                    children![widgets::main_button(say!("cancel"), Action::Back)]
                ),
            ],
        )],
    )
}
