//! The command `pairs`, which prints a list as it is read.

use std::io::Write;

use clap::{Args, ValueHint, builder::NonEmptyStringValueParser};
use encoding_rs::Encoding;

use super::{Failure, report};
use crate::{
    formats::pairs::{Choices, MAX_COLUMNS, Problem, Reading, Remedy},
    store::{Input, ListFile},
};

#[derive(Debug, Args)]
pub(super) struct PairsFlags {
    /// A workbook (.xlsx, .xls, .ods) or a table as text, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,
    /// The text's encoding in place of UTF-8, such as gbk, shift_jis or windows-1252
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// The text between two cells; \t is a tab
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    separator: Option<String>,
    /// Which of a workbook's sheets, counting from 1 those that are not empty
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    sheet: Option<u16>,
    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    headings: Option<bool>,
    /// The columns of the two sides, counting from 1
    #[arg(long, value_name = "2,4", value_parser = sides)]
    sides: Option<[usize; 2]>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a WHATWG label, such as utf-8, gbk, big5, shift_jis or windows-1252")
}

fn sides(typed: &str) -> Result<[usize; 2], String> {
    let index =
        |it: &str| it.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < MAX_COLUMNS);
    match typed.split_once([',', '，']).map(|(left, right)| (index(left), index(right))) {
        Some((Some(left), Some(right))) if left != right => Ok([left, right]),
        _ => Err(format!("expected two different columns from 1 to {MAX_COLUMNS}, such as 2,4")),
    }
}

pub(super) fn print(flags: &PairsFlags, out: &mut impl Write) -> Result<(), Failure> {
    let choices = Choices {
        encoding: flags.encoding,
        separator: flags.separator.as_ref().map(|typed| typed.replace("\\t", "\t")),
        sheet: flags.sheet.map(|number| usize::from(number) - 1),
        has_headings: flags.headings,
        sides: flags.sides,
    };
    let file = ListFile::open(&flags.file)?;
    let Reading { list, notes, .. } = file.read(&choices);
    let list = list.map_err(|problem| failure(&file, problem))?;
    notes.iter().for_each(|note| report(&file.about(note.phrase())));
    Ok(list.rows().iter().try_for_each(|[left, right]| writeln!(out, "{left}\t{right}"))?)
}

pub(super) fn failure(file: &ListFile, Problem { words, remedy }: Problem) -> Failure {
    let advice = match remedy {
        None => String::new(),
        Some(Remedy::Encoding) => ". Name its encoding with --encoding: gbk or big5 (Chinese), \
            shift_jis (Japanese), euc-kr (Korean), windows-1252 (Western), windows-1251 (Cyrillic), \
            utf-16le, or any other WHATWG label"
            .to_owned(),
        Some(Remedy::Separator([first, second])) => {
            format!(". Choose one with --separator '{first}' or --separator '{second}'")
        }
        Some(Remedy::Sides) => ". Try --separator or --sides".to_owned(),
    };
    Failure::Request(format!("{}{advice}", file.about(words)))
}
