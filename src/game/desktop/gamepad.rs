//! Reads the gamepads on a thread that blocks, and wakes the game with what they do. Bevy's own
//! reader looks only during a frame, and on Windows polls even while there is no pad.

use std::{collections::HashMap, sync::mpsc, thread, time::Duration};

use bevy::{
    input::{
        InputSystems,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
    },
    platform::cell::SyncCell,
    prelude::*,
};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use crate::game::shell::Waker;

pub(super) fn plugin(app: &mut App) {
    let report = take_changes(app);
    app.add_systems(Startup, move |waker: Res<Waker>| {
        let (report, waker) = (report.clone(), waker.clone());
        thread::spawn(move || watch(|pad, change| _ = (report.send((pad, change)), waker.wake())));
    });
}

/// Keeps a wait that repeatedly fails at once from using a whole core.
const NAP: Duration = Duration::from_millis(4);
/// How often Windows is asked whether a pad has been plugged in.
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

/// A pad that is plugged in again gets its old number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PadNumber(usize);

enum Change {
    Connection(GamepadConnection),
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

/// Returns where to send the changes, which the next frame hands to Bevy's input.
fn take_changes(app: &mut App) -> mpsc::Sender<(PadNumber, Change)> {
    let (report, changes) = mpsc::channel();
    let (mut changes, mut entities) = (SyncCell::new(changes), HashMap::new());
    let hand_over = move |world: &mut World| {
        for (number, change) in changes.get().try_iter() {
            let pad = *entities.entry(number).or_insert_with(|| world.spawn_empty().id());
            let event: RawGamepadEvent = match change {
                Change::Connection(connection) => {
                    let event = GamepadConnectionEvent::new(pad, connection);
                    world.write_message(event.clone());
                    event.into()
                }
                Change::Button(button, value) => {
                    RawGamepadButtonChangedEvent::new(pad, button, value).into()
                }
                Change::Axis(axis, value) => {
                    RawGamepadAxisChangedEvent::new(pad, axis, value).into()
                }
            };
            world.write_message(event);
        }
    };
    app.add_systems(PreUpdate, hand_over.before(InputSystems));
    report
}

fn watch(report: impl Fn(PadNumber, Change)) {
    loop {
        let mut pads = match GilrsBuilder::new().with_force_feedback(false).build() {
            Ok(pads) => pads,
            Err(error) => return debug!("no gamepads: {error}"),
        };
        pads.gamepads().for_each(|(id, pad)| report(PadNumber(id.into()), connected(pad)));
        // On Windows a reader polls 125 times a second, so it lives only while there is a pad.
        while !cfg!(windows) || pads.gamepads().next().is_some() {
            // On Linux the wait also ends when gilrs filters an event out, such as a stick's tremor.
            let Some(event) = pads.next_event_blocking(None) else {
                thread::sleep(NAP);
                continue;
            };
            if let Some(change) = change_of(event, &pads) {
                report(PadNumber(event.id.into()), change);
            }
        }
        drop(pads);
        thread::sleep(BETWEEN_LOOKS);
    }
}

fn connected(pad: gilrs::Gamepad) -> Change {
    let (name, vendor_id, product_id) = (pad.name().to_owned(), pad.vendor_id(), pad.product_id());
    Change::Connection(GamepadConnection::Connected { name, vendor_id, product_id })
}

fn change_of(event: gilrs::Event, pads: &Gilrs) -> Option<Change> {
    Some(match event.event {
        EventType::Connected => connected(pads.gamepad(event.id)),
        EventType::Disconnected => Change::Connection(GamepadConnection::Disconnected),
        EventType::ButtonChanged(button, value, _) => Change::Button(button_of(button)?, value),
        EventType::AxisChanged(axis, value, _) => Change::Axis(axis_of(axis)?, value),
        _ => return None,
    })
}

/// Defines a function from gilrs's names to the same ones of Bevy's.
macro_rules! by_name {
    ($function:ident: $from:ident => $to:ident; $($name:ident)*) => {
        fn $function(input: $from) -> Option<$to> {
            match input {
                $($from::$name => Some($to::$name),)*
                _ => None,
            }
        }
    };
}

by_name!(axis_of: Axis => GamepadAxis; LeftStickX LeftStickY RightStickX RightStickY);
by_name!(button_of: Button => GamepadButton;
    South East North West Select Start LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight
    LeftTrigger LeftTrigger2 RightTrigger RightTrigger2);

#[test]
fn what_the_reader_reports_is_the_state_of_that_pad_on_the_next_frame() {
    let mut app = App::new();
    app.add_plugins(bevy::input::InputPlugin);
    let report = take_changes(&mut app);
    let mut after = |changes: Vec<(usize, Change)>| {
        changes.into_iter().for_each(|(pad, it)| report.send((PadNumber(pad), it)).unwrap());
        app.update();
        let mut pads = app.world_mut().query::<(&Name, &Gamepad)>();
        let state = |(name, pad): (&Name, &Gamepad)| {
            (name.to_string(), pad.pressed(GamepadButton::South), pad.left_stick().x)
        };
        let mut states = Vec::from_iter(pads.iter(app.world()).map(state));
        states.sort_by(|a, b| a.0.cmp(&b.0));
        states
    };
    let plug = |name: &str| {
        let (name, vendor_id, product_id) = (name.to_owned(), None, None);
        Change::Connection(GamepadConnection::Connected { name, vendor_id, product_id })
    };
    let press = Change::Button(button_of(Button::South).unwrap(), 1.0);
    let lean = Change::Axis(axis_of(Axis::LeftStickX).unwrap(), -1.0);
    let (a, b) = (("a".to_owned(), true, 0.0), ("b".to_owned(), false, -1.0));
    assert_eq!(after(vec![(0, plug("a")), (1, plug("b")), (0, press), (1, lean)]), [a, b.clone()]);
    assert_eq!(after(vec![(0, Change::Connection(GamepadConnection::Disconnected))]), [b]);
}
