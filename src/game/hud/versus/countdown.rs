//! The seconds before a race or a duel, while its tiles are hidden.

use std::time::Duration;

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{
        art::Speaker,
        hud::{while_running, whole_seconds},
        play::{Board, Margins},
        shell::{Pace, Screen},
        ui::{self, Layer, NodeLayout, PopIn, Rebuilt, Type, column, paragraph, text},
    },
    language::{Phrase, say},
    modes::{DuelStyle, Run},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count.in_set(Hud::Build));
}

#[derive(Component, PartialEq)]
struct Countdown {
    seconds: u64,
    advice: Phrase,
}

fn count(
    mut shown: Rebuilt<Countdown>,
    (mut pace, mut speaker): (Pace, Speaker),
    (board, margins): (Res<Board>, Res<Margins>),
) {
    let (now, left) = (pace.now(), board.run().starts_in(pace.now()));
    pace.wake_at_any(left.map(|left| now + left - Duration::from_secs(whole_seconds(left) - 1)));
    let wanted =
        left.map(|left| Countdown { seconds: whole_seconds(left), advice: advice(board.run()) });
    shown.show(wanted, |Countdown { seconds, advice }| {
        speaker.play(|sounds| &sounds.tick);
        let margin = UiRect::right(px(margins.right));
        let card = ui::panel(column(0).centred().padded(24, 16).wide(416).with_margin(margin));
        let content = children![
            (text(Phrase::verbatim(seconds), Type::Huge), PopIn(now)),
            paragraph(advice.clone(), Type::Body, Justify::Center),
        ];
        let root = ui::centrepiece("Countdown", Layer::Note);
        (root, while_running(Screen::Play), children![(card, content)])
    });
}

fn advice(run: &Run) -> Phrase {
    match run.rules().sharing() {
        Some(DuelStyle::AtOnce) => say!("start-at-once"),
        Some(DuelStyle::InTurns) => say!("start-in-turns"),
        None if run.mode().words().is_some() => say!("words-start"),
        None if run.rules().has_items() => say!("start-with-items"),
        None => say!("start-race"),
    }
}
