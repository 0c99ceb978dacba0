//! The screens that Esc leads back through. The screen changes only through this stack.

use bevy::prelude::*;

use super::Session;
use crate::{game::shell::Screen, modes::Run};

#[derive(Resource, Default)]
pub(crate) struct BackStack {
    /// The screens beneath the top one, the menu first.
    beneath: Vec<Place>,
    /// The screen that is open, or will be from the next frame on.
    top: Place,
}

#[derive(Default)]
struct Place {
    screen: Screen,
    /// The board that was on the screen, which comes back with it.
    suspended: Option<(Run, Session)>,
}

impl BackStack {
    pub(crate) fn top(&self) -> Screen {
        self.top.screen
    }

    /// Returns the screen that [`BackStack::pop`] leads to.
    pub(crate) fn beneath(&self) -> Option<Screen> {
        self.beneath.last().map(|place| place.screen)
    }

    /// Goes to a screen with only its parents beneath it.
    pub(crate) fn open(&mut self, screen: Screen) {
        let parents = std::iter::successors(screen.parent(), |screen| screen.parent());
        self.beneath = parents.map(|screen| Place { screen, suspended: None }).collect();
        self.beneath.reverse();
        self.replace(screen);
    }

    /// Goes to a screen that replaces the current one.
    pub(crate) fn replace(&mut self, screen: Screen) {
        self.top = Place { screen, suspended: None };
    }

    /// Goes to a screen that lies over the current one, and keeps the current one's board.
    pub(super) fn push(&mut self, screen: Screen, suspended: Option<(Run, Session)>) {
        self.beneath.push(Place { screen: self.top.screen, suspended });
        self.replace(screen);
    }

    /// Goes back one screen, but never leaves the menu.
    pub(crate) fn pop(&mut self) {
        if let Some(place) = self.beneath.pop() {
            self.top = place;
        }
    }

    /// Whether the top screen's board is about to come back, in place of the present one.
    pub(crate) fn is_restoring(&self) -> bool {
        self.top.suspended.is_some()
    }

    pub(super) fn take_suspended(&mut self) -> Option<(Run, Session)> {
        self.top.suspended.take()
    }
}
