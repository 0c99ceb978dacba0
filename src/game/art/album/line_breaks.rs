//! Adds the places where a line may break that the text layout does not find itself.

use icu_properties::props::{EnumeratedProperty, LineBreak};
use icu_segmenter::{LineSegmenter, options::LineBreakOptions};

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Thai, Lao, Khmer and Burmese have no spaces, so a dictionary finds their words.
pub(super) fn with_word_breaks(text: &str) -> String {
    let is_unspaced = |letter| LineBreak::for_char(letter) == LineBreak::ComplexContext;
    if !text.contains(is_unspaced) {
        return text.to_owned();
    }
    let segmenter = LineSegmenter::new_dictionary(LineBreakOptions::default());
    let breaks = Vec::from_iter(segmenter.segment_str(text));
    let mut marked = String::new();
    for word in breaks.array_windows().map(|&[start, end]| &text[start..end]) {
        let is_joined = marked.ends_with(is_unspaced) && word.starts_with(is_unspaced);
        marked.extend(is_joined.then_some(ZERO_WIDTH_SPACE).into_iter().chain(word.chars()));
    }
    marked
}

/// Breaks each very long word of a European alphabet with a hyphen, near its middle and if possible
/// before a syllable. The language is not known, so no dictionary can do better.
pub(super) fn hyphenated(text: &str) -> String {
    const MAX_LETTERS: usize = 15;
    let is_a_letter = |it: char| it.is_alphabetic() && it < '\u{590}';
    let is_a_vowel = |it: char| "aeiouyäöüáéíóúàèêаеиоуыэюя".contains(it);
    let break_up = |piece: &str| {
        let mut letters = Vec::from_iter(piece.chars());
        let length = letters.iter().take_while(|&&it| is_a_letter(it)).count();
        let lines = length.div_ceil(MAX_LETTERS);
        for even in (1..lines).rev().map(|line| line * length / lines) {
            let begins_a_syllable =
                |&at: &usize| !is_a_vowel(letters[at]) && is_a_vowel(letters[at + 1]);
            let near = [even, even - 1, even + 1, even - 2, even + 2].into_iter();
            let at = { near }.find(begins_a_syllable).unwrap_or(even);
            letters.splice(at..at, ['-', '\n']);
        }
        String::from_iter(letters)
    };
    text.split_inclusive(|it| !is_a_letter(it)).map(break_up).collect()
}

#[test]
fn thai_breaks_between_its_words_and_a_long_word_before_a_syllable() {
    assert_eq!(with_word_breaks("ฉันกินข้าว now"), "ฉัน\u{200b}กิน\u{200b}ข้าว now");
    assert_eq!(
        hyphenated("die Geschwindigkeitsbegrenzung, -en"),
        "die Geschwindig-\nkeitsbegrenzung, -en"
    );
}
