//! The line under the tile sets, with the options of the chosen one.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    formats::PictureFit,
    game::{
        art::Album,
        input::Action,
        shell::{FileKind, Launch, Locale, Setting, Settings, Step, Switch},
        ui::{self, Chosen, NodeLayout, Type, listed, paragraph, row, words},
    },
    language::{Language, Phrase, say, shortened},
    store::InstalledSet,
};

pub(super) fn plugin(app: &mut App) {
    let show = (fill, show_chosen).chain().in_set(Step::Show).before(super::show_chosen);
    app.add_systems(Update, (choose.in_set(Step::Intent), show));
}

/// The line was built for this.
#[derive(Component, Default)]
struct Shown(Option<Options>);

#[derive(Clone, PartialEq)]
enum Options {
    Mahjong(Language),
    /// What is known of the player's own pictures, and whether they are in use.
    Pictures(Option<Phrase>, bool),
}

pub(super) fn line() -> impl Bundle {
    (Shown::default(), row(4).high(32).rigid())
}

fn choose(mut actions: MessageReader<Action>, launch: Res<Launch>, mut settings: ResMut<Settings>) {
    for action in actions.read() {
        if let &Action::ChooseTileSet(place) = action {
            settings.tile_set =
                place.and_then(|place| launch.installed_sets.get(place)).map(|set| set.id.clone());
        }
    }
}

fn fill(
    mut commands: Commands,
    line: Single<(Entity, &mut Shown)>,
    (album, launch, locale): (Res<Album>, Res<Launch>, Res<Locale>),
) {
    let wanted = if album.shows_mahjong() {
        Options::Mahjong(locale.language)
    } else {
        Options::Pictures(album.description(), album.shows_own)
    };
    let (entity, mut shown) = line.into_inner();
    if shown.0.replace(wanted.clone()).as_ref() == Some(&wanted) {
        return;
    }
    let option = |(name, action)| ui::tight_tab(name, action);
    let mut line = commands.entity(entity);
    match wanted {
        Options::Mahjong(language) => {
            // The line has room for a word of each, as in "Ancient Egyptians".
            let name = |set: &InstalledSet| {
                let word = set.name(language).split(' ').next().unwrap_or_default();
                Phrase::Verbatim(shortened(word, 11))
            };
            let sets = launch.installed_sets.iter().enumerate();
            let installed =
                sets.map(|(place, set)| (name(set), Action::ChooseTileSet(Some(place))));
            let own = (!launch.installed_sets.is_empty())
                .then(|| (say!("our-set"), Action::ChooseTileSet(None)));
            let indices =
                (words::switch_name(Switch::CornerIndices), Action::Flip(Switch::CornerIndices));
            let options = own.into_iter().chain(installed).chain([indices]).map(option);
            line.despawn_children().with_child(listed(row(2).equal_share(), options));
        }
        Options::Pictures(description, are_in_use) => {
            let about = description.unwrap_or(say!("drop-a-folder"));
            let about = paragraph(about, Type::Caption, Justify::Left);
            let fit = |&fit| (Phrase::of_family("fit", fit), Action::Set(Setting::PictureFit(fit)));
            let options = PictureFit::VARIANTS.iter().filter(|_| are_in_use).map(fit);
            let browse = (say!("choose-a-folder"), Action::Browse(FileKind::PictureFolder));
            let buttons = row(4).wide(if are_in_use { 372 } else { 160 }).rigid();
            line.despawn_children().insert(children![
                (row(0).equal_share().centred(), children![about]),
                listed(buttons, options.chain([browse]).map(option))
            ]);
        }
    }
}

/// A set that is no longer installed gives way to our own.
fn show_chosen(
    (settings, launch): (Res<Settings>, Res<Launch>),
    _line: Single<(), With<Shown>>,
    mut buttons: Query<(&Action, &mut Chosen)>,
) {
    let in_use =
        launch.installed_sets.iter().position(|set| Some(&set.id) == settings.tile_set.as_ref());
    for (&action, mut chosen) in &mut buttons {
        if let Action::ChooseTileSet(place) = action {
            chosen.set_if_neq(Chosen(place == in_use));
        }
    }
}
