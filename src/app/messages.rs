//! Shows one message in the place that the top layer has kept free for it, so that it covers nothing.

use super::context::Context;
use super::geometry::SAFE;
use super::layout::*;
use super::scene::{Align, Ink, Mood, SceneBuilder, Style};
use super::{Action, Notice, labels};
use crate::game::{Command, Tone};
use crate::rules::Color;
use crate::text::{self, Part, Text};

const STYLE: Style = Style::body(Ink::Paper);

/// What a layer has to say, where it says it.
#[derive(Default)]
pub struct Messages {
    /// A hint, or the caption of what has the focus.
    pub own: Option<Notice>,
    /// For when there is nothing else to say.
    pub advice: Option<Text>,
    pub align: Align,
    /// Whether it stands on scenery, which is then turned down behind it.
    pub is_shaded: bool,
}

impl Messages {
    pub fn own(own: impl Into<Option<Notice>>) -> Self {
        Self { own: own.into(), ..Self::default() }
    }

    #[must_use]
    pub fn shaded(self) -> Self {
        Self { is_shaded: true, ..self }
    }

    /// The most pressing of all that there is to say. `icon` is the unnamed button that is pointed at.
    pub fn foremost(&self, icon: Option<Action>, context: &Context) -> Option<Notice> {
        let has_answered = |icon: &Action| *icon == Action::Game(Command::Hint) && self.own.is_some();
        let name = icon.filter(|icon| !has_answered(icon)).map(|icon| labels::with_shortcut(icon, context));
        let not_saving = context.notices.fault(Part::Saving).map(|_| Notice::bad(text::not_saving()));
        let advice = self.advice.clone().map(Notice::plain);
        news(context).or(name.map(Notice::plain)).or(self.own.clone()).or(not_saving).or(advice)
    }

    /// The place for them, with room for so many lines.
    pub fn node<'a>(self, lines: usize) -> Node<'a> {
        drawing(|scene, area| scene.messages = Some((self, area))).height(STYLE.height(lines))
    }
}

/// What the game itself has to tell the player.
fn news(context: &Context) -> Option<Notice> {
    let dealing = || Some(text::dealing(context.pending.awaited_deal()?.params.as_grid()?.shape));
    context.notices.shown().cloned().or_else(|| dealing().map(Notice::plain))
}

/// Comes after the top layer has drawn all else.
pub fn draw(scene: &mut SceneBuilder) {
    let (context, place) = (scene.context, scene.messages.take());
    let fits =
        |news: &Notice| place.as_ref().is_some_and(|(_, area)| STYLE.fits(&context.say(&news.text), *area));
    match (news(context), &place) {
        // A layer has no such place while it is still coming in.
        (Some(_), None) => {}
        (Some(news), _) if !fits(&news) => draw_alone(scene, news),
        (_, Some((messages, area))) => {
            if let Some(Notice { text, tone }) = messages.foremost(scene.pointed_icon, context) {
                if messages.is_shaded {
                    let lines = STYLE.lines(&context.say(&text), area.width);
                    let width = lines.iter().map(|line| STYLE.width(line)).max().unwrap_or(0);
                    scene.shade(area.centered(width + 2 * SMALL, STYLE.height(lines.len()) + SMALL));
                }
                scene.announce(&text);
                scene.label(text, *area, Style { ink: tone.into(), align: messages.align, ..STYLE });
            }
        }
        (None, None) => {}
    }
}

/// News that is too long for its place has the window to itself, until the player goes on.
fn draw_alone(scene: &mut SceneBuilder, news: Notice) {
    *scene = SceneBuilder::new(scene.context, Some(Action::Dismiss));
    scene.announce(&news.text);
    scene.backdrop();
    let mood = if news.tone == Tone::Bad { Mood::Sad } else { Mood::Calm };
    let bearer = picture(90, 90, move |scene, area| scene.onlooker(Color::Yellow, area, mood));
    let words = label(news.text, Style::body(news.tone.into()).left());
    let onward = column(0, [named_button(text::ok(), Action::Dismiss).widened(LARGE)]);
    let room = SAFE.centered(SAFE.width, SAFE.height - 2 * TINY);
    panel(row(LARGE, [bearer, words.grow(), onward])).place(scene, room);
}
