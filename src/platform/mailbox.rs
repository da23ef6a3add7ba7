//! Carries news from other threads to the event loop, and wakes it for that.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use sdl2::EventSubsystem;
use sdl2::event::EventSender;

use crate::app::Input;
use crate::text::Finding;

/// The window is frozen during a pause, so work that takes longer has to go on without one.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub enum Mail {
    Input(Input),
    /// A part has been tried, and works or does not.
    Found(Finding),
    Pause(Pause),
}

impl From<Input> for Mail {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// Another thread's request that the loop stay out of SDL for a moment.
pub struct Pause(Receiver<()>);

impl Pause {
    /// Lets that thread begin its work, and waits for the end of it.
    pub fn wait(self) {
        let _begun = self.0.recv();
        let _ended = self.0.recv_timeout(LONGEST_PAUSE);
    }
}

/// An event that carries nothing. Having no size, it needs no freeing either.
struct Wake;

#[derive(Clone)]
pub struct Mailbox {
    mail: Sender<Mail>,
    events: Arc<EventSender>,
}

impl Mailbox {
    pub fn new(events: &EventSubsystem) -> Result<(Self, Receiver<Mail>), String> {
        events.register_custom_event::<Wake>()?;
        let (mail, receiver) = mpsc::channel();
        Ok((Self { mail, events: Arc::new(events.event_sender()) }, receiver))
    }

    pub fn post(&self, mail: impl Into<Mail>) {
        // A full event queue refuses the wake, but then the loop is awake anyway.
        if self.mail.send(mail.into()).is_ok() {
            let _ = self.events.push_custom_event(Wake);
        }
    }

    /// Does `work` while the loop waits for it, or at once if the loop has ended. Work that takes more than
    /// [`LONGEST_PAUSE`] goes on beside the loop.
    pub fn while_paused<T>(&self, work: impl FnOnce() -> T) -> T {
        // The channel holds nothing, so sending waits for the loop. Closing it ends the pause.
        let (begin, pause) = mpsc::sync_channel(0);
        self.post(Mail::Pause(Pause(pause)));
        let _ = begin.send(());
        work()
    }
}
