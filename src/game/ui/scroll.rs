//! A strip that is wider than the window, and scrolls sideways.

use std::time::Duration;

use bevy::{input_focus::InputFocus, math::CompassQuadrant, prelude::*, window::PrimaryWindow};

use crate::game::{
    art::Eased,
    input::{Action, Actions, BoardInput, Look, Scrollable, Turn},
    shell::{Pace, Settings, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scroll.in_set(Step::Show));
}

/// A scroller's node is as wide as the window. Lengths are in UI units.
#[derive(Component)]
#[require(Scrollable, ScrollPosition)]
pub(crate) struct Scroller {
    pages: usize,
    page_width: f32,
    left: Eased<f32>,
}

impl Scroller {
    pub(crate) fn new(pages: usize, page_width: f32, left: f32) -> Self {
        Self { pages, page_width, left: Eased::resting_at(left, Duration::from_millis(240)) }
    }
}

/// Tells whether a node lies in the window, or so near that scrolling will soon bring it in.
pub(crate) fn is_near_window(
    node: &ComputedNode,
    place: &UiGlobalTransform,
    window: &Window,
) -> bool {
    const NEAR: f32 = 128.0;
    let half = window.physical_width() as f32 / 2.0;
    (place.translation.x - half).abs()
        < half + node.size().x / 2.0 + NEAR / node.inverse_scale_factor()
}

fn scroll(
    (mut pace, mut actions): (Pace, Actions),
    scroller: Option<Single<(Entity, &mut Scroller, &mut ScrollPosition)>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (interface, settings, focus): (Res<UiScale>, Res<Settings>, Res<InputFocus>),
    (places, parents): (Query<&UiGlobalTransform>, Query<&ChildOf>),
    mut was_focused: Local<Option<Entity>>,
) {
    const A_NOTCH: f32 = 144.0;
    /// A button that gets the focus is brought this far in from the window's edges.
    const MARGIN: f32 = 272.0;
    let (actions, focused) = (Vec::from_iter(actions.read()), focus.get());
    let has_moved = std::mem::replace(&mut *was_focused, focused) != focused;
    let Some((entity, mut scroller, position)) = scroller.map(Single::into_inner) else { return };
    let (scale, width) = (window.scale_factor() * interface.0, window.width() / interface.0);
    let (page, now) = (scroller.page_width, pace.now());
    let furthest = (scroller.pages as f32 * page - width).max(0.0);
    let (mut left, mut is_eased) = (scroller.left.target().min(furthest), settings.has_motion());
    for action in actions {
        left = match *action {
            Action::Scroll(notches) if notches.is_finite() => left - notches * A_NOTCH,
            Action::Turn(Turn::Back) => ((left / page).ceil() - 1.0) * page,
            Action::Turn(Turn::On) => ((left / page).floor() + 1.0) * page,
            Action::Board(BoardInput::Look(Look::Towards(CompassQuadrant::West))) => left - A_NOTCH,
            Action::Board(BoardInput::Look(Look::Towards(CompassQuadrant::East))) => left + A_NOTCH,
            Action::Board(BoardInput::Look(Look::Drag(by))) if by.is_finite() => {
                is_eased = false;
                left - by.x / scale
            }
            _ => continue,
        }
        .clamp(0.0, furthest);
    }
    let is_inside = |&button: &Entity| parents.iter_ancestors(button).any(|it| it == entity);
    let newly_focused = focused.filter(|_| has_moved && !scroller.is_added()).filter(is_inside);
    if let Some(place) = newly_focused.and_then(|button| places.get(button).ok()) {
        let middle = position.x + place.translation.x / scale;
        left = left.max(middle + MARGIN - width).min(middle - MARGIN).clamp(0.0, furthest);
    }
    scroller.left.aim(left, now);
    if !is_eased || scroller.is_added() {
        scroller.left.arrive();
    }
    position.map_unchanged(|position| &mut position.0.x).set_if_neq(scroller.left.value(now));
    if scroller.left.is_moving(now) {
        pace.stay_awake();
    }
}
