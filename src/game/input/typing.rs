//! While a text field has the focus, its keys go to Bevy's text input.
//!
//! Left to itself, Bevy would count the modifiers from key presses, which some keyboard options
//! upset, and would know Ctrl+V only on Latin layouts.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    input_focus::{InputFocus, InputFocusSystems, dispatch_focused_input},
    prelude::*,
    text::EditableText,
};
use bevy_picking::events::{Pointer, Release};
use bevy_ui_widgets::EditableTextInputPlugin;

use super::keyboard::Modifiers;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EditableTextInputPlugin).add_message::<Pointer<Release>>();
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(|| false));
}

#[derive(SystemParam)]
pub(super) struct Typing<'w, 's> {
    commands: Commands<'w, 's>,
    fields: Query<'w, 's, (Entity, &'static EditableText)>,
}

impl Typing<'_, '_> {
    /// Tells whether the key was the field's.
    pub(super) fn take_key(
        &mut self,
        focused: Option<Entity>,
        key: &KeyboardInput,
        held: Modifiers,
    ) -> bool {
        let Some((field, text)) = focused.and_then(|focused| self.fields.get(focused).ok()) else {
            return false;
        };
        let Some(logical_key) = editing_key(key, held) else { return text.is_composing() };
        let key = KeyboardInput { logical_key, ..key.clone() };
        self.commands.queue(move |world: &mut World| deliver(world, field, key, held));
        true
    }
}

/// Returns `None` for a key that works the screen around the field.
fn editing_key(key: &KeyboardInput, held: Modifiers) -> Option<Key> {
    use Key::{ArrowLeft, ArrowRight, Backspace, Character, Delete, End, Home, Space};
    let commands =
        [("A", KeyCode::KeyA), ("C", KeyCode::KeyC), ("X", KeyCode::KeyX), ("V", KeyCode::KeyV)];
    match key.logical_key {
        ArrowLeft | ArrowRight | Backspace | Delete | End | Home => Some(key.logical_key.clone()),
        Character(_) | Space if held.allow_typing() => Some(Character(default())),
        _ => commands
            .into_iter()
            .find(|&(letter, position)| held.is_command() && held.is_letter(key, letter, position))
            .map(|(letter, _)| Character(letter.into())),
    }
}

/// The focus may have moved on since the key was pressed, within the same frame.
fn deliver(world: &mut World, field: Entity, key: KeyboardInput, held: Modifiers) -> Result {
    let is_typed = matches!(key.logical_key, Key::Character(_)) && held.allow_typing();
    let mut modifiers = ButtonInput::default();
    held.named().filter(|_| !is_typed).for_each(|modifier| modifiers.press(modifier));
    world.insert_resource(modifiers);
    world.resource_mut::<Messages<KeyboardInput>>().clear();
    world.write_message(key);
    let focus = std::mem::replace(&mut *world.resource_mut(), InputFocus::from_entity(field));
    world.run_system_cached(dispatch_focused_input::<KeyboardInput>)?;
    world.insert_resource(focus);
    Ok(())
}
