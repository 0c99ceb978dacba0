//! The time and the peak memory of reading a pair list, and of refusing one. Needs GNU `time`.

use std::{
    fs,
    io::{Cursor, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use zip::{ZipWriter, write::SimpleFileOptions};

const MEBIBYTE: usize = 1 << 20;

struct Cost {
    time: Duration,
    megabytes: f64,
}

/// Returns the least of five runs of the command `pairs`, which reads a file as the preview does.
fn cost(bytes: &[u8], is_a_list: bool) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    let [file, report] = ["list", "report"].map(|name| folder.path().join(name));
    fs::write(&file, bytes).unwrap();
    let run = |_| {
        let (mut command, start) = (Command::new("time"), Instant::now());
        command.args(["--quiet", "--format=%M", "--output"]).arg(&report);
        command.args([env!("CARGO_BIN_EXE_lianliankan"), "pairs"]).arg(&file);
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
        assert_eq!(status.code(), Some(if is_a_list { 0 } else { 2 }));
        let kilobytes: f64 = fs::read_to_string(&report).unwrap().trim().parse().unwrap();
        Cost { time: start.elapsed(), megabytes: kilobytes / 1000.0 }
    };
    (0..5).map(run).min_by_key(|cost| cost.time).unwrap()
}

fn csv(rows: usize) -> Vec<u8> {
    String::from_iter((0..rows).map(|row| format!("word {row},\"词语 {row}\",noun\n"))).into()
}

fn xlsx(rows: usize) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let cells = (0..rows).map(|row| [format!("word {row}"), format!("词语 {row}"), "noun".into()]);
    workbook.add_worksheet().write_row_matrix(0, 0, cells).unwrap();
    workbook.save_to_buffer().unwrap()
}

fn ods_of(rows: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="A">{rows}</table:table>"#)),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: usize) -> Vec<u8> {
    let cell = |text| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |row| {
        let cells = [format!("word {row}"), format!("词语 {row}"), "noun".into()].map(cell);
        format!("<table:table-row>{}</table:table-row>", cells.concat())
    };
    ods_of(&String::from_iter((0..rows).map(row)))
}

fn main() {
    let base = cost(&csv(2), true);
    println!("| File | 5,000 rows | 20,000 rows | Time's ratio | Memory's ratio |");
    println!("|---|---:|---:|---:|---:|");
    for (name, make) in [("CSV", csv as fn(_) -> _), (".xlsx", xlsx), (".ods", ods)] {
        let [small, large] = [5000, 20_000].map(|rows| cost(&make(rows), true));
        let time = (large.time - base.time).div_duration_f64(small.time - base.time);
        let memory = (large.megabytes - base.megabytes) / (small.megabytes - base.megabytes);
        let [small, large] =
            [small, large].map(|it| format!("{:.0?}, {:.0} MB", it.time, it.megabytes));
        println!("| {name} | {small} | {large} | {time:.1} | {memory:.1} |");
    }

    let wide_row = "a,".repeat(400) + "\n";
    let repeats = r#"<table:table-row table:number-rows-repeated="9000"><table:table-cell
        table:number-columns-repeated="9000" office:value="1"/></table:table-row>"#;
    println!("\n| Refused | Time | Memory |\n|---|---:|---:|");
    for (name, bytes) in [
        ("64 MiB of text", vec![b'a'; 64 * MEBIBYTE]),
        ("400,000 rows", csv(400_000)),
        ("20,500 rows of 400 columns", wide_row.repeat(20_500).into()),
        ("16 MiB of commas and line ends", ",\n".repeat(8 * MEBIBYTE).into()),
        ("an .xlsx of 80,000 rows", xlsx(80_000)),
        ("an .ods that unpacks to 256 MiB", ods_of(&" ".repeat(256 * MEBIBYTE))),
        ("an .ods that repeats one cell 81 million times", ods_of(repeats)),
    ] {
        let Cost { time, megabytes } = cost(&bytes, false);
        println!("| {name} | {time:.0?} | {megabytes:.0} MB |");
    }
}
