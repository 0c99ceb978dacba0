use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast, parser, serializer};

use super::{Language, Phrase, say};

/// Returns each key with the arguments that its message uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(language.catalogue()).unwrap().body {
        let ast::Entry::Message(message) = &entry else { continue };
        let key = message.id.name.to_owned();
        let text = serializer::serialize(&ast::Resource { body: vec![entry] });
        let arguments = text.split('$').skip(1).map(|rest| word(rest).to_owned()).collect();
        assert!(messages.insert(key, arguments).is_none(), "twice: {text}");
    }
    messages
}

fn word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next().unwrap()
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn code_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let own = paths.filter(|path| path.file_stem().unwrap() != "tests");
    own.map(|path| if path.is_dir() { code_in(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn the_catalogues_have_the_same_keys_with_the_same_arguments() {
    let [english, chinese] = Language::ALL.map(messages).map(BTreeSet::from_iter);
    let odd = Vec::from_iter(english.symmetric_difference(&chinese));
    assert!(odd.is_empty() && !english.is_empty(), "{odd:?}");
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let code = code_in(&source());
    let named_by = |call: &'static str| {
        let quoted = code.split(call).skip(1).filter_map(|rest| rest.trim().strip_prefix('"'));
        BTreeSet::from_iter(quoted.map(|rest| word(rest).to_owned()))
    };
    let (used, families) = (&named_by("say!(") | &named_by("Expected("), named_by("of_family("));
    let known = BTreeSet::from_iter(messages(Language::English).into_keys());
    let is_of_a_family =
        |key: &&String| families.iter().any(|family| key.starts_with(&format!("{family}-")));
    let missing = Vec::from_iter(used.difference(&known));
    let unused = Vec::from_iter(known.difference(&used).filter(|key| !is_of_a_family(key)));
    assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
}

#[test]
fn the_code_gives_each_message_its_arguments() {
    let (code, messages) = (code_in(&source()), messages(Language::English));
    for call in code.split("say!(").skip(1).filter_map(|call| call.trim().strip_prefix('"')) {
        let (key, start) = (word(call), call.as_ptr().addr() - code.as_ptr().addr());
        let mut depth = 1;
        let is_the_end = |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        };
        let text = code[start..].split(is_the_end).next().unwrap();
        assert!(messages[key].iter().all(|name| text.contains(&format!(" {name} ="))), "{key}");
    }
}

#[test]
fn numbers_choose_their_plural_and_a_players_text_stays_text() {
    let pairs = Phrase::list([1, 2].map(|count| say!("pairs", count = count)));
    assert_eq!(Language::ALL.map(|it| it.say(&pairs)), ["1 pair, 2 pairs", "1 对、2 对"]);
    let name = say!("source-file", file = Phrase::verbatim("{ $file } 连"));
    assert_eq!(name.to_string(), "Settings from { $file } 连");
}

#[test]
fn a_locale_is_known_by_its_language() {
    let [english, chinese] = Language::ALL.map(Some);
    assert_eq!(
        ["en", "en_GB.UTF-8", "zh-CN", "ZH_tw", "zh-Hans-CN", "C", "enm", ""]
            .map(Language::of_locale),
        [english, english, chinese, chinese, chinese, None, None, None]
    );
}
