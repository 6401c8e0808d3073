//! The tunes, and a sound for each event.

use gamelib::{Framework, Music, Result, Sound, Tone, Wave};

use super::rules::{Contest, Event, Mode, Outcome};

const TUNES: [&str; 6] = [
    include_str!("../../../assets/bomber/surface.mml"),
    include_str!("../../../assets/bomber/depths.mml"),
    include_str!("../../../assets/bomber/battle.mml"),
    include_str!("../../../assets/bomber/title.mml"),
    "t170 @pulse o5 l12 c e g >c4< a b >c e2; @triangle v15 o3 c e f >c2",
    "t130 @pulse o4 l8 g f+ f e4 e-4 d2; @triangle v15 o3 l8 e e- d c4< b4 g2",
];
const BOOM: Tone = Tone::new(Wave::Noise, 1400.0, 0.55).slide_to(90.0).envelope(0.0, 0.5);

pub struct Sounds(Vec<Music>, Sound);

impl Sounds {
    pub fn new() -> Result<Self> {
        Ok(Self(TUNES.map(Music::from_mml).into_iter().collect::<Result<_>>()?, BOOM.into()))
    }

    /// Plays the tune and the events of a contest, or without one the title's tune.
    pub fn play(&self, contest: Option<&Contest>) {
        let (framework, Self(tunes, boom)) = (Framework::instance(), self);
        let Some(contest) = contest else { return framework.play_music(&tunes[3]) };
        framework.play_music(&match (contest.outcome, contest.mode) {
            (None, Mode::Campaign) => tunes[contest.field.stage.land % 2].clone(),
            (None, Mode::Battle(_)) => tunes[2].clone(),
            (Some(outcome), _) => tunes[4 + usize::from(outcome == Outcome::Lost)].clone().once(),
        });
        let glide = |wave, from, to, seconds| Tone::new(wave, from, seconds).slide_to(to).into();
        let note = |hertz| Tone::new(Wave::Triangle, hertz, 0.07);
        let mut has_boomed = false;
        for (event, _) in &contest.field.events {
            framework.play(&match event {
                // A chain is one bang, however many sticks it has.
                Event::Exploded(_) if !std::mem::replace(&mut has_boomed, true) => boom.clone(),
                Event::Exploded(_) | Event::Broke => continue,
                Event::Dropped => glide(Wave::Triangle, 420.0, 140.0, 0.09),
                Event::Collected(_) => Sound::from_iter([784.0, 988.0, 1319.0].map(note)),
                Event::Survived => glide(Wave::Triangle, 1400.0, 600.0, 0.15),
                Event::Died(..) => glide(Wave::Square, 700.0, 70.0, 0.5),
                Event::Defeated { .. } => glide(Wave::Triangle, 300.0, 1500.0, 0.2),
                Event::WallFell => glide(Wave::Noise, 300.0, 100.0, 0.1),
            });
        }
    }
}
