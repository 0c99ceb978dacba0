//! A game to play from a test.

mod devices;
mod scenario;
mod seeing;

use std::{
    ops::ControlFlow,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    core_pipeline::CorePipelinePlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    ui_render::UiRenderPlugin,
    window::{PrimaryWindow, WindowEvent},
    winit::WinitPlugin,
};
use tempfile::TempDir;
use winit::keyboard::ModifiersState;

use crate::{
    board::{Cell, Link},
    game::{
        add_game,
        art::{MostPixels, assets},
        input::{Action, InputEvent, MenuAction, Modifiers, VersusTab},
        network::Network,
        play::{Board, MainView, Start},
        shell::{
            Clip, JobResults, Jobs, Launch, Pasted, Phase, Saver, Screen, SetFullScreen, Status,
            Step, Waker, WindowState,
        },
        view::Layout,
    },
    modes::{Family, Moment, Run},
    records::PlayerId,
    round::Round,
    seat::Seat,
    solver::{Budget, Verdict, solve},
    store::data::{Loaded, Request},
};

pub(super) use scenario::{Scenario, december, launch, puzzle};

pub(super) const FRAME: Duration = Duration::from_millis(10);

/// A wait for something that never comes, such as a wrong string, fails after this long.
const WAIT_TIMEOUT: Duration = Duration::from_secs(30);
/// A job always ends, and only a hang takes this long.
const JOB_TIMEOUT: Duration = Duration::from_secs(300);

/// No line has room for it, so it alone may be cut off.
pub(super) const LONGEST_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

/// It stands in for the system's clipboard, which a test must leave alone.
#[derive(Resource, Default)]
pub(super) struct Clipboard(pub(super) String);

fn serve_clipboard(
    mut clips: MessageReader<Clip>,
    mut held: ResMut<Clipboard>,
    mut pasted: MessageWriter<Pasted>,
) {
    for clip in clips.read() {
        match clip {
            Clip::Copy { text, .. } => held.0.clone_from(text),
            Clip::Paste => drop(pasted.write(Pasted(held.0.clone()))),
        }
    }
}

/// Stands for a window manager that does as it is asked.
fn grant_full_screen(mut requests: MessageReader<SetFullScreen>, mut state: ResMut<WindowState>) {
    requests.read().for_each(|request| state.is_full_screen = request.0);
}

/// While it exists, no deal, shuffle or verdict arrives: they are as slow as a test wants them.
#[derive(Resource)]
pub(super) struct SlowTasks;

/// Input is only queued: all that a test sends before [`Game::frame`] arrives within one frame.
pub(super) struct Game {
    app: App,
    window: Entity,
    was_woken: Arc<AtomicBool>,
    _folder: Option<TempDir>,
}

impl Game {
    /// Starts a game for a player who has been here before.
    pub(super) fn start(scenario: Scenario) -> Self {
        let folder = TempDir::new().unwrap();
        let (launch, mut loaded) = scenario.prepare(folder.path());
        loaded.preferences.was_lesson_offered = true;
        loaded.store.handle(Request::Name(PlayerId::FIRST, default()));
        Self { _folder: Some(folder), ..Self::open(launch, loaded) }
    }

    /// Dropping the game is as good as killing it after its last frame.
    pub(super) fn start_in(folder: &Path, scenario: Scenario) -> Self {
        let (launch, loaded) = scenario.prepare(folder);
        Self::open(launch, loaded)
    }

