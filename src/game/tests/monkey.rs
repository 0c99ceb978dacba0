//! A seeded monkey at every device, on every screen.

use std::{
    collections::{HashMap, HashSet},
    env,
    mem::{Discriminant, discriminant},
    path::Path,
    time::Duration,
};

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
    ui::ComputedStackIndex,
    window::WindowOccluded,
};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use strum::IntoEnumIterator;
use tempfile::TempDir;

use super::{
    harness::{FRAME, Game, SlowTasks, command, launch, letter},
    rush::run_at,
};
use crate::{
    board::{Gravity, MarkFamily},
    deal::Seed,
    game::{
        input::{
            Action, EditorAction, LibraryAction, MenuAction, OnlineAction, PreviewAction,
            RecordsAction, ReportAction, ReviewAction, RoomAction, RowsAction, VersusTab,
            WordsAction,
        },
        network::Network,
        play::Board,
        screens::Page,
        shell::{More, Overlay, OwnProgress, Phase, Saver, Screen, WindowState},
    },
    modes::{
        Bot, DuelStyle, Family, Mode, Run,
        tests::{TODAY, cleared_in, duel_mode, numbered_list, race_mode, relaxed},
    },
    records::tests::report_on,
    round::Round,
    store::data::{DataDir, ListEdit, Loaded, News, Purpose, Request},
};

/// After so many steps the game is killed, and the next life begins with its files.
const STEPS_PER_LIFE: usize = 2_500;
/// The walk differs with a machine's fonts, so it gets up to this many lives to reach every place.
/// Four lives find the rarest one, the replay, about half the time.
const MAX_LIVES: usize = 32;
const LIVES: [&str; 4] = [
    "(rows: 2, columns: 4, line_seconds: 0)",
    "(rows: 4, columns: 5, rule: Turns(1), gravity: MeetLeftRight, dead_ends: AtOnce, sliding: true)",
    "(rows: 3, columns: 4, rule: Classic, gravity: Down, show_search: true, marks: [Ice, Locks, Steps, Hidden])",
    "(rows: 1, columns: 6, rule: Turns(0), language: Chinese, reduce_motion: true)",
];
/// Two puzzles and a shape for the editor, three pair lists, and a file that is none of those.
const FILES: [&str; 7] = [
    "tests/samples/puzzle.ron",
    "tests/samples/twists/puzzle.ron",
    "tests/samples/steps.layout",
    "assets/pairs/sums.csv",
    "tests/samples/lists/pets.xlsx",
    "tests/samples/lists/pets-gbk.csv",
    "LICENSE",
];

#[test]
#[ignore = "slow"]
fn slow_a_seed_repeats_its_walk() {
    let [first, second] = [(); 2].map(|()| {
        let mut walk = Walk::new(Seed(0), Rooms::Shunned);
        LIVES.iter().for_each(|_| walk.live(120));
        walk.finish()
    });
    assert!(first.reached.len() > 5, "{:?}", first.reached);
    assert_eq!(first.steps.iter().zip(&second.steps).find(|(first, second)| first != second), None);
}

#[test]
#[ignore = "slow"]
fn slow_ten_thousand_random_steps_reach_every_screen_and_keep_the_sprites_equal_to_the_board() {
    let unvisited = [Screen::Loading, Screen::LoadingFailed, Screen::Room, Screen::Report];
    let screens = Screen::iter().filter(|screen| !unvisited.contains(screen)).map(Place::Screen);
    let overlays = [Overlay::Help, Overlay::Settings, Overlay::Share].map(Place::Overlay);
    let others = [Place::Paused, Place::More, Place::NoWindow, Place::Practice, Place::Offer];
    let all = screens.chain(Family::ALL.map(Place::Page)).chain(overlays).chain(others).collect();
    let mut walk = Walk::new(Seed(0), Rooms::Shunned);
    while walk.lives < LIVES.len() || walk.lives < MAX_LIVES && walk.trail.reached != all {
        walk.live(STEPS_PER_LIFE);
    }
    assert_eq!(walk.finish().reached, all);
}

