//! Buttons, and how they show hover, press, focus and choice.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{column, icon, paragraph, row, text, tinted_icon};
use crate::game::{
    Step,
    assets::{Icons, Svg},
    input::{Action, MainButton, Pointer, Target, Turn},
    theme::{self, Type},
    visible_if,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_state, show_tooltips).after(Step::Show));
}

/// A button's colour at rest.
#[derive(Component)]
struct Fill(Color);

/// Whether an option is the one in effect.
#[derive(Component, Default, PartialEq)]
pub(in crate::game) struct Chosen(pub(in crate::game) bool);

/// The picture on the button that does this.
#[derive(Component)]
pub(in crate::game) struct IconOf(pub(in crate::game) Action);

#[derive(Component)]
struct Tooltip;

fn rounded(node: Node) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..node
    }
}

fn pressable(action: Action, fill: Color, node: Node) -> impl Bundle {
    (
        action,
        Fill(fill),
        rounded(node),
        BackgroundColor(fill),
        Outline::new(px(2), px(2), Color::NONE),
    )
}

fn labelled() -> Node {
    Node { min_height: px(48), padding: UiRect::horizontal(px(16)), flex_grow: 1.0, ..default() }
}

pub(in crate::game) fn main_button(label: &str, action: Action) -> impl Bundle {
    let label =
        (Text::new(label), Type::Strong, TextColor(theme::ON_ACCENT), TextLayout::no_wrap());
    (pressable(action, theme::ACCENT, labelled()), MainButton, children![label])
}

/// With a line under its label that says what it leads to.
pub(in crate::game) fn main_button_with(
    label: &str,
    detail: String,
    action: Action,
) -> impl Bundle {
    let line = |words: String, style| {
        (Text(words), style, TextColor(theme::ON_ACCENT), TextLayout::no_wrap())
    };
    let node = Node {
        flex_direction: FlexDirection::Column,
        padding: UiRect::vertical(px(6)),
        ..labelled()
    };
    (
        pressable(action, theme::ACCENT, node),
        MainButton,
        children![line(label.to_owned(), Type::Strong), line(detail, Type::Small)],
    )
}

pub(in crate::game) fn button(label: &str, action: Action) -> impl Bundle {
    (pressable(action, theme::BUTTON, labelled()), children![text(label, Type::Strong)])
}

/// For the bare table, whose colour is too close to a plain button's.
pub(in crate::game) fn outlined_button(label: &str, action: Action) -> impl Bundle {
    let node = Node { border: UiRect::all(px(2)), ..labelled() };
    (pressable(action, theme::PANEL, node), children![text(label, Type::Strong)])
}

/// A button that is low enough for a strip.
pub(in crate::game) fn slim_button(label: &str, action: Action) -> impl Bundle {
    let node = Node {
        min_height: px(36),
        flex_grow: 0.0,
        padding: UiRect::horizontal(px(10)),
        ..labelled()
    };
    (pressable(action, theme::BUTTON, node), children![text(label, Type::Small)])
}

/// A line of a list: an icon, its name and its key.
pub(in crate::game) fn list_button(
    svg: &Handle<Svg>,
    name: &'static str,
    action: Action,
) -> impl Bundle + use<> {
    let line = Node { height: px(40), padding: UiRect::horizontal(px(8)), ..row(12) };
    (
        pressable(action, theme::PANEL, line),
        children![
            icon(svg, IconOf(action)),
            (text(name, Type::Body), Node { flex_grow: 1.0, ..default() }),
            text(action.key_name(), Type::Caption)
        ],
    )
}

fn share_of_a_row() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        border: UiRect::all(px(2)),
        ..column(0)
    }
}

/// One of a row of equal options. Its content is stacked in the middle.
pub(in crate::game) fn option(action: Action, is_chosen: bool) -> impl Bundle {
    let node = Node { padding: UiRect::vertical(px(4)), min_height: px(36), ..share_of_a_row() };
    (pressable(action, theme::PANEL, node), Chosen(is_chosen))
}

/// An option that is only as high as its row lets it be.
pub(in crate::game) fn tight_option(action: Action, is_chosen: bool) -> impl Bundle {
    (pressable(action, theme::PANEL, share_of_a_row()), Chosen(is_chosen))
}

