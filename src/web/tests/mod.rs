//! Scripted play through the shell, with the page's own JSON and a storage that several tabs can share.

mod devices;
mod refusals;
mod tabs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::protocol::Request;
use super::shell::Shell;
use super::store::{Refusal, Storage};
use crate::app::tests::TODAY;

#[derive(Default)]
struct Browser {
    values: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    tabs_opened: Cell<u32>,
}

impl Storage for Rc<Browser> {
    fn get(&self, key: &str) -> Result<Option<String>, Refusal> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        if self.is_full.get() {
            return Err(Refusal::Full);
        }
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }
}

impl Browser {
    fn saved(&self) -> String {
        self.values.borrow()["boxshift"].clone()
    }

    fn store(&self, json: &str) {
        self.values.borrow_mut().insert("boxshift".to_owned(), json.to_owned());
    }
}

struct Tab(Shell);

impl Tab {
    fn open(browser: &Rc<Browser>) -> Self {
        Self::open_with_seed(browser, None)
    }

    fn open_with_seed(browser: &Rc<Browser>, seed: Option<&str>) -> Self {
        let mut tab = Self::opening(browser, seed);
        tab.0.finish();
        tab
    }

    /// Before its first event.
    fn opening(browser: &Rc<Browser>, seed: Option<&str>) -> Self {
        browser.tabs_opened.set(browser.tabs_opened.get() + 1);
        let opening = json!({
            "address": "https://example.org/", "seed": seed, "locale": "en", "isMac": false, "isTouch": false,
            "random": [0, browser.tabs_opened.get()],
        });
        Self(Shell::new(serde_json::from_value(opening).unwrap(), Box::new(browser.clone()), TODAY))
    }

    fn with_board(browser: &Rc<Browser>, board: &str) -> Self {
        let mut tab = Self::open(browser);
        tab.send("link", json!(board));
        tab
    }

    fn send(&mut self, kind: &str, value: Value) -> Vec<Request> {
        self.0.handle(serde_json::from_value(json!({ "type": kind, "value": value })).unwrap());
        self.0.finish()
    }

    fn key(&mut self, key: &str, code: &str, control: bool) -> Vec<Request> {
        let event = json!({
            "key": key, "code": code, "isDown": true, "repeats": false,
            "shift": false, "control": control, "alt": false, "logo": false,
        });
        self.send("key", event)
    }

    /// Presses digits, and keys that need no code, such as `"4 u Enter"`.
    fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| drop(self.key(key, &format!("Digit{key}"), false)));
    }

    /// The title and the message.
    fn words(&mut self) -> String {
        self.0.present();
        let words = self.0.finish().into_iter().filter_map(|request| match request {
            Request::Title(words) | Request::Message(words) => Some(words + "|"),
            _ => None,
        });
        words.collect()
    }

    #[track_caller]
    fn expect(&mut self, words: &str) {
        assert!(self.words().contains(words), "{words:?} is not in {:?}", self.words());
    }
}
