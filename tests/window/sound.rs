//! The audio device is held only while there is sound. A named pipe stands for the device.

use std::{
    fs::{self, File},
    io::Read,
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::{
    Desktop,
    display::{Display, TIMEOUT},
};

#[derive(Debug, PartialEq)]
enum Heard {
    Opened,
    Sound,
    Closed,
}

/// Plugs in a new device as the default one. It is unplugged after its first sound if it `fails`.
fn plug_in(desktop: &Desktop, fails: bool) -> Receiver<Heard> {
    let (pipe, (report, heard)) = (desktop.path("speaker"), mpsc::channel());
    let _ = fs::remove_file(&pipe);
    desktop.display.run("mkfifo speaker");
    thread::spawn(move || {
        let (mut device, mut block, mut is_silent) = (File::open(pipe).unwrap(), [0; 8192], true);
        report.send(Heard::Opened)?;
        while let count @ 1.. = device.read(&mut block).unwrap() {
            if is_silent && block[..count].iter().any(|&byte| byte != 0) {
                is_silent = false;
                report.send(Heard::Sound)?;
            }
            if fails && !is_silent {
                break;
            }
            // A real device also takes its samples at its own pace.
            thread::sleep(Duration::from_millis(10));
        }
        drop(device);
        report.send(Heard::Closed)
    });
    heard
}

/// Returns a configuration of ALSA whose default device is the pipe.
fn use_the_pipe(desktop: &Desktop) -> PathBuf {
    let config =
        r#"pcm.!default { type file; file "speaker"; format raw; slave.pcm { type null } }"#;
    fs::write(desktop.path("alsa.conf"), config).unwrap();
    desktop.path("alsa.conf")
}

#[test]
fn the_music_holds_the_device_until_the_game_is_paused_and_comes_back_with_it() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    let config = use_the_pipe(&desktop);
    let heard = plug_in(&desktop, false);
    desktop.set("ALSA_CONFIG_PATH", config).open_small_board();
    let assert_plays = |heard: &Receiver<Heard>| {
        let events = [(); 2].map(|()| heard.recv_timeout(TIMEOUT).unwrap());
        assert_eq!(events, [Heard::Opened, Heard::Sound]);
        assert!(heard.recv_timeout(Duration::from_secs(4)).is_err(), "it outlasts any sound");
    };
    assert_plays(&heard);
    desktop.xdotool("key --window 0 p");
    assert_eq!(heard.recv_timeout(TIMEOUT), Ok(Heard::Closed));
    let heard = plug_in(&desktop, false);
    desktop.xdotool("key --window 0 p");
    assert_plays(&heard);
    desktop.close();
}

#[test]
fn the_device_is_opened_for_a_sound_let_go_after_it_and_may_be_changed() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "(mute: true, music: 0)");
    let config = use_the_pipe(&desktop);
    let unused = plug_in(&desktop, false);
    let (deal, layout) = desktop.set("ALSA_CONFIG_PATH", config).open_small_board();
    desktop.link(deal.order()[0], &layout);
    desktop.expect("settled");
    assert!(unused.try_recv().is_err(), "a muted game opens no device");

    let assert_plays = |heard: Receiver<Heard>, input: &str| {
        desktop.xdotool(input);
        let events = [(); 3].map(|()| heard.recv_timeout(TIMEOUT).unwrap());
        assert_eq!(events, [Heard::Opened, Heard::Sound, Heard::Closed]);
    };
    assert_plays(unused, "key --window 0 q");
    let select = layout.click_on(deal.order()[1][0]);
    assert_plays(plug_in(&desktop, true), &select);
    thread::sleep(Duration::from_secs(1));
    assert_plays(plug_in(&desktop, false), &select);
    desktop.close();
    desktop.lines().for_each(drop);
    assert_eq!(desktop.others_lines.get(), 0);
}

#[test]
fn with_no_sound_card_stderr_stays_quiet() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    // ALSA's usual configuration, pointed at a card that does not exist.
    fs::write(desktop.path(".asoundrc"), "pcm.!default { type hw; card 31 }").unwrap();
    let (deal, layout) = desktop.set("ALSA_CONFIG_PATH", "").open_small_board();
    desktop.link(deal.order()[0], &layout);
    desktop.expect("no sound");
    desktop.close();
    desktop.lines().for_each(drop);
    assert_eq!(desktop.others_lines.get(), 0);
}
