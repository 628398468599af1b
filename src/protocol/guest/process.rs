//! A guest's process and its pipes. Whatever it starts ends with it, even if the host is killed.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::fault::Fault;
use crate::protocol::syntax;

/// What a guest has after `END` to save its files.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// How often the host looks whether a guest has ended, and whether it should give up waiting for a line.
const END_POLL: Duration = Duration::from_millis(5);
const LINE_POLL: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// The folder that it runs in, if not the host's.
    pub folder: Option<PathBuf>,
}

impl Program {
    /// It runs in its own folder, since engines look for their weights beside themselves.
    pub fn at(path: &Path) -> Self {
        let folder = path.parent().filter(|folder| folder.is_absolute() && folder.is_dir());
        Self { path: path.to_owned(), arguments: Vec::new(), folder: folder.map(Path::to_owned) }
    }
}

pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    output: Receiver<String>,
    _guard: Option<platform::Guard>,
}

impl Process {
    pub fn start(program: &Program) -> io::Result<Self> {
        let mut command = Command::new(&program.path);
        command.args(&program.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let mut command = CommandWrap::from(command);
        platform::put_in_own_group(&mut command);
        let mut child = command.spawn()?;
        let guard = platform::Guard::over(&*child);
        let mut stdin = child.stdin().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stdout = child.stdout().take().ok_or(io::ErrorKind::BrokenPipe)?;
        // Both pipes have a thread, as the engine may stop reading or writing at any time.
        let (input, commands) = mpsc::channel::<String>();
        thread::spawn(move || commands.into_iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (lines, output) = mpsc::sync_channel(256);
        thread::spawn(move || syntax::lines(stdout).try_for_each(|line| lines.send(line)));
        Ok(Self { child, input, output, _guard: guard })
    }

    /// A dead engine is noticed when its answer is due.
    pub fn send(&self, line: &str) {
        self.input.send(format!("{line}\r\n")).ok();
    }

    /// `None` if there is none just now.
    pub fn next_line(&self) -> Result<Option<String>, Fault> {
        match self.output.recv_timeout(LINE_POLL) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Exited),
        }
    }

    /// A wrapper may exit before the engine that it started, and an engine may close its output before it exits.
    fn has_ended(&mut self) -> bool {
        if self.output.recv_timeout(END_POLL) != Err(RecvTimeoutError::Disconnected) {
            return false;
        }
        thread::sleep(END_POLL);
        !matches!(self.child.inner_mut().try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        // Closing its input ends an engine that does not know `END`.
        self.input = mpsc::channel().0;
        let asked = Instant::now();
        while asked.elapsed() < TIME_TO_END && !self.has_ended() {}
        self.child.start_kill().ok();
        // The engine may have left its group, and then the wait would never end.
        let engine = self.child.inner_mut();
        engine.start_kill().ok();
        engine.wait().ok();
    }
}

#[cfg(unix)]
mod platform {
    use std::{
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

    pub fn put_in_own_group(command: &mut CommandWrap) {
        command.wrap(ProcessGroup::leader());
    }

    /// A shell in the guest's group. Its input closes when the host dies, however that happens, and it ends the group.
    pub struct Guard(Child);

    impl Guard {
        pub fn over(guest: &dyn ChildWrapper) -> Option<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read -r line; sleep 1; kill -s KILL 0"]).process_group(guest.id().try_into().ok()?);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok().map(Self)
        }
    }

    impl Drop for Guard {
        fn drop(&mut self) {
            self.0.kill().ok();
            self.0.wait().ok();
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::os::windows::io::AsRawHandle;

    use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
    use win32job::{ExtendedLimitInfo, Job};

    /// It hides the console too.
    pub fn put_in_own_group(command: &mut CommandWrap) {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        // The flags' type belongs to the `windows` crate, which is not a dependency, so it is filled in unnamed.
        let mut flags = CreationFlags(Default::default());
        flags.0.0 = CREATE_NO_WINDOW;
        command.wrap(flags).wrap(JobObject);
    }

    /// A job that the system ends when the host dies, which process-wrap's own does not.
    pub struct Guard {
        _job: Job,
    }

    impl Guard {
        pub fn over(guest: &dyn ChildWrapper) -> Option<Self> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
            job.assign_process(guest.process_handle()?.as_raw_handle() as isize).ok()?;
            Some(Self { _job: job })
        }
    }
}
