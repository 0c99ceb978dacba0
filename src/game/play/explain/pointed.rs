//! The links that a review or a puzzle's answer points out.

use bevy::prelude::*;

use crate::{
    board::Cell,
    game::{
        play::{Board, Session},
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
    /// `false` for the link that was simply made next.
    pub(in crate::game::play) dims_the_rest: bool,
}

impl PointedOut {
    /// More routes than this would hide the board, so only their tiles are lit.
    const MAX_ROUTES: usize = 12;

    /// A tile that belongs to several links has the light of the last.
    pub(in crate::game::play) fn light_on(&self, cell: Cell) -> Option<Light> {
        self.links.iter().rfind(|(route, _)| route.ends().contains(&cell)).map(|&(_, light)| light)
    }

    pub(super) fn drawn(&self) -> &[Pointed] {
        if self.links.len() <= Self::MAX_ROUTES { &self.links } else { &[] }
    }
}

pub(in crate::game::play) fn follow(board: Res<Board>, mut pointed: ResMut<PointedOut>) {
    let (position, is_paused) =
        (board.round().position(), board.replay().is_some_and(|replay| replay.is_paused()));
    let explained = match (board.session(), board.finding().filter(|_| is_paused)) {
        (Session::Review(_, reviewing), Some(finding)) if reviewing.shows_answer => {
            Some(finding.answer(position))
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
    pointed.set_if_neq(match explained {
        Some(links) => PointedOut { dims_the_rest: !links.is_empty(), links },
        None => PointedOut { links: Vec::from_iter(made()), dims_the_rest: false },
    });
}
