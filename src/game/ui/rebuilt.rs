//! A part of the interface that is built again whenever what it shows has changed.

use bevy::{ecs::system::SystemParam, prelude::*};

/// The one entity with a `Part`, a component that records what the entity was built for.
#[derive(SystemParam)]
pub(crate) struct Rebuilt<'w, 's, Part: Component> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (Entity, &'static Part)>,
}

impl<Part: Component + PartialEq> Rebuilt<'_, '_, Part> {
    /// Replaces the entity if `wanted` differs from its part. With `None` there is no entity.
    pub(crate) fn show<Content: Bundle>(
        &mut self,
        wanted: Option<Part>,
        build: impl FnOnce(&Part) -> Content,
    ) {
        let shown = self.shown.single().ok();
        if shown.map(|(_, part)| part) == wanted.as_ref() {
            return;
        }
        if let Some((entity, _)) = shown {
            self.commands.entity(entity).despawn();
        }
        if let Some(part) = wanted {
            self.commands.spawn((build(&part), part));
        }
    }
}
