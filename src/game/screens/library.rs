//! The screen with the player's own boards.

use bevy::prelude::*;

use super::editor::Editing;
use crate::{
    board::{Position, Variant},
    deal::Shape,
    formats::{self, Puzzle},
    game::{
        art::{Drawing, Hue, Icon},
        input::{Action, Actions, LibraryAction, Turn},
        play::{BackStack, Start},
        shell::{FileKind, Saver, Screen, Settings, Step, StoreNews, Toast},
        ui::{self, AccessibleName, NodeLayout, Type, column, drawing, row, text},
    },
    language::{Phrase, say},
    modes::{Mode, Name, Opening, Run},
    store::data::{Library, LibraryRequest, News, OwnBoard, Request, SavedDraft},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelved>().add_systems(OnEnter(Screen::Library), spawn);
    let systems = ((take_boards, choose).chain().in_set(Step::Intent), fill.in_set(Step::Fit));
    app.add_systems(Update, systems.run_if(in_state(Screen::Library)));
}

const LINES: usize = 5;

#[derive(Resource, Default)]
struct Shelved {
    entries: Vec<Entry>,
    page: usize,
    /// The player has pressed this board's Delete once.
    pending_delete: Option<usize>,
}

enum Entry {
    Draft(SavedDraft),
    Board(OwnBoard),
}

#[derive(Component)]
struct Boards;

fn spawn(mut commands: Commands, saver: Res<Saver>, mut shelved: ResMut<Shelved>) {
    saver.send(Request::Library(LibraryRequest::Read));
    shelved.pending_delete = None;
    let buttons = |first, second| (row(8).rigid(), children![first, second]);
    let boards = children![
        text(say!("my-boards"), Type::Strong),
        (Boards, column(4).elastic()),
        buttons(
            ui::button(say!("editor"), Action::Open(Screen::Editor)),
            ui::button(say!("open-a-board"), Action::Browse(FileKind::Board))
        ),
    ];
    let title = ui::title_line(say!("library"), Action::MENU);
    let content = children![title, (column(8).elastic(), boards)];
    commands.spawn((ui::page("Library", content), DespawnOnExit(Screen::Library)));
}

fn take_boards(mut news: MessageReader<StoreNews>, mut shelved: ResMut<Shelved>) {
    for StoreNews(news) in news.read() {
        if let News::Library(Library { drafts, boards }) = news {
            let (drafts, boards) = (drafts.iter().cloned(), boards.iter().cloned());
            let entries = Vec::from_iter(drafts.map(Entry::Draft).chain(boards.map(Entry::Board)));
            let page = shelved.page.min(entries.len().saturating_sub(1) / LINES);
            *shelved = Shelved { entries, page, pending_delete: None };
        }
    }
}

fn choose(
    mut actions: Actions,
    mut stack: ResMut<BackStack>,
    (mut shelved, mut editing): (ResMut<Shelved>, ResMut<Editing>),
    (settings, saver): (Res<Settings>, Res<Saver>),
    (mut starts, mut toasts): (MessageWriter<Start>, MessageWriter<Toast>),
) {
    for &action in actions.read() {
        let asked = shelved.pending_delete;
        match action {
            Action::Turn(Turn::Back) => shelved.page = shelved.page.saturating_sub(1),
            Action::Turn(Turn::On) => {
                shelved.page =
                    (shelved.page + 1).min(shelved.entries.len().saturating_sub(1) / LINES)
            }
            Action::Library(LibraryAction::Delete(place)) if asked != Some(place) => {
                shelved.pending_delete = Some(place)
            }
            Action::Library(LibraryAction::Delete(place))
                if let Some(entry) = shelved.entries.get(place) =>
            {
                saver.send(Request::Library(match entry {
                    Entry::Draft(saved) => LibraryRequest::DeleteDraft(saved.clone().into()),
                    Entry::Board(board) => LibraryRequest::DeleteBoard(board.file.name.clone()),
                }));
                shelved.pending_delete = None;
            }
            Action::Library(LibraryAction::Edit(place))
                if let Some(saved) = shelved.entries.get(place).and_then(Entry::to_edit) =>
            {
                editing.open(saved);
                stack.open(Screen::Editor);
            }
            Action::Library(LibraryAction::Play(place))
                if let Some(Entry::Board(board)) = shelved.entries.get(place) =>
            {
                let name = board.file.name.to_string().into();
                match board.puzzle.clone().and_then(|puzzle| game_on(puzzle, name, &settings)) {
                    Ok(start) => _ = starts.write(start),
                    Err(fault) => _ = toasts.write(Toast::Refusal(fault)),
                }
            }
            _ => {}
        }
    }
}