    fn open(launch: Launch, loaded: Loaded) -> Self {
        let no_adapter = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = DefaultPlugins.set(no_adapter).disable::<WinitPlugin>();
        // Nothing is drawn, and reading these two plugins' shaders would double the time of a start.
        let engine = engine.disable::<CorePipelinePlugin>().disable::<UiRenderPlugin>();
        let engine = engine.disable::<LogPlugin>().disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins((assets::source, engine, SyncWorldPlugin));
        let was_woken = Arc::<AtomicBool>::default();
        let its_flag = was_woken.clone();
        let waker = Waker::new(move || {
            its_flag.store(true, Ordering::Relaxed);
            ControlFlow::Continue(())
        });
        add_game(&mut app, launch, loaded, waker);
        // Painting every scene at the window's size would double the time of the tests.
        app.insert_resource(MostPixels(320.0 * 200.0));
        app.init_resource::<Clipboard>().add_systems(Update, serve_clipboard.in_set(Step::Resolve));
        app.add_systems(Update, grant_full_screen.in_set(Step::Resolve));
        app.configure_sets(Update, JobResults.run_if(not(resource_exists::<SlowTasks>)));
        app.finish();
        app.cleanup();

        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut game = Self { app, window, was_woken, _folder: None };
        // The number of frames that loading takes depends on threads, so no time passes in them.
        game.repeat_until(
            |game| game.screen() != Screen::Loading,
            |game| {
                std::thread::sleep(Duration::from_millis(5));
                game.after(Duration::ZERO);
            },
        );
        game.frames(2);
        game.repeat_until(
            |game| game.world().resource::<Status>().old_files.is_none(),
            Self::frame,
        );
        game
    }

    /// From now on, these actions do nothing.
    pub(super) fn ignore_actions(&mut self, is_ignored: fn(Action) -> bool) {
        let ignore = move |mut actions: MessageMutator<Action>| {
            for action in actions.read().filter(|action| is_ignored(**action)) {
                *action = Action::Scroll(0.0);
            }
        };
        self.app.add_systems(Update, ignore.after(Step::Input).before(Step::Navigate));
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Runs one frame, this long after the last. A task that it starts is done by the next.
    pub(super) fn after(&mut self, sleep: Duration) {
        Jobs::hold_during_frame(
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(sleep)),
        );
        let deadline = Instant::now() + JOB_TIMEOUT;
        let world = self.app.world();
        while !world.resource::<Jobs>().are_done() || world.resource::<Network>().awaits_an_answer()
        {
            assert!(Instant::now() < deadline, "a job has no end");
            std::thread::sleep(Duration::from_micros(100));
        }
        world.resource::<Saver>().finish();
    }

    /// Every wait of a test goes through here, so that a fault fails the test and does not hang it.
    #[track_caller]
    pub(super) fn repeat_until(
        &mut self,
        mut is_done: impl FnMut(&mut Self) -> bool,
        mut step: impl FnMut(&mut Self),
    ) {
        let deadline = Instant::now() + WAIT_TIMEOUT;
        while !is_done(self) {
            assert!(
                Instant::now() < deadline,
                "waited in vain on {}: {:?}",
                self.screen(),
                self.texts()
            );
            step(self);
        }
    }

    /// A server's clock is the real one, so these frames take at least as long as they seem to.
    #[track_caller]
    pub(super) fn live_until(&mut self, is_done: impl FnMut(&mut Self) -> bool) {
        self.repeat_until(is_done, |game| {
            std::thread::sleep(2 * FRAME);
            game.after(2 * FRAME);
        });
        self.frames(4);
    }

    /// Waits for a server's board, and for the end of its countdown.
    pub(super) fn await_the_start(&mut self) {
        self.live_until(|game| game.screen() == Screen::Play && !game.is_counting_down());
        std::thread::sleep(20 * FRAME);
    }

    /// Makes any link on each frame, and shuffles when there is none, until the board is clear.
    pub(super) fn link_to_the_end(&mut self) {
        self.repeat_until(
            |game| game.round().is_won(),
            |game| {
                if game.round().is_stuck() {
                    game.press_button(Action::SHUFFLE);
                }
                game.link_any();
                game.frames(2);
            },
        );
    }

    /// Tells whether another thread has asked for a frame since the last call.
    pub(super) fn was_woken(&self) -> bool {
        self.was_woken.swap(false, Ordering::Relaxed)
    }

    pub(super) fn frame(&mut self) {
        self.after(FRAME);
    }

    pub(super) fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    /// Takes in the queued input, and lets all that it starts come to an end.
    pub(super) fn settle(&mut self) {
        self.frames(2);
        self.after(Duration::from_secs(1));
        self.frames(2);
    }

