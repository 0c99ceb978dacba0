//! What becomes of a draft: its verdict in words, a trial game or a code.

use bevy::prelude::*;

use super::Editing;
use crate::{
    deal::Dealer,
    editor::{Appraisal, Hardness, Tiling},
    formats::code,
    game::{
        input::{Action, Actions, EditorAction},
        play::Start,
        shell::{Clip, Screen, Step, Toast},
    },
    language::{Phrase, say},
    modes::{Goal, Mode, Run},
    review,
    round::Round,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow.run_if(in_state(Screen::Editor)).after(super::edit).in_set(Step::Intent),
    );
}

pub(super) fn verdict(editing: &Editing) -> Phrase {
    let is_dealt = editing.editor.draft().tiling == Tiling::Dealt;
    match editing.appraisal() {
        None => say!("thinking"),
        Some(Appraisal::NoTiles) => say!("draft-empty"),
        Some(&Appraisal::Odd(tiles)) => say!("draft-odd", count = tiles),
        Some(Appraisal::Unpaired(kind)) => {
            say!("draft-unpaired", number = usize::from(kind.number()))
        }
        Some(Appraisal::Dead) => say!("draft-dead"),
        Some(Appraisal::Unknown) if is_dealt => say!("draft-no-deal"),
        Some(Appraisal::Unknown) => say!("draft-unknown"),
        Some(Appraisal::Rescue(deal)) => say!("draft-rescue", links = deal.order().len()),
        Some(Appraisal::Clearable { games: 0, .. }) => say!("draft-clearable"),
        Some(&Appraisal::Clearable { wins, games, .. }) => {
            let hardness = Phrase::of_family("difficulty", Hardness::of(wins, games));
            say!("draft-hardness", hardness = hardness, wins = wins, games = games)
        }
    }
}

/// Returns the round to try or to share. A puzzle need not be clearable for that, but a shape must
/// have been dealt.
fn round_of(editing: &Editing) -> Option<Round> {
    let draft = editing.editor.draft();
    match editing.appraisal()? {
        Appraisal::Clearable { deal, .. } | Appraisal::Rescue(deal) => {
            Some(Round::dealt(*deal.clone()))
        }
        Appraisal::Dead | Appraisal::Unknown if draft.tiling == Tiling::ByHand => {
            Some(Round::new(draft.position()))
        }
        _ => None,
    }
}

fn follow(
    mut actions: Actions,
    editing: Res<Editing>,
    mut starts: MessageWriter<Start>,
    mut clips: MessageWriter<Clip>,
    mut toasts: MessageWriter<Toast>,
) {
    for action in actions.read() {
        let done = match action {
            Action::Editor(EditorAction::Try) => round_of(&editing).map(|round| {
                let run = Run::new(Mode::Practice(Goal::Clear, None), round);
                let trial = review::Exercise {
                    source: run.helped_deal(),
                    run,
                    answer: Vec::new(),
                    game: None,
                };
                starts.write(Start::Practice(vec![trial]));
            }),
            Action::CopyCode => round_of(&editing).map(|round| {
                let text = match editing.editor.draft().dealer() {
                    Some(Dealer { shape, variant, .. }) => code::of_shape(&shape, variant),
                    None => code::write(round.start()),
                };
                clips.write(Clip::Copy { text, confirmation: say!("code-copied") });
            }),
            _ => continue,
        };
        toasts.write_batch(done.is_none().then(|| Toast::Refusal(verdict(&editing))));
    }
}
