//! The game under Weston, whose own window on the X11 display takes the input.

use crate::{
    Desktop,
    display::{Display, wait_until},
    running::Running,
};

/// The kiosk shell shows one window at a time, and gives it the whole screen.
fn under_weston(config: &str) -> Desktop {
    let mut display = Display::bare(1024, 640);
    display.add(
        "weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --idle-time=0 \
         --width=1024 --height=640 --socket=weston",
    );
    display.run("xdotool search --sync --onlyvisible --class Weston");
    wait_until("Weston listens", || display.path("weston").exists());
    let mut desktop = Desktop::on(display, config);
    desktop.set("WAYLAND_DISPLAY", "weston").set("DISPLAY", "");
    desktop
}

#[test]
fn a_board_is_won_under_wayland_with_vulkan_and_with_opengl() {
    let mut desktop = under_weston("");
    for backend in ["vulkan", "gl"] {
        let (deal, layout) = desktop.set("WGPU_BACKEND", backend).open_small_board();
        desktop.clear(&deal, &layout);
    }
}

#[test]
fn a_game_that_is_hidden_while_it_draws_pauses_and_goes_on_answering() {
    let mut desktop = under_weston("(line_seconds: 10)");
    for backend in ["vulkan", "gl"] {
        let (deal, layout) = desktop.set("WGPU_BACKEND", backend).open_small_board();
        desktop.link(deal.order()[0], &layout);
        let mut cover = desktop.display.command("weston-simple-shm");
        let cover = Running::start(cover.env("WAYLAND_DISPLAY", "weston"));
        desktop.expect("paused");
        drop(cover);
        desktop.link(deal.order()[1], &desktop.resume());
    }
}

#[test]
fn a_wayland_display_that_does_not_exist_gives_way_to_x11() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    let (deal, layout) = desktop.set("WAYLAND_DISPLAY", "wayland-9").open_small_board();
    desktop.link(deal.order()[0], &layout);
}
