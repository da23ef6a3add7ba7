//! The effects, as the mixer plays them.

use super::samples::CLICK;
use super::{every_tune, listen, loudness, peak, samples_in, sharpest_bend, strength};
use crate::app::{Music, Sound, Tune};
use crate::game::{Place, Stars, Volume};
use crate::sound::effects::blips;
use crate::sound::mixer::EFFECTS_CEILING;
use crate::sound::pitch::Key;
use crate::sound::{Mixer, reader, tunes};

const ALL: [Sound; 10] = [
    Sound::Shift { column: 0 },
    Sound::Shift { column: 13 },
    Sound::End,
    Sound::Pop { squares: 2 },
    Sound::Pop { squares: 625 },
    Sound::Denied,
    Sound::Deal,
    Sound::Wave,
    Sound::Win(Stars::NONE),
    Sound::Win(Stars::THREE),
];

fn playing(sound: Sound, tune: Tune, effects_volume: Volume) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set(Music { tune, volume: Volume::OFF, effects_volume, danger: Default::default() });
    mixer.play(sound);
    mixer
}

#[test]
fn every_effect_is_short_audible_and_fades_in_and_out() {
    for sound in ALL {
        let mut mixer = playing(sound, Tune::Menu, Volume::FULL);
        assert!(!mixer.is_silent());
        let samples = listen(&mut mixer, 2.0);
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(mixer.is_silent() && (0.2..0.3).contains(&peak(&samples)), "{sound:?}");
        assert!(peak(&samples[..5]) < 0.01 && peak(&samples[end - 5..]) < 0.01, "{sound:?}");
        assert!(sharpest_bend(&samples) < CLICK, "{sound:?}");
    }
}

#[test]
fn every_effect_is_in_the_key_of_every_tune() {
    let moves = (0..70).flat_map(|count| [Sound::Shift { column: count }, Sound::Pop { squares: count }]);
    for (name, score) in every_tune() {
        for blip in moves.clone().chain(ALL).flat_map(|sound| blips(sound, score.key)) {
            assert!(score.key.has(blip.from) && score.key.has(blip.to), "{name}: {blip:?}");
        }
    }
}

#[test]
fn the_mixer_takes_the_key_from_a_tune_that_is_not_heard() {
    for tune in (0..8).map(|place| Tune::Of(Place(place))).chain([Tune::Menu]) {
        let key = reader::read(tunes::text_of(tune).unwrap()).unwrap().key;
        let samples = listen(&mut playing(Sound::Shift { column: 6 }, tune, Volume::FULL), 0.15);
        assert!(strength(&samples, key.pentatonic(6).hertz()) > 0.15, "{tune:?}");
    }
}

#[test]
fn a_larger_group_pops_higher_and_each_box_has_its_own_note() {
    let pitch = |sound| blips(sound, Key::C_MAJOR).last().unwrap().to;
    assert!([2, 3, 4, 6, 12, 40].map(|squares| pitch(Sound::Pop { squares })).is_sorted_by(|a, b| a < b));
    assert!((0..14).map(|column| pitch(Sound::Shift { column })).is_sorted_by(|a, b| a < b));
}

#[test]
fn a_chime_comes_with_each_star() {
    for stars in 0..=3 {
        let samples = listen(&mut playing(Sound::Win(Stars::clamped(stars)), Tune::Menu, Volume::FULL), 2.0);
        let level = |seconds| loudness(&samples[samples_in(seconds)..][..samples_in(0.01)]);
        let chimes = [0.9, 1.2, 1.5].map(|start| level(start + 0.003) > 2.0 * level(start - 0.01));
        assert_eq!(chimes, [1, 2, 3].map(|star| star <= stars));
    }
}

#[test]
fn each_step_of_volume_is_about_5_decibels_and_off_is_nothing_at_all() {
    let level = |steps| loudness(&listen(&mut playing(Sound::Deal, Tune::Menu, Volume::clamped(steps)), 0.2));
    assert!((1..5).all(|steps| (1.6..1.8).contains(&(level(steps + 1) / level(steps)))));
    assert!(playing(Sound::Deal, Tune::Menu, Volume::OFF).is_silent());
}

#[test]
fn a_pile_of_effects_does_not_clip_and_ends_in_silence() {
    let mut mixer = playing(Sound::Deal, Tune::Menu, Volume::FULL);
    ALL.into_iter().cycle().take(200).for_each(|sound| mixer.play(sound));
    let samples = listen(&mut mixer, 2.0);
    assert!((0.4..=EFFECTS_CEILING).contains(&peak(&samples)));
    assert_eq!(samples.last(), Some(&0.0));
}
