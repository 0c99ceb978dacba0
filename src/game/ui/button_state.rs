//! How a button shows hover, press, focus and choice.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use crate::game::{
    art::{Drawing, Hue, Icon, Palette},
    input::{Pointer, Target},
    shell::{More, Step, is_loaded, visible_if},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_state, show_tooltips, tick_boxes).after(Step::Show).run_if(is_loaded),
    );
}

/// A button's colour at rest.
#[derive(Component)]
pub(super) struct Fill(pub(super) Hue);

/// Tells whether an option is the one in effect.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Chosen(pub(crate) bool);

#[derive(Component)]
pub(super) struct Tooltip;

#[derive(Component)]
pub(super) struct Checkbox;

/// Returns the button that the focus is seen to be on.
fn ringed(focus: &InputFocus, is_visible: &InputFocusVisible) -> Option<Entity> {
    focus.get().filter(|_| is_visible.0)
}

fn show_state(
    (pointer, palette): (Res<Pointer>, Res<Palette>),
    (focus, is_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    mut buttons: Query<(
        Entity,
        &Fill,
        Option<&Chosen>,
        Has<Checkbox>,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut Outline,
        &mut ZIndex,
    )>,
) {
    for (button, fill, chosen, is_a_switch, mut background, mut border, mut outline, mut depth) in
        &mut buttons
    {
        let is_chosen = chosen == Some(&Chosen(true)) && !is_a_switch;
        let resting = Oklcha::from(palette.of(if is_chosen { Hue::Chosen } else { fill.0 }));
        // A pale button gets darker and any other lighter, since there is no room beyond white or
        // black.
        let is_pale = resting.lightness > 0.9;
        let lightness = match (pointer.over == Target::Button(button), pointer.held == Some(button))
        {
            (false, _) => resting.lightness,
            (true, false) if is_pale => resting.lightness - 0.05,
            (true, true) if is_pale => resting.lightness - 0.1,
            (true, false) => (resting.lightness + 0.06).max(0.3),
            (true, true) => (resting.lightness - 0.05).max(0.18),
        };
        background.set_if_neq(BackgroundColor(resting.with_lightness(lightness).into()));
        let edge = if is_chosen { Hue::Accent } else { Hue::Edge };
        border.set_if_neq(BorderColor::all(palette.of(edge)));
        let is_ringed = ringed(&focus, &is_visible) == Some(button);
        // The focused button comes to the front, or the next one would hide a side of its ring.
        depth.set_if_neq(ZIndex(is_ringed.into()));
        outline.set_if_neq(match fill.0 {
            _ if is_ringed => Outline::new(px(3), px(1), palette.of(Hue::Text)),
            Hue::Button => Outline::new(px(1), px(0), palette.of(Hue::Rim)),
            _ => Outline::new(px(0), px(0), Color::NONE),
        });
    }
}

fn tick_boxes(
    switches: Query<(Entity, &Chosen), (With<Checkbox>, Changed<Chosen>)>,
    children: Query<&Children>,
    mut boxes: Query<&mut Drawing>,
) {
    for (switch, &Chosen(is_on)) in &switches {
        if let Some(mut drawing) =
            boxes.iter_many_mut(children.iter_descendants(switch)).fetch_next()
        {
            *drawing = Drawing::Icon(if is_on { Icon::Checked } else { Icon::Unchecked });
        }
    }
}

fn show_tooltips(
    (pointer, more): (Res<Pointer>, Res<State<More>>),
    (focus, is_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    places: Query<(&UiGlobalTransform, &ComputedNode)>,
    mut tooltips: Query<(&ChildOf, &mut Node, &mut Visibility), With<Tooltip>>,
) {
    let pointed_at = if let Target::Button(button) = pointer.over { Some(button) } else { None };
    let wanted = ringed(&focus, &is_visible)
        .filter(|&button| tooltips.iter().any(|(of, ..)| of.parent() == button))
        .or(pointed_at)
        // The open list stands where a tooltip would.
        .filter(|_| *more.get() == More::Closed);
    for (owner, mut node, mut visibility) in &mut tooltips {
        let is_at_top = places
            .get(owner.parent())
            .is_ok_and(|(at, button)| at.translation.y < 2.0 * button.size().y);
        let (top, bottom) = if is_at_top { (px(48), Val::Auto) } else { (Val::Auto, px(48)) };
        if node.top != top || node.bottom != bottom {
            (node.top, node.bottom) = (top, bottom);
        }
        visibility.set_if_neq(visible_if(wanted == Some(owner.parent())));
    }
}
