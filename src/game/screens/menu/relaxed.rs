//! The menu's page for Relaxed: the rows of options.

use bevy::prelude::*;

use super::preview;
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Difficulty, Shape},
    files::Config,
    game::{
        Step,
        assets::{Icons, NamedShape, Shapes},
        input::{Action, Actions},
        paint::Drawing,
        screens::{options::rule_card, words},
        settings::Settings,
        theme::Type,
        widgets::{Chosen, Spoken, Words, column, drawing, icon, listed, option, row, table, text},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Step::Intent));
    app.add_systems(Update, show_chosen.in_set(Step::Show).run_if(resource_changed::<Settings>));
}

/// Says in words what the chosen gravity's arrow means.
#[derive(Component)]
struct GravityCaption;

/// The chosen shape, unless the menu no longer has it.
pub(super) fn shape_of<'a>(
    settings: &Settings,
    shapes: &'a Shapes,
) -> Option<(usize, &'a NamedShape)> {
    shapes.iter().enumerate().find(|(_, named)| Some(&named.name) == settings.shape.as_ref())
}

/// An odd size is refused before it gets here.
pub(super) fn dealer(settings: &Settings, shapes: &Shapes) -> Option<Dealer> {
    let shape = shape_of(settings, shapes).map(|(_, named)| named.shape.clone());
    Some(settings.config.dealer(shape.or_else(|| Shape::rectangle(settings.config.size).ok())?))
}

pub(super) fn choose(mut actions: Actions, shapes: Res<Shapes>, mut settings: ResMut<Settings>) {
    for &action in actions.read() {
        match action {
            Action::ChooseRule(rule) => settings.config.rule = rule,
            Action::ChooseSize(size) => (settings.config.size, settings.shape) = (size, None),
            Action::ChooseShape(shape) => {
                settings.shape = shapes.get(shape).map(|named| named.name.clone())
            }
            Action::ChooseGravity(gravity) => settings.config.gravity = gravity,
            Action::ChooseDifficulty(difficulty) => settings.config.difficulty = difficulty,
            _ => {}
        }
    }
}

/// The sizes and rules of `own` are offered beside the usual ones.
pub(super) fn fill(
    card: &mut ChildSpawnerCommands,
    own: [&Config; 2],
    icons: &Icons,
    shapes: &Shapes,
) {
    let top = Node { flex_grow: 1.0, min_height: px(0), ..row(8) };
    card.spawn((top, children![preview::preview(), rules(own.map(|config| config.rule))]));
    card.spawn(sizes(own.map(|config| config.size)));
    card.spawn(outlines(shapes));
    card.spawn(gravities(icons));
    card.spawn(difficulties());
}

fn named(caption: impl Bundle, options: impl Bundle) -> impl Bundle {
    (Node { flex_shrink: 0.0, ..column(4) }, children![caption, options])
}

fn rules(own: [Rule; 2]) -> impl Bundle {
    let mut rules = vec![Rule::FREE, Rule::CLASSIC];
    for rule in own {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let cards = listed(
        Node { flex_grow: 1.0, min_height: px(0), ..column(4) },
        rules.into_iter().map(|rule| rule_card(rule, 64)),
    );
    (
        Node { width: px(120), flex_shrink: 0.0, ..column(4) },
        children![text(say!("a-link-may-take"), Type::Caption), cards],
    )
}

fn gravities(icons: &Icons) -> impl Bundle + use<> {
    let arrow = |&gravity| {
        (
            option(Action::ChooseGravity(gravity), false),
            Spoken(say!("gravity", way = words::gravity_name(gravity))),
            children![icon(icons.gravity(gravity), ())],
        )
    };
    named(
        (GravityCaption, text(Phrase::NOTHING, Type::Caption)),
        listed(row(4), Gravity::ALL.iter().map(arrow)),
    )
}

fn difficulties() -> impl Bundle {
    let level = |&level: &Difficulty| {
        (
            option(Action::ChooseDifficulty(level), false),
            children![text(words::difficulty_name(level), Type::Strong)],
        )
    };
    named(
        text(say!("every-deal-clears"), Type::Caption),
        listed(row(4), Difficulty::ALL.iter().map(level)),
    )
}

/// From small to large.
fn sizes(own: [Size; 2]) -> impl Bundle {
    let mut sizes =
        vec![Size::of::<6, 8>(), Size::of::<8, 12>(), Size::of::<8, 18>(), Size::of::<12, 22>()];
    sizes.extend(own);
    sizes.sort_by_key(|&size| (size.area(), size));
    sizes.dedup();
    let size = |size: Size| {
        (
            option(Action::ChooseSize(size), false),
            children![text(Phrase::verbatim(size), Type::Strong)],
        )
    };
    listed(Node { flex_shrink: 0.0, ..row(4) }, sizes.into_iter().map(size))
}

fn outlines(shapes: &Shapes) -> impl Bundle + use<> {
    let outline = |(index, named): (_, &NamedShape)| {
        let picture = Node { width: percent(84), height: px(28), ..default() };
        (
            option(Action::ChooseShape(index), false),
            Spoken(named.title()),
            children![drawing(Drawing::Outline(named.shape.blank().clone()), picture)],
        )
    };
    table(12, 2, shapes.iter().enumerate().map(outline))
}

fn show_chosen(
    settings: Res<Settings>,
    shapes: Res<Shapes>,
    mut options: Query<(&Action, &mut Chosen)>,
    mut caption: Single<&mut Words, With<GravityCaption>>,
) {
    let (config, shape) = (settings.config, shape_of(&settings, &shapes).map(|(index, _)| index));
    for (&action, mut chosen) in &mut options {
        chosen.0 = match action {
            Action::ChooseSize(size) => shape.is_none() && size == config.size,
            Action::ChooseShape(index) => Some(index) == shape,
            Action::ChooseRule(rule) => rule == config.rule,
            Action::ChooseGravity(gravity) => gravity == config.gravity,
            Action::ChooseDifficulty(difficulty) => difficulty == config.difficulty,
            _ => continue,
        };
    }
    caption.0 = say!("gravity", way = words::gravity_name(config.gravity));
}
