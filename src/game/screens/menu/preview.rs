//! The picture of a board like those that the present choices deal.

use bevy::prelude::*;

use super::relaxed;
use crate::{
    deal::Seed,
    game::{
        art::Shapes,
        screens::pictures,
        shell::{Settings, Step},
        ui::{NodeLayout, Type, Words, column, drawing, row, text},
        view::View,
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Settings>.or_eager(any_match_filter::<Added<Preview>>);
    app.add_systems(Update, show.in_set(Step::Show).run_if(is_outdated));
}

#[derive(Component)]
struct Preview;

#[derive(Component)]
struct Caption;

pub(super) fn preview() -> impl Bundle {
    let board = row(0).full_width().growing();
    let caption = (Caption, text(Phrase::NOTHING, Type::Caption));
    (column(0).centred().elastic(), children![drawing(Preview, board), caption])
}

fn show(
    mut commands: Commands,
    settings: Res<Settings>,
    shapes: Res<Shapes>,
    preview: Single<(Entity, Option<&View>), With<Preview>>,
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
    let ((entity, shown), (view, still)) = (*preview, pictures::with_a_link(sample));
    if shown != Some(&view) {
        commands.entity(entity).insert((view, still));
    }
}
