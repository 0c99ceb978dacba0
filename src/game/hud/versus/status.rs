//! The strip under a race: what the player most needs to know now, and their items.

use std::time::Duration;

use bevy::prelude::*;

use super::{Area, Hud, items::Held};
use crate::{
    game::{
        art::{Hue, Speaker},
        hud::{in_seconds, seconds_until, while_running},
        input::Action,
        play::{Margins, Outcome, Playing},
        shell::{Pace, Screen},
        ui::{self, Border, Ground, NodeLayout, Rebuilt, Type, Words, column, paragraph, words},
    },
    language::{Phrase, say},
    modes::{Rules, Run},
    round::{Act, Item, Played, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((build, warn).in_set(Hud::Build), show.in_set(Hud::Follow)));
}

/// How long news of an item stays visible.
const NEWS: Duration = Duration::from_secs(4);

#[derive(Component, PartialEq)]
struct Foot {
    /// A race without items has `None`.
    held: Option<Held>,
}

#[derive(Component)]
struct Status;

/// The frame around the board while an attack is on its way, with the margins it was built for.
#[derive(Component, PartialEq)]
struct Alarm(Area);

/// Returns the rules of a race in play. `None` for a replay, which has its own strip.
fn race_in_play<'a>(playing: &'a Playing) -> Option<&'a dyn Rules> {
    Some(playing.run().rules())
        .filter(|rules| rules.has_rival_boards() && playing.replay().is_none())
}

fn build(mut shown: Rebuilt<Foot>, playing: Playing) {
    let wanted = race_in_play(&playing)
        .map(|race| Foot { held: race.has_items().then(|| Held::by(race.racer(SeatId::FIRST))) });
    shown.show(wanted, |foot| {
        let status = (Status, paragraph(Phrase::NOTHING, Type::Small, Justify::Left));
        let room = column(0).equal_share().with_margin(UiRect::right(px(8)));
        let content = Children::spawn((
            Spawn((room, children![status])),
            SpawnIter(foot.held.clone().map(Held::buttons).into_iter()),
        ));
        (ui::foot("Race"), while_running(Screen::Play), content)
    });
}

fn warn(mut shown: Rebuilt<Alarm>, playing: Playing, margins: Res<Margins>, mut speaker: Speaker) {
    let race = race_in_play(&playing).filter(|_| playing.run().ending().is_none());
    let is_attacked = race.is_some_and(|race| !race.racer(SeatId::FIRST).incoming.is_empty());
    let wanted = is_attacked.then(|| Alarm(Area::of(&margins)));
    shown.show(wanted, |Alarm(room)| {
        speaker.play_raised(|sounds| &sounds.tick, 3);
        let frame = room.over_the_board().bordered(6);
        (Name::new("Alarm"), frame, Border(Hue::Danger), while_running(Screen::Play))
    });
}

fn show(
    (mut pace, playing): (Pace, Playing),
    mut outcomes: MessageReader<Outcome>,
    mut status: Single<&mut Words, With<Status>>,
    mut ground: Single<&mut Ground, With<Foot>>,
    mut news: Local<Option<(Phrase, Duration)>>,
) {
    let (Some(race), time) = (race_in_play(&playing), playing.time(pace.now())) else { return };
    for played in outcomes.read().filter_map(Outcome::played) {
        *news = news_of(played, playing.run()).map(|words| (words, time)).or(news.take());
    }
    // News that is later than the clock belongs to an earlier race.
    news.take_if(|(_, since)| !(*since..*since + NEWS).contains(&time));
    pace.wake_at_any(news.as_ref().and_then(|(_, since)| playing.moment_of(*since + NEWS)));

    let trouble = trouble(&playing, &mut pace);
    ground.set_if_neq(Ground(if trouble.is_some() { Hue::Warning } else { Hue::Bar }));
    let shield = seconds_until(race.racer(SeatId::FIRST).shielded_until, &playing, &mut pace);
    let place = words::place(race.placing(SeatId::FIRST).map_or(0, |own| own.place));
    let words = (trouble.or_else(|| Some(news.clone()?.0)))
        .or(shield.map(|left| say!("status-shield", left = in_seconds(left))))
        .unwrap_or_else(|| say!("status-place", place = place, all = race.boards().count()));
    status.set_if_neq(Words(words));
}

fn trouble(playing: &Playing, pace: &mut Pace) -> Option<Phrase> {
    let (run, racer) = (playing.run(), playing.run().rules().racer(SeatId::FIRST));
    if run.ending().is_some() {
        return None;
    }
    if let Some(next) = racer.incoming.front() {
        let (name, item) = (words::seat_name(run, next.from), next.attack.name());
        let warning = say!("status-incoming", name = name, item = item);
        let key = words::key(Action::item(Item::Shield));
        let can_block = racer.count(Item::Shield) > 0 && racer.shielded_until <= next.lands_at;
        let advice = can_block.then(|| say!("status-raise-shield", key = key));
        return Some(Phrase::series([warning].into_iter().chain(advice)));
    }
    let mut left = |end| seconds_until(end, playing, pace).map(in_seconds);
    (left(racer.frozen_until).map(|left| say!("status-frozen", left = left)))
        .or_else(|| {
            left(run.shuffle_due(SeatId::FIRST)?).map(|left| say!("status-stuck", left = left))
        })
        .or_else(|| left(racer.fogged_until).map(|left| say!("status-fog", left = left)))
}

fn news_of(played: &Played, run: &Run) -> Option<Phrase> {
    Some(match played.act {
        Act::Attacked(attack, target) => {
            say!("status-sent", item = attack.name(), name = words::seat_name(run, target))
        }
        Act::Blocked(attack) => say!("status-blocked", item = attack.name()),
        Act::Hit(attack) if played.change.is_some() => {
            say!("status-hit", item = attack.name())
        }
        _ => {
            let carriers = run.rules().carriers();
            let &item = played.removed().iter().find_map(|tile| carriers.get(&tile.id))?;
            let key = words::key(Action::item(item));
            say!("status-won", key = key, help = item.help())
        }
    })
}
