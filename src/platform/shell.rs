//! The event loop: events become inputs, and the effects of those are carried out.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, Sdl};

use super::audio::Speaker;
use super::gamepad::Gamepads;
use super::mailbox::Mailbox;
use super::start::Fatal;
use super::store::{Saver, Store};
use super::window::Window;
use super::worker::Worker;
use super::{clipboard, console, events, files};
use crate::app::{App, Effect, Input, Moment, Notice, Part, Sound, Ticket};
use crate::game::hint::Question;
use crate::game::order::Order;
use crate::rules::Board;

const FRAME: Duration = Duration::from_millis(16);
/// While a joystick is attached, SDL's own wait polls it every millisecond. This is gentler.
const JOYSTICK_POLL: Duration = Duration::from_millis(8);

/// The effects that are carried out once for a whole batch of inputs.
#[derive(Default)]
struct Due {
    redraw: bool,
    sound: Option<Sound>,
    exit: bool,
}

pub struct Shell {
    app: App,
    started: Instant,
    last_frame: Instant,
    due: Due,
    mail: Receiver<Input>,
    mailbox: Mailbox,
    dealer: Worker<Order>,
    searcher: Worker<(Ticket, Question)>,
    saver: Option<Saver>,
    pub speaker: Option<Speaker>,
    pub gamepads: Option<Gamepads>,
    window: Window,
    pump: EventPump,
}

impl Shell {
    pub fn new(sdl: &Sdl, app: App, window: Window) -> Result<Self, Fatal> {
        let pump = sdl.event_pump().map_err(Fatal::of(Part::Video))?;
        let (mailbox, mail) =
            sdl.event().and_then(|events| Mailbox::new(&events)).map_err(Fatal::of(Part::Video))?;
        let (deals, answers) = (mailbox.clone(), mailbox.clone());
        let dealer = Worker::start("dealer", Order::deal, move |order, deal| {
            deals.post(Input::Dealt(order, deal.map(Box::new)))
        });
        let searcher = Worker::start(
            "searcher",
            |(_, question): &(Ticket, Question), stop| question.answer(stop),
            move |(ticket, _), answer| answers.post(Input::Answered(ticket, answer.map(Box::new))),
        );
        Ok(Self {
            app,
            started: Instant::now(),
            last_frame: Instant::now(),
            due: Due::default(),
            mail,
            mailbox,
            dealer: dealer.map_err(Fatal::of(Part::Solver))?,
            searcher: searcher.map_err(Fatal::of(Part::Solver))?,
            saver: None,
            speaker: None,
            gamepads: None,
            window,
            pump,
        })
    }

    /// Saves for the first time, which is the only way to know that saving works, and returns where.
    pub fn start_saving(&mut self, mut store: Store) -> Result<String, String> {
        let path = store.path().display().to_string();
        let first = store.save(self.app.game(), || false);
        let mailbox = self.mailbox.clone();
        let report = move |saved: Result<(), String>| mailbox.post(Input::Fault(Part::Saving, saved.err()));
        self.saver = Some(Saver::start(store, first.clone(), report).map_err(|error| error.to_string())?);
        first.map(|()| path)
    }

    pub fn run(&mut self) -> Result<(), Fatal> {
        while !self.due.exit {
            self.present().map_err(Fatal::of(Part::Video))?;
            let mut event = self.wait();
            // A flood of events must not starve the screen.
            let batch_ends = Instant::now() + FRAME;
            while let Some(current) = event {
                self.handle(&current);
                event =
                    (Instant::now() < batch_ends && !self.due.exit).then(|| self.pump.poll_event()).flatten();
            }
            while let Ok(input) = self.mail.try_recv() {
                self.report(input);
            }
            let repeat = self.gamepads.as_mut().and_then(|pads| pads.repeat(Instant::now()));
            self.update(repeat.unwrap_or(Input::Tick));
        }
        // If saving has been failing, its cause may be gone by now.
        if let (Some(saver), Some(_)) = (&self.saver, self.app.fault(Part::Saving)) {
            saver.save(self.app.game().clone());
        }
        Ok(())
    }

    fn next_frame(&self) -> Option<Instant> {
        (self.app.is_moving() && !self.window.is_minimized()).then(|| self.last_frame + FRAME)
    }

