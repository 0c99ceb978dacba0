//! What must hold on every screen, in each language and at each size.

use std::{
    collections::{BTreeSet, HashSet},
    time::Duration,
};

use bevy::{
    a11y::AccessibilityNode,
    input::ButtonState,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};
use strum::VariantArray;
use tempfile::TempDir;

use super::{
    coach,
    harness::{Game, LONGEST_NAME, launch, letter},
    items::about_to_be_hit,
};
use crate::{
    board::{Cell, Gravity, Grid, MarkFamily, Position, Rule},
    deal::Seed,
    editor::Brush,
    formats::TileStyle,
    game::{
        art::MostPixels,
        input::{
            Action, Device, EditorAction, Exhibit, Figure, FocusScope, LibraryAction, ListQuestion,
            MenuAction, OnlineAction, PlayerTab, PreviewAction, RecordsAction, ReportAction,
            ReviewAction, RoomAction, RoomView, RowsAction, Stroke, Turn, VersusTab, WordsAction,
        },
        network::{Answer, Network, Visit},
        play::Start,
        shell::{OwnProgress, Pasted, Saver, Screen, Setting, Switch},
    },
    modes::{
        Bot, DuelStyle, Entrant, Family, Millis, Mode, Online, Question, RaceField, Run, Scene,
        Table,
        tests::{
            TODAY, cleared_in, numbered_list,
            runs::{asks, last, play_until},
            rush,
        },
    },
    protocol::{
        AccountId, BestGame, ListTitle, Lobby, MAX_SEATS, Member, Place, Presence, RaceStart,
        RankingRow, ReplayId, RoomSetup, ServerRanking, Standings,
    },
    records::{Feat, Honour, Keepsake, tests::report_on},
    review::tests::make,
    round::{Attack, Charm, Choice, Item, Move, Round, SeatId},
    store::data::{Keeping, ListEdit, Request},
};

