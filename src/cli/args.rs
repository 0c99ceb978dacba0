//! The command line.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand, ValueHint,
    builder::{PathBufValueParser, TypedValueParser},
};

use crate::{
    board::{Gravity, Kind, MarkFamilies, Rule},
    deal::Difficulty,
    formats::{LanguageChoice, Side},
    modes::Bot,
    store::Input,
};

/// It ends `--help` and the man page.
const MORE_HELP: &str = "\
The commands need no display. The exit status is 0 on success, whatever the verdict, and 2 for bad \
input or a request that cannot be met.

The game reads assets/config.ron in the working directory, beside the executable or two folders \
above that, or else the user's config (on Linux, ~/.config/lianliankan/config.ron). It never writes \
one. On Linux it keeps games, records and choices in ~/.local/share/lianliankan.

In the game, F1 lists the controls and F3 opens the settings. A package installs the manual in \
share/doc/lianliankan.

Example: lianliankan deal --rows 8 --columns 18 --rule classic | lianliankan solve -";

/// 连连看: join equal tiles through empty cells until the board is clear.
///
/// With no command the game opens at its menu; with a flag that describes a board, at that board.
#[derive(Debug, Parser)]
#[command(name = "lianliankan", version, after_long_help = MORE_HELP)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,

    /// Play this puzzle file or pair list, as a double click on it does
    #[arg(value_hint = ValueHint::FilePath, value_parser = PathBufValueParser::new().try_map(file_to_open))]
    #[arg(conflicts_with_all = ["BoardFlags", "code", "pairs", "rush", "rival", "server"])]
    pub(super) file: Option<PathBuf>,

    #[command(flatten)]
    pub(super) board: BoardFlags,

    /// Play the board, the challenge or the run of this code
    #[arg(long, value_name = "CODE", conflicts_with = "BoardFlags", num_args = 1..)]
    pub(super) code: Option<Vec<String>>,

    /// Play this pair list: a workbook or a table of words, sums or picture files
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["code", "puzzle", "rows", "columns", "kinds", "difficulty", "marks"])]
    pub(super) pairs: Option<Input>,

    /// Start a run of Rush, which --seed fixes
    #[arg(long, conflicts_with_all = ["code", "pairs", "rival", "puzzle", "rows", "columns", "kinds"])]
    #[arg(conflicts_with_all = ["rule", "gravity", "sliding", "marks", "difficulty"])]
    pub(super) rush: bool,

    /// Race a computer player of this strength; give it up to five times for more rivals
    #[arg(long, value_name = "1..5", allow_negative_numbers = true)]
    pub(super) rival: Vec<Bot>,

    /// Open the Online page at this server, or at the room of this invitation
    #[arg(long, value_name = "URL")]
    pub(super) server: Option<String>,

    /// Where Host on the Online page listens, in place of port 7654 on every network
    #[arg(long, value_name = "ADDRESS", value_parser = address_to_listen_on)]
    pub(super) listen: Option<SocketAddr>,

    /// The game's language, in place of the system's
    #[arg(long, global = true, value_name = "en|zh-CN")]
    pub(super) lang: Option<LanguageChoice>,

    /// Read the settings from this file
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) config: Option<Input>,

    /// The folder for all that the game stores
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(super) data_dir: Option<PathBuf>,
}

/// A word that names no file is most likely a mistyped command.
fn file_to_open(path: PathBuf) -> Result<PathBuf, String> {
    if path.is_file() {
        return Ok(path);
    }
    let (all, typed) = (Arguments::command(), path.to_string_lossy());
    let mut names = all.get_subcommands().map(clap::Command::get_name);
    Err(match names.find(|name| strsim::jaro(name, &typed) > 0.7) {
        Some(name) => format!("there is no such file or command; did you mean `{name}`?"),
        None => "there is no such file or command".to_owned(),
    })
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Print a new board that can be cleared, as a puzzle file
    Deal {
        #[command(flatten)]
        board: BoardFlags,

        /// Add the links that clear it
        #[arg(long)]
        with_solution: bool,
    },
    /// Print the route of every pair that links, and every push
    Links {
        /// A puzzle file, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: Input,
    },
    /// Print clearable, dead or unknown, and after clearable the routes that do it
    Solve {
        /// A puzzle file, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: Input,
    },
    /// Print a pair list as it was read: one pair a line, with a tab between its sides
    Pairs(super::pairs::PairsFlags),
    /// Print the settings in effect and where they come from
    Config,
    /// Print each stored game that has ended as a line of JSON, oldest first
    Records,
    /// Run a server with leaderboards and rooms to race in, until it is stopped
    #[cfg(feature = "server")]
    Serve(super::serve::ServeFlags),
    /// Take an entry or a player off a server's leaderboards, while it runs or not
    #[cfg(feature = "server")]
    Remove(super::serve::RemoveFlags),
}

/// What these leave open comes from the config.
#[derive(Debug, Default, PartialEq, Args)]
pub(super) struct BoardFlags {
    /// The board's height, 1 to 100
    #[arg(long, value_name = "R", conflicts_with = "puzzle", allow_negative_numbers = true)]
    pub(super) rows: Option<Side>,

    /// The board's width, 1 to 100
    #[arg(long, value_name = "C", conflicts_with = "puzzle", allow_negative_numbers = true)]
    pub(super) columns: Option<Side>,

    /// How many different pictures, 1 to 999
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub(super) kinds: Option<Kind>,

    /// How often a link may turn: free, classic (twice) or 0 to 9
    #[arg(long, value_name = "free|classic|N", allow_negative_numbers = true)]
    pub(super) rule: Option<Rule>,

    /// Which way tiles slide after a link: off, down, up, left, right, split-left-right,
    /// meet-left-right, split-up-down, meet-up-down, shear-left-right, shear-up-down, outward or
    /// inward
    #[arg(long, value_name = "G")]
    pub(super) gravity: Option<Gravity>,

    /// Let a tile push its row or column to get in line with its twin
    #[arg(long)]
    pub(super) sliding: bool,

    /// Deal tiles with these marks: any of ice, locks, steps and hidden, or none
    #[arg(long, value_name = "ice,locks,steps,hidden")]
    pub(super) marks: Option<MarkFamilies>,

    /// Which of the clearable deals are handed out
    #[arg(long, value_name = "easy|normal|hard")]
    pub(super) difficulty: Option<Difficulty>,

    /// The same seed and settings give the same board
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,

    /// Take the board, its rule, its gravity and sliding from a puzzle file, dealing its ? cells
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) puzzle: Option<Input>,
}

pub(super) fn address_to_listen_on(typed: &str) -> Result<SocketAddr, &'static str> {
    let found = typed.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or("expected an address with a port, such as 127.0.0.1:7654 or 0.0.0.0:7654")
}
