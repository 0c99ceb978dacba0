//! Files and folders that only their owner can read.
//!
//! Windows has no such modes, and keeps other users out of a user's own folders by itself.

use std::{
    fs::{DirBuilder, File},
    io::{self, Write},
    path::Path,
};

/// Makes the folder and its parents. A folder that exists keeps its mode.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Makes an empty file if there is none, for a library that would make it readable by all.
pub(crate) fn create_file(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Writes the file, which is whole at every moment: the old one, and then the new one.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(create_folder).transpose()?;
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has options to set"))]
    let mut options = atomic_write_file::OpenOptions::new();
    #[cfg(unix)]
    {
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false);
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut file = options.open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Takes away what others may do with a file. A file system without modes is left as it is.
pub(crate) fn restrict(_path: &Path) {
    #[cfg(unix)]
    if let Ok(found) = std::fs::metadata(_path)
        && let mode = std::os::unix::fs::MetadataExt::mode(&found)
        && mode & 0o077 != 0
    {
        let own = std::os::unix::fs::PermissionsExt::from_mode(mode & 0o700);
        _ = std::fs::set_permissions(_path, own);
    }
}
