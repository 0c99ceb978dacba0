//! Options that more than one screen offers.

use bevy::prelude::*;

use super::pictures;
use crate::{
    board::Rule,
    game::{
        art::Icon,
        input::{Action, MenuAction},
        ui::{NodeLayout, Type, drawing, grid, icon, option, row, text, words},
    },
    modes::Family,
};

pub(super) fn rule_card(rule: Rule, height: u8) -> impl Bundle {
    let picture = Node { height: px(height), min_height: px(0), ..row(0).full_width() };
    (
        option(Action::Menu(MenuAction::ChooseRule(rule)), false),
        children![
            drawing(pictures::rule(rule), picture),
            text(words::rule_name(rule), Type::Strong)
        ],
    )
}

pub(super) fn family_tabs(columns: u16, chosen: Family) -> impl Bundle {
    let tab = |family| {
        let name = text(words::family_name(family), Type::Strong);
        let label =
            (row(4).centred().padded(0, 4), children![icon(Icon::Family(family), ()), name]);
        (option(Action::ChooseFamily(family), family == chosen), children![label])
    };
    grid(columns, 8, Family::ALL.map(tab))
}
