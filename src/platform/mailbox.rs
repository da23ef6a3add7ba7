//! Carries inputs from other threads to the event loop, and wakes it for them.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use sdl2::EventSubsystem;
use sdl2::event::EventSender;

use crate::app::Input;

/// An event that carries nothing. Having no size, it needs no freeing either.
struct Wake;

#[derive(Clone)]
pub struct Mailbox {
    inputs: Sender<Input>,
    events: Arc<EventSender>,
}

impl Mailbox {
    pub fn new(events: &EventSubsystem) -> Result<(Self, Receiver<Input>), String> {
        events.register_custom_event::<Wake>()?;
        let (inputs, receiver) = mpsc::channel();
        Ok((Self { inputs, events: Arc::new(events.event_sender()) }, receiver))
    }

    pub fn post(&self, input: Input) {
        // A full event queue refuses the wake, but then the loop is awake anyway.
        if self.inputs.send(input).is_ok() {
            let _ = self.events.push_custom_event(Wake);
        }
    }
}
