//! The event loop: events become inputs, and the effects of those are carried out.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::event::{Event, WindowEvent};

use super::gamepad::Gamepads;
use super::mailbox::{Mail, Mailbox};
use super::queue::Queue;
use super::speaker::Speaker;
use super::store::{self, Saver, Store};
use super::summary::Summary;
use super::window::Window;
use super::worker::Worker;
use super::{Fatal, calendar, clipboard, console, events, files, keys, signals};
use crate::app::{App, Effect, Input, Job, Moment, Music, Notice, Sound};
use crate::text::{self, Attempt, Finding, Part, Text};

const FRAME: Duration = Duration::from_millis(16);
/// While a joystick is attached, SDL's own wait polls it every millisecond. This is gentler.
const JOYSTICK_POLL: Duration = Duration::from_millis(8);

/// What the game can do without, and so starts after its first frame.
pub struct Parts<'a> {
    pub sdl: &'a Sdl,
    pub store: Result<Store, Text>,
    pub summary: Option<Summary>,
}

pub struct Shell {
    app: App,
    started: Instant,
    is_ending: bool,
    /// A change is saved once it is shown, or writing a long history would compete with drawing.
    is_unsaved: bool,
    mail: Receiver<Mail>,
    mailbox: Mailbox,
    dealer: Worker<Job>,
    searcher: Worker<Job>,
    saver: Option<Saver>,
    data_folder: Option<PathBuf>,
    /// Until it is printed.
    summary: Option<Summary>,
    speaker: Option<Speaker>,
    /// What the app last asked for, which may have been before there was a speaker.
    music: Option<Music>,
    gamepads: Option<Gamepads>,
    window: Window,
    queue: Queue,
}

impl Shell {
    pub fn new(sdl: &Sdl, app: App, window: Window, queue: Queue) -> Result<Self, Fatal> {
        let (mailbox, mail) =
            sdl.event().and_then(|events| Mailbox::new(&events)).map_err(Fatal::of(Part::Video))?;
        let (dealer, searcher) = (start_worker("dealer", &mailbox)?, start_worker("searcher", &mailbox)?);
        Ok(Self {
            app,
            started: Instant::now(),
            is_ending: false,
            is_unsaved: false,
            mail,
            mailbox,
            dealer,
            searcher,
            saver: None,
            data_folder: None,
            summary: None,
            speaker: None,
            music: None,
            gamepads: None,
            window,
            queue,
        })
    }

    pub fn start_parts(&mut self, Parts { sdl, store, summary }: Parts) {
        self.summary = summary;
        self.look_at_the_keyboard();
        signals::exit_on_hangup(self.mailbox.clone());
        let saving = store.and_then(|store| self.start_saving(store));
        self.note((Part::Saving, saving));
        let gamepads = Gamepads::start(sdl).map(|pads| self.gamepads.insert(pads).describe());
        self.note((Part::Gamepad, gamepads.map_err(Text::quote)));
        // Sound comes last: it starts a part of SDL on its own thread, and completes the summary.
        let is_on = self.app.sound_is_on();
        match Speaker::start(is_on, self.mailbox.clone()) {
            Ok(speaker) => self.speaker = Some(speaker),
            Err(error) => self.note((Part::Sound, Err(Text::quote(error)))),
        }
        if !is_on {
            self.note((Part::Sound, Ok(text::console::sound_is_off())));
        }
    }

    /// Saves for the first time, which is the only way to know that saving works, and returns where.
    fn start_saving(&mut self, mut store: Store) -> Result<Text, Text> {
        self.data_folder = store.path().parent().map(Path::to_owned);
        let (path, first) = (Text::quote(store.path().display()), store.save(self.app.profile(), || false));
        let mailbox = self.mailbox.clone();
        let report = move |saved: Result<(), Text>| mailbox.post(Input::Fault(Part::Saving, saved.err()));
        self.saver = Some(Saver::start(store, first.clone(), report).map_err(Text::quote)?);
        first.map(|()| path)
    }

    pub fn run(&mut self) -> Result<(), Fatal> {
        while !self.is_ending {
            let due = self.present().map_err(Fatal::of(Part::Video))?;
            self.save();
            let mut event = self.wait_until(due);
            self.update(Input::Today(calendar::today()));
            // A flood of events must not starve the screen.
            let batch_ends = Instant::now() + FRAME;
            while let Some(current) = event {
                self.handle(&current);
                event = (Instant::now() < batch_ends && !self.is_ending).then(|| self.queue.poll()).flatten();
            }
            while let Ok(mail) = self.mail.try_recv() {
                match mail {
                    Mail::Input(input) => self.update(input),
                    Mail::Found(finding) => self.note(finding),
                    Mail::Pause(pause) => pause.wait(),
                }
            }
            self.do_what_is_due();
        }
        Ok(())
    }

