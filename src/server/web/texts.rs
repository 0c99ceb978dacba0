//! The words that the page's script shows, from the game's own catalogues.

use std::{collections::BTreeMap, sync::LazyLock};

use strum::IntoEnumIterator;

use crate::{
    language::{Language, Phrase, say},
    modes::Bot,
    protocol::{MAX_SEATS, Problem, Reason},
    round::Item,
};

/// The script fills these in, so their messages cannot choose a plural.
const BLANKS: [&str; 5] = ["all", "count", "name", "place", "time"];

/// Returns the keys of the messages that begin with `page-`, without that.
fn own_keys() -> impl Iterator<Item = &'static str> {
    let lines = Language::English.catalogue().lines();
    lines.filter_map(|line| Some(line.strip_prefix("page-")?.split_once(" =")?.0))
}

fn phrases() -> Vec<(String, Phrase)> {
    let own = own_keys().map(|key| {
        let blanks = BLANKS.map(|name| (name, Phrase::Verbatim(format!("{{{name}}}"))));
        (key.to_owned(), Phrase::of_family("page", key).with(blanks))
    });
    let reasons = Reason::iter().map(|it| (format!("reason-{it}"), Problem::from(it).phrase()));
    let places = (1..=MAX_SEATS).map(|it| (format!("place-{it}"), say!("ordinal", number = it)));
    let bots = Bot::ALL.map(|it| (format!("bot-{it:?}"), it.name()));
    let items = Item::ALL.map(|it| (format!("item-{it}"), it.help()));
    own.chain(reasons).chain(places).chain(bots).chain(items).collect()
}

/// Returns a JSON object of all the texts.
pub(super) fn in_language(language: Language) -> &'static str {
    static TEXTS: LazyLock<[String; 2]> = LazyLock::new(|| {
        Language::ALL.map(|language| {
            let texts = phrases().into_iter().map(|(key, phrase)| (key, language.say(&phrase)));
            serde_json::to_string(&BTreeMap::from_iter(texts)).expect("JSON can write strings")
        })
    });
    &TEXTS[language as usize]
}

#[test]
fn the_script_uses_every_message_of_its_own_and_no_other() {
    use std::collections::BTreeSet;
    let script = super::files::MODULES.concat();
    let used = script.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(BTreeSet::from_iter(used), BTreeSet::from_iter(own_keys()));
}