/// Calls `look` on each screen, panel and page.
fn tour(settings: &str, (width, height, scale): (u32, u32, f32), look: fn(&mut Game)) {
    let folder = TempDir::new().unwrap();
    let config = format!(
        "(rows: 2, columns: 4, rule: Turns(3), volume: 35, line_seconds: 0.01, {settings})"
    );
    let game = &mut Game::start_in(folder.path(), launch(&config));
    game.resize(width, height, scale);
    let visit = |game: &mut Game, actions: &[Action]| {
        for &action in actions {
            game.world().write_message(action);
            game.frames(4);
            look(game);
        }
    };
    look(game);
    visit(game, &[Action::ToggleMore, Action::ToggleMore]);
    visit(game, &Family::ALL.map(Action::ChooseFamily));
    visit(game, &[Action::MENU, Action::ToggleSettings, Action::ToggleHelp]);
    visit(game, &[Action::ShowAllKeys]);
    visit(game, &[Device::Mouse, Device::Gamepad, Device::Touch].map(Action::ShowControls));
    visit(
        game,
        &[
            Action::Back,
            Action::RECORDS,
            Action::Back,
            Action::Open(Screen::Games),
            Action::Back,
            Action::Open(Screen::Players),
        ],
    );
    visit(game, &[Action::Back, Action::LESSON]);
    game.repeat_until(
        |game| game.has_button(Action::Menu(MenuAction::ChooseRule(Rule::FREE))),
        |game| {
            game.clear_board(Duration::from_secs(1));
            look(game);
        },
    );
    visit(
        game,
        &[
            Action::MENU,
            Action::NewDeal,
            Action::ToggleMore,
            Action::Back,
            Action::TogglePause,
            Action::Back,
        ],
    );
    for key in ["h", "v", "v"] {
        game.key(letter(key));
        look(game);
    }
    game.clear_board(Duration::from_secs(1));
    assert_eq!(game.screen(), Screen::Win);
    look(game);
    visit(game, &[Action::ToggleMore, Action::Back, Action::Share(None), Action::Back]);
    visit(game, &[Action::ToggleHelp, Action::Back]);
    visit(
        game,
        &[
            Action::RECORDS,
            Action::Records(RecordsAction::Delete),
            Action::Records(RecordsAction::Watch),
            Action::Back,
            Action::MENU,
            Action::Menu(MenuAction::PlayLevel(0)),
        ],
    );
    game.clear_board(Duration::from_secs(9));
    look(game);
    visit(game, &[Action::ChooseFamily(Family::Journey), Action::Menu(MenuAction::PlayLevel(5))]);
    game.clear_board(Duration::from_secs(1));
    look(game);
    visit(
        game,
        &[
            Action::Menu(MenuAction::ShowLevel(6)),
            Action::ChooseFamily(Family::Rush),
            Action::NewDeal,
        ],
    );
    game.clear_board(Duration::from_secs(1));
    for key in ["1", "2"] {
        look(game);
        game.key(letter(key));
    }
    (0..2).for_each(|_| game.settle());
    game.link_any();
    game.frames(2);
    visit(
        game,
        &[Action::TogglePause, Action::MENU, Action::ChooseFamily(Family::Rush), Action::NewDeal],
    );
    game.link_any();
    (0..4).for_each(|_| game.after(Duration::from_secs(99)));
    game.frames(2);
    assert_eq!(game.screen(), Screen::TimeUp);
    look(game);
    visit(game, &[Action::REVIEW, Action::PointAt(Vec2::ONE, Stroke::Begins), Action::Back]);

    let stuck =
        Position::new(Grid::from_rows(["1 2", "2 1"]).unwrap(), Rule::CLASSIC, Gravity::Off);
    game.world().write_message(Start::Game(Run::new(Mode::Given, Round::new(stuck)).into()));
    game.settle();
    look(game);
    visit(
        game,
        &[Action::NewDeal, Action::MENU, Action::ChooseFamily(Family::Daily), Action::NewDeal],
    );
    game.link_any();
    visit(game, &[Action::Restart, Action::ToggleMore, Action::Back, Action::SHOW_ME]);
    game.repeat_until(|game| game.screen() == Screen::Win, Game::settle);
    look(game);
    visit(game, &[Action::Restart]);
    game.clear_board(Duration::from_secs(1));
    look(game);
    visit(game, &[Action::RECORDS, Action::Records(RecordsAction::ShowList), Action::MENU]);
    visit(game, &[Action::ChooseFamily(Family::Daily), Action::MENU]);
    visit(
        game,
        &[
            Action::Open(Screen::Games),
            Action::Back,
            Action::Open(Screen::Players),
            Action::AddPlayer,
            Action::MENU,
        ],
    );
    tour_rush(game, look, visit);
    tour_player_page(game, look, visit);
    tour_review(game, look, visit);
    tour_making(game, look, visit);
    tour_words(game, look, visit);
    tour_twists(game, look, visit);
    tour_versus(game, look, visit);
    tour_online(game, look, visit);
}

/// The runs between them show every question, most charms and most bosses.
fn tour_rush(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    let mut show = |run: &Run, actions: &[Action]| {
        game.world().write_message(Start::Game(run.clone().into()));
        game.settle();
        look(game);
        visit(game, actions);
    };
    let (mut charms, mut bosses) = (BTreeSet::new(), BTreeSet::new());
    for mut run in (0..).map(rush) {
        while run.stage() < 8 {
            let next = run.tape().moves.len() + 1;
            play_until(&mut run, last, |run| {
                let is_new_stage = run.stage() > 0 && run.round().pairs_taken() == 0;
                run.tape().moves.len() >= next && (run.rules().offer().is_some() || is_new_stage)
            });
            let rules = run.rules();
            let names = rules.offer().into_iter().flat_map(|offer| offer.choices);
            let is_new = names.filter(|it| charms.insert(format!("{it:?}"))).count() > 1;
            let boss = rules.boss_of(run.stage()).filter(|_| !run.round().is_won());
            if boss.is_some_and(|boss| bosses.insert((boss as u8, run.stage()))) {
                show(&run, &[Action::TogglePause]);
            } else if is_new {
                show(&run, &[]);
            }
        }
        if bosses.len() >= 9 {
            play_until(&mut run, last, asks(|question| question == Question::GoOn));
            show(&run, &[Action::Choose(Choice::Finish)]);
            break;
        }
    }
    game.settle();
    assert_eq!(game.screen(), Screen::Win);
    visit(game, &[Action::ToggleMore, Action::Back]);
    visit(game, &[Action::REVIEW, Action::PointAt(Vec2::ONE, Stroke::Begins), Action::MENU]);
}

