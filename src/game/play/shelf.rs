//! The unfinished games that are not being played.

use bevy::prelude::*;

use crate::modes::{Family, Run};

/// It holds at most one game of each family, with the latest last.
#[derive(Resource)]
pub(crate) struct Shelf(pub(in crate::game) Vec<Run>);

impl Shelf {
    pub(crate) fn latest(&self) -> Option<&Run> {
        self.0.last()
    }

    /// Returns this family's game, or else the latest of any.
    pub(crate) fn to_continue(&self, family: Family) -> Option<&Run> {
        self.0.iter().find(|run| run.mode().family() == family).or(self.latest())
    }

    pub(super) fn put(&mut self, run: Run) {
        self.remove(run.mode().family());
        self.0.push(run);
    }

    pub(super) fn remove(&mut self, family: Family) {
        self.0.retain(|run| run.mode().family() != family);
    }
}
