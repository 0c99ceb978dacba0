//! Which button has the keyboard's or the gamepad's focus. With no panel open those devices control
//! the board instead, and Tab leads to the strips around it.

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

use super::{Action, BoardInput, Controller, Device, ListField, OnlineAction, RowsAction};

/// A key or a gamepad's button.
pub(super) enum KeyPress {
    Shortcut(Action),
    Arrow(CompassQuadrant),
    Confirm,
    Tab { backwards: bool },
}

/// A bar beside the board. Its buttons can be reached while no scope is open.
#[derive(Component)]
pub(crate) struct Strip;

/// A panel or screen. The frontmost scope keeps the focus among its own buttons.
#[derive(Component, Default)]
#[require(GlobalZIndex)]
pub(crate) struct FocusScope;

/// The button that has the focus when its scope opens.
#[derive(Component)]
pub(crate) struct MainButton;

/// The scope that had the focus, and what its button did.
#[derive(Resource, Default)]
pub(super) struct LastFocus(Option<(Entity, Action)>);

#[derive(SystemParam)]
pub(crate) struct Focus<'w, 's> {
    focused: ResMut<'w, InputFocus>,
    visible: ResMut<'w, InputFocusVisible>,
    device: ResMut<'w, Device>,
    controller: ResMut<'w, Controller>,
    strips: Query<'w, 's, (Entity, &'static UiGlobalTransform), With<Strip>>,
    scopes: Query<'w, 's, (Entity, &'static GlobalZIndex), With<FocusScope>>,
    scrollers: Query<'w, 's, Entity, With<super::Scrollable>>,
    children: Query<'w, 's, &'static Children>,
    buttons: Query<
        'w,
        's,
        (&'static Action, &'static ComputedNode, &'static UiGlobalTransform, Has<MainButton>),
    >,
}

/// When a scope rebuilds its buttons, the focus moves to the new button with the same action.
pub(super) fn keep_in_front(mut focus: Focus, last: Res<LastFocus>) {
    let (front, focused) = (focus.front(), focus.get());
    if !focused.is_some_and(|focused| focus.reachable().contains(&focused)) {
        let last = last.0.filter(|&(scope, _)| Some(scope) == front);
        let same = last.and_then(|(_, action)| focus.button_for(action));
        match same.or_else(|| focus.main()) {
            Some(button) => focus.focused.set(button, FocusCause::Navigated),
            None if focused.is_some() => focus.focused.clear(),
            None => {}
        }
    }
}

pub(super) fn note(focus: Focus, mut last: ResMut<LastFocus>) {
    last.0 = focus.front().zip(focus.action());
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

    fn action(&self) -> Option<Action> {
        self.action_of(self.get()?)
    }

    fn button_for(&self, action: Action) -> Option<Entity> {
        self.reachable().into_iter().find(|&button| self.action_of(button) == Some(action))
    }

    fn main(&self) -> Option<Entity> {
        let is_main =
            |&button: &Entity| self.buttons.get(button).is_ok_and(|(.., is_main)| is_main);
        self.reachable().into_iter().find(is_main)
    }

    fn is_in_a_strip(&self) -> bool {
        self.front().is_none() && self.get().is_some()
    }

    /// Gives the keys back to the board. Returns whether a strip had them.
    pub(crate) fn leave_strip(&mut self) -> bool {
        let is_in_a_strip = self.is_in_a_strip();
        if is_in_a_strip {
            self.focused.clear();
        }
        is_in_a_strip
    }

    pub(super) fn obey(&mut self, controller: Controller, press: KeyPress) -> Option<Action> {
        let device = controller.device();
        (self.visible.0, *self.controller) = (true, controller);
        if device == Device::Gamepad || !matches!(press, KeyPress::Shortcut(_)) {
            *self.device = device;
        }
        let is_in_a_strip = self.is_in_a_strip();
        match (press, self.action()) {
            (KeyPress::Arrow(way), _) if is_in_a_strip => match way {
                CompassQuadrant::North | CompassQuadrant::South => self.focused.clear(),
                _ => self.tab(way == CompassQuadrant::West),
            },
            (KeyPress::Shortcut(action), _) => return Some(action),
            (KeyPress::Tab { backwards }, _) => self.tab(backwards),
            (KeyPress::Arrow(way), None) => {
                return Some(Action::Board(BoardInput::MoveCursor(controller, way)));
            }
            (KeyPress::Arrow(way), Some(_)) => self.go_to(self.neighbour(way)),
            (KeyPress::Confirm, Some(Action::EditName)) => self.go_to(self.main()),
            (KeyPress::Confirm, Some(Action::EditAddress)) => {
                return Some(Action::Online(OnlineAction::Connect));
            }
            (KeyPress::Confirm, Some(Action::EditList(ListField::Right))) => {
                return Some(RowsAction::Save.into());
            }
            (KeyPress::Confirm, Some(Action::EditList(ListField::Title))) => {
                self.go_to(self.button_for(Action::EditList(ListField::Left)))
            }
            (KeyPress::Confirm, Some(Action::EditList(_))) => self.tab(false),
            (KeyPress::Confirm, pressed) => {
                return pressed.or(Some(Action::Board(BoardInput::PickAtCursor(controller))));
            }
        }
        None
    }

    /// A click moves the focus only into a text field, or out of a text field or a strip.
    pub(super) fn follow_click(
        &mut self,
        device: Device,
        action: Option<Action>,
    ) -> Option<Action> {
        (self.visible.0, *self.device) = (false, device);
        let action = action?;
        let loses_focus =
            self.action().is_some_and(|focused| focused.is_a_field() || self.front().is_none());
        match self.button_for(action).filter(|_| action.is_a_field()) {
            Some(field) => self.focused.set(field, FocusCause::Pressed),
            None if loses_focus => self.focused.clear(),
            None => {}
        }
        Some(action)
    }

    /// Returns the buttons of the scope in front, or else of the strips, in reading order.
    fn reachable(&self) -> Vec<Entity> {
        let mut strips = Vec::from_iter(self.strips.iter().filter(|_| self.front().is_none()));
        strips.sort_by(|(_, a), (_, b)| a.translation.y.total_cmp(&b.translation.y));
        let roots = self.front().into_iter().chain(strips.into_iter().map(|(strip, _)| strip));
        let inside = roots.flat_map(|scope| self.children.iter_descendants_depth_first(scope));
        inside.filter(|&entity| self.buttons.contains(entity)).collect()
    }

    fn go_to(&mut self, button: Option<Entity>) {
        if let Some(button) = button {
            self.focused.set(button, FocusCause::Navigated);
        }
    }

    fn neighbour(&self, way: CompassQuadrant) -> Option<Entity> {
        let area = |entity| {
            let (_, node, transform, _) = self.buttons.get(entity).ok()?;
            Some(FocusableArea { entity, position: transform.translation, size: node.size() })
        };
        let others: Vec<_> = self.reachable().into_iter().filter_map(area).collect();
        // Within a strip that scrolls, the next button may lie further off than those around it.
        let strips =
            self.scrollers.iter().map(|it| Vec::from_iter(self.children.iter_descendants(it)));
        let is_sideways = matches!(way, CompassQuadrant::East | CompassQuadrant::West);
        let own =
            strips.filter(|strip| is_sideways && self.get().is_some_and(|it| strip.contains(&it)));
        let along = Vec::from_iter(own.flatten().filter_map(area));
        let octant = CompassOctant::from(Dir2::from(way));
        let (from, anywhere) = (area(self.get()?)?, AutoNavigationConfig::default());
        // A wide button in the next line would otherwise be nearer than the one right beside this.
        let beside = AutoNavigationConfig {
            min_alignment_factor: 0.5,
            max_search_distance: Some(from.size.min_element()),
            ..anywhere.clone()
        };
        let tries = [(&along, &anywhere), (&others, &beside), (&others, &anywhere)];
        tries.iter().find_map(|(among, how)| find_best_candidate(&from, octant, among, how))
    }

    /// After the last button of the strips, the focus goes back to the board.
    fn tab(&mut self, backwards: bool) {
        let mut order = self.reachable();
        if backwards {
            order.reverse();
        }
        let after = order.iter().skip_while(|&&button| Some(button) != self.get()).nth(1);
        match after {
            None if self.is_in_a_strip() => self.focused.clear(),
            _ => self.go_to(after.or(order.first()).copied()),
        }
    }
}
