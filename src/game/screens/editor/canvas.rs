//! The editor's board, which is painted with the pointer or at a cursor.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    Editing,
    panels::{TOOLS_WIDTH, VERDICT_HEIGHT},
};
use crate::{
    board::{Gravity, Position},
    editor::Tiling,
    game::{
        art::{Faces, Hue},
        input::{Action, Actions, BoardInput, Device, Stroke, Track},
        play::way_of,
        shell::{Pace, Screen, Step, visible_if},
        ui::{AccessibleName, Border, NodeLayout, drawing, row, theme},
        view::{KeptPieces, Layout, ShowsCells, Still, View},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn);
    let systems = (
        paint.in_set(Step::Intent).after(super::edit),
        (show_draft, show_cursor).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)));
    app.add_systems(Last, follow_layout);
}

#[derive(Component)]
struct Canvas;

#[derive(Component)]
struct Cursor;

fn spawn(mut commands: Commands) {
    const MARGIN: f32 = 12.0;
    let room = Node {
        left: px(MARGIN),
        top: px(theme::BAR_HEIGHT + MARGIN),
        right: px(TOOLS_WIDTH + MARGIN),
        bottom: px(VERDICT_HEIGHT + MARGIN),
        ..row(0).floating()
    };
    let canvas =
        (Canvas, Track, ShowsCells, KeptPieces::default(), AccessibleName(say!("editor-board")));
    let cursor = row(0).floating().rounded(8).bordered(3);
    commands
        .spawn((Name::new("Canvas"), drawing(canvas, room), DespawnOnExit(Screen::Editor)))
        .with_child((Cursor, cursor, Border(Hue::Sky), Visibility::Hidden));
}

fn paint(
    mut actions: Actions,
    mut editing: ResMut<Editing>,
    canvas: Option<Single<(&Layout, &ComputedNode), With<Canvas>>>,
) {
    for &action in actions.read() {
        let editor = &mut editing.editor;
        let size = editor.draft().grid.size();
        match action {
            Action::PointAt(share, stroke) => {
                let cell =
                    canvas.as_ref().and_then(|canvas| canvas.0.cell_at(share * canvas.1.size()));
                match (cell.filter(|&cell| size.contains(cell)), stroke) {
                    (Some(cell), Stroke::Begins) => editor.paint(cell),
                    (Some(cell), Stroke::GoesOn) => editor.drag_to(cell),
                    (None, _) => editor.lift(),
                }
            }
            Action::Board(BoardInput::MoveCursor(_, direction)) => {
                let next = editor.cursor.step(way_of(direction));
                editor.cursor = next.filter(|&cell| size.contains(cell)).unwrap_or(editor.cursor);
            }
            Action::Board(BoardInput::PickAtCursor(_)) => editor.paint(editor.cursor),
            _ => {}
        }
    }
}

/// The tiles are shown where they were painted, and not where gravity will take them.
fn show_draft(
    mut commands: Commands,
    editing: Res<Editing>,
    canvas: Single<(Entity, Option<(&View, &Still)>), With<Canvas>>,
) {
    let (draft, (entity, shown)) = (editing.editor.draft(), *canvas);
    let faces = if draft.tiling == Tiling::Dealt { Faces::Blank } else { Faces::Chosen };
    let still = Still { faces, line: None };
    if shown.is_none_or(|(view, _)| *view.tiles().position().grid() != draft.grid) {
        let position = Position::new(draft.grid.clone(), draft.variant.rule, Gravity::Off);
        commands.entity(entity).insert(View::new(position));
    }
    if shown.is_none_or(|(_, shown)| *shown != still) {
        commands.entity(entity).insert(still);
    }
}

fn show_cursor(
    (editing, device, focus): (Res<Editing>, Res<Device>, Res<InputFocus>),
    canvas: Single<(&Layout, &ComputedNode), With<Canvas>>,
    cursor: Single<(&mut Node, &mut Visibility), With<Cursor>>,
) {
    let ((layout, canvas), (mut node, mut visibility)) = (*canvas, cursor.into_inner());
    visibility.set_if_neq(visible_if(device.has_a_cursor() && focus.get().is_none()));
    let scale = canvas.inverse_scale_factor();
    let centre = layout.centre(editing.editor.cursor) * scale;
    let frame = Rect::from_center_size(centre, layout.pitch() * scale).inflate(2.0);
    node.set_if_neq(Node {
        left: px(frame.min.x),
        top: px(frame.min.y),
        width: px(frame.width()),
        height: px(frame.height()),
        ..node.clone()
    });
}

/// The canvas gets its layout at the end of a frame, and the cursor follows on the next.
fn follow_layout(mut pace: Pace, _canvas: Single<(), (With<Canvas>, Changed<Layout>)>) {
    pace.stay_awake();
}
