//! The fuzz targets' checks, on the samples that they start from and on what they have found.

use std::{fs, path::Path};

use crate::formats::round_trip;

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
