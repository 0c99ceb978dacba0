//! The player's page: their title, their pace and their bests, with tabs for what they have collected.

use bevy::prelude::*;
use jiff::civil::Date;
use strum::VariantArray;

use super::{chart, collection};
use crate::{
    game::{
        art::{Hue, Icon, Portrait},
        input::{Action, Exhibit, MainButton, PlayerTab, RecordsAction, ReviewAction},
        ui::{self, Ground, NodeLayout, Type, column, listed, paragraph, row, text, words},
    },
    language::{Phrase, say},
    modes::{Bot, Family, Journey},
    records::{Category, Feat, Look, Progress, Speed},
    round::Charm,
};

/// All that the page is built from.
pub(super) struct Facts<'a> {
    pub(super) progress: &'a Progress,
    pub(super) journey: &'a Journey,
    pub(super) look: Look,
    pub(super) today: Date,
}

pub(super) fn fill(
    card: &mut ChildSpawnerCommands,
    (tab, exhibit): (PlayerTab, Option<Exhibit>),
    facts: &Facts,
) {
    let progress = facts.progress;
    let buttons = children![
        ui::button(say!("practice"), ReviewAction::OpenPuzzles),
        (ui::button(say!("leaderboards"), RecordsAction::ShowList), MainButton),
        ui::button(say!("menu"), Action::MENU),
    ];
    let name = ui::clipped_text(progress.player.title(), Type::Heading);
    card.spawn((row(16).centred().rigid(), children![name, (row(4).rigid(), buttons)]));
    let counted = |name, count: usize, all: usize| {
        Phrase::series([name, say!("so-many-of", count = count, all = all)])
    };
    let found = Charm::VARIANTS.iter().filter(|&&charm| progress.has_found(charm)).count();
    let tabs = [
        (PlayerTab::Progress, say!("tab-progress")),
        (
            PlayerTab::Feats,
            counted(say!("tab-feats"), progress.feats().count(), Feat::VARIANTS.len()),
        ),
        (PlayerTab::Charms, counted(say!("tab-charms"), found, Charm::VARIANTS.len())),
        (PlayerTab::Keepsakes, say!("tab-keepsakes")),
    ];
    let tabs = tabs.map(|(its, name)| ui::tab(name, RecordsAction::ShowTab(its), its == tab));
    card.spawn(listed(row(4).rigid(), tabs));
    match tab {
        PlayerTab::Progress => fill_progress(card, facts),
        PlayerTab::Feats => collection::feats(card, exhibit, facts),
        PlayerTab::Charms => collection::charms(card, exhibit, facts),
        PlayerTab::Keepsakes => collection::keepsakes(card, exhibit, facts),
    }
}

fn fill_progress(card: &mut ChildSpawnerCommands, facts: &Facts) {
    /// The curve has at most this many points, each the median of some games.
    const POINTS: usize = 50;
    let speeds = &facts.progress.speeds;
    card.spawn(row(16).elastic()).with_children(|upper| {
        upper.spawn(standing(facts.progress));
        let curve = speeds.chunks(speeds.len().div_ceil(POINTS).max(1)).filter_map(Speed::median);
        match Vec::from_iter(curve) {
            curve if curve.is_empty() => {
                _ = upper.spawn((column(0).equal_share(), children![ui::blank(say!("no-pace"))]))
            }
            curve => _ = upper.spawn(chart::chart(&curve, column(0).equal_share())),
        }
    });
    card.spawn(ui::grid(3, 8, bests(facts).map(best)));
}

fn standing(progress: &Progress) -> impl Bundle + use<> {
    let rating = progress.ladder().rating();
    let (title, peer) = (rating.title(), rating.peer());
    let next = match title.next() {
        _ if progress.races.is_empty() => say!("title-how"),
        Some(next) => {
            let rating = Phrase::verbatim(next.rating());
            say!("next-title", title = Phrase::of_family("title", next), rating = rating)
        }
        None => Phrase::NOTHING,
    };
    let content = children![
        ui::portrait(Some(Portrait::Bot(peer)), 72),
        ui::inked_text(Phrase::of_family("title", title), Type::Heading, Hue::Accent),
        text(say!("rating", rating = Phrase::verbatim(rating)), Type::Strong),
        paragraph(next, Type::Caption, Justify::Center),
    ];
    (
        column(4).fully_centred().padded(8, 8).rounded(12).wide(216).rigid(),
        Ground(Hue::Bar),
        content,
    )
}

fn bests(Facts { progress, today, .. }: &Facts) -> [(Icon, Phrase, Option<Phrase>); 6] {
    let relaxed =
        progress.summaries.iter().filter_map(|summary| match (&summary.category, summary.best) {
            (Category::Relaxed(setup, _), Some(best)) => Some((summary.won, setup.size, best)),
            _ => None,
        });
    let favourite = relaxed.max_by_key(|&(won, ..)| won);
    let relaxed = match favourite {
        Some((_, size, _)) => say!("best-on", size = Phrase::verbatim(size)),
        None => words::family_name(Family::Relaxed),
    };
    let beaten = |(&day, &time)| Bot::best_beaten(day, time);
    let grade = progress.day_times.iter().filter_map(beaten).max();
    let rush = progress.best_run();
    let (streak, longest) = (progress.days.streak(*today), progress.days.longest_streak());
    let count = |count: usize| (count > 0).then_some(Phrase::Number(count));
    [
        (Icon::Family(Family::Relaxed), relaxed, favourite.map(|(.., best)| words::score(best))),
        (Icon::Family(Family::Rush), say!("best-run"), rush.map(words::score)),
        (Icon::Star, say!("stars"), count(progress.star_count())),
        (Icon::Faster, say!("best-daily"), grade.map(words::faster_than)),
        (Icon::Family(Family::Daily), say!("streak-now", longest = longest), count(streak)),
        (
            Icon::Family(Family::Versus),
            say!("contests-won"),
            count(progress.wins_in(Family::Versus)),
        ),
    ]
}

fn best((icon, name, figure): (Icon, Phrase, Option<Phrase>)) -> impl Bundle {
    let figure = text(figure.unwrap_or(Phrase::verbatim("–")), Type::Strong);
    let words = (column(0), children![text(name, Type::Caption), figure]);
    let content = children![ui::tinted_icon(icon, 28, Hue::Accent), words];
    (row(12).centred().padded(12, 8).rounded(12), Ground(Hue::Bar), content)
}
