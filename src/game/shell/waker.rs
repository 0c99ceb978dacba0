//! Background work wakes the sleeping game when it has a result, so nothing has to poll for one.

use std::{ops::ControlFlow, sync::Arc};

use bevy::prelude::*;

/// Lets any thread ask for a frame. The thread must store its result before it calls.
#[derive(Resource, Clone)]
pub(crate) struct Waker(Arc<dyn Fn() -> ControlFlow<()> + Send + Sync>);

impl Waker {
    pub(crate) fn new(wake: impl Fn() -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    /// Breaks once the event loop has ended.
    pub(crate) fn wake(&self) -> ControlFlow<()> {
        self.0()
    }
}
