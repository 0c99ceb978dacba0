//! What stands around the editor's board: the bar, the tools and the verdict.

use bevy::{prelude::*, text::EditableText};
use strum::VariantArray;

use super::{Editing, results};
use crate::{
    editor::{Brush, Symmetry, Tiling},
    game::{
        art::{Hue, Icon},
        input::{Action, BoardInput, EditorAction, Figure, FocusScope, Look, OnBack, Solid, Strip},
        shell::{LastChanges, Screen, Step},
        ui::{
            self, AccessibleName, Chosen, Ground, IconOf, Ink, KeptClear, Layer, NodeLayout,
            Rebuilt, Type, ValueOf, Words, column, icon_button, listed, paragraph, row, text,
            theme, words,
        },
    },
    language::{Phrase, say},
    modes::Name as Title,
    store::data::Keeping,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn);
    let systems = (
        show_question.in_set(Step::Fit),
        (show_tools, show_figures, show_title).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)));
    app.add_systems(Last, take_title.before(LastChanges));
}

pub(super) const TOOLS_WIDTH: f32 = 272.0;
pub(super) const VERDICT_HEIGHT: f32 = 56.0;

#[derive(Component)]
struct Verdict;

/// The parent of the field for the draft's name, with the last known name.
#[derive(Component)]
struct TitleHolder(Option<Title>);

/// The question whether to replace the board of this name.
#[derive(Component, PartialEq)]
struct Question(Title);

fn spawn(mut commands: Commands) {
    let left = children![
        ui::slim_button(say!("back"), Action::Leave),
        text(say!("name"), Type::Caption),
        (TitleHolder(None), row(0)),
        icon_button(Icon::Undo, say!("undo"), BoardInput::Undo),
        icon_button(Icon::Redo, say!("redo"), BoardInput::Redo),
    ];
    let right = children![
        ui::slim_button(say!("start-afresh"), EditorAction::StartAfresh),
        ui::slim_button(say!("copy-code-short"), Action::CopyCode),
        ui::slim_button(say!("keep"), EditorAction::Keep),
        ui::slim_button(say!("try-it"), EditorAction::Try),
    ];
    let bar = children![(row(4).centred(), left), (row(4).centred(), right)];
    commands.spawn((ui::strip("Editor", row(8).spread()), DespawnOnExit(Screen::Editor), bar));

    let layer = || {
        (Solid, Ground(Hue::Bar), GlobalZIndex::from(Layer::Screen), DespawnOnExit(Screen::Editor))
    };
    commands.spawn((Name::new("Tools"), side(), Strip, layer(), tools()));
    let foot = Node {
        left: px(0),
        right: px(TOOLS_WIDTH),
        bottom: px(0),
        height: px(VERDICT_HEIGHT),
        ..row(4).floating().centred().padded(8, 0)
    };
    let verdict = (Verdict, paragraph(Phrase::NOTHING, Type::Body, Justify::Left));
    let zoom = |icon, name, look| ui::square_button(icon, name, Action::look(look));
    let content = children![
        (row(0).equal_share().padded(8, 0), children![verdict]),
        zoom(Icon::ZoomOut, say!("zoom-out"), Look::Further),
        zoom(Icon::ZoomIn, say!("zoom-in"), Look::Closer),
    ];
    commands.spawn((Name::new("Verdict"), foot, (KeptClear, Strip), layer(), content));
}

fn side() -> Node {
    Node {
        top: px(theme::BAR_HEIGHT),
        right: px(0),
        bottom: px(0),
        width: px(TOOLS_WIDTH),
        ..column(4).floating().padded(12, 4)
    }
}

fn tools() -> impl Bundle {
    let line = || row(4).rigid();
    let brush =
        |&brush| ui::tab(Phrase::of_family("brush", brush), EditorAction::Brush(brush), false);
    let symmetry = |&symmetry| {
        let button = ui::option(EditorAction::Symmetry(symmetry), false);
        let name = AccessibleName(Phrase::of_family("symmetry", symmetry));
        (button, name, children![ui::icon(Icon::Symmetry(symmetry), ())])
    };
    children![
        text(say!("paint-with"), Type::Caption),
        listed(line(), Brush::OF_CELLS.iter().map(brush)),
        text(say!("mirror"), Type::Caption),
        listed(line(), Symmetry::VARIANTS.iter().map(symmetry)),
        text(say!("size-and-rules"), Type::Caption),
        ui::stepper(Figure::Rows, &[1, 10]),
        ui::stepper(Figure::Columns, &[1, 10]),
        ui::stepper(Figure::Turns, &[1]),
        ui::stepper(Figure::Gravity, &[1]),
        ui::switch_button(say!("twist-sliding"), EditorAction::ToggleSliding),
        ui::switch_button(say!("by-hand"), EditorAction::ToggleByHand),
    ]
}

