//! What the menu offers, and what is chosen.

use bevy::prelude::*;

use crate::{
    board::{Grid, Rule, Size},
    deal::{Dealer, Seed, Shape},
    files::Config,
    game::{
        Launch, Step,
        input::Action,
        play::Intent,
        states::{Help, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Choices(app.world().resource::<Launch>().config));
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
pub(super) struct Choices(Config);

impl Choices {
    pub(super) fn rule(&self) -> Rule {
        self.0.rule
    }

    pub(super) fn includes(&self, option: Action) -> bool {
        option == Action::ChooseSize(self.0.size) || option == Action::ChooseRule(self.0.rule)
    }

    /// An odd size is refused before it gets here.
    fn dealer(&self) -> Option<Dealer> {
        Some(Dealer::new(Shape::rectangle(self.0.size).ok()?, self.0.rule).with_kinds(self.0.kinds))
    }

    /// A board like those that will be dealt.
    pub(super) fn sample(&self) -> Option<Grid> {
        self.dealer()?.deal(Seed(1)).ok()
    }
}

fn choose(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    help: Res<State<Help>>,
    mut choices: ResMut<Choices>,
    mut intents: MessageWriter<Intent>,
) {
    let is_in_front = (*screen.get(), *help.get()) == (Screen::Menu, Help::Closed);
    for &action in actions.read().filter(|_| is_in_front) {
        match action {
            Action::ChooseSize(size) => choices.0.size = size,
            Action::ChooseRule(rule) => choices.0.rule = rule,
            Action::NewDeal => {
                intents.write_batch(choices.dealer().map(Intent::Deal));
            }
            _ => {}
        }
    }
}
