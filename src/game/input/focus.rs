//! Which button the keyboard is on. With no panel open, the keys work the board instead.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::{CompassOctant, CompassQuadrant},
    prelude::*,
};

use super::Action;

/// A panel or screen. The one in front keeps the focus among its own buttons.
#[derive(Component, Default)]
#[require(GlobalZIndex)]
pub(in crate::game) struct FocusScope;

/// The button that has the focus when its scope opens.
#[derive(Component)]
pub(in crate::game) struct MainButton;

#[derive(SystemParam)]
pub(super) struct Focus<'w, 's> {
    focused: ResMut<'w, InputFocus>,
    visible: ResMut<'w, InputFocusVisible>,
    scopes: Query<'w, 's, (Entity, &'static GlobalZIndex), With<FocusScope>>,
    children: Query<'w, 's, &'static Children>,
    buttons: Query<
        'w,
        's,
        (&'static Action, &'static ComputedNode, &'static UiGlobalTransform, Has<MainButton>),
    >,
}

pub(super) fn keep_in_front(mut focus: Focus) {
    let reachable = focus.reachable();
    if focus.focused.get().is_some_and(|focused| reachable.contains(&focused)) {
        return;
    }
    match reachable
        .into_iter()
        .find(|&button| focus.buttons.get(button).is_ok_and(|(.., is_main)| is_main))
    {
        Some(main) => focus.focused.set(main, FocusCause::Navigated),
        None if focus.focused.get().is_some() => focus.focused.clear(),
        None => {}
    }
}

impl Focus<'_, '_> {
    /// The buttons of the scope in front, in reading order.
    fn reachable(&self) -> Vec<Entity> {
        let front = self.scopes.iter().max_by_key(|(_, depth)| depth.0);
        let inside = front
            .into_iter()
            .flat_map(|(scope, _)| self.children.iter_descendants_depth_first(scope));
        inside.filter(|&entity| self.buttons.contains(entity)).collect()
    }

    pub(super) fn hide(&mut self) {
        self.visible.0 = false;
    }

    fn go_to(&mut self, button: Option<Entity>) {
        self.visible.0 = true;
        if let Some(button) = button {
            self.focused.set(button, FocusCause::Navigated);
        }
    }

    pub(super) fn steer(&mut self, way: CompassQuadrant) -> Option<Action> {
        let area = |entity| {
            let (_, node, transform, _) = self.buttons.get(entity).ok()?;
            Some(FocusableArea { entity, position: transform.translation, size: node.size() })
        };
        let Some(from) = self.focused.get().and_then(area) else {
            self.go_to(None);
            return Some(Action::MoveCursor(way));
        };
        let others: Vec<_> = self.reachable().into_iter().filter_map(area).collect();
        let octant = CompassOctant::from(Dir2::from(way));
        self.go_to(find_best_candidate(&from, octant, &others, &AutoNavigationConfig::default()));
        None
    }

    pub(super) fn tab(&mut self, backwards: bool) {
        let mut order = self.reachable();
        if backwards {
            order.reverse();
        }
        let after = order.iter().skip_while(|&&button| Some(button) != self.focused.get()).nth(1);
        self.go_to(after.or(order.first()).copied());
    }

    pub(super) fn confirm(&mut self) -> Option<Action> {
        match self.focused.get() {
            Some(button) => self.buttons.get(button).ok().map(|(&action, ..)| action),
            None => {
                self.go_to(None);
                Some(Action::PickAtCursor)
            }
        }
    }
}
