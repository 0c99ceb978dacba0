//! The field for the player's name. What it holds is taken when it is left.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use crate::{
    game::{
        input::Action,
        shell::{LastChanges, Overlay, OwnProgress, Saver, Screen, Step},
        ui::{self, NodeLayout, TakesFocus, Type, row, text},
    },
    language::{Phrase, say},
    records::{Name as PlayerName, Player, PlayerId},
    store::data::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Renamed>().add_systems(Update, rename.in_set(Step::Resolve));
    app.add_systems(Last, take.in_set(LastChanges));
}

/// The player has got this name from elsewhere than the field.
#[derive(Message)]
pub(super) struct Renamed(pub(super) PlayerId, pub(super) PlayerName);

fn rename(
    mut renamings: MessageReader<Renamed>,
    mut fields: Query<(&mut EditableText, &mut Owner)>,
    saver: Res<Saver>,
) {
    for Renamed(player, name) in renamings.read() {
        saver.send(Request::Name(*player, name.clone()));
        for (mut field, mut owner) in fields.iter_mut().filter(|(_, owner)| owner.0.id == *player) {
            ui::replace_text(&mut field, &name.to_string());
            owner.0.name = Some(name.clone());
        }
    }
}

/// Whose name the field holds, and what the store has of it.
#[derive(Component)]
struct Owner(Player);

pub(super) fn editor(player: &Player) -> impl Bundle + use<> {
    labelled(say!("name"), field(player))
}

pub(super) fn focused_editor(player: &Player) -> impl Bundle + use<> {
    labelled(say!("name"), (TakesFocus, field(player)))
}

fn labelled(label: Phrase, field: impl Bundle) -> impl Bundle {
    (row(8).centred(), children![text(label, Type::Small), field])
}

fn field(player: &Player) -> impl Bundle + use<> {
    let name = player.name.clone().unwrap_or_default().to_string();
    let field = ui::field(Action::EditName, say!("your-name"), &name, PlayerName::shorten, px(176));
    (field, Owner(player.clone()))
}

/// Runs in the last schedule, since the frame's edits have been made by then.
fn take(
    field: Single<(Entity, &EditableText, &mut Owner)>,
    focus: Res<InputFocus>,
    (next_screen, next_overlay): (Res<NextState<Screen>>, Res<NextState<Overlay>>),
    overlay: Res<State<Overlay>>,
    exits: MessageReader<AppExit>,
    (saver, mut progress): (Res<Saver>, ResMut<OwnProgress>),
) {
    let (entity, typed, mut owner) = field.into_inner();
    let has_focus = focus.get() == Some(entity);
    let is_closing = matches!(*next_overlay, NextState::Pending(next) | NextState::PendingIfNeq(next) if next != *overlay.get());
    let is_left = !has_focus
        || !matches!(*next_screen, NextState::Unchanged)
        || is_closing
        || !exits.is_empty();
    let name = PlayerName::from(typed.value().to_string());
    let is_answer =
        is_left && owner.0.name.as_ref().map_or(!name.is_empty(), |known| *known != name);
    if is_answer {
        saver.send(Request::Name(owner.0.id, name.clone()));
        owner.0.name = Some(name);
        // The next screen may have this field too, before the store has answered.
        if progress.player.id == owner.0.id {
            progress.0.player = owner.0.clone();
        }
    }
}
