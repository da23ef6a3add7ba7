//! Carries news from other threads to the event loop, and wakes it for that.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use sdl2::EventSubsystem;
use sdl2::event::EventSender;

use crate::app::Input;
use crate::text::Finding;

pub enum Mail {
    Input(Input),
    /// A part has been tried, and works or does not.
    Found(Finding),
}

impl From<Input> for Mail {
    fn from(input: Input) -> Self {
        Self::Input(input)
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
}
