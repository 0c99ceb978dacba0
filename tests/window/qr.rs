//! Reads a QR code from the screen, as a camera would. The desktop benchmark uses this file too.

use std::{fs, path::Path, process::Command};

/// `folder` has the file of an Xvfb whose screen is 1280×800.
pub fn scan(folder: &Path) -> Option<String> {
    let (screen, file) =
        (fs::read(folder.join("Xvfb_screen0")).unwrap(), folder.join("screen.pgm"));
    let greys = screen[screen.len() - 4 * 1280 * 800..].chunks(4).map(|pixel| pixel[1]);
    fs::write(&file, Vec::from_iter(b"P5 1280 800 255\n".iter().copied().chain(greys))).unwrap();
    let output = Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(file).output();
    let output = output.expect("zbarimg is installed; see `.ci/setup`");
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
}
