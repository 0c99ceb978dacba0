//! The menu's page for Relaxed: the rows of options.

use bevy::prelude::*;

use super::preview;
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Difficulty, Shape},
    formats::Config,
    game::{
        art::{Drawing, Icon, NamedShape, Shapes},
        input::{Action, Actions, MenuAction},
        screens::options::rule_card,
        shell::{Settings, Step},
        ui::{
            AccessibleName, Chosen, NodeLayout, Type, Words, column, drawing, grid, icon, listed,
            option, row, text, words,
        },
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

/// Returns the chosen shape, unless the menu no longer has it.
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
        let Action::Menu(choice) = action else { continue };
        match choice {
            MenuAction::ChooseRule(rule) => settings.config.rule = rule,
            MenuAction::ChooseSize(size) => (settings.config.size, settings.shape) = (size, None),
            MenuAction::ChooseShape(shape) => {
                settings.shape = shapes.get(shape).map(|named| named.name.clone())
            }
            MenuAction::ChooseGravity(gravity) => settings.config.gravity = gravity,
            MenuAction::ChooseDifficulty(level) => settings.config.difficulty = level,
            _ => {}
        }
    }
}

/// The sizes and rules of `own` are offered beside the usual ones.
pub(super) fn fill(card: &mut ChildSpawnerCommands, own: [&Config; 2], shapes: &Shapes) {
    let top = row(8).elastic();
    card.spawn((top, children![preview::preview(), rules(own.map(|config| config.rule))]));
    card.spawn(sizes(own.map(|config| config.size)));
    card.spawn(outlines(shapes));
    card.spawn(gravities());
    card.spawn(difficulties());
}

fn named(caption: impl Bundle, options: impl Bundle) -> impl Bundle {
    (Node { flex_shrink: 0.0, ..column(4) }, children![caption, options])
}

fn rules(own: [Rule; 2]) -> impl Bundle {
    let all = [Rule::FREE, Rule::CLASSIC, own[0], own[1]];
    let rules = all.into_iter().enumerate().filter(|&(index, rule)| !all[..index].contains(&rule));
    let cards = listed(column(4).elastic(), rules.map(|(_, rule)| rule_card(rule, 64)));
    (
        Node { width: px(120), flex_shrink: 0.0, ..column(4) },
        children![text(say!("a-link-may-take"), Type::Caption), cards],
    )
}

fn gravities() -> impl Bundle {
    let arrow = |&gravity| {
        (
            option(Action::Menu(MenuAction::ChooseGravity(gravity)), false),
            AccessibleName(say!("gravity", way = words::gravity_name(gravity))),
            children![icon(Icon::Gravity(gravity), ())],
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
            option(Action::Menu(MenuAction::ChooseDifficulty(level)), false),
            children![text(words::difficulty_name(level), Type::Strong)],
        )
    };
    named(
        text(say!("every-deal-clears"), Type::Caption),
        listed(row(4), Difficulty::ALL.iter().map(level)),
    )
}

/// The sizes go from small to large.
fn sizes(own: [Size; 2]) -> impl Bundle {
    let mut sizes =
        vec![Size::of::<6, 8>(), Size::of::<8, 12>(), Size::of::<8, 18>(), Size::of::<12, 22>()];
    sizes.extend(own);
    sizes.sort_by_key(|&size| (size.area(), size));
    sizes.dedup();
    let size = |size: Size| {
        (
            option(Action::Menu(MenuAction::ChooseSize(size)), false),
            children![text(Phrase::verbatim(size), Type::Strong)],
        )
    };
    listed(Node { flex_shrink: 0.0, ..row(4) }, sizes.into_iter().map(size))
}

fn outlines(shapes: &Shapes) -> impl Bundle + use<> {
    let outline = |(index, named): (_, &NamedShape)| {
        let picture = Node { width: percent(84), height: px(28), ..default() };
        (
            option(Action::Menu(MenuAction::ChooseShape(index)), false),
            AccessibleName(named.title()),
            children![drawing(Drawing::Outline(named.shape.blank().clone()), picture)],
        )
    };
    grid(12, 2, shapes.iter().enumerate().map(outline))
}

fn show_chosen(
    settings: Res<Settings>,
    shapes: Res<Shapes>,
    mut options: Query<(&Action, &mut Chosen)>,
    mut caption: Single<&mut Words, With<GravityCaption>>,
) {
    let (config, shape) = (settings.config, shape_of(&settings, &shapes).map(|(index, _)| index));
    for (&action, mut chosen) in &mut options {
        let Action::Menu(choice) = action else { continue };
        chosen.0 = match choice {
            MenuAction::ChooseSize(size) => shape.is_none() && size == config.size,
            MenuAction::ChooseShape(index) => Some(index) == shape,
            MenuAction::ChooseRule(rule) => rule == config.rule,
            MenuAction::ChooseGravity(gravity) => gravity == config.gravity,
            MenuAction::ChooseDifficulty(level) => level == config.difficulty,
            _ => continue,
        };
    }
    caption.0 = say!("gravity", way = words::gravity_name(config.gravity));
}