fn tour_player_page(game: &mut Game, _: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    use RecordsAction::{Show, ShowList, ShowTab};
    visit(game, &[Action::RECORDS]);
    // So few games could not fill these tabs.
    let mut progress = game.world().resource_mut::<OwnProgress>();
    progress.0.honours.extend(Charm::VARIANTS.iter().copied().map(Honour::Charm));
    progress.0.honours.extend(Feat::VARIANTS.iter().copied().map(Honour::Feat));
    let actions = [
        ShowTab(PlayerTab::Feats),
        Show(Exhibit::Feat(Feat::Lightning)),
        ShowTab(PlayerTab::Charms),
        Show(Exhibit::Charm(Charm::Mask)),
        ShowTab(PlayerTab::Keepsakes),
        Show(Exhibit::Keepsake(Keepsake::Postcard(Scene::Gorge))),
        ShowList,
    ];
    visit(game, &actions.map(Action::Records));
    visit(game, &[Action::MENU]);
    for level in 0..4 {
        game.world().write_message(Action::Menu(MenuAction::PlayLevel(level)));
        game.settle();
        game.clear_board(Duration::from_millis(50));
    }
    let postcard = Show(Exhibit::Keepsake(Keepsake::Postcard(Scene::Bamboo)));
    visit(game, &[Action::MENU, Action::RECORDS, postcard.into(), Action::MENU]);
}

fn tour_making(game: &mut Game, _: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    use EditorAction::{Keep, ToggleByHand, Try};
    let (any_size, mahjong) =
        (Action::Menu(MenuAction::ToggleAnySize), Action::Set(Setting::Tiles(TileStyle::Mahjong)));
    let odd = [Action::Step(Figure::Rows, 1), Action::Step(Figure::Columns, 1)];
    visit(game, &[Action::ChooseFamily(Family::Relaxed), any_size, odd[0], odd[1]]);
    visit(
        game,
        &[
            Action::Step(Figure::Columns, -1),
            Action::Step(Figure::Rows, -1),
            any_size,
            Action::MENU,
        ],
    );
    visit(
        game,
        &[
            Action::ToggleSettings,
            mahjong,
            Action::Back,
            Action::LIBRARY,
            Action::Open(Screen::Editor),
        ],
    );
    visit(game, &[Keep, ToggleByHand, Try].map(Action::Editor));
    visit(game, &[Action::Leave, Action::Step(Figure::Pictures, 1)]);
    // The hole leaves a tile with no partner, so Keep asks, and the draft is listed after that.
    visit(
        game,
        &[
            Action::Editor(EditorAction::Brush(Brush::Hole)),
            Action::PointAt(Vec2::splat(0.5), Stroke::Begins),
            Action::Editor(Keep),
        ],
    );
    assert!(game.has_button(Action::Editor(EditorAction::Answer(Keeping::Beside))));
    visit(game, &[Action::Back, Action::Back]);
    visit(game, &[LibraryAction::Delete(0).into(), Action::MENU]);
}

