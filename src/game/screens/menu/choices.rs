//! What the menu offers, and what is chosen.

use bevy::prelude::*;

use crate::{
    board::{Rule, Size},
    deal::{Dealer, Shape},
    files::Config,
    game::{
        Launch, Step,
        assets::NamedShape,
        input::Action,
        play::Intent,
        states::{Help, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Choices { config: app.world().resource::<Launch>().config, shape: None });
    app.add_systems(Update, choose.in_set(Step::Intent));
}

/// The usual sizes and the config's own, from small to large. An own size takes the place of the
/// largest, so that the row still fits.
pub(super) fn sizes(config: &Config) -> Vec<Size> {
    let mut sizes =
        vec![Size::of::<6, 8>(), Size::of::<8, 12>(), Size::of::<8, 18>(), Size::of::<12, 22>()];
    if !sizes.contains(&config.size) {
        sizes.pop();
        sizes.push(config.size);
        sizes.sort_by_key(|size| size.area());
    }
    sizes
}

/// The two well-known rules, and the config's own.
pub(super) fn rules(config: &Config) -> Vec<Rule> {
    let mut rules = vec![Rule::FREE, Rule::CLASSIC];
    if !rules.contains(&config.rule) {
        rules.push(config.rule);
    }
    rules
}

/// The config with the player's choices laid over it.
#[derive(Resource)]
pub(super) struct Choices {
    pub(super) config: Config,
    /// In place of the config's rectangle.
    pub(super) shape: Option<AssetId<NamedShape>>,
}

impl Choices {
    pub(super) fn includes(&self, option: Action) -> bool {
        let Config { size, rule, gravity, difficulty, .. } = self.config;
        [
            self.shape.map_or(Action::ChooseSize(size), Action::ChooseShape),
            Action::ChooseRule(rule),
            Action::ChooseGravity(gravity),
            Action::ChooseDifficulty(difficulty),
        ]
        .contains(&option)
    }

    /// An odd size is refused before it gets here.
    pub(super) fn dealer(&self, shapes: &Assets<NamedShape>) -> Option<Dealer> {
        Some(self.config.dealer(match self.shape {
            Some(shape) => shapes.get(shape)?.shape.clone(),
            None => Shape::rectangle(self.config.size).ok()?,
        }))
    }
}

fn choose(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    help: Res<State<Help>>,
    shapes: Res<Assets<NamedShape>>,
    mut choices: ResMut<Choices>,
    mut intents: MessageWriter<Intent>,
) {
    for &action in actions.read().filter(|_| *help.get() == Help::Closed) {
        match action {
            // The lesson asks for this too.
            Action::ChooseRule(rule) => choices.config.rule = rule,
            _ if *screen.get() != Screen::Menu => {}
            Action::ChooseSize(size) => (choices.config.size, choices.shape) = (size, None),
            Action::ChooseShape(shape) => choices.shape = Some(shape),
            Action::ChooseGravity(gravity) => choices.config.gravity = gravity,
            Action::ChooseDifficulty(difficulty) => choices.config.difficulty = difficulty,
            Action::NewDeal => {
                intents.write_batch(choices.dealer(&shapes).map(Intent::Deal));
            }
            _ => {}
        }
    }
}
