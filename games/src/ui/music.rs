//! A game's tune, and the rows of a pause menu that set the two volumes.

use gamelib::ui::Dialog;
use gamelib::{Framework, Music};

/// How long the tune takes to die away when the game is over.
const ENDING_SECONDS: f32 = 1.5;

#[derive(Clone, Copy)]
pub enum Volume {
    Music,
    Effects,
}

impl Volume {
    pub fn step(self) {
        match self {
            Self::Music => Framework::instance().step_music_volume(),
            Self::Effects => Framework::instance().step_effects_volume(),
        }
    }
}

/// A pause menu with these three choices, of which the first resumes, and then the volumes.
pub fn pause_menu<T: Copy>(choices: [(&str, T); 3], volume: fn(Volume) -> T) -> Dialog<T> {
    let mut rows = choices.to_vec();
    // A replay of version 1 was recorded without them.
    if Framework::instance().replay_version() >= 2 {
        rows.extend([("", volume(Volume::Music)), ("", volume(Volume::Effects))]);
    }
    let mut menu = Dialog::pause("Paused", &rows, choices[0].1);
    show_volumes(&mut menu);
    menu
}

/// Call it in each frame of a [`pause_menu`], since F8 and F9 change the volumes too.
pub fn show_volumes<T: Copy>(menu: &mut Dialog<T>) {
    let framework = Framework::instance();
    let volumes = [("Music", framework.music_volume()), ("Effects", framework.effects_volume())];
    for (row, (name, volume)) in (3..).zip(volumes) {
        menu.relabel(row, &format!("{name} {}%", (100.0 * volume + 0.5) as u32));
    }
}

/// Call it in every frame.
pub fn play_tune(tune: &Music, is_paused: bool, is_over: bool) {
    let framework = Framework::instance();
    if is_over {
        framework.fade_out_music(ENDING_SECONDS);
    } else if is_paused {
        framework.pause_music();
    } else {
        framework.play_music(tune);
    }
}