/// A server has its own clock and chance, so the seed repeats only the start of this walk.
#[test]
#[ignore = "slow"]
fn slow_random_steps_in_rooms_keep_the_sprites_equal_to_the_board() {
    let mut walk = Walk::new(Seed(0), Rooms::Sought);
    LIVES.iter().for_each(|_| walk.live(500));
    let reached = walk.finish().reached;
    assert!([Screen::Room, Screen::Report].iter().all(|&it| reached.contains(&Place::Screen(it))));
}

#[test]
#[ignore = "takes long; MONKEY_SEEDS=FIRST..END chooses other seeds"]
fn a_million_random_steps() {
    let seeds = env::var("MONKEY_SEEDS").unwrap_or("1..101".to_owned());
    let (first, end) = seeds.split_once("..").expect("a range");
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut walk = Walk::new(Seed(seed), Rooms::Shunned);
        LIVES.iter().for_each(|_| walk.live(STEPS_PER_LIFE));
        println!("seed {seed}: {:?}", walk.finish().reached);
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Place {
    Screen(Screen),
    Page(Family),
    Overlay(Overlay),
    Paused,
    More,
    NoWindow,
    Practice,
    Offer,
}

/// What the monkey does about a server's rooms and ranked games.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rooms {
    /// The buttons that lead into one do nothing.
    Shunned,
    /// Each life begins in a room, or at the class report of one.
    Sought,
}

#[derive(Default)]
struct Trail {
    /// Each step's input, with the screen and the tiles after it.
    steps: Vec<String>,
    reached: HashSet<Place>,
}

struct Walk {
    seed: Seed,
    rooms: Rooms,
    folder: TempDir,
    rng: ChaCha8Rng,
    presses: HashMap<(Screen, ButtonKind), u32>,
    lives: usize,
    trail: Trail,
}

impl Walk {
    fn new(seed: Seed, rooms: Rooms) -> Self {
        let (folder, (presses, lives, trail)) = (TempDir::new().unwrap(), default());
        Self { seed, rooms, folder, rng: seed.rng(), presses, lives, trail }
    }

    /// Starts the game on the walk's files, takes these steps, and kills it.
    fn live(&mut self, steps: usize) {
        let (config, opening) =
            (LIVES[self.lives % LIVES.len()], opening(self.lives, &mut self.rng));
        self.lives += 1;
        let scenario = launch(config).with(|launch| launch.opening = Some(opening));
        let mut game = Game::start_in(self.folder.path(), scenario);
        assert!(!game.says("damaged"));
        game.resize(640, 480, 1.0);
        match self.rooms {
            Rooms::Shunned => game.ignore_actions(leads_to_a_room),
            Rooms::Sought if self.lives.is_multiple_of(2) => open_a_report(&mut game),
            Rooms::Sought => enter_a_room(&mut game),
        }
        let (rng, presses) = (&mut self.rng, &mut self.presses);
        let mut monkey = Monkey { game, rng, presses, is_keen: false, is_browsing: false };
        for step in 0..steps {
            let mut told = ToldOnFailure(format!("{:?}, {config}, step {step}: ", self.seed));
            self.trail.reached.extend(monkey.places());
            told.0 += &monkey.act();
            monkey.look();
            let game = &monkey.game;
            let grid = game.has_board().then(|| game.round().grid());
            self.trail.steps.push(format!("{}, to {} {grid:?}", told.0, game.screen()));
        }
        assert_stored_games_open(self.folder.path());
    }

    fn finish(self) -> Trail {
        assert!(!Game::start_in(self.folder.path(), launch("")).says("damaged"));
        self.trail
    }
}

fn leads_to_a_room(action: Action) -> bool {
    use OnlineAction::{Connect, OpenARoom, PlayRanked};
    matches!(
        action,
        Action::Online(Connect | OpenARoom | PlayRanked(_)) | Action::Words(WordsAction::Host)
    )
}

fn enter_a_room(game: &mut Game) {
    let online = [OnlineAction::Host, OnlineAction::OpenARoom].map(Action::Online);
    for action in [Action::ONLINE].into_iter().chain(online) {
        game.world().write_message(action);
        game.frames(4);
    }
    game.live_until(|game| game.screen() == Screen::Room);
}

