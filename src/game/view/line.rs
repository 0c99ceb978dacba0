//! Line-segment sprite tweening: each segment of a route grows from its start, one after another.
//!
//! A segment ends exactly on its corner, a quarter disc fills the outside of the turn, and half
//! discs cap the two ends. So the pieces meet without a gap, and the glow is not doubled at a seam.

use std::{f32::consts::PI, time::Duration};

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Depth, Draw, Effect, Flair, InView, Layout, ShowLink, View,
    brush::{Brush, Brushes},
    segments, world_point,
};
use crate::{
    board::Route,
    game::{
        art::{OwnLook, Palette, progress},
        shell::{Pace, Settings, visible_if},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(Draw::Spawn));
    app.add_systems(Update, grow.in_set(Draw::Move));
}

const HOLD: Duration = Duration::from_millis(100);
const FADE: Duration = Duration::from_millis(200);

#[derive(Component)]
#[require(Effect, Transform, Visibility)]
struct Line {
    route: Route,
    since: Moment,
    takes: Duration,
    flair: Flair,
}

/// A piece of a line, in one [`Brush`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Sprite)]
pub(crate) enum Part {
    /// Runs from the route's point at this index to the next.
    Segment(usize),
    /// Stands on the route's point at this index.
    Corner(usize),
    Tail,
    Head,
}

fn spawn(
    mut commands: Commands,
    mut links: MessageReader<ShowLink>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    views: Query<&View>,
    mut earlier: Query<(&InView, &mut Line)>,
) {
    for &ShowLink { view, ref route, flair, .. } in links.read() {
        let Some(route) = route else { continue };
        // The tiles are about to move on, so an earlier line would cross them.
        if views.get(view).is_ok_and(View::has_moving_tiles) {
            for (_, mut line) in earlier.iter_mut().filter(|(its, _)| its.0 == view) {
                line.takes = line.takes.min(time.elapsed() - line.since);
            }
        }
        let segments = route.points().len() - 1;
        let parts = (0..segments)
            .map(Part::Segment)
            .chain((1..segments).map(Part::Corner))
            .chain([Part::Tail, Part::Head]);
        let sprites = parts.flat_map(|part| {
            let is_corner = matches!(part, Part::Corner(_));
            let anchor = if is_corner { Anchor::BOTTOM_LEFT } else { Anchor::CENTER_LEFT };
            Brush::ALL.map(|brush| (part, brush, anchor))
        });
        let line = Line {
            route: route.clone(),
            since: time.elapsed(),
            takes: settings.line_time(),
            flair,
        };
        let children = Children::spawn(SpawnIter(sprites));
        commands.spawn((Name::new("Line"), line, InView(view), children));
    }
}

/// A segment as far as it has grown, in the world.
struct Stretch {
    start: Vec3,
    heading: Vec2,
    length: f32,
}

/// Returns the segments that have begun when this share of the whole length is drawn.
fn stretches(route: &Route, layout: &Layout, share: f32) -> Vec<Stretch> {
    let point = |cell| world_point(layout.centre(cell).round(), Depth::Line, 0.0);
    let ends = || segments(route.points()).map(|ends| ends.map(point));
    let spans = || ends().map(|[start, end]| (start, (end - start).truncate()));
    // The length is in whole pixels, so that the head meets its segment exactly.
    let mut left = (share * spans().map(|(_, span)| span.length()).sum::<f32>()).round().max(1.0);
    let grown = spans().map_while(|(start, span)| {
        let stretch = (left > 0.0).then(|| Stretch {
            start,
            heading: span.normalize_or(Vec2::X),
            length: span.length().min(left),
        });
        left -= span.length();
        stretch
    });
    grown.collect()
}

impl Part {
    /// Returns where it stands, which way it points, and how long it is if it is a segment.
    fn placing(self, stretches: &[Stretch]) -> Option<(Vec3, f32, Option<f32>)> {
        Some(match self {
            Self::Segment(index) => {
                let stretch = stretches.get(index)?;
                (stretch.start, stretch.heading.to_angle(), Some(stretch.length))
            }
            Self::Corner(index) => {
                let (after, before) = (stretches.get(index)?, &stretches[index - 1]);
                let outwards = before.heading - after.heading;
                (after.start, outwards.to_angle() - PI / 4.0, None)
            }
            Self::Tail => {
                stretches.first().map(|first| (first.start, first.heading.to_angle() + PI, None))?
            }
            Self::Head => {
                let last = stretches.last()?;
                let end = last.start + (last.heading * last.length).extend(0.0);
                (end, last.heading.to_angle(), None)
            }
        })
    }

    /// Returns its share of a round brush of this width.
    fn cut(self, width: f32) -> Rect {
        let middle = width / 2.0;
        match self {
            Self::Segment(_) => Rect::new(middle - 0.5, 0.0, middle + 0.5, width),
            Self::Corner(_) => Rect::new(middle, 0.0, width, middle),
            Self::Tail | Self::Head => Rect::new(middle, 0.0, width, width),
        }
    }
}

fn grow(
    mut commands: Commands,
    mut pace: Pace,
    (palette, look): (Res<Palette>, Res<OwnLook>),
    views: Query<(&Layout, &Brushes)>,
    lines: Query<(Entity, &InView, &Line, &Children)>,
    mut parts: Query<(&Part, &Brush, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (entity, &InView(view), line, children) in &lines {
        let Ok((layout, brushes)) = views.get(view) else { continue };
        pace.stay_awake();
        let faded = progress(pace.now(), line.since + line.takes + HOLD, FADE);
        if faded == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let stretches =
            stretches(&line.route, layout, progress(pace.now(), line.since, line.takes));
        // The line thins as it fades, which hides the overlap inside each corner.
        let strength = 1.0 - EaseFunction::QuadraticIn.sample_clamped(faded);
        let mut children = parts.iter_many_mut(children);
        while let Some((part, &brush, mut sprite, mut transform, mut visibility)) =
            children.fetch_next()
        {
            let placing = part.placing(&stretches);
            visibility.set_if_neq(visible_if(placing.is_some()));
            let Some((point, angle, length)) = placing else { continue };
            let (image, width) = brushes.get(brush);
            let cut = part.cut(width);
            let swell = if brush == Brush::Glow { 1.0 + line.flair.heat() } else { 1.0 };
            let size = cut.size() * strength * swell;
            *sprite = Sprite {
                image: image.clone(),
                rect: Some(cut),
                custom_size: Some(size.with_x(length.unwrap_or(size.x))),
                color: palette
                    .of(brush.hue(line.flair.colour.unwrap_or(look.line)))
                    .with_alpha(strength),
                ..default()
            };
            *transform = Transform::from_translation(point + Vec3::Z * brush.above())
                .with_rotation(Quat::from_rotation_z(angle));
        }
    }
}
