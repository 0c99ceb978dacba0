//! The real executable in a real window under Xvfb, played with real pointer events.

#![cfg(all(feature = "game", target_os = "linux"))]

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use lianliankan::{
    board::{Cell, Gravity, Kind, Rule, Size},
    deal::{Deal, Dealer, Seed, Shape},
};
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with the test, however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    log: mpsc::Receiver<String>,
    // In this order, so that the game ends before its display.
    _game: Running,
    _server: Running,
    _folder: TempDir,
}

impl Desktop {
    /// Starts the executable on a display of its own, alone in a folder with its config.
    fn start(config: &str, flags: &[&str], scale_factor: f32) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "2000x1300x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(
            server
                .stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is missing; run `.ci/setup --tests`"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb did not start");
        let display = format!(":{}", number.unwrap());

        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let executable = folder.path().join("lianliankan");
        fs::hard_link(env!("CARGO_BIN_EXE_lianliankan"), &executable).unwrap();
        fs::write(folder.path().join("config.ron"), config).unwrap();
        let mut game = Command::new(executable);
        game.args(["--config", "config.ron", "--data-dir", "data"])
            .args(flags)
            .current_dir(&folder);
        game.env_remove("CARGO_MANIFEST_DIR")
            .env_remove("WAYLAND_DISPLAY")
            .env("DISPLAY", &display);
        game.env("RUST_LOG", "lianliankan=debug")
            .env("WINIT_X11_SCALE_FACTOR", scale_factor.to_string());
        let mut game = Running(game.stderr(Stdio::piped()).spawn().unwrap());

        let (lines, log) = mpsc::channel();
        let stderr = BufReader::new(game.0.stderr.take().unwrap());
        thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });
        Self { display, log, _game: game, _server: server, _folder: folder }
    }

    /// Waits for a log line with these words, and returns what follows them.
    fn expect(&self, words: &str) -> String {
        loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|why| panic!("no `{words}` in the log: {why}"));
            println!("{line}");
            if let Some((_, rest)) = line.split_once(words) {
                return rest.to_owned();
            }
        }
    }

    /// Runs xdotool commands, in which `%1` is the game's window.
    fn xdotool(&self, commands: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .args(["search", "--onlyvisible", "--name", "^Lianliankan$"])
            .args(commands.split_whitespace());
        let status = xdotool
            .env("DISPLAY", &self.display)
            .status()
            .expect("xdotool is missing; run `.ci/setup --tests`");
        assert!(status.success(), "xdotool {commands}");
    }

    fn next_layout(&self) -> Layout {
        let line = self.expect("layout ");
        let numbers: Vec<f32> = line
            .split(' ')
            .map(|field| field.split_once('=').unwrap().1.parse().unwrap())
            .collect();
        Layout { first: [numbers[0], numbers[1]], pitch: [numbers[2], numbers[3]] }
    }

    /// Links pair after pair. Where no tile slides, that does not wait for a line to be drawn.
    fn clear(&self, deal: &Deal, layout: &Layout) {
        let mut position = deal.position().clone();
        for &[from, to] in deal.order() {
            self.xdotool(&format!("{} {}", layout.click_on(from), layout.click_on(to)));
            assert_eq!(self.expect("link="), position.link([from, to]).unwrap().to_string());
            assert_eq!(self.expect("tiles="), position.grid().tiles().count().to_string());
            self.expect("settled");
        }
        self.expect("screen=win");
    }
}

fn dealer(rows: usize, columns: usize, rule: Rule) -> Dealer {
    Dealer::new(Shape::rectangle(Size::new(rows, columns).unwrap()).unwrap(), rule)
}

struct Layout {
    first: [f32; 2],
    pitch: [f32; 2],
}

impl Layout {
    /// Near a corner of the cell, where a small error would pick a neighbour.
    fn click_on(&self, cell: Cell) -> String {
        let pixel = |axis: usize, index: u8| {
            self.first[axis] + (f32::from(index) - 1.45) * self.pitch[axis]
        };
        format!(
            "mousemove --window %1 {:.0} {:.0} click --delay 0 1",
            pixel(0, cell.column()),
            pixel(1, cell.row())
        )
    }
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
