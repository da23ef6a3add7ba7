//! Keeps the chatter of ALSA, Mesa and other libraries off the console while they start.

pub use system::end;

/// Standard error goes nowhere for as long as this lives, or until [`end`] is called.
pub struct Quiet(());

impl Quiet {
    /// `None` if that can't be arranged, or if a Wayland trace was asked for.
    pub fn begin() -> Option<Self> {
        std::env::var_os("WAYLAND_DEBUG").is_none().then(system::begin)?.map(Self)
    }
}

impl Drop for Quiet {
    fn drop(&mut self) {
        end();
    }
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::os::fd::{AsFd, OwnedFd};
    use std::sync::LazyLock;

    use rustix::stdio::dup2_stderr;

    /// It is copied once, so that two threads can't leave each other with the silent one.
    static REAL: LazyLock<Option<OwnedFd>> =
        LazyLock::new(|| std::io::stderr().as_fd().try_clone_to_owned().ok());

    pub fn begin() -> Option<()> {
        REAL.as_ref()?;
        dup2_stderr(File::options().write(true).open("/dev/null").ok()?).ok()
    }

    pub fn end() {
        let _ = REAL.as_ref().map(dup2_stderr);
    }
}

/// The libraries of other systems do not chatter.
#[cfg(not(unix))]
mod system {
    pub fn begin() -> Option<()> {
        None
    }

    pub fn end() {}
}
