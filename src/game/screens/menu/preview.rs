//! The picture of a board like those that the present choices deal.

use bevy::prelude::*;

use super::relaxed;
use crate::{
    deal::Seed,
    game::{
        Step,
        assets::Shapes,
        paint::Drawing,
        screens::pictures,
        settings::Settings,
        theme::Type,
        widgets::{Words, column, drawing, text},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Step::Show).run_if(resource_changed::<Settings>));
}

#[derive(Component)]
struct Preview;

#[derive(Component)]
struct Caption;

pub(super) fn preview() -> impl Bundle {
    let board = Node { width: percent(100), flex_grow: 1.0, ..default() };
    (
        Node { flex_grow: 1.0, min_width: px(0), align_items: AlignItems::Center, ..column(0) },
        children![
            drawing((Preview, Drawing::Fan(Vec::new())), board),
            (Caption, text(Phrase::NOTHING, Type::Caption))
        ],
    )
}

fn show(
    settings: Res<Settings>,
    shapes: Res<Shapes>,
    mut preview: Single<&mut Drawing, With<Preview>>,
    mut caption: Single<&mut Words, With<Caption>>,
) {
    let Some(sample) = relaxed::dealer(&settings, &shapes).map(|dealer| dealer.sample(Seed(1)))
    else {
        return;
    };
    let kinds = sample.grid().last_kind().map_or(0, |kind| kind.number());
    let name = relaxed::shape_of(&settings, &shapes).map(|(_, named)| named.title());
    let figures = [
        say!("pairs", count = sample.grid().tiles().count() / 2),
        say!("pictures", count = usize::from(kinds)),
    ];
    caption.0 = Phrase::series(name.into_iter().chain(figures));
    preview.set_if_neq(pictures::with_a_link(sample.grid().clone(), sample.rule()));
}
