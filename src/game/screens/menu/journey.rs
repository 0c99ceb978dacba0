//! The menu's page for the journey: a map that unrolls sideways like a handscroll. Each chapter has
//! an opening with its idea, and then its scene, with its levels along a road.

use std::{collections::BTreeSet, ops::Range};

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems, window::PrimaryWindow};

use super::{Content, frame};
use crate::{
    game::{
        art::{Faces, Hue, Icon, Road, Scenery, Subject},
        input::{Action, MenuAction, Solid, Turn},
        ui::{
            self, AccessibleName, Border, Chosen, Ground, Ink, NodeLayout, Scroller, Type, column,
            drawing, is_near_window, paragraph, row, stars, text, tinted_icon, words,
        },
        view::{Still, View, demo},
    },
    language::{Phrase, say},
    modes::{Chapter, Family, Level, Stars},
    records::{Category, Progress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show_scenery.after(UiSystems::Layout).before(AssetEventSystems));
}

const BAR_HEIGHT: f32 = 64.0;
const OPENING_WIDTH: f32 = 184.0;
const LEAST_SCENE_WIDTH: f32 = 840.0;
const LEVEL_SIZE: Vec2 = Vec2::new(120.0, 112.0);
const OFF_THE_ROAD: f32 = 18.0;

/// How far the player has come.
struct Standing<'a> {
    progress: &'a Progress,
    stars: Vec<Stars>,
    open: BTreeSet<usize>,
    /// The main button plays the level with this index.
    current: usize,
}

/// The window is this many units wide.
pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content, width: f32) {
    let Content { progress, levels, page, .. } = content;
    let open = progress.open_levels(levels);
    let unfinished = page.to_continue(&progress.shelf).filter(|game| game.has_moves);
    let unfinished = unfinished.and_then(|game| levels.index_of(game.mode.level()?.0));
    let current = page.level.or(unfinished).or(progress.next_level(levels)).unwrap_or_default();
    let standing = Standing { progress, stars: progress.all_stars(levels), open, current };
    let Some((_, level)) = levels.levels().nth(current) else { return };
    root.spawn(bar(&standing, level));

    let chapters = Vec::from_iter(levels.chapters().iter().zip(levels.spans()));
    let chapter = levels.chapter_at(current);
    let span = chapters[chapter].1.clone();
    // A chapter fills a wide window, so that the edge never cuts the next one's words.
    let scene_width = LEAST_SCENE_WIDTH.max((width - OPENING_WIDTH).floor());
    let chapter_width = OPENING_WIDTH + scene_width;
    let stop = standing.road(chapter, span.clone()).stop(current - span.start).x * scene_width;
    // The chapter's opening is in sight, unless the level then would not be.
    let left = chapter as f32 * chapter_width
        + (OPENING_WIDTH + stop + 0.6 * LEVEL_SIZE.x - width).max(0.0);
    let scroll = Node {
        top: px(BAR_HEIGHT),
        bottom: px(0),
        overflow: Overflow::scroll_x(),
        ..row(0).floating().full_width()
    };
    let scroller = Scroller::new(chapters.len(), chapter_width, left);
    root.spawn((scroller, scroll)).with_children(|scroll| {
        for (index, (chapter, span)) in chapters.into_iter().enumerate() {
            scroll.spawn(opening(index, chapter, span.clone(), &standing));
            landscape(scroll, (index, chapter), span, scene_width, &standing);
        }
    });
}

impl Standing<'_> {
    /// The road is lit up to the stop after the furthest cleared level.
    fn road(&self, chapter: usize, span: Range<usize>) -> Road {
        let cleared = self.stars[span.clone()].iter().rposition(|&stars| stars > Stars::Zero);
        let is_reached = self.open.contains(&span.start);
        let travelled = cleared.map_or(is_reached.into(), |last| last + 2);
        Road { chapter, stops: span.len(), travelled }
    }

    fn is_begun(&self, level: &Level) -> bool {
        self.progress.shelf.begun(&level.mode()).is_some()
    }
}

fn star_count(earned: &[Stars], style: Type) -> impl Bundle + use<> {
    let total =
        say!("so-many-of", count = Stars::sum(earned), all = Stars::Three.count() * earned.len());
    (row(8).centred(), children![tinted_icon(Icon::Star, 20, Hue::Accent), text(total, style)])
}

fn bar(standing: &Standing, level: &Level) -> impl Bundle + use<> {
    let bar = Node {
        top: px(0),
        height: px(BAR_HEIGHT),
        ..row(8).floating().full_width().centred().padded(16, 0)
    };
    let play = ui::main_button_with(
        if standing.is_begun(level) { say!("continue") } else { say!("play") },
        say!("level", number = standing.current + 1),
        MenuAction::PlayLevel(standing.current),
    );
    (
        (bar, Solid, Ground(Hue::Bar)),
        children![
            frame::title(Family::Journey),
            (row(0).padded(16, 0).growing(), children![star_count(&standing.stars, Type::Strong)]),
            ui::square_button(Icon::Earlier, say!("previous"), Action::Turn(Turn::Back)),
            ui::square_button(Icon::Later, say!("next"), Action::Turn(Turn::On)),
            (row(0).wide(176).with_margin(UiRect::left(px(8))), children![play]),
        ],
    )
}