/// A shape keeps its usual number of pictures, whatever the config's rectangle has.
pub(super) fn deal_on(shape: Shape, variant: Variant, Settings { config, .. }: &Settings) -> Start {
    Start::Deal(config.dealer(shape, variant).with_kinds(None), Mode::Relaxed(config.difficulty))
}

pub(super) fn game_on(puzzle: Puzzle, name: Name, settings: &Settings) -> Result<Start, Phrase> {
    let Puzzle { variant, start, solution } = puzzle;
    Ok(match start {
        formats::Start::Undealt(shape) => deal_on(shape, variant, settings),
        formats::Start::Dealt(grid) => {
            let start = Opening::new(Position::of(grid, variant))
                .map_err(|cause| cause.phrase().capitalised())?;
            Start::Game(Run::given(start).named(name).with_order(solution).into())
        }
    })
}

fn fill(mut commands: Commands, holder: Single<(Entity, Ref<Boards>)>, shelved: Res<Shelved>) {
    if !shelved.is_changed() && !holder.1.is_added() {
        return;
    }
    let Shelved { entries: ref boards, page, pending_delete } = *shelved;
    commands.entity(holder.0).despawn_children().with_children(|list| {
        if boards.is_empty() {
            list.spawn(ui::blank(say!("no-own-boards")));
        }
        for (place, board) in boards.iter().enumerate().skip(page * LINES).take(LINES) {
            list.spawn(row(4).centred().high(48))
                .with_children(|line| fill_line(line, place, board, pending_delete == Some(place)));
        }
        let pages = boards.len().div_ceil(LINES);
        if pages > 1 {
            list.spawn(ui::numbered_pager(page, pages));
        }
    });
}

impl Entry {
    /// Returns `None` for a file that cannot be read.
    fn to_edit(&self) -> Option<SavedDraft> {
        match self {
            Self::Draft(saved) => Some(saved.clone()),
            Self::Board(board) => SavedDraft::of_board(board),
        }
    }

    fn title(&self) -> Phrase {
        match self {
            Self::Draft(SavedDraft { draft, .. }) if draft.name.is_empty() => say!("draft-unnamed"),
            Self::Draft(SavedDraft { draft, .. }) => {
                say!("draft-named", name = Phrase::verbatim(&draft.name))
            }
            Self::Board(board) => Phrase::verbatim(&board.file.name),
        }
    }
}

/// A board's line plays it, and a draft's opens it in the editor.
fn fill_line(
    line: &mut ChildSpawnerCommands,
    place: usize,
    entry: &Entry,
    is_pending_delete: bool,
) {
    let [play, edit, delete] = [LibraryAction::Play, LibraryAction::Edit, LibraryAction::Delete]
        .map(|make| Action::Library(make(place)));
    let (grid, is_board) =
        (entry.to_edit().map(|saved| saved.draft.grid), matches!(entry, Entry::Board(_)));
    let can_be_edited = grid.is_some();
    line.spawn(ui::row_button(if is_board { play } else { edit })).with_children(|button| {
        let mut face = button.spawn(row(8).full_width().centred().padded(8, 0));
        if let Some(grid) = grid {
            face.with_child(drawing(Drawing::Outline(grid), row(0).wide(44).high(32)));
        }
        if let Entry::Board(OwnBoard { puzzle: Err(fault), .. }) = entry {
            let sign = ui::tinted_icon(Icon::Help, 24, Hue::Danger);
            face.with_child((sign, AccessibleName(fault.clone())));
        }
        face.with_child(ui::clipped_text(entry.title(), Type::Small));
    });
    if is_pending_delete {
        line.spawn(ui::slim_button(say!("delete-for-good"), delete));
        return;
    }
    if is_board && can_be_edited {
        line.spawn(ui::square_button(Icon::Edit, say!("edit"), edit));
    }
    line.spawn(ui::square_button(Icon::Delete, say!("delete"), delete));
}
