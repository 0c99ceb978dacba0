//! Real keyboard layouts and options. Keys are pressed by their X11 codes, as fingers would.

use std::fs;

use crate::{
    Desktop,
    display::{Display, wait_until},
};

const SHIFT: u8 = 50;
const CTRL: u8 = 37;
const ALT: u8 = 64;
const RIGHT_ALT: u8 = 108;
const Q: u8 = 24;
const W: u8 = 25;
const P: u8 = 33;
const S: u8 = 39;
const Z: u8 = 52;
const N: u8 = 57;
const SPACE: u8 = 65;
const LEFT: u8 = 113;
const RIGHT: u8 = 114;

fn with_keymap(keymap: &str) -> Desktop {
    let display = Display::managed(1400, 900);
    // The server makes the keyboard that xdotool types on at its first key, with the default
    // keymap.
    display.run(&format!("xdotool key {SHIFT}"));
    display.run(&format!("setxkbmap {keymap}"));
    Desktop::on(display, "")
}

/// Each chord's keys go down in order, and come up in the opposite order.
fn press(desktop: &Desktop, chords: &[&[u8]]) {
    for chord in chords {
        let downs = chord.iter().map(|key| format!("keydown {key} "));
        let ups = chord.iter().rev().map(|key| format!("keyup {key} "));
        desktop.display.run(&format!("xdotool {}", String::from_iter(downs.chain(ups))));
    }
}

/// The link that follows shows that the keys have arrived, and that the board is the same.
#[track_caller]
fn assert_change_nothing(keymap: &str, chords: &[&[u8]]) {
    let mut desktop = with_keymap(keymap);
    let (deal, layout) = desktop.open_small_board();
    desktop.link(deal.order()[0], &layout);
    desktop.expect("settled");
    press(&desktop, chords);
    desktop.xdotool(&deal.order()[1].map(|cell| layout.click_on(cell)).join(" "));
    press(&desktop, &[&[P]]);
    let log = desktop.lines_before("paused");
    assert!(log.matches("tiles=").count() == 1 && log.contains("tiles=20"), "{log}");
}

#[test]
fn a_tap_on_shift_does_not_stick_where_both_shifts_make_caps_lock() {
    let mut desktop = with_keymap("us -option shift:both_capslock");
    desktop.restart(&["--rows", "1", "--columns", "2"]);
    desktop.expect("settled");
    desktop.xdotool("windowfocus --sync %1");
    press(&desktop, &[&[SHIFT], &[LEFT], &[SPACE], &[RIGHT], &[SPACE]]);
    assert_eq!(desktop.expect("link="), "1,1 1,2");
}

#[test]
fn a_tap_on_ctrl_does_not_stick_where_both_ctrls_switch_the_layout() {
    assert_change_nothing("us,ru -option grp:ctrls_toggle", &[&[CTRL], &[N]]);
}

#[test]
fn a_shortcut_with_another_modifier_does_nothing() {
    assert_change_nothing(
        "pl",
        &[&[ALT, S], &[SHIFT, S], &[RIGHT_ALT, S], &[CTRL, ALT, N], &[CTRL, SHIFT, N]],
    );
}

#[test]
fn the_letters_work_on_a_hebrew_keyboard() {
    let mut desktop = with_keymap("il");
    desktop.restart(&["--rows", "2", "--columns", "2", "--kinds", "1"]);
    desktop.expect("settled");
    desktop.xdotool("windowfocus --sync %1");
    press(
        &desktop,
        &[&[Q], &[W], &[LEFT], &[SPACE], &[RIGHT], &[SPACE], &[CTRL, Z], &[CTRL, SHIFT, Z]],
    );
    assert_eq!([(); 3].map(|()| desktop.expect("tiles=")), ["2", "4", "2"]);
    wait_until("mute and the early warning are stored", || {
        let settings = fs::read_to_string(desktop.path("data/settings.ron")).unwrap_or_default();
        settings.contains(r#""mute": "true""#) && settings.contains("AtOnce")
    });
}
