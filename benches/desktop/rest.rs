//! What a program that is left alone costs.

use std::{thread, time::Duration};

use crate::{
    millis,
    screen::{Screen, Which},
};

const WATCH: Duration = Duration::from_secs(20);
const PICK: &str = "mousemove 610 380 click 1";

pub fn measure() {
    println!("| Left alone | Frames | Processor time | In its systems |\n|---|---:|---:|---:|");
    let (screen, board) = (Screen::new(), "--rows 8 --columns 18");
    let (pause, rush) = (
        format!("{PICK} sleep 0.5 key p"),
        format!("key Down Right Return Up Return sleep 2 {PICK}"),
    );
    for (name, which, flags, input) in [
        ("the menu", Which::Lianliankan, "", "sleep 0"),
        ("8×18, clock running", Which::Lianliankan, board, PICK),
        ("8×18, paused", Which::Lianliankan, board, &pause),
        ("Rush, bar draining", Which::Lianliankan, "", &rush),
        ("KShisen, clock running", Which::KShisen, "", PICK),
        ("KShisen, paused", Which::KShisen, "", &pause),
    ] {
        let mut program = screen.open(which, flags);
        screen.xdotool(input);
        if input == rush {
            assert_eq!(program.expect("tiles="), "48", "the keys lead to Rush's first stage");
        }
        thread::sleep(Duration::from_millis(2500));
        let (_, before) = (program.take_frames(), program.processor_time());
        thread::sleep(WATCH);
        let (frames, time) = (program.take_frames(), program.processor_time() - before);
        let systems = frames.iter().fold(0.0, |sum, frame| sum + frame.systems);
        match which {
            Which::Lianliankan => {
                println!("| {name} | {} | {:.0} ms | {systems:.0} ms |", frames.len(), millis(time))
            }
            _ => println!("| {name} | | {:.0} ms | |", millis(time)),
        }
    }
}