    /// Waits for the last save, and fails if that does.
    pub fn finish(mut self) -> Result<(), Fatal> {
        // Close the mailbox, or the sound thread would wait for the loop to pause.
        self.mail = mpsc::channel().1;
        self.summary = None;
        self.save();
        let fault = self.app.fault(Part::Saving).cloned();
        let saved = match self.saver.take() {
            Some(saver) => saver.finish(self.app.profile()),
            None => fault.map_or(Ok(()), Err),
        };
        if !self.speaker.take().is_none_or(Speaker::finish) {
            // SDL can't be shut down while that thread is in it, so that is left to the system.
            std::mem::forget(self);
        }
        saved.map_err(|cause| Fatal { part: Part::Saving, cause: text::console::last_save_failed(cause) })
    }

    fn save(&mut self) {
        if let Some(saver) = self.saver.as_ref().filter(|_| std::mem::take(&mut self.is_unsaved)) {
            saver.save(self.app.profile().clone());
        }
    }

    /// Draws what has changed, and returns when there is next something to do.
    fn present(&mut self) -> Result<Option<Instant>, String> {
        let (now, scene) = (Instant::now(), self.app.scene());
        let frame = (scene.is_moving && !self.window.is_minimized()).then_some(now + FRAME);
        let due = [
            frame,
            scene.wake.map(|wake| self.started + wake.0),
            self.summary.as_ref().map(|summary| summary.due),
        ];
        self.window.show(scene, &self.app.title())?;
        Ok(due.into_iter().flatten().min())
    }

    fn wait_until(&mut self, due: Option<Instant>) -> Option<Event> {
        let timeout = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        if self.gamepads.as_ref().is_some_and(Gamepads::any_attached) {
            return self.poll_gently(timeout);
        }
        self.queue.wait(timeout)
    }

    /// Also returns when a held button should repeat, and once a second to look after the screensaver.
    fn poll_gently(&mut self, timeout: Duration) -> Option<Event> {
        let is_held = self.gamepads.as_ref().is_some_and(|pads| pads.controls.is_held());
        let end = Instant::now() + timeout.min(if is_held { JOYSTICK_POLL } else { Duration::from_secs(1) });
        loop {
            let (event, left) = (self.queue.poll(), end.saturating_duration_since(Instant::now()));
            if event.is_some() || left.is_zero() {
                return event;
            }
            thread::sleep(left.min(JOYSTICK_POLL));
        }
    }

    fn now(&self) -> Moment {
        Moment(self.started.elapsed())
    }

    fn do_what_is_due(&mut self) {
        let now = self.now();
        if self.summary.as_ref().is_some_and(|summary| summary.due <= Instant::now()) {
            self.note((Part::Sound, Err(text::sound_is_slow())));
        }
        // The desktop does not count a gamepad as input.
        let (video, is_in_use) =
            (self.window.video(), self.gamepads.as_ref().is_some_and(|pads| pads.is_in_use(now)));
        match (is_in_use, video.is_screen_saver_enabled()) {
            (true, true) => video.disable_screen_saver(),
            (false, false) => video.enable_screen_saver(),
            _ => {}
        }
        let repeat = self.gamepads.as_mut().and_then(|pads| pads.controls.repeat(now));
        self.update(repeat.unwrap_or(Input::Tick));
    }

    fn look_at_the_keyboard(&mut self) {
        let keyboard = keys::keyboard();
        if keyboard != self.app.keyboard() {
            self.update(Input::Keyboard(keyboard));
        }
    }

    fn handle(&mut self, event: &Event) {
        self.look_after_the_window(event);
        if keys::may_change_layout(event) {
            self.look_at_the_keyboard();
        }
        match event {
            Event::DropFile { filename, .. } if files::is_own_argument(filename, self.started.elapsed()) => {}
            Event::DropFile { filename, .. } => {
                self.load(Attempt::LoadFile, files::read_dropped_file(Path::new(filename)))
            }
            Event::DropText { filename: text, .. } => {
                self.load(Attempt::LoadText, Input::read(text.as_bytes()))
            }
            _ => {
                let now = self.now();
                let from_pads = self.gamepads.as_mut().map(|pads| pads.translate(event, now));
                let inputs = from_pads.into_iter().flatten().chain(events::translate(
                    event,
                    self.window.viewport(),
                    self.app.keyboard(),
                ));
                inputs.for_each(|input| self.update(input));
            }
        }
    }

