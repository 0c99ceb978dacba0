//! Writes a pair list, or a class report on it, as a workbook.
//!
//! Every word and name has the type text. From a CSV file a spreadsheet would run `=1+1`, and turn
//! `3-4` into a date.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::{
    language::{Language, Phrase, say},
    modes::PairList,
    records::{MissedRow, Report, ReportLine},
};

const COLUMN_WIDTH: u8 = 32;

#[derive(derive_more::From)]
enum Cell {
    Text(String),
    Number(f64),
    Blank,
}

fn count(count: usize) -> Cell {
    Cell::Number(count as f64)
}

fn fill(sheet: &mut Worksheet, rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<(), XlsxError> {
    let as_text = Format::new().set_num_format("@");
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(row, column, text, &as_text)?,
                Cell::Number(number) => sheet.write_number(row, column, number)?,
                Cell::Blank => sheet,
            };
        }
    }
    Ok(())
}

pub(crate) fn workbook_of(list: &PairList) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let title = list.title().map(|title| vec![title.to_owned().into()]);
    let rows = list.rows().iter().map(|row| row.clone().map(Cell::Text).into());
    fill(
        workbook.add_worksheet().set_column_range_width(0, 1, COLUMN_WIDTH)?,
        title.into_iter().chain(rows),
    )?;
    workbook.save_to_buffer()
}

/// The first sheet has a line for each word, and the second one for each racer.
pub(crate) fn workbook_of_report(
    report: &Report,
    language: Language,
) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, words) = (Workbook::new(), |phrase| Cell::Text(language.say(&phrase)));
    let head =
        [say!("report-word"), say!("report-partner"), say!("report-people"), say!("report-who")];
    let missed = report.by_misses().into_iter().map(|MissedRow { row: [left, right], by }| {
        let names = Phrase::list(by.iter().map(|(name, _)| Phrase::verbatim(name)));
        vec![left.clone().into(), right.clone().into(), count(by.len()), words(names)]
    });
    let sheet = workbook.add_worksheet().set_name(language.say(&say!("words")))?;
    fill(sheet, [head.map(words).into()].into_iter().chain(missed))?;
    sheet.set_freeze_panes(1, 0)?.autofit();

    let head = [say!("name"), say!("report-seconds"), say!("report-left")].map(words);
    let head =
        head.into_iter().chain(report.rows.iter().map(|row| row.join(" = ").into())).collect();
    let racers = report.racers.iter().map(|ReportLine { name, pairs_left, time, misses }| {
        let time = time.map_or(Cell::Blank, |time| time.0.as_secs_f64().into());
        let misses = misses.iter().map(|&times| if times > 0 { count(times) } else { Cell::Blank });
        [name.to_string().into(), time, count(*pairs_left)].into_iter().chain(misses).collect()
    });
    let sheet = workbook.add_worksheet().set_name(language.say(&say!("report-racers")))?;
    fill(sheet, [head].into_iter().chain(racers))?;
    sheet.set_freeze_panes(1, 1)?.autofit();
    workbook.save_to_buffer()
}
