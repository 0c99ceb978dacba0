//! A system that lacks something gets one sentence, and no backtrace.

use std::fs;

use super::Desktop;

#[track_caller]
pub fn assert_refuses(desktop: &Desktop, (variable, value): (&str, &str), advice: &str) {
    desktop.kill();
    let mut game = desktop.command(&[]);
    let output = game.env(variable, value).env_remove("RUST_LOG").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1), "{said}");
    assert!(said.starts_with("lianliankan: ") && said.contains(advice), "{said}");
}

#[test]
fn without_a_display_an_adapter_or_a_library_the_game_says_what_to_do() {
    let mut desktop = Desktop::start("", &[], 1.0);
    assert_refuses(&desktop, ("DISPLAY", ""), "start the game from a desktop session");
    desktop.set("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
    assert_refuses(&desktop, ("VK_ICD_FILENAMES", "none.json"), "install a Vulkan driver");
    for (library, advice) in [
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11.so"),
        ("libXcursor.so.1", "libXcursor.so"),
        ("libvulkan.so.1", "install a Vulkan driver"),
    ] {
        // An empty file that is found first stands for a library that is missing.
        let folder = desktop.path(&library.replace('.', "-"));
        fs::create_dir(&folder).unwrap();
        for name in [library, library.rsplit_once('.').unwrap().0] {
            fs::write(folder.join(name), "").unwrap();
        }
        assert_refuses(&desktop, ("LD_LIBRARY_PATH", folder.to_str().unwrap()), advice);
    }
}
