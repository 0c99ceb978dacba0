//! The window under a window manager: its size, its state and its monitor.

use std::fs;

use crate::{
    Desktop,
    display::{Display, wait_until},
};

/// Returns the left, top, right and bottom of the window without its frame.
fn edges(desktop: &Desktop) -> [i32; 4] {
    let facts = desktop.display.run("xwininfo -name Lianliankan");
    let [x, y, width, height] =
        ["upper-left X:", "upper-left Y:", "Width:", "Height:"].map(|name| {
            facts
                .split_once(name)
                .unwrap()
                .1
                .split_whitespace()
                .next()
                .unwrap()
                .parse::<i32>()
                .unwrap()
        });
    [x, y, x + width, y + height]
}

fn size(desktop: &Desktop) -> [i32; 2] {
    let [left, top, right, bottom] = edges(desktop);
    [right - left, bottom - top]
}

fn is(desktop: &Desktop, state: &str) -> bool {
    desktop.display.run("xprop -name Lianliankan _NET_WM_STATE").contains(state)
}

fn open_menu(desktop: &mut Desktop) {
    desktop.restart(&[]);
    desktop.expect("screen=menu");
}

fn wait_until_stored(desktop: &Desktop, words: &str) {
    let settings = || fs::read_to_string(desktop.path("data/settings.ron")).unwrap_or_default();
    wait_until(&format!("the settings have `{words}`"), || settings().contains(words));
}

/// Starts the daemon that holds a desktop's settings, and returns a way to change one.
fn start_xsettings(display: &mut Display) -> impl Fn(&Display, &str) + use<> {
    fs::write(display.path("xsettings"), "Xft/DPI 98304\n").unwrap();
    let daemon = display.add("xsettingsd -c xsettings");
    wait_until("xsettingsd answers", || display.try_run("dump_xsettings").is_some());
    move |display, setting| {
        fs::write(display.path("xsettings"), format!("{setting}\n")).unwrap();
        display.run(&format!("kill -HUP {daemon}"));
    }
}

#[test]
fn the_game_outlives_its_last_monitor_and_waits_paused() {
    let mut display = Display::managed(1400, 900);
    let set = start_xsettings(&mut display);
    let mut desktop = Desktop::on(display, "");
    let (deal, layout) = desktop.open_small_board();
    desktop.link(deal.order()[0], &layout);
    desktop.display.run("xrandr --fb 1400x900 --output screen --off");
    set(&desktop.display, "Net/DoubleClickTime 300");
    desktop.expect("paused");
    desktop.display.run("xrandr --output screen --auto");
    set(&desktop.display, "Net/DoubleClickTime 400");
    desktop.link(deal.order()[1], &desktop.resume());
}

#[test]
fn the_first_window_on_a_small_laptop_stays_clear_of_the_panel() {
    let mut display = Display::managed(1366, 768);
    display.add("tint2");
    let work_area = |display: &Display| display.run("xprop -root _NET_WORKAREA");
    wait_until("the panel is up", || !work_area(&display).contains("768"));
    let free_height: i32 = work_area(&display).split(", ").nth(3).unwrap().parse().unwrap();
    let mut desktop = Desktop::on(display, "");
    open_menu(&mut desktop);
    wait_until("the window fits", || {
        let [left, top, right, bottom] = edges(&desktop);
        left >= 0 && top > 0 && right <= 1366 && bottom <= free_height
    });
    assert!(size(&desktop)[1] > free_height - 60, "it is no smaller than it must be");
}

#[test]
fn a_maximised_window_opens_maximised_and_keeps_its_earlier_size() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    open_menu(&mut desktop);
    desktop.xdotool("windowsize --sync %1 900 700");
    wait_until_stored(&desktop, "width: 900");
    desktop.display.run("wmctrl -F -r Lianliankan -b add,maximized_vert,maximized_horz");
    wait_until("it is maximised", || size(&desktop)[0] == 1400);
    desktop.close();
    open_menu(&mut desktop);
    wait_until("it is maximised again", || is(&desktop, "MAXIMIZED") && size(&desktop)[0] == 1400);
    desktop.display.run("wmctrl -F -r Lianliankan -b remove,maximized_vert,maximized_horz");
    wait_until("it has its earlier size", || size(&desktop) == [900, 700]);
}

#[test]
fn full_screen_is_what_the_window_manager_says() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    open_menu(&mut desktop);
    let switch = |desktop: &Desktop, line: &str, is_on: bool| {
        desktop.display.run(line);
        wait_until(line, || is(desktop, "FULLSCREEN") == is_on);
        wait_until_stored(desktop, &format!("is_full_screen: {is_on}"));
    };
    let [enter, leave] =
        ["add", "remove"].map(|way| format!("wmctrl -F -r Lianliankan -b {way},fullscreen"));
    desktop.xdotool("windowactivate --sync %1");
    switch(&desktop, &enter, true);
    switch(&desktop, "xdotool key F11", false);
    for _ in 0..2 {
        switch(&desktop, "xdotool key F11", true);
        switch(&desktop, &leave, false);
    }
    desktop.close();
    open_menu(&mut desktop);
    assert_eq!((is(&desktop, "FULLSCREEN"), size(&desktop)), (false, [1280, 800]));
}

#[test]
fn the_window_returns_to_its_monitor_and_moves_to_another_when_that_is_unplugged() {
    let mut desktop = Desktop::on(Display::with_two_monitors(), "");
    open_menu(&mut desktop);
    desktop.xdotool("windowmove %1 2000 20 windowactivate --sync %1");
    wait_until_stored(&desktop, "DUMMY1");
    desktop.xdotool("key --window 0 F11");
    wait_until_stored(&desktop, "is_full_screen: true");
    desktop.close();

    open_menu(&mut desktop);
    wait_until("it fills the second monitor", || edges(&desktop) == [1920, 0, 2944, 768]);
    desktop.xdotool("windowactivate --sync %1 key --window 0 F11");
    wait_until("it is a window that fits the second monitor", || {
        let [left, top, right, bottom] = edges(&desktop);
        !is(&desktop, "FULLSCREEN") && left >= 1920 && top > 0 && right <= 2944 && bottom <= 768
    });

    desktop.display.run("xrandr --output DUMMY1 --off");
    wait_until("it is on the first monitor", || edges(&desktop)[2] <= 1920);
    desktop.xdotool("windowactivate --sync %1 key --window 0 Return");
    desktop.expect("screen=play");
}

#[test]
fn the_window_follows_a_change_of_scale_and_still_fits() {
    let mut display = Display::managed(1920, 1080);
    let set = start_xsettings(&mut display);
    let mut desktop = Desktop::on(display, "");
    // An empty value leaves the scale to the desktop.
    let (deal, _) = desktop.set("WINIT_X11_SCALE_FACTOR", "").open_small_board();
    desktop.xdotool("key --window 0 p");
    desktop.expect("paused");
    set(&desktop.display, &format!("Xft/DPI {}", 2 * 96 * 1024));
    // The stored size is in logical pixels, of which the screen now has 960×540.
    wait_until_stored(&desktop, "width: 95");
    let [left, top, right, bottom] = edges(&desktop);
    assert!(left >= 0 && top > 0 && right <= 1920 && bottom <= 1080);
    desktop.clear(&deal, &desktop.resume());
}
