//! The game on a display of its own, and the means to play it from outside.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use lianliankan::{
    board::{Cell, Link, Rule},
    deal::{Deal, Seed},
};

use crate::{
    display::{Display, TIMEOUT, wait_for},
    running::Running,
};

pub struct Desktop {
    /// The variables that the game is started with. At first they leave it no audio device.
    variables: BTreeMap<&'static str, OsString>,
    log: mpsc::Receiver<String>,
    /// How many of the lines read so far came from a library.
    pub others_lines: std::cell::Cell<usize>,
    // In this order, so that the game ends before its display.
    game: Arc<Mutex<Option<Running>>>,
    pub display: Display,
}

impl Desktop {
    /// Starts the executable on a large display with no window manager.
    pub fn start(config: &str, flags: &[&str], scale_factor: f32) -> Self {
        let mut desktop = Self::on(Display::bare(2000, 1300), config);
        desktop.set("WINIT_X11_SCALE_FACTOR", scale_factor.to_string()).restart(flags);
        desktop
    }

    /// Puts the executable alone in a folder with its config, and does not start it.
    pub fn on(display: Display, config: &str) -> Self {
        fs::hard_link(env!("CARGO_BIN_EXE_lianliankan"), display.path("lianliankan")).unwrap();
        fs::write(display.path("config.ron"), config).unwrap();
        let variables = [
            ("RUST_LOG", "lianliankan=debug"),
            ("WINIT_X11_SCALE_FACTOR", "1"),
            ("ALSA_CONFIG_PATH", "/dev/null"),
            // Compiled shaders are shared, which shortens every start but the first.
            ("MESA_SHADER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR")),
        ];
        Self {
            variables: variables.map(|(name, value)| (name, value.into())).into(),
            log: mpsc::channel().1,
            others_lines: 0.into(),
            game: Arc::default(),
            display,
        }
    }

    /// Sets a variable for the starts that follow.
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) -> &mut Self {
        self.variables.insert(name, value.into());
        self
    }

    fn is_under_weston(&self) -> bool {
        self.path("weston").exists()
    }

    pub fn command(&self, flags: &[&str]) -> Command {
        let mut game = self.display.command("./lianliankan --config config.ron --data-dir data");
        game.args(flags).env_remove("CARGO_MANIFEST_DIR").envs(&self.variables);
        game
    }

    /// Kills the game if it is running, and starts it with the same folder.
    pub fn restart(&mut self, flags: &[&str]) {
        self.kill();
        let mut game = Running::start(self.command(flags).stderr(Stdio::piped()));

        let (lines, log) = mpsc::channel();
        let stderr = BufReader::new(game.0.stderr.take().unwrap());
        thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });
        (self.log, *self.game.lock().unwrap()) = (log, Some(game));
    }

    /// Starts a 4×6 board, and returns it with its layout once it has the focus and stands still.
    pub fn open_small_board(&mut self) -> (Deal, Layout) {
        self.restart(&["--rows", "4", "--columns", "6", "--seed", "1"]);
        self.expect("settled");
        // Weston has the keys already, and would take this for a loss of focus.
        if !self.is_under_weston() {
            self.xdotool("windowfocus --sync %1");
        }
        // Going on after a pause logs the layout, whatever sizes the window had on its way.
        self.xdotool("key --window 0 p");
        self.expect("paused");
        (crate::dealer(4, 6, Rule::FREE).deal(Seed(1)).unwrap(), self.resume())
    }

    pub fn resume(&self) -> Layout {
        self.xdotool("key --window 0 p");
        let layout = self.next_layout();
        self.expect("settled");
        layout
    }

    /// Closes the window as its close button does.
    pub fn close(&self) {
        self.display.run("wmctrl -F -c Lianliankan");
        assert!(self.exit_status().success());
    }

    pub fn exit_status(&self) -> ExitStatus {
        wait_for("the game has ended", || self.game.lock().unwrap().as_mut()?.0.try_wait().unwrap())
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
        self.display.path(name)
    }

    /// Waits for a log line with these words, and returns what follows them.
    pub fn expect(&self, words: &str) -> String {
        self.next(words).unwrap_or_else(|| panic!("the game ended with no `{words}` in its log"))
    }

    /// `None` once the game has ended and all its log is read.
    pub fn next(&self, words: &str) -> Option<String> {
        self.lines().find_map(|line| Some(line.split_once(words)?.1.to_owned()))
    }

    /// Waits for a log line with these words, and returns the lines before it.
    pub fn lines_before(&self, words: &str) -> String {
        let mut before = String::new();
        for line in self.lines() {
            if line.contains(words) {
                return before;
            }
            before += &(line + "\n");
        }
        panic!("the game ended with no `{words}` in its log")
    }

    /// Passes over all that has been logged so far.
    pub fn skip_log(&self) {
        self.log.try_iter().for_each(drop);
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        let since = Instant::now();
        std::iter::from_fn(move || {
            let line = match self.log.recv_timeout(TIMEOUT.saturating_sub(since.elapsed())) {
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("the line has not come"),
                line => line.ok()?,
            };
            println!("{line}");
            assert!(!line.contains("damaged") && !line.contains("panicked"));
            self.others_lines.update(|count| count + usize::from(!line.contains(" lianliankan::")));
            Some(line)
        })
    }

    /// Runs xdotool commands, in which `%1` is the game's window, or else Weston's.
    pub fn xdotool(&self, commands: &str) {
        assert!(self.try_xdotool(commands), "xdotool {commands}");
    }

    pub fn try_xdotool(&self, commands: &str) -> bool {
        let window = if self.is_under_weston() { "--class Weston" } else { "--name ^Lianliankan$" };
        let line = format!("xdotool search --onlyvisible {window} {commands}");
        self.display.try_run(&line).is_some()
    }

    /// Clicks the two tiles, and returns the route that is logged.
    pub fn link(&self, link: Link, layout: &Layout) -> String {
        self.xdotool(&link.map(|cell| layout.click_on(cell)).join(" "));
        self.expect("link=")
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
        for &link in deal.order() {
            assert_eq!(self.link(link, layout), position.link(link).unwrap().to_string());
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