fn open_a_report(game: &mut Game) {
    enter_a_room(game);
    let (list, player) = (numbered_list(20, 3), game.world().resource::<OwnProgress>().player.id);
    let saver = game.world().resource::<Saver>();
    saver.send(Request::EditList(ListEdit::KeepReport(player, report_on(&list, 9, "Mei"))));
    saver.send(Request::EditList(ListEdit::Keep(list.clone(), default())));
    game.world().write_message(Action::Report(ReportAction::Open(list.id())));
    game.frames(4);
}

/// Each life begins in a game that lies many presses deep in the menu.
fn opening(life: usize, rng: &mut ChaCha8Rng) -> Run {
    let mode = match life % LIVES.len() {
        0 => race_mode(&Bot::ALL, true),
        1 if life > LIVES.len() || rng.random() => return run_at(rng.random(), |_| true),
        1 => return cleared_in(Mode::Given, 9.0, false).rematch(TODAY),
        2 => duel_mode(*[DuelStyle::AtOnce, DuelStyle::InTurns].choose(rng).unwrap()),
        _ => race_mode(&[Bot::Jade], true),
    };
    let dealer = relaxed(*Gravity::ALL.choose(rng).unwrap(), 0).dealer().unwrap();
    let marks = MarkFamily::ALL.iter().copied().filter(|_| rng.random()).collect();
    let deal = dealer.with_marks(marks).with_sliding(rng.random()).deal(Seed(rng.random()));
    Run::new(mode, Round::dealt(deal.unwrap()))
}

fn assert_stored_games_open(folder: &Path) {
    let Loaded { progress, mut store, .. } =
        Loaded::open(DataDir::find(Some(folder.to_owned())), None);
    for game in progress.shelf.open.iter().chain(&progress.shelf.replaced) {
        store.handle(Request::ReadGame(game.id, Purpose::Continue));
        let Some(News::Game(.., run)) = store.take_news().pop() else { panic!("{game:?} is lost") };
        assert_eq!(
            run.round().tiles_left(),
            game.checkpoint.tiles_left,
            "{game:?}: {:?}",
            run.tape()
        );
    }
}

/// Each frame of a test waits for the solver, which may need seconds for a move on such a board.
fn is_slow_to_judge(round: &Round) -> bool {
    round.rule().max_turns().is_some_and(|turns| turns < 2) && round.tiles_left() > 40
}

struct ToldOnFailure(String);

impl Drop for ToldOnFailure {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0);
        }
    }
}

/// All the days of the calendar are one kind of button, and so are all the sizes. A way to another
/// screen is a kind of its own, or pressing its neighbours would keep the monkey from it.
#[derive(PartialEq, Eq, Hash)]
enum ButtonKind {
    Page(Family),
    Tab(Discriminant<VersusTab>),
    Menu(Discriminant<MenuAction>),
    Records(Discriminant<RecordsAction>),
    Online(Discriminant<OnlineAction>),
    Room(Discriminant<RoomAction>),
    Report(Discriminant<ReportAction>),
    Review(Discriminant<ReviewAction>),
    Library(Discriminant<LibraryAction>),
    Editor(Discriminant<EditorAction>),
    Words(Discriminant<WordsAction>),
    Preview(Discriminant<PreviewAction>),
    Rows(Discriminant<RowsAction>),
    Open(Screen),
    Other(Discriminant<Action>),
}

impl From<&Action> for ButtonKind {
    fn from(action: &Action) -> Self {
        match action {
            Action::Menu(MenuAction::OpenVersus(tab)) => Self::Tab(discriminant(tab)),
            Action::Menu(action) => Self::Menu(discriminant(action)),
            Action::Records(action) => Self::Records(discriminant(action)),
            Action::Online(action) => Self::Online(discriminant(action)),
            Action::Room(action) => Self::Room(discriminant(action)),
            Action::Report(action) => Self::Report(discriminant(action)),
            Action::Review(action) => Self::Review(discriminant(action)),
            Action::Library(action) => Self::Library(discriminant(action)),
            Action::Editor(action) => Self::Editor(discriminant(action)),
            Action::Words(action) => Self::Words(discriminant(action)),
            Action::Preview(action) => Self::Preview(discriminant(action)),
            Action::Rows(action) => Self::Rows(discriminant(action)),
            &Action::ChooseFamily(family) => Self::Page(family),
            &Action::Open(screen) => Self::Open(screen),
            _ => Self::Other(discriminant(action)),
        }
    }
}

