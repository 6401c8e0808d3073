//! The tunes, and a sound for each event.

use gamelib::{Framework, Music, Result, Sound, Tone, Wave};

use super::rules::{Contest, Event, Mode, Outcome};

const BOOM: Tone = Tone::new(Wave::Noise, 1400.0, 0.55).slide_to(90.0).envelope(0.0, 0.5);

pub struct Sounds {
    pub title: Music,
    surface: Music,
    depths: Music,
    battle: Music,
    win: Music,
    loss: Music,
}

impl Sounds {
    pub fn new() -> Result<Self> {
        Ok(Self {
            title: Music::from_mml(include_str!("../../../assets/bomber/title.mml"))?,
            surface: Music::from_mml(include_str!("../../../assets/bomber/surface.mml"))?,
            depths: Music::from_mml(include_str!("../../../assets/bomber/depths.mml"))?,
            battle: Music::from_mml(include_str!("../../../assets/bomber/battle.mml"))?,
            win: Music::from_mml(include_str!("../../../assets/bomber/win.mml"))?.once(),
            loss: Music::from_mml(include_str!("../../../assets/bomber/loss.mml"))?.once(),
        })
    }

    /// Plays the tune and the events of a contest.
    pub fn play(&self, contest: &Contest) {
        let framework = Framework::instance();
        framework.play_music(match (contest.outcome, contest.mode) {
            (None, Mode::Campaign) => [&self.surface, &self.depths][contest.field.stage.land % 2],
            (None, Mode::Battle(..)) => &self.battle,
            (Some(Outcome::Won(_)), _) => &self.win,
            (Some(Outcome::Lost), _) => &self.loss,
        });
        let glide = |wave, from, to, seconds| Tone::new(wave, from, seconds).slide_to(to).into();
        let note = |hertz| Tone::new(Wave::Triangle, hertz, 0.07);
        let events = contest.field.events.iter().map(|(event, _)| event);
        let first_blast = events.clone().position(|event| matches!(event, Event::Exploded(_)));
        for (index, event) in events.enumerate() {
            framework.play(&match event {
                // A chain of explosions plays only one sound.
                Event::Exploded(_) if first_blast == Some(index) => BOOM.into(),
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
