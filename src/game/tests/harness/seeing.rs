//! What a test can see of a game.

use std::time::Duration;

use bevy::{ecs::query::QueryFilter, prelude::*};

use super::Game;
use crate::game::{
    input::Action,
    pace::NextFrame,
    paint::Piece,
    play::{Mark, Sketch, TileSprite},
    states::Phase,
};

impl Game {
    pub(in crate::game::tests) fn count<F: QueryFilter>(&mut self) -> usize {
        let world = self.world();
        world.query_filtered::<(), F>().iter(world).count()
    }

    pub(in crate::game::tests) fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    fn texts(&mut self) -> Vec<String> {
        let world = self.world();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    #[track_caller]
    pub(in crate::game::tests) fn assert_says<const N: usize>(&mut self, all: [&str; N]) {
        for words in all {
            assert!(self.says(words), "no {words:?} in {:?}", self.texts());
        }
    }

    /// Unlike [`Game::says`], it leaves out words that are not laid out.
    pub(in crate::game::tests) fn shows(&mut self, words: &str) -> bool {
        let world = self.world();
        world
            .query::<(&Text, &ComputedNode)>()
            .iter(world)
            .any(|(text, node)| text.0 == words && !node.is_empty())
    }

    pub(in crate::game::tests) fn marks(&mut self) -> Vec<Mark> {
        let world = self.world();
        world
            .query::<&Sketch>()
            .iter(world)
            .flat_map(|sketch| &sketch.0)
            .map(|&(mark, _)| mark)
            .collect()
    }

    /// How long the game would sleep now; `None` is until the next input.
    pub(in crate::game::tests) fn sleep(&self) -> Option<Duration> {
        self.app.world().resource::<NextFrame>().delay(self.app.world().resource())
    }

    #[track_caller]
    pub(in crate::game::tests) fn assert_all_is_inside_the_window(&mut self) {
        let size = self.app.world().get::<Window>(self.window).unwrap().physical_size();
        let (window, world) = (Rect::from_corners(Vec2::ZERO, size.as_vec2()), self.world());
        let mut nodes = world.query_filtered::<(&ComputedNode, &UiGlobalTransform, Option<&Text>), Or<(With<Text>, With<Action>)>>();
        for (node, place, text) in nodes.iter(world) {
            let bounds = Rect::from_center_size(place.translation, node.size());
            assert_eq!(window.union(bounds), window, "{text:?}");
        }
    }

    /// Each tile has one sprite, with its picture, where a click picks it.
    #[track_caller]
    pub(in crate::game::tests) fn assert_sprites_equal_board(&mut self) {
        let (layout, world) = (self.layout(), self.world());
        let mut sprites = world.query_filtered::<(&Piece, &Sprite, &Transform), With<TileSprite>>();
        let mut shown: Vec<_> = (sprites.iter(world))
            .map(|(&piece, sprite, place)| {
                (
                    layout.cell_at(place.translation.xy() * Vec2::new(1.0, -1.0)),
                    piece,
                    sprite.rect.is_some(),
                )
            })
            .collect();
        shown.sort();
        let tiles = self.round().grid().tiles().filter(|_| self.phase() == Some(Phase::Running));
        assert_eq!(
            shown,
            tiles.map(|(cell, kind)| (Some(cell), Piece::Tile(kind), true)).collect::<Vec<_>>()
        );
    }
}
