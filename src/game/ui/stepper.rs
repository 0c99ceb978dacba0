//! A figure between buttons that count it down and up.

use bevy::prelude::*;

use super::{AccessibleName, NodeLayout, Type, row, text, tight_tab};
use crate::{
    game::input::{Action, Figure},
    language::{Phrase, say},
};

/// The text that says what this figure is now. The screen keeps it up to date.
#[derive(Component)]
pub(crate) struct ValueOf(pub(crate) Figure);

/// A stepper has two buttons for each stride.
pub(crate) fn stepper(figure: Figure, strides: &[i8]) -> impl Bundle + use<> {
    let button = move |by: i8| {
        let (what, count) = (Phrase::of_family("stepped", figure), usize::from(by.unsigned_abs()));
        let (sign, name) = match by < 0 {
            true => ('−', say!("count-down", what = what, count = count)),
            false => ('+', say!("count-up", what = what, count = count)),
        };
        let label = if count == 1 { sign.to_string() } else { format!("{sign}{count}") };
        let button = tight_tab(Phrase::Verbatim(label), Action::Step(figure, by));
        (row(0).wide(40).rigid(), children![(button, AccessibleName(name))])
    };
    let down = Vec::from_iter(strides.iter().rev().map(|&by| button(-by)));
    let up = Vec::from_iter(strides.iter().map(|&by| button(by)));
    let value = (ValueOf(figure), text(Phrase::NOTHING, Type::Small));
    let middle = Spawn((row(0).equal_share().fully_centred(), children![value]));
    let parts = (SpawnIter(down.into_iter()), middle, SpawnIter(up.into_iter()));
    (row(4).high(32).rigid(), Children::spawn(parts))
}

/// Returns a value between arrows that turn to the values before and after it.
pub(crate) fn chooser(
    [what, value]: [Phrase; 2],
    strides: &[i8],
    turn: impl Fn(i8) -> Action,
) -> impl Bundle {
    let button = |by: i8| {
        let (what, count) = (what.clone(), usize::from(by.unsigned_abs()));
        let (arrow, name) = match by < 0 {
            true => ('‹', say!("turn-back", what = what, count = count)),
            false => ('›', say!("turn-on", what = what, count = count)),
        };
        let label = Phrase::Verbatim(String::from(arrow).repeat(1 + count.ilog10() as usize));
        let button = (super::tight_option(turn(by), false), children![text(label, Type::Strong)]);
        (row(0).wide(36).rigid(), children![(button, AccessibleName(name))])
    };
    let back = Vec::from_iter(strides.iter().rev().map(|&by| button(-by)));
    let on = Vec::from_iter(strides.iter().map(|&by| button(by)));
    let middle = Node { overflow: Overflow::clip_x(), ..row(0).equal_share().fully_centred() };
    let middle = Spawn((middle, children![text(value, Type::Small)]));
    let parts = (SpawnIter(back.into_iter()), middle, SpawnIter(on.into_iter()));
    (row(2).high(36).rigid(), Children::spawn(parts))
}
