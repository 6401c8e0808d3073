//! The tunes, and a sound for each event. A sound comes from the side where its event happened.

use gamelib::Wave::{self, Noise, Pulse, Square, Triangle};
use gamelib::three_d::Camera3d;
use gamelib::{Framework, Music, Playback, Rect, Result, Sound, Tone};

use super::rules::{Duel, EventKind, EventKind::*};

/// At this distance in metres, a sound has half its volume.
const HALF_VOLUME_DISTANCE: f32 = 22.0;

const fn glide(wave: Wave, from: f32, to: f32, seconds: f32, volume: f32) -> Tone {
    Tone::new(wave, from, seconds).slide_to(to).envelope(0.0, 0.9 * seconds).volume(volume)
}

/// The two tones of an event sound together.
#[rustfmt::skip]
const TONES: [(EventKind, [Tone; 2]); 13] = [
    (Stepped,    [glide(Triangle, 95.0, 45.0, 0.09, 0.3),  glide(Noise, 2500.0, 900.0, 0.03, 0.04)]),
    (Jumped,     [glide(Triangle, 110.0, 330.0, 0.2, 0.2), glide(Noise, 900.0, 3000.0, 0.25, 0.1)]),
    (Hovered,    [glide(Triangle, 70.0, 70.0, 0.25, 0.1),  glide(Noise, 1500.0, 1400.0, 0.3, 0.07)]),
    (Landed,     [glide(Triangle, 110.0, 35.0, 0.2, 0.5),  glide(Noise, 700.0, 200.0, 0.15, 0.15)]),
    (Dashed,     [glide(Noise, 6000.0, 1200.0, 0.4, 0.2),  glide(Pulse, 90.0, 180.0, 0.2, 0.08)]),
    (Locked,     [glide(Pulse, 1320.0, 1320.0, 0.05, 0.1), glide(Triangle, 1760.0, 1760.0, 0.2, 0.15)]),
    (Warned,     [glide(Square, 1480.0, 1480.0, 0.1, 0.1), glide(Pulse, 740.0, 740.0, 0.1, 0.05)]),
    (Fired,      [glide(Pulse, 950.0, 160.0, 0.09, 0.13),  glide(Noise, 5000.0, 1200.0, 0.06, 0.12)]),
    (Launched,   [glide(Noise, 1200.0, 4500.0, 0.4, 0.14), glide(Triangle, 180.0, 70.0, 0.1, 0.3)]),
    (Ricocheted, [glide(Noise, 7000.0, 3000.0, 0.04, 0.1), glide(Triangle, 2400.0, 1500.0, 0.07, 0.05)]),
    (Exploded,   [glide(Noise, 1100.0, 110.0, 0.55, 0.35), glide(Triangle, 120.0, 35.0, 0.35, 0.45)]),
    (Hurt,       [glide(Square, 620.0, 480.0, 0.07, 0.12), glide(Pulse, 1710.0, 1500.0, 0.1, 0.08)]),
    (Destroyed,  [glide(Noise, 1600.0, 50.0, 1.8, 0.55),   glide(Square, 220.0, 25.0, 1.2, 0.2)]),
];

pub struct Sounds {
    pub title: Music,
    arenas: [Music; 3],
    win: Music,
    loss: Music,
    effects: [(EventKind, [Sound; 2]); TONES.len()],
}

macro_rules! tune {
    ($name:literal) => {
        Music::from_mml(include_str!(concat!("../../../assets/duel/", $name, ".mml")))?
    };
}

impl Sounds {
    pub fn new() -> Result<Self> {
        let (title, arenas) = (tune!("title"), [tune!("mesa"), tune!("frost"), tune!("roof")]);
        let effects = TONES.map(|(kind, tones)| (kind, tones.map(Sound::from)));
        Ok(Self { title, arenas, win: tune!("win").once(), loss: tune!("loss").once(), effects })
    }

    /// On a split screen, the nearer camera hears each sound.
    pub fn play(&self, duel: &Duel, cameras: &[(Rect, Camera3d)]) {
        let framework = Framework::instance();
        framework.play_music(match (duel.result_ticks, duel.round_winner) {
            (None, _) => &self.arenas[duel.setup.arena],
            (_, Some(winner)) if winner == 0 || duel.setup.people != 1 => &self.win,
            _ => &self.loss,
        });
        for event in duel.events.iter().filter(|it| it.kind != Warned || it.robot < cameras.len()) {
            let ways = cameras.iter().map(|(_, it)| (event.position - it.eye(), it.right()));
            let nearest = ways.min_by(|a, b| a.0.length().total_cmp(&b.0.length()));
            let (way, right) = nearest.unwrap_or_default();
            let playback = Playback::new().pan(1.3 * way.normalize_or_zero().dot(right));
            let playback = playback.volume(1.0 / (1.0 + way.length() / HALF_VOLUME_DISTANCE));
            for sound in self.effects.iter().filter(|it| it.0 == event.kind).flat_map(|it| &it.1) {
                framework.play_with(sound, playback);
            }
        }
    }
}
