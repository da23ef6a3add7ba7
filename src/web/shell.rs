//! The page's events become inputs, and the effects of those become requests to the page.

use std::time::Duration;

use jiff::civil::Date;

use super::gamepad::Gamepads;
use super::keys::Keys;
use super::pointer::Pointer;
use super::protocol::{Event, Opening, Request};
use super::speaker::Speaker;
use super::store::{News, Storage, Store};
use super::workers::{self, Worker};
use crate::app::controls::keyboard::System;
use crate::app::scene::Scene;
use crate::app::{Action, App, Device, Effect, Input, Job, Moment, Notice, Overrides, Point};
use crate::game::dealer::Seed;
use crate::game::{Mode, Session, Slot, Start, daily, save};
use crate::rules::reader::{ReadOptions, decode_fragment, read_board};
use crate::text::{self, Attempt, Language, Part, Text};

/// After a pause this long the browser may have put the tab to sleep, and have told it nothing of the others.
const SLEEP: Duration = Duration::from_secs(1);

pub struct Shell {
    app: App,
    now: Moment,
    store: Store,
    is_unsaved: bool,
    /// What was wrong with the save. It is said last, since opening a link puts any notice away.
    trouble: Option<Text>,
    keys: Keys,
    pointer: Pointer,
    gamepads: Gamepads,
    pub speaker: Speaker,
    /// What each [`Worker`] is at work on.
    jobs: [Option<Job>; 2],
    /// What to say once the page has copied what it was last given.
    on_copied: Option<Text>,
    /// That of the words around the picture.
    language: Option<Language>,
    requests: Vec<Request>,
}

impl Shell {
    pub fn new(opening: Opening, storage: Box<dyn Storage>, today: Date) -> Self {
        let Opening { address, seed, game, locale, is_mac, is_touch, random: [high, low] } = opening;
        let mut store = Store::new(storage, low);
        // The first save meets the same fault, and reports it.
        let News { profile, trouble, .. } = store.news().ok().flatten().unwrap_or_default();
        let seed = seed.map(|seed| seed.parse().map(Seed)).transpose();
        let start = Start {
            mode: Mode::Strip,
            difficulty: None,
            random_seed: Seed(u64::from(high) << 32 | u64::from(low)),
            chosen_seed: seed.clone().unwrap_or_default(),
            board: None,
            resumed: game.as_deref().and_then(Slot::named),
        };
        let session = Session::new(start, profile.unwrap_or_default(), today);
        let mut shell = Self {
            app: App::new(session, Overrides::default(), Language::nearest(&locale)).on_a_page(address),
            now: Moment::default(),
            store,
            is_unsaved: true,
            trouble,
            keys: Keys::new(if is_mac { System::Mac } else { System::Other }),
            pointer: Pointer::default(),
            gamepads: Gamepads::default(),
            speaker: Speaker::default(),
            jobs: [None, None],
            on_copied: None,
            language: None,
            requests: Vec::new(),
        };
        shell.update(Input::Keyboard(shell.keys.keyboard()));
        if is_touch {
            // The prompts are for the device that was used last.
            shell.update(Input::Point(Point::default(), Device::Touch));
            shell.update(Input::Leave);
        }
        if seed.is_err() {
            shell.report_failure(Attempt::OpenLink, text::seed_is_no_number());
        }
        shell
    }

