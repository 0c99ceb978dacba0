//! The folder for what the game keeps between runs.

use std::{fs, io, path::PathBuf};

use etcetera::BaseStrategy;

/// It is made only when there is something to put in it.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

impl DataDir {
    /// An empty file, whose being there is all that it says.
    const LESSON_OFFERED: &str = "lesson-offered";

    /// The named folder, or else the user's own, if they have a home.
    pub(crate) fn find(named: Option<PathBuf>) -> Option<Self> {
        let users = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
        named.or_else(|| Some(users()?.join("lianliankan"))).map(Self)
    }

    pub(crate) fn was_lesson_offered(&self) -> bool {
        self.0.join(Self::LESSON_OFFERED).exists()
    }

    pub(crate) fn note_lesson_offered(&self) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        fs::write(self.0.join(Self::LESSON_OFFERED), [])
    }
}
