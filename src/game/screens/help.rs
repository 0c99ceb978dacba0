//! The help: the rules in brief, the keys and the credits.

use bevy::prelude::*;

use crate::{
    game::{
        input::{Action, Solid},
        settings::Switch,
        states::Help,
        theme::{self, Type},
        widgets::{self, Layer, column, listed, paragraph, row, text},
    },
    round::Wish,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Help::Open), spawn);
}

const RULES: &str = "Pick two equal tiles. They go if a path through empty cells joins them, and it may run \
    around the outside of the board. Under “Two turns” the path may bend only twice. With gravity, tiles slide \
    after each link. Clear the board to win: every deal can be cleared.";

const OTHER_KEYS: [(&str, &str); 2] = [("Arrows", "Move the cursor"), ("Enter", "Pick (or Space)")];

const SHORTCUTS: [(Action, &str); 18] = [
    (Action::Back, "Deselect, back"),
    (Action::Ask(Wish::Hint), "Hint"),
    (Action::Undo, "Undo"),
    (Action::Redo, "Redo"),
    (Action::Ask(Wish::Rewind), "Rewind"),
    (Action::Ask(Wish::ShowMe), "Show me"),
    (Action::Flip(Switch::Search), "Show the search"),
    (Action::LightTwins, "Twins (or right-click)"),
    (Action::Shuffle, "Shuffle"),
    (Action::ToggleMore, "More"),
    (Action::TogglePause, "Pause"),
    (Action::Restart, "Restart this deal"),
    (Action::NewDeal, "New deal"),
    (Action::CopyCode, "Copy board code"),
    (Action::PasteCode, "Paste it in the menu"),
    (Action::ToggleHelp, "Help"),
    (Action::OpenLesson, "Lesson, in the menu"),
    (Action::ToggleFullScreen, "Full screen"),
];

const CREDITS: &str = "Pictures: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0.\nType: Noto Sans, SIL OFL 1.1.";

fn spawn(mut commands: Commands) {
    let keys = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..default() };
    let others = OTHER_KEYS.into_iter().map(|(name, does)| (name.to_owned(), does));
    let shortcuts = SHORTCUTS.into_iter().map(|(action, does)| (action.key_name(), does));
    commands.spawn((
        widgets::screen("Help", Layer::Help),
        Solid,
        BackgroundColor(theme::SCRIM),
        DespawnOnExit(Help::Open),
        children![(
            widgets::panel(Node { width: px(696), padding: UiRect::all(px(24)), ..column(12) }),
            children![
                text("Help", Type::Heading),
                paragraph(RULES, Type::Body, Justify::Left),
                listed(keys, others.chain(shortcuts).map(|(name, does)| key(name, does))),
                paragraph(CREDITS, Type::Caption, Justify::Left),
                widgets::main_button("Close", Action::ToggleHelp),
            ],
        )],
    ));
}

fn key(name: String, does: &'static str) -> impl Bundle {
    let cap = Node {
        width: px(64),
        padding: UiRect::vertical(px(4)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (
        Node { width: percent(33.3), align_items: AlignItems::Center, ..row(8) },
        children![
            (cap, BackgroundColor(theme::BUTTON), children![text(name, Type::Small)]),
            text(does, Type::Small)
        ],
    )
}
