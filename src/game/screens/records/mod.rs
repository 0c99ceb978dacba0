//! The records screen: the player's page, the list of their leaderboards, and one of those.

mod chart;
mod collection;
mod leaderboard;
mod list;
mod news;
mod player;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::{
    game::{
        art::{Levels, OwnLook, Shapes},
        input::{Action, Actions, Exhibit, OnBack, PlayerTab, RecordsAction, Turn},
        play::{LastResult, Start},
        shell::{Launch, OwnProgress, Saver, Screen, Settings, Step, StoreNews},
        ui::{self, words},
    },
    records::{Category, Entry, GameId, Keepsake, Leaderboard, PlayerId, Ranking},
    store::data::{News, Purpose, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_plugins(news::plugin);
    let systems = (take_leaderboard, browse).chain();
    app.add_systems(Update, systems.in_set(Step::Intent));
    app.add_systems(OnEnter(Screen::Records), spawn);
    let is_outdated = resource_changed::<Browsing>.or_eager(resource_changed::<OwnProgress>);
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(is_outdated));
}

const TO_THE_PAGE: Action = Action::Records(RecordsAction::ShowTab(PlayerTab::Progress));

#[derive(Component)]
struct Content;

#[derive(Resource, Default)]
struct Browsing {
    tab: PlayerTab,
    exhibit: Option<Exhibit>,
    /// Whether the list lies over the player's page.
    shows_list: bool,
    /// The page of the list that is shown, unless a leaderboard is.
    page: usize,
    /// The store is reading this category's leaderboard.
    asked: Option<Category>,
    open: Option<Open>,
    has_seen_list: bool,
}

/// The leaderboard that is shown.
struct Open {
    leaderboard: Leaderboard,
    is_helped: bool,
    /// With `None`, or a game that is not listed, the first place is chosen.
    chosen: Option<GameId>,
    is_about_to_delete: bool,
}

impl Open {
    /// Shows the first ranking that has a record.
    fn new(leaderboard: Leaderboard) -> Self {
        let is_helped = leaderboard.clean.best.is_empty() && !leaderboard.helped.best.is_empty();
        Self { leaderboard, is_helped, chosen: None, is_about_to_delete: false }
    }

    fn ranking(&self) -> &Ranking {
        self.leaderboard.ranking(self.is_helped)
    }

    fn entry(&self) -> Option<&Entry> {
        let best = &self.ranking().best;
        best.iter().find(|entry| Some(entry.game) == self.chosen).or(best.first())
    }
}

impl Browsing {
    fn ask_for(&mut self, category: &Category, saver: &Saver) {
        self.asked = Some(category.clone());
        saver.send(Request::ReadLeaderboard(category.clone()));
    }
}

fn spawn(mut commands: Commands, mut browsing: ResMut<Browsing>) {
    browsing.set_changed();
    commands.spawn((ui::page("Records", Content), DespawnOnExit(Screen::Records)));
}

fn take_leaderboard(mut news: MessageReader<StoreNews>, mut browsing: ResMut<Browsing>) {
    for StoreNews(news) in news.read() {
        let News::Leaderboard(read) = news else { continue };
        if browsing.asked.as_ref() == Some(&read.summary.category) {
            let leaderboard = Leaderboard::clone(read);
            browsing.open = Some(match browsing.open.take() {
                Some(open) => Open { leaderboard, ..open },
                None => Open::new(leaderboard),
            });
        }
    }
}

