//! Does the application's jobs on a thread of its own, which starts with the first of them.

use std::{
    sync::{Arc, mpsc as std_mpsc},
    thread,
    time::Duration,
};

use tokio::{
    sync::{mpsc, watch},
    task::JoinHandle,
    time::timeout,
};

use super::{
    dialling::dial,
    endpoint::{Reach, no_network},
    listening::Listener,
    nearby,
    switchboard::{Reporter, Switchboard},
};
use crate::app::{LinkEvent, LinkJob, LinkPlan, LinkReport, Listing};

/// How long a link that is stopped gets to say goodbye.
const GRACE: Duration = Duration::from_millis(1500);

/// Dropping it says goodbye to the other player.
pub(crate) struct Link {
    reporter: Reporter,
    reach: Reach,
    thread: Option<LinkThread>,
}

struct LinkThread {
    jobs: mpsc::UnboundedSender<LinkJob>,
    /// Its other end goes when the thread does. The lock only lets a link be shared between threads.
    ended: std::sync::Mutex<std_mpsc::Receiver<()>>,
}

struct Running {
    switchboard: Arc<Switchboard>,
    listing: watch::Sender<Option<Listing>>,
    task: JoinHandle<()>,
}

impl Link {
    pub fn new(report: impl Fn(LinkReport) + Send + Sync + 'static) -> Self {
        Self { reporter: Arc::new(report), reach: Reach::Anywhere, thread: None }
    }

    #[cfg(test)]
    pub fn on_loopback(report: impl Fn(LinkReport) + Send + Sync + 'static) -> Self {
        Self { reporter: Arc::new(report), reach: Reach::Loopback, thread: None }
    }

    pub fn send(&mut self, job: LinkJob) {
        if self.thread.is_none() {
            match self.start_thread() {
                Ok(thread) => self.thread = Some(thread),
                Err(error) => (self.reporter)(match job {
                    LinkJob::Start(number, _) => LinkReport::Event(number, LinkEvent::Failed(no_network(error))),
                    _ => LinkReport::Nearby(Err(error.to_string())),
                }),
            }
        }
        if let Some(thread) = &self.thread {
            thread.jobs.send(job).ok();
        }
    }

    fn start_thread(&self) -> std::io::Result<LinkThread> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (jobs, waiting) = mpsc::unbounded_channel();
        let (ending, ended) = std_mpsc::channel();
        let work = work_until_closed(waiting, self.reporter.clone(), self.reach);
        thread::Builder::new().name("link".into()).spawn(move || {
            runtime.block_on(work);
            drop(ending);
        })?;
        Ok(LinkThread { jobs, ended: ended.into() })
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let Some(LinkThread { jobs, ended }) = self.thread.take() else { return };
        drop(jobs);
        if let Ok(ended) = ended.into_inner() {
            ended.recv_timeout(GRACE).ok();
        }
    }
}

async fn work_until_closed(mut jobs: mpsc::UnboundedReceiver<LinkJob>, reporter: Reporter, reach: Reach) {
    let mut running: Option<Running> = None;
    let mut looking: Option<JoinHandle<()>> = None;
    while let Some(job) = jobs.recv().await {
        match (job, &running) {
            (LinkJob::Start(number, plan), _) => {
                // The same port may be wanted again.
                stop(running.take()).await;
                running = Some(start(Switchboard::new(number, reporter.clone()), plan, reach));
            }
            (LinkJob::Stop, _) => stop(running.take()).await,
            (LinkJob::Send(connection, message), Some(link)) => link.switchboard.send(connection, message),
            (LinkJob::List(listing), Some(link)) => drop(link.listing.send_replace(listing)),
            (LinkJob::Send(..) | LinkJob::List(_), None) => {}
            (LinkJob::Look(is_on), _) => {
                if let Some(task) = looking.take() {
                    task.abort();
                }
                looking = (is_on && reach == Reach::Anywhere).then(|| tokio::spawn(nearby::look(reporter.clone())));
            }
        }
    }
    stop(running).await;
}

fn start(switchboard: Switchboard, plan: LinkPlan, reach: Reach) -> Running {
    let switchboard = Arc::new(switchboard);
    let (listing_sender, listing) = watch::channel(None);
    let shared = switchboard.clone();
    let task = tokio::spawn(async move {
        let ended = match plan {
            LinkPlan::Listen { key, route, port } => Listener { key, route, port, listing }.run(&shared, reach).await,
            LinkPlan::Dial { key, host } => dial(&shared, key, host, reach).await,
        };
        if let Err(trouble) = ended {
            shared.report(LinkEvent::Failed(trouble));
        }
    });
    Running { switchboard, listing: listing_sender, task }
}

async fn stop(running: Option<Running>) {
    let Some(Running { switchboard, task, .. }) = running else { return };
    switchboard.stop.cancel();
    // One that takes longer ends by itself.
    timeout(GRACE, task).await.ok();
}
