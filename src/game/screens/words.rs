//! Wording that more than one screen uses.

use std::time::Duration;

use crate::board::{Gravity, Rule};

pub(super) fn rule_name(rule: Rule) -> String {
    match rule.max_turns() {
        None => "Any path".to_owned(),
        Some(0) => "No turns".to_owned(),
        Some(1) => "One turn".to_owned(),
        Some(2) => "Two turns".to_owned(),
        Some(turns) => format!("{turns} turns"),
    }
}

pub(super) fn gravity_name(gravity: Gravity) -> &'static str {
    match gravity {
        Gravity::Off => "Tiles stay put",
        Gravity::Down => "Tiles fall down",
        Gravity::Up => "Tiles rise",
        Gravity::Left => "Tiles slide left",
        Gravity::Right => "Tiles slide right",
        Gravity::SplitLeftRight => "Halves part left and right",
        Gravity::MeetLeftRight => "Halves meet from left and right",
        Gravity::SplitUpDown => "Halves part up and down",
        Gravity::MeetUpDown => "Halves meet from top and bottom",
    }
}

pub(super) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(super) fn config_fault(fault: &str) -> String {
    // The font sets a backtick as an accent on the letter before it.
    let fault = fault.replace('`', "'");
    format!("{fault}\nThe default settings are in use until that is mended.")
}