fn tour_words(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    use WordsAction::*;
    let visit = |game: &mut Game, actions: &[Action]| {
        for &action in actions {
            game.world().write_message(action);
            game.settle();
            visit(game, &[Action::Scroll(0.0)]);
        }
    };
    visit(game, &[Action::WORDS, TurnPart(1).into(), Play.into()]);
    game.settle();
    game.clear_board(Duration::from_secs(1));
    look(game);
    // This list has the longest title and sides, and its rows get mixed up.
    let long = "长".repeat(79);
    let rows = String::from_iter((1..=8).map(|row| format!("{row}{long},{long}{row},{long}\n")));
    let left_out = format!("{long},\n{long}{long},{long}\n");
    game.world().write_message(Pasted(format!("{long}\n{rows}{left_out}")));
    game.settle();
    let turn = |question| PreviewAction::Turn(question, 1).into();
    let round = [turn(ListQuestion::Right), turn(ListQuestion::Separator)];
    visit(game, &[Action::Scroll(0.0), round[0], round[1]]);
    visit(
        game,
        &[PreviewAction::Answer(ListQuestion::Separator, 1).into(), PreviewAction::Play.into()],
    );
    game.key(letter("s"));
    game.settle();
    visit(
        game,
        &[
            Action::MENU,
            Action::Open(Screen::Games),
            Action::Back,
            Action::Menu(MenuAction::Continue),
            Action::TogglePause,
        ],
    );
    let cells = super::words::sides(game);
    for row in 1..8 {
        game.click([cells[&format!("{row}{long}")], cells[&format!("{long}8")]]);
    }
    look(game);
    game.clear_board(Duration::from_secs(1));
    game.assert_says(["4"]);
    visit(game, &[Action::ToggleMore, Action::Back]);
    look(game);
    visit(game, &[Action::RECORDS, Action::Records(RecordsAction::ShowList)]);
    visit(game, &[Action::WORDS, Delete.into(), Edit.into(), RowsAction::Choose(0).into()]);
    visit(game, &[RowsAction::Delete.into(), Action::Back, Action::Back, New.into(), Action::Back]);
    for contest in [Race, Duel] {
        visit(game, &[Action::WORDS, contest.into()]);
        game.sit_out_the_countdown();
        look(game);
        game.clear_board(Duration::from_millis(50));
        look(game);
    }
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/lists");
    for file in ["pets.xlsx", "pets-gbk.csv"] {
        game.drop_on_the_window(&samples.join(file));
        visit(game, &[Action::Scroll(0.0), Action::Scroll(0.0)]);
    }
    visit(
        game,
        &[PreviewAction::Answer(ListQuestion::Encoding, 1).into(), PreviewAction::Keep.into()],
    );
    // A long list has the most buttons for its parts, and a sixth list needs a pager.
    game.world().write_message(Pasted((0..5000).map(|it| format!("{it}\t{it}!\n")).collect()));
    game.settle();
    visit(game, &[Action::WORDS, TurnPart(-1).into(), Edit.into(), Action::MENU]);
}

fn tour_twists(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    let marks = MarkFamily::ALL.iter().copied().map(MenuAction::ToggleMarks);
    let all = Vec::from_iter(marks.chain([MenuAction::ToggleSliding]).map(Action::Menu));
    let gravity = |gravity| Action::Menu(MenuAction::ChooseGravity(gravity));
    visit(game, &[Action::ChooseFamily(Family::Relaxed), Action::Menu(MenuAction::ToggleTwists)]);
    visit(game, &all);
    visit(game, &[gravity(Gravity::ShearLeftRight), Action::Back]);
    visit(
        game,
        &[
            Action::ChooseFamily(Family::Versus),
            Action::ChooseFamily(Family::Relaxed),
            Action::NewDeal,
        ],
    );
    game.clear_board(Duration::from_secs(1));
    look(game);
    visit(game, &[Action::RECORDS, Action::Records(RecordsAction::ShowList), Action::MENU]);
    visit(game, &all);
    visit(game, &[gravity(Gravity::Off)]);
    let rescue = 60;
    visit(game, &[6, 30, 48, rescue, 78].map(MenuAction::ShowLevel).map(Action::Menu));
    visit(game, &[Action::Menu(MenuAction::PlayLevel(rescue))]);
    game.clear_board(Duration::from_secs(1));
    look(game);
    visit(game, &[Action::MENU]);
}

/// The game has two stalls and a losing link.
fn tour_review(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    use ReviewAction::*;
    let position =
        Position::new(Grid::from_rows(coach::TRAP).unwrap(), Rule::CLASSIC, Gravity::Off);
    let mut run = Run::new(Mode::Relaxed(default()), Round::new(position));
    let link = |[from, to]: [(u8, u8); 2]| {
        Move::Link([from, to].map(|(row, column)| Cell::new(row, column)))
    };
    let [a, b, c, d] = coach::SPARES;
    for (made, seconds) in [
        (link([a, b]), 0.0),
        (Move::Undo(1), 100.0),
        (Move::Redo, 1.0),
        (Move::Hint, 1.0),
        (link([c, d]), 123.0),
        (link(coach::FATAL), 1.0),
    ] {
        make(&mut run, made, seconds);
    }
    game.world().write_message(Start::Game(run.into()));
    game.settle();
    look(game);
    let [open, answer, again, play_on] = [Open, ShowAnswer, TryAgain, PlayOn].map(Action::Review);
    let finding = |place| Action::Review(ShowFinding(place));
    for actions in
        [[open, answer, again, Action::Leave], [finding(2), play_on, Action::Leave, finding(1)]]
    {
        for action in actions {
            visit(game, &[action]);
            game.settle();
            look(game);
        }
    }
    assert!(game.screen() == Screen::Review && game.has_button(Action::Review(ShowFinding(2))));
    visit(game, &[Action::MENU, Action::Review(OpenPuzzles)]);
    game.settle();
    visit(
        game,
        &[Action::Flip(Switch::Search), Action::Review(NextPuzzle), Action::Flip(Switch::Search)],
    );
    let is_summed_up = |game: &mut Game| game.says("solved") || game.says("答对");
    game.repeat_until(is_summed_up, |game| visit(game, &[NextPuzzle.into()]));
    visit(game, &[Action::MENU]);
}

