//! A running program, seen through its log and `/proc`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::running::Running;

pub struct Program {
    pub started: Instant,
    process: Running,
    log: Receiver<(Instant, String)>,
    frames: Vec<Frame>,
}

/// What the game logs of a frame. The times are in milliseconds.
#[derive(Clone, Copy)]
pub struct Frame {
    pub began: Instant,
    pub is_drawn: bool,
    pub update: f64,
    pub systems: f64,
    pub render: f64,
    pub entities: f64,
    pub images: f64,
}

/// The numbers of a line such as `x=1.5 y=2`.
pub fn numbers<const N: usize>(fields: &str) -> [f64; N] {
    let mut values = fields.split(' ').map(|field| field.split_once('=').unwrap().1);
    std::array::from_fn(|_| values.next().unwrap().parse().unwrap())
}

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let started = Instant::now();
        let mut process = Running::start(command.stdout(Stdio::null()).stderr(Stdio::piped()));
        let (stderr, (lines, log)) =
            (BufReader::new(process.0.stderr.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            stderr
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| lines.send((Instant::now(), line)))
        });
        Self { started, process, log, frames: Vec::new() }
    }

    fn note(&mut self, ended: Instant, line: &str) {
        let drawn = line.split_once(": frame ");
        if let Some((_, fields)) = drawn.or(line.split_once(": undrawn ")) {
            let [update, systems, render, entities, images] = numbers(fields);
            let [update, systems, render] = [update, systems, render].map(|micros| micros / 1000.0);
            let began = ended - Duration::from_secs_f64((systems + render) / 1000.0);
            self.frames.push(Frame {
                began,
                is_drawn: drawn.is_some(),
                update,
                systems,
                render,
                entities,
                images,
            });
        }
    }

    /// Waits for a line with these words, and gives what follows them.
    pub fn expect(&mut self, words: &str) -> String {
        loop {
            let (when, line) = self.log.recv_timeout(Duration::from_secs(60)).expect(words);
            self.note(when, &line);
            if let Some((_, rest)) = line.split_once(words) {
                return rest.to_owned();
            }
        }
    }

    /// Those since the last call.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        while let Ok((when, line)) = self.log.try_recv() {
            self.note(when, &line);
        }
        std::mem::take(&mut self.frames)
    }

    /// Of all the threads that it has now.
    pub fn processor_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let times = threads.flatten().filter_map(|thread| {
            let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
        });
        times.sum()
    }

    pub fn is_running(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_none()
    }

    pub fn resident_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let (_, rest) = status.split_once("VmRSS:").unwrap();
        rest.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}
