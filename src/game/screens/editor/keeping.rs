//! Keep: the draft becomes a file of My boards. A board is not spoilt without a question.

use bevy::prelude::*;

use super::{Editing, results::verdict};
use crate::{
    editor::{Draft, Tiling},
    formats::Puzzle,
    game::{
        input::{Action, Actions, EditorAction},
        shell::{Saver, Screen, Step, StoreNews, Toast},
    },
    language::{Phrase, say},
    modes::Name,
    store::data::{Keeping, LibraryRequest, News, Request},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_answers, keep.run_if(in_state(Screen::Editor))).chain();
    app.add_systems(Update, systems.in_set(Step::Intent).after(super::edit));
    app.add_systems(OnExit(Screen::Editor), |mut editing: ResMut<Editing>| {
        editing.keep = Keep::Idle
    });
}

/// How far a press of Keep has come. It is about one draft, and any edit ends it.
#[derive(Default)]
pub(super) enum Keep {
    #[default]
    Idle,
    /// The store has asked whether the board of this name is to be replaced.
    Asking(Draft, Name),
    /// The question waits for the verdict, which may make it needless.
    Appraising(Draft, Name),
}

impl Editing {
    /// Returns the name of the board that the player is being asked about.
    pub(super) fn question(&self) -> Option<&Name> {
        match &self.keep {
            Keep::Asking(draft, name) if draft == self.editor.draft() => Some(name),
            _ => None,
        }
    }

    /// A puzzle keeps its proof, which the solver may not find again.
    fn puzzle(&self) -> Option<Puzzle> {
        let draft = self.editor.draft();
        draft.grid.tiles().next()?;
        let deal =
            self.appraisal().and_then(|it| it.deal()).filter(|_| draft.tiling == Tiling::ByHand);
        Puzzle::of_draft(draft, deal.map(|deal| deal.order().to_vec()).unwrap_or_default())
    }

    fn is_clearable(&self) -> Option<bool> {
        self.appraisal().map(|appraisal| appraisal.deal().is_some())
    }
}

fn keep(
    mut actions: Actions,
    mut editing: ResMut<Editing>,
    saver: Res<Saver>,
    mut toasts: MessageWriter<Toast>,
) {
    let mut keeping = None;
    if let (Keep::Appraising(draft, name), Some(is_clearable)) =
        (&editing.keep, editing.is_clearable())
    {
        keeping = (is_clearable && draft == editing.editor.draft()).then_some(Keeping::Replace);
        editing.keep =
            if is_clearable { Keep::Idle } else { Keep::Asking(draft.clone(), name.clone()) };
    }
    for action in actions.read() {
        keeping = match *action {
            Action::Editor(EditorAction::Keep) if editing.is_clearable() == Some(true) => {
                Some(Keeping::Replace)
            }
            Action::Editor(EditorAction::Keep) => Some(Keeping::Ask),
            Action::Editor(EditorAction::Answer(answer)) if editing.question().is_some() => {
                Some(answer)
            }
            _ => continue,
        };
    }
    let Some(keeping) = keeping else { return };
    editing.keep = Keep::Idle;
    editing.store(&saver);
    match editing.puzzle() {
        Some(puzzle) => saver.send(Request::Library(LibraryRequest::Keep(puzzle.into(), keeping))),
        None => _ = toasts.write(Toast::Refusal(verdict(&editing))),
    }
}

fn take_answers(
    mut news: MessageReader<StoreNews>,
    mut editing: ResMut<Editing>,
    mut toasts: MessageWriter<Toast>,
) {
    for StoreNews(news) in news.read() {
        match news {
            News::BoardKept(id, name) => {
                debug!("kept={name}");
                editing.editor.rename(*id, name.clone());
                toasts.write(Toast::Done(say!("board-kept", name = Phrase::verbatim(name))));
            }
            News::AskBeforeKeeping(name) => {
                editing.keep = Keep::Appraising(editing.editor.draft().clone(), name.clone());
            }
            _ => {}
        }
    }
}
