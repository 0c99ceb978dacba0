//! Plays sounds on a thread of its own, which holds the audio device only while it is needed. An
//! open device keeps a computer from going to sleep, and Bevy's audio never closes or changes its
//! own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink, Source,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
    source::EmptyCallback,
};

use crate::game::art::{Chime, Sound};

pub(super) fn plugin(app: &mut App) {
    let (requests, received) = mpsc::channel();
    let for_faults = requests.clone();
    thread::spawn(move || serve(&received, &for_faults));
    app.insert_resource(AudioThread(requests));
    app.add_systems(PostUpdate, send);
}

/// The device stays open this long after a sound, so that a run of clicks opens it once.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Resource)]
struct AudioThread(Sender<Request>);

enum Request {
    Play(Box<dyn Source + Send>),
    /// The device has failed, as when a headset is unplugged.
    Close,
}

fn send(mut sounds: MessageReader<Sound>, chimes: Res<Assets<Chime>>, thread: Res<AudioThread>) {
    for sound in sounds.read() {
        if let Some(Chime(samples)) = chimes.get(sound.chime) {
            let source = samples.clone().speed(sound.speed).amplify(sound.gain);
            // If the thread has ended, the game goes on in silence.
            let _ = thread.0.send(Request::Play(Box::new(source)));
        }
    }
}

fn serve(requests: &Receiver<Request>, faults: &Sender<Request>) {
    let mut output: Option<Output> = None;
    loop {
        let time_left = |output: &Output| output.closes.saturating_duration_since(Instant::now());
        output = match requests.recv_timeout(output.as_ref().map_or(Duration::MAX, time_left)) {
            Ok(Request::Play(source)) => {
                play(source, output, faults).inspect_err(|error| debug!("no sound: {error}")).ok()
            }
            Ok(Request::Close) | Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

struct Output {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    closes: Instant,
}

/// Each sound goes to the device that is the system's default at that moment.
fn play(
    source: Box<dyn Source + Send>,
    open: Option<Output>,
    faults: &Sender<Request>,
) -> Result<Output, Box<dyn std::error::Error>> {
    silence_alsa();
    let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
    let id = device.id().ok();
    let mut output = match open.filter(|open| open.device == id) {
        Some(output) => output,
        None => Output { sink: open_sink(device, faults)?, device: id, closes: Instant::now() },
    };
    let length = source.total_duration().unwrap_or_default();
    output.closes = output.closes.max(Instant::now() + length + LINGER);
    output.sink.mixer().add(source);
    Ok(output)
}

fn open_sink(
    device: cpal::Device,
    faults: &Sender<Request>,
) -> Result<MixerDeviceSink, rodio::DeviceSinkError> {
    let (faults, has_failed) = (faults.clone(), Arc::new(AtomicBool::new(false)));
    // ALSA reports a lost device over and over, until the stream is closed.
    let on_error = move |error| {
        if error != StreamError::BufferUnderrun && !has_failed.swap(true, Ordering::Relaxed) {
            let _ = faults.send(Request::Close);
        }
    };
    let builder = DeviceSinkBuilder::from_device(device)?.with_error_callback(on_error);
    let mut sink = builder.open_sink_or_fallback()?;
    sink.log_on_drop(false);
    // The mixer runs this on the stream's own thread.
    sink.mixer().add(EmptyCallback::new(Box::new(silence_alsa)));
    Ok(sink)
}

/// ALSA prints to stderr, unless the calling thread has given it a buffer.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
