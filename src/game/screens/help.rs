//! The help: the rules in brief, each device's controls, and the credits.

use bevy::prelude::*;

use crate::{
    game::{
        art::Hue,
        input::{Action, BoardInput, Device, Look},
        shell::{Overlay, Step, Switch},
        ui::{
            self, Chosen, Ground, NodeLayout, Type, grid, listed, paragraph, row, tab, text,
            words::{self, key},
        },
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Help), spawn);
    app.add_systems(Update, turn_page.in_set(Step::Show));
}

/// Holds the controls of one device.
#[derive(Component)]
struct Page;

fn spawn(mut commands: Commands, device: Res<Device>) {
    // The keys are what a player with a mouse has come for.
    let first = if *device == Device::Mouse { Device::Keyboard } else { *device };
    let tabs = [Device::Keyboard, Device::Mouse, Device::Gamepad, Device::Touch];
    let tabs = tabs.map(|device| {
        tab(words::device_name(device), Action::ShowControls(device), device == first)
    });
    let content = children![
        ui::title_line(say!("help"), Action::ToggleHelp),
        paragraph(say!("help-rules"), Type::Body, Justify::Left),
        listed(row(4), tabs),
        (Page, Node { min_height: px(276), ..ui::column(0) }, children![controls(first)]),
        paragraph(say!("help-credits"), Type::Caption, Justify::Left),
    ];
    commands.spawn((ui::overlay("Help", content), DespawnOnExit(Overlay::Help)));
}

fn turn_page(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    page: Single<Entity, With<Page>>,
    mut tabs: Query<(&Action, &mut Chosen)>,
) {
    for action in actions.read() {
        let &Action::ShowControls(device) = action else { continue };
        commands.entity(*page).despawn_children().with_child(controls(device));
        for (tab, mut chosen) in
            tabs.iter_mut().filter(|(tab, _)| matches!(tab, Action::ShowControls(_)))
        {
            chosen.0 = tab == action;
        }
    }
}

fn controls(device: Device) -> impl Bundle {
    let (columns, width, lines) = match device {
        Device::Keyboard => (3, 72, keys()),
        Device::Mouse => (1, 160, mouse()),
        Device::Gamepad => (2, 136, gamepad()),
        Device::Touch => (1, 160, touch()),
    };
    let line = move |(name, does)| {
        let cap = Node {
            min_width: px(width),
            justify_content: JustifyContent::Center,
            ..row(0).padded(4, 4).rounded(6)
        };
        let cap = (cap, Ground(Hue::Button), children![text(name, Type::Small)]);
        (row(8).centred(), children![cap, text(does, Type::Small)])
    };
    grid(columns, 4, lines.into_iter().map(line))
}

fn keys() -> Vec<(Phrase, Phrase)> {
    let zoom = [Look::Closer, Look::Further, Look::Whole].map(|look| Action::look(look).key_name());
    vec![
        (say!("key-arrows"), say!("does-move")),
        (Phrase::verbatim("Enter"), say!("does-pick-or-space")),
        (key(Action::Back), say!("does-back")),
        (Phrase::verbatim("Tab"), say!("does-reach-bar")),
        (Phrase::Verbatim(zoom.join("  ")), say!("does-zoom-keys")),
        (Phrase::verbatim("Shift"), say!("does-pan-keys")),
        (key(Action::HINT), say!("hint")),
        (key(Action::Board(BoardInput::Undo)), say!("undo")),
        (key(Action::Board(BoardInput::Redo)), say!("redo")),
        (key(Action::REWIND), say!("does-rewind-or-review")),
        (key(Action::SHOW_ME), say!("show-me")),
        (key(Action::Flip(Switch::Search)), say!("switch-search")),
        (key(Action::Board(BoardInput::LightTwins)), say!("does-twins")),
        (key(Action::SHUFFLE), say!("shuffle")),
        (Phrase::verbatim("1–8"), say!("does-items")),
        (key(Action::ToggleMore), say!("more")),
        (key(Action::TogglePause), say!("pause")),
        (key(Action::Restart), say!("restart-deal")),
        (key(Action::NewDeal), say!("new-deal")),
        (key(Action::CopyCode), say!("does-copy")),
        (key(Action::PasteCode), say!("does-paste")),
        (key(Action::Flip(Switch::Mute)), say!("switch-mute")),
        (key(Action::LESSON), say!("does-lesson")),
        (key(Action::ToggleSettings), say!("settings")),
        (key(Action::ToggleFullScreen), say!("full-screen")),
    ]
}

fn mouse() -> Vec<(Phrase, Phrase)> {
    vec![
        (say!("mouse-click"), say!("does-pick")),
        (say!("mouse-right-click"), say!("light-twins")),
        (say!("mouse-wheel"), say!("does-zoom")),
        (say!("drag"), say!("does-pan")),
        (say!("mouse-drop"), say!("does-own-pictures")),
    ]
}

fn gamepad() -> Vec<(Phrase, Phrase)> {
    let button = Phrase::verbatim;
    vec![
        (say!("pad-cross"), say!("does-move")),
        (button("Select"), say!("does-reach-bar")),
        (say!("pad-south"), say!("does-pick")),
        (say!("pad-east"), say!("does-back")),
        (say!("pad-west"), say!("hint")),
        (say!("pad-north"), say!("more")),
        (button("LB"), say!("does-undo-or-shield")),
        (button("RB"), say!("does-redo-or-item")),
        (button("LT, RT"), say!("does-zoom")),
        (say!("pad-right-stick"), say!("does-pan")),
        (say!("pad-left-press"), say!("does-twins")),
        (say!("pad-right-press"), say!("zoom-fit")),
        (button("Start"), say!("pause")),
    ]
}

fn touch() -> Vec<(Phrase, Phrase)> {
    vec![
        (say!("touch-tap"), say!("does-pick")),
        (say!("touch-pinch"), say!("does-zoom")),
        (say!("drag"), say!("does-pan")),
    ]
}
