//! Gives each of Bevy's window events the modifiers that winit reported at that moment.

use bevy::{prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use winit::{
    event::{KeyEvent, WindowEvent as RawEvent},
    keyboard::ModifiersState,
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

use crate::game::{
    input::{InputEvent, Modifiers},
    shell::MayQuit,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (attach, expect_quitting));
}

/// Bevy drops the changes of modifiers, so only winit's own events tell where they fall among the
/// others. Both lists have the same key presses and turns of the wheel, in the same order.
fn attach(
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut events: MessageReader<WindowEvent>,
    mut keys: Local<ModifiersState>,
    mut inputs: MessageWriter<InputEvent>,
) {
    let mut held_at_each = Vec::new();
    for raw in raw_events.read() {
        match &raw.event {
            RawEvent::ModifiersChanged(modifiers) => *keys = modifiers.state(),
            RawEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                let has_alt_graph = !keys.shift_key() && types_another_character(event);
                held_at_each.push(Modifiers { keys: *keys, has_alt_graph });
            }
            RawEvent::MouseWheel { .. } => {
                held_at_each.push(Modifiers { keys: *keys, ..default() })
            }
            _ => {}
        }
    }
    let mut held_at_each = held_at_each.into_iter();
    inputs.write_batch(events.read().map(|event| {
        let held = match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => held_at_each.next(),
            WindowEvent::MouseWheel(_) => held_at_each.next(),
            _ => None,
        };
        InputEvent(event.clone(), held.unwrap_or_default())
    }));
}

/// A capital from Caps Lock counts as the key's own character.
fn types_another_character(key: &KeyEvent) -> bool {
    let [typed, own] = [&key.logical_key, &key.key_without_modifiers()]
        .map(|key| key.to_text().map(str::to_uppercase));
    typed != own
}

/// On macOS, Cmd+Q and the Dock's Quit end the program with no last frame. The Cmd key or a loss of
/// focus comes just before them.
fn expect_quitting(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut quit: MessageWriter<MayQuit>,
) {
    for raw in events.read() {
        match raw.event {
            RawEvent::ModifiersChanged(held) if held.state().super_key() => quit.write(MayQuit),
            RawEvent::Focused(false) => quit.write(MayQuit),
            _ => continue,
        };
    }
}