    /// The pixels come first, because the title and the sound device can each take milliseconds.
    fn present(&mut self) -> Result<(), String> {
        let now = Instant::now();
        if std::mem::take(&mut self.due.redraw) || self.next_frame().is_some_and(|frame| frame <= now) {
            self.last_frame = now;
            self.window.show(&self.app)?;
        }
        let Some(speaker) = &mut self.speaker else {
            return Ok(());
        };
        let played = self.due.sound.take().map(|sound| speaker.play(sound));
        speaker.close_if_idle(now);
        if let Some(played) = played {
            self.report(Input::Fault(Part::Sound, played.err()));
        }
        Ok(())
    }

    /// Sleeps until there is an event or something falls due.
    fn wait(&mut self) -> Option<Event> {
        let deadlines = [
            self.due.redraw.then(Instant::now),
            self.next_frame(),
            self.app.deadline().map(|deadline| self.started + deadline.0),
            self.speaker.as_ref().and_then(Speaker::deadline),
        ];
        let timeout = deadlines
            .into_iter()
            .flatten()
            .min()
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        if self.gamepads.as_ref().is_some_and(Gamepads::any_attached) {
            return self.pump.poll_event().or_else(|| {
                thread::sleep(timeout.min(JOYSTICK_POLL));
                self.pump.poll_event()
            });
        }
        // Rounded up, or the last part of a millisecond would be spent spinning. The wait without
        // a timeout is no use here: the crate panics if it fails.
        self.pump.wait_event_timeout(timeout.as_micros().div_ceil(1000).min(i32::MAX as u128) as u32)
    }

    fn handle(&mut self, event: &Event) {
        match event {
            Event::Window {
                win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..) | WindowEvent::Restored,
                ..
            }
            | Event::RenderTargetsReset { .. }
            | Event::RenderDeviceReset { .. } => {
                self.window.invalidate();
                self.due.redraw = true;
            }
            Event::DropFile { filename, .. } => self.load(
                "load the file",
                files::read_dropped_file(Path::new(filename)).map(|reading| reading.board),
            ),
            Event::DropText { filename: text, .. } => self.load("load the text", text.parse::<Board>()),
            _ => {
                let from_pad = self.gamepads.as_mut().and_then(|pads| pads.translate(event, Instant::now()));
                if let Some(input) = from_pad.or_else(|| events::translate(event, self.window.viewport())) {
                    self.report(input);
                }
            }
        }
    }

    /// [`update`](Self::update), and if the input is news about a part, tells the console too.
    fn report(&mut self, input: Input) {
        match &input {
            Input::Fault(part, cause) if self.app.fault(*part) != cause.as_deref() => {
                console::report(*part, cause.as_deref())
            }
            Input::Dealt(_, None) | Input::Answered(_, None) => {
                console::report(Part::Solver, Some("a search ended in a panic"))
            }
            _ => {}
        }
        self.update(input);
    }

    pub fn update(&mut self, input: Input) {
        for effect in self.app.update(input, Moment(self.started.elapsed())) {
            match effect {
                Effect::Redraw => self.due.redraw = true,
                Effect::Sound(sound) => self.due.sound = Some(sound),
                Effect::Exit => self.due.exit = true,
                Effect::Save => self.saver.iter().for_each(|saver| saver.save(self.app.game().clone())),
                Effect::Deal(order) => self.dealer.submit(order),
                Effect::Search(ticket, question) => self.searcher.submit((ticket, *question)),
                Effect::StopSearch => _ = self.searcher.cancel(),
                Effect::Copy(text) => match clipboard::copy(self.window.video(), &text) {
                    Ok(()) => self.update(Input::Notice(Notice::good("Board copied"))),
                    Err(cause) => self.complain("copy", cause),
                },
                Effect::Paste => self.load("paste", clipboard::paste(self.window.video())),
            }
        }
    }

    fn load(&mut self, action: &str, board: Result<Board, impl ToString>) {
        match board {
            Ok(board) => self.update(Input::Loaded(board)),
            Err(cause) => self.complain(action, cause.to_string()),
        }
    }

    fn complain(&mut self, action: &str, cause: String) {
        console::report(action, Some(&cause));
        self.update(Input::Notice(Notice::bad(format!("Can't {action}: {cause}"))));
    }
}
