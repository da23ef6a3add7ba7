//! The pages that open over a screen. Each owns its state, and one table opens them all.

mod calendar;
mod cards;
mod comparison;
mod custom;
mod ending;
mod help;
mod languages;
mod map;
mod menu;
mod options;
mod records;
mod review;
mod save;
mod sizes;
mod twists;
mod warning;

pub use comparison::ComparisonPage;
pub use review::ReviewPage;
pub use warning::WarningPage;

use super::context::Context;
use super::geometry::SAFE;
use super::layer::Layer;
use super::layout::*;
use super::messages::Messages;
use super::scene::{Align, SceneBuilder};
use super::{Action, Area, Notice};
use crate::game::{Chooser, Mode};
use crate::text::{self, Text};

/// The room that a page has.
const PAGE: Area = SAFE.centered(SAFE.width, SAFE.height - 2 * SMALL);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageName {
    Menu,
    More,
    Options,
    Languages,
    Records,
    Save,
    Help,
    Review,
    Warning,
    Map,
    Ending,
    Calendar,
    Custom,
    /// The sizes at which a run of this mode can start.
    Sizes(Mode),
}

impl PageName {
    /// The page on which a mode's boards are chosen.
    pub fn of_mode(mode: Mode) -> Option<Self> {
        Some(match mode.behavior().chooser()? {
            Chooser::Map => Self::Map,
            Chooser::Sizes => Self::Sizes(mode),
            Chooser::Calendar => Self::Calendar,
            Chooser::SetUp => Self::Custom,
        })
    }

    pub fn label(self) -> Text {
        match self {
            Self::Menu => text::menu(),
            Self::More => text::more(),
            Self::Options => text::options(),
            Self::Languages => text::language(),
            Self::Records => text::records(),
            Self::Save => text::your_save(),
            Self::Help => text::help(),
            Self::Review => text::review(),
            Self::Warning => Text::default(),
            Self::Map => text::map(),
            Self::Ending => text::the_end(),
            Self::Calendar => text::calendar(),
            Self::Custom => text::set_up(),
            Self::Sizes(_) => text::new_run(),
        }
    }

    pub fn page(self, context: &Context) -> Option<Box<dyn Layer>> {
        Some(match self {
            Self::Menu => Box::new(menu::Menu),
            Self::More => Box::new(menu::More),
            Self::Options => Box::new(options::OptionsPage),
            Self::Languages => Box::new(languages::Languages),
            Self::Records => Box::new(records::RecordsPage::new(context)),
            Self::Save => Box::new(save::SavePage),
            Self::Help => Box::new(help::Help::new(context)),
            // The game opens these, with what they are about.
            Self::Review | Self::Warning => return None,
            Self::Map => Box::new(map::Map::new(context)),
            Self::Ending => Box::new(ending::Ending::new(context)),
            Self::Calendar => Box::new(calendar::Calendar::default()),
            Self::Custom => Box::new(custom::Custom::new(context)),
            Self::Sizes(mode) => Box::new(sizes::Sizes(mode)),
        })
    }
}

/// A page that is open.
pub struct Overlay {
    pub name: PageName,
    pub page: Box<dyn Layer>,
    /// The focus to give back when it closes.
    pub focus_below: Option<Action>,
}

/// A page's content, over a row that has its `footer` and Back.
fn over_footer<'a>(content: Node<'a>, footer: Node<'a>, context: &Context) -> Node<'a> {
    column(SMALL, [content.grow(), row(LARGE, [footer.grow(), button(Action::Back, context).widened(LARGE)])])
}

fn place(scene: &mut SceneBuilder, content: Node, footer: Node) {
    scene.backdrop();
    over_footer(content, footer, scene.context).place(scene, PAGE);
}

/// The place for messages, which says `notice` while there is no other.
fn caption<'a>(notice: impl Into<Option<Notice>>) -> Node<'a> {
    Messages { align: Align::Left, ..Messages::own(notice) }.node(1)
}
