//! The offer of a way on when no link is left.

use bevy::prelude::*;

use crate::game::{
    Step,
    input::Action,
    play::Board,
    states::Phase,
    theme::Type,
    widgets::{self, Layer, column, row, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.in_set(Step::Show).run_if(in_state(Phase::Running)));
}

#[derive(Component)]
struct Offer;

fn offer(mut commands: Commands, board: Res<Board>, shown: Option<Single<Entity, With<Offer>>>) {
    match (board.round().is_stuck(), shown) {
        (true, None) => {
            commands.spawn(panel());
        }
        (false, Some(shown)) => commands.entity(*shown).despawn(),
        _ => {}
    }
}

fn panel() -> impl Bundle {
    let card = Node {
        // At the foot, so that the player can still see why.
        position_type: PositionType::Absolute,
        bottom: px(40),
        padding: UiRect { left: px(24), ..UiRect::all(px(16)) },
        align_items: AlignItems::Center,
        ..row(24)
    };
    let words = children![
        text("No links left", Type::Strong),
        text("Shuffle the tiles to play on.", Type::Caption)
    ];
    (
        Offer,
        widgets::screen("No links", Layer::Screen),
        DespawnOnExit(Phase::Running),
        children![(
            widgets::panel(card),
            children![(column(0), words), widgets::main_button("Shuffle", Action::Shuffle)]
        )],
    )
}