    /// Sleeps only as long as the game asks to, until its clock shows this time or it ends.
    pub(super) fn wait_until(&mut self, time: Duration) {
        let left = |game: &Self| time.saturating_sub(game.run().time(game.now()));
        self.repeat_until(
            |game| {
                left(game).is_zero() && !game.is_counting_down() || game.run().ending().is_some()
            },
            |game| {
                let sleep =
                    if game.was_woken() { FRAME } else { game.sleep().expect("a clock runs") };
                let most = if game.is_counting_down() { sleep } else { left(game) };
                game.after(sleep.max(FRAME).min(most.max(FRAME)));
            },
        );
    }

    pub(super) fn now(&self) -> Moment {
        self.app.world().resource::<Time<Real>>().elapsed()
    }

    pub(super) fn is_counting_down(&self) -> bool {
        self.run().starts_in(self.now()).is_some()
    }

    /// Starts this game in place of whichever is on, and lets its countdown run out.
    pub(super) fn begin(&mut self, run: Run) {
        self.world().write_message(Start::Game(run.into()));
        self.frames(3);
        self.sit_out_the_countdown();
    }

    pub(super) fn sit_out_the_countdown(&mut self) {
        self.wait_until(Duration::from_millis(600));
        self.frames(2);
    }

    pub(super) fn send(&mut self, event: impl FnOnce(Entity) -> WindowEvent) {
        self.send_holding(default(), event);
    }

    pub(super) fn send_holding(
        &mut self,
        held: Modifiers,
        event: impl FnOnce(Entity) -> WindowEvent,
    ) {
        let event = event(self.window);
        if let WindowEvent::Ime(ime) = &event {
            self.world().write_message(ime.clone());
        }
        self.world().write_message(event.clone());
        self.world().write_message(InputEvent(event, held));
    }

    fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub(super) fn window_size(&self) -> Vec2 {
        self.window().physical_size().as_vec2()
    }

