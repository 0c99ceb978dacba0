//! Options that more than one screen offers.

use bevy::prelude::*;

use super::{pictures, words};
use crate::{
    board::Rule,
    game::{
        assets::Icons,
        input::Action,
        theme::Type,
        widgets::{drawing, icon, option, row, text},
    },
    modes::Family,
};

pub(super) fn rule_card(rule: Rule, height: u8) -> impl Bundle {
    let picture = Node { width: percent(100), height: px(height), min_height: px(0), ..default() };
    (
        option(Action::ChooseRule(rule), false),
        children![
            drawing(pictures::rule(rule), picture),
            text(words::rule_name(rule), Type::Strong)
        ],
    )
}

pub(super) fn family_tab(family: Family, is_chosen: bool, icons: &Icons) -> impl Bundle + use<> {
    let label =
        children![icon(icons.family(family), ()), text(words::family_name(family), Type::Strong)];
    (
        option(Action::ChooseFamily(family), is_chosen),
        children![(
            Node { align_items: AlignItems::Center, padding: UiRect::vertical(px(4)), ..row(4) },
            label
        )],
    )
}