fn tour_online(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    use OnlineAction::*;
    visit(
        game,
        &[
            Action::ONLINE,
            Action::Online(Connect),
            Action::Online(Host),
            Action::Online(ShowTable(Table::Original)),
        ],
    );
    let place =
        |rank| BestGame { rank, time: Duration::from_secs(1234), replay: ReplayId(rank as i64) };
    let entry = |rank| RankingRow {
        place: place(rank),
        name: LONGEST_NAME.to_owned().into(),
        player: AccountId(1),
        date: TODAY,
    };
    let ranking = ServerRanking { entries: (1..=20).map(entry).collect(), own: Some(place(20)) };
    game.world().write_message(Answer::Table(Table::Original, ranking));
    visit(game, &[Action::Online(ChooseEntry(19)), Action::Online(PlayRanked(Table::Original))]);
    game.await_the_start();
    visit(game, &[Action::ToggleMore, Action::Back, Action::TogglePause, Action::Back]);
    let finish = |game: &mut Game| {
        game.link_to_the_end();
        game.live_until(|game| game.screen() == Screen::Win);
        look(game);
    };
    finish(game);
    visit(game, &[Action::ONLINE, Action::Online(ToggleTransfer)]);
    game.assert_says(["10"]);
    visit(game, &[Action::Back, Action::Online(OpenARoom)]);
    game.live_until(|game| game.screen() == Screen::Room);
    let show = |view| Action::Room(RoomAction::Show(view));
    visit(
        game,
        &[RoomView::Invitation, RoomView::AskToLeave, RoomView::Options, RoomView::Board].map(show),
    );
    visit(
        game,
        &[RoomAction::TakeBoard, RoomAction::ToggleBot(Bot::Shell), RoomAction::SetReady(true)]
            .map(Action::Room),
    );
    game.await_the_start();
    visit(game, &[Action::TogglePause, Action::Back]);
    finish(game);
    visit(game, &[show(RoomView::Race), Action::Back]);
    tour_class(game, look, visit);
}

