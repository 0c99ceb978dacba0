//! A crash leaves a report in the data folder, and a message that says where.

use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use super::{launch::alert, report};
use crate::{
    language::{Language, Phrase, say},
    store::{data::DataDir, private},
};

/// The exit status of a Rust program that panics.
pub(super) const STATUS: i32 = 101;

/// Returns the latest panics in words if one ends the work. A panic that the work catches, such as
/// a picture decoder's, is no crash.
pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    /// One fault may cause further panics while it unwinds.
    const KEPT: usize = 4;
    let all = Arc::new(Mutex::new(Vec::new()));
    let (noted, print) = (Arc::clone(&all), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        let mut panics = noted.lock().unwrap_or_else(PoisonError::into_inner);
        panics.push(format!("{panic}\n\n{}", Backtrace::force_capture()));
        if panics.len() > KEPT {
            panics.remove(0);
        }
        print(panic);
    }));
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| all.lock().unwrap_or_else(PoisonError::into_inner).join("\n"))
}

pub(super) fn tell_of(cause: &str, folder: Option<&DataDir>) {
    let message = message_for(cause, folder);
    report(&message);
    alert(&Language::of_the_system().say(&message));
}

/// Where no report can be written, the message has the cause itself.
pub(super) fn message_for(cause: &str, folder: Option<&DataDir>) -> Phrase {
    match folder.and_then(|folder| write_report(cause, folder)) {
        Some(file) => say!("crashed", file = file.as_path()),
        None => {
            let first_lines = Vec::from_iter(cause.lines().take(2)).join(" ");
            say!("crashed-unreported", cause = Phrase::Verbatim(first_lines))
        }
    }
}

fn write_report(cause: &str, folder: &DataDir) -> Option<PathBuf> {
    let now = jiff::Zoned::now();
    let file = folder.crash_reports().join(now.strftime("%F-%H%M%S.txt").to_string());
    let text =
        format!("Lianliankan {} on {OS} {ARCH}\n{now}\n\n{cause}\n", env!("CARGO_PKG_VERSION"));
    private::write(&file, text.as_bytes()).ok().map(|()| file)
}

#[test]
fn only_a_panic_that_ends_the_game_is_a_crash_and_its_report_has_its_words() {
    assert_eq!(catch(|| panic::catch_unwind(|| panic!("caught")).is_err()), Ok(true));
    let cause = catch(|| panic!("the board is round")).err().unwrap();
    let folder = tempfile::TempDir::new().unwrap();
    let data = DataDir::find(Some(folder.path().join("new"))).unwrap();
    let message = message_for(&cause, Some(&data)).to_string();
    let file = data.crash_reports().read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(message.contains(file.to_str().unwrap()), "{message}");
    assert!(std::fs::read_to_string(file).unwrap().contains("the board is round"));
    assert!(message_for("in a driver", None).to_string().contains("in a driver"));
}
