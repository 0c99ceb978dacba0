//! Work on a task pool, so that no frame waits for the solver or for a large picture.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    prelude::*,
    tasks::{Task, TaskPool},
};

use super::Waker;
use crate::solver::Stop;

/// Holds the systems that take the results of jobs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JobResults;

pub(crate) struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    stop: Stop,
    /// Dropping it cancels work that has not begun.
    _task: Task<()>,
}

/// Dropping a task does not interrupt its thread, and the next job may need that thread.
impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.now();
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        pool: &TaskPool,
        waker: &Waker,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Self {
        let (result, stop) = (Arc::new(Mutex::new(None)), Stop::default());
        let (its_result, its_stop, waker) = (result.clone(), stop.clone(), waker.clone());
        let task = pool.spawn(async move {
            let done = work(&its_stop);
            *its_result.lock().unwrap_or_else(PoisonError::into_inner) = Some(done);
            _ = waker.wake();
        });
        Self { result, stop, _task: task }
    }

    pub(crate) fn take_result(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    #[cfg(test)]
    pub(crate) fn is_computing(&self) -> bool {
        !self._task.is_finished()
    }
}

/// The result of a job, which is kept once it has come.
pub(crate) enum Pending<T> {
    Running(Job<T>),
    Done(T),
}

impl<T: Send + 'static> Pending<T> {
    pub(crate) fn get(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    /// Tells whether the result has just come.
    pub(crate) fn poll(&mut self) -> bool {
        let Self::Running(job) = self else { return false };
        job.take_result().map(|result| *self = Self::Done(result)).is_some()
    }

    #[cfg(test)]
    pub(crate) fn is_computing(&self) -> bool {
        matches!(self, Self::Running(job) if job.is_computing())
    }
}
