//! Plays sounds on a thread of its own, which holds the audio device only while it is needed. An
//! open device keeps a computer from going to sleep, and Bevy's audio never closes or changes its
//! own.

use std::{
    error::Error,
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
    ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
    source::EmptyCallback,
};

use crate::{
    deal::Seed,
    game::{
        art::{Chime, Music, Sound},
        input::AnyPress,
    },
    music::{Cue, Performance},
};

pub(super) fn plugin(app: &mut App) {
    let (requests, received) = mpsc::channel();
    let for_faults = requests.clone();
    thread::spawn(move || serve(&received, &for_faults));
    app.insert_resource(AudioThread(requests));
    app.add_systems(PostUpdate, (send, send_music));
}

/// The device stays open this long after a sound, so that a run of clicks opens it once.
const LINGER: Duration = Duration::from_secs(2);

/// The music stops this long after the last press, so that a computer that is left can sleep.
const UNATTENDED: Duration = Duration::from_secs(600);

#[derive(Resource)]
struct AudioThread(Sender<Request>);

enum Request {
    Play(Chime, Sound),
    /// Starts, changes or stops the music.
    Music(Option<Cue>),
    /// The player is still there.
    Press,
    /// The device has failed, as when a headset is unplugged.
    Close,
}

fn send(mut sounds: MessageReader<Sound>, chimes: Res<Assets<Chime>>, thread: Res<AudioThread>) {
    for sound in sounds.read() {
        if let Some(chime) = chimes.get(sound.chime) {
            // If the thread has ended, the game goes on in silence.
            let _ = thread.0.send(Request::Play(chime.clone(), *sound));
        }
    }
}

fn send_music(music: Res<Music>, mut presses: MessageReader<AnyPress>, thread: Res<AudioThread>) {
    if music.is_changed() {
        let _ = thread.0.send(Request::Music(music.0));
    }
    if presses.read().count() > 0 && music.0.is_some() {
        let _ = thread.0.send(Request::Press);
    }
}

fn serve(requests: &Receiver<Request>, faults: &Sender<Request>) {
    let mut player = Player { output: None, cue: None, faults };
    loop {
        let time_left = player.output.as_ref().map_or(Duration::MAX, Output::time_left);
        let outcome = match requests.recv_timeout(time_left) {
            Ok(Request::Play(chime, Sound { speed, gain, .. })) => {
                player.open().map(|it| it.play(chime.samples().speed(speed).amplify(gain)))
            }
            Ok(Request::Music(cue)) => player.conduct(cue),
            Ok(Request::Press) if player.cue.is_some() => player.open().map(drop),
            Ok(Request::Press) => Ok(()),
            Ok(Request::Close) => {
                player.output = None;
                Ok(())
            }
            Err(RecvTimeoutError::Timeout) => {
                // Music that is still playing gets the time to fade.
                player.output.take_if(|output| !output.stop_music());
                Ok(())
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        outcome.unwrap_or_else(|error| debug!("no sound: {error}"));
    }
}

struct Player<'a> {
    output: Option<Output>,
    cue: Option<Cue>,
    faults: &'a Sender<Request>,
}

impl Player<'_> {
    /// Returns the device that is the system's default at this moment, with any music playing on it.
    fn open(&mut self) -> Result<&mut Output, Box<dyn Error>> {
        silence_alsa();
        let open = self.output.take();
        let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
        let id = device.id().ok();
        let output = self.output.insert(match open.filter(|open| open.device == id) {
            Some(output) => output,
            None => {
                let sink = open_sink(device, self.faults)?;
                Output { sink, device: id, closes: Instant::now(), music: None }
            }
        });
        self.cue.inspect(|&cue| output.keep_up_music(cue));
        Ok(output)
    }

    fn conduct(&mut self, cue: Option<Cue>) -> Result<(), Box<dyn Error>> {
        self.cue = cue;
        match (cue, &mut self.output) {
            (Some(cue), Some(Output { music: Some((conductor, _)), .. })) => conductor.send(cue)?,
            (Some(_), _) => _ = self.open()?,
            (None, Some(output)) => _ = output.stop_music(),
            (None, None) => {}
        }
        Ok(())
    }
}

struct Output {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    /// When the last sound will have lingered long enough.
    closes: Instant,
    /// The music's conductor, and when it stops unless the player does something.
    music: Option<(Sender<Cue>, Instant)>,
}

impl Output {
    fn time_left(&self) -> Duration {
        let end = self.music.as_ref().map_or(self.closes, |&(_, stops)| stops);
        end.saturating_duration_since(Instant::now())
    }

    fn play(&mut self, source: impl Source + Send + 'static) {
        let length = source.total_duration().unwrap_or_default();
        self.closes = self.closes.max(Instant::now() + length + LINGER);
        self.sink.mixer().add(source);
    }

    fn keep_up_music(&mut self, cue: Cue) {
        let conductor = self.music.take().map(|(conductor, _)| conductor).unwrap_or_else(|| {
            let rate = self.sink.config().sample_rate();
            let (conductor, samples) = Performance::new(cue, Seed(rand::random()), rate.get());
            self.sink.mixer().add(Stereo { samples, rate });
            conductor
        });
        self.music = Some((conductor, Instant::now() + UNATTENDED));
    }

    /// Returns whether there was any.
    fn stop_music(&mut self) -> bool {
        self.music.take().map(|_| self.closes = self.closes.max(Instant::now() + LINGER)).is_some()
    }
}

struct Stereo {
    samples: Performance,
    rate: SampleRate,
}

impl Iterator for Stereo {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl Source for Stereo {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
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
