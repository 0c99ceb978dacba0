//! While a text field has the focus, keys and the input method edit its text.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, PreeditCursor, TextEdit},
    window::PrimaryWindow,
};

use super::keyboard::Modifiers;

#[derive(SystemParam)]
pub(super) struct Typing<'w, 's> {
    fields: Query<'w, 's, &'static mut EditableText>,
}

impl Typing<'_, '_> {
    /// Tells whether the key was the field's.
    pub(super) fn take_key(
        &mut self,
        focused: Option<Entity>,
        key: &KeyboardInput,
        held: Modifiers,
    ) -> bool {
        let Some(mut field) = focused.and_then(|focused| self.fields.get_mut(focused).ok()) else {
            return false;
        };
        if field.is_composing() {
            return true;
        }
        let edit = edit_for(key, held).filter(|_| key.state.is_pressed());
        edit.map(|edit| field.queue_edit(edit)).is_some()
    }

    pub(super) fn take_ime(&mut self, focused: Option<Entity>, ime: &Ime) {
        let Some(mut field) = focused.and_then(|focused| self.fields.get_mut(focused).ok()) else {
            return;
        };
        field.queue_edit(match ime {
            Ime::Preedit { value, cursor, .. } => TextEdit::ImeSetCompose {
                value: value.into(),
                cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
            },
            Ime::Commit { value, .. } => TextEdit::ImeCommit { value: value.into() },
            Ime::Enabled { .. } | Ime::Disabled { .. } => TextEdit::clear_ime_compose(),
        });
    }
}

fn edit_for(key: &KeyboardInput, held: Modifiers) -> Option<TextEdit> {
    let is_command = |letter, position| held.is_command() && held.is_letter(key, letter, position);
    Some(match &key.logical_key {
        Key::Backspace if held.is_command() => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft => TextEdit::Left(held.has_shift()),
        Key::ArrowRight => TextEdit::Right(held.has_shift()),
        Key::Home => TextEdit::TextStart(held.has_shift()),
        Key::End => TextEdit::TextEnd(held.has_shift()),
        Key::Space if held.allow_typing() => TextEdit::Insert(" ".into()),
        _ if is_command("A", KeyCode::KeyA) => TextEdit::SelectAll,
        _ if is_command("C", KeyCode::KeyC) => TextEdit::Copy,
        _ if is_command("X", KeyCode::KeyX) => TextEdit::Cut,
        _ if is_command("V", KeyCode::KeyV) => TextEdit::Paste,
        // A dead key's accent is only in the text.
        Key::Character(typed) if held.allow_typing() => {
            TextEdit::Insert(key.text.as_ref().unwrap_or(typed).clone())
        }
        _ => return None,
    })
}

/// An input method is on only in a field, so that it never swallows the game's keys.
pub(super) fn place_input_method(
    focus: Res<InputFocus>,
    fields: Query<(&UiGlobalTransform, &ComputedNode), With<EditableText>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let field = focus.get().and_then(|focused| fields.get(focused).ok());
    let corner = field.map(|(at, node)| {
        (at.translation + node.size() * Vec2::new(-0.5, 0.5)) / window.scale_factor()
    });
    if corner != window.ime_enabled.then_some(window.ime_position) {
        (window.ime_enabled, window.ime_position) = (corner.is_some(), corner.unwrap_or_default());
    }
}
