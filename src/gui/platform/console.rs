//! The console, which a game that was started from its icon does not have.

/// On Windows a program with a window starts without the console that it was called from. This takes that console up,
/// unless the output has been sent elsewhere.
pub(in crate::gui) fn attach() {
    #[cfg(windows)]
    if !has_output() {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer, and fails harmlessly where the caller has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Shows the words in a message box if what is printed goes nowhere. It waits until the box is closed.
pub(super) fn show_if_unseen(level: rfd::MessageLevel, words: &str) {
    if !has_output() {
        rfd::MessageDialog::new().set_level(level).set_title("Tengen").set_description(words).show();
    }
}

/// Prints the help, the version or what is wrong with the arguments, and ends the program.
pub(in crate::gui) fn exit_with(error: &clap::Error) -> ! {
    let level = if error.use_stderr() { rfd::MessageLevel::Error } else { rfd::MessageLevel::Info };
    show_if_unseen(level, &error.to_string());
    error.exit()
}

#[cfg(windows)]
fn has_output() -> bool {
    use std::{io, os::windows::io::AsRawHandle};
    !io::stdout().as_raw_handle().is_null() || !io::stderr().as_raw_handle().is_null()
}

/// What the Finder or the Dock opens is a child of launchd.
#[cfg(target_os = "macos")]
fn has_output() -> bool {
    const LAUNCHD: u32 = 1;
    std::os::unix::process::parent_id() != LAUNCHD
}

/// A desktop keeps it in its journal.
#[cfg(not(any(windows, target_os = "macos")))]
fn has_output() -> bool {
    true
}
