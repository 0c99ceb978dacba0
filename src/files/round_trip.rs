//! What the fuzz targets hold each reader to: it refuses the bytes in words, or else gives a value
//! that can be used, written and read again unchanged. Each tells whether the bytes were read.

use std::{fmt::Debug, time::Duration};

use super::{Config, ConfigFile, Preferences, Puzzle, Start, Stored, code, stored};
use crate::{
    board::Position,
    language::{Language, Phrase},
    modes::{Act, Playback, Run, Saved, Table},
    round::Wish,
};

fn refuse(cause: Phrase) -> bool {
    assert!(Language::ALL.iter().all(|language| !language.say(&cause).is_empty()));
    false
}

/// A config file.
pub fn config(bytes: &[u8]) -> bool {
    let file = match ConfigFile::parse(bytes) {
        Ok(file) => file,
        Err(fault) => return refuse(fault.phrase()),
    };
    let again = ConfigFile::parse(file.to_string().as_bytes()).unwrap();
    assert_eq!((again.config, again.pictures), (file.config, file.pictures));
    true
}

/// A puzzle file.
pub fn puzzle(bytes: &[u8]) -> bool {
    let puzzle = match Puzzle::parse(bytes) {
        Ok(puzzle) => puzzle,
        Err(fault) => return refuse(fault.phrase()),
    };
    assert_eq!(Puzzle::parse(puzzle.to_string().as_bytes()).as_ref(), Ok(&puzzle));
    if let Start::Dealt(grid) = puzzle.start {
        let position = Position::new(grid, puzzle.rule, puzzle.gravity);
        let has_a_link = position.grid().routes(puzzle.rule).next().is_some();
        let is_empty = position.grid().tiles().next().is_none();
        assert!(!position.is_cleared_by(&puzzle.solution) || has_a_link || is_empty);
    }
    true
}

/// A board code, or its content: no fuzzer would find the check sum.
pub fn code(bytes: &[u8]) -> bool {
    let holds = |typed: &str| match code::read(typed) {
        Ok(board) => {
            assert_eq!(code::read(&code::write(board.position())), Ok(board));
            true
        }
        Err(error) => refuse(error.phrase()),
    };
    holds(&String::from_utf8_lossy(bytes)) | holds(&code::wrap(bytes.to_vec()))
}

/// Any file of the data folder, or its content.
pub fn saves(bytes: &[u8]) -> bool {
    let wrapped = stored::wrap(1, &String::from_utf8_lossy(bytes));
    let bytes = if bytes.starts_with(b"(v") { bytes } else { wrapped.as_bytes() };
    stored(bytes, |chosen: Preferences| _ = chosen.over(Config::default()))
        || stored(bytes, play_on)
        || stored(bytes, browse)
}

fn stored<T: Stored + PartialEq + Debug>(bytes: &[u8], put_to_use: fn(T)) -> bool {
    let value = match T::from_bytes(bytes) {
        Ok(value) => value,
        Err(cause) => return refuse(cause.phrase()),
    };
    assert_eq!(T::from_bytes(value.to_text().as_bytes()).as_ref(), Ok(&value));
    put_to_use(value);
    true
}

/// What is played on from a sound game is a sound game.
fn play_on(saved: Saved) {
    let (mut run, now) = (Run::resumed(&saved).unwrap(), Duration::from_secs(1));
    run.resume(Duration::ZERO);
    let round = run.round();
    let link = round.grid().links(round.rule()).next().into_iter().flatten();
    let picks = Vec::from_iter(link.map(|cell| Act::Pick(round.tiles().on(cell).unwrap().id)));
    let others = [Act::Undo, Act::Redo, Act::Wish(Wish::Hint), Act::Wish(Wish::Rewind)];
    for act in picks.into_iter().chain(others) {
        run.act(act, now);
    }
    run.pause(now);
    let text = run.saved(now, saved.when).to_text();
    assert_eq!(Saved::from_bytes(text.as_bytes()).err(), None);
}

fn browse(table: Table) {
    assert!(table.days.streak(jiff::civil::Date::MAX) <= table.days.longest_streak());
    for ranking in [false, true].map(|is_helped| table.ranking(is_helped)) {
        ranking.recent_average();
        for record in &ranking.best {
            Run::against(record, record.when.date());
            let (mut playback, mut run) = Playback::begin(record.clone(), Duration::ZERO);
            while playback.due(&run).and_then(|due| playback.step(&mut run, due)).is_some() {}
            assert_eq!(run.round().is_won() && run.ending().is_some(), record.is_won);
        }
    }
}
