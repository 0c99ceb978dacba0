//! Home: the title, the main button, and a card for each way to play.

use bevy::prelude::*;

use super::{Content, frame, relaxed, welcome};
use crate::{
    game::{
        art::{Drawing, Hue, Icon},
        input::{Action, MainButton, MenuAction, OnlineAction, ReviewAction},
        screens::pictures,
        shell::{More, Screen},
        ui::{self, NodeLayout, Type, column, drawing, listed, row, text, words},
    },
    language::{Phrase, say, shortened},
    modes::{Family, Scene, Stage, Stars},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(More::Open), spawn_list.run_if(in_state(Screen::Menu)));
}

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    let middle =
        Node { padding: UiRect::top(px(32)), ..column(8).full_width().elastic().fully_centred() };
    root.spawn((middle, children![title()])).with_children(|middle| {
        let (label, detail, action) = main_choice(content);
        let room = Node {
            min_width: px(304),
            ..row(0).high(64).with_margin(UiRect::vertical(px(8))).rigid()
        };
        middle.spawn((room, children![ui::main_button_with(label, detail, action)]));
        if content.newcomer.is_some() {
            middle.spawn(welcome::offer());
        }
    });
    // More cards than fit a row go on in a second one.
    let cards = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(16),
        justify_content: JustifyContent::Center,
        ..row(12).full_width().rigid().with_margin(UiRect::bottom(px(16)))
    };
    let words = Card {
        name: say!("words"),
        icon: Icon::Words,
        scene: Scene::WORDS,
        progress: say!("card-words"),
        action: Action::WORDS,
    };
    let all = Family::ALL.map(|family| card_of(family, content)).into_iter().chain([words]);
    root.spawn(listed(cards, all.map(|it| card(it, content))));
    let corner = Node { top: px(8), right: px(8), ..row(8).floating() };
    root.spawn((
        corner,
        children![
            ui::player_button(content.progress.player.title(), Action::Open(Screen::Players)),
            ui::icon_button(Icon::Records, say!("your-page"), Action::RECORDS),
            ui::icon_button(Icon::Settings, say!("settings"), Action::ToggleSettings),
            ui::more_button(),
        ],
    ));
    if let Some(fault) = &content.launch.config_fault {
        root.spawn(frame::config_warning(fault));
    }
}

fn title() -> impl Bundle {
    let room = Node { height: px(152), min_height: px(48), ..row(0).full_width() };
    // The picture has an empty ring under its tiles, and that hangs out of the room.
    let tiles = Node { height: percent(127), ..row(0).floating().full_width() };
    let picture = (room, children![drawing(pictures::title(), tiles)]);
    let name = text(Phrase::verbatim("Lianliankan"), Type::Heading);
    (Node { width: px(480), min_height: px(0), ..column(0).centred() }, children![picture, name])
}

/// Returns the main button's label, the game that it leads to, and its action.
fn main_choice(content: &Content) -> (Phrase, Phrase, Action) {
    let Content { page, progress, levels, settings, shapes, .. } = content;
    if let Some(way_back) = content.network.way_back(progress.player.id) {
        let server = Phrase::Verbatim(shortened(way_back.address.name(), 32));
        let detail = say!("rejoin-detail", server = server);
        return (say!("rejoin"), detail, OnlineAction::Rejoin.into());
    }
    if let Some(game) = page.to_continue(&progress.shelf) {
        let detail = words::unfinished(game, levels);
        return (say!("continue"), detail, MenuAction::Continue.into());
    }
    let family = page.to_play(progress);
    let details = match family {
        Family::Relaxed => vec![relaxed::board_name(settings, shapes)],
        Family::Versus => {
            let choice = &settings.versus;
            vec![choice.duel.map_or(words::race_name(choice.has_items), words::duel_name)]
        }
        Family::Rush => vec![say!("stage", stage = 1)],
        Family::Journey => Vec::from_iter(
            progress.next_level(levels).map(|index| say!("level", number = index + 1)),
        ),
        Family::Daily => vec![words::short_day(page.today)],
    };
    let game = Phrase::series([words::family_name(family)].into_iter().chain(details));
    (say!("play"), game, Action::NewDeal)
}

struct Card {
    name: Phrase,
    icon: Icon,
    scene: Scene,
    progress: Phrase,
    action: Action,
}

fn card_of(family: Family, content: &Content) -> Card {
    let scene = match family {
        Family::Relaxed => Scene::Bamboo,
        Family::Rush => Scene::Street,
        Family::Versus => Scene::VERSUS,
        Family::Journey => Scene::Peaks,
        Family::Daily => Scene::of_season(content.page.today),
    };
    let (name, progress) = (words::family_name(family), progress_in(family, content));
    Card { name, icon: Icon::Family(family), scene, progress, action: Action::ChooseFamily(family) }
}

fn card(
    Card { name, icon, scene, progress, action }: Card,
    content: &Content,
) -> impl Bundle + use<> {
    let card = Node { min_width: px(104), max_width: px(200), ..column(0).equal_share() };
    let picture = Node {
        height: px(if content.palette.has_scenes() { 96 } else { 8 }),
        border_radius: BorderRadius::top(px(8)),
        ..row(0).full_width()
    };
    let name = children![ui::tinted_icon(icon, 20, Hue::Accent), text(name, Type::Strong)];
    let progress = ui::paragraph(progress, Type::Caption, Justify::Center);
    let words = children![(row(4).centred(), name), progress];
    let words = (column(0).full_width().centred().padded(4, 8).growing(), words);
    (ui::card_button(action, card), children![drawing(Drawing::Scene(scene), picture), words])
}

/// A mode that has not been played yet says what it is instead.
fn progress_in(family: Family, Content { progress, levels, page, .. }: &Content) -> Phrase {
    match family {
        Family::Relaxed => match progress.wins_in(family) {
            0 => say!("card-relaxed"),
            count => say!("boards-cleared", count = count),
        },
        Family::Versus => match progress.wins_in(family) {
            0 => say!("card-versus"),
            count => say!("wins", count = count),
        },
        Family::Rush => match progress.best_run() {
            Some(score) => say!("best", score = words::score(score)),
            None => say!("card-rush", stages = Stage::TO_WIN),
        },
        Family::Journey => {
            let stars = progress.all_stars(levels);
            match Stars::sum(&stars) {
                0 => say!("card-journey", levels = stars.len()),
                count => {
                    say!("card-stars", count = count, all = Stars::Three.count() * stars.len())
                }
            }
        }
        Family::Daily => match (progress.days.get(page.today), progress.days.streak(page.today)) {
            (Some(_), days) => say!("card-daily-done", days = days),
            (None, 0) => say!("card-daily"),
            (None, days) => say!("card-daily-open", days = days),
        },
    }
}

fn spawn_list(mut commands: Commands) {
    let lines = [
        (Icon::Pause, say!("games"), Action::Open(Screen::Games)),
        (Icon::Edit, say!("library"), Action::LIBRARY),
        (Icon::Puzzle, say!("practice-own-games"), Action::Review(ReviewAction::OpenPuzzles)),
        (Icon::Help, say!("help"), Action::ToggleHelp),
        (Icon::Paste, say!("paste-a-code"), Action::PasteCode),
        (Icon::Quit, say!("quit"), Action::Quit),
    ];
    commands.spawn((ui::more_list(56.0), DespawnOnExit(Screen::Menu))).with_children(|list| {
        for (icon, name, action) in lines {
            list.spawn(ui::list_button(icon, name, action))
                .insert_if(MainButton, || action == Action::Open(Screen::Games));
        }
    });
}
