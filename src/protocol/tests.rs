use strum::IntoEnumIterator;

use super::{Disagreement, Message, Numbered, Prediction, Problem, Reason, Secret};
use crate::{formats::round_trip, language::Language, modes::Moment};

const SAMPLES: &str = include_str!("../../tests/samples/server-1/messages.jsonl");

fn read(text: &str) -> Message {
    serde_json::from_str::<Numbered<Message>>(text).unwrap().content
}

#[test]
fn every_message_of_version_1_is_read_and_is_in_the_manual() {
    let manual = include_str!("../../docs/operate/server.md");
    for line in SAMPLES.lines() {
        assert!(round_trip::message(line.as_bytes()), "{line}");
        assert!(manual.contains(line.split([',', '}']).next().unwrap()), "{line}");
    }
}

#[test]
fn what_a_later_server_adds_is_passed_over() {
    assert_eq!(read(r#"{"type": "chat", "text": "hello"}"#), Message::Unknown);
    let Message::Refused(problem) =
        read(r#"{"type": "refused", "error": "Not\ntoday.", "code": "holiday", "until": 1}"#)
    else {
        panic!()
    };
    assert_eq!(problem.phrase().to_string(), "The server has refused · Not today.");
}

#[test]
fn a_game_that_the_rules_forbid_is_not_begun() {
    let race = SAMPLES.lines().find(|line| line.contains("racers")).unwrap();
    let begin = |text: &str| {
        let Message::Board(snapshot) = read(text) else { panic!() };
        Prediction::begin(*snapshot, Moment::ZERO).err()
    };
    assert_eq!(begin(race), None);
    for (sound, flawed) in
        [("1,1 1,2", "1,1 1,3"), (r#""seat": 0"#, r#""seat": 2"#), (r#""seat": 1"#, r#""seat": 9"#)]
    {
        assert_eq!(begin(&race.replace(sound, flawed)), Some(Disagreement), "{flawed}");
    }
}

#[test]
fn every_reason_has_words_in_both_languages_and_a_secret_has_none() {
    for reason in Reason::iter() {
        let [english, chinese] = Language::ALL.map(|it| it.say(&Problem::from(reason).phrase()));
        assert_ne!(english, chinese);
    }
    let secret = Secret::random();
    assert!(!format!("{secret:?}").contains(&secret.0));
}
