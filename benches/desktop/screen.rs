//! A display whose picture is a file, so that every program is timed by what the player would see.

use std::{
    env,
    fs::{self, File},
    io::{Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{program::Program, running::Running};

pub const GAME: &str = env!("CARGO_BIN_EXE_lianliankan");
const SIZE: (u64, u64) = (1280, 800);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Which {
    EmptyWindow,
    Lianliankan,
    Baseline,
    KShisen,
}

impl Which {
    /// Tells whether it is there to be measured.
    pub fn exists(self) -> bool {
        self != Self::Baseline || env::var_os("BASELINE").is_some()
    }

    pub fn logs_frames(self) -> bool {
        matches!(self, Self::Lianliankan | Self::Baseline)
    }
}

pub struct Screen {
    display: String,
    bus: String,
    _servers: [Running; 2],
    home: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        let (xvfb, number) = Running::serve(
            xvfb.arg(format!("{}x{}x24", SIZE.0, SIZE.1)).arg("-fbdir").arg(home.path()),
        );
        let (daemon, bus) = Running::serve(Command::new("dbus-daemon").args([
            "--session",
            "--nofork",
            "--print-address",
        ]));
        Self { display: format!(":{number}"), bus, _servers: [xvfb, daemon], home }
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    /// As a new player would, but for the caches of earlier starts on this screen.
    pub fn start(&self, which: Which, flags: &str) -> Program {
        let mut command = Command::new(match which {
            Which::EmptyWindow => Path::new(GAME).with_file_name("examples/empty_window"),
            Which::Lianliankan => GAME.into(),
            Which::Baseline => env::var_os("BASELINE").unwrap().into(),
            Which::KShisen => "/usr/games/kshisen".into(),
        });
        let _ = fs::remove_dir_all(self.home.path().join(".local"));
        command.args(flags.split_whitespace()).current_dir(&self.home).env_clear();
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("DISPLAY", &self.display).env("DBUS_SESSION_BUS_ADDRESS", &self.bus);
        command.env("RUST_LOG", "lianliankan=trace").env("WINIT_X11_SCALE_FACTOR", "1");
        Program::start(command.env("LANG", "C.UTF-8"))
    }

    /// Started, at rest, with the focus and as large as the screen.
    pub fn open(&self, which: Which, flags: &str) -> Program {
        let program = self.start(which, flags);
        self.comes_to_rest();
        let (width, height) = SIZE;
        self.xdotool(&format!(
            "search --onlyvisible --class kshisen|lianliankan windowmove 0 0 windowsize {width} {height} windowfocus"
        ));
        thread::sleep(Duration::from_secs(2));
        program
    }

    pub fn xdotool(&self, commands: &str) {
        let status = self.send(commands).wait().unwrap();
        assert!(status.success(), "xdotool {commands}");
    }

    /// Does not wait for them to be done.
    pub fn send(&self, commands: &str) -> Child {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(commands.split_whitespace()).env("DISPLAY", &self.display).spawn().unwrap()
    }

    pub fn scan(&self) -> String {
        crate::qr::scan(self.home.path()).expect("a QR code shows")
    }

    /// Every sixteenth row of pixels. The file ends with them.
    pub fn picture(&self) -> Vec<u8> {
        let mut file = File::open(self.home.path().join("Xvfb_screen0")).unwrap();
        let row = 4 * SIZE.0 as usize;
        let mut rows = vec![0; row * SIZE.1 as usize / 16];
        for (index, pixels) in rows.chunks_mut(row).enumerate() {
            file.seek(SeekFrom::End(-(((16 * index + 8) * row) as i64))).unwrap();
            file.read_exact(pixels).unwrap();
        }
        rows
    }

    /// When the picture came to differ from this one, if it does so in time.
    pub fn changes_from(&self, before: &[u8], patience: Duration) -> Option<Instant> {
        let since = Instant::now();
        while self.picture() == before {
            (since.elapsed() < patience).then(|| thread::sleep(Duration::from_millis(2)))?;
        }
        Some(Instant::now())
    }

    /// When a program that has just been started last changed its picture. KShisen's clock changes
    /// it every second, so a rest is shorter than that.
    pub fn comes_to_rest(&self) -> Instant {
        let is_black = |picture: &[u8]| picture.chunks(4).all(|pixel| pixel[..3] == [0; 3]);
        let mut last = Instant::now();
        loop {
            let picture = self.picture();
            let rest = Duration::from_millis(if is_black(&picture) { 60_000 } else { 600 });
            match self.changes_from(&picture, rest) {
                Some(moment) => last = moment,
                None if is_black(&picture) => panic!("no window has opened"),
                None => return last,
            }
        }
    }
}
