//! The help: the rules in brief, each device's controls, and the credits.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        art::Hue,
        input::{Action, BoardInput, Device, Look, Transport},
        play::Board,
        shell::{Overlay, Screen, Step, Switch},
        ui::{
            self, Chosen, Ground, NodeLayout, Type, grid, listed, paragraph, row, tab, text,
            words::{self, key},
        },
    },
    language::{Phrase, say},
    modes::{Allowance, Stock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Help), spawn);
    app.add_systems(Update, turn_page.in_set(Step::Show));
}

/// Holds the controls of one device.
#[derive(Component)]
struct Page;

fn spawn(mut commands: Commands, (device, context): (Res<Device>, Context)) {
    // The keys are what a player with a mouse has come for.
    let first = if *device == Device::Mouse { Device::Keyboard } else { *device };
    let first = Action::ShowControls(first);
    let of_device = |device| (words::device_name(device), Action::ShowControls(device));
    let tabs = [
        (say!("keys-here"), Action::ShowControls(Device::Keyboard)),
        (say!("all-keys"), Action::ShowAllKeys),
        of_device(Device::Mouse),
        of_device(Device::Gamepad),
        of_device(Device::Touch),
    ];
    let tabs = tabs.map(|(name, action)| tab(name, action, action == first));
    let lesson = (*context.screen.get() == Screen::Menu)
        .then(|| ui::slim_button(say!("start-lesson"), Action::LESSON));
    let credits = Spawn(ui::wrapped_text(say!("help-credits"), Type::Caption));
    let page = listed(Node { min_height: px(276), ..ui::column(0) }, controls(first, &context));
    let content = children![
        ui::title_line(say!("help"), Action::ToggleHelp),
        paragraph(say!("help-rules"), Type::Body, Justify::Left),
        listed(row(4), tabs),
        (Page, page),
        (row(8).centred(), Children::spawn((credits, SpawnIter(lesson.into_iter())))),
    ];
    commands.spawn((ui::overlay("Help", content), DespawnOnExit(Overlay::Help)));
}

/// What lies under the help.
#[derive(SystemParam)]
struct Context<'w> {
    screen: Res<'w, State<Screen>>,
    board: Option<Res<'w, Board>>,
}

impl Context<'_> {
    /// Returns the few keys that matter most there.
    fn keys(&self) -> Vec<(Phrase, Phrase)> {
        let mut own = match (*self.screen.get(), self.board.as_deref()) {
            (Screen::Play, Some(board)) => {
                let (rules, undo) = (board.run().rules(), Action::Board(BoardInput::Undo));
                let helps = [
                    (Allowance::Hint, Action::HINT, say!("hint")),
                    (Allowance::Study, undo, say!("undo")),
                    (Allowance::Shuffle, Action::SHUFFLE, say!("shuffle")),
                ];
                let helps = helps.into_iter().filter(|it| rules.stock(it.0) != Stock::NotOffered);
                let items =
                    rules.has_items().then(|| (Phrase::verbatim("1–8"), say!("does-items")));
                let always =
                    [(Action::TogglePause, say!("pause")), (Action::ToggleMore, say!("more"))];
                let all = helps.map(|(_, action, does)| (action, does)).chain(always);
                items.into_iter().chain(all.map(|(action, does)| (key(action), does))).collect()
            }
            (Screen::Watch | Screen::Review, _) => {
                let step = |transport| key(Action::Board(BoardInput::SearchView(transport)));
                vec![
                    (step(Transport::StepBack), say!("step-back")),
                    (key(Action::TogglePause), say!("pause-or-run")),
                    (step(Transport::StepOn), say!("step-on")),
                    (key(Action::Board(BoardInput::ChangeSpeed)), say!("change-speed")),
                ]
            }
            (Screen::Win | Screen::TimeUp | Screen::Lost, _) => vec![
                (key(Action::REWIND), say!("review")),
                (key(Action::Restart), say!("restart-deal")),
                (key(Action::CopyCode), say!("does-copy")),
            ],
            (Screen::Editor, _) => vec![
                (key(Action::Board(BoardInput::Undo)), say!("undo")),
                (key(Action::Board(BoardInput::Redo)), say!("redo")),
            ],
            (Screen::Menu | Screen::Online | Screen::Library | Screen::Words, _) => {
                vec![(key(Action::PasteCode), say!("paste-a-code"))]
            }
            _ => Vec::new(),
        };
        own.extend(common_keys());
        own
    }
}

