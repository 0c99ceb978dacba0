//! The help: the rules in brief, the keys and the credits.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::words;
use crate::game::{
    input::{Action, Solid},
    states::Help,
    theme::{self, Type},
    widgets::{self, Layer, column, paragraph, row, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Help::Open), spawn);
}

const RULES: &str = "Pick two equal tiles. They go if a path through empty cells joins them, and it may run \
    around the outside of the board. Under “Two turns” the path may bend only twice. With gravity, tiles slide \
    after each link. Clear the board to win: every deal can be cleared.";

const KEYS: [(&str, &str); 8] = [
    ("Arrows", "Move the cursor"),
    ("Enter", "Pick a tile (or Space)"),
    ("S", "Shuffle"),
    ("P", "Pause and resume"),
    ("F5", "Restart this deal"),
    (words::NEW_DEAL_KEY, "New deal"),
    ("Esc", "Deselect, pause, back"),
    ("F11", "Full screen"),
];

const CREDITS: &str = "Pictures: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0.\nType: Noto Sans, SIL OFL 1.1.";

fn spawn(mut commands: Commands) {
    let keys = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..default() };
    commands.spawn((
        widgets::screen("Help", Layer::Help),
        Solid,
        BackgroundColor(theme::SCRIM),
        DespawnOnExit(Help::Open),
        children![(
            widgets::panel(Node { width: px(608), padding: UiRect::all(px(24)), ..column(16) }),
            children![
                text("How to play", Type::Heading),
                paragraph(RULES, Type::Body, Justify::Left),
                (
                    keys,
                    Children::spawn(SpawnIter(
                        KEYS.into_iter().map(|(name, does)| key(name, does))
                    ))
                ),
                paragraph(CREDITS, Type::Caption, Justify::Left),
                widgets::main_button("Close", Action::ToggleHelp),
            ],
        )],
    ));
}

fn key(name: &'static str, does: &'static str) -> impl Bundle {
    let cap = Node {
        width: px(64),
        padding: UiRect::vertical(px(4)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (
        Node { width: percent(50), align_items: AlignItems::Center, ..row(16) },
        children![
            (cap, BackgroundColor(theme::BUTTON), children![text(name, Type::Small)]),
            text(does, Type::Body)
        ],
    )
}
