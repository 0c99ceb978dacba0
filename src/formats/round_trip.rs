//! What the fuzz targets hold each reader to: it refuses the bytes in words, or else gives a value
//! that can be used, written and read again unchanged. Each tells whether the bytes were read.

use std::{
    fmt::Debug,
    io::{Cursor, Write},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

use super::pairs::{self, Choices, Reading};
use super::{
    Config, FieldFile, Fielded, Identities, OldLeaderboard, ParseError, Patch, Preferences, Puzzle,
    PuzzleFile, Start, Stored,
    code::{self, Code},
    stored,
};
use crate::{
    board::Position,
    deal::Seed,
    language::{Language, Phrase},
    modes::{Mode, Online, PairList, Run, Saved, Table},
    protocol::{Message, Numbered, Prediction, Request},
    records::Replay,
    round::{Move, Round},
    seat::{HelpRequest, Seat},
};

fn refuse(cause: Phrase) -> bool {
    assert!(Language::ALL.iter().all(|language| !language.say(&cause).is_empty()));
    false
}

pub(super) fn parse_puzzle(bytes: &[u8]) -> Result<Puzzle, ParseError> {
    PuzzleFile::parse(bytes).map(|file| file.puzzle)
}

/// Checks a config file.
pub fn config(bytes: &[u8]) -> bool {
    let file = match Patch::parse(bytes) {
        Ok(file) => file,
        Err(fault) => return refuse(fault.phrase()),
    };
    let again = Patch::parse(file.to_string().as_bytes()).unwrap();
    assert_eq!((again.config(), &again.pictures), (file.config(), &file.pictures));
    true
}

/// Checks a puzzle file.
pub fn puzzle(bytes: &[u8]) -> bool {
    let puzzle = match parse_puzzle(bytes) {
        Ok(puzzle) => puzzle,
        Err(fault) => return refuse(fault.phrase()),
    };
    assert_eq!(parse_puzzle(puzzle.to_string().as_bytes()).as_ref(), Ok(&puzzle));
    if let Start::Dealt(grid) = puzzle.start {
        let mut position = Position::of(grid, puzzle.variant);
        let is_said_to_clear = position.is_cleared_by(&puzzle.solution);
        let is_legal = puzzle.solution.iter().all(|&link| {
            let is_listed = position.links().any(|listed| position.is_same_link(listed, link));
            assert_eq!(position.link(link).is_ok(), is_listed);
            is_listed
        });
        assert_eq!(is_said_to_clear, is_legal && position.is_won());
    }
    true
}

/// Checks a pair list as text, or as a workbook. The first byte also picks some choices.
pub fn pairs(bytes: &[u8]) -> bool {
    let dice = usize::from(bytes.first().copied().unwrap_or(0));
    let chosen = Choices {
        encoding: Some([encoding_rs::GBK, encoding_rs::WINDOWS_1252][dice % 2]),
        separator: Some([" ", " - ", "\"", "，", ""][dice % 5].to_owned()),
        sheet: Some(dice % 2),
        has_headings: Some(dice % 3 == 0),
        sides: Some([dice % 3, dice % 4]),
    };
    let [_, is_read] = [chosen, Choices::default()].map(|choices| {
        let Reading { list, notes, .. } = pairs::read(bytes, &choices);
        for note in notes {
            assert!(!note.phrase().to_string().contains(char::is_control));
        }
        list.map_or_else(|problem| refuse(problem.words), |list| holds_as_a_list(&list))
    });
    is_read
}

/// Checks XML as the first sheet of an `.xlsx` and as the content of an `.ods`, since no fuzzer
/// would get through a ZIP file's check sums.
pub fn sheets(bytes: &[u8]) -> bool {
    let samples: [(&[u8], _); 2] = [
        (include_bytes!("../../tests/samples/lists/pets.xlsx"), "xl/worksheets/sheet1.xml"),
        (include_bytes!("../../tests/samples/lists/pets.ods"), "content.xml"),
    ];
    samples.map(|(archive, name)| pairs(&with_entry(archive, name, bytes))).contains(&true)
}

/// Returns a ZIP file in which one entry has other content.
pub(super) fn with_entry(archive: &[u8], name: &str, content: &[u8]) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let entry = old.by_index_raw(index).unwrap();
        if entry.name_raw() != name.as_bytes() {
            new.raw_copy_file(entry).unwrap();
        }
    }
    new.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    new.write_all(content).unwrap();
    new.finish().unwrap().into_inner()
}

/// The parts hold each row once, and each can be dealt.
fn holds_as_a_list(list: &PairList) -> bool {
    let parts = list.parts();
    let mut rows = parts.concat();
    rows.sort_unstable();
    assert!(rows.into_iter().eq(0..list.rows().len()));
    assert!(parts.iter().all(|part| (0..part.len()).all(|at| list.fits(part[at], &part[..at]))));
    let words = list.part(1);
    let board = words.dealer(Default::default()).sample(Seed(0));
    assert_eq!(board.grid().tiles().count(), 2 * words.rows().len());
    true
}

/// Checks a layout of KMahjongg.
pub fn layout(bytes: &[u8]) -> bool {
    match super::layout::parse(bytes) {
        Ok(grid) => {
            assert!(
                grid.tiles().any(|(cell, _)| cell.row() == 1)
                    && grid.tiles().any(|(cell, _)| cell.column() == 1)
            );
            true
        }
        Err(fault) => refuse(fault.phrase()),
    }
}

