//! What an attack looks like over the board. Clicks pass through it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Area, Hud};
use crate::{
    game::{
        art::Drawing,
        hud::while_running,
        play::{Margins, Outcome, Playing},
        shell::{Pace, Screen},
        ui::{Rebuilt, drawing},
    },
    round::{Act, Attack, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Hud::Build));
}

/// An attack that is over at once stays in sight this long.
const GLIMPSE: Duration = Duration::from_millis(900);

#[derive(Component, PartialEq)]
struct Weather {
    attack: Attack,
    room: Area,
}

fn show(
    mut shown: Rebuilt<Weather>,
    (mut pace, playing): (Pace, Playing),
    (margins, screen): (Res<Margins>, Res<State<Screen>>),
    mut outcomes: MessageReader<Outcome>,
    mut last_hit: Local<Option<(Attack, Duration)>>,
) {
    let time = playing.time(pace.now());
    for outcome in outcomes.read() {
        match outcome.played().map(|played| &played.act) {
            Some(&Act::Hit(attack)) => *last_hit = Some((attack, time + GLIMPSE)),
            _ if outcome.starts_a_round() => *last_hit = None,
            _ => {}
        }
    }
    // A replay can go back to before the hit.
    last_hit.take_if(|(_, end)| *end > time + GLIMPSE);
    let racer = playing.run().rules().racer(SeatId::FIRST);
    let lasting = [(Attack::Freeze, racer.frozen_until), (Attack::Fog, racer.fogged_until)];
    let present = last_hit.iter().copied().chain(lasting).find(|&(_, end)| time < end);
    pace.wake_at_any(present.and_then(|(_, end)| playing.moment_of(end)));
    let room = Area::of(&margins);
    shown.show(present.map(|(attack, _)| Weather { attack, room }), |weather| {
        let picture = drawing(Drawing::Weather(weather.attack), weather.room.over_the_board());
        (Name::new("Weather"), picture, while_running(*screen.get()))
    });
}