    fn look_after_the_window(&mut self, event: &Event) {
        use WindowEvent::*;
        match event {
            // On Windows, only a window that has the focus can turn the input method off.
            Event::Window { win_event: FocusGained, .. } => self.window.video().text_input().stop(),
            Event::Window { win_event: Exposed | Restored, .. }
            | Event::RenderTargetsReset { .. }
            | Event::RenderDeviceReset { .. } => self.window.invalidate(),
            Event::Window { win_event: SizeChanged(..) | DisplayChanged(_) | Moved(..), .. } => {
                self.window.fit_display();
                self.window.invalidate();
            }
            _ => {}
        }
    }

    /// Takes the news that a part works or does not. At the start that is for the summary.
    fn note(&mut self, (part, found): Finding) {
        let fault = Input::Fault(part, found.clone().err());
        match &mut self.summary {
            Some(summary) => {
                summary.findings.push((part, found));
                self.summary.take_if(|_| part == Part::Sound);
                self.apply(fault);
            }
            None => self.update(fault),
        }
    }

    fn say(&mut self, line: Text) {
        match &mut self.summary {
            Some(summary) => summary.later.push(line),
            None => console::say(line),
        }
    }

    /// Gives the app an input. If that is news about a part, the console hears of it too.
    pub fn update(&mut self, input: Input) {
        if let Input::Fault(part, cause) = &input
            && self.app.fault(*part) != cause.as_ref()
        {
            self.say(cause.as_ref().map_or(text::console::now_working(*part), |cause| {
                text::console::not_working(text::plain(part), cause.clone())
            }));
        }
        self.apply(input);
    }

    fn apply(&mut self, input: Input) {
        for effect in self.app.update(input, self.now()) {
            match effect {
                Effect::Sound(sound) => self.tell_speaker(Some(sound)),
                Effect::Music(music) => {
                    self.music = Some(music);
                    self.tell_speaker(None);
                }
                Effect::Save => self.is_unsaved = true,
                Effect::Run(job @ Job::Deal(_)) => self.dealer.submit(job),
                Effect::Run(job @ Job::Search(..)) => self.searcher.submit(job),
                Effect::StopSearch => _ = self.searcher.cancel(),
                Effect::Copy { content, success } => match clipboard::copy(self.window.video(), &content) {
                    Ok(()) => self.update(Input::Notice(Notice::good(success))),
                    Err(cause) => self.report_failure(Attempt::Copy, Text::quote(cause)),
                },
                Effect::Paste => self.load(Attempt::Paste, clipboard::paste(self.window.video())),
                Effect::Export { name } => self.export(&name),
                // SDL has no dialog for choosing a file.
                Effect::Import => self.update(Input::Notice(Notice::plain(text::drop_to_import()))),
                Effect::FullScreen => {
                    let failure = self.window.toggle_full_screen().err();
                    failure
                        .into_iter()
                        .for_each(|cause| self.report_failure(Attempt::FullScreen, Text::quote(cause)));
                }
                Effect::Exit => self.is_ending = true,
            }
        }
    }

    fn tell_speaker(&mut self, sound: Option<Sound>) {
        if let (Some(speaker), Some(music)) = (&mut self.speaker, self.music) {
            speaker.play(music, sound);
        }
    }

    fn export(&mut self, name: &str) {
        match store::export(self.app.profile(), name, self.data_folder.as_deref()) {
            Ok(path) => self.update(Input::Notice(Notice::good(text::exported(Text::quote(path.display()))))),
            Err(cause) => self.report_failure(Attempt::Export, cause),
        }
    }

    fn load(&mut self, attempt: Attempt, reading: Result<Input, Text>) {
        match reading {
            Ok(input) => self.update(input),
            Err(cause) => self.report_failure(attempt, cause),
        }
    }

    fn report_failure(&mut self, attempt: Attempt, cause: Text) {
        let [for_the_console, for_the_window] = attempt.failure(cause);
        self.say(for_the_console);
        self.update(Input::Notice(Notice::bad(for_the_window)));
    }
}

fn start_worker(name: &str, mailbox: &Mailbox) -> Result<Worker<Job>, Fatal> {
    let mailbox = mailbox.clone();
    let deliver = move |job: Job, reply: Option<Input>| {
        if reply.is_none() {
            console::say(text::console::not_working(
                text::plain(Part::Solver),
                text::console::search_panicked(),
            ));
        }
        mailbox.post(reply.unwrap_or_else(|| job.failure()));
    };
    Worker::start(name, Job::run, deliver).map_err(Fatal::of(Part::Solver))
}
