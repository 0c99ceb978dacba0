//! The commands of a server's operator.

use std::{
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use clap::Args;
use tokio::runtime::Runtime;
use tracing_subscriber::EnvFilter;

use super::{Failure, args::address_to_listen_on};
use crate::{
    protocol::{AccountId, PORT, ReplayId, ServerLetter},
    server::{Database, DatabaseUrl, Limits, Server, ServerOptions},
    store::data::DataDir,
};

#[derive(Debug, Args)]
pub(super) struct ServeFlags {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", value_parser = address_to_listen_on, default_value_t = (Ipv4Addr::LOCALHOST, PORT).into())]
    listen: SocketAddr,
    /// Begin every room code with this letter, by which a proxy finds this server among several
    #[arg(long, value_name = "LETTER")]
    letter: Option<ServerLetter>,

    #[command(flatten)]
    database: DatabaseFlag,

    #[command(flatten)]
    limits: Limits,
}

#[derive(Debug, Args)]
pub(super) struct RemoveFlags {
    #[command(flatten)]
    target: Target,

    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
struct Target {
    /// One result, by the id of its replay; the player's next best takes its place
    #[arg(long, value_name = "ID")]
    entry: Option<i64>,

    /// A player with all their results, by the id that a table or the log gives
    #[arg(long, value_name = "ID")]
    player: Option<i64>,
}

#[derive(Debug, Args)]
struct DatabaseFlag {
    // It is parsed later, as clap would print a mistyped URL with its password.
    /// sqlite://PATH or mysql://USER:PASSWORD@HOST/NAME, in place of a file in the data folder
    #[arg(long, value_name = "URL", env = "LIANLIANKAN_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseFlag {
    fn url(&self, data_dir: Option<PathBuf>) -> Result<DatabaseUrl, Failure> {
        if let Some(url) = &self.database {
            return url.parse().map_err(|error| refusal(format_args!("--database: {error}")));
        }
        let folder = DataDir::find(data_dir)
            .ok_or_else(|| refusal("there is no home folder; give --data-dir or --database"))?;
        Ok(DatabaseUrl::Sqlite(folder.server_database()))
    }
}

fn refusal(cause: impl ToString) -> Failure {
    Failure::Request(cause.to_string())
}

pub(super) fn serve(
    flags: &ServeFlags,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let filter =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,lianliankan=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    log.with_ansi(io::stderr().is_terminal()).log_internal_errors(false).init();
    let options = ServerOptions {
        database: flags.database.url(data_dir.clone())?,
        spool: DataDir::find(data_dir).as_ref().map(DataDir::server_spool),
        key: None,
        letter: flags.letter,
        limits: flags.limits.clone(),
    };
    Runtime::new().map_err(refusal)?.block_on(async {
        let server = Server::open(flags.listen, &options).await.map_err(refusal)?;
        // The handlers come first, since a signal may follow the line at once.
        let stop = stop_signal().map_err(refusal)?;
        writeln!(out, "listening={}", server.address())?;
        out.flush()?;
        server.run_until(stop).await;
        Ok(())
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

pub(super) fn remove(
    flags: &RemoveFlags,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let url = flags.database.url(data_dir)?;
    if matches!(&url, DatabaseUrl::Sqlite(file) if !file.exists()) {
        return Err(refusal(format_args!("there is no database {url}")));
    }
    Runtime::new().map_err(refusal)?.block_on(async {
        let database = Database::open(&url).await.map_err(refusal)?;
        let (what, id, removed) = match (flags.target.entry, flags.target.player) {
            (Some(id), _) => ("entry", id, database.remove_result(ReplayId(id)).await),
            (_, Some(id)) => ("player", id, database.remove_player(AccountId(id)).await),
            (None, None) => unreachable!("the command line needs one of the two"),
        };
        database.close().await;
        match removed.map_err(refusal)? {
            true => Ok(writeln!(out, "removed {what} {id}")?),
            false => Err(refusal(format_args!("the database {url} has no {what} {id}"))),
        }
    })
}
