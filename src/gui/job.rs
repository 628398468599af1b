//! Work on Bevy's async compute pool. Dropping a job stops it, so an answer that nobody waits for never lands.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    time::{Duration, Instant},
};

use bevy::tasks::AsyncComputeTaskPool;

use super::wake::wake_now;

static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// The job panicked.
#[derive(Debug)]
pub(super) struct Crashed;

pub(super) struct Job<T> {
    answers: Mutex<Receiver<Result<T, Crashed>>>,
    stop: Arc<AtomicBool>,
}

/// A job's own end.
pub(super) struct Worker<T> {
    answers: Sender<Result<T, Crashed>>,
    pub stop: Arc<AtomicBool>,
}

impl<T> Worker<T> {
    /// Sends an early answer.
    pub fn report(&self, answer: T) {
        self.send(Ok(answer));
    }

    fn send(&self, answer: Result<T, Crashed>) {
        if self.answers.send(answer).is_ok() {
            wake_now();
        }
    }

    /// Sleeps until `time`, or until the job is dropped.
    pub fn rest_until(&self, time: Instant) {
        while Instant::now() < time && !self.stop.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    fn run(self, work: impl FnOnce(&Self) -> T) {
        self.send(catch_unwind(AssertUnwindSafe(|| work(&self))).map_err(|_| Crashed));
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        let (job, worker) = Self::pair();
        RUNNING.fetch_add(1, Relaxed);
        let task = async move {
            worker.run(work);
            RUNNING.fetch_sub(1, Relaxed);
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        job
    }

    /// For work that cannot be stopped and may wait for ever, such as a file dialog.
    pub fn on_own_thread(work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        let (job, worker) = Self::pair();
        std::thread::spawn(move || worker.run(work));
        job
    }

    fn pair() -> (Self, Worker<T>) {
        let ((sender, receiver), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        (Self { answers: Mutex::new(receiver), stop: stop.clone() }, Worker { answers: sender, stop })
    }

    /// The newest answer since the last call.
    pub fn poll(&self) -> Option<Result<T, Crashed>> {
        self.answers.lock().ok()?.try_iter().last()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

/// Gives stopped jobs a moment to end any guest engine that they hold.
pub(super) fn wait_for_all() {
    let asked = Instant::now();
    while RUNNING.load(Relaxed) > 0 && asked.elapsed() < Duration::from_millis(300) {
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// The cores that a search may take and still leave the window live.
pub(super) fn spare_threads() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 16))
}
