//! Options that more than one screen offers.

use bevy::prelude::*;

use super::pictures;
use crate::{
    board::Rule,
    game::{
        input::{Action, MenuAction},
        ui::{NodeLayout, Type, drawing, option, row, text, words},
    },
};

pub(super) fn rule_card(rule: Rule, height: u8) -> impl Bundle {
    let picture = Node { height: px(height), min_height: px(0), ..row(0).full_width() };
    (
        option(Action::Menu(MenuAction::ChooseRule(rule)), false),
        children![
            drawing(pictures::rule(rule), picture),
            text(words::rule_name(rule), Type::Small)
        ],
    )
}
