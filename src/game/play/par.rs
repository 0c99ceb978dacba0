//! A rescue's par: the length of its shortest way. A level has it written down, and for any other
//! board the solver proves it in the background.

use bevy::prelude::*;

use super::Board;
use crate::{
    board::Position,
    game::shell::{JobResults, Jobs, Pending, Step},
    modes::{Par, Run},
    solver::{Budget, Verdict, solve},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RescuePar>();
    app.add_systems(Update, (ask, take.in_set(JobResults)).chain().in_set(Step::Resolve));
}

/// The start that the solver was last asked about, and its answer.
#[derive(Resource, Default)]
pub(crate) struct RescuePar(Option<(Position, Pending<Option<usize>>)>);

impl RescuePar {
    /// Returns `None` for any other game, and while the shortest way is not proved.
    pub(crate) fn of(&self, run: &Run) -> Option<usize> {
        if let Some((_, Par::Links(par))) = run.mode().level() {
            return Some(par);
        }
        *self.0.as_ref().filter(|(start, _)| start == run.round().start())?.1.get()?
    }
}

fn ask(board: If<Res<Board>>, mut par: ResMut<RescuePar>, jobs: Res<Jobs>) {
    let start = board.round().start();
    let is_wanted = start.is_rescue() && board.run.mode().level().is_none();
    if is_wanted && par.0.as_ref().is_none_or(|(asked, _)| asked != start) {
        let own = start.clone();
        let job = jobs.compute(move |stop| match solve(&own, &mut Budget::default().until(stop)) {
            Verdict::Clearable(order) => Some(order.len()),
            Verdict::Dead | Verdict::Unknown => None,
        });
        par.0 = Some((start.clone(), Pending::Running(job)));
    }
}

fn take(mut par: ResMut<RescuePar>) {
    if par.bypass_change_detection().0.as_mut().is_some_and(|(_, pending)| pending.poll()) {
        par.set_changed();
    }
}
