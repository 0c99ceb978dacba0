//! What a test starts a game with.

use std::sync::atomic::{AtomicU32, Ordering};

use jiff::civil::{DateTime, date};

use crate::{
    board::{Grid, Position, Rule},
    deal::Seed,
    files::Config,
    game::{Launch, Settings},
    language::Language,
    modes::{Mode, Run},
    round::Round,
    store::ConfigSource,
};

pub(in crate::game::tests) fn launch(config: &str) -> Launch {
    let config = Config::parse(config.as_bytes()).unwrap();
    Launch {
        config,
        settings: Settings { config, shape: None, pictures: None },
        source: ConfigSource::Defaults(None),
        config_fault: None,
        opening: None,
        seed: Seed(1),
        system_language: Language::English,
        window: None,
        calendar: december::<25>,
    }
}

/// Noon on that day of 2026, and a little later at each call.
pub(in crate::game::tests) fn december<const DAY: i8>() -> DateTime {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    date(2026, 12, DAY).at(12, 0, 0, CALLS.fetch_add(1, Ordering::Relaxed) as i32)
}

/// Under the config's gravity.
pub(in crate::game::tests) fn puzzle(rows: &[&str], rule: Rule, config: &str) -> Launch {
    let launch = launch(config);
    let start = Position::new(Grid::from_rows(rows).unwrap(), rule, launch.config.gravity);
    Launch { opening: Some(Run::new(Mode::Given, Round::new(start))), ..launch }
}
