//! Work on the task pool, so that no frame waits for the solver.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{game::Step, solver::Stop};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, Collect.after(Step::Intent).before(Step::Resolve));
}

/// Where the results of finished jobs are taken in.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct Collect;

pub(super) struct Job<T> {
    task: Task<T>,
    stop: Stop,
    pub(super) result: Option<T>,
}

/// Dropping a task does not interrupt its thread, and the next job may need that thread.
impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.now();
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let stop = Stop::default();
        let its_stop = stop.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { work(&its_stop) });
        Self { task, stop, result: None }
    }

    pub(super) fn collect(&mut self) {
        if self.result.is_none() {
            self.result = check_ready(&mut self.task);
        }
    }

    #[cfg(test)]
    pub(super) fn is_computing(&self) -> bool {
        !self.task.is_finished()
    }
}
