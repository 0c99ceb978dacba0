//! The menu's rows of options.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    choices::{self, Choices},
    pictures,
};
use crate::{
    board::{Gravity, Rule, Size},
    deal::Difficulty,
    files::Config,
    game::{
        Step,
        assets::{Art, Icons, NamedShape, Shapes},
        input::Action,
        paint::Drawing,
        screens::words,
        theme::Type,
        widgets::{Chosen, column, drawing, icon, option, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_chosen.in_set(Step::Show).run_if(resource_changed::<Choices>));
}

/// Says in words what the chosen gravity's arrow means.
#[derive(Component)]
struct GravityCaption;

fn named(caption: impl Bundle, options: impl Bundle) -> impl Bundle {
    (Node { flex_shrink: 0.0, ..column(4) }, children![caption, options])
}

fn laid_out<Choice: Bundle>(node: Node, options: Vec<Choice>) -> impl Bundle {
    (Node { flex_shrink: 0.0, ..node }, Children::spawn(SpawnIter(options.into_iter())))
}

pub(in crate::game::screens) fn rule_card(
    rule: Rule,
    art: &Art,
    height: u8,
) -> impl Bundle + use<> {
    let picture = Node { width: percent(100), height: px(height), ..default() };
    (
        option(Action::ChooseRule(rule)),
        children![
            drawing(pictures::rule(rule, art), picture),
            text(words::rule_name(rule), Type::Strong)
        ],
    )
}

pub(super) fn rules(config: &Config, art: &Art) -> impl Bundle + use<> {
    let cards = choices::rules(config).into_iter().map(|rule| rule_card(rule, art, 56)).collect();
    named(text("A link may take", Type::Caption), laid_out(row(8), cards))
}

pub(super) fn gravities(icons: &Icons) -> impl Bundle + use<> {
    let arrow = |&gravity| {
        (
            option(Action::ChooseGravity(gravity)),
            AccessibleLabel(words::gravity_name(gravity).to_owned()),
            children![icon(icons.gravity(gravity), ())],
        )
    };
    let arrows = Gravity::ALL.iter().map(arrow).collect();
    named((GravityCaption, text("", Type::Caption)), laid_out(row(4), arrows))
}

pub(super) fn difficulties() -> impl Bundle {
    let level = |&level: &Difficulty| {
        (option(Action::ChooseDifficulty(level)), children![text(level.to_string(), Type::Strong)])
    };
    let levels = Difficulty::ALL.iter().map(level).collect();
    named(text("Deal: every one can be cleared", Type::Caption), laid_out(row(8), levels))
}

pub(super) fn sizes(config: &Config) -> impl Bundle + use<> {
    let size = |size: Size| {
        (option(Action::ChooseSize(size)), children![text(size.to_string(), Type::Strong)])
    };
    laid_out(row(4), choices::sizes(config).into_iter().map(size).collect())
}

/// From small to large.
pub(super) fn shapes(shapes: &Shapes, loaded: &Assets<NamedShape>) -> impl Bundle + use<> {
    let mut shapes: Vec<_> =
        shapes.all.iter().filter_map(|handle| Some((handle.id(), loaded.get(handle)?))).collect();
    shapes.sort_by_key(|(_, named)| (named.shape.blank().tiles().count(), &named.name));
    let outline = |(id, named): (_, &NamedShape)| {
        let picture = Node { width: percent(100), height: px(32), ..default() };
        (
            option(Action::ChooseShape(id)),
            AccessibleLabel(named.name.clone()),
            children![drawing(Drawing::Outline(named.shape.blank().clone()), picture)],
        )
    };
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(6, 1.0),
        row_gap: px(4),
        ..row(4)
    };
    laid_out(table, shapes.into_iter().map(outline).collect())
}

fn show_chosen(
    choices: Res<Choices>,
    mut options: Query<(&Action, &mut Chosen)>,
    mut caption: Single<&mut Text, With<GravityCaption>>,
) {
    for (&action, mut chosen) in &mut options {
        chosen.0 = choices.includes(action);
    }
    caption.0 = format!("Gravity: {}", words::gravity_name(choices.config.gravity).to_lowercase());
}
