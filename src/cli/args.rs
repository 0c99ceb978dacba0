//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::{
    board::{Kind, Rule},
    files::{Difficulty, Gravity, Side},
    store::Input,
};

/// 连连看: join equal tiles through empty cells until the board is clear.
///
/// With no command the game opens at its menu; with a flag that describes a board, at that board.
#[derive(Debug, Parser)]
#[command(name = "lianliankan", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,

    #[command(flatten)]
    pub(super) board: BoardFlags,

    /// Read the settings from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) config: Option<Input>,

    /// The folder for all that the game stores (this version stores nothing)
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Print a new board as a puzzle file
    Deal(BoardFlags),
    /// Print the route of every pair that links
    Links {
        /// A puzzle file, or - for standard input
        file: Input,
    },
    /// Print the settings in effect and where they come from
    Config,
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

    /// Whether tiles slide after a link: off
    #[arg(long, value_name = "G")]
    pub(super) gravity: Option<Gravity>,

    /// Which deals are handed out: normal
    #[arg(long, value_name = "D")]
    pub(super) difficulty: Option<Difficulty>,

    /// The same seed and settings give the same board
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,

    /// Take the board and its rule from a puzzle file, dealing its ? cells
    #[arg(long, value_name = "FILE")]
    pub(super) puzzle: Option<Input>,
}
