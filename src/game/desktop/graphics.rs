//! Chooses the graphics adapter and starts Bevy's renderer on it. Bevy's own choice cannot show
//! OpenGL in a window, because it does not pass the display on, and it tries only one adapter.

use std::{path::Path, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    InstanceFlags, Limits, MemoryHints, PowerPreference, RequestDeviceError,
};
use winit::event_loop::OwnedDisplayHandle;

use super::failure::{Failure, GraphicsFault, Stop};

pub(super) fn plugin(app: &mut App) {
    let stop = app.world().resource::<Stop>();
    let (backend, render_creation) = choose(&app.world().resource::<DisplayHandleWrapper>().0)
        .unwrap_or_else(|fault| stop.now(Failure::Graphics(fault)));
    stop.allow_opengl(backend != Backend::Gl && Backends::from_env().is_none());
    app.add_plugins(RenderPlugin {
        render_creation,
        synchronous_pipeline_compilation: true,
        ..default()
    });
    // The only mesh is a square of Bevy's own, for which its shared buffers would take 8 MB.
    let render_world = app.sub_app_mut(RenderApp).world_mut();
    render_world.resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
}

fn choose(display: &OwnedDisplayHandle) -> Result<(Backend, RenderCreation), GraphicsFault> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    // An attempt loads drivers, so those after the first that works are never made.
    let mut fault = GraphicsFault::NoAdapter;
    for (backends, takes_software) in attempts(has_graphics_card()) {
        let instance = Instance::new(InstanceDescriptor {
            backends: backends & allowed,
            flags: InstanceFlags::empty().with_env(),
            ..InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
        });
        let mut adapters = block_on(instance.enumerate_adapters(backends));
        adapters
            .retain(|adapter| takes_software || adapter.get_info().device_type != DeviceType::Cpu);
        adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type, power));
        for adapter in adapters {
            let info = adapter.get_info();
            match open(&instance, adapter) {
                Ok(renderer) => {
                    debug!("graphics={} on {}", info.backend, info.name);
                    return Ok((info.backend, renderer));
                }
                Err(error) => fault = GraphicsFault::Refused(error.to_string()),
            }
        }
    }
    Err(fault)
}

/// Returns the backends to try in order, each with whether a software rasteriser will do. An old
/// card's OpenGL is much faster than the software Vulkan that is often installed beside it.
fn attempts(has_card: bool) -> impl Iterator<Item = (Backends, bool)> {
    let on_the_card = [(Backends::PRIMARY, false), (Backends::GL, false)];
    let on_anything = [(Backends::PRIMARY, true), (Backends::GL, true)];
    on_the_card.into_iter().filter(move |_| has_card).chain(on_anything)
}

/// Linux shows its cards in these places (the second is WSL's). Elsewhere there may be one.
fn has_graphics_card() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/dxg"].iter().any(|path| Path::new(path).exists())
}

/// The lowest is tried first.
fn rank(kind: DeviceType, power: PowerPreference) -> u8 {
    match kind {
        DeviceType::DiscreteGpu if power == PowerPreference::HighPerformance => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::DiscreteGpu => 2,
        DeviceType::VirtualGpu | DeviceType::Other => 3,
        DeviceType::Cpu => 4,
    }
}

/// Sprites and text need no more than the oldest adapters have. Asking for just that keeps Bevy to
/// the same code on every backend.
fn open(instance: &Instance, adapter: Adapter) -> Result<RenderCreation, RequestDeviceError> {
    let limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_limits: limits.or_worse_values_from(&adapter.limits()),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    }))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_low_power_adapter_comes_first_and_software_last() {
        use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu};
        let order = |power| {
            let mut kinds = [Cpu, DiscreteGpu, IntegratedGpu];
            kinds.sort_by_key(|&kind| rank(kind, power));
            kinds
        };
        assert_eq!(order(PowerPreference::LowPower), [IntegratedGpu, DiscreteGpu, Cpu]);
        assert_eq!(order(PowerPreference::HighPerformance), [DiscreteGpu, IntegratedGpu, Cpu]);
    }

    #[test]
    fn a_cards_opengl_comes_before_software_vulkan() {
        let place = |wanted| attempts(true).position(|attempt| attempt == wanted).unwrap();
        assert!(place((Backends::PRIMARY, false)) < place((Backends::GL, false)));
        assert!(place((Backends::GL, false)) < place((Backends::PRIMARY, true)));
    }
}
