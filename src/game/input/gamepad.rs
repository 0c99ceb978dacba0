//! What a gamepad's buttons and sticks mean.

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::gamepad::GamepadButtonStateChangedEvent, math::CompassQuadrant, prelude::*,
    window::PrimaryWindow,
};

use super::{
    Action, AnyPress, BoardInput, Controller, Look,
    focus::{Focus, KeyPress},
};
use crate::{game::shell::Pace, modes::Moment, round::Item};

/// A race has no undo, so while this is on screen the shoulder buttons use items.
#[derive(Component)]
pub(crate) struct UsesItems;

fn meaning(button: GamepadButton, has_items: bool) -> Option<KeyPress> {
    use CompassQuadrant as Way;
    use GamepadButton as Pad;
    Some(KeyPress::Shortcut(match button {
        Pad::DPadUp => return Some(KeyPress::Arrow(Way::North)),
        Pad::DPadDown => return Some(KeyPress::Arrow(Way::South)),
        Pad::DPadLeft => return Some(KeyPress::Arrow(Way::West)),
        Pad::DPadRight => return Some(KeyPress::Arrow(Way::East)),
        Pad::South => return Some(KeyPress::Confirm),
        Pad::Select => return Some(KeyPress::Tab { backwards: false }),
        Pad::East => Action::Back,
        Pad::West => Action::HINT,
        Pad::North => Action::ToggleMore,
        Pad::Start => Action::TogglePause,
        Pad::LeftTrigger if has_items => Action::item(Item::Shield),
        Pad::RightTrigger if has_items => Action::Board(BoardInput::UseOldest),
        Pad::LeftTrigger => Action::Board(BoardInput::Undo),
        Pad::RightTrigger => Action::Board(BoardInput::Redo),
        Pad::LeftTrigger2 => Action::look(Look::Further),
        Pad::RightTrigger2 => Action::look(Look::Closer),
        Pad::LeftThumb => Action::Board(BoardInput::LightTwins),
        Pad::RightThumb => Action::look(Look::Whole),
        _ => return None,
    }))
}

/// A direction that is held, and when it next repeats.
#[derive(Default)]
pub(super) struct Held(Option<(CompassQuadrant, Moment)>);

impl Held {
    const DELAY: Duration = Duration::from_millis(350);
    const EVERY: Duration = Duration::from_millis(70);

    /// Returns the direction whenever it is due.
    fn follow(&mut self, lean: Vec2, pace: &mut Pace) -> Option<CompassQuadrant> {
        // A stick that trembles at a limit must not step again and again.
        let kept = self.0.filter(|&(way, _)| lean.dot(*Dir2::from(way)) > 0.4);
        let way = kept
            .map(|(way, _)| way)
            .or(Dir2::new(lean).ok().filter(|_| lean.length() > 0.6).map(Into::into));
        let wait = match kept {
            Some((_, due)) if pace.now() < due => {
                pace.wake_at(due);
                return None;
            }
            Some(_) => Self::EVERY,
            None => Self::DELAY,
        };
        self.0 = way.map(|way| (way, pace.now() + wait));
        pace.wake_at_any(self.0.map(|(_, due)| due));
        way
    }
}

pub(super) fn read(
    mut presses: MessageReader<GamepadButtonStateChangedEvent>,
    (pads, items): (Query<(Entity, &Gamepad)>, Query<(), With<UsesItems>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut held: Local<HashMap<Entity, [Held; 3]>>,
    mut pace: Pace,
    mut focus: Focus,
    (mut actions, mut any_presses): (MessageWriter<Action>, MessageWriter<AnyPress>),
) {
    // A pad's input reaches every window, even one without the focus.
    if !window.focused {
        return presses.clear();
    }
    let pressed = Vec::from_iter(presses.read().filter(|press| press.state.is_pressed()));
    any_presses.write_batch(pressed.first().map(|_| AnyPress));
    let has_items = !items.is_empty();
    held.retain(|&entity, _| pads.contains(entity));
    for (entity, pad) in &pads {
        let [cross, left_stick, right_stick] = held.entry(entity).or_default();
        let own = pressed.iter().filter(|press| press.entity == entity);
        let mut key_presses =
            Vec::from_iter(own.filter_map(|press| meaning(press.button, has_items)));
        // The D-pad's first step is taken from the presses, so that a slow frame loses none.
        let was_held = cross.0.map(|(way, _)| way);
        let repeat = cross
            .follow(pad.dpad(), &mut pace)
            .filter(|&way| Some(way) == was_held && key_presses.is_empty());
        let steps = repeat.into_iter().chain(left_stick.follow(pad.left_stick(), &mut pace));
        key_presses.extend(steps.map(KeyPress::Arrow));
        let look = right_stick.follow(pad.right_stick(), &mut pace).map(Look::Towards);
        key_presses.extend(look.map(Action::look).map(KeyPress::Shortcut));
        let controller = Controller::Gamepad(entity);
        actions
            .write_batch(key_presses.into_iter().filter_map(|press| focus.obey(controller, press)));
    }
}
