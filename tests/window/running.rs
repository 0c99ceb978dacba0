//! Child processes that never outlive their owner. The desktop benchmark uses this file too.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

/// A process that ends when this is dropped, however its owner ends.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}; see `.ci/setup`")))
    }

    /// Returns a server with the address that it prints on its first line.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let address = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        (server, address.unwrap_or_else(|| panic!("{command:?} did not start")).unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