fn opening(
    index: usize,
    chapter: &Chapter,
    span: Range<usize>,
    standing: &Standing,
) -> impl Bundle + use<> {
    let panel = Node {
        border: UiRect::horizontal(px(2)),
        ..column(8).fully_centred().padded(8, 0).wide(OPENING_WIDTH).rigid()
    };
    let last = span.end - 1;
    let can_skip = standing.open.contains(&last)
        && standing.stars[last] == Stars::Zero
        && span.end < standing.stars.len();
    let advice = if can_skip { say!("skip-ahead", number = span.end) } else { Phrase::NOTHING };
    (
        (panel, Ground(Hue::Panel), Border(Hue::Edge)),
        children![
            text(say!("chapter", number = index + 1), Type::Caption),
            text(chapter.title(), Type::Heading),
            demo(chapter.example.position(), 28.0),
            paragraph(chapter.idea(), Type::Small, Justify::Center),
            (row(0).padded(0, 8), children![star_count(&standing.stars[span], Type::Small)]),
            paragraph(advice, Type::Caption, Justify::Center),
        ],
    )
}

fn landscape(
    scroll: &mut ChildSpawnerCommands,
    (index, chapter): (usize, &Chapter),
    span: Range<usize>,
    width: f32,
    standing: &Standing,
) {
    let (road, scene) = (standing.road(index, span.clone()), chapter.scene);
    let scenery = Scenery::of(Subject { scene: Some(scene), is_veiled: false, road: Some(road) });
    let picture = Node { height: percent(100), ..row(0).floating().full_width() };
    let picture = (picture, scenery, ImageNode::default().with_mode(NodeImageMode::Stretch));
    let mut landscape = scroll.spawn((row(0).wide(width).rigid(), children![picture]));
    landscape.with_children(|landscape| {
        for (place, (index, level)) in span.clone().zip(&chapter.levels).enumerate() {
            // A level stands on the outside of its bend, so that it hides none of the road.
            let down =
                if road.dips_at(place) { OFF_THE_ROAD } else { -OFF_THE_ROAD - LEVEL_SIZE.y };
            let stop = 100.0 * road.stop(place);
            let card = Node {
                left: percent(stop.x),
                top: percent(stop.y),
                margin: UiRect::px(-LEVEL_SIZE.x / 2.0, 0.0, down, 0.0),
                width: px(LEVEL_SIZE.x),
                height: px(LEVEL_SIZE.y),
                ..column(0).floating().padded(4, 4)
            };
            match standing.open.contains(&index) {
                true => landscape.spawn(open_level(card, index, level, standing)),
                false => landscape.spawn(closed_level(card, index, level)),
            }
            .with_children(|card| {
                if index + 1 == span.end {
                    card.spawn(flag());
                }
            });
        }
    });
}

fn thumbnail(level: &Level, tint: Hue) -> impl Bundle + use<> {
    let still = Still { faces: Faces::Chosen, line: None };
    drawing((View::new(level.position().clone()), still, Ink(tint)), row(0).full_width().elastic())
}

fn open_level(card: Node, index: usize, level: &Level, standing: &Standing) -> impl Bundle + use<> {
    let earned = standing.stars[index];
    let summary = standing.progress.summary(&Category::Journey(level.id.clone()));
    let best = summary.and_then(|summary| summary.best).map(words::score);
    let name = [say!("level", number = index + 1), say!("stars-earned", count = earned.count())];
    let number = frame::numbered(Phrase::from(index + 1), Type::Strong, standing.is_begun(level));
    let figures = children![number, stars(earned, 16)];
    (
        ui::card_button(MenuAction::PlayLevel(index), card),
        Chosen(index == standing.current),
        AccessibleName(Phrase::list(name.into_iter().chain(best.clone()))),
        Children::spawn((
            Spawn(thumbnail(level, Hue::Face)),
            Spawn((row(0).full_width().centred().spread().padded(4, 0), figures)),
            SpawnIter(best.map(|best| text(best, Type::Caption)).into_iter()),
        )),
    )
}

fn closed_level(card: Node, index: usize, level: &Level) -> impl Bundle + use<> {
    let number = text(Phrase::from(index + 1), Type::Caption);
    let lock = tinted_icon(Icon::Lock, 16, Hue::QuietText);
    let figures = (row(0).centred().spread().padded(6, 2), children![number, lock]);
    let rim = (Outline::new(px(1), px(-1), Color::NONE), ui::Ring(Hue::Edge));
    let content = children![thumbnail(level, Hue::LockedFace), figures];
    (card.rounded(10), Ground(Hue::Bar), rim, content)
}

/// The mark on a chapter's last level.
fn flag() -> impl Bundle {
    let disc = Node { top: px(-16), left: px(-16), ..row(0).floating().padded(4, 4).rounded(16) };
    (disc, Ground(Hue::Accent), children![tinted_icon(Icon::Flag, 20, Hue::OnAccent)])
}

/// Only the scenes in sight have a picture, as each is nearly as large as the window.
fn show_scenery(
    window: Single<&Window, With<PrimaryWindow>>,
    mut scenes: Query<(&mut Scenery, &mut ImageNode, &ComputedNode, &UiGlobalTransform)>,
) {
    for (mut scenery, shown, node, place) in &mut scenes {
        scenery.size = is_near_window(node, place, &window).then(|| node.size());
        let image =
            scenery.painted().map_or(ImageNode::default().image, |(_, image)| image.clone());
        shown.map_unchanged(|shown| &mut shown.image).set_if_neq(image);
    }
}
