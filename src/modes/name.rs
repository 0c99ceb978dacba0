//! The name that a player signs their records and challenges with.

use derive_more::{Display, Into};
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, GeneralCategory, Script,
    VariationSelector,
};
use serde::{Deserialize, Serialize};

/// A name in any script. Empty until the player gives one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, Into)]
#[serde(from = "String", into = "String")]
pub(crate) struct Name(String);

impl Name {
    pub(crate) const MAX_CHARACTERS: usize = 32;

    /// Reduces the text to one short line that cannot be invisible, reverse the text around it or
    /// spill into other lines. Trailing spaces are kept, since more may be typed.
    pub(crate) fn shorten(typed: &str) -> String {
        let mut kept = Vec::new();
        for letter in typed.chars() {
            if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') {
                kept.extend((!kept.is_empty()).then_some(' '));
            } else if may_follow(&kept, letter) {
                kept.push(letter);
            }
            if kept.len() == Self::MAX_CHARACTERS {
                break;
            }
        }
        String::from_iter(kept)
    }

    /// Returns the name, with a number after it if one of the others looks the same.
    pub(crate) fn apart_from(&self, others: &[Self]) -> Self {
        let look =
            |name: &Self| ComposingNormalizerBorrowed::new_nfkc().normalize(&name.0).to_lowercase();
        let taken = Vec::from_iter(others.iter().map(look));
        let numbered = |number: usize| {
            let ending = format!(" ({number})");
            let start = String::from_iter(self.0.chars().take(Self::MAX_CHARACTERS - ending.len()));
            Self(start + &ending)
        };
        let mut names = [self.clone()].into_iter().chain((2..).map(numbered));
        names.find(|name| !taken.contains(&look(name))).expect("the numbers do not run out")
    }

    /// Splits off the number that [`Name::apart_from`] may have added, with its space.
    pub(crate) fn split_number(text: &str) -> (&str, &str) {
        let has_a_number = |&at: &usize| {
            text[at + 2..].strip_suffix(')').is_some_and(|it| it.parse::<u8>().is_ok())
        };
        text.split_at(text.rfind(" (").filter(has_a_number).unwrap_or(text.len()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self(Self::shorten(&typed).trim_end().to_owned())
    }
}

fn may_follow(before: &[char], letter: char) -> bool {
    /// Burmese puts four marks on one letter, and Vietnamese two accents.
    const MAX_MARKS: usize = 4;
    const MAX_ACCENTS: usize = 2;
    const BLANK_BRAILLE: char = '\u{2800}';
    let is_invisible = |it| DefaultIgnorableCodePoint::for_char(it) || it == BLANK_BRAILLE;
    let is_mark = |it| {
        let category = GeneralCategory::for_char(it);
        matches!(category, GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark)
    };
    let mut earlier = before.iter().rev().copied();
    let has_a_base =
        earlier.find(|&it| !is_invisible(it) && !is_mark(it)).is_some_and(|it| !it.is_whitespace());
    let stacked =
        before.iter().rev().filter(|&&it| !is_invisible(it)).take_while(|&&it| is_mark(it)).count();
    match letter {
        // Persian and emoji need the joiners, the variation selectors and the tags of flags.
        '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}' => has_a_base,
        _ if VariationSelector::for_char(letter) => has_a_base,
        _ if is_invisible(letter) => false,
        _ if is_mark(letter) && Script::for_char(letter) == Script::Inherited => {
            has_a_base && stacked < MAX_ACCENTS
        }
        _ if is_mark(letter) => has_a_base && stacked < MAX_MARKS,
        _ => !before.is_empty() || !letter.is_whitespace(),
    }
}
