//! A TCP relay on loopback that delays what it carries, and can be cut. The game's own tests use this
//! file too.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

pub struct Relay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    is_cut: bool,
    is_dropped: bool,
    clients: Vec<TcpStream>,
    from_the_server: Vec<u8>,
}

impl Relay {
    /// The delay holds in each direction.
    pub fn to(server: &str, delay: Duration) -> Self {
        let (listener, state) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<State>>::default());
        let (relay, server) = (
            Self { address: listener.local_addr().unwrap().to_string(), state: state.clone() },
            server.to_owned(),
        );
        thread::spawn(move || {
            for client in
                listener.incoming().flatten().take_while(|_| !state.lock().unwrap().is_dropped)
            {
                let mut now = state.lock().unwrap();
                let Some(server) =
                    (!now.is_cut).then(|| TcpStream::connect(&server).ok()).flatten()
                else {
                    continue;
                };
                let its_state = state.clone();
                carry(&client, &server, delay, |_| {});
                carry(&server, &client, delay, move |bytes| {
                    its_state.lock().unwrap().from_the_server.extend(bytes)
                });
                now.clients.extend([client, server]);
            }
        });
        relay
    }

    /// What is on its way is lost, and no connection is taken until the cut is over.
    pub fn set_cut(&self, is_cut: bool) {
        let mut state = self.state.lock().unwrap();
        state.is_cut = is_cut;
        state
            .clients
            .drain(..)
            .filter(|_| is_cut)
            .for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }

    /// Returns all that the server has sent. Its WebSocket frames are not masked.
    pub fn heard(&self) -> String {
        String::from_utf8_lossy(&self.state.lock().unwrap().from_the_server).into_owned()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.set_cut(true);
        self.state.lock().unwrap().is_dropped = true;
        // This lets the thread that waits for connections see that it is to end.
        _ = TcpStream::connect(&self.address);
    }
}

fn carry(from: &TcpStream, to: &TcpStream, delay: Duration, note: impl Fn(&[u8]) + Send + 'static) {
    let ([mut from, mut to], (queue, queued)) =
        ([from, to].map(|it| it.try_clone().unwrap()), mpsc::channel());
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            note(&buffer[..count]);
            _ = queue.send((Instant::now() + delay, buffer[..count].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in queued {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
        _ = to.shutdown(Shutdown::Write);
    });
}
