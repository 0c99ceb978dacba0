//! What a test starts a game with. It goes through files and a command line, as a player's does.

use std::{
    ffi::OsString,
    fs,
    path::Path,
    sync::atomic::{AtomicU32, Ordering},
};

use jiff::civil::{DateTime, date};
use tempfile::TempDir;

use crate::{
    board::{Grid, Rule, Variant},
    cli,
    deal::Seed,
    formats::{Patch, Puzzle, Start},
    game::shell::Launch,
    language::Language,
    store::{ConfigSource, data::Loaded},
};

pub(in crate::game::tests) struct Scenario {
    config: String,
    puzzle: Option<Puzzle>,
    edit: Box<dyn FnOnce(&mut Launch)>,
}

pub(in crate::game::tests) fn launch(config: &str) -> Scenario {
    Scenario { config: config.to_owned(), puzzle: None, edit: Box::new(|_| {}) }
}

/// The puzzle has the config's gravity and sliding.
pub(in crate::game::tests) fn puzzle(rows: &[&str], rule: Rule, config: &str) -> Scenario {
    let own = Patch::parse(config.as_bytes()).unwrap_or_default().config().variant();
    let variant = Variant { rule, ..own };
    let start = Start::Dealt(Grid::from_rows(rows).unwrap());
    Scenario { puzzle: Some(Puzzle { variant, start, solution: Vec::new() }), ..launch(config) }
}

/// Returns noon on that day of 2026, and a little later at each call.
pub(in crate::game::tests) fn december<const DAY: i8>() -> DateTime {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    date(2026, 12, DAY).at(12, 0, 0, CALLS.fetch_add(1, Ordering::Relaxed) as i32)
}

impl Scenario {
    pub(in crate::game::tests) fn with(self, edit: impl FnOnce(&mut Launch) + 'static) -> Self {
        Self { edit: Box::new(edit), ..self }
    }

    pub(super) fn prepare(self, data: &Path) -> (Launch, Loaded) {
        let files = TempDir::new().unwrap();
        let mut line: Vec<OsString> = vec!["lianliankan".into(), "--data-dir".into(), data.into()];
        line.extend(["--listen", "127.0.0.1:0"].map(OsString::from));
        let puzzle = self.puzzle.map(|puzzle| ("puzzle", puzzle.to_string()));
        for (name, text) in [("config", self.config)].into_iter().chain(puzzle) {
            // A later start knows the config by its path.
            let file =
                (if data.is_dir() { data } else { files.path() }).join(format!("{name}.ron"));
            fs::write(&file, text).unwrap();
            line.extend([format!("--{name}").into(), file.into()]);
        }
        let (launch, loaded) = cli::launch::prepare_from(line);
        // These would differ from one run or machine to the next.
        let mut launch = Launch {
            source: ConfigSource::Defaults(None),
            seed: Seed(1),
            installed_sets: Vec::new(),
            system_language: Language::English,
            calendar: december::<25>,
            ..launch
        };
        (self.edit)(&mut launch);
        (launch, loaded)
    }
}
