//! The list that drops from the bar: the helps and switches that it has no room for.

use bevy::prelude::*;

use crate::{
    game::{
        Step,
        assets::Icons,
        input::{Action, Actions, FocusScope, MainButton},
        paint::Drawing,
        play::Board,
        settings::{Settings, Switch},
        states::{More, Screen},
        theme,
        widgets::{self, IconOf, Layer, column, list_button},
    },
    round::Wish,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(More::Open), spawn);
    app.add_systems(Update, flip.in_set(Step::Intent));
    app.add_systems(Update, tick_boxes.in_set(Step::Show).run_if(in_state(More::Open)));
}

const SWITCHES: [(Switch, &str); 3] = [
    (Switch::EarlyWarning, "Tell of a dead end at once"),
    (Switch::Clock, "Show the time"),
    (Switch::OpenLinks, "Show the open links"),
];

fn spawn(mut commands: Commands, icons: Res<Icons>, board: Res<Board>) {
    let card = Node {
        position_type: PositionType::Absolute,
        top: px(theme::BAR_HEIGHT + 8.0),
        right: px(8),
        width: px(328),
        padding: UiRect::all(px(8)),
        ..column(0)
    };
    let mut list = commands.spawn((
        Name::new("More"),
        widgets::panel(card),
        FocusScope,
        GlobalZIndex::from(Layer::List),
        DespawnOnExit(More::Open),
        children![(
            list_button(&icons.twins, "Light up a tile’s twins", Action::LightTwins),
            MainButton
        ),],
    ));
    if board.can_study() {
        list.with_child(list_button(
            &icons.rewind,
            "Rewind from a dead end",
            Action::Ask(Wish::Rewind),
        ));
    }
    list.with_child(list_button(&icons.restart, "Restart this deal", Action::Restart));
    if board.can_deal() {
        list.with_child(list_button(&icons.new_deal, "New deal", Action::NewDeal));
    }
    list.with_child(list_button(&icons.full_screen, "Full screen", Action::ToggleFullScreen));
    list.with_child(list_button(&icons.help, "Help", Action::ToggleHelp));
    let rule = Node { height: px(2), margin: UiRect::all(px(8)), ..default() };
    if board.can_study() {
        list.with_child((rule, BackgroundColor(theme::BUTTON)));
        for (switch, name) in SWITCHES {
            list.with_child(list_button(&icons.unchecked, name, Action::Flip(switch)));
        }
    }
}

/// Only where the player can see what it does.
fn flip(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    board: Res<Board>,
    mut settings: ResMut<Settings>,
) {
    let is_in_front = *screen.get() == Screen::Play;
    for action in actions.read().filter(|_| is_in_front && board.can_study()) {
        if let Action::Flip(switch) = *action {
            settings.flip(switch);
        }
    }
}

fn tick_boxes(
    settings: Res<Settings>,
    icons: Res<Icons>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    for (&IconOf(action), mut drawing) in &mut shown {
        if let Some(&(switch, _)) =
            SWITCHES.iter().find(|&&(switch, _)| action == Action::Flip(switch))
        {
            let icon = if settings.is_on(switch) { &icons.checked } else { &icons.unchecked };
            drawing.set_if_neq(Drawing::Icon(icon.clone()));
        }
    }
}
