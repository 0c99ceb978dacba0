//! The menu's page for Relaxed: the rows of options.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Content, any_size, config_button, frame, preview, twists};
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Difficulty, Shape},
    game::{
        art::{Drawing, Hue, Icon, Levels, NamedShape, Shapes},
        input::{Action, Actions, MenuAction},
        screens::options::rule_card,
        shell::{OwnProgress, Settings, Step},
        ui::{
            self, AccessibleName, Chosen, Ground, NodeLayout, Type, Words, column, drawing, grid,
            icon, listed, option, paragraph, row, text, words,
        },
    },
    language::{Phrase, say},
    modes::{Family, Scene, SceneChoice},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Step::Intent));
    let is_outdated = resource_changed::<Settings>
        .or_eager(any_match_filter::<Or<(Added<Caption>, Added<Chosen>)>>);
    app.add_systems(Update, show_chosen.in_set(Step::Show).run_if(is_outdated));
}

/// Says in words which of a row of pictures is chosen.
#[derive(Component)]
enum Caption {
    Gravity,
    Scene,
}

/// Returns the chosen shape, unless the menu no longer has it.
pub(super) fn shape_of<'a>(
    settings: &Settings,
    shapes: &'a Shapes,
) -> Option<(usize, &'a NamedShape)> {
    shapes.iter().enumerate().find(|(_, named)| Some(&named.name) == settings.shape.as_ref())
}

/// An odd size is refused before it gets here.
pub(in crate::game::screens) fn dealer(settings: &Settings, shapes: &Shapes) -> Option<Dealer> {
    let shape = shape_of(settings, shapes).map(|(_, named)| named.shape.clone());
    let shape = shape.or_else(|| Shape::rectangle(settings.config.size).ok())?;
    Some(settings.config.dealer(shape, settings.config.variant()))
}

pub(in crate::game::screens) fn choose(
    mut actions: Actions,
    shapes: Res<Shapes>,
    mut settings: ResMut<Settings>,
) {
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
            MenuAction::ChooseScene(scene) => settings.scene = scene,
            _ => {}
        }
    }
}

/// Returns the chosen size or shape, and the rule.
pub(super) fn board_name(settings: &Settings, shapes: &Shapes) -> Phrase {
    let size = Phrase::verbatim(settings.config.size);
    let outline = shape_of(settings, shapes).map_or(size, |(_, named)| named.title());
    Phrase::series([outline, words::rule_name(settings.config.rule)])
}

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    root.spawn(ui::page_panel(800, 536)).with_children(|card| {
        let own = ui::slim_button(say!("library"), Action::LIBRARY);
        let config = config_button::button(&content.launch.source);
        card.spawn(frame::heading(Family::Relaxed, (row(8), children![config, own])));
        board_options(card, content, content.palette.has_scenes());
        let fault = content.launch.config_fault.as_ref().map(|_| say!("source-broken"));
        frame::foot(card, content, fault.unwrap_or(Phrase::NOTHING), say!("play"));
    });
}

/// The sizes and rules of the config are offered beside the usual ones.
pub(in crate::game::screens) fn board_options(
    card: &mut ChildSpawnerCommands,
    content: &Content,
    has_scenes: bool,
) {
    let launch = &content.launch;
    let own = [&launch.config, &launch.settings.config];
    card.spawn(row(24).elastic()).with_children(|columns| {
        columns.spawn(column(8).equal_share()).with_children(|left| {
            left.spawn(preview::preview());
            left.spawn(sizes(own.map(|config| config.size)));
            left.spawn(any_size::holder());
        });
        columns.spawn((twists::Covered, column(4).equal_share().spread())).with_children(|right| {
            right.spawn(rules(own.map(|config| config.rule)));
            right.spawn(gravities());
            right.spawn(twists::button());
            right.spawn(difficulties());
            if has_scenes {
                scenes(right, &content.progress.scenes_reached(&content.levels));
            }
        });
    });
}

fn named(caption: impl Bundle, options: impl Bundle) -> impl Bundle {
    (column(4).rigid(), children![caption, options])
}

fn rules(own: [Rule; 2]) -> impl Bundle {
    let all = [Rule::FREE, Rule::CLASSIC, own[0], own[1]];
    let rules = all.into_iter().enumerate().filter(|&(index, rule)| !all[..index].contains(&rule));
    let cards = listed(row(4), rules.map(|(_, rule)| rule_card(rule, 44)));
    named(text(say!("a-link-may-take"), Type::Caption), cards)
}

