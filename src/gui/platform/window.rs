//! Bevy's own plugins, the window and its camera.

use bevy::{
    app::{TaskPoolOptions, TaskPoolPlugin},
    asset::AssetEventSystems,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::NonSendMarker,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{MonitorSelection, RawHandleWrapper, WindowCloseRequested, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext};
use winit::raw_window_handle::RawWindowHandle;

use super::failures;
use crate::{
    app::{Desktop, NavigationCommand, WindowSize},
    gui::{
        model::{AppSession, Asked},
        steps::Step,
    },
    screens::window_title,
};

pub(in crate::gui) fn plugin(app: &mut App) {
    let window = Window {
        title: "Tengen".into(),
        name: Some("tengen".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: WindowSize::LEAST_WIDTH as f32,
            min_height: WindowSize::LEAST_HEIGHT as f32,
            ..default()
        },
        ..default()
    };
    // A search holds its thread for seconds, and the opponent, the coach and a review may all need one.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 4;
    task_pool_options.compute.max_threads = 1;
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        .set(failures::log_plugin())
        // Frames are drawn only on demand, so each must be whole.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    app.add_plugins((plugins, EguiPlugin::default()));
    // Otherwise a new glyph reaches the screen a frame late, and there may be no next frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (notice_wayland, quit_when_closed).in_set(Step::Ask));
    app.add_systems(Update, (fit_camera, set_icon, follow_session).in_set(Step::Act));
}

pub(in crate::gui) fn flat_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((flat_camera(), PrimaryEguiContext));
}

fn notice_wayland(window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>, mut session: ResMut<AppSession>) {
    if matches!(window.get_window_handle(), RawWindowHandle::Wayland(_)) {
        session.set_desktop(Desktop::WAYLAND);
    }
}

/// Closing the window is the menu's Quit, which waits for the disk and asks if that fails.
fn quit_when_closed(mut requests: MessageReader<WindowCloseRequested>, mut asked: MessageWriter<Asked>) {
    for _ in requests.read() {
        asked.write(Asked(NavigationCommand::Quit.into()));
    }
}

/// The world is measured in the window's physical pixels, from its top left, so that lines can be crisp.
fn fit_camera(window: Single<&Window>, camera: Single<(&mut Transform, &mut Projection), With<PrimaryEguiContext>>) {
    let (mut transform, mut projection) = camera.into_inner();
    let half = window.physical_size().as_vec2() / 2.0;
    transform.set_if_neq(Transform::from_xyz(half.x, -half.y, 0.0));
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = window.scale_factor();
    }
}

fn follow_session(session: Res<AppSession>, mut window: Single<&mut Window>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if session.settings().full_screen { full_screen } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
    let title = window_title(&session, session.text());
    if window.title != title {
        window.title = title;
    }
}

fn set_icon(mut is_set: Local<bool>, _main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.windows.values().next().filter(|_| !*is_set) {
            window.set_window_icon(icon());
            *is_set = true;
        }
    });
}

fn icon() -> Option<winit::window::Icon> {
    let image = tiny_skia::Pixmap::decode_png(include_bytes!("../../../assets/images/icon.png")).ok()?;
    winit::window::Icon::from_rgba(image.data().into(), image.width(), image.height()).ok()
}
