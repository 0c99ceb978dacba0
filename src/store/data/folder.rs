//! Reading and writing the data folder's files, so that no crash and no second copy can tear one.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

/// It is made only when there is something to put in it.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

/// Only its holder replaces a file or makes the database. The system lets go of it when the process
/// dies.
pub(super) struct Lock(#[expect(dead_code, reason = "it is held, not read")] File);

impl DataDir {
    /// Another copy needs the lock for milliseconds, unless it has been stopped.
    const PATIENCE: Duration = Duration::from_secs(10);

    /// Returns the named folder, or else the user's own, if they have a home.
    pub(crate) fn find(named: Option<PathBuf>) -> Option<Self> {
        let users = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
        named.or_else(|| Some(users()?.join("lianliankan"))).map(Self)
    }

    /// A server keeps its tables here, unless it is given a database.
    pub(crate) fn server_database(&self) -> PathBuf {
        self.path("server.sqlite")
    }

    /// Small copies of the player's own pictures are kept here, to be shown until those are read.
    pub(crate) fn picture_cache(&self) -> PathBuf {
        self.path("pictures.cache")
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn root(&self) -> &Path {
        &self.0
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
        let entries = match fs::read_dir(self.path(folder)) {
            Err(error) if is_missing(&error) => return Ok(Vec::new()),
            listed => listed?,
        };
        let files = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        // A dot marks the files that a desktop keeps about other files.
        let own = files.filter(|file| file.ends_with(".ron") && !file.starts_with('.'));
        Ok(own.map(|file| format!("{folder}/{file}")).collect())
    }

    pub(super) fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.0)?;
        let file =
            File::options().create(true).truncate(false).write(true).open(self.path("lock"))?;
        let since = Instant::now();
        // Any other error means a file system without locks, where one copy can still play.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if since.elapsed() > Self::PATIENCE {
                return Err(ErrorKind::ResourceBusy.into());
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Lock(file))
    }

    /// The file is whole at every moment: the old one, and then the new one.
    pub(super) fn write(&self, _: &Lock, name: &str, text: &str) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.path(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    /// Returns a name for a damaged file that no other has had.
    pub(super) fn place_aside(&self, _: &Lock, name: &str) -> io::Result<PathBuf> {
        let mut names = (1..1000).map(|number| self.path(&format!("{name}.damaged-{number}")));
        Ok(names.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?)
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
