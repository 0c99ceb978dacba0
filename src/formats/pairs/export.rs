//! Writes a pair list as a workbook.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::modes::PairList;

/// Every cell has the type text. From a CSV file a spreadsheet would run `=1+1`, and turn `3-4`
/// into a date.
pub(crate) fn workbook_of(list: &PairList) -> Result<Vec<u8>, XlsxError> {
    const COLUMN_WIDTH: u8 = 32;
    let (mut workbook, text) = (Workbook::new(), Format::new().set_num_format("@"));
    let sheet = workbook.add_worksheet().set_column_range_width(0, 1, COLUMN_WIDTH)?;
    let title = list.title().map(|title| vec![title]);
    let rows = list.rows().iter().map(|row| row.iter().map(String::as_str).collect());
    for (row, cells) in (0..).zip(title.into_iter().chain(rows)) {
        for (column, cell) in (0..).zip(cells) {
            sheet.write_string_with_format(row, column, cell, &text)?;
        }
    }
    workbook.save_to_buffer()
}
