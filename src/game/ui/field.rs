//! A field for one line of text.

use std::time::Duration;

use bevy::{
    clipboard::Clipboard,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, EditableTextSystems, FontCx, LayoutCx, TextCursorStyle, TextEdit},
};

use super::{AccessibleName, Border, Ground, Ink, NodeLayout, Type, row};
use crate::{
    game::{
        art::{Hue, Palette},
        input::Action,
        shell::{Pace, Step},
    },
    language::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    let typing = (type_at_once, shorten).chain().after(Step::Input).before(Step::Navigate);
    app.add_systems(Update, typing).add_systems(PostUpdate, shorten.after(EditableTextSystems));
    app.add_systems(Update, show_focus.after(Step::Show));
    app.add_observer(|added: On<Add, TakesFocus>, mut focus: ResMut<InputFocus>| {
        focus.set(added.entity, FocusCause::Navigated)
    });
}

#[derive(Component)]
pub(crate) struct TakesFocus;

/// A function that returns what the field keeps of a text.
#[derive(Component)]
struct Shortening(fn(&str) -> String);

pub(crate) fn field(
    action: Action,
    name: Phrase,
    text: &str,
    shorten: fn(&str) -> String,
    width: Val,
) -> impl Bundle + use<> {
    let editable = EditableText {
        // The game sleeps between keys, so the caret does not blink.
        cursor_blink_period: Duration::MAX,
        cursor_width: 0.1,
        ..EditableText::new(text)
    };
    let caret = TextCursorStyle {
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
        ..default()
    };
    let node = Node {
        width,
        min_width: px(0),
        border: UiRect::all(px(2)),
        overflow: Overflow::clip(),
        ..row(0).padded(10, 6).rounded(10)
    };
    (
        (action, Shortening(shorten), AccessibleName(name)),
        (editable, caret, Type::Body, Ink(Hue::Text), TextLayout::no_wrap()),
        node,
        (Ground(Hue::Bar), Border(Hue::Edge)),
    )
}

/// Bevy types at the frame's end, when an Enter of the same frame has already read the field.
fn type_at_once(
    mut fields: Query<&mut EditableText>,
    (mut fonts, mut layouts): (ResMut<FontCx>, ResMut<LayoutCx>),
    mut clipboard: ResMut<Clipboard>,
) {
    // A new field has no font yet.
    for mut field in fields.iter_mut().filter(|it| !it.is_added() && !it.pending_edits.is_empty()) {
        field.apply_pending_edits(&mut fonts, &mut layouts.0, &mut clipboard, |_| true);
    }
}

/// Bevy's own limit would refuse the whole of a long paste, and would let line breaks through.
fn shorten(mut pace: Pace, mut fields: Query<(&mut EditableText, &Shortening)>) {
    for (mut field, Shortening(shorten)) in &mut fields {
        let typed = field.value().to_string();
        let short = shorten(&typed);
        if short != typed && !field.is_composing() {
            replace_text(&mut field, &short);
            pace.stay_awake();
        }
    }
}

fn show_focus(
    mut fields: Query<(Entity, &mut Border, &mut TextCursorStyle)>,
    focus: Res<InputFocus>,
    palette: Res<Palette>,
) {
    for (entity, mut border, mut caret) in &mut fields {
        let hue = if focus.get() == Some(entity) { Hue::Accent } else { Hue::Edge };
        border.set_if_neq(Border(hue));
        (caret.color, caret.selection_color) = (palette.of(Hue::Accent), palette.of(Hue::Idle));
    }
}

/// The cursor goes to the end before any key of this frame is typed, since its old place may no
/// longer exist.
pub(crate) fn replace_text(field: &mut EditableText, text: &str) {
    field.editor.set_text(text);
    field.pending_paste = None;
    field.pending_edits.insert(0, TextEdit::TextEnd(false));
}
