//! The links that a review or a puzzle's answer points out.

use std::{ops::Range, time::Duration};

use bevy::prelude::*;

use crate::{
    board::Cell,
    game::{
        play::{Board, Session},
        shell::{Pace, Phase},
        view::Draw,
    },
    modes::Moment,
    review::{Pointed, Remark},
    seat::Light,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedOut>();
    app.add_systems(Update, follow.in_set(Draw::Feed).run_if(in_state(Phase::Running)));
}

#[derive(Resource, Default, PartialEq)]
pub(in crate::game::play) struct PointedOut {
    links: Vec<Pointed>,
    /// `false` for the link that was simply made next.
    pub(in crate::game::play) dims_the_rest: bool,
    /// These of the links have their routes drawn, and the others only their tiles lit.
    drawn: Range<usize>,
}

impl PointedOut {
    /// More routes than this would hide the board, so only their tiles are lit.
    const MAX_ROUTES: usize = 12;

    /// A tile that belongs to several links has the light of the last.
    pub(in crate::game::play) fn light_on(&self, cell: Cell) -> Option<Light> {
        self.links.iter().rfind(|(route, _)| route.ends().contains(&cell)).map(|&(_, light)| light)
    }

    pub(super) fn drawn(&self) -> &[Pointed] {
        &self.links[self.drawn.clone()]
    }
}

/// An answer shows its next link after this long.
const ONE_BY_ONE: Duration = Duration::from_millis(900);

pub(in crate::game::play) fn follow(
    (mut pace, board): (Pace, Res<Board>),
    mut pointed: ResMut<PointedOut>,
    mut answered_at: Local<Option<Moment>>,
) {
    let (position, is_paused) =
        (board.round().position(), board.replay().is_some_and(|replay| replay.is_paused()));
    let since = answered_at.take();
    let explained = match (board.session(), board.finding().filter(|_| is_paused)) {
        (Session::Review(_, reviewing), Some(finding))
            if reviewing.shows_answer && matches!(finding.remark, Remark::LosingLink(_)) =>
        {
            let since = *answered_at.insert(since.unwrap_or(pace.now()));
            // The losing link is already on the board, so the first of the remedy comes at once.
            let later = (pace.now() - since).div_duration_f32(ONE_BY_ONE) as u32;
            let (mut links, shown) = (finding.answer(position), 2 + later as usize);
            pace.wake_at_any((shown < links.len()).then(|| since + ONE_BY_ONE * (later + 1)));
            links.truncate(shown);
            Some(links)
        }
        (_, Some(finding)) => Some(finding.evidence(position)),
        (Session::Practice(practising), _) if practising.shows_answer => {
            let puzzle = practising.puzzle();
            (puzzle.run.round().start() == position).then(|| puzzle.answer.clone())
        }
        _ => None,
    };
    let made = || {
        let (timeline, step) = board.timeline().filter(|_| is_paused)?;
        Some((timeline[step].link.clone()?, Light::Twin))
    };
    let dims_the_rest = explained.as_ref().is_some_and(|links| !links.is_empty());
    let mut links = explained.unwrap_or_else(|| Vec::from_iter(made()));
    let count = links.len();
    let drawn = match links.last_mut().filter(|_| answered_at.is_some()) {
        // An answer draws only its latest link, and only if no tile is in its way yet.
        Some((route, _)) => position
            .route(route.ends())
            .map(|open| *route = open)
            .map_or(0..0, |()| count - 1..count),
        None if count > PointedOut::MAX_ROUTES => 0..0,
        None => 0..count,
    };
    pointed.set_if_neq(PointedOut { links, dims_the_rest, drawn });
}
