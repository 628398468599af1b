//! Bevy's own plugins, the window and its camera, and what to say when they cannot start.

use bevy::{
    app::{TaskPoolOptions, TaskPoolPlugin},
    asset::AssetEventSystems,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{MonitorSelection, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext};

use super::store::Preferences;

pub(super) fn plugin(app: &mut App) {
    explain_failures();
    let window = Window {
        title: "Tengen".into(),
        name: Some("tengen".into()),
        resolution: (1180, 780).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 600.0, ..default() },
        ..default()
    };
    // A search holds its thread for seconds, and the opponent, the coach and a file may all need one.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 4;
    task_pool_options.compute.max_threads = 1;
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Frames are drawn only on demand, so each must be whole.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    app.add_plugins((plugins, EguiPlugin::default()));
    // Otherwise a new glyph reaches the screen a frame late, and there may be no next frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((flat_camera(), PrimaryEguiContext));
    });
    app.add_systems(Update, (fit_camera, set_icon, follow_settings.run_if(resource_changed::<Preferences>)));
}

pub(super) fn flat_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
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

fn follow_settings(settings: Res<Preferences>, mut window: Single<&mut Window>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn set_icon(mut done: Local<bool>, _main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.windows.values().next().filter(|_| !*done) else { return };
        let image = tiny_skia::Pixmap::decode_png(include_bytes!("../../assets/images/icon.png")).ok();
        window.set_window_icon(
            image.and_then(|image| {
                winit::window::Icon::from_rgba(image.data().into(), image.width(), image.height()).ok()
            }),
        );
        *done = true;
    });
}

/// Bevy and winit panic when the machine lacks something. These panics become advice, and others stay as they are.
fn explain_failures() {
    const NO_DISPLAY: &str = "there is no display to open a window on. Run Tengen from a desktop, or set DISPLAY or \
        WAYLAND_DISPLAY. On Debian and Ubuntu, X11 also needs: sudo apt install libxcursor1 libxi6 libx11-xcb1";
    const NO_DRIVER: &str = "no graphics driver was found. Tengen needs Vulkan, DirectX 12 or Metal. On Debian and \
        Ubuntu: sudo apt install mesa-vulkan-drivers. Elsewhere, update the graphics card's driver";
    const NO_KEYBOARD: &str =
        "a keyboard library is missing. On Debian and Ubuntu: sudo apt install libxkbcommon-x11-0";
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let known = [
            ("event loop", NO_DISPLAY),
            ("find a GPU", NO_DRIVER),
            ("wgpu surface", NO_DRIVER),
            ("libxkbcommon", NO_KEYBOARD),
        ];
        let Some((_, advice)) =
            known.iter().find(|(sign, _)| panic.payload_as_str().is_some_and(|text| text.contains(sign)))
        else {
            return usual(panic);
        };
        eprintln!("error: {advice}");
        // There is no console to read it in.
        #[cfg(windows)]
        rfd::MessageDialog::new().set_title("Tengen").set_description(*advice).show();
        std::process::exit(1);
    }));
}
