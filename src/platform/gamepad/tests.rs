//! Plays through SDL's virtual joystick, for which the crate has no safe wrapper.
#![expect(unsafe_code)]

use sdl2::sys;

use super::*;
use crate::app::Effect;
use crate::app::controls::gamepad::{FIRST_REPEAT, REPEAT};
use crate::app::scene::Widget;
use crate::app::tests::Player;
use crate::platform::queue::Queue;
use crate::platform::sdl_thread::with_sdl;

/// As many as SDL 3 has names for, of which a Steam Deck has most. SDL 2 knows the first 21.
const BUTTONS: i32 = 26;

struct Bench {
    pads: Gamepads,
    queue: Queue,
    player: Player,
    joystick: *mut sys::SDL_Joystick,
    now: Moment,
}

impl Bench {
    fn pump(&mut self) {
        while let Some(event) = self.queue.poll() {
            self.pads.translate(&event, self.now).into_iter().for_each(|input| self.player.send(input));
        }
    }

    fn plug_in(&mut self) -> i32 {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: the joystick subsystem is running, and both calls check their arguments.
        let (index, joystick) = unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, 6, BUTTONS, 0);
            (index, sys::SDL_JoystickOpen(index))
        };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        self.joystick = joystick;
        self.pump();
        index
    }

    fn unplug(&mut self, index: i32) {
        // SAFETY: as in `plug_in`. The joystick is not used again before the next one replaces it.
        assert_eq!(unsafe { sys::SDL_JoystickDetachVirtual(index) }, 0);
        self.pump();
    }

    fn set(&mut self, button: Button, down: bool) {
        self.set_numbered(button as i32, down);
    }

    fn set_numbered(&mut self, button: i32, down: bool) {
        // SAFETY: the joystick is open.
        let status = unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button, down.into()) };
        assert_eq!(status, 0);
        self.pump();
    }

    fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.set(button, true);
            self.set(button, false);
        }
    }

    fn lean(&mut self, axis: Axis, values: &[i16]) {
        for &value in values {
            // SAFETY: the joystick is open.
            let status = unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis as i32, value) };
            assert_eq!(status, 0);
            self.pump();
        }
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        self.pads.controls.repeat(self.now).into_iter().for_each(|input| self.player.send(input));
    }

    /// The middle one of the three boxes that are outlined.
    fn cursor(&self) -> i32 {
        let outlined =
            |widget| if let Widget::Outline { cells, .. } = widget { Some(cells[1].x / 200) } else { None };
        self.player.app.scene().widgets.into_iter().find_map(outlined).unwrap()
    }

    fn follow_hints(&mut self) {
        for _ in 0..20 {
            if !self.player.has_won() {
                self.tap(&[Button::X, Button::A]);
            }
        }
        assert!(self.player.has_won());
    }
}

#[test]
fn a_gamepad_alone_plays_the_game_and_can_be_plugged_in_and_out() {
    with_sdl(play_with_a_gamepad);
}

fn play_with_a_gamepad(sdl: &Sdl) {
    sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    let (pads, queue) = (Gamepads::start(sdl).unwrap(), Queue::new(sdl).unwrap());
    let player = Player::with_board("strip:0120120");
    let mut bench = Bench { pads, queue, player, joystick: std::ptr::null_mut(), now: Moment::default() };
    bench.player.send(Input::Fault(Part::Gamepad, Some(Text::quote("an earlier pad could not be opened"))));
    let index = bench.plug_in();
    assert!(bench.pads.any_attached() && bench.player.app.fault(Part::Gamepad).is_none());
    assert!(!bench.pads.is_in_use(bench.now));

    for extra in Button::Misc1 as i32..BUTTONS {
        bench.set_numbered(extra, true);
        bench.set_numbered(extra, false);
    }
    assert!(!bench.pads.is_in_use(bench.now), "the extra buttons do nothing");

    bench.tap(&[Button::DPadRight, Button::DPadRight, Button::DPadLeft, Button::A]);
    assert_eq!(bench.player.board(), "strip:1200120");
    assert!(bench.pads.is_in_use(bench.now) && !bench.pads.is_in_use(bench.now + IN_USE_FOR));
    for (button, board) in [
        (Button::LeftShoulder, "strip:0120120"),
        (Button::RightShoulder, "strip:1200120"),
        (Button::Y, "strip:0120120"),
        (Button::B, "strip:1200120"),
    ] {
        bench.tap(&[button]);
        assert_eq!(bench.player.board(), board);
    }

    bench.lean(Axis::LeftX, &[5000, 30_000, 15_000, 30_000, 0]);
    assert_eq!(bench.cursor(), 2, "a trembling push is one step");
    bench.lean(Axis::LeftX, &[i16::MIN, 0]);
    assert_eq!(bench.cursor(), 1);

    bench.set(Button::DPadRight, true);
    [REPEAT, FIRST_REPEAT, REPEAT].into_iter().for_each(|time| bench.wait(time));
    assert_eq!(bench.cursor(), 4, "a held button repeats after a delay");
    bench.unplug(index);
    bench.wait(FIRST_REPEAT);
    assert_eq!(bench.cursor(), 4);
    bench.player.expect("Gamepad disconnected");

    // The device index is the same again, and the instance id is not.
    let index = bench.plug_in();
    bench.follow_hints();
    bench.tap(&[Button::Back]);
    assert!(bench.player.title().contains("Grid"));
    bench.tap(&[Button::X]);
    for trigger in [Axis::TriggerLeft, Axis::TriggerRight] {
        bench.lean(trigger, &[i16::MIN, i16::MAX]);
        bench.player.expect("|After this move|");
        bench.lean(trigger, &[i16::MIN]);
        bench.player.expect("This move leads to a clear");
    }
    bench.follow_hints();
    bench.tap(&[
        Button::Start,
        Button::DPadLeft,
        Button::DPadLeft,
        Button::DPadLeft,
        Button::DPadUp,
        Button::A,
    ]);
    assert!(bench.player.effects.contains(&Effect::Exit));
    let open = bench.pads.open.len();
    bench.unplug(index);
    assert_eq!(bench.pads.open.len(), open - 1);
}
