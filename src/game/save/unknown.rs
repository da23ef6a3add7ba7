//! Keeps the keys of a save that this release does not know, and writes them back where they were.

use serde_json::Value;

/// One step of the way to an object.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Step {
    Key(String),
    /// The item of a list that has this `id`. Its index may change.
    Item(Value),
}

/// Each key, with the way to its object and its value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unknown(Vec<(Vec<Step>, String, Value)>);

impl Unknown {
    /// All that `found` has and `known` lacks.
    pub fn between(found: &Value, known: &Value) -> Self {
        let mut unknown = Self::default();
        unknown.gather(&mut Vec::new(), found, known);
        unknown
    }

    fn gather(&mut self, way: &mut Vec<Step>, found: &Value, known: &Value) {
        let mut inner = Vec::new();
        match (found, known) {
            (Value::Object(found), Value::Object(known)) => {
                for (key, value) in found {
                    match known.get(key) {
                        Some(known) if known != value => inner.push((Step::Key(key.clone()), value, known)),
                        Some(_) => {}
                        None => self.0.push((way.clone(), key.clone(), value.clone())),
                    }
                }
            }
            (Value::Array(found), Value::Array(known)) => {
                let differing = found.iter().zip(known).filter(|(found, known)| found != known);
                inner.extend(differing.map(|(found, known)| (Step::Item(known["id"].clone()), found, known)));
            }
            _ => {}
        }
        for (step, found, known) in inner {
            way.push(step);
            self.gather(way, found, known);
            way.pop();
        }
    }

    /// The names of the games that it has.
    pub fn games(&self) -> impl Iterator<Item = &str> {
        let is_a_game = |way: &[Step]| matches!(way, [Step::Key(key)] if key == "games");
        self.0.iter().filter(move |(way, ..)| is_a_game(way)).map(|(_, name, _)| name.as_str())
    }

    /// For an option whose value this release does not know, once the player has chosen another.
    pub fn forget_option(&mut self, option: &str) {
        self.0.retain(|(way, key, _)| {
            !(matches!(&way[..], [Step::Key(outer)] if outer == "options") && key == option)
        });
    }

    /// Adds the keys of `other` that this has not.
    pub fn take_in(&mut self, mut other: Self) {
        other.0.retain(|(way, key, _)| !self.0.iter().any(|own| own.0 == *way && own.1 == *key));
        self.0.append(&mut other.0);
    }

    /// A key is gone once its object is, such as a deal that the history has forgotten.
    pub fn put_back(&self, save: &mut Value) {
        for (way, key, value) in &self.0 {
            let object = way.iter().try_fold(&mut *save, |outer, step| match step {
                Step::Key(key) => outer.get_mut(key),
                Step::Item(id) => outer.as_array_mut()?.iter_mut().find(|item| item["id"] == *id),
            });
            if let Some(Value::Object(object)) = object {
                object.entry(key).or_insert_with(|| value.clone());
            }
        }
    }
}
