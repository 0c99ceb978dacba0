//! Only what changes is drawn, and that gives the picture that drawing everything would.

use std::{thread, time::Duration};

use crate::{
    Desktop,
    display::{Display, wait_for, wait_until},
};

/// Returns the screen once it has stayed the same for a while.
pub fn still_picture(desktop: &Desktop) -> Vec<u8> {
    wait_for("the picture rests", || {
        let before = desktop.display.picture();
        thread::sleep(Duration::from_millis(1500));
        (desktop.display.picture() == before).then_some(before)
    })
}

/// Tells whether the screen differs from the picture only by rounding.
pub fn looks_like(desktop: &Desktop, picture: &[u8]) -> bool {
    desktop.display.picture().iter().zip(picture).all(|(one, other)| one.abs_diff(*other) <= 2)
}

#[test]
fn a_picture_drawn_piece_by_piece_equals_one_drawn_whole() {
    let mut desktop = Desktop::on(Display::bare(1280, 800), "(show_clock: false)");
    let (deal, layout) = desktop.open_small_board();
    let click = |link: usize, end: usize| layout.click_on(deal.order()[link][end]);
    let steps = [
        (
            "two links and a selection",
            [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)].map(|(link, end)| click(link, end)).join(" "),
        ),
        (
            "an undo, a hint and the list of helps",
            "key --window 0 ctrl+z h sleep 1 key --window 0 m Down".to_owned(),
        ),
        (
            "the settings, with the focus moved",
            "key --window 0 F3 sleep 1 key --window 0 Down Down Right".to_owned(),
        ),
    ];
    let mut before = still_picture(&desktop);
    for (what, input) in steps {
        desktop.xdotool(&input);
        wait_until(what, || desktop.display.picture() != before);
        before = still_picture(&desktop);
        // A new size makes a new texture, which is drawn whole.
        desktop.xdotool("windowsize --sync %1 1280 799");
        still_picture(&desktop);
        desktop.xdotool("windowsize --sync %1 1280 800");
        wait_until(&format!("{what} look the same"), || looks_like(&desktop, &before));
    }
}

#[test]
fn what_another_window_has_covered_is_shown_again() {
    let mut desktop = Desktop::on(Display::bare(1280, 800), "");
    // With a corner covered already, X11 reports no change in the window's visibility.
    desktop.open_small_board();
    desktop.display.add("xmessage -geometry 60x40+0+100 Hello");
    desktop.display.run("xdotool search --sync --onlyvisible --class Xmessage");
    let before = still_picture(&desktop);
    desktop.display.run("xrefresh -white -geometry 300x300+400+200");
    wait_until("the picture is back", || desktop.display.picture() == before);
}

#[test]
fn with_the_clock_hidden_a_board_at_rest_draws_nothing() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "(show_clock: false)");
    let (deal, layout) = desktop.set("RUST_LOG", "lianliankan=trace").open_small_board();
    desktop.link(deal.order()[0], &layout);
    still_picture(&desktop);
    desktop.skip_log();
    // The game still wakes, to save its clock.
    for _ in 0..3 {
        assert_eq!(desktop.lines_before(": undrawn "), "");
    }
}
