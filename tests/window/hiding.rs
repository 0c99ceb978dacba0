//! A game pauses wherever the player cannot see it.

use crate::{
    Desktop,
    display::{Display, wait_until},
};

#[test]
fn a_game_pauses_on_another_workspace_when_minimised_or_rolled_up_and_when_covered() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    let (deal, mut layout) = desktop.open_small_board();
    let ways = [
        "wmctrl -s 1",
        "wmctrl -F -r Lianliankan -t 2",
        "xdotool getactivewindow windowminimize",
        "wmctrl -F -r Lianliankan -b add,shaded",
        "xrefresh -black",
    ];
    for (way, &link) in ways.into_iter().zip(deal.order()) {
        desktop.link(link, &layout);
        desktop.display.run(way);
        desktop.expect("paused");
        desktop.display.run("wmctrl -F -r Lianliankan -b remove,shaded");
        desktop.display.run("wmctrl -F -a Lianliankan");
        wait_until("the window is back", || desktop.try_xdotool("windowactivate --sync %1"));
        layout = desktop.resume();
    }
}

#[test]
fn another_window_that_takes_the_focus_pauses_the_game_only_where_it_could_cover_it_unnoticed() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    desktop.display.add("xmessage -geometry 60x40+0+0 Hello");
    let focus_it = "xdotool search --sync --onlyvisible --class Xmessage windowactivate --sync";
    desktop.display.run(focus_it);
    let (deal, layout) = desktop.open_small_board();
    desktop.link(deal.order()[0], &layout);
    desktop.display.run(focus_it);
    desktop.link(deal.order()[1], &layout);

    desktop.display.add("xcompmgr");
    wait_until("the compositor is up", || {
        desktop.display.run("xwininfo -root -tree").contains("xcompmgr")
    });
    desktop.xdotool("windowactivate --sync %1");
    desktop.link(deal.order()[2], &layout);
    desktop.display.run(focus_it);
    desktop.expect("paused");
}
