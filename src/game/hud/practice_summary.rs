//! The card at the end of a set of puzzles.

use bevy::prelude::*;

use super::while_running;
use crate::{
    game::{
        art::{Hue, Icon},
        input::Action,
        play::Board,
        shell::{Phase, Screen, Step},
        ui::{self, Layer, NodeLayout, Rebuilt, Type, column, listed, paragraph, row, text},
    },
    language::say,
    records::PuzzleResult,
};

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Screen::Play).and_then(in_state(Phase::Running));
    app.add_systems(Update, follow.in_set(Step::Show).run_if(is_running));
}

/// Says of each puzzle whether it was solved.
#[derive(Component, PartialEq)]
struct Summary(Vec<bool>);

fn follow(mut shown: Rebuilt<Summary>, board: Res<Board>) {
    let ended = board.session().practising().filter(|practising| practising.is_over);
    let is_solved = |result: &Option<PuzzleResult>| *result == Some(PuzzleResult::Solved);
    let wanted = ended.map(|ended| Summary(ended.results.iter().map(is_solved).collect()));
    shown.show(wanted, |Summary(all)| {
        let solved = all.iter().filter(|&&is_solved| is_solved).count();
        let sign = |&is_solved: &bool| match is_solved {
            true => ui::tinted_icon(Icon::Checked, 28, Hue::Accent),
            false => ui::tinted_icon(Icon::Unchecked, 28, Hue::QuietText),
        };
        let remark = match all.len() - solved {
            0 => say!("all-solved"),
            count => say!("will-come-back", count = count),
        };
        let card = children![
            text(say!("solved-so-many", count = solved, all = all.len()), Type::Heading),
            listed(row(4), all.iter().map(sign)),
            paragraph(remark, Type::Body, Justify::Center),
            ui::wide_main_button(208, say!("done"), Action::Leave),
        ];
        let panel = (ui::panel(column(16).centred().padded(24, 24).wide(416)), card);
        (ui::screen("Summary", Layer::List), while_running(Screen::Play), children![panel])
    });
}
