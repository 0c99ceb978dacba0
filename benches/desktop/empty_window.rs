//! A Bevy window of the game's size, with Bevy's own renderer and nothing in it. A click changes
//! its colour, and with the argument `tick` it draws a frame every second.

use std::{env, thread, time::Duration};

use bevy::{
    input::common_conditions::input_just_pressed,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{Backends, WgpuSettings},
    },
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

fn main() -> AppExit {
    let name = Some("lianliankan-empty".to_owned());
    let window = Window { name, resolution: (1280, 800).into(), ..default() };
    // The game loads no OpenGL driver either, once Vulkan works.
    let render_creation = WgpuSettings { backends: Some(Backends::PRIMARY), ..default() }.into();
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    let until_woken = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    App::new()
        .add_plugins(engine)
        .insert_resource(WinitSettings { focused_mode: until_woken, unfocused_mode: until_woken })
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(Startup, tick.run_if(|| env::args().any(|word| word == "tick")))
        .add_systems(Update, change_colour.run_if(input_just_pressed(MouseButton::Left)))
        .run()
}

fn change_colour(mut colour: ResMut<ClearColor>) {
    colour.0 = colour.0.rotate_hue(90.0);
}

fn tick(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    thread::spawn(move || {
        while event_loop.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(Duration::from_secs(1));
        }
    });
}
