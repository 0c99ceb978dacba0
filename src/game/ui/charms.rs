//! How Rush's charms and bosses are pictured and described.

use bevy::prelude::*;

use super::{Border, NodeLayout, Type, column, drawing, node::square, paragraph, row, text, words};
use crate::{
    game::art::{Drawing, Hue},
    language::{Phrase, say},
    modes::Gain,
    round::{Boss, Charm, Token},
};

pub(crate) fn name(token: Token) -> Phrase {
    let name = Phrase::of_family("charm", token.charm);
    if token.is_golden { say!("golden-charm", name = name) } else { name }
}

/// Says in a word or two which links the charm acts on.
pub(crate) fn cue(charm: Charm) -> Phrase {
    Phrase::of_family("cue", charm)
}

pub(crate) fn asks(charm: Charm) -> Phrase {
    Phrase::of_family("asks", charm)
}

/// Says in one line which links the charm acts on, and what it gives.
pub(crate) fn line(Token { charm, is_golden }: Token) -> Phrase {
    let (asks, gives) = (asks(charm), gain(charm.gift(is_golden)));
    say!("named-effect", name = asks, effect = gives)
}

pub(crate) fn gain(gain: Gain) -> Phrase {
    match gain {
        Gain::Points(points) => say!("gain-points", points = Phrase::verbatim(points)),
        Gain::Combo(steps) => say!("gain-combo", steps = Phrase::verbatim(steps)),
        Gain::Times(factor) => words::times(factor),
        Gain::Time(time) => say!("gain-time", seconds = words::tenths(time)),
        Gain::Wait(time) => say!("gain-wait", seconds = words::tenths(time)),
    }
}

/// A golden charm has a ring.
pub(crate) fn picture(Token { charm, is_golden }: Token, side: u8) -> impl Bundle {
    let ring = if is_golden { (side / 16).max(2) } else { 0 };
    let node = Node { border_radius: BorderRadius::MAX, ..square(side).bordered(ring) };
    (drawing(Drawing::Charm(charm), node), Border(Hue::Accent))
}

pub(crate) fn boss_picture(boss: Boss, side: u8) -> impl Bundle {
    drawing(Drawing::Boss(boss), square(side))
}

/// Names the boss and its rule.
pub(crate) fn boss_line(boss: Boss) -> Phrase {
    let (name, rule) = (Phrase::of_family("boss", boss), Phrase::of_family("upsets", boss));
    say!("named-effect", name = name, effect = rule)
}

/// Returns a picture with its name and its line beside it.
pub(crate) fn described(picture: impl Bundle, name: Phrase, line: Phrase) -> impl Bundle {
    let words = children![text(name, Type::Strong), paragraph(line, Type::Caption, Justify::Left)];
    (row(8).centred(), children![picture, (column(0).equal_share().padded(4, 0), words)])
}
