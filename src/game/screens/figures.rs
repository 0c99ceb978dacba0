//! Counting a board's figures up and down, for the menu and the editor alike.

use crate::board::{Gravity, Kind, Rule, Size};

fn within(value: usize, by: i8, most: usize) -> usize {
    value.saturating_add_signed(by.into()).clamp(1, most)
}

pub(super) fn size(size: Size, [rows, columns]: [i8; 2]) -> Size {
    let side = |side: u8, by| within(side.into(), by, Size::MAX_SIDE);
    Size::new(side(size.rows(), rows), side(size.columns(), columns)).unwrap_or(size)
}

pub(super) fn kind(kind: Kind, by: i8, most: usize) -> Kind {
    Kind::new(within(kind.number().into(), by, most.max(1)) as u16).unwrap_or(kind)
}

/// Any number of turns comes after nine, and none after that.
pub(super) fn rule(rule: Rule, by: i8) -> Rule {
    let place = rule.max_turns().map_or(10, |turns| turns as i8);
    Rule::turns((place + by.signum()).rem_euclid(11) as u8).unwrap_or(Rule::FREE)
}

pub(super) fn gravity(gravity: Gravity, by: i8) -> Gravity {
    Gravity::ALL[(gravity as i8 + by.signum()).rem_euclid(Gravity::ALL.len() as i8) as usize]
}
