//! The editor's board, which is painted with the pointer or at a cursor.

use bevy::{input_focus::InputFocus, prelude::*, window::PrimaryWindow};

use super::{
    Editing,
    palette::PALETTE_HEIGHT,
    panels::{TOOLS_WIDTH, VERDICT_HEIGHT},
};
use crate::{
    board::{Gravity, Position},
    editor::{Appraisal, Tiling},
    game::{
        art::{Faces, Hue},
        input::{Action, Actions, BoardInput, Device, Look, Stroke, Track, Zoomable},
        play::way_of,
        shell::{Pace, Screen, Step, visible_if},
        ui::{AccessibleName, Border, NodeLayout, drawing, row, theme},
        view::{Blueprint, KeptPieces, Layout, Still, View},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn);
    let systems = (
        (paint, zoom).chain().in_set(Step::Intent).after(super::edit),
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
        bottom: px(VERDICT_HEIGHT + PALETTE_HEIGHT + MARGIN),
        overflow: Overflow::clip(),
        ..row(0).floating()
    };
    let canvas = (
        Canvas,
        Track,
        Zoomable,
        Blueprint::default(),
        KeptPieces::default(),
        AccessibleName(say!("editor-board")),
    );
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

fn zoom(
    mut actions: Actions,
    (editing, device, window): (Res<Editing>, Res<Device>, Single<&Window, With<PrimaryWindow>>),
    canvas: Single<(&Still, &ComputedNode, &UiGlobalTransform, &mut Blueprint), With<Canvas>>,
) {
    const TALLEST_CELL: f32 = 96.0;
    let ((still, node, place, mut blueprint), cursor) =
        (canvas.into_inner(), editing.editor.cursor);
    let whole = still.fit(editing.editor.draft().grid.size(), node.size());
    let (mut zoom, tallest) = (blueprint.zoom, TALLEST_CELL * window.scale_factor());
    zoom.limit(&whole, tallest);
    for input in actions.board_input() {
        let look = match input {
            BoardInput::Look(Look::Zoom(factor, pixel)) => {
                Look::Zoom(factor, pixel - place.translation + node.size() / 2.0)
            }
            BoardInput::Look(look) => look,
            BoardInput::MoveCursor(..) => {
                zoom.bring_into_sight(&[cursor], &whole);
                continue;
            }
            _ => continue,
        };
        zoom.obey(look, &whole, || tallest, device.has_a_cursor().then_some(cursor));
    }
    blueprint.reborrow().map_unchanged(|blueprint| &mut blueprint.zoom).set_if_neq(zoom);
}

/// The tiles are shown where they were painted, and not where gravity will take them.
fn show_draft(
    mut commands: Commands,
    editing: Res<Editing>,
    canvas: Single<(Entity, Option<(&View, &Still)>, &mut Blueprint), With<Canvas>>,
) {
    let (draft, (entity, shown, blueprint)) = (editing.editor.draft(), canvas.into_inner());
    let is_unpaired = |&(_, kind): &_| editing.appraisal() == Some(&Appraisal::Unpaired(kind));
    let faulty = draft.grid.tiles().filter(is_unpaired).map(|(cell, _)| cell).collect();
    blueprint.map_unchanged(|blueprint| &mut blueprint.faulty).set_if_neq(faulty);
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
