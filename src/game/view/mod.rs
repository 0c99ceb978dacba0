//! Draws any position. A view is an entity that has its own tiles and its own [`Layout`].
//!
//! An [`Animated`] view is made of sprites, and a [`Still`] one is a picture in a UI node. Neither
//! knows whose tiles it shows.

mod backdrop;
mod badges;
mod brush;
mod cursor;
mod demo;
mod flights;
mod layout;
mod lights;
mod line;
mod marks;
mod picking;
mod pop;
mod pose;
mod scroll_bars;
pub(crate) mod sheet;
mod sketch;
mod spawning;
mod still;
mod tile_motion;
mod zoom;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::{
    board::{Gravity, Kind, Position, Route},
    game::{
        art::Piece,
        shell::{Pace, Step},
    },
    records::LineColour,
    round::{Item, Round, Tile, TileId, Tiles},
};
pub(crate) use backdrop::{Backdrop, Depth, world_point};
pub(crate) use cursor::{Cursor, SeatCursors};
pub(crate) use demo::{demo, gravity_example};
pub(crate) use layout::Layout;
pub(crate) use lights::{Highlights, Lighting, hue_of, hue_of_seat};
pub(crate) use picking::Picker;
pub(crate) use pose::Pose;
pub(crate) use sheet::Sheet;
pub(crate) use sketch::{Sign, Sketch, segments};
pub(crate) use still::{Blueprint, KeptPieces, Still};
pub(crate) use tile_motion::{Dragged, HoldsSlides, Shake};
pub(crate) use zoom::Zoom;
#[cfg(test)]
pub(crate) use {brush::Brush, line::Part, marks::Overlay, spawning::TileSprite};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowLink>();
    let steps = (Draw::Feed, Draw::Spawn, Draw::Move, Draw::Dress);
    app.configure_sets(Update, steps.chain().in_set(Step::Show));
    // Tiles are numbered within one round, so no sprite may outlive the `View` that it was made
    // for.
    app.add_observer(|old: On<Discard, View>, mut commands: Commands| {
        commands.entity(old.entity).queue_silenced(|mut view: EntityWorldMut| {
            view.despawn_related::<Contents>();
        });
    });
    app.add_systems(PostUpdate, wake_after_effects);
    app.add_plugins((
        backdrop::plugin,
        demo::plugin,
        sheet::plugin,
        spawning::plugin,
        tile_motion::plugin,
        lights::plugin,
        cursor::plugin,
        (badges::plugin, marks::plugin, flights::plugin),
        brush::plugin,
        line::plugin,
        pop::plugin,
        sketch::plugin,
        scroll_bars::plugin,
        still::plugin,
    ));
}

/// The steps within [`Step::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    /// The owner of each view tells it what to show.
    Feed,
    Spawn,
    Move,
    /// Each piece gets its part of its view's sheet.
    Dress,
}

/// The tiles that a view shows. Inserting it starts the view afresh, and removing it empties the
/// view.
#[derive(Component, PartialEq)]
pub(crate) struct View {
    tiles: Tiles,
    /// The kinds of all tiles that may appear, even after an undo.
    kinds: BTreeSet<Kind>,
    /// What the marks and pushes of the round are drawn with.
    twist_pieces: BTreeSet<Piece>,
    /// The tiles that have a badge.
    items: BTreeMap<TileId, Item>,
    /// The latest change, which is taken once the sprites have followed it.
    change: Option<TileChange>,
    /// Whether the latest change was a link.
    follows_a_link: bool,
}

/// Why the tiles have changed, which decides how they move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileChange {
    /// The tiles grow in a sweep across the board.
    Dealt,
    /// The tiles slide once the line is drawn.
    Linked,
    /// The tiles that have come back grow.
    Undone,
    /// The new ones grow.
    Added,
    Shuffled,
}

impl View {
    pub(crate) fn new(position: Position) -> Self {
        Self::of(&Round::new(position))
    }

    pub(crate) fn of(round: &Round) -> Self {
        let kinds = round.start().grid().tiles().map(|(_, kind)| kind).collect();
        let (tiles, twist_pieces) =
            (round.tiles().clone(), Piece::for_twists(round.start()).collect());
        Self { tiles, kinds, twist_pieces, items: default(), change: None, follows_a_link: false }
    }

    pub(crate) fn with_items(self, items: BTreeMap<TileId, Item>) -> Self {
        Self { items, ..self }
    }

    pub(crate) fn after(self, change: Option<TileChange>) -> Self {
        Self { change, ..self }
    }

    /// The tiles must belong to the same round as those before.
    pub(crate) fn show(&mut self, tiles: &Tiles, change: TileChange) {
        (self.tiles, self.change) = (tiles.clone(), Some(change));
        self.follows_a_link = change == TileChange::Linked;
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    fn has_moving_tiles(&self) -> bool {
        let variant = self.tiles.position().variant();
        variant.gravity != Gravity::Off || variant.has_sliding
    }
}

/// Makes a view of sprites. Its owner gives it a [`Layout`], in the window's pixels.
#[derive(Component, Default)]
#[require(sheet::Sheet, brush::Brushes, Highlights, Cursor, SeatCursors, HoldsSlides, Dragged)]
pub(crate) struct Animated;

/// Names the view that a sprite belongs to.
#[derive(Component, Clone, Copy, PartialEq)]
#[relationship(relationship_target = Contents)]
pub(crate) struct InView(pub(crate) Entity);

#[derive(Component)]
#[relationship_target(relationship = InView, linked_spawn)]
pub(crate) struct Contents(Vec<Entity>);

/// Asks a view to draw a link's line and to pop its two tiles.
#[derive(Message)]
pub(crate) struct ShowLink {
    pub(crate) view: Entity,
    /// The tiles, on the cells from which they go.
    pub(crate) tiles: [Tile; 2],
    /// The tiles that a push moves first, on the cells where it puts them.
    pub(crate) pushed: Vec<Tile>,
    /// A bomb takes its tiles without a line.
    pub(crate) route: Option<Route>,
    pub(crate) flair: Flair,
}

/// What sets one link's look apart from another's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flair {
    pub(crate) combo: u32,
    /// With `None` the line has the colour that the player has chosen.
    pub(crate) colour: Option<LineColour>,
}

impl Flair {
    /// Goes from 0 for a single link to 1 for a combo of eight.
    fn heat(self) -> f32 {
        (self.combo.clamp(1, 8) - 1) as f32 / 7.0
    }
}

/// Marks a line, a pop or anything else that shows a move which is already made, and then despawns.
#[derive(Component, Default)]
pub(crate) struct Effect;

/// What has waited for an effect goes on in the frame after its end.
fn wake_after_effects(mut pace: Pace, mut ended: RemovedComponents<Effect>) {
    if ended.read().count() > 0 {
        pace.stay_awake();
    }
}