/// The server hears nothing of this class, and so does not send it away.
fn tour_class(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    let show = |view| Action::Room(RoomAction::Show(view));
    let pretend = |game: &mut Game, change: &dyn Fn(&mut Visit, &mut Lobby)| {
        let mut network = game.world().resource_mut::<Network>();
        let visit = network.visit.as_mut().unwrap();
        let mut lobby = visit.lobby.take().unwrap();
        change(visit, &mut lobby);
        visit.lobby = Some(lobby);
        game.frames(4);
        look(game);
    };
    let name = || LONGEST_NAME.to_owned().into();
    let member = |index: usize| Member {
        name: name(),
        is_ready: !index.is_multiple_of(3),
        is_away: index % 4 == 1,
        wins: 12,
    };
    let racers = vec![Entrant { name: name(), bot: None, wins: 12 }; MAX_SEATS];
    game.live_until(|game| !game.world().resource::<Network>().lobby().unwrap().is_racing);
    for count in [12, MAX_SEATS + 1] {
        pretend(game, &|_, lobby| {
            lobby.members.splice(1.., (1..count).map(member));
            (lobby.is_presented, lobby.setup) =
                (true, RoomSetup::new(&Table::Classic.dealer(), true, default()));
        });
    }
    visit(game, &[RoomView::Options, RoomView::AskToRemove(1), RoomView::Lobby].map(show));
    let list = numbered_list(24, 60);
    for is_over in [false, true] {
        pretend(game, &|visit, lobby| {
            let place = |seat: SeatId| Place {
                seat,
                place: seat.index() + 1,
                pairs_left: 199,
                time: (seat.index() < 9).then_some(Millis(Duration::from_secs(1234))),
                presence: [Presence::Here, Presence::Away, Presence::Gone][seat.index() % 3],
            };
            visit.race =
                Some(RaceStart { game: 9, racers: racers.clone(), seat: None, pairs: 200 });
            visit.standings =
                Standings { places: SeatId::all(MAX_SEATS).map(place).collect(), is_over };
            (visit.reported, lobby.is_racing) = (is_over.then(|| list.id()), !is_over);
            (lobby.list, lobby.setup.has_words) =
                (Some(ListTitle { name: list.name(), pairs: 24 }), true);
        });
        visit(
            game,
            &[RoomView::Lobby, RoomView::AskToEnd, RoomView::Options, RoomView::Race].map(show),
        );
    }
    let list = numbered_list(24, 3);
    let player = game.world().resource::<OwnProgress>().player.id;
    let saver = game.world().resource::<Saver>();
    saver.send(Request::EditList(ListEdit::Keep(list.clone(), default())));
    saver.send(Request::EditList(ListEdit::KeepReport(
        player,
        report_on(&list, MAX_SEATS, LONGEST_NAME),
    )));
    let open = ReportAction::Open(list.id()).into();
    visit(
        game,
        &[
            Action::WORDS,
            open,
            Action::Turn(Turn::On),
            ReportAction::Delete.into(),
            ReportAction::Delete.into(),
            Action::Back,
        ],
    );

    // A guest sees none of the host's buttons, and in a large race only some of the others.
    visit(game, &[Action::ROOM]);
    pretend(game, &|visit, lobby| (lobby.you, lobby.is_racing, visit.prediction) = (2, true, None));
    let field = RaceField {
        entrants: racers,
        own: SeatId::all(MAX_SEATS).last().unwrap(),
        has_items: true,
        words: None,
    };
    let round = Round::dealt(Table::Classic.dealer().deal(Seed(1)).unwrap());
    let mut run = Run::new(Mode::Online(Online::Race(field)), round);
    run.set_clock(Duration::from_secs(1), game.now());
    game.world().write_message(Start::Game(run.into()));
    game.settle();
    look(game);
    visit(game, &[Action::ONLINE]);
}

fn tour_versus(game: &mut Game, look: fn(&mut Game), visit: impl Fn(&mut Game, &[Action])) {
    use MenuAction::{ChooseDuel, OpenVersus, ToggleBoardOptions, ToggleItems, ToggleRival};
    let finish = |game: &mut Game| {
        game.sit_out_the_countdown();
        look(game);
        game.clear_board(Duration::from_millis(50));
        assert_eq!(game.screen(), Screen::Win);
        look(game);
    };
    for style in [DuelStyle::AtOnce, DuelStyle::InTurns] {
        let page = Action::ChooseFamily(Family::Versus);
        visit(game, &[page, Action::Menu(ChooseDuel(style)), Action::NewDeal]);
        finish(game);
    }
    visit(game, &[Action::ChooseFamily(Family::Versus)]);
    visit(
        game,
        &[ToggleBoardOptions, ToggleBoardOptions, OpenVersus(VersusTab::Bots), ToggleItems]
            .map(Action::Menu),
    );
    for bot in Bot::ALL.into_iter().skip(1) {
        game.press_button(Action::Menu(ToggleRival(bot)));
    }
    visit(game, &[Action::NewDeal]);
    finish(game);
    // This race has a ghost beside its five bots.
    visit(game, &[Action::RECORDS, Action::Records(RecordsAction::Challenge)]);
    game.sit_out_the_countdown();
    look(game);
    game.wait_until(Duration::MAX);
    (0..2).for_each(|_| game.settle());
    assert_eq!(game.screen(), Screen::Lost);
    look(game);
    visit(game, &[Action::REVIEW, Action::PointAt(Vec2::ONE, Stroke::Begins), Action::Back]);
    visit(game, &[Action::RECORDS, Action::Records(RecordsAction::Watch), Action::MENU]);
    let challenge =
        cleared_in(Mode::Given, 0.1, false).as_challenge("Ann".to_owned().into()).unwrap();
    game.world().write_message(Start::Game(Run::against(challenge).unwrap().into()));
    game.settle();
    game.clear_board(Duration::from_secs(1));
    game.assert_says(["Ann"]);
    look(game);
    game.begin(about_to_be_hit(Attack::Pairs, &[Item::Shield]));
    game.wait_until(Duration::from_secs(1));
    visit(game, &[Action::ToggleMore, Action::Back, Action::TogglePause]);
}