fn turn_page(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (page, context): (Single<Entity, With<Page>>, Context),
    mut tabs: Query<(&Action, &mut Chosen)>,
) {
    for &action in actions.read() {
        let Some(controls) = controls(action, &context) else { continue };
        commands.entity(*page).despawn_children().with_child(controls);
        for (&tab, mut chosen) in &mut tabs {
            if let Action::ShowControls(_) | Action::ShowAllKeys = tab {
                chosen.0 = tab == action;
            }
        }
    }
}

/// Returns `None` unless the action is a tab's.
fn controls(tab: Action, context: &Context) -> Option<impl Bundle + use<>> {
    let (columns, width, lines) = match tab {
        Action::ShowAllKeys => (3, 72, keys()),
        Action::ShowControls(Device::Keyboard) => (1, 160, context.keys()),
        Action::ShowControls(Device::Mouse) => (1, 160, mouse()),
        Action::ShowControls(Device::Gamepad) => (2, 136, gamepad()),
        Action::ShowControls(Device::Touch) => (1, 160, touch()),
        _ => return None,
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
    Some(grid(columns, 4, lines.into_iter().map(line)))
}

fn common_keys() -> [(Phrase, Phrase); 3] {
    [
        (say!("key-arrows"), say!("does-move")),
        (Phrase::verbatim("Enter"), say!("does-pick-or-space")),
        (key(Action::Back), say!("does-back")),
    ]
}

fn keys() -> Vec<(Phrase, Phrase)> {
    let several = |actions: &[Action]| {
        Phrase::Verbatim(Vec::from_iter(actions.iter().map(|it| it.key_name())).join("  "))
    };
    let zoom = [Look::Closer, Look::Further, Look::Whole].map(Action::look);
    let switches = [Switch::Clock, Switch::OpenLinks, Switch::EarlyWarning].map(Action::Flip);
    let [back, pause, on] = [Transport::StepBack, Transport::TogglePause, Transport::StepOn]
        .map(BoardInput::SearchView);
    let transport = [back, pause, on, BoardInput::ChangeSpeed].map(Action::Board);
    let others = [
        (Phrase::verbatim("Tab"), say!("does-reach-bar")),
        (several(&zoom), say!("does-zoom-keys")),
        (Phrase::verbatim("Shift"), say!("does-pan-keys")),
        (several(&[Action::HINT, Action::SHOW_ME]), Phrase::list([say!("hint"), say!("show-me")])),
        (key(Action::Board(BoardInput::Undo)), say!("undo")),
        (key(Action::Board(BoardInput::Redo)), say!("redo")),
        (key(Action::REWIND), say!("does-rewind-or-review")),
        (key(Action::Flip(Switch::Search)), say!("switch-search")),
        (several(&transport), say!("does-transport")),
        (several(&switches), say!("does-switches")),
        (key(Action::Board(BoardInput::LightTwins)), say!("does-twins")),
        (key(Action::SHUFFLE), say!("shuffle")),
        (Phrase::verbatim("1–8"), say!("does-items")),
        (key(Action::ToggleMore), say!("more")),
        (key(Action::TogglePause), say!("pause")),
        (key(Action::Restart), say!("restart-deal")),
        (key(Action::NewDeal), say!("new-deal")),
        (key(Action::BringBack), say!("does-bring-back")),
        (key(Action::CopyCode), say!("does-copy")),
        (key(Action::PasteCode), say!("does-paste")),
        (key(Action::Flip(Switch::Mute)), say!("switch-mute")),
        (key(Action::LESSON), say!("does-lesson")),
        (key(Action::ToggleSettings), say!("settings")),
        (key(Action::ToggleFullScreen), say!("full-screen")),
    ];
    common_keys().into_iter().chain(others).collect()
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

#[test]
fn the_page_of_all_keys_has_every_shortcut_but_its_own_and_the_items() {
    let names = keys().into_iter().map(|(name, _)| crate::language::Language::English.say(&name));
    let page = Vec::from_iter(names).join(" ");
    let listed = Vec::from_iter(page.split_whitespace());
    let mut missing = Vec::from_iter(Action::with_shortcuts().map(Action::key_name));
    missing.retain(|name| !listed.contains(&name.as_str()));
    assert_eq!(missing.join(" "), "F1 1 2 3 4 5 6 7 8");
}
