//! A display of its own with the game on it, and the means to play it from outside.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use lianliankan::{board::Cell, deal::Deal};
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

pub struct Desktop {
    display: String,
    scale_factor: f32,
    log: mpsc::Receiver<String>,
    /// How many of the lines read so far came from a library.
    pub others_lines: std::cell::Cell<usize>,
    // In this order, so that the game ends before its display.
    game: Arc<Mutex<Option<Running>>>,
    _server: Running,
    folder: TempDir,
}

impl Desktop {
    /// Starts the executable on a display of its own, alone in a folder with its config.
    pub fn start(config: &str, flags: &[&str], scale_factor: f32) -> Self {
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
        fs::hard_link(env!("CARGO_BIN_EXE_lianliankan"), folder.path().join("lianliankan"))
            .unwrap();
        fs::write(folder.path().join("config.ron"), config).unwrap();
        let (log, game, others_lines) = (mpsc::channel().1, Arc::default(), 0.into());
        let mut desktop =
            Self { display, scale_factor, log, others_lines, game, _server: server, folder };
        desktop.restart(flags);
        desktop
    }

    /// The game on this display, with no audio device.
    pub fn command(&self, flags: &[&str]) -> Command {
        let mut game = Command::new(self.path("lianliankan"));
        game.args(["--config", "config.ron", "--data-dir", "data"])
            .args(flags)
            .current_dir(&self.folder);
        game.env_remove("CARGO_MANIFEST_DIR")
            .env_remove("WAYLAND_DISPLAY")
            .env("DISPLAY", &self.display);
        game.env("RUST_LOG", "lianliankan=debug")
            .env("WINIT_X11_SCALE_FACTOR", self.scale_factor.to_string());
        game.env("ALSA_CONFIG_PATH", "/dev/null").env("XDG_RUNTIME_DIR", self.folder.path());
        game
    }

    /// Kills the game if it is running, and starts it with the same folder.
    pub fn restart(&mut self, flags: &[&str]) {
        self.kill();
        let mut game = Running(self.command(flags).stderr(Stdio::piped()).spawn().unwrap());

        let (lines, log) = mpsc::channel();
        let stderr = BufReader::new(game.0.stderr.take().unwrap());
        thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });
        (self.log, *self.game.lock().unwrap()) = (log, Some(game));
    }

    pub fn kill(&self) {
        self.game.lock().unwrap().take();
    }

    /// With SIGKILL, whatever the test is doing then.
    pub fn kill_after(&self, delay: Duration) {
        let game = self.game.clone();
        thread::spawn(move || {
            thread::sleep(delay);
            game.lock().unwrap().take();
        });
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Waits for a log line with these words, and returns what follows them.
    pub fn expect(&self, words: &str) -> String {
        self.next(words).unwrap_or_else(|| panic!("the game ended with no `{words}` in its log"))
    }

    /// `None` once the game has ended and all its log is read.
    pub fn next(&self, words: &str) -> Option<String> {
        loop {
            let line = match self.log.recv_timeout(PATIENCE) {
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("no `{words}` in the log"),
                line => line.ok()?,
            };
            println!("{line}");
            assert!(!line.contains("damaged") && !line.contains("panicked"));
            self.others_lines.update(|count| count + usize::from(!line.contains(" lianliankan::")));
            if let Some((_, rest)) = line.split_once(words) {
                return Some(rest.to_owned());
            }
        }
    }

    /// Runs xdotool commands, in which `%1` is the game's window.
    pub fn xdotool(&self, commands: &str) {
        assert!(self.try_xdotool(commands), "xdotool {commands}");
    }

    pub fn try_xdotool(&self, commands: &str) -> bool {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .args(["search", "--onlyvisible", "--name", "^Lianliankan$"])
            .args(commands.split_whitespace());
        let status = xdotool.env("DISPLAY", &self.display).status();
        status.expect("xdotool is missing; run `.ci/setup --tests`").success()
    }

    pub fn next_layout(&self) -> Layout {
        let line = self.expect("layout ");
        let numbers: Vec<f32> = line
            .split(' ')
            .map(|field| field.split_once('=').unwrap().1.parse().unwrap())
            .collect();
        Layout { first: [numbers[0], numbers[1]], pitch: [numbers[2], numbers[3]] }
    }

    /// Links pair after pair. Where no tile slides, that does not wait for a line to be drawn.
    pub fn clear(&self, deal: &Deal, layout: &Layout) {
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

pub struct Layout {
    first: [f32; 2],
    pub pitch: [f32; 2],
}

impl Layout {
    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        let place = [cell.column(), cell.row()];
        [0, 1].map(|axis| self.first[axis] + f32::from(place[axis] - 1) * self.pitch[axis])
    }

    /// Near a corner of the cell, where a small error would pick a neighbour.
    pub fn click_on(&self, cell: Cell) -> String {
        let [x, y] = [0, 1].map(|axis| self.centre(cell)[axis] - 0.45 * self.pitch[axis]);
        format!("mousemove --window %1 {x:.0} {y:.0} click --delay 0 1")
    }
}
