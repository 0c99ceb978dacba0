//! The files that a package installs beside the executable keep up with the command line.

use std::{env, fs, path::PathBuf};

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::Arguments;

fn installed(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "assets", "desktop", name].iter().collect()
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
        if env::var_os("UPDATE_COMPLETIONS").is_some() {
            fs::write(installed(name), &script).unwrap();
        }
        let is_current = fs::read(installed(name)).unwrap() == script;
        assert!(is_current, "{name} is out of date; run this test with UPDATE_COMPLETIONS=1");
    }
}

#[test]
fn the_man_page_names_every_command_and_flag() {
    let page = fs::read_to_string(installed("lianliankan.6")).unwrap().replace(r"\-", "-");
    let game = Arguments::command();
    for command in game.get_subcommands() {
        assert!(page.contains(&format!("\n.B {}\n", command.get_name())), "{command}");
    }
    let flags = game.get_subcommands().chain([&game]).flat_map(Command::get_arguments);
    for flag in flags.filter_map(|flag| flag.get_long()) {
        assert!(page.contains(&format!("--{flag}")), "{flag}");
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
