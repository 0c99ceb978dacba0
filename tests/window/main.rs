//! The real executable in a real window under Xvfb, played with real pointer events.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the server's tests use the rest")]
#[path = "../server/browser.rs"]
mod browser;
mod desktop;
mod devices;
mod display;
mod drawing;
mod editor;
mod graphics;
#[allow(dead_code, reason = "the server's tests use the rest")]
#[path = "../server/guest.rs"]
mod guest;
mod hiding;
mod identity;
mod keyboards;
mod lacking;
mod memory;
mod online;
mod phone;
mod placement;
#[allow(dead_code, reason = "the server's tests use the rest")]
#[path = "../server/player.rs"]
mod player;
mod qr;
mod race;
mod relay;
mod running;
#[allow(dead_code, reason = "the server's tests use the rest")]
#[path = "../server/served.rs"]
mod served;
mod sound;
mod wayland;

use desktop::Desktop;
use lianliankan::{
    board::{Cell, Gravity, Kind, Rule, Size},
    deal::{Dealer, Seed, Shape},
};

fn dealer(rows: usize, columns: usize, rule: Rule) -> Dealer {
    Dealer::new(Shape::rectangle(Size::new(rows, columns).unwrap()).unwrap(), rule)
}

#[test]
fn a_default_board_is_clicked_clear() {
    let desktop = Desktop::start("", &["--seed", "3"], 1.0);
    desktop.expect("screen=play");
    let layout = desktop.next_layout();
    assert_eq!(desktop.expect("tiles="), "96");
    desktop.clear(&dealer(8, 12, Rule::FREE).deal(Seed(3)).unwrap(), &layout);
}

#[test]
fn a_board_is_cleared_by_its_hints_with_an_undo_and_a_redo_on_the_way() {
    let flags = ["--rows", "3", "--columns", "4", "--rule", "classic", "--gravity", "down"];
    let desktop = Desktop::start("", &flags, 1.0);
    let layout = desktop.next_layout();
    desktop.expect("settled");
    for left in (0..12).step_by(2).rev() {
        desktop.xdotool("windowfocus --sync %1 key --window 0 h h");
        let hint = desktop.expect("hint=");
        let points: Vec<Cell> = hint.split(' ').map(|point| point.parse().unwrap()).collect();
        let [from, to] = [points[0], points[points.len() - 1]].map(|cell| layout.click_on(cell));
        desktop.xdotool(&format!("{from} {to}"));
        assert_eq!(desktop.expect("link="), hint);
        assert_eq!(desktop.expect("tiles="), left.to_string());
        if left == 8 {
            desktop.xdotool("key --window 0 ctrl+z ctrl+shift+z");
            assert_eq!([desktop.expect("tiles="), desktop.expect("tiles=")], ["10", "8"]);
        }
        desktop.expect("settled");
    }
    desktop.expect("screen=win");
}

#[test]
fn the_configs_board_is_played_from_the_menu_in_a_scaled_and_resized_window() {
    let desktop =
        Desktop::start("(rows: 3, columns: 4, kinds: 1, rule: Classic, gravity: Down)", &[], 1.5);
    desktop.expect("screen=menu");
    desktop.xdotool("windowfocus --sync %1 key --window 0 Return");
    desktop.expect("screen=play");
    assert_eq!(desktop.expect("tiles="), "12");
    desktop.xdotool("windowsize %1 1001 777");
    let layout = desktop.next_layout();
    // With one kind, every seed gives the same board.
    let dealer = dealer(3, 4, Rule::CLASSIC).with_gravity(Gravity::Down).with_kinds(Kind::new(1));
    desktop.clear(&dealer.deal(Seed(0)).unwrap(), &layout);
    desktop.xdotool("key --window 0 Escape");
    desktop.expect("screen=menu");
}
