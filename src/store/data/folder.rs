//! Reading and writing the data folder's files, so that no crash and no second copy can tear one.

use std::{
    ffi::OsStr,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use etcetera::BaseStrategy;

use crate::store::private;

/// The subfolder for the backups of the database, and for the spare copies of other files.
pub(super) const BACKUPS: &str = "backups";

/// The folder is made only when there is something to put in it.
#[derive(Clone, Debug)]
pub(crate) struct DataDir {
    root: PathBuf,
    lock_timeout: Duration,
}

/// Only the lock's holder replaces a file or has the database open. The system lets go of the lock
/// when the process dies.
pub(super) struct Lock(#[expect(dead_code, reason = "it is held, not read")] File);

impl DataDir {
    /// Returns the named folder, or else the user's own, if they have a home.
    pub(crate) fn find(named: Option<PathBuf>) -> Option<Self> {
        let users = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
        let root = named.or_else(|| Some(users()?.join("lianliankan")))?;
        // Another copy needs the lock for milliseconds, unless it is stopped or makes a repair.
        Some(Self { root, lock_timeout: Duration::from_secs(10) })
    }

    /// Returns the folder for a command, which can wait for another copy's longest repair.
    pub(super) fn for_a_command(self) -> Self {
        Self { lock_timeout: Duration::from_secs(600), ..self }
    }

    /// A server keeps its tables here, unless it is given a database.
    pub(crate) fn server_database(&self) -> PathBuf {
        self.path("server.sqlite")
    }

    /// A server keeps results here while its database does not take them.
    pub(crate) fn server_spool(&self) -> PathBuf {
        self.path("spool")
    }

    /// The pictures of results are saved in this folder.
    pub(crate) fn shared_pictures(&self) -> PathBuf {
        self.path("shared")
    }

    pub(crate) fn crash_reports(&self) -> PathBuf {
        self.path("crashes")
    }

    /// Small copies of the player's own pictures are kept here, to be shown until those are read.
    pub(crate) fn picture_cache(&self) -> PathBuf {
        self.path("pictures.cache")
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    /// Returns `None` if there is no such file.
    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)) {
            Err(error) if is_missing(&error) => Ok(None),
            read => read.map(Some),
        }
    }

    /// Returns the names of a subfolder's RON files.
    pub(super) fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        // A dot marks the files that a desktop keeps about other files.
        let is_own = |file: &String| file.ends_with(".ron") && !file.starts_with('.');
        let own = self.names_in(folder)?.into_iter().filter(is_own);
        Ok(own.map(|file| format!("{folder}/{file}")).collect())
    }

    pub(super) fn names_in(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.path(folder)) {
            Err(error) if is_missing(&error) => return Ok(Vec::new()),
            listed => listed?,
        };
        Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    /// Earlier versions left their files readable by all, with secrets and photographs in them.
    pub(super) fn restrict_old_files(&self) {
        const OWN: [&str; 4] = ["settings.ron", "games.sqlite3", "server.sqlite", "pictures.cache"];
        for name in self.names_in("").unwrap_or_default() {
            if OWN.iter().any(|own| name.starts_with(own)) {
                private::restrict(&self.path(&name));
            }
        }
    }

    pub(super) fn lock(&self) -> io::Result<Lock> {
        private::create_folder(&self.root)?;
        let file =
            File::options().create(true).truncate(false).write(true).open(self.path("lock"))?;
        let since = Instant::now();
        // Any other error means a file system without locks, where one copy can still play.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if since.elapsed() > self.lock_timeout {
                return Err(ErrorKind::ResourceBusy.into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Lock(file))
    }

    pub(super) fn write(&self, _: &Lock, name: &str, text: &str) -> io::Result<()> {
        private::write(&self.path(name), text.as_bytes())
    }

    /// A file that does not exist counts as removed.
    pub(super) fn remove(&self, _: &Lock, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path(name)) {
            Err(error) if is_missing(&error) => Ok(()),
            removed => removed,
        }
    }

    /// Renames a file so that a power cut cannot take that back.
    pub(super) fn rename(&self, _: &Lock, from: &str, to: &str) -> io::Result<()> {
        let target = self.path(to);
        fs::rename(self.path(from), &target)?;
        // Windows and some shares cannot sync a folder.
        _ = target.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    /// Returns a name for a damaged file that no other has had.
    pub(super) fn name_aside(&self, _: &Lock, name: &str) -> String {
        names_aside(name).find(|aside| !self.has(aside)).expect("the numbers have no end")
    }

    pub(super) fn last_aside(&self, _: &Lock, name: &str) -> Option<String> {
        names_aside(name).take_while(|aside| self.has(aside)).last()
    }

    /// A link that leads nowhere counts too.
    pub(super) fn has(&self, name: &str) -> bool {
        self.path(name).symlink_metadata().is_ok()
    }
}

/// Returns the name of a file from [`DataDir::list`], without its folder and its `.ron`.
pub(super) fn stem_of(file: &str) -> &str {
    Path::new(file).file_stem().and_then(OsStr::to_str).unwrap_or_default()
}

fn names_aside(name: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| format!("{name}.damaged-{number}"))
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