    pub(super) fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let window = self.window;
        let mut shown = self.world().get_mut::<Window>(window).unwrap();
        shown.resolution.set_scale_factor(scale_factor);
        shown.resolution.set_physical_resolution(width, height);
        let resized =
            bevy::window::WindowResized { window, width: shown.width(), height: shown.height() };
        self.world().write_message(resized.clone());
        self.send(|_| resized.into());
        self.frames(3);
    }

    pub(super) fn point_at(&mut self, pixel: Vec2) {
        let position = pixel / self.window().scale_factor();
        self.send(|window| CursorMoved { window, position, delta: None }.into());
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        self.send(|window| MouseButtonInput { window, button: MouseButton::Left, state }.into());
    }

    pub(super) fn click_at(&mut self, pixel: Vec2) {
        self.point_at(pixel);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
    }

    pub(super) fn click(&mut self, cells: impl IntoIterator<Item = (u8, u8)>) {
        for (row, column) in cells {
            self.click_at(self.layout().centre(Cell::new(row, column)));
        }
    }

    pub(super) fn right_click(&mut self, (row, column): (u8, u8)) {
        self.point_at(self.layout().centre(Cell::new(row, column)));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(|window| {
                MouseButtonInput { window, button: MouseButton::Right, state }.into()
            });
        }
        self.frame();
    }

    pub(super) fn link_any(&mut self) {
        let link = self.round().position().links().next().unwrap();
        self.click(link.map(|cell| (cell.row(), cell.column())));
    }

    pub(super) fn clearing_order(&self) -> Vec<Link> {
        match solve(self.round().position(), &mut Budget::default()) {
            Verdict::Clearable(order) => order,
            _ => panic!("the board cannot be cleared"),
        }
    }

    /// Follows a proved order to the end of this board, with a link every so often.
    pub(super) fn clear_board(&mut self, every: Duration) {
        for (index, link) in self.clearing_order().into_iter().enumerate() {
            if index > 0 {
                self.frames(1);
                self.after(every - 3 * FRAME);
                self.frames(1);
            }
            self.click(link.map(|cell| (cell.row(), cell.column())));
            self.frame();
        }
        self.settle();
        self.settle();
    }

    pub(super) fn type_in(&mut self, text: &str) {
        text.chars().for_each(|typed| self.chord(&[letter(&typed.to_string())]));
        self.frames(2);
    }

    pub(super) fn has_button(&mut self, wanted: Action) -> bool {
        let world = self.world();
        world.query::<&Action>().iter(world).any(|&action| action == wanted)
    }

    pub(super) fn run(&self) -> &Run {
        self.app.world().resource::<Board>().run()
    }

    /// Returns the middle of the button that does this. A panel's button comes before the bar's.
    pub(super) fn button(&mut self, wanted: Action) -> Vec2 {
        let world = self.world();
        let mut buttons = world.query::<(&Action, &UiGlobalTransform)>();
        let found = buttons.iter(world).filter(|&(&action, _)| action == wanted);
        found
            .map(|(_, place)| place.translation)
            .max_by(|a, b| a.y.total_cmp(&b.y))
            .unwrap_or_else(|| panic!("no button does {wanted:?}"))
    }

    /// A button that is not in sight is looked for where a player would: Online under Versus, the
    /// lesson in the help, and any other under More.
    pub(super) fn press_button(&mut self, action: Action) {
        if action == Action::ONLINE && self.screen() == Screen::Menu {
            self.open_page(Family::Versus);
            return self.press_button(MenuAction::OpenVersus(VersusTab::Online).into());
        }
        if !self.has_button(action) && action != Action::ToggleMore {
            let way =
                if action == Action::LESSON { Action::ToggleHelp } else { Action::ToggleMore };
            self.press_button(way);
        }
        let middle = self.button(action);
        self.click_at(middle);
        self.frames(4);
    }

    /// Asserts that an ending says all this once its details are opened.
    #[track_caller]
    pub(super) fn assert_details<const COUNT: usize>(&mut self, words: [&str; COUNT]) {
        self.press_button(Action::ToggleMore);
        self.assert_says(words);
        self.key(Key::Escape);
    }

    /// Returns the message that the open Share panel copies.
    pub(super) fn copy_shared(&mut self) -> String {
        self.press_button(Action::CopyShared);
        self.world().resource::<Clipboard>().0.clone()
    }

    /// Goes to a mode's page from any page of the menu.
    pub(super) fn open_page(&mut self, family: Family) {
        if self.has_button(Action::MENU) {
            self.press_button(Action::MENU);
        }
        self.press_button(Action::ChooseFamily(family));
    }

    /// Holds the keys down in order, and lets them go.
    pub(super) fn chord(&mut self, keys: &[Key]) {
        let mut held = Modifiers::default();
        for key in keys {
            self.press_at(KeyCode::Unidentified(NativeKeyCode::Unidentified), key.clone(), held);
            held.keys |= match key {
                Key::Shift => ModifiersState::SHIFT,
                Key::Control => ModifiersState::CONTROL,
                Key::Alt => ModifiersState::ALT,
                Key::Super => ModifiersState::SUPER,
                _ => ModifiersState::empty(),
            };
        }
    }

    /// Presses and releases the key at this position, to which the layout gives this meaning.
    pub(super) fn press_at(&mut self, key_code: KeyCode, logical_key: Key, held: Modifiers) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            let text =
                if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
            self.send_holding(held, |window| {
                KeyboardInput { window, key_code, logical_key, state, text, repeat: false }.into()
            });
        }
    }

    pub(super) fn key(&mut self, key: Key) {
        self.chord(&[key]);
        self.frames(4);
    }

    pub(super) fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub(super) fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| *phase.get())
    }

    pub(super) fn has_board(&self) -> bool {
        self.app.world().contains_resource::<Board>()
    }

    pub(super) fn round(&self) -> &Round {
        self.app.world().resource::<Board>().round()
    }

    pub(super) fn seat(&self) -> &Seat {
        self.app.world().resource::<Board>().seat()
    }

    pub(super) fn layout(&self) -> Layout {
        let world = self.app.world();
        *world.try_query_filtered::<&Layout, With<MainView>>().unwrap().single(world).unwrap()
    }

    pub(super) fn selected(&self) -> Option<Cell> {
        Some(self.round().tiles().get(self.seat().selected()?)?.cell)
    }
}

pub(super) fn command() -> Key {
    if cfg!(target_os = "macos") { Key::Super } else { Key::Control }
}

pub(super) fn letter(letter: &str) -> Key {
    Key::Character(letter.into())
}