struct Monkey<'a> {
    game: Game,
    rng: &'a mut ChaCha8Rng,
    presses: &'a mut HashMap<(Screen, ButtonKind), u32>,
    /// For a while it mostly makes links, or no game would end.
    is_keen: bool,
    /// Its next step is a button too, or it would seldom get several screens deep.
    is_browsing: bool,
}

impl Monkey<'_> {
    /// Queues one piece of input, and names it.
    fn act(&mut self) -> String {
        if self.is_browsing {
            self.game.frames(3);
            return self.press_a_button();
        }
        self.is_keen ^= self.rng.random_ratio(1, 40);
        let (game, rng) = (&mut self.game, &mut *self.rng);
        let pixel = Vec2::new(rng.random_range(-0.05..1.05), rng.random_range(-0.05..1.05))
            * game.window_size();
        let is_running = game.phase() == Some(Phase::Running);
        let is_racing = is_running && game.run().rules().has_rival_boards();
        let can_link = is_running
            && !game.is_counting_down()
            && game.round().open_links() > 0
            && !is_slow_to_judge(game.round());
        let is_hidden = game.world().resource::<WindowState>().is_hidden();
        let choice = match rng.random_range(0..100) {
            // No timed game runs in a hidden window.
            _ if is_hidden && rng.random_ratio(1, 3) => 87,
            // Otherwise it would leave most races before a bot has won.
            _ if is_racing && rng.random_ratio(1, 3) => rng.random_range(90..97),
            _ if self.is_keen && can_link && rng.random_ratio(9, 10) => 0,
            // Little can be done in a window that is too small.
            _ if game.window_size().min_element() < 400.0 && rng.random_ratio(1, 6) => 99,
            choice => choice,
        };
        match choice {
            0..6 if can_link => game.link_any(),
            0..16 => return self.press_a_button(),
            16 if rng.random_ratio(1, 3) => {
                let file = FILES.choose(rng).unwrap();
                game.drop_on_the_window(&Path::new(env!("CARGO_MANIFEST_DIR")).join(file));
                return format!("drop of {file}");
            }
            16..38 => game.click_at(pixel),
            38..40 if game.has_board() => {
                game.right_click((rng.random_range(0..4), rng.random_range(0..6)))
            }
            38..43 => game.point_at(pixel),
            43..45 => {
                game.mouse(*[ButtonState::Pressed, ButtonState::Released].choose(rng).unwrap())
            }
            45 => game.wheel(pixel, rng.random_range(-4.0..4.0)),
            46..74 => return self.press_keys(),
            74..78 => {
                use TouchPhase::*;
                let phase = *[Started, Started, Moved, Ended, Ended, Canceled].choose(rng).unwrap();
                game.finger(rng.random_range(0..2), phase, pixel);
            }
            78..84 => {
                let button = *GamepadButton::all().choose(rng).unwrap();
                game.pad_button(button, ButtonState::Pressed);
                game.pad_button(button, ButtonState::Released);
            }
            84 => {
                let axis = *GamepadAxis::all().choose(rng).unwrap();
                game.lean(axis, rng.random_range(-1.0..1.0));
                game.lean(axis, 0.0);
            }
            85..87 => game.focus(rng.random_ratio(2, 3)),
            87 => game.send(|window| WindowOccluded { window, occluded: rng.random() }.into()),
            88 if rng.random_ratio(1, 3) => game.world().insert_resource(SlowTasks),
            88..90 => drop(game.world().remove_resource::<SlowTasks>()),
            90..96 => game.after(Duration::from_millis(rng.random_range(50..1500))),
            96..99 => game.after(Duration::from_secs(rng.random_range(2..100))),
            _ => return self.resize(),
        }
        format!("input {choice} at {pixel}")
    }

    fn press_a_button(&mut self) -> String {
        // Words is built a frame later, once the store has read its lists.
        if self.game.screen() == Screen::Words {
            self.game.frames(2);
        }
        let (screen, world) = (self.game.screen(), self.game.world());
        let mut placed =
            Vec::from_iter(world.query::<(&Action, &ComputedStackIndex)>().iter(world));
        placed.sort_by_key(|(_, index)| index.0);
        let buttons = Vec::from_iter(placed.into_iter().map(|(&action, _)| action));
        // It prefers what it has seldom pressed, and so finds the screens that are hard to reach.
        let weight = |action: &Action| {
            f64::from(self.presses.get(&(screen, action.into())).copied().unwrap_or(0) + 1).powi(-2)
        };
        let &action = buttons.choose_weighted(self.rng, weight).expect("every screen has a button");
        *self.presses.entry((screen, (&action).into())).or_default() += 1;
        let middle = self.game.button(action);
        self.game.click_at(middle);
        self.is_browsing = self.rng.random_ratio(2, 3);
        // The ids of players and games are random, so a button's place stands for its numbers.
        format!("{} at {middle}", format!("{action:?}").replace(char::is_numeric, ""))
    }

    fn press_keys(&mut self) -> String {
        use Key::*;
        let common = [Enter, Escape, Escape, Space, Tab, ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
        let rare =
            [F1, F2, F3, F5, F11, Backspace, Delete, Home, End, letter("连"), letter("\u{202e}")];
        let letters = |all: &str| Vec::from_iter(all.split(' ').map(letter));
        let (held, keys) = match self.rng.random_range(0..20) {
            0..7 => (None, common.to_vec()),
            7 => (Some(Shift), common.to_vec()),
            8 if self.rng.random_ratio(1, 4) => (Some(Alt), letters("s h n")),
            8 => (None, rare.to_vec()),
            9..12 => (Some(command()), letters("z z z y y n c v a x")),
            _ => (None, letters("h h h p s b m t r a v c o w q f j k l + - 0 1 2 3 4 5 6 7 8")),
        };
        let chord = Vec::from_iter(held.into_iter().chain(keys.choose(self.rng).cloned()));
        self.game.chord(&chord);
        format!("{chord:?}")
    }

    fn resize(&mut self) -> String {
        let mut side = |usual: u32| match self.rng.random_range(0..10) {
            0 => 0,
            1 => self.rng.random_range(1..60),
            _ => usual + self.rng.random_range(0..400),
        };
        let (width, height) = (side(640), side(480));
        let scale = *[1.0, 1.0, 1.0, 1.25, 2.0].choose(self.rng).unwrap();
        self.game.resize(width, height, scale);
        format!("resize to {width}×{height} at {scale}")
    }

    /// Two steps in three end a frame, so that input also comes in bunches.
    fn look(&mut self) {
        if self.rng.random_ratio(1, 3) {
            return;
        }
        let game = &mut self.game;
        game.frame();
        game.assert_each_tile_has_its_sprite();
        let will_sleep = !game.was_woken() && game.sleep().is_none_or(|sleep| sleep > 10 * FRAME);
        // A room may have news at any moment.
        if will_sleep
            && game.world().resource::<Network>().visit.is_none()
            && self.rng.random_ratio(1, 3)
        {
            game.assert_nothing_is_stale();
        }
    }

    fn places(&mut self) -> impl Iterator<Item = Place> {
        let (screen, phase) = (self.game.screen(), self.game.phase());
        let has_no_window = self.game.window_size().min_element() == 0.0;
        let world = self.game.world();
        let overlay = *world.resource::<State<Overlay>>().get();
        [
            Some(Place::Screen(screen)),
            world.resource::<Page>().open.map(Place::Page),
            (phase == Some(Phase::Paused)).then_some(Place::Paused),
            (overlay != Overlay::Closed).then_some(Place::Overlay(overlay)),
            (*world.resource::<State<More>>().get() == More::Open).then_some(Place::More),
            world
                .get_resource::<Board>()
                .and_then(|board| board.session().practising())
                .map(|_| Place::Practice),
            world
                .get_resource::<Board>()
                .and_then(|it| it.run().rules().offer())
                .map(|_| Place::Offer),
            has_no_window.then_some(Place::NoWindow),
        ]
        .into_iter()
        .flatten()
    }
}
