//! The questions of a preview, and the answers that each can have.

use encoding_rs::Encoding;

use crate::{
    formats::pairs::{Choices, Reading, separator_name},
    game::{input::ListQuestion, ui::words},
    language::{Phrase, say},
};

/// Windows saves plain text in one of these, by its own language.
pub(super) const ENCODINGS: [&Encoding; 13] = [
    &encoding_rs::UTF_8_INIT,
    &encoding_rs::GBK_INIT,
    &encoding_rs::WINDOWS_1252_INIT,
    &encoding_rs::SHIFT_JIS_INIT,
    &encoding_rs::BIG5_INIT,
    &encoding_rs::EUC_KR_INIT,
    &encoding_rs::WINDOWS_1251_INIT,
    &encoding_rs::WINDOWS_1250_INIT,
    &encoding_rs::WINDOWS_1253_INIT,
    &encoding_rs::WINDOWS_1254_INIT,
    &encoding_rs::WINDOWS_1256_INIT,
    &encoding_rs::WINDOWS_874_INIT,
    &encoding_rs::UTF_16LE_INIT,
];
pub(super) const SEPARATORS: [&str; 8] = ["\t", ",", ";", "|", " - ", "=", ":", " "];

impl ListQuestion {
    pub(super) const ALL: [Self; 5] =
        [Self::Sheet, Self::Encoding, Self::Separator, Self::Left, Self::Right];

    /// Returns how many answers the question has, which is 0 if it does not arise.
    pub(super) fn count(self, reading: &Reading) -> usize {
        match self {
            Self::Sheet => reading.sheets.len(),
            Self::Encoding | Self::Separator if reading.taken.encoding.is_none() => 0,
            Self::Encoding => ENCODINGS.len(),
            Self::Separator => SEPARATORS.len(),
            Self::Left | Self::Right => reading.columns.len(),
        }
    }

    /// Returns the index of the answer in these choices, if it is one that is offered.
    pub(super) fn answer_in(self, choices: &Choices) -> Option<usize> {
        match self {
            Self::Sheet => choices.sheet,
            Self::Encoding => ENCODINGS.iter().position(|&it| Some(it) == choices.encoding),
            Self::Separator => {
                SEPARATORS.iter().position(|&it| Some(it) == choices.separator.as_deref())
            }
            Self::Left | Self::Right => Some(choices.sides?[usize::from(self == Self::Right)]),
        }
    }

    pub(super) fn name_of(self, answer: usize, reading: &Reading) -> Phrase {
        const WIDTH: usize = 16;
        let short =
            |all: &[String]| words::short(all.get(answer).map_or("", String::as_str), WIDTH);
        match self {
            Self::Sheet => short(&reading.sheets),
            Self::Encoding => {
                Phrase::of_family("encoding", ENCODINGS[answer].name().replace('_', "-"))
            }
            Self::Separator => separator_name(SEPARATORS[answer]).capitalised(),
            Self::Left | Self::Right => {
                say!("numbered-column", number = answer + 1, first = short(&reading.columns))
            }
        }
    }

    /// Another sheet or separator gives another table, so the choices about the old one are dropped.
    pub(super) fn take(self, answer: usize, choices: &mut Choices, reading: &Reading) {
        if matches!(self, Self::Sheet | Self::Separator) {
            (choices.sides, choices.has_headings) = (None, None);
        }
        match self {
            Self::Sheet => choices.sheet = Some(answer),
            Self::Encoding => choices.encoding = ENCODINGS.get(answer).copied(),
            Self::Separator => choices.separator = SEPARATORS.get(answer).map(|&it| it.to_owned()),
            Self::Left | Self::Right => {
                let (side, mut sides) =
                    (usize::from(self == Self::Right), choices.sides.or(reading.taken.sides));
                sides.iter_mut().for_each(|sides| sides[side] = answer);
                choices.sides = sides;
            }
        }
    }
}
