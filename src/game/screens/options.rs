//! Options that more than one screen offers.

use bevy::prelude::*;

use super::pictures;
use crate::{
    board::Rule,
    game::{
        input::MenuAction,
        ui::{NodeLayout, Type, drawing, option, row, text, words},
    },
};

pub(super) fn rule_card(rule: Rule, height: u8) -> impl Bundle {
    let picture = Node { height: px(height), min_height: px(0), ..row(0).full_width() };
    let name = text(words::rule_name(rule), Type::Small);
    let picture = drawing(pictures::rule(rule), picture);
    (option(MenuAction::ChooseRule(rule), false), children![picture, name])
}