/// Checks the bytes as a board code, and as a code's content, since no fuzzer would find the check
/// sum.
pub fn code(bytes: &[u8]) -> bool {
    let holds = |typed: &str| match code::read(typed) {
        Ok(read) => {
            let written = match &read {
                Code::Board(board) => code::write(board.position()),
                Code::Shape(shape, variant) => code::of_shape(shape, *variant),
                &Code::Run(seed) => code::of_run(seed.into()),
                Code::Words(code) => match (&code.game, read.clone().into_start()) {
                    (Code::Challenge(ghost), _) => {
                        code::write_challenge(ghost, Some(&code.list)).unwrap()
                    }
                    (_, Ok(code::CodeStart::Game(game, list))) => {
                        code::of_game(&game, list.as_ref()).unwrap()
                    }
                    _ => panic!("a list's code has a game"),
                },
                Code::Challenge(ghost) => code::write_challenge(ghost, None).unwrap(),
            };
            assert_eq!(code::read(&written), Ok(read.clone()));
            read.into_start().map_or_else(|error| refuse(error.phrase()), |_| true)
        }
        Err(error) => refuse(error.phrase()),
    };
    holds(&String::from_utf8_lossy(bytes)) | holds(&code::wrap(bytes.to_vec()))
}

/// Checks a message of the server's protocol, as the server reads it and as the game does.
pub fn message(bytes: &[u8]) -> bool {
    fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
        let read: Numbered<T> = serde_json::from_slice(bytes).ok()?;
        assert_eq!(serde_json::from_str::<Numbered<T>>(&read.to_json()).unwrap(), read);
        Some(read.content)
    }
    let (request, message) =
        (read(bytes), read(bytes).filter(|message| *message != Message::Unknown));
    let is_read = request.is_some() || message.is_some();
    match request {
        Some(Request::Open { setup }) => _ = setup.dealer().map(|dealer| dealer.sample(Seed(0))),
        Some(request) if let Some(made) = request.player_move() => {
            let board = Table::Original.dealer().sample(Seed(0));
            Run::new(Mode::Online(Online::Ranked(Table::Original)), Round::new(board))
                .play(made, Duration::ZERO);
        }
        _ => {}
    }
    match message {
        Some(Message::Board(snapshot)) => _ = Prediction::begin(*snapshot, Duration::ZERO),
        Some(Message::Refused(problem)) => _ = refuse(problem.phrase()),
        _ => {}
    }
    is_read
}

/// Checks any file of the data folder, or its content.
pub fn saves(bytes: &[u8]) -> bool {
    let wrapped = stored::wrap(1, &String::from_utf8_lossy(bytes));
    let bytes = if bytes.starts_with(b"(v") { bytes } else { wrapped.as_bytes() };
    stored(bytes, play_on)
        || stored(bytes, browse)
        || fields(bytes, |chosen: Preferences| _ = chosen.over(Config::default()))
            | fields::<Identities>(bytes, drop)
}

/// Whatever is passed over must not spoil the file that is written next.
fn fields<T: Fielded + PartialEq + Debug>(bytes: &[u8], put_to_use: fn(T)) -> bool {
    let read = FieldFile::<T>::read(bytes).map_err(|cause| refuse(cause.phrase()));
    let is_read = read.as_ref().is_ok_and(|file| file.passed_over().is_empty());
    let file = read.unwrap_or_else(|_| FieldFile::salvage(bytes, None));
    assert_eq!(FieldFile::<T>::read(file.to_text().as_bytes()).unwrap().value, file.value);
    put_to_use(file.value);
    is_read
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

/// A valid game must still be valid after more moves.
fn play_on(saved: Saved) {
    let (mut run, now) = match Run::resumed(&saved) {
        Ok(run) => (run, Duration::from_secs(1)),
        Err(cause) => {
            refuse(cause.phrase());
            return;
        }
    };
    run.resume(Duration::ZERO);
    let round = run.round();
    let link = round.position().links().next().into_iter().flatten();
    let (tiles, mut seat) =
        (Vec::from_iter(link.map(|cell| round.tiles().on(cell).unwrap().id)), Seat::default());
    for tile in tiles {
        seat.pick(&mut run, tile, now);
    }
    for made in [Move::Undo(1), Move::Redo] {
        seat.play(&mut run, made, now);
    }
    for request in [HelpRequest::Hint, HelpRequest::Rewind] {
        seat.ask(&mut run, request, now);
    }
    run.pause(now);
    let text = run.saved(now, saved.when).to_text();
    assert_eq!(Run::resumed(&Saved::from_bytes(text.as_bytes()).unwrap()).err(), None);
}

fn browse(leaderboard: OldLeaderboard) {
    assert!(leaderboard.days.streak(jiff::civil::Date::MAX) <= leaderboard.days.longest_streak());
    for (old, result) in leaderboard.results().unwrap_or_default() {
        assert_eq!(
            Run::at_end_of(&old.tape).unwrap().rematch(result.when.date()).to_beat(),
            Some(old.score)
        );
        let (mut replay, mut run) = Replay::begin(old.tape.clone(), Duration::ZERO);
        while replay.due(&run).and_then(|due| replay.step(&mut run, due)).is_some() {}
        assert_eq!(run.round().is_won() && run.ending().is_some(), result.is_won);
    }
}
