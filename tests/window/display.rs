//! A private X server, with a mouse and a keyboard. The window benchmark uses it too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, ConnectionExt, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

pub type Rgb = [u8; 3];

/// Polls until `probe` gives something. The limit is no measure of speed: it only ends a hang.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        std::thread::sleep((start.elapsed() / 200).max(Duration::from_micros(50)));
    }
}

/// A process that is killed when its test ends, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// The time that its threads have spent running; only those named `thread`, if one is given.
    pub fn cpu_time(&self, thread: Option<&str>) -> Duration {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let nanoseconds = tasks.filter_map(|task| {
            let read = |name| std::fs::read_to_string(task.as_ref().ok()?.path().join(name)).ok();
            let name = read("comm")?;
            read("schedstat")
                .filter(|_| thread.is_none_or(|thread| name.trim() == thread))?
                .split(' ')
                .next()?
                .parse::<u64>()
                .ok()
        });
        Duration::from_nanos(nanoseconds.sum())
    }
}

pub struct Display {
    pub x11: RustConnection,
    name: String,
    server: Process,
}

impl Display {
    pub fn new(width: u16, height: u16) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-screen", "0", &format!("{width}x{height}x24")]);
        Self::served_by(xvfb)
    }

    pub fn served_by(mut server: Command) -> Self {
        server.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("the X server is missing; scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let name = format!(":{number}");
        Self { x11: x11rb::connect(Some(&name)).unwrap().0, name, server }
    }

    /// A command whose windows open here.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER");
        // The tests read English titles, whatever the desktop speaks.
        command.env("LANGUAGE", "en");
        command
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split_whitespace()).output();
        let output = output.expect("xdotool is missing; scripts/test installs it");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn atom(&self, name: &str) -> Atom {
        self.x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn root(&self) -> Window {
        self.x11.setup().roots[0].root
    }

    pub fn pixels(&self, (x, y): (i16, i16), (width, height): (u16, u16)) -> Vec<Rgb> {
        let image = self.x11.get_image(ImageFormat::Z_PIXMAP, self.root(), x, y, width, height, !0);
        image.unwrap().reply().unwrap().data.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }
}

impl Drop for Display {
    /// A polite end lets the server remove its socket.
    fn drop(&mut self) {
        self.server.signal("TERM");
        let _ = self.server.0.wait();
    }
}
