//! The field for the player's name. What it holds is taken when it is left.

use std::time::Duration;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle},
    ui::{
        ContentSize,
        widget::{TextNodeFlags, TextScroll},
    },
    window::RequestRedraw,
};

use crate::{
    game::{
        input::Action,
        keeping::{Keeping, LastChanges, Player},
        states::Screen,
        theme::{self, Type},
        widgets::{row, text},
    },
    modes::Name as PlayerName,
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, take.in_set(LastChanges));
    app.add_observer(|added: On<Add, Question>, mut focus: ResMut<InputFocus>| {
        focus.set(added.entity, FocusCause::Navigated)
    });
}

/// A field that opens with the focus. Leaving it empty is an answer too.
#[derive(Component)]
struct Question;

pub(super) fn question() -> impl Bundle {
    labelled("Your name for the records", (Question, field(&PlayerName::default())))
}

pub(super) fn editor(player: &Player) -> impl Bundle + use<> {
    labelled("Name", field(&player.name.clone().unwrap_or_default()))
}

fn labelled(label: &'static str, field: impl Bundle) -> impl Bundle {
    (Node { align_items: AlignItems::Center, ..row(8) }, children![text(label, Type::Small), field])
}

fn field(name: &PlayerName) -> impl Bundle + use<> {
    let editable = EditableText {
        max_characters: Some(PlayerName::MOST_CHARACTERS),
        // The game sleeps between keys, so the caret does not blink.
        cursor_blink_period: Duration::MAX,
        cursor_width: 0.1,
        ..EditableText::new(name.to_string())
    };
    let caret = TextCursorStyle {
        color: theme::ACCENT,
        selection_color: theme::EDGE,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let node = Node {
        width: px(176),
        padding: UiRect::axes(px(10), px(6)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(10)),
        overflow: Overflow::clip(),
        ..default()
    };
    (
        (Action::EditName, AccessibleLabel("Your name".to_owned())),
        (editable, caret, Type::Body, TextColor(theme::TEXT), TextLayout::no_wrap()),
        (node, TextNodeFlags::default(), ContentSize::default(), TextScroll::default()),
        (BackgroundColor(theme::BAR), BorderColor::all(theme::EDGE)),
    )
}

/// In the last schedule, as the frame's edits have been made by then.
fn take(
    field: Single<(Entity, &EditableText, Has<Question>, &mut BorderColor)>,
    focus: Res<InputFocus>,
    next_screen: Res<NextState<Screen>>,
    exits: MessageReader<AppExit>,
    mut player: ResMut<Player>,
    mut keeping: ResMut<Keeping>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (entity, typed, is_question, mut border) = field.into_inner();
    let has_focus = focus.get() == Some(entity);
    let is_left = !has_focus || !matches!(*next_screen, NextState::Unchanged) || !exits.is_empty();
    let name = PlayerName::from(typed.value().to_string());
    let is_answer = is_left
        && player.name.as_ref().map_or(is_question || !name.is_empty(), |known| *known != name);
    if is_answer {
        keeping.send(Change::Name(name.clone()));
        player.name = Some(name);
    }
    if border.set_if_neq(BorderColor::all(if has_focus { theme::ACCENT } else { theme::EDGE }))
        || is_answer
    {
        redraw.write(RequestRedraw);
    }
}
