//! The editor: input becomes edits, and each new draft is stored and appraised.

mod canvas;
mod keeping;
mod palette;
mod panels;
mod results;

use bevy::prelude::*;

use super::figures;
use crate::{
    board::Kind,
    editor::{Appraisal, Brush, Draft, DraftId, Editor, Tiling},
    game::{
        input::{Action, Actions, BoardInput, EditorAction, Figure},
        shell::{JobResults, Jobs, LastChanges, Pending, Saver, Screen, Step},
    },
    round::Item,
    store::data::{LibraryRequest, Request, SavedDraft},
};
use keeping::Keep;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        keeping::plugin,
        palette::plugin,
        panels::plugin,
        results::plugin,
    ));
    let systems = (
        edit.in_set(Step::Intent),
        (appraise, take_appraisal.in_set(JobResults)).chain().in_set(Step::Resolve),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)));
    app.add_systems(OnExit(Screen::Editor), |mut editing: ResMut<Editing>| {
        editing.appraisal.take_if(|(_, pending)| pending.get().is_none());
    });
    app.add_systems(Last, store.in_set(LastChanges).run_if(resource_changed::<Editing>));
}

/// The editor keeps its draft and its undo while other screens are open.
#[derive(Resource)]
pub(crate) struct Editing {
    pub(crate) editor: Editor,
    /// The store has been told that the editor shows this.
    stored: (DraftId, Draft),
    /// What the store is to hear at the end of the frame.
    unstored: Vec<LibraryRequest>,
    keep: Keep,
    /// The appraisal, with the draft that it is about.
    appraisal: Option<(Draft, Pending<Appraisal>)>,
}

impl Editing {
    pub(in crate::game) fn new(draft: Draft) -> Self {
        let (editor, stored) = (Editor::new(draft.clone()), (DraftId::FIRST, draft));
        Self { editor, stored, unstored: Vec::new(), keep: Keep::Idle, appraisal: None }
    }

    /// An undo brings the earlier draft back, and the store keeps it if it holds work.
    pub(super) fn open(&mut self, saved: SavedDraft) {
        self.note_changes();
        let id = self.editor.open(saved.draft.clone());
        self.stored = (id, saved.draft.clone());
        self.unstored.push(LibraryRequest::OpenDraft(id, saved.into()));
    }

    fn note_changes(&mut self) {
        let (id, draft) = (self.editor.id(), self.editor.draft());
        if (self.stored.0, &self.stored.1) != (id, draft) {
            self.stored = (id, draft.clone());
            self.unstored.push(LibraryRequest::ShowDraft(id, draft.clone().into()));
        }
    }

    fn store(&mut self, saver: &Saver) {
        self.note_changes();
        self.unstored.drain(..).for_each(|request| saver.send(Request::Library(request)));
    }

    /// Returns `None` while the present draft is being appraised.
    fn appraisal(&self) -> Option<&Appraisal> {
        self.appraisal.as_ref().filter(|(draft, _)| draft.plays_like(self.editor.draft()))?.1.get()
    }
}

fn edit(mut actions: Actions, mut editing: ResMut<Editing>) {
    for &action in actions.read() {
        // An undo may lead to another draft, and the store must have this one as it was left.
        editing.note_changes();
        let editor = &mut editing.editor;
        match action {
            Action::Editor(EditorAction::Brush(brush)) => editor.brush = brush,
            Action::Editor(EditorAction::Picture(kind)) => {
                editor.change(|draft| draft.set_tiling(Tiling::ByHand));
                (editor.picture, editor.brush) = (kind, Brush::Tile);
            }
            // The keys 1 to 3, and a gamepad's X.
            Action::Board(BoardInput::Use(item)) => {
                let brush = Item::ALL.iter().zip(Brush::OF_CELLS).find(|(key, _)| **key == item);
                editor.brush = brush.map_or(editor.brush, |(_, brush)| brush);
            }
            Action::HINT => {
                let mut later = Brush::OF_CELLS.into_iter().skip_while(|&it| it != editor.brush);
                editor.brush = later.nth(1).unwrap_or(Brush::Tile);
            }
            Action::Editor(EditorAction::Symmetry(symmetry)) => editor.symmetry = symmetry,
            Action::Editor(EditorAction::ToggleSliding) => {
                editor.change(|draft| draft.variant.has_sliding ^= true)
            }
            Action::Editor(EditorAction::ToggleByHand) => {
                let is_dealt = editor.draft().tiling == Tiling::Dealt;
                let tiling = if is_dealt { Tiling::ByHand } else { Tiling::Dealt };
                editor.change(|draft| draft.set_tiling(tiling));
                editor.brush = Brush::Tile;
            }
            Action::Editor(EditorAction::StartAfresh) | Action::NewDeal => editing.open(default()),
            Action::Editor(EditorAction::KeepNeither) => editing.keep = Keep::Idle,
            Action::Board(BoardInput::Undo) => editor.undo(),
            Action::Board(BoardInput::Redo) => editor.redo(),
            Action::Step(Figure::Pictures, by) => {
                editor.picture = figures::kind(editor.picture, by, Kind::MAX.into())
            }
            Action::Step(Figure::MarkNumber, by) => editor.step_mark_number(by),
            Action::Step(Figure::Rows, by) => {
                editor.change(|draft| draft.resize(figures::size(draft.grid.size(), [by, 0])))
            }
            Action::Step(Figure::Columns, by) => {
                editor.change(|draft| draft.resize(figures::size(draft.grid.size(), [0, by])))
            }
            Action::Step(Figure::Turns, by) => {
                editor.change(|draft| draft.variant.rule = figures::rule(draft.variant.rule, by))
            }
            Action::Step(Figure::Gravity, by) => editor.change(|draft| {
                draft.variant.gravity = figures::gravity(draft.variant.gravity, by)
            }),
            _ => {}
        }
    }
}

fn appraise(mut editing: ResMut<Editing>, jobs: Res<Jobs>) {
    let draft = editing.editor.draft();
    if !editing.appraisal.as_ref().is_some_and(|(appraised, _)| appraised.plays_like(draft)) {
        let (draft, its_draft) = (draft.clone(), draft.clone());
        let job = jobs.compute(move |stop| Appraisal::of(&its_draft, stop));
        editing.appraisal = Some((draft, Pending::Running(job)));
    }
}

fn take_appraisal(mut editing: ResMut<Editing>) {
    let appraisal = editing.bypass_change_detection().appraisal.as_mut();
    if appraisal.is_some_and(|(_, pending)| pending.poll()) {
        editing.set_changed();
    }
}

fn store(mut editing: ResMut<Editing>, saver: Res<Saver>) {
    editing.bypass_change_detection().store(&saver);
}
