//! What a program that is left alone costs.

use std::{thread, time::Duration};

use crate::{
    millis,
    screen::{Screen, Which},
};

const WATCH: Duration = Duration::from_secs(20);
const PICK: &str = "mousemove 610 380 click 1";

pub fn measure() {
    println!(
        "| Left alone | Frames | Drawn | Processor time | In its systems |\n|---|---:|---:|---:|---:|"
    );
    let (screen, board) = (Screen::new(), "--rows 8 --columns 18");
    let (pause, rush) = (
        format!("{PICK} sleep 0.5 key p"),
        format!("key Escape sleep 1 key Tab Tab Return sleep 1 key Return sleep 2 {PICK}"),
    );
    screen.write("still.ron", "(show_clock: false)");
    let without_clock = format!("{board} --config still.ron");
    let cases = [
        ("the menu", Which::Lianliankan, "", "sleep 0"),
        ("8×18, clock running", Which::Lianliankan, board, PICK),
        ("the baseline, clock running", Which::Baseline, board, PICK),
        ("an empty Bevy window, drawn every second", Which::EmptyWindow, "tick", "sleep 0"),
        ("8×18, clock hidden", Which::Lianliankan, &without_clock, PICK),
        ("the baseline, clock hidden", Which::Baseline, &without_clock, PICK),
        ("8×18, paused", Which::Lianliankan, board, &pause),
        ("Rush, bar draining", Which::Lianliankan, "", &rush),
        ("KShisen, clock running", Which::KShisen, "", PICK),
        ("KShisen, paused", Which::KShisen, "", &pause),
    ];
    for (name, which, flags, input) in cases.into_iter().filter(|case| case.1.exists()) {
        let mut program = screen.open(which, flags);
        screen.xdotool(input);
        if input == rush {
            assert_eq!(program.expect("tiles="), "48", "the keys lead to Rush's first stage");
        }
        thread::sleep(Duration::from_millis(3500));
        let (_, before) = (program.take_frames(), program.processor_time());
        thread::sleep(WATCH);
        let (frames, time) = (program.take_frames(), program.processor_time() - before);
        let systems = frames.iter().fold(0.0, |sum, frame| sum + frame.systems);
        let (drawn, time) = (frames.iter().filter(|frame| frame.is_drawn).count(), millis(time));
        match which.logs_frames() {
            true => {
                println!("| {name} | {} | {drawn} | {time:.0} ms | {systems:.0} ms |", frames.len())
            }
            false => println!("| {name} | | | {time:.0} ms | |"),
        }
    }
}
