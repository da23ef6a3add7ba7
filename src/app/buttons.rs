//! Which buttons there are, and where.

use super::layout::{GRID_BUTTONS, LEFT_BUTTONS, MENU_BUTTONS, RIGHT_BUTTONS};
use super::{App, Area, Command, Direction, Overlay, Page, Screen};
use crate::game::Setting;
use crate::rules::Status;

const GAP: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub area: Area,
    pub command: Command,
}

impl App {
    /// The buttons that can be pressed now.
    pub fn buttons(&self) -> Vec<Button> {
        use Command::*;
        match (self.overlay, self.screen) {
            (Some(Overlay::Menu), _) => rows(
                MENU_BUTTONS,
                &[
                    &[Menu, Undo, Redo, Hint, Retry, Reset],
                    &[Switch, NewRun, Copy, Paste, Open(Page::Records), Open(Page::Rules)],
                    &[
                        Toggle(Setting::Sound),
                        Toggle(Setting::ReducedMotion),
                        Toggle(Setting::HighContrast),
                        Toggle(Setting::FairDeals),
                        Exit,
                    ],
                ],
            ),
            (Some(Overlay::Page(Page::Records)), _) => rows(RIGHT_BUTTONS, &[&[], &[Menu], &[]]),
            (Some(Overlay::Page(page)), _) => {
                let mut others = vec![Page::Rules, Page::Keys, Page::Gamepad];
                others.retain(|&other| other != page);
                rows(RIGHT_BUTTONS, &[&[Menu], &[Open(others[0])], &[Open(others[1])]])
            }
            (None, Screen::Strip) => Vec::new(),
            (None, Screen::Grid) => {
                let onward = if self.status() == Status::Playing { Hint } else { Next };
                rows(GRID_BUTTONS, &[&[Undo, Redo, onward, Retry], &[Reset, Switch, Menu, Exit]])
            }
            (None, Screen::Win(_)) => [
                rows(RIGHT_BUTTONS, &[&[Next], &[Switch], &[Exit]]),
                rows(LEFT_BUTTONS, &[&[Undo], &[Retry], &[Menu]]),
            ]
            .concat(),
        }
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        self.objection(command).is_none()
    }
}

/// Fills `area` with rows of buttons.
fn rows(area: Area, rows: &[&[Command]]) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (row, commands) in (0..).zip(rows) {
        for (column, &command) in (0..).zip(*commands) {
            let area = area.part((column, commands.len() as i32), (row, rows.len() as i32), GAP);
            buttons.push(Button { area, command });
        }
    }
    buttons
}

/// The button next to the one of `from`. Past an edge it comes around to the other side.
pub fn neighbor(buttons: &[Button], from: Command, direction: Direction) -> Command {
    let Some(start) = buttons.iter().find(|button| button.command == from).map(|button| button.area.center())
    else {
        return from;
    };
    let (right, up) = direction.step();
    let ranked = buttons.iter().filter_map(|button| {
        let (dx, dy) = (button.area.center().x - start.x, button.area.center().y - start.y);
        let ahead = dx * i32::from(right) - dy * i32::from(up);
        let in_reach = if up == 0 { dy.abs() < GAP } else { dy.abs() >= GAP };
        (in_reach && ahead != 0).then_some(((ahead < 0, ahead, dx.abs()), button.command))
    });
    ranked.min_by_key(|&(rank, _)| rank).map_or(from, |(_, command)| command)
}
