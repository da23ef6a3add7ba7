//! Keeps the chatter of ALSA, Mesa and other libraries off the console while the game starts.

/// Standard error goes nowhere for as long as this lives.
pub struct Quiet {
    #[cfg(unix)]
    real: std::os::fd::OwnedFd,
}

impl Quiet {
    /// `None` if that can't be arranged, or if a Wayland trace was asked for.
    #[cfg(unix)]
    pub fn begin() -> Option<Self> {
        use std::os::fd::AsFd;

        std::env::var_os("WAYLAND_DEBUG").is_none().then_some(())?;
        let real = std::io::stderr().as_fd().try_clone_to_owned().ok()?;
        rustix::stdio::dup2_stderr(std::fs::File::options().write(true).open("/dev/null").ok()?).ok()?;
        Some(Self { real })
    }

    /// The libraries of other systems do not chatter.
    #[cfg(not(unix))]
    pub fn begin() -> Option<Self> {
        None
    }
}

#[cfg(unix)]
impl Drop for Quiet {
    fn drop(&mut self) {
        let _ = rustix::stdio::dup2_stderr(&self.real);
    }
}