    pub fn set_time(&mut self, now: Moment, today: Date) {
        if now.since(self.now) > SLEEP {
            // A fault is reported when there is something to save.
            _ = self.take_news();
        }
        self.now = now;
        self.update(Input::Today(today));
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Focus(has_focus) => self.update(Input::Focus(has_focus)),
            Event::Pointer(event) => {
                self.pointer.translate(event).into_iter().for_each(|input| self.update(input))
            }
            Event::Wheel(notches) => self.update(Input::Wheel(notches)),
            Event::Key(event) => {
                let input = self.keys.translate(event);
                self.update(Input::Keyboard(self.keys.keyboard()));
                input.into_iter().for_each(|input| self.take_key(input));
            }
            Event::Gamepads(pads) => {
                self.gamepads.translate(&pads, self.now).into_iter().for_each(|input| self.update(input))
            }
            Event::Press(button) => self.update(Input::Press(button.into(), Device::Buttons)),
            Event::Hold(button) => self.update(Input::Hold(button.into())),
            Event::Link(fragment) => self.open_link(&decode_fragment(&fragment)),
            Event::Storage => _ = self.take_news(),
            Event::Done(worker, reply) => {
                let job = self.jobs[worker as usize].take();
                job.into_iter().for_each(|job| self.update(workers::input(&job, reply.as_deref())));
            }
            Event::Copied => {
                self.on_copied.take().into_iter().for_each(|text| self.notify(Notice::good(text)))
            }
            Event::Refused(attempt) => self.report_failure(attempt, text::browser_refuses()),
            Event::Unreadable(cause) => self.report_failure(Attempt::LoadFile, Text::quote(cause)),
            Event::NewRelease => self.notify(Notice::plain(text::new_release_is_ready())),
        }
    }

    /// Takes a board or a save that was pasted, dropped or chosen.
    pub fn load(&mut self, attempt: Attempt, content: &str) {
        match Input::read(content.as_bytes()) {
            Ok(input) => self.update(input),
            Err(_) if content.is_empty() && attempt == Attempt::Paste => {
                self.report_failure(attempt, text::clipboard_is_empty())
            }
            Err(_) if attempt == Attempt::Import && !save::is_meant_as_one(content.as_bytes()) => {
                self.report_failure(attempt, text::import_is_no_save())
            }
            Err(cause) => self.report_failure(attempt, cause),
        }
    }

    /// Saves what has changed, and returns what the page is to do.
    pub fn finish(&mut self) -> Vec<Request> {
        if self.is_unsaved {
            self.store.note_change();
            let saved = self.take_news().and_then(|()| self.store.write(self.app.profile()));
            self.is_unsaved = false;
            self.update(Input::Fault(Part::Saving, saved.err()));
        }
        self.trouble.take().into_iter().for_each(|trouble| self.notify(Notice::bad(trouble)));
        std::mem::take(&mut self.requests)
    }

    /// What to draw. The page is also told what to say around it, and when to ask again.
    pub fn present(&mut self) -> Scene {
        let (scene, language) = (self.app.scene(), self.app.language());
        let wake = if scene.is_moving { Some(self.now) } else { scene.wake };
        self.requests.extend(wake.map(|wake| Request::Wake(wake.since(self.now).as_millis() as u64)));
        if self.language.replace(language) != Some(language) {
            self.requests.push(Request::Words(language.into()));
        }
        self.requests.extend([
            Request::Title(self.app.title()),
            Request::Message(scene.message.as_ref().map(|message| language.say(message)).unwrap_or_default()),
        ]);
        self.requests
            .extend(self.app.profile().games.first().map(|game| Request::Game(game.slot.to_string())));
        scene
    }

    fn take_key(&mut self, input: Input) {
        match input {
            // The browser pastes by itself, and then need not ask for the player's leave.
            Input::Press(Action::Paste, _) => return,
            Input::Preview(_) => {}
            _ => self.requests.push(Request::KeepKey),
        }
        self.update(input);
    }

    /// A link can come from anyone, so it is never taken for a save.
    fn open_link(&mut self, fragment: &str) {
        if let Some(date) = daily::read_fragment(fragment) {
            return self.update(Input::LinkedDay(date));
        }
        match read_board(fragment.as_bytes(), ReadOptions::default()) {
            Ok(reading) => self.update(Input::Loaded(reading)),
            Err(error) => self.report_failure(Attempt::OpenLink, error.into()),
        }
    }

    /// Goes on from what another tab has saved. If that lacks a change from here, the two are merged.
    fn take_news(&mut self) -> Result<(), Text> {
        let Some(News { profile, has_all_our_changes, trouble }) = self.store.news()? else { return Ok(()) };
        if let Some(theirs) = profile {
            let profile =
                if has_all_our_changes { theirs } else { self.app.profile().clone().absorb(theirs) };
            self.update(Input::SavedElsewhere(Box::new(profile)));
        }
        self.is_unsaved |= !has_all_our_changes;
        self.trouble = trouble.or(self.trouble.take());
        Ok(())
    }

    fn update(&mut self, input: Input) {
        for effect in self.app.update(input, self.now) {
            let request = self.carry_out(effect);
            self.requests.extend(request);
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Request> {
        Some(match effect {
            Effect::Save => {
                self.is_unsaved = true;
                return None;
            }
            Effect::Sound(sound) => {
                self.speaker.play(sound);
                Request::Sound
            }
            Effect::Music(music) => {
                self.speaker.set(music);
                Request::Sound
            }
            Effect::Run(job) => self.assign(Worker::of(&job), Some(job)),
            Effect::StopSearch => self.assign(Worker::Searcher, None),
            Effect::Copy { content, success } => {
                self.on_copied = Some(success);
                Request::Copy(content)
            }
            Effect::Paste => Request::Paste,
            Effect::Export { name } => return self.export(format!("{name}.json")),
            Effect::Import => Request::Import,
            Effect::FullScreen => Request::FullScreen,
            // On a page the app goes to the menu instead.
            Effect::Exit => return None,
        })
    }

    fn assign(&mut self, worker: Worker, job: Option<Job>) -> Request {
        let task = job.as_ref().and_then(workers::task);
        self.jobs[worker as usize] = job;
        Request::Work(worker, task)
    }

    fn export(&mut self, name: String) -> Option<Request> {
        let content = save::write(self.app.profile());
        let content =
            content.map_err(|cause| self.report_failure(Attempt::Export, Text::quote(cause))).ok()?;
        self.notify(Notice::good(text::exported(text::plain(&name))));
        Some(Request::Export { name, content })
    }

    fn notify(&mut self, notice: Notice) {
        self.update(Input::Notice(notice));
    }

    fn report_failure(&mut self, attempt: Attempt, cause: Text) {
        let [_, for_the_window] = attempt.failure(cause);
        self.notify(Notice::bad(for_the_window));
    }
}
