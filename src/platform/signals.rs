//! The signals that SDL leaves alone, and that would end the game without its last save.

use super::mailbox::Mailbox;

/// Makes a write beyond the limit on file size an error like any other.
#[cfg(unix)]
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Makes the closing of the terminal an ordinary exit.
#[cfg(unix)]
pub fn exit_on_hangup(mailbox: Mailbox) {
    use signal_hook::consts::SIGHUP;

    use crate::app::Device;
    use crate::app::{Action, Input};

    // A game that was started with nohup has to stay. Linux says so in a mask whose first bit is SIGHUP.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    if ignored.is_none_or(|mask| mask & 1 == 0)
        && let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP])
    {
        let exit = move || {
            signals.forever().for_each(|_| mailbox.post(Input::Press(Action::Exit, Device::Keyboard)))
        };
        let _ = std::thread::Builder::new().name("signals".to_owned()).spawn(exit);
    }
}

#[cfg(not(unix))]
pub fn survive_file_size_limit() {}

#[cfg(not(unix))]
pub fn exit_on_hangup(_: Mailbox) {}
