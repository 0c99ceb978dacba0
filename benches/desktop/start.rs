//! From the start of a process to its finished picture, and the memory that it then holds.

use std::{fs, thread, time::Duration};

use crate::{
    millis, quantile,
    screen::{GAME, Screen, Which},
};

const STARTS: usize = 11;

pub fn measure() {
    println!("The executable has {:.1} MB.\n", fs::metadata(GAME).unwrap().len() as f64 / 1e6);
    println!(
        "| Program | First start | Later starts | In its systems | Resident |\n|---|---:|---:|---:|---:|"
    );
    let programs = [
        ("an empty Bevy window", Which::EmptyWindow, ""),
        ("the menu", Which::Lianliankan, ""),
        ("the baseline's menu", Which::Baseline, ""),
        ("an 8×18 board, dealt in", Which::Lianliankan, "--rows 8 --columns 18"),
        ("KShisen's 8×18 board", Which::KShisen, ""),
    ];
    let programs = Vec::from_iter(programs.into_iter().filter(|program| program.1.exists()));
    let screens = Vec::from_iter(programs.iter().map(|_| Screen::new()));
    let mut runs = vec![Vec::new(); programs.len()];
    // In turns, so that a slow minute of the machine is shared.
    for _ in 0..=STARTS {
        for (index, &(_, which, flags)) in programs.iter().enumerate() {
            let mut program = screens[index].start(which, flags);
            let time = millis(screens[index].comes_to_rest() - program.started);
            let systems = program.take_frames().iter().map(|frame| frame.systems).sum();
            runs[index].push([time, systems, program.resident_megabytes()]);
            drop(program);
            thread::sleep(Duration::from_millis(100));
        }
    }
    for ((name, which, _), runs) in programs.into_iter().zip(runs) {
        let [time, systems, resident] =
            [0, 1, 2].map(|figure| quantile(runs[1..].iter().map(|run| run[figure]), 0.5));
        let systems = if which.logs_frames() { format!("{systems:.0} ms") } else { String::new() };
        println!("| {name} | {:.0} ms | {time:.0} ms | {systems} | {resident:.0} MB |", runs[0][0]);
    }
}
