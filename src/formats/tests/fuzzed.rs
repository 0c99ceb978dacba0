//! The fuzz targets' checks, on the samples that they start from and on what they have found.

use std::{fs, path::Path};

use crate::{
    board::Size,
    formats::{Config, FieldFile, Preferences, round_trip},
    language::Phrase,
};

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

#[test]
fn the_target_for_sheets_puts_its_input_into_a_workbook() {
    let sheet = r#"<worksheet><sheetData><row><c><v>1</v></c><c><v>2</v></c></row></sheetData></worksheet>"#;
    assert!(round_trip::sheets(sheet.as_bytes()));
}

#[test]
fn each_target_reads_its_own_samples_and_no_others() {
    let targets = [round_trip::config, round_trip::puzzle, round_trip::code, round_trip::saves];
    let samples: [&[&str]; 4] = [
        &["config.ron"],
        &["puzzle.ron", "shape.ron"],
        &["v1/code.txt", "v2/challenge.txt", "v2/words.txt"],
        &["v1/settings.ron", "v1/games/relaxed.ron", "v1/games/rush.ron", "v1/records/rush.ron"],
    ];
    for (own, target) in targets.into_iter().enumerate() {
        for (format, names) in samples.into_iter().enumerate() {
            for name in names {
                assert_eq!(target(&sample(name)), format == own, "{name} in target {own}");
            }
        }
    }
}

#[test]
fn settings_with_a_field_twice_mean_the_same_after_they_are_written() {
    let content =
        r#"(chosen: {"rows": "6"}, shape: None, chosen: {"columns": "4"}, shape: Some("Heart"))"#;
    round_trip::saves(content.as_bytes());
    let file =
        FieldFile::<Preferences>::read(format!("(version: 3, content: {content})").as_bytes());
    let file = file.unwrap();
    assert_eq!(file.value.over(Config::default()).size, Size::new(6, 4).unwrap());
    assert_eq!(file.passed_over(), [Phrase::verbatim("shape")]);
    assert_eq!(file.value.shape, None);
}
