//! The window sleeps until something happens. Whatever moves by itself must ask for its frames here.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicU8, AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// Sets an alarm, in place of the last. The thread at its other end wakes the event loop.
static ALARM: OnceLock<Sender<Duration>> = OnceLock::new();

/// Wakes the window from any thread.
pub(in crate::gui) fn wake_now() {
    set_alarm(Duration::ZERO);
}

fn set_alarm(wait: Duration) {
    if let Some(alarm) = ALARM.get() {
        alarm.send(wait).ok();
    }
}

#[derive(Resource)]
pub(in crate::gui) struct Wake {
    frames: AtomicU8,
    milliseconds: AtomicU64,
}

impl Wake {
    /// Enough frames for a change of state to be applied, laid out and drawn.
    const TO_SETTLE: u8 = 3;

    /// Something has changed that takes a few frames to show.
    pub fn settle(&self) {
        self.frames.fetch_max(Self::TO_SETTLE, Relaxed);
    }

    pub fn is_settled(&self) -> bool {
        self.frames.load(Relaxed) == 0
    }

    /// Asks for a frame within `time`. It must be asked again in every frame until then.
    pub fn within(&self, time: Duration) {
        self.milliseconds.fetch_min(time.as_micros().div_ceil(1000) as u64, Relaxed);
    }
}

pub(in crate::gui) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.insert_resource(Wake { frames: AtomicU8::new(2 * Wake::TO_SETTLE), milliseconds: AtomicU64::new(u64::MAX) });
    app.add_message::<RequestRedraw>();
    app.add_systems(PreStartup, start_alarm.run_if(resource_exists::<EventLoopProxyWrapper>));
    app.add_systems(Last, ask_for_frames);
}

fn start_alarm(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    let (alarm, settings) = mpsc::channel();
    ALARM.get_or_init(|| alarm);
    std::thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match settings.recv_timeout(wait) {
                Ok(time) if !time.is_zero() => time,
                Err(RecvTimeoutError::Disconnected) => return,
                _ if proxy.send_event(WinitUserEvent::WakeUp).is_ok() => Duration::MAX,
                _ => return,
            };
        }
    });
}

fn ask_for_frames(wake: Res<Wake>, mut redraw: MessageWriter<RequestRedraw>) {
    let is_settling = wake.frames.fetch_update(Relaxed, Relaxed, |frames| frames.checked_sub(1)).is_ok();
    match wake.milliseconds.swap(u64::MAX, Relaxed) {
        wait if is_settling || wait == 0 => {
            redraw.write(RequestRedraw);
        }
        u64::MAX => {}
        wait => set_alarm(Duration::from_millis(wait)),
    }
}
