//! What a test can see of a game.

use std::{collections::BTreeSet, time::Duration};

use bevy::{ecs::query::QueryFilter, input_focus::InputFocus, prelude::*, text::TextLayoutInfo};

use super::Game;
use crate::{
    board::Cell,
    game::{
        art::{Hue, Palette, Piece, Scenery, Subject},
        input::Action,
        play::Board,
        shell::{NextFrame, Phase},
        ui::{Border, Scroller},
        view::{Backdrop, Overlay, Pose, Sign, Sketch, TileSprite},
    },
    round::Tile,
};

impl Game {
    pub(in crate::game::tests) fn count<F: QueryFilter>(&mut self) -> usize {
        let world = self.world();
        world.query_filtered::<(), F>().iter(world).count()
    }

    pub(in crate::game::tests) fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub(super) fn texts(&mut self) -> Vec<String> {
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

    pub(in crate::game::tests) fn marks(&mut self) -> Vec<Sign> {
        let world = self.world();
        world
            .query::<&Sketch>()
            .iter(world)
            .flat_map(|sketch| &sketch.0)
            .map(|&(mark, _)| mark)
            .collect()
    }

    /// Returns how long the game would sleep now. With `None` it sleeps until it is woken.
    pub(in crate::game::tests) fn sleep(&self) -> Option<Duration> {
        self.app.world().resource::<NextFrame>().delay(self.app.world().resource())
    }

    /// Returns the cell that the cursor is seen on.
    pub(in crate::game::tests) fn cursor(&mut self) -> Option<Cell> {
        let (layout, world) = (self.layout(), self.world());
        let mut pieces = world.query::<(&Piece, &Transform, &Visibility)>();
        let (_, place, _) = pieces
            .iter(world)
            .find(|&(&piece, _, seen)| piece == Piece::Cursor && seen != Visibility::Hidden)?;
        layout.cell_at(place.translation.xy() * Vec2::new(1.0, -1.0))
    }

    /// Returns the action of the button that the focus is seen on.
    pub(in crate::game::tests) fn focused(&mut self) -> Option<Action> {
        let world = self.world();
        let text_colour = world.resource::<Palette>().of(Hue::Text);
        let button = world.entity(world.resource::<InputFocus>().get()?);
        let is_ringed = button.get::<Outline>().is_some_and(|ring| ring.color == text_colour);
        let is_edged = button.get::<Border>() == Some(&Border(Hue::Accent));
        button.get().copied().filter(|_| is_ringed || is_edged)
    }

    /// Returns what the backdrop shows, and its pixels.
    pub(in crate::game::tests) fn backdrop(&mut self) -> (Subject, &Image) {
        let world = self.world();
        let scenery = world.query_filtered::<&Scenery, With<Backdrop>>().single(world).unwrap();
        let (subject, image) = scenery.painted().expect("the backdrop is painted");
        (subject, world.resource::<Assets<Image>>().get(image).unwrap())
    }

    /// A text with no ground of its own has a contrast of 4.5:1 with each pixel of the scene under it.
    #[track_caller]
    pub(in crate::game::tests) fn assert_text_stands_out_from_the_scene(&mut self) {
        let (window, scene) = (self.window_size(), self.backdrop().1.clone());
        let world = self.world();
        let mut texts =
            world.query::<(Entity, &Text, &TextColor, &ComputedNode, &UiGlobalTransform)>();
        let mut parents = world.query::<&ChildOf>();
        let (world, parents) = (&*world, parents.query(world));
        let is_opaque =
            |node| world.get::<BackgroundColor>(node).is_some_and(|it| it.0.is_fully_opaque());
        for (node, text, ink, size, place) in texts.iter(world) {
            if parents.iter_ancestors(node).any(is_opaque) {
                continue;
            }
            let under = Rect::from_center_size(place.translation, size.size());
            let [min, max] =
                [under.min, under.max].map(|at| (at / window * scene.size_f32()).as_uvec2());
            for (x, y) in (min.x..max.x).flat_map(|x| (min.y..max.y).map(move |y| (x, y))) {
                let [ink, ground] =
                    [ink.0, scene.get_color_at(x, y).unwrap()].map(|it| it.luminance() + 0.05);
                assert!((ink / ground).max(ground / ink) >= 4.5, "{text:?} at {x},{y} of {window}");
            }
        }
    }

    /// Returns the pixels that the tiles are cut from.
    pub(in crate::game::tests) fn sheet(&mut self) -> Vec<u8> {
        let world = self.world();
        let image = world
            .query_filtered::<&Sprite, With<TileSprite>>()
            .iter(world)
            .next()
            .unwrap()
            .image
            .id();
        world.resource::<Assets<Image>>().get(image).unwrap().data.clone().unwrap()
    }

    /// Each text and button lies within the window and within all that holds it, and covers no
    /// other on the same screen or panel.
    #[track_caller]
    pub(in crate::game::tests) fn assert_all_has_room(&mut self) {
        let window = Rect::from_corners(Vec2::ZERO, self.window_size());
        let world = self.world();
        let mut nodes = world.query_filtered::<(Entity, &InheritedVisibility, Option<&Text>, Option<&Action>), Or<(With<Text>, With<Action>)>>();
        let mut parents = world.query::<&ChildOf>();
        let (world, parents) = (&*world, parents.query(world));
        let bounds = |node| {
            let size = world.get::<ComputedNode>(node).unwrap().size();
            // A text's own node may have been squeezed.
            let ink = world
                .get::<TextLayoutInfo>(node)
                .filter(|_| world.get::<Text>(node).is_some() && size != Vec2::ZERO);
            let corner = world.get::<UiGlobalTransform>(node).unwrap().translation - size / 2.0;
            Rect::from_corners(
                corner,
                corner + ink.map_or(size, |ink| (ink.size * ink.scale_factor).max(size)),
            )
        };
        let mut seen: Vec<(Entity, Rect, String)> = Vec::new();
        for (node, _, text, action) in nodes.iter(world).filter(|(_, is_seen, ..)| is_seen.get()) {
            let is_cut_off = |&holder: &Entity| {
                text.is_some_and(|text| text.contains(super::LONGEST_NAME))
                    && world.get::<Node>(holder).unwrap().overflow == Overflow::clip_x()
            };
            let seen_part = parents.related(node).filter(is_cut_off).unwrap_or(node);
            // Each edge is rounded to a pixel on its own.
            let (own, name) =
                (bounds(seen_part).inflate(-1.5), format!("{text:?} {action:?} in {window:?}"));
            let holders = Vec::from_iter(parents.iter_ancestors(node));
            // A tooltip hangs outside its button.
            let layer =
                holders.iter().position(|&holder| world.get::<GlobalZIndex>(holder).is_some());
            let holders = &holders[..layer.map_or(holders.len(), |layer| layer + 1)];
            let scroller =
                holders.iter().position(|&holder| world.get::<Scroller>(holder).is_some());
            let rooms = holders.iter().map(|&holder| bounds(holder)).chain([window]);
            for (depth, mut room) in rooms.enumerate() {
                if scroller.is_some_and(|scroller| depth >= scroller) {
                    (room.min.x, room.max.x) = (f32::MIN, f32::MAX);
                }
                assert!(
                    own.is_empty() || room.union(own) == room,
                    "{name} at {own:?} is out of {room:?}"
                );
            }
            for (other, taken, its_name) in seen
                .iter()
                .filter(|(other, ..)| parents.root_ancestor(*other) == parents.root_ancestor(node))
            {
                let is_nested =
                    holders.contains(other) || parents.iter_ancestors(*other).any(|it| it == node);
                assert!(is_nested || own.intersect(*taken).is_empty(), "{name} covers {its_name}");
            }
            seen.push((node, own, name));
        }
    }

    /// It holds on every frame, as a sprite may be on its way to its cell.
    #[track_caller]
    pub(in crate::game::tests) fn assert_each_tile_has_its_sprite(&mut self) {
        let world = self.world();
        let mut sprites = world.query::<(&TileSprite, &Piece, &Pose, &Sprite)>();
        let mut shown = Vec::from_iter(sprites.iter(world).map(|(tile, &piece, pose, sprite)| {
            (tile.0, piece, pose.cell(), sprite.rect.is_some())
        }));
        shown.sort();
        let tiles = self
            .tiles_in_sight()
            .into_iter()
            .map(|tile| (tile.id, self.piece_of(tile), tile.cell, true));
        assert_eq!(shown, Vec::from_iter(tiles));

        let over =
            |tile: Tile| Piece::over(tile, self.round().position()).map(move |it| (tile.id, it));
        let wanted = BTreeSet::from_iter(self.tiles_in_sight().into_iter().flat_map(over));
        let world = self.world();
        let mut overlays = world.query_filtered::<(&ChildOf, &Piece, &Sprite), With<Overlay>>();
        let cut = overlays.iter(world).filter(|(.., sprite)| sprite.rect.is_some());
        let id = |parent: &ChildOf| world.get::<TileSprite>(parent.parent()).unwrap().0;
        assert_eq!(BTreeSet::from_iter(cut.map(|(parent, &piece, _)| (id(parent), piece))), wanted);
    }

    fn piece_of(&self, tile: Tile) -> Piece {
        let seats = self.app.world().resource::<Board>().seats();
        let is_selected = seats.iter().any(|seat| seat.selected() == Some(tile.id));
        if is_selected { Piece::face_of(tile) } else { Piece::of(tile) }
    }

    fn tiles_in_sight(&self) -> Vec<Tile> {
        let is_running = self.phase() == Some(Phase::Running) && !self.is_counting_down();
        Vec::from_iter(is_running.then(|| self.round().tiles().iter()).into_iter().flatten())
    }

    /// Checks of a game that is about to sleep that one more frame would show nothing new.
    #[track_caller]
    pub(in crate::game::tests) fn assert_nothing_is_stale(&mut self) {
        let before = self.picture();
        self.after(Duration::ZERO);
        let after = self.picture();
        let (gone, come) = (before.difference(&after), after.difference(&before));
        assert!(before == after, "{:#?} became {:#?}", Vec::from_iter(gone), Vec::from_iter(come));
    }

    /// Returns all that is drawn, in words.
    fn picture(&mut self) -> BTreeSet<String> {
        let world = self.world();
        let mut sprites = world.query::<(&InheritedVisibility, &Sprite, &GlobalTransform)>();
        let mut nodes = world.query::<(
            &InheritedVisibility,
            (&ComputedNode, &UiGlobalTransform, &BackgroundColor),
            (Option<&Text>, Option<&ImageNode>, Option<&Outline>),
        )>();
        let sprites = sprites.iter(world).filter(|(is_seen, ..)| is_seen.get());
        let sprites = sprites.map(|(_, sprite, place)| {
            let looks = (sprite.rect, sprite.color.to_srgba().to_u8_array());
            format!("{} {} {looks:?}", place.translation(), place.scale())
        });
        let nodes = nodes.iter(world).filter(|(is_seen, ..)| is_seen.get());
        let nodes = nodes.map(|(_, (node, place, ground), (text, image, ring))| {
            let looks = (ground.0.to_srgba().to_u8_array(), image.map(|image| image.image.id()));
            let ring = ring.map(|ring| ring.width);
            format!("{} {} {looks:?} {text:?} {ring:?}", place.translation, node.size())
        });
        sprites.chain(nodes).collect()
    }

    /// Each tile has one sprite, with its picture, where a click picks it.
    #[track_caller]
    pub(in crate::game::tests) fn assert_sprites_equal_board(&mut self) {
        if self.tiles_in_sight().is_empty() {
            return assert_eq!(self.count::<With<TileSprite>>(), 0);
        }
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
        let tiles =
            self.round().grid().tiles().filter_map(|(cell, _)| self.round().tiles().on(cell));
        assert_eq!(
            shown,
            tiles.map(|tile| (Some(tile.cell), self.piece_of(tile), true)).collect::<Vec<_>>()
        );
    }
}
