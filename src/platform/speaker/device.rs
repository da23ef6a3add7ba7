//! SDL's sound driver and device. The crate's own types can't leave the main thread, so these call
//! SDL directly.
#![expect(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};
use std::ptr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sdl2::sys;

use crate::platform::mailbox::Mailbox;
use crate::sound::{Mixer, SAMPLE_RATE};

/// How many samples SDL asks for at a time: 23 ms. Fewer would cost more CPU and risk gaps, and with more
/// an effect would lag behind its move.
const BUFFER: u16 = 1024;

/// The mixer, which an open device plays from on a thread of SDL's.
#[derive(Clone, Default)]
pub struct Source(Arc<Mutex<Mixer>>);

impl Source {
    /// The device waits for as long as this is held.
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How much of the system's list of devices has gone.
pub enum Gone {
    Nothing,
    Part,
    All,
}

/// It starts and ends while the event loop is paused. SDL 3 takes the driver's lock whenever it looks for
/// events, and if that lock is made or freed just then, the game hangs or crashes.
pub struct Driver {
    mailbox: Mailbox,
    /// How many devices there were at the last look.
    devices: usize,
}

impl Driver {
    pub fn start(mailbox: &Mailbox) -> Result<Self, String> {
        // SAFETY: starting a part of SDL must not overlap with starting or ending another. The main
        // thread does neither while the sound thread lives.
        let status = mailbox.while_paused(|| unsafe { sys::SDL_InitSubSystem(sys::SDL_INIT_AUDIO) });
        if status != 0 {
            return Err(sdl2::get_error());
        }
        Ok(Self { mailbox: mailbox.clone(), devices: count_devices() })
    }

    /// Since the start, or since this was last asked.
    pub fn gone(&mut self) -> Gone {
        let before = std::mem::replace(&mut self.devices, count_devices());
        match self.devices {
            now if now >= before => Gone::Nothing,
            0 => Gone::All,
            _ => Gone::Part,
        }
    }

    pub fn name(&self) -> String {
        // SAFETY: the result is null or a static NUL-terminated string.
        unsafe {
            let name = sys::SDL_GetCurrentAudioDriver();
            if name.is_null() { String::new() } else { CStr::from_ptr(name).to_string_lossy().into_owned() }
        }
    }

    pub fn open(&self, source: &Source) -> Result<Device, String> {
        let wanted = sys::SDL_AudioSpec {
            freq: SAMPLE_RATE as i32,
            format: sys::AUDIO_F32SYS as u16,
            channels: 1,
            silence: 0,
            samples: BUFFER,
            padding: 0,
            size: 0,
            callback: Some(fill),
            userdata: Arc::as_ptr(&source.0).cast_mut().cast(),
        };
        // SAFETY: `wanted` outlives the call. A null name asks for the default device, and with no
        // changes allowed there is no need for the other description.
        match unsafe { sys::SDL_OpenAudioDevice(ptr::null(), 0, &wanted, ptr::null_mut(), 0) } {
            0 => Err(sdl2::get_error()),
            id => {
                // SAFETY: SDL checks the number.
                unsafe { sys::SDL_PauseAudioDevice(id, 0) };
                Ok(Device { id, _source: source.clone() })
            }
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // SAFETY: as in `start`.
        self.mailbox.while_paused(|| unsafe { sys::SDL_QuitSubSystem(sys::SDL_INIT_AUDIO) });
    }
}

/// A driver that can't list its devices has none, and may still open the default one.
fn count_devices() -> usize {
    // SAFETY: SDL checks that a driver is running, and locks its list.
    usize::try_from(unsafe { sys::SDL_GetNumAudioDevices(0) }).unwrap_or(0)
}

/// `mixer` must point to a live `Mutex<Mixer>`, and `stream` to so many bytes that nothing else uses.
unsafe extern "C" fn fill(mixer: *mut c_void, stream: *mut u8, bytes: c_int) {
    let bytes = usize::try_from(bytes).unwrap_or(0);
    // SAFETY: the `Device` keeps the mixer until it is closed, and closing waits for this call. SDL's
    // buffer may be uninitialized, so it is zeroed first, and any four bytes are an `f32`.
    let (mixer, (_, samples, _)) = unsafe {
        stream.write_bytes(0, bytes);
        (&*mixer.cast::<Mutex<Mixer>>(), std::slice::from_raw_parts_mut(stream, bytes).align_to_mut())
    };
    mixer.lock().unwrap_or_else(PoisonError::into_inner).fill(samples);
}

/// SDL checks a device's number in every call, so one that has outlived its driver does nothing.
pub struct Device {
    id: sys::SDL_AudioDeviceID,
    /// SDL has a pointer into it.
    _source: Source,
}

impl Device {
    /// On top of SDL 3 this never says so. There a lost device plays on unheard, and only the list shows it.
    pub fn is_lost(&self) -> bool {
        // SAFETY: SDL checks the number.
        unsafe { sys::SDL_GetAudioDeviceStatus(self.id) == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: SDL checks the number.
        unsafe { sys::SDL_CloseAudioDevice(self.id) }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use sdl2::hint::{self, Hint};

    use super::*;
    use crate::platform::mailbox::Mail;
    use crate::platform::queue::Queue;
    use crate::platform::sdl_thread::with_sdl;

    /// Without the pauses, SDL 3 does not survive this.
    #[test]
    fn the_driver_starts_and_ends_again_and_again_while_the_loop_takes_events() {
        const STARTS: usize = 2000;
        with_sdl(|sdl| {
            hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &Hint::Override);
            let mut queue = Queue::new(sdl).unwrap();
            let (mailbox, mail) = Mailbox::new(&sdl.event().unwrap()).unwrap();
            let start_and_end = move |_| assert_eq!(Driver::start(&mailbox).unwrap().name(), "dummy");
            let sound = thread::spawn(|| (0..STARTS).for_each(start_and_end));
            let mut pauses = 0;
            while !sound.is_finished() {
                queue.poll();
                if let Ok(Mail::Pause(pause)) = mail.try_recv() {
                    pause.wait();
                    pauses += 1;
                }
            }
            sound.join().unwrap();
            assert_eq!(pauses, 2 * STARTS);
        });
    }
}
