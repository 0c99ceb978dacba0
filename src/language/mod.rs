//! The languages, and their Fluent catalogues in `assets/locales`.

mod phrase;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub(crate) use phrase::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Language {
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Reads a locale such as `zh-CN` or `en_GB.UTF-8`, whatever its region.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let language = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|known| known.tag()[..2].eq_ignore_ascii_case(language))
    }

    /// Returns the first of the user's languages that the game has.
    #[cfg(feature = "game")]
    pub(crate) fn of_the_system() -> Self {
        sys_locale::get_locales()
            .find_map(|locale| Self::of_locale(&locale))
            .unwrap_or(Self::English)
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// Returns the text of its Fluent file.
    pub(crate) fn catalogue(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/locales/en.ftl"),
            Self::Chinese => include_str!("../../assets/locales/zh-CN.ftl"),
        }
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(key, arguments) => self.message(key, arguments),
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Joined(between, parts) => {
                Vec::from_iter(parts.iter().map(|part| self.say(part))).join(&self.say(between))
            }
            Phrase::Capitalised(phrase) => capitalised(&self.say(phrase)),
        }
    }

    fn message(self, key: &str, arguments: &[(&'static str, Phrase)]) -> String {
        let values = FluentArgs::from_iter(arguments.iter().map(|(name, value)| match value {
            Phrase::Number(number) => (*name, FluentValue::from(number)),
            words => (*name, self.say(words).into()),
        }));
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let said = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut errors));
        debug_assert!(said.is_some() && errors.is_empty(), "{key} in {self:?}: {errors:?}");
        said.unwrap_or(key.into()).into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] = [
            LazyLock::new(|| Language::English.load()),
            LazyLock::new(|| Language::Chinese.load()),
        ];
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.tag().parse()));
        // The marks that isolate an argument would be drawn as boxes, and printed by the commands.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(self.catalogue().to_owned());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(sound_part, _)| sound_part));
        bundle
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Returns a letter's rough width. A Chinese character is as wide as two letters.
pub(crate) fn width_of(letter: char) -> usize {
    1 + usize::from(letter >= '\u{2e80}')
}

/// Puts an ellipsis in place of whatever follows the first `longest` characters.
pub(crate) fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
