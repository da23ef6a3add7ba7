//! The signals that SDL leaves alone, and that would end the game without its last save.

use super::mailbox::Mailbox;
use crate::app::{Action, Device, Input};

const EXIT: Input = Input::Press(Action::Exit, Device::Keyboard);

/// Makes a write beyond the limit on file size an error like any other.
#[cfg(unix)]
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Makes the closing of the terminal an ordinary exit.
#[cfg(unix)]
pub fn exit_on_hangup(mailbox: Mailbox) {
    use signal_hook::consts::SIGHUP;

    // A game that was started with nohup has to stay. Linux says so in a mask whose first bit is SIGHUP.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    if ignored.is_none_or(|mask| mask & 1 == 0)
        && let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP])
    {
        let exit = move || signals.forever().for_each(|_| mailbox.post(EXIT));
        let _ = std::thread::Builder::new().name("signals".to_owned()).spawn(exit);
    }
}

#[cfg(windows)]
pub fn survive_file_size_limit() {}

/// Makes the closing of the console an ordinary exit, and Ctrl+C and Ctrl+Break in it too. Windows tells no
/// program that has a window of a logoff or a shutdown in this way.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no call for this")]
pub fn exit_on_hangup(mailbox: Mailbox) {
    use std::sync::OnceLock;

    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
    use windows_sys::core::BOOL;

    static MAILBOX: OnceLock<Mailbox> = OnceLock::new();

    /// Windows calls this on a new thread, and ends the program as soon as it returns, or after five seconds.
    /// So it never returns, and the main thread ends the program once the save is written.
    extern "system" fn exit(_event: u32) -> BOOL {
        MAILBOX.wait().post(EXIT);
        loop {
            std::thread::park();
        }
    }

    if MAILBOX.set(mailbox).is_ok() {
        // SAFETY: the handler is a function of this program, and may run on any thread at any time.
        unsafe { SetConsoleCtrlHandler(Some(exit), true.into()) };
    }
}
