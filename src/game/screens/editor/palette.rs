//! The palette under the editor's board: a page of pictures, and the marks.

use bevy::prelude::*;

use super::{
    Editing,
    panels::{TOOLS_WIDTH, VERDICT_HEIGHT},
};
use crate::{
    board::{Kind, Mark, MarkNumber},
    editor::{Brush, Editor},
    game::{
        art::{Drawing, Hue, Icon, Piece},
        input::{Action, EditorAction, Figure, Solid, Strip},
        shell::{Screen, Step},
        ui::{self, AccessibleName, Ground, Layer, NodeLayout, column, listed, row, words},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn);
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(in_state(Screen::Editor)));
}

pub(super) const PALETTE_HEIGHT: f32 = 96.0;
const PICTURES: u16 = 12;

/// The page of pictures and the marks' number that the palette was built for.
#[derive(Component, PartialEq)]
struct Palette(Option<(u16, MarkNumber)>);

fn spawn(mut commands: Commands) {
    let place = Node {
        left: px(0),
        right: px(TOOLS_WIDTH),
        bottom: px(VERDICT_HEIGHT),
        height: px(PALETTE_HEIGHT),
        padding: UiRect::px(8.0, 8.0, 6.0, 0.0),
        ..column(2).floating()
    };
    let layer = (Solid, Strip, Ground(Hue::Bar), GlobalZIndex::from(Layer::Screen));
    commands.spawn((
        Name::new("Palette"),
        Palette(None),
        place,
        layer,
        DespawnOnExit(Screen::Editor),
    ));
}

fn swatch(action: EditorAction, name: Phrase, pieces: Vec<Piece>) -> impl Bundle {
    let layer = |piece| ui::drawing(Drawing::Piece(piece), row(0).floating().wide(42).high(48));
    let layers = Children::spawn(SpawnIter(pieces.into_iter().map(layer)));
    (ui::tight_option(action, false), AccessibleName(name), layers)
}

fn fill(
    mut commands: Commands,
    editing: Res<Editing>,
    mut palette: Single<(Entity, &mut Palette)>,
) {
    let Editor { picture, mark_number: number, .. } = editing.editor;
    let page = (picture.number() - 1) / PICTURES;
    if !palette.1.set_if_neq(Palette(Some((page, number)))) {
        return;
    }
    let kinds = (1..=PICTURES).filter_map(|at| Kind::new(page * PICTURES + at));
    let pictures = kinds.map(|kind| {
        let name = say!("picture-number", number = usize::from(kind.number()));
        swatch(EditorAction::Picture(kind), name, vec![Piece::Tile(kind, default())])
    });
    let turn = |icon, name, by: i8| {
        ui::square_button(icon, name, Action::Step(Figure::Pictures, by * PICTURES as i8))
    };
    let marks = Mark::each_with(number).map(Some).into_iter().chain([None]).map(|mark| {
        let name = mark.map_or(say!("no-mark"), words::mark_name);
        let pieces = match mark {
            Some(Mark::Hidden) => vec![Piece::Back],
            _ => [Piece::Blank].into_iter().chain(mark.map(Piece::Mark)).collect(),
        };
        swatch(EditorAction::Brush(Brush::Mark(mark)), name, pieces)
    });
    let line = || row(4).high(44).rigid();
    let share = || Node { height: percent(100), ..row(2).equal_share() };
    commands.entity(palette.0).despawn_children().insert(children![
        (
            line().centred(),
            children![
                turn(Icon::Earlier, say!("previous"), -1),
                listed(share(), pictures),
                turn(Icon::Later, say!("next"), 1)
            ]
        ),
        (
            line().centred(),
            children![
                listed(share(), marks),
                (column(0).wide(176), children![ui::stepper(Figure::MarkNumber, &[1])])
            ]
        ),
    ]);
}
