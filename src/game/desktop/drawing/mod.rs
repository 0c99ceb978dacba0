//! Draws only the part of the picture that has changed, and nothing if none has.
//!
//! Bevy would clear and draw the whole window on every frame, which is slow without a graphics
//! card. Here the camera's texture keeps the last picture, the changed part is drawn over it, and
//! the texture is then copied to the window.

mod display_list;

use std::time::{Duration, Instant};

use bevy::{
    core_pipeline::{core_2d::Transparent2d, upscaling::upscaling},
    ecs::schedule::ScheduleLabel,
    material::descriptor::PipelineDescriptor,
    prelude::*,
    render::{
        Extract, RenderApp,
        camera::CameraRenderGraph,
        render_phase::{SortedPhaseItem, ViewSortedRenderPhases},
        render_resource::{
            LoadOp, Operations, PipelineCache, RenderPassDepthStencilAttachment,
            RenderPassDescriptor, StoreOp, TextureId, TextureView,
        },
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
    window::WindowEvent,
};

use super::wayland::FrameCallback;
use display_list::DisplayList;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exposed>().add_plugins(display_list::plugin);
    app.add_observer(|added: On<Add, Camera2d>, mut commands: Commands| {
        commands.entity(added.entity).insert(CameraRenderGraph::new(DrawChanges));
    });
    let is_drawn = |canvas: Res<Canvas>| canvas.drawn.is_some();
    app.sub_app_mut(RenderApp)
        .init_resource::<Canvas>()
        .add_systems(ExtractSchedule, begin_frame)
        .add_systems(
            DrawChanges,
            (find_changes, (draw, upscaling).chain_ignore_deferred().run_if(is_drawn)).chain(),
        );
}

/// The camera runs this in place of Bevy's passes.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawChanges;

/// The system has lost some of the window's pixels.
#[derive(Message)]
pub(super) struct Exposed;

/// What the camera's texture holds.
#[derive(Resource, Default)]
pub(super) struct Canvas {
    /// `None` while the texture holds no complete picture.
    texture: Option<TextureId>,
    list: DisplayList,
    is_exposed: bool,
    /// The part that this frame has drawn, if it sends the window a picture at all.
    pub(super) drawn: Option<URect>,
    /// The window is sent its picture once more from then on, unless it gets a new one first.
    pub(super) repeat_at: Option<Instant>,
}

impl Canvas {
    /// A driver can refuse a picture, as when the swap chain is out of date, and wgpu does not say
    /// so. The last picture before a rest is therefore sent twice, this far apart.
    const REPEAT_AFTER: Duration = Duration::from_millis(100);
}

fn begin_frame(
    mut exposed: Extract<MessageReader<Exposed>>,
    mut events: Extract<MessageReader<WindowEvent>>,
    mut canvas: ResMut<Canvas>,
) {
    // Systems other than X11 keep the picture of a window while it can be seen.
    let comes_back = |event: &&WindowEvent| match event {
        WindowEvent::WindowOccluded(window) => !window.occluded,
        WindowEvent::WindowFocused(window) => window.focused,
        _ => false,
    };
    canvas.is_exposed |= exposed.read().count() + events.read().filter(comes_back).count() > 0;
    canvas.drawn = None;
}

fn find_changes(
    view: ViewQuery<&ViewTarget>,
    mut list: ResMut<DisplayList>,
    mut canvas: ResMut<Canvas>,
    (callback, pipelines): (Res<FrameCallback>, Res<PipelineCache>),
) {
    if callback.is_awaited() {
        return;
    }
    let texture = view.into_inner().main_texture();
    let whole = URect::new(0, 0, texture.width(), texture.height());
    let changed = match canvas.texture == Some(texture.id()) {
        true => list.changes_since(&canvas.list, whole),
        false => Some(whole),
    };
    let now = Instant::now();
    let is_exposed = std::mem::take(&mut canvas.is_exposed);
    let is_repeated = canvas.repeat_at.take_if(|due| *due <= now).is_some();
    canvas.drawn = changed.or((is_exposed || is_repeated).then_some(URect::default()));
    if changed.is_some() || is_exposed {
        canvas.repeat_at = Some(now + Canvas::REPEAT_AFTER);
    }
    canvas.texture = (!lacks_a_shader(&pipelines)).then(|| texture.id());
    std::mem::swap(&mut canvas.list, &mut list);
}

/// What needs a shader that is still loading is left out of the picture. Compute pipelines do not
/// count: Bevy queues one that waits for ever on an adapter without storage buffers.
pub(super) fn lacks_a_shader(cache: &PipelineCache) -> bool {
    cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id)).any(|pipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    })
}

/// Nothing is cleared, since the backdrop is opaque and lies behind everything.
fn draw(
    world: &World,
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &UiCameraView)>,
    canvas: Res<Canvas>,
    mut context: RenderContext,
) {
    let Some(area) = canvas.drawn.filter(|area| !area.is_empty()) else { return };
    let camera = view.entity();
    let (target, depth, &UiCameraView(interface)) = view.into_inner();
    draw_phase::<Transparent2d>(world, &mut context, camera, target, Some(depth.view()), area);
    draw_phase::<TransparentUi>(world, &mut context, interface, target, None, area);
}

fn draw_phase<Item: SortedPhaseItem>(
    world: &World,
    context: &mut RenderContext,
    view: Entity,
    target: &ViewTarget,
    depth: Option<&TextureView>,
    area: URect,
) {
    let phases = world.resource::<ViewSortedRenderPhases<Item>>();
    let phase =
        world.get::<ExtractedView>(view).and_then(|view| phases.get(&view.retained_view_entity));
    let Some(phase) = phase else { return };
    let mut colour = target.get_unsampled_color_attachment();
    colour.ops.load = LoadOp::Load;
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(colour)],
        // Sprites need a depth texture but never write to it, so it stays as it was made.
        depth_stencil_attachment: depth.map(|view| RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(Operations { load: LoadOp::Load, store: StoreOp::Store }),
            stencil_ops: None,
        }),
        ..default()
    });
    pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
    if let Err(error) = phase.render(&mut pass, world, view) {
        error!("cannot draw: {error}");
    }
}
