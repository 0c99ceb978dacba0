//! How soon input past the limits is refused, by a process that may map only 256 MB.

use std::{fs, process::Command, time::Instant};

use tempfile::TempDir;

use crate::{millis, screen::GAME};

/// Just under the limit on a file's size.
const FULL: usize = 1_048_000;

pub fn measure() {
    println!("| Input | As a config | As a puzzle |\n|---|---:|---:|");
    let filled =
        |start: &str, unit: &str, end: &str| [start, &unit.repeat(FULL / unit.len()), end].concat();
    let inputs = [
        ("a byte over 1 MiB", " ".repeat((1 << 20) + 1)),
        ("101 rows", format!("(rows: 101, grid: [{}])", "\"1 1\",".repeat(101))),
        ("one endless row", filled("(grid: [\"", "1 ", "\"])")),
        ("endless rows", filled("(grid: [", "\"1\",", "])")),
        ("an endless solution", filled("(grid: [\"1 1\"], solution: [", "\"1,1 1,2\",", "0])")),
        ("an endless number", filled("(rule: ", "9", ")")),
        ("endless numbers", filled("(rule: [", "1.5,", "])")),
        ("an endless name", filled("(", "a", ": 1)")),
        ("endless names", filled("(rule: (", "a: b,", "))")),
        ("endless escapes", filled("(rule: \"", "\\n", "\")")),
        ("endless brackets", filled("(rule: ", "(", "")),
        ("deep and endless tuples", filled("(rule: ((((((((", "(1),", ")))))))))")),
        ("endless comments", filled("", "/*", "")),
    ];
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("input.ron");
    for (name, text) in inputs {
        fs::write(&file, text).unwrap();
        row(name, file.to_str().unwrap());
    }
    row("`/dev/zero`", "/dev/zero");
}

fn row(name: &str, file: &str) {
    let [config, puzzle] = ["config --config", "solve"].map(|command| {
        let (script, since) =
            (format!("ulimit -v 250000; exec \"$0\" {command} \"$1\""), Instant::now());
        let output = Command::new("sh").args(["-c", &script, GAME, file]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(file), "{name}: {said}");
        millis(since.elapsed())
    });
    println!("| {name} | {config:.0} ms | {puzzle:.0} ms |");
}