/// The place of an option that cannot be chosen yet.
pub(in crate::game) fn closed_option(label: String) -> impl Bundle {
    (rounded(share_of_a_row()), BackgroundColor(theme::BAR), children![text(label, Type::Caption)])
}

/// A title between two arrows. An arrow that leads nowhere is dim.
pub(in crate::game) fn pager(
    title: String,
    can_turn: [bool; 2],
    icons: &Icons,
) -> impl Bundle + use<> {
    let arrow = |svg, turn, name: &str, can: bool| {
        let square = Node { width: px(36), height: px(36), flex_shrink: 0.0, ..default() };
        (
            pressable(Action::Turn(turn), theme::PANEL, square),
            AccessibleLabel(name.to_owned()),
            children![tinted_icon(svg, 24, if can { theme::TEXT } else { theme::IDLE })],
        )
    };
    (
        Node { flex_shrink: 0.0, align_items: AlignItems::Center, ..row(8) },
        children![
            arrow(&icons.earlier, Turn::Back, "Previous", can_turn[0]),
            (paragraph(title, Type::Strong, Justify::Center), Node { flex_grow: 1.0, ..default() }),
            arrow(&icons.later, Turn::On, "Next", can_turn[1]),
        ],
    )
}

/// A square button in a strip, with a tooltip that names it and its key.
pub(in crate::game) fn icon_button(
    svg: &Handle<Svg>,
    name: &'static str,
    action: Action,
) -> impl Bundle + use<> {
    let tooltip = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        padding: UiRect::axes(px(12), px(8)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(8)),
        ..row(8)
    };
    (
        pressable(
            action,
            theme::BAR,
            Node { width: px(40), height: px(40), flex_shrink: 0.0, ..default() },
        ),
        AccessibleLabel(name.to_owned()),
        children![
            icon(svg, IconOf(action)),
            (
                Tooltip,
                tooltip,
                Visibility::Hidden,
                BackgroundColor(theme::BAR),
                children![text(name, Type::Body), text(action.key_name(), Type::Caption)]
            ),
        ],
    )
}

fn show_state(
    pointer: Res<Pointer>,
    focus: Res<InputFocus>,
    focus_shows: Res<InputFocusVisible>,
    mut buttons: Query<(
        Entity,
        &Fill,
        Option<&Chosen>,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut Outline,
    )>,
) {
    for (button, fill, chosen, mut background, mut border, mut outline) in &mut buttons {
        let is_chosen = chosen == Some(&Chosen(true));
        let resting = Oklcha::from(if is_chosen { theme::CHOSEN } else { fill.0 });
        let lightening =
            match (pointer.over == Target::Button(button), pointer.held == Some(button)) {
                (true, true) => -0.05,
                (true, false) => 0.06,
                (false, _) => 0.0,
            };
        background.set_if_neq(BackgroundColor(
            resting.with_lightness(resting.lightness + lightening).into(),
        ));
        border.set_if_neq(BorderColor::all(if is_chosen { theme::ACCENT } else { theme::EDGE }));
        let ring =
            if focus_shows.0 && focus.get() == Some(button) { theme::FOCUS } else { Color::NONE };
        outline.set_if_neq(Outline { color: ring, ..*outline });
    }
}

fn show_tooltips(
    pointer: Res<Pointer>,
    places: Query<(&UiGlobalTransform, &ComputedNode)>,
    mut tooltips: Query<(&ChildOf, &mut Node, &mut Visibility), With<Tooltip>>,
) {
    for (owner, mut node, mut visibility) in &mut tooltips {
        let is_at_top =
            places.get(owner.parent()).is_ok_and(|(at, button)| at.translation.y < button.size().y);
        let (top, bottom) = if is_at_top { (px(48), Val::Auto) } else { (Val::Auto, px(48)) };
        if node.top != top || node.bottom != bottom {
            (node.top, node.bottom) = (top, bottom);
        }
        let is_wanted = pointer.over == Target::Button(owner.parent());
        visibility.set_if_neq(visible_if(is_wanted));
    }
}
