//! SDL's sound driver and device. The crate's own types can't leave the main thread, so these call
//! SDL directly.
#![expect(unsafe_code)]

use std::ffi::CStr;
use std::ptr;

use sdl2::sys;

use crate::sound::SAMPLE_RATE;

pub struct Driver(());

impl Driver {
    pub fn start() -> Result<Self, String> {
        // SAFETY: starting a part of SDL must not overlap with starting or ending another. The main
        // thread does neither while the sound thread lives.
        let status = unsafe { sys::SDL_InitSubSystem(sys::SDL_INIT_AUDIO) };
        if status == 0 { Ok(Self(())) } else { Err(sdl2::get_error()) }
    }

    pub fn name(&self) -> String {
        // SAFETY: the result is null or a static NUL-terminated string.
        unsafe {
            let name = sys::SDL_GetCurrentAudioDriver();
            if name.is_null() { String::new() } else { CStr::from_ptr(name).to_string_lossy().into_owned() }
        }
    }

    pub fn open(&self) -> Result<Device, String> {
        let wanted = sys::SDL_AudioSpec {
            freq: SAMPLE_RATE as i32,
            format: sys::AUDIO_F32SYS as u16,
            channels: 1,
            silence: 0,
            samples: 512,
            padding: 0,
            size: 0,
            callback: None,
            userdata: ptr::null_mut(),
        };
        // SAFETY: `wanted` outlives the call. A null name asks for the default device, and with no
        // changes allowed there is no need for the other description.
        match unsafe { sys::SDL_OpenAudioDevice(ptr::null(), 0, &wanted, ptr::null_mut(), 0) } {
            0 => Err(sdl2::get_error()),
            id => {
                // SAFETY: SDL checks the number.
                unsafe { sys::SDL_PauseAudioDevice(id, 0) };
                Ok(Device(id))
            }
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // SAFETY: as in `start`.
        unsafe { sys::SDL_QuitSubSystem(sys::SDL_INIT_AUDIO) }
    }
}

/// SDL checks a device's number in every call, so one that has outlived its driver does nothing.
pub struct Device(sys::SDL_AudioDeviceID);

impl Device {
    pub fn is_lost(&self) -> bool {
        // SAFETY: SDL checks the number.
        unsafe { sys::SDL_GetAudioDeviceStatus(self.0) == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED }
    }

    pub fn samples_waiting(&self) -> usize {
        // SAFETY: SDL checks the number.
        unsafe { sys::SDL_GetQueuedAudioSize(self.0) as usize / size_of::<f32>() }
    }

    /// Samples that SDL has no memory for are dropped.
    pub fn add(&self, samples: &[f32]) {
        // SAFETY: SDL copies that many bytes, which is the size of the slice.
        unsafe { sys::SDL_QueueAudio(self.0, samples.as_ptr().cast(), size_of_val(samples) as u32) };
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: SDL checks the number.
        unsafe { sys::SDL_CloseAudioDevice(self.0) }
    }
}