fn scenes(options: &mut ChildSpawnerCommands, reached: &[Scene]) {
    let caption = (Caption::Scene, text(Phrase::NOTHING, Type::Caption));
    let mut group = options.spawn((column(4).rigid(), children![caption]));
    let all = Scene::VARIANTS.iter().copied().map(SceneChoice::Scene);
    group.with_children(|group| {
        let lines = Node { grid_auto_rows: GridTrack::px(24.0), ..ui::equal_columns(8, 2) };
        group.spawn(lines).with_children(|line| {
            for choice in [SceneChoice::Plain].into_iter().chain(all) {
                let picture = Node { height: percent(100), ..row(0).full_width().rounded(8) };
                let button = ui::tight_option(MenuAction::ChooseScene(choice), false);
                let button = (button, AccessibleName(words::scene_name(choice)));
                match choice.scene() {
                    None => line.spawn((button, children![(picture, Ground(Hue::BackdropCentre))])),
                    Some(scene) if reached.contains(&scene) => {
                        line.spawn((button, children![drawing(Drawing::Scene(scene), picture)]))
                    }
                    Some(_) => line.spawn((
                        row(0).equal_share().fully_centred().rounded(10),
                        (Ground(Hue::Bar), AccessibleName(say!("locked-scene"))),
                        children![ui::tinted_icon(Icon::Lock, 16, Hue::Idle)],
                    )),
                };
            }
        });
    });
}

pub(super) fn gravity_option(gravity: Gravity) -> impl Bundle {
    let name = AccessibleName(say!("gravity", way = words::gravity_name(gravity)));
    let icon = icon(Icon::Gravity(gravity), ());
    (option(MenuAction::ChooseGravity(gravity), false), name, children![icon])
}

fn gravities() -> impl Bundle {
    let plain = Gravity::ALL.iter().copied().filter(|gravity| !gravity.is_twist());
    let caption = (Caption::Gravity, text(Phrase::NOTHING, Type::Caption));
    named(caption, listed(row(2), plain.map(gravity_option)))
}

fn difficulties() -> impl Bundle {
    let level = |&level: &Difficulty| {
        let name = text(words::difficulty_name(level), Type::Strong);
        (option(MenuAction::ChooseDifficulty(level), false), children![name])
    };
    let levels = listed(row(4), Difficulty::ALL.iter().map(level));
    let about = paragraph(say!("difficulty-about"), Type::Caption, Justify::Left);
    named(text(say!("every-deal-clears"), Type::Caption), (column(4), children![levels, about]))
}

/// The sizes go from small to large.
fn sizes(own: [Size; 2]) -> impl Bundle {
    let mut sizes =
        vec![Size::of::<6, 8>(), Size::of::<8, 12>(), Size::of::<8, 18>(), Size::of::<12, 22>()];
    sizes.extend(own);
    sizes.sort_by_key(|&size| (size.area(), size));
    sizes.dedup();
    let sizes =
        sizes.into_iter().map(|size| (Phrase::verbatim(size), MenuAction::ChooseSize(size)));
    let options = sizes.chain([(say!("any-size"), MenuAction::ToggleAnySize)]);
    listed(row(2).rigid(), options.map(|(name, choice)| ui::tab(name, choice, false)))
}

pub(super) fn outlines(shapes: &Shapes) -> impl Bundle + use<> {
    let outline = |(index, named): (_, &NamedShape)| {
        let picture = Node { width: percent(84), height: px(28), ..default() };
        (
            option(MenuAction::ChooseShape(index), false),
            AccessibleName(named.title()),
            children![drawing(Drawing::Outline(named.shape.blank().clone()), picture)],
        )
    };
    grid(6, 4, shapes.iter().enumerate().map(outline))
}

fn show_chosen(
    settings: Res<Settings>,
    (shapes, levels, progress): (Res<Shapes>, Res<Levels>, Res<OwnProgress>),
    mut options: Query<(&Action, &mut Chosen)>,
    mut captions: Populated<(&Caption, &mut Words)>,
) {
    let (config, shape) = (settings.config, shape_of(&settings, &shapes).map(|(index, _)| index));
    let scene = progress.usable(settings.scene, &levels);
    for (&action, mut chosen) in &mut options {
        let Action::Menu(choice) = action else { continue };
        chosen.0 = match choice {
            MenuAction::ChooseSize(size) => shape.is_none() && size == config.size,
            MenuAction::ChooseShape(index) => Some(index) == shape,
            MenuAction::ChooseRule(rule) => rule == config.rule,
            MenuAction::ChooseGravity(gravity) => gravity == config.gravity,
            MenuAction::ChooseDifficulty(level) => level == config.difficulty,
            MenuAction::ChooseScene(choice) => choice == scene,
            _ => continue,
        };
    }
    let has_all = progress.scenes_reached(&levels).len() == Scene::VARIANTS.len();
    for (caption, mut shown) in &mut captions {
        shown.0 = match caption {
            Caption::Gravity => say!("gravity", way = words::gravity_name(config.gravity)),
            Caption::Scene => {
                let more = (!has_all).then(|| say!("more-scenes"));
                Phrase::series([words::scene_name(scene)].into_iter().chain(more))
            }
        };
    }
}