fn show_tools(
    editing: Res<Editing>,
    mut buttons: Query<(&Action, &mut Chosen)>,
    mut icons: Query<(&IconOf, &mut Ink)>,
) {
    let editor = &editing.editor;
    for (&action, mut chosen) in &mut buttons {
        chosen.set_if_neq(Chosen(match action {
            Action::Editor(EditorAction::Brush(brush)) => brush == editor.brush,
            Action::Editor(EditorAction::Picture(kind)) => {
                (Brush::Tile, Tiling::ByHand, kind)
                    == (editor.brush, editor.draft().tiling, editor.picture)
            }
            Action::Editor(EditorAction::ToggleSliding) => editor.draft().variant.has_sliding,
            Action::Editor(EditorAction::Symmetry(symmetry)) => symmetry == editor.symmetry,
            Action::Editor(EditorAction::ToggleByHand) => editor.draft().tiling == Tiling::ByHand,
            _ => continue,
        }));
    }
    for (&IconOf(action), mut ink) in &mut icons {
        let can = match action {
            Action::Board(BoardInput::Undo) => editor.can_undo(),
            Action::Board(BoardInput::Redo) => editor.can_redo(),
            _ => continue,
        };
        ink.set_if_neq(Ink(if can { Hue::Text } else { Hue::Idle }));
    }
}

fn show_figures(
    editing: Res<Editing>,
    mut values: Query<(&ValueOf, &mut Words), Without<Verdict>>,
    mut verdict: Single<&mut Words, With<Verdict>>,
) {
    let draft = editing.editor.draft();
    for (ValueOf(figure), mut shown) in &mut values {
        shown.set_if_neq(Words(match figure {
            Figure::Rows => say!("rows", count = usize::from(draft.grid.size().rows())),
            Figure::Columns => {
                say!("columns-short", count = usize::from(draft.grid.size().columns()))
            }
            Figure::Pictures => continue,
            Figure::MarkNumber => {
                say!("mark-number", number = usize::from(editing.editor.mark_number))
            }
            Figure::Turns => words::rule_name(draft.variant.rule),
            Figure::Music => continue,
            Figure::Gravity => words::gravity_or_none(draft.variant.gravity),
        }));
    }
    verdict.set_if_neq(Words(results::verdict(&editing)));
}

/// The question stands in place of the tools, so that the board and its verdict stay in sight.
fn show_question(mut shown: Rebuilt<Question>, editing: Res<Editing>) {
    shown.show(editing.question().cloned().map(Question), question);
}

fn question(Question(name): &Question) -> impl Bundle + use<> {
    let line = || row(0).rigid();
    let answer = |keeping| Action::Editor(EditorAction::Answer(keeping));
    let neither = Action::Editor(EditorAction::KeepNeither);
    let words = say!("keep-question", name = Phrase::verbatim(name));
    let content = children![
        paragraph(words, Type::Body, Justify::Left),
        (line(), children![ui::main_button(say!("keep-both"), answer(Keeping::Beside))]),
        (line(), children![ui::button(say!("keep-replace"), answer(Keeping::Replace))]),
        (line(), children![ui::button(say!("keep-neither"), neither)]),
    ];
    let layer = (Solid, FocusScope, Ground(Hue::Panel), GlobalZIndex::from(Layer::Note));
    let place = Node { row_gap: px(8), ..side().padded(16, 16) };
    (Name::new("Question"), OnBack(neither), place, layer, DespawnOnExit(Screen::Editor), content)
}

/// The field is built again when an undo or another board has changed the name.
fn show_title(
    mut commands: Commands,
    editing: Res<Editing>,
    holder: Single<(Entity, &mut TitleHolder)>,
) {
    let ((entity, mut holder), name) = (holder.into_inner(), &editing.editor.draft().name);
    if holder.0.replace(name.clone()).as_ref() != Some(name) {
        let (label, name) = (say!("board-name"), name.to_string());
        let field = ui::field(Action::EditTitle, label, &name, Title::shorten, px(136));
        commands.entity(entity).despawn_children().with_child(field);
    }
}

fn take_title(
    mut editing: ResMut<Editing>,
    holder: Single<(&mut TitleHolder, &Children)>,
    fields: Query<&EditableText>,
) {
    let (mut holder, children) = holder.into_inner();
    let typed =
        fields.iter_many(children).next().map(|field| Title::from(field.value().to_string()));
    if let Some(typed) = typed.filter(|typed| holder.0.as_ref() != Some(typed)) {
        let id = editing.editor.id();
        editing.editor.rename(id, typed.clone());
        holder.0 = Some(typed);
    }
}
