//! The field for the player's name. What it holds is taken when it is left.

use std::time::Duration;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, EditableTextSystems, TextCursorStyle, TextEdit},
};

use crate::{
    game::{
        art::{Hue, Palette},
        input::Action,
        shell::{LastChanges, Pace, Saver, Screen, Step},
        ui::{AccessibleName, Border, Ground, Ink, NodeLayout, Type, row, text},
    },
    language::{Phrase, say},
    records::{Name as PlayerName, Player},
    store::data::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, take.in_set(LastChanges));
    app.add_systems(PostUpdate, shorten.after(EditableTextSystems));
    app.add_systems(Update, show_focus.after(Step::Show));
    app.add_observer(|added: On<Add, TakesFocus>, mut focus: ResMut<InputFocus>| {
        focus.set(added.entity, FocusCause::Navigated)
    });
}

/// Whose name the field holds, and what the store has of it.
#[derive(Component)]
struct Owner(Player);

#[derive(Component)]
struct TakesFocus;

/// Leaving this field empty is an answer too.
#[derive(Component)]
struct Question;

pub(super) fn question(player: &Player) -> impl Bundle + use<> {
    labelled(say!("name-question"), (Question, TakesFocus, field(player)))
}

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
    let editable = EditableText {
        // The game sleeps between keys, so the caret does not blink.
        cursor_blink_period: Duration::MAX,
        cursor_width: 0.1,
        ..EditableText::new(player.name.clone().unwrap_or_default().to_string())
    };
    let caret = TextCursorStyle {
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
        ..default()
    };
    let node = Node {
        width: px(176),
        border: UiRect::all(px(2)),
        overflow: Overflow::clip(),
        ..row(0).padded(10, 6).rounded(10)
    };
    (
        (Action::EditName, Owner(player.clone()), AccessibleName(say!("your-name"))),
        (editable, caret, Type::Body, Ink(Hue::Text), TextLayout::no_wrap()),
        node,
        (Ground(Hue::Bar), Border(Hue::Edge)),
    )
}

/// Bevy's own limit would refuse the whole of a long paste, and would let line breaks through.
fn shorten(mut pace: Pace, mut field: Single<&mut EditableText>) {
    let typed = field.value().to_string();
    let short = PlayerName::shorten(&typed);
    if short != typed && !field.is_composing() {
        field.editor.set_text(&short);
        field.queue_edit(TextEdit::TextEnd(false));
        pace.stay_awake();
    }
}

/// It runs in the last schedule, as the frame's edits have been made by then.
fn take(
    field: Single<(Entity, &EditableText, &mut Owner, Has<Question>)>,
    focus: Res<InputFocus>,
    next_screen: Res<NextState<Screen>>,
    exits: MessageReader<AppExit>,

    saver: Res<Saver>,
) {
    let (entity, typed, mut owner, is_question) = field.into_inner();
    let has_focus = focus.get() == Some(entity);
    let is_left = !has_focus || !matches!(*next_screen, NextState::Unchanged) || !exits.is_empty();
    let name = PlayerName::from(typed.value().to_string());
    let is_answer = is_left
        && owner.0.name.as_ref().map_or(is_question || !name.is_empty(), |known| *known != name);
    if is_answer {
        saver.send(Request::Name(owner.0.id, name.clone()));
        owner.0.name = Some(name);
    }
}

fn show_focus(
    field: Single<(Entity, &mut Border, &mut TextCursorStyle)>,
    focus: Res<InputFocus>,
    palette: Res<Palette>,
) {
    let (entity, mut border, mut caret) = field.into_inner();
    border.set_if_neq(Border(if focus.get() == Some(entity) { Hue::Accent } else { Hue::Edge }));
    (caret.color, caret.selection_color) = (palette.of(Hue::Accent), palette.of(Hue::Idle));
}
