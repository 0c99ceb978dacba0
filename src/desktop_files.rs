//! Writes the man pages and the shells' completions into the folder that it is given.

use std::{env, error::Error, fs};

use clap_complete::Shell;
use clap_mangen::Man;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("usage: desktop_files FOLDER")?;
    fs::create_dir_all(&folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut lianliankan::command(), "lianliankan", &folder)?;
    }
    let mut game = lianliankan::command().disable_help_subcommand(true);
    game.build();
    for command in game.get_subcommands().chain([&game]) {
        let page = Man::new(command.clone()).section("6").source("lianliankan").manual("Games");
        page.generate_to(&folder)?;
    }
    Ok(())
}
