//! The devices beside the mouse's buttons and the keys.

use std::path::Path;

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::KeyboardFocusLost,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowFocused,
};

use super::Game;
use crate::game::art::Importer;

impl Game {
    /// It is plugged in at its first use.
    fn gamepad(&mut self) -> Entity {
        let world = self.world();
        let plugged_in = world.query_filtered::<Entity, With<Gamepad>>().single(world);
        plugged_in.unwrap_or_else(|_| self.plug_in_a_gamepad())
    }

    pub(in crate::game::tests) fn plug_in_a_gamepad(&mut self) -> Entity {
        let world = self.world();
        let pad = world.spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Pad".to_owned(),
            vendor_id: None,
            product_id: None,
        };
        world.write_message(GamepadConnectionEvent::new(pad, connection));
        self.frame();
        pad
    }

    pub(in crate::game::tests) fn pad_button(&mut self, button: GamepadButton, state: ButtonState) {
        let event =
            RawGamepadButtonChangedEvent::new(self.gamepad(), button, state.is_pressed().into());
        self.world().write_message(RawGamepadEvent::Button(event));
    }

    pub(in crate::game::tests) fn pad(&mut self, button: GamepadButton) {
        self.pad_button(button, ButtonState::Pressed);
        self.frame();
        self.pad_button(button, ButtonState::Released);
        self.frames(3);
    }

    /// Presses and releases a button of one of several pads.
    pub(in crate::game::tests) fn press_on(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.world().write_message(RawGamepadEvent::Button(event));
        }
    }

    pub(in crate::game::tests) fn lean(&mut self, axis: GamepadAxis, value: f32) {
        let event = RawGamepadAxisChangedEvent::new(self.gamepad(), axis, value);
        self.world().write_message(RawGamepadEvent::Axis(event));
        self.frame();
    }

    pub(in crate::game::tests) fn finger(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) {
        let position = pixel / self.window().scale_factor();
        self.send(|window| TouchInput { window, id, phase, position, force: None }.into());
    }

    pub(in crate::game::tests) fn tap(&mut self, pixel: Vec2) {
        self.finger(7, TouchPhase::Started, pixel);
        self.finger(7, TouchPhase::Moved, pixel + 3.0);
        self.finger(7, TouchPhase::Ended, pixel + 3.0);
        self.frames(4);
    }

    pub(in crate::game::tests) fn wheel(&mut self, pixel: Vec2, notches: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.point_at(pixel);
        self.send(|window| MouseWheel { window, unit, x: 0.0, y: notches, phase }.into());
        self.frame();
    }

    pub(in crate::game::tests) fn focus(&mut self, focused: bool) {
        let window = self.window;
        self.world().get_mut::<Window>(window).unwrap().focused = focused;
        self.send(|window| WindowFocused { window, focused }.into());
        if !focused {
            self.send(|_| KeyboardFocusLost.into());
        }
    }

    pub(in crate::game::tests) fn drop_on_the_window(&mut self, path: &Path) {
        self.send(|window| {
            FileDragAndDrop::DroppedFile { window, path_buf: path.to_owned() }.into()
        });
        self.frame();
    }

    pub(in crate::game::tests) fn await_pictures(&mut self) {
        self.repeat_until(|game| !game.world().resource::<Importer>().is_reading(), Self::frame);
        self.frames(2);
    }
}
