//! The files that a package installs beside the executable keep up with the command line.

use std::{env, fs, path::PathBuf};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Arguments;

fn installed(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "assets", "desktop", name].iter().collect()
}

fn assert_is_current(name: &str, generated: &[u8]) {
    if env::var_os("UPDATE_DESKTOP_FILES").is_some() {
        fs::write(installed(name), generated).unwrap();
    }
    let is_current = fs::read(installed(name)).is_ok_and(|kept| kept == generated);
    assert!(is_current, "{name} is out of date; run this test with UPDATE_DESKTOP_FILES=1");
}

#[test]
fn the_completions_are_those_of_the_command_line() {
    let shells = [
        (Shell::Bash, "lianliankan.bash"),
        (Shell::Fish, "lianliankan.fish"),
        (Shell::Zsh, "lianliankan.zsh"),
    ];
    for (shell, name) in shells {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "lianliankan", &mut script);
        assert_is_current(name, &script);
    }
}

#[test]
fn the_man_pages_are_those_of_the_command_line() {
    let mut game = Arguments::command().disable_help_subcommand(true);
    game.build();
    for command in game.get_subcommands().chain([&game]) {
        let page = Man::new(command.clone()).section("6").source("lianliankan").manual("Games");
        let mut text = Vec::new();
        page.render(&mut text).unwrap();
        assert_is_current(&page.get_filename(), &text);
    }
}

#[test]
fn the_metadata_has_a_release_of_this_version() {
    let metadata = fs::read_to_string(installed("games.lianliankan.Lianliankan.metainfo.xml"));
    assert!(metadata.unwrap().contains(concat!(
        "<release version=\"",
        env!("CARGO_PKG_VERSION"),
        '"'
    )));
}
