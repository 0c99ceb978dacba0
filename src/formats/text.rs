//! Turns a file as people save and type it into plain lower-case RON.
//!
//! Each character stays on its line and in its column, so an error found in the clean text has the
//! same place in the player's editor.

use std::{iter::Peekable, str::Chars};

use super::ParseError;
use crate::language::{Phrase, say};

/// What a backslash within a string is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backslash {
    Escape,
    /// Nobody doubles the backslashes of a pasted path. Each becomes `/`, which every system takes.
    Separator,
}

/// Returns the clean text, and the first habit from another language that was seen in it. RON's own
/// errors would not name such a habit as the cause.
pub(super) fn clean(
    bytes: &[u8],
    backslash: Backslash,
) -> Result<(String, Option<ParseError>), ParseError> {
    // Bytes that are no text become U+FFFD, which is harmless in a comment and reported elsewhere.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let (rest, clean) = (text.chars().peekable(), String::with_capacity(text.len()));
    let mut cleaner = Cleaner { rest, clean, backslash, habit: None };
    match cleaner.code() {
        Ok(()) => Ok((without_struct_name(cleaner.clean), cleaner.habit)),
        Err(error) => Err(cleaner.habit.unwrap_or(error)),
    }
}

/// Returns the ASCII character that an input method or a word processor has replaced.
pub(super) fn plain(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '！'..='～' => char::from((u32::from(typed) - FULL_WIDTH_OFFSET) as u8),
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '。' => '.',
        '、' => ',',
        '\n' => '\n',
        // Zero-width spaces, and the end-of-file mark of old Windows tools.
        '\u{200b}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

struct Cleaner<'a> {
    rest: Peekable<Chars<'a>>,
    clean: String,
    backslash: Backslash,
    habit: Option<ParseError>,
}

impl Cleaner<'_> {
    fn code(&mut self) -> Result<(), ParseError> {
        while let Some(typed) = self.rest.next() {
            if self.habit.is_none() {
                self.habit =
                    self.habit_in(plain(typed)).map(|cause| ParseError::after(&self.clean, cause));
            }
            match plain(typed) {
                '/' if self.skip('/') => self.line_comment(),
                '/' if self.skip('*') => self.block_comment()?,
                '"' => self.string(typed)?,
                // A word may be written as on the command line, such as `zh-CN` or
                // `split-left-right`.
                '-' if self.is_between_letters() => self.clean.push('_'),
                '\0' => return Err(ParseError::after(&self.clean, say!("fault-unmarked-utf-16"))),
                char::REPLACEMENT_CHARACTER => {
                    return Err(ParseError::after(&self.clean, say!("fault-encoding")));
                }
                other => self.clean.push(other.to_ascii_lowercase()),
            }
        }
        Ok(())
    }

    fn habit_in(&mut self, typed: char) -> Option<Phrase> {
        match typed {
            '\'' | '`' | '‘' | '’' | '「' => Some(say!("fault-quotes")),
            '"' if self.clean.trim_end().ends_with('"') => Some(say!("fault-row-comma")),
            // An attribute and a raw string have one too.
            '#' if self.rest.peek() == Some(&'!') || self.clean.ends_with(['r', '"']) => None,
            '#' => Some(say!("fault-hash")),
            ';' => Some(say!("fault-semicolon")),
            _ => None,
        }
    }

    fn is_between_letters(&mut self) -> bool {
        let is_letter = |typed: char| plain(typed).is_ascii_alphabetic();
        self.clean.ends_with(is_letter) && self.rest.peek().copied().is_some_and(is_letter)
    }

    fn skip(&mut self, wanted: char) -> bool {
        self.rest.next_if(|&next| plain(next) == wanted).is_some()
    }

    fn line_comment(&mut self) {
        self.clean.push_str("  ");
        while self.rest.next_if(|&next| next != '\n').is_some() {
            self.clean.push(' ');
        }
    }

    fn block_comment(&mut self) -> Result<(), ParseError> {
        let start = self.clean.len();
        self.clean.push_str("  ");
        let mut depth = 1;
        while let Some(typed) = self.rest.next() {
            self.clean.push(if typed == '\n' { '\n' } else { ' ' });
            match plain(typed) {
                '/' if self.skip('*') => depth += 1,
                '*' if self.skip('/') => depth -= 1,
                _ => continue,
            }
            self.clean.push(' ');
            if depth == 0 {
                return Ok(());
            }
        }
        Err(ParseError::after(&self.clean[..start], say!("fault-open-comment")))
    }

    /// Copies a string as it is. Curly quotes end only a string that they opened.
    fn string(&mut self, opening: char) -> Result<(), ParseError> {
        let start = self.clean.len();
        self.clean.push('"');
        while let Some(typed) = self.rest.next_if(|&next| next != '\n') {
            if typed == '"' || (opening != '"' && plain(typed) == '"') {
                self.clean.push('"');
                return Ok(());
            }
            match (typed, self.backslash) {
                ('\\', Backslash::Separator) => self.clean.push('/'),
                ('\\', Backslash::Escape) => {
                    self.clean.extend([typed].into_iter().chain(self.rest.next()))
                }
                _ => self.clean.push(typed),
            }
        }
        Err(ParseError::after(&self.clean[..start], say!("fault-open-string")))
    }
}

/// Blanks the `Config` of `Config(…)`: any name will do, and RON would insist on one.
fn without_struct_name(mut text: String) -> String {
    let mut rest = text.trim_start();
    while let Some((_, after)) =
        rest.strip_prefix("#!").and_then(|attribute| attribute.split_once(']'))
    {
        rest = after.trim_start();
    }
    let after_name =
        rest.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    if after_name.trim_start().starts_with('(') {
        let name = text.len() - rest.len()..text.len() - after_name.len();
        let blanks = " ".repeat(text[name.clone()].chars().count());
        text.replace_range(name, &blanks);
    }
    text
}
