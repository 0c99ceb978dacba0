//! The links that a review or a puzzle's answer points out.

use bevy::prelude::*;

use crate::{
    board::Cell,
    game::{
        play::{Playing, Practising, Reviewing, Seeking},
        shell::Phase,
        view::Draw,
    },
    review::Pointed,
    seat::Light,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedOut>();
    app.add_systems(Update, follow.in_set(Draw::Feed).run_if(in_state(Phase::Running)));
}

#[derive(Resource, Default, PartialEq)]
pub(in crate::game::play) struct PointedOut {
    links: Vec<Pointed>,
    /// It is false for the link that was simply made next.
    pub(in crate::game::play) dims_the_rest: bool,
}

impl PointedOut {
    /// More routes than this would hide the board, so only their tiles are lit.
    const MOST_ROUTES: usize = 12;

    /// A tile that belongs to several links has the light of the last.
    pub(in crate::game::play) fn light_on(&self, cell: Cell) -> Option<Light> {
        self.links.iter().rfind(|(route, _)| route.ends().contains(&cell)).map(|&(_, light)| light)
    }

    pub(super) fn drawn(&self) -> &[Pointed] {
        if self.links.len() <= Self::MOST_ROUTES { &self.links } else { &[] }
    }
}

pub(in crate::game::play) fn follow(
    playing: Playing,
    (seeking, reviewing, practising): (
        Option<Res<Seeking>>,
        Option<Res<Reviewing>>,
        Option<Res<Practising>>,
    ),
    mut pointed: ResMut<PointedOut>,
) {
    let position = playing.round().position();
    let seeking = seeking.filter(|_| playing.replay().is_some_and(|replay| replay.is_paused()));
    let found = seeking.as_ref().zip(reviewing).and_then(|(seeking, reviewing)| {
        let finding = reviewing.finding(seeking, &playing)?;
        Some(if reviewing.shows_answer {
            finding.answer(position)
        } else {
            finding.evidence(position)
        })
    });
    let answer =
        practising.filter(|it| it.shows_answer && it.puzzle().run.round().start() == position);
    let made = || {
        let seeking = seeking.as_ref()?;
        Some((seeking.timeline.get()?[seeking.step(&playing)?].link.clone()?, Light::Twin))
    };
    pointed.set_if_neq(match found.or_else(|| Some(answer?.puzzle().answer.clone())) {
        Some(links) => PointedOut { dims_the_rest: !links.is_empty(), links },
        None => PointedOut { links: Vec::from_iter(made()), dims_the_rest: false },
    });
}
