//! The real editor with its files.

use std::{collections::BTreeMap, fs};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Desktop, display::Display, drawing::still_picture};

/// These are places in a window of 640×480.
const ADD_A_ROW: (u32, u32) = (570, 190);
const NEW: (u32, u32) = (408, 20);
const KEEP: (u32, u32) = (555, 20);
const OPEN_THE_EDITOR: (u32, u32) = (85, 440);
const EDIT_THE_FIRST_LINE: (u32, u32) = (556, 122);
const LINE_HEIGHT: u32 = 45;

fn click(desktop: &Desktop, (x, y): (u32, u32)) {
    desktop.xdotool(&format!("mousemove --window %1 {x} {y} click 1 sleep 0.3"));
}

fn await_screen(desktop: &Desktop, name: &str) {
    desktop.expect(&format!("screen={name}"));
    still_picture(desktop);
}

fn start_in_the_editor(desktop: &mut Desktop) {
    desktop.restart(&[]);
    desktop.expect("screen=menu");
    desktop.xdotool("windowfocus --sync %1 key --window 0 m");
    still_picture(desktop);
    desktop.xdotool("key --window 0 --delay 300 Down Return");
    await_screen(desktop, "library");
    click(desktop, OPEN_THE_EDITOR);
    await_screen(desktop, "editor");
}

fn boards(desktop: &Desktop) -> BTreeMap<String, String> {
    let files = fs::read_dir(desktop.path("data/boards")).unwrap().map(|file| file.unwrap().path());
    files
        .map(|file| {
            (
                file.file_stem().unwrap().to_str().unwrap().to_owned(),
                fs::read_to_string(&file).unwrap(),
            )
        })
        .collect()
}

fn width(board: &str) -> usize {
    board.split('"').nth(1).unwrap().matches('?').count()
}

/// Each board has a width of its own, which no edit here changes, so a file shows whose it is.
#[test]
fn random_edits_undos_keeps_and_restarts_change_no_file_but_the_drafts_own() {
    let (mut desktop, mut rng) =
        (Desktop::on(Display::bare(640, 480), ""), ChaCha8Rng::seed_from_u64(1));
    fs::create_dir_all(desktop.path("data/boards")).unwrap();
    for (name, width) in [("Bar", 2), ("My board", 4), ("Ring", 6)] {
        let grid = format!("(rule: Free, grid: [\"{}\"])", vec!["?"; width].join(" "));
        fs::write(desktop.path(&format!("data/boards/{name}.ron")), grid).unwrap();
    }
    start_in_the_editor(&mut desktop);
    let mut replaced = 0;
    for _ in 0..60 {
        let (before, mut kept) = (boards(&desktop), None);
        match rng.random_range(0..16) {
            0..3 => click(&desktop, ADD_A_ROW),
            3..7 => desktop.xdotool("key --window 0 ctrl+z sleep 0.2"),
            7 => click(&desktop, NEW),
            8..11 => {
                desktop.xdotool("key --window 0 Escape");
                await_screen(&desktop, "library");
                let (x, y) = EDIT_THE_FIRST_LINE;
                click(&desktop, (x, y + LINE_HEIGHT * rng.random_range(0..3)));
                await_screen(&desktop, "editor");
            }
            11 => start_in_the_editor(&mut desktop),
            _ => {
                click(&desktop, KEEP);
                kept = Some(desktop.expect("kept="));
            }
        }
        let after = boards(&desktop);
        for (name, old) in &before {
            assert!(
                after[name] == *old
                    || kept.as_ref() == Some(name) && width(&after[name]) == width(old),
                "{name}"
            );
            replaced += usize::from(after[name] != *old);
        }
    }
    assert!(replaced >= 3, "only {replaced} boards were replaced");
}
