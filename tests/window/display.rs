//! An X11 display of a test's own, with the programs of a desktop on it.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::running::Running;

/// Only a hang takes this long.
pub const TIMEOUT: Duration = Duration::from_secs(45);

/// Waits until this gives a value.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let since = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None if since.elapsed() > TIMEOUT => panic!("waited in vain until {what}"),
            None => thread::sleep(Duration::from_millis(50)),
        }
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

pub struct Display {
    name: String,
    // In this order, so that the programs end before their server.
    programs: Vec<Running>,
    _server: Running,
    folder: TempDir,
}

impl Display {
    /// It has one monitor and no window manager.
    pub fn bare(width: u32, height: u32) -> Self {
        let size = format!("{width}x{height}x24");
        Self::start("Xvfb", &["-screen", "0", &size, "-nocursor", "-fbdir", "."])
    }

    /// It has one monitor, and Openbox with four workspaces.
    pub fn managed(width: u32, height: u32) -> Self {
        Self::bare(width, height).with_openbox()
    }

    /// `DUMMY0` has 1920×1080, and `DUMMY1` to its right has 1024×768. Xvfb cannot have two.
    pub fn with_two_monitors() -> Self {
        let config = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/two-monitors.conf");
        let folder = Self::folder();
        // Xorg takes only a relative path from a user who is not root.
        fs::copy(config, folder.path().join("xorg.conf")).unwrap();
        let flags = ["-config", "xorg.conf", "-logfile", "xorg.log", "-novtswitch", "-sharevts"];
        let display = Self::start_in(folder, "/usr/lib/xorg/Xorg", &flags);
        display.run("xrandr --addmode DUMMY1 1024x768");
        display.run("xrandr --output DUMMY0 --mode 1920x1080 --primary --output DUMMY1 --mode 1024x768 --right-of DUMMY0");
        display.with_openbox()
    }

    fn folder() -> TempDir {
        TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
    }

    fn start(server: &str, flags: &[&str]) -> Self {
        Self::start_in(Self::folder(), server, flags)
    }

    fn start_in(folder: TempDir, server: &str, flags: &[&str]) -> Self {
        let mut server = Command::new(server);
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]).args(flags);
        let (_server, number) = Running::serve(server.current_dir(&folder));
        Self { name: format!(":{number}"), programs: Vec::new(), _server, folder }
    }

    fn with_openbox(mut self) -> Self {
        // Openbox would hold each click back, and xdotool's next move could overtake it. While it
        // animates a window's return, that window counts as active and is not yet to be seen.
        let config = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
            <mouse/><theme><animateIconify>no</animateIconify></theme></openbox_config>"#;
        fs::write(self.path("openbox.xml"), config).unwrap();
        self.add("openbox --sm-disable --config-file openbox.xml --startup `touch managed`");
        wait_until("Openbox has started", || self.path("managed").exists());
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Words between backticks make one argument. The program's home is the display's folder.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split('`').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.folder).env("DISPLAY", &self.name);
        command.env("HOME", self.folder.path()).env_remove("XDG_CONFIG_HOME");
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Starts a program that runs as long as the display, and returns its process id.
    pub fn add(&mut self, line: &str) -> u32 {
        let program =
            Running::start(self.command(line).stdout(Stdio::null()).stderr(Stdio::null()));
        self.programs.push_mut(program).0.id()
    }

    /// Returns what the program prints, if it succeeds.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let output = self.command(&format!("timeout {} {line}", TIMEOUT.as_secs())).output();
        let output = output.unwrap();
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).expect(line)
    }

    /// Returns Xvfb's screen as a file of four bytes a pixel, after a header.
    pub fn picture(&self) -> Vec<u8> {
        fs::read(self.path("Xvfb_screen0")).unwrap()
    }
}
