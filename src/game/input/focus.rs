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

/// The scope that had the focus, and what its button did.
#[derive(Resource, Default)]
pub(super) struct LastFocus(Option<(Entity, Action)>);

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

/// Where a scope has built its buttons anew, the focus stays with the one that does the same.
pub(super) fn keep_in_front(mut focus: Focus, last: Res<LastFocus>) {
    let (front, focused) = (focus.front(), focus.get());
    if !focused.is_some_and(|focused| focus.reachable().contains(&focused)) {
        let same = last
            .0
            .filter(|&(scope, _)| Some(scope) == front)
            .and_then(|(_, action)| focus.button_for(action));
        match same.or_else(|| focus.main()) {
            Some(button) => focus.focused.set(button, FocusCause::Navigated),
            None if focused.is_some() => focus.focused.clear(),
            None => {}
        }
    }
}

pub(super) fn note(focus: Focus, mut last: ResMut<LastFocus>) {
    last.0 = focus.front().zip(focus.get().and_then(|button| focus.action_of(button)));
}

impl Focus<'_, '_> {
    pub(super) fn get(&self) -> Option<Entity> {
        self.focused.get()
    }

    fn front(&self) -> Option<Entity> {
        self.scopes.iter().max_by_key(|(_, depth)| depth.0).map(|(scope, _)| scope)
    }

    fn action_of(&self, button: Entity) -> Option<Action> {
        self.buttons.get(button).ok().map(|(&action, ..)| action)
    }

    fn button_for(&self, action: Action) -> Option<Entity> {
        self.reachable().into_iter().find(|&button| self.action_of(button) == Some(action))
    }

    fn main(&self) -> Option<Entity> {
        let is_main =
            |&button: &Entity| self.buttons.get(button).is_ok_and(|(.., is_main)| is_main);
        self.reachable().into_iter().find(is_main)
    }

    pub(super) fn go_to_main(&mut self) {
        self.go_to(self.main());
    }

    /// A click takes the focus only into a text field, and out of one.
    pub(super) fn follow_click(&mut self, action: Action) {
        let field = self.button_for(Action::EditName);
        match field {
            Some(field) if action == Action::EditName => {
                self.focused.set(field, FocusCause::Pressed)
            }
            Some(_) if field == self.get() => self.focused.clear(),
            _ => {}
        }
    }

    /// The buttons of the scope in front, in reading order.
    fn reachable(&self) -> Vec<Entity> {
        let inside = self
            .front()
            .into_iter()
            .flat_map(|scope| self.children.iter_descendants_depth_first(scope));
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
            Some(button) => self.action_of(button),
            None => {
                self.go_to(None);
                Some(Action::PickAtCursor)
            }
        }
    }
}