fn browse(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (progress, launch, last): (Res<OwnProgress>, Res<Launch>, Option<Res<LastResult>>),
    (mut browsing, mut settings, levels): (ResMut<Browsing>, ResMut<Settings>, Res<Levels>),
    saver: Res<Saver>,
    mut starts: MessageWriter<Start>,
) {
    for &action in actions.read() {
        match action {
            Action::RECORDS => {
                saver.send(Request::Refresh);
                *browsing = default();
                if let Some(LastResult { record, entered: Some((game, leaderboard)) }) =
                    last.as_deref()
                    && screen.has_game()
                {
                    let open = Open::new(leaderboard.clone());
                    browsing.open =
                        Some(Open { is_helped: record.is_helped(), chosen: Some(*game), ..open });
                    browsing.ask_for(&leaderboard.summary.category, &saver);
                }
            }
            _ if *screen.get() != Screen::Records => {}
            Action::Turn(Turn::Back) => browsing.page = browsing.page.saturating_sub(1),
            Action::Turn(Turn::On) => {
                browsing.page = (browsing.page + 1).min(list::last_page(&progress))
            }
            Action::Records(RecordsAction::ShowList) => {
                *browsing = Browsing { page: browsing.page, shows_list: true, ..default() }
            }
            Action::Records(RecordsAction::ShowTab(tab)) => {
                *browsing = Browsing { tab, ..default() }
            }
            Action::Records(RecordsAction::Show(exhibit)) => {
                browsing.exhibit = Some(exhibit);
                match exhibit {
                    Exhibit::Keepsake(it) if !progress.has_unlocked(it, &levels) => {}
                    Exhibit::Keepsake(Keepsake::Line(line)) => settings.look.line = line,
                    Exhibit::Keepsake(Keepsake::Back(back)) => settings.look.back = back,
                    _ => {}
                }
            }
            Action::Records(RecordsAction::OpenLeaderboard(index)) => {
                if let Some(summary) = progress.summaries.get(index) {
                    browsing.has_seen_list = true;
                    browsing.ask_for(&summary.category, &saver);
                }
            }
            Action::Records(action) => {
                if let Some(open) = &mut browsing.open {
                    let start = open.follow(action, progress.player.id, launch.today(), &saver);
                    starts.write_batch(start);
                }
            }
            _ => {}
        }
    }
}

impl Open {
    /// Returns the game that the action asks for, if it asks for one.
    fn follow(
        &mut self,
        action: RecordsAction,
        player: PlayerId,
        today: Date,
        saver: &Saver,
    ) -> Option<Start> {
        let was_asked = std::mem::take(&mut self.is_about_to_delete);
        match action {
            RecordsAction::Watch => return Some(Start::Watch(self.entry()?.clone().into())),
            RecordsAction::Review => {
                let entry = self.entry()?;
                return Some(Start::Stored(entry.game, Purpose::Review(entry.player.id)));
            }
            RecordsAction::Challenge => {
                return Some(Start::Stored(self.entry()?.game, Purpose::Beat(today)));
            }
            RecordsAction::ShowHelped(is_helped) => self.is_helped = is_helped,
            RecordsAction::ChooseRecord(place) => {
                self.chosen = Some(self.ranking().best.get(place)?.game)
            }
            RecordsAction::Delete if !was_asked => {
                (self.chosen, self.is_about_to_delete) = (Some(self.entry()?.game), true);
            }
            RecordsAction::Delete => {
                let own = self
                    .entry()
                    .filter(|entry| entry.player.id == player && Some(entry.game) == self.chosen)?;
                saver.send(Request::Delete(own.game));
                saver.send(Request::ReadLeaderboard(self.leaderboard.summary.category.clone()));
            }
            RecordsAction::OpenLeaderboard(_) | RecordsAction::ShowList => {}
            RecordsAction::ShowTab(_) | RecordsAction::Show(_) => {}
        }
        None
    }
}

fn fill(
    mut commands: Commands,
    content: Single<Entity, With<Content>>,
    (browsing, progress): (Res<Browsing>, Res<OwnProgress>),
    (levels, shapes, look, launch): (Res<Levels>, Res<Shapes>, Res<OwnLook>, Res<Launch>),
) {
    let title_of = |category: &Category| words::category(category, &levels, &shapes);
    let postcard = match browsing.exhibit {
        Some(Exhibit::Keepsake(it @ Keepsake::Postcard(scene))) => {
            progress.has_unlocked(it, &levels).then_some(scene)
        }
        _ => None,
    };
    let to_the_tab = Action::Records(RecordsAction::ShowTab(browsing.tab));
    let back = match &browsing.open {
        // A leaderboard that was opened from a game's end leads straight back to the menu.
        Some(_) => browsing.has_seen_list.then_some(Action::Records(RecordsAction::ShowList)),
        None if browsing.shows_list => Some(TO_THE_PAGE),
        None => postcard.map(|_| to_the_tab),
    };
    let mut content = commands.entity(*content);
    content.remove::<OnBack>();
    if let Some(back) = back {
        content.insert(OnBack(back));
    }
    content.despawn_children().with_children(|page| match (&browsing.open, postcard) {
        (Some(open), _) => {
            let title = title_of(&open.leaderboard.summary.category);
            leaderboard::fill(page, title, open, progress.player.id)
        }
        _ if browsing.shows_list => list::fill(page, browsing.page, &progress, &levels, title_of),
        (_, Some(scene)) => collection::postcard(page, scene, to_the_tab),
        _ => {
            let (look, today) = (**look, launch.today());
            let facts = player::Facts { progress: &progress, journey: &levels, look, today };
            player::fill(page, (browsing.tab, browsing.exhibit), &facts)
        }
    });
}
