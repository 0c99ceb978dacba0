//! Background work on a task pool, so that no frame waits for the solver or for a large picture.

use std::sync::{Arc, Mutex, PoisonError, RwLock};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, TaskPool},
};

use super::Waker;
use crate::solver::Stop;

/// Starts jobs, and counts those that are running.
#[derive(Resource)]
pub(crate) struct Jobs {
    waker: Waker,
    /// Each running job holds a clone. No job begins while a test holds the lock.
    running: Arc<RwLock<()>>,
}

impl Jobs {
    pub(crate) fn new(waker: Waker) -> Self {
        Self { waker, running: Arc::default() }
    }

    pub(crate) fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(AsyncComputeTaskPool::get(), work)
    }

    /// Runs work that must not wait for the compute pool, which may have a single thread that the
    /// solver holds for seconds.
    pub(crate) fn load<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        self.start(IoTaskPool::get(), |_| work())
    }

    fn start<T: Send + 'static>(
        &self,
        pool: &TaskPool,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let (result, stop) = (Arc::new(Mutex::new(None)), Stop::default());
        let (its_result, its_stop) = (result.clone(), stop.clone());
        let (waker, running) = (self.waker.clone(), self.running.clone());
        let task = pool.spawn(async move {
            drop(running.read());
            let done = work(&its_stop);
            *its_result.lock().unwrap_or_else(PoisonError::into_inner) = Some(done);
            _ = waker.wake();
            drop(running);
        });
        Job { result, stop, _task: task }
    }

    /// Runs one frame of a test with no job starting, so that no result depends on thread timing.
    #[cfg(test)]
    pub(crate) fn hold_during_frame(app: &mut App) {
        let running = app.world().resource::<Self>().running.clone();
        let _held = running.write();
        app.update();
    }

    #[cfg(test)]
    pub(crate) fn are_done(&self) -> bool {
        Arc::strong_count(&self.running) == 1
    }
}

/// The systems that take the results of jobs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JobResults;

pub(crate) struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    stop: Stop,
    /// Dropping the task cancels work that has not begun.
    _task: Task<()>,
}

/// Dropping a task does not interrupt its thread, and the next job may need that thread.
impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.now();
    }
}

impl<T> Job<T> {
    pub(crate) fn take_result(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Takes the result, and empties the slot, once the slot's job has finished.
    pub(crate) fn take_finished(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.take_result().inspect(|_| *slot = None)
    }
}

/// The result of a job, which is kept once it has come.
pub(crate) enum Pending<T> {
    Running(Job<T>),
    Done(T),
}

impl<T> Pending<T> {
    pub(crate) fn get(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    /// Returns whether the result has just arrived.
    pub(crate) fn poll(&mut self) -> bool {
        let Self::Running(job) = self else { return false };
        job.take_result().map(|result| *self = Self::Done(result)).is_some()
    }
}
