//! The strip with the charms that the player holds. Each lights up with what it adds to a link.

use bevy::prelude::*;

use crate::{
    game::{
        art::Hue,
        input::Solid,
        play::Board,
        shell::{Screen, Step},
        ui::{
            AccessibleName, Ground, Ink, Layer, NodeLayout, Rebuilt, Type, Words, charms, column,
            row, text, theme,
        },
    },
    language::{Phrase, say},
    modes::{Hand, Rules},
    round::{Boss, Token},
};

pub(super) fn plugin(app: &mut App) {
    let has_gauges = any_with_component::<super::gauge::Gauge>.and_then(resource_exists::<Board>);
    app.add_systems(Update, (build, light).chain().in_set(Step::Show).run_if(has_gauges));
}

#[derive(Component, PartialEq)]
pub(in crate::game::hud) struct HandStrip {
    tokens: Vec<Token>,
    boss: Option<Boss>,
}

impl HandStrip {
    /// Returns `None` while there is nothing to show.
    pub(in crate::game::hud) fn of(rules: &dyn Rules) -> Option<Self> {
        let tokens = Vec::from_iter(rules.hand().held().iter().map(|held| held.token));
        let boss = rules.stage()?.terms.boss;
        (!tokens.is_empty() || boss.is_some()).then_some(Self { tokens, boss })
    }
}

/// Marks a part of the chip of the charm in this place of the hand.
#[derive(Component)]
struct Place(usize);

fn build(mut shown: Rebuilt<HandStrip>, board: Res<Board>, screen: Res<State<Screen>>) {
    shown.show(HandStrip::of(board.run().rules()), |HandStrip { tokens, boss }| {
        let strip = Node {
            top: px(theme::BAR_HEIGHT + theme::GAUGE_HEIGHT),
            padding: UiRect::px(4.0, 4.0, 0.0, 4.0),
            ..row(2).floating().full_width().fully_centred().high(theme::HAND_HEIGHT)
        };
        let boss =
            boss.map(|it| (charms::boss_picture(it, 40), AccessibleName(charms::boss_line(it))));
        let chips = Vec::from_iter(tokens.iter().copied().enumerate().map(chip));
        (
            (Name::new("Charms"), strip, Solid, Ground(Hue::Bar), GlobalZIndex::from(Layer::Bar)),
            DespawnOnExit(*screen.get()),
            Children::spawn((SpawnIter(boss.into_iter()), SpawnIter(chips.into_iter()))),
        )
    });
}

fn chip((place, token): (usize, Token)) -> impl Bundle {
    let cue = text(charms::cue(token.charm), Type::Small);
    let words = children![cue, (Place(place), text(Phrase::NOTHING, Type::Caption))];
    let node =
        Node { max_width: px(176), ..row(4).centred().equal_share().padded(4, 0).rounded(10) };
    let content = children![charms::picture(token, 32), (column(0), words)];
    (Place(place), node, Ground(Hue::Bar), AccessibleName(charms::line(token)), content)
}

fn light(
    board: Res<Board>,
    mut chips: Query<(&Place, &mut Ground)>,
    mut gains: Query<(&Place, &mut Words, &mut Ink)>,
) {
    let rules = board.run().rules();
    let (hand, boss) = (rules.hand().held(), rules.stage().and_then(|stage| stage.terms.boss));
    for (&Place(place), mut ground) in &mut chips {
        let has_acted = hand.get(place).is_some_and(|held| held.gain.is_some());
        ground.set_if_neq(Ground(if has_acted { Hue::Chosen } else { Hue::Bar }));
    }
    for (&Place(place), mut words, mut ink) in &mut gains {
        let Some(held) = hand.get(place) else { continue };
        let (shown, hue) = match held.gain {
            _ if Hand::is_asleep(place, boss) => (say!("asleep"), Hue::QuietText),
            Some(gain) => (charms::gain(gain), Hue::Text),
            None => (charms::gain(held.token.charm.gift(held.token.is_golden)), Hue::QuietText),
        };
        words.set_if_neq(Words(shown));
        ink.set_if_neq(Ink(hue));
    }
}