#[test]
#[ignore = "slow"]
fn slow_in_the_smallest_window_all_has_room_and_can_be_read_by_night_in_english() {
    tour("language: English, theme: Dark", WINDOWS[0], assert_all_is_legible);
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_in_the_smallest_window_all_has_room_and_can_be_read_by_day_in_chinese() {
    tour("language: Chinese, theme: Light", WINDOWS[0], assert_all_is_legible);
}

fn assert_all_is_legible(game: &mut Game) {
    game.assert_all_has_room();
    game.assert_text_stands_out_from_the_scene();
    let world = game.world();
    for (action, node) in world.query::<(&Action, &AccessibilityNode)>().iter(world) {
        assert!(node.label().is_some_and(|name| !name.is_empty()), "{action:?} has no name");
    }
}

#[test]
#[ignore = "slow"]
fn slow_no_text_is_cut_off_and_nothing_overlaps_in_any_other_window_in_english() {
    for &window in &WINDOWS[1..] {
        tour("language: English, theme: Light", window, Game::assert_all_has_room);
    }
    tour("language: English, theme: Light", WINDOWS[0], assert_all_is_legible);
}

#[test]
#[ignore = "slow"]
fn slow_no_text_is_cut_off_and_nothing_overlaps_in_any_other_window_in_chinese() {
    for &window in &WINDOWS[1..] {
        tour("language: Chinese", window, Game::assert_all_has_room);
    }
}

/// These are the smallest window at each scale factor, a tall one, the one with the least room for
/// its type, and 4K.
const WINDOWS: [(u32, u32, f32); 6] = [
    (640, 480, 1.0),
    (960, 720, 1.5),
    (1280, 960, 2.0),
    (640, 1400, 1.0),
    (960, 600, 1.0),
    (3840, 2160, 1.0),
];

#[test]
fn homes_title_can_be_read_by_day_and_by_night() {
    for theme in ["theme: Dark", "theme: Light"] {
        // Home's title stands on another part of its scene in each window, and a star is small.
        let mut game = Game::start(launch(&format!("({theme})")));
        game.world().insert_resource(MostPixels(f32::INFINITY));
        for (width, height) in [(640, 480), (640, 1400), (1280, 800), (1680, 480)] {
            game.resize(width, height, 1.0);
            game.assert_text_stands_out_from_the_scene();
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_gamepads_cross_reaches_every_button_of_a_panel_and_the_focus_shows() {
    tour("", WINDOWS[0], |game| {
        let world = game.world();
        let mut scopes = world.query_filtered::<(Entity, &GlobalZIndex), With<FocusScope>>();
        let Some((front, _)) = scopes.iter(world).max_by_key(|(_, depth)| depth.0) else { return };
        let first = world.resource::<InputFocus>().get().expect("a button has the focus");
        let (mut reached, mut untried) = (HashSet::from([first]), vec![first]);
        while let Some(from) = untried.pop() {
            for way in [
                GamepadButton::DPadUp,
                GamepadButton::DPadDown,
                GamepadButton::DPadLeft,
                GamepadButton::DPadRight,
            ] {
                game.world().resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
                game.pad_button(way, ButtonState::Pressed);
                game.pad_button(way, ButtonState::Released);
                game.frame();
                let to = game.world().resource::<InputFocus>().get().unwrap();
                assert!(game.focused().is_some(), "the focus does not show");
                untried.extend(reached.insert(to).then_some(to));
            }
        }
        let world = game.world();
        let mut parents = world.query::<&ChildOf>();
        for (button, action) in world.query::<(Entity, &Action)>().iter(world) {
            assert!(
                parents.query(world).root_ancestor(button) != front || reached.contains(&button),
                "{action:?} among {:?}",
                Vec::from_iter(reached.iter().map(|&it| world.get::<Action>(it)))
            );
        }
        world.resource_mut::<InputFocus>().set(first, FocusCause::Navigated);
    });
}

#[test]
fn a_window_below_its_least_size_shrinks_the_screens_and_then_crops_them() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Daily);
    game.resize(400, 300, 1.0);
    game.assert_all_has_room();
    for (width, height) in [(800, 20), (20, 800), (1, 1), (0, 0)] {
        game.resize(width, height, 1.0);
        let world = game.world();
        assert!(
            world.query::<&ComputedNode>().iter(world).all(|node| node.size().min_element() >= 0.0)
        );
    }
}
