//! Where the mouse is, and what a click there means.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiStack, window::PrimaryWindow};

use super::Action;

/// A UI node that hides the table from the pointer. Buttons do so without it.
#[derive(Component, Default)]
pub(in crate::game) struct Solid;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game) enum Target {
    #[default]
    Nothing,
    /// At this physical pixel.
    Table(Vec2),
    Button(Entity),
}

#[derive(Resource, Default)]
pub(in crate::game) struct Pointer {
    pixel: Option<Vec2>,
    pub(in crate::game) over: Target,
    /// The button that the press now held began on.
    pub(in crate::game) held: Option<Entity>,
}

#[derive(SystemParam)]
pub(super) struct Pointing<'w, 's> {
    pointer: ResMut<'w, Pointer>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    stack: Res<'w, UiStack>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static Action>),
        Or<(With<Solid>, With<Action>)>,
    >,
}

impl Pointing<'_, '_> {
    pub(super) fn move_to(&mut self, logical: Option<Vec2>) {
        // Bevy divided by the scale factor. Its rounding must not push a pixel over a cell's edge.
        const ROUNDING: f32 = 0.01;
        self.pointer.pixel = logical.map(|point| point * self.window.scale_factor() + ROUNDING);
        self.look();
    }

    pub(super) fn look(&mut self) {
        self.pointer.over =
            self.pointer.pixel.map_or(Target::Nothing, |pixel| self.target_at(pixel));
    }

    fn target_at(&self, pixel: Vec2) -> Target {
        let hit = self.stack.uinodes.iter().rev().find_map(|&entity| {
            let (node, transform, action) = self.nodes.get(entity).ok()?;
            node.contains_point(*transform, pixel)
                .then(|| action.map_or(Target::Nothing, |_| Target::Button(entity)))
        });
        hit.unwrap_or(Target::Table(pixel))
    }

    pub(super) fn on_table(&self) -> Option<Vec2> {
        if let Target::Table(pixel) = self.pointer.over { Some(pixel) } else { None }
    }

    /// A tile is picked on the press, as that feels instant.
    pub(super) fn press(&mut self) -> Option<Action> {
        self.look();
        match self.pointer.over {
            Target::Table(pixel) => return Some(Action::PressAt(pixel)),
            Target::Button(button) => self.pointer.held = Some(button),
            Target::Nothing => {}
        }
        None
    }

    /// A button acts on the release, so that the player can still slide off it.
    pub(super) fn release(&mut self) -> Option<Action> {
        let button =
            self.pointer.held.take().filter(|&held| self.pointer.over == Target::Button(held))?;
        self.nodes.get(button).ok()?.2.copied()
    }
}
