//! Whether anything is left behind by a game: the menu, a deal, its hints and links, and the win.

use std::{thread, time::Duration};

use crate::{
    play::clicks_on,
    program::numbers,
    screen::{Screen, Which},
};

const GAMES: usize = 500;
const PAIRS: usize = 3;

pub fn measure() {
    println!("| Games | Entities | Images | Resident |\n|---:|---:|---:|---:|");
    let screen = Screen::new();
    screen.write("small.ron", format!("(rows: 2, columns: {PAIRS}, line_seconds: 0)"));
    let mut game = screen.open(Which::Lianliankan, "--config small.ron");
    // A small window is rasterised sooner.
    screen.xdotool("getwindowfocus -f windowsize 640 480 sleep 1");
    game.take_frames();
    for played in 1..=GAMES {
        screen.xdotool("key --delay 0 Return");
        let layout = numbers(&game.expect("layout "));
        for _ in 0..PAIRS {
            screen.xdotool("key --delay 0 h h");
            screen.xdotool(&clicks_on(&game.expect("hint="), layout));
            game.expect("link=");
        }
        game.expect("screen=win");
        screen.xdotool("key --delay 0 Escape");
        game.expect("screen=menu");
        game.expect(": frame ");
        if [1, 20].contains(&played) || played % 100 == 0 {
            thread::sleep(Duration::from_secs(1));
            let frame = game.take_frames().pop().expect("the menu was drawn");
            let resident = game.resident_megabytes();
            println!("| {played} | {} | {} | {resident:.1} MB |", frame.entities, frame.images);
        }
    }
}
