//! Opens the window at the size that it last had, and notes each new one.

use std::time::{Duration, Instant};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowResized, winit::WINIT_WINDOWS};

use super::wake::Wake;
use crate::{
    app::{Setting, WindowSize},
    gui::{
        model::{AppSession, Asked},
        steps::Step,
    },
};

/// A desktop tells of a new size before it tells that the window is maximised, and a drag gives many sizes.
const SETTLING_TIME: Duration = Duration::from_millis(300);

pub(in crate::gui) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let size = world.resource::<AppSession>().settings().window;
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = (size.width, size.height).into();
    }
    app.add_systems(Startup, fit_screen);
    app.add_systems(Update, remember.in_set(Step::Ask));
}

fn ask_desktop<T>(question: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.windows.values().next().map(|window| question(window)))
}

/// Wayland tells which it is only after the first frame.
fn monitor_of(window: &winit::window::Window) -> Option<winit::monitor::MonitorHandle> {
    window.current_monitor().or_else(|| window.available_monitors().max_by_key(|monitor| monitor.size().height))
}

/// The screen is known only once the window is open.
fn fit_screen(mut window: Single<&mut Window>, session: Res<AppSession>, _main_thread: NonSendMarker) {
    let size = session.settings().window;
    if let Some(monitor) = ask_desktop(monitor_of).flatten() {
        let screen = monitor.size().to_logical::<u32>(monitor.scale_factor());
        let fitted = size.within(screen.width, screen.height);
        if fitted != size {
            window.resolution.set(fitted.width as f32, fitted.height as f32);
        }
    }
    if size.is_maximised {
        window.set_maximized(true);
    }
}

fn remember(
    mut resizes: MessageReader<WindowResized>,
    mut resized_at: Local<Option<Instant>>,
    window: Single<&Window>,
    session: Res<AppSession>,
    mut asked: MessageWriter<Asked>,
    wake: Res<Wake>,
    _main_thread: NonSendMarker,
) {
    if resizes.read().count() > 0 {
        *resized_at = Some(Instant::now());
    }
    let Some(since) = *resized_at else { return };
    if let Some(wait) = SETTLING_TIME.checked_sub(since.elapsed()) {
        wake.within(wait);
        return;
    }
    *resized_at = None;
    let before = session.settings().window;
    let size = if ask_desktop(winit::window::Window::is_maximized) == Some(true) {
        WindowSize { is_maximised: true, ..before }
    } else {
        WindowSize { width: window.width().round() as u32, height: window.height().round() as u32, is_maximised: false }
    };
    // A minimised window may have no size at all.
    if size != before && size == size.checked() && !session.settings().full_screen {
        asked.write(Asked(Setting::Window(size).into()));
    }
}
