//! The fighters, and how the computer plays each of them.

pub const ARENAS: [&str; 3] = ["Sunset Ruins", "Frost Station", "Neon Roof"];
/// The fighters 1 to 5 are the ladder. Fighter 0 is the first player, and fighter 6 is the second.
pub const RIVALS: usize = 5;

pub struct Fighter {
    pub name: &'static str,
    pub about: &'static str,
    /// An index into `ARENAS`.
    pub arena: usize,
    pub armor: f32,
    /// The walking speed, in metres per second.
    pub speed: f32,
    /// How many missiles it launches at once.
    pub volley: i32,
}

/// How the computer plays a fighter. It makes a new plan about once a second. `range` is the
/// distance that it likes to keep. Each other number is the chance that a plan includes that action.
#[derive(Clone, Copy)]
pub struct Style {
    pub range: f32,
    pub gun: f32,
    pub missiles: f32,
    pub flying: f32,
    pub dashing: f32,
    pub dodging: f32,
}

#[rustfmt::skip]
pub const FIGHTERS: [Fighter; RIVALS + 2] = [
    Fighter { name: "Rivet",  arena: 0, armor: 100.0, speed: 9.0,  volley: 4, about: "" },
    Fighter { name: "Tinpot", arena: 0, armor: 80.0,  speed: 5.5,  volley: 2, about: "It is slow, and never dodges." },
    Fighter { name: "Hornet", arena: 1, armor: 80.0,  speed: 9.0,  volley: 2, about: "It attacks from the air." },
    Fighter { name: "Anvil",  arena: 0, armor: 120.0, speed: 6.0,  volley: 6, about: "It fires missiles from afar." },
    Fighter { name: "Viper",  arena: 1, armor: 90.0,  speed: 10.5, volley: 2, about: "It dashes in, and stays near." },
    Fighter { name: "Zenith", arena: 2, armor: 110.0, speed: 10.0, volley: 5, about: "The champion does it all." },
    Fighter { name: "Ember",  arena: 0, armor: 100.0, speed: 9.0,  volley: 4, about: "" },
];

#[rustfmt::skip]
pub const STYLES: [Style; RIVALS + 1] = [
    Style { range: 14.0, gun: 0.85, missiles: 0.7, flying: 0.25, dashing: 0.3, dodging: 0.7 },
    Style { range: 13.0, gun: 0.35, missiles: 0.2, flying: 0.0,  dashing: 0.0, dodging: 0.0 },
    Style { range: 15.0, gun: 0.7,  missiles: 0.5, flying: 0.9,  dashing: 0.1, dodging: 0.2 },
    Style { range: 25.0, gun: 0.45, missiles: 1.0, flying: 0.0,  dashing: 0.0, dodging: 0.3 },
    Style { range: 8.0,  gun: 0.9,  missiles: 0.3, flying: 0.05, dashing: 0.8, dodging: 0.7 },
    Style { range: 15.0, gun: 1.0,  missiles: 0.9, flying: 0.3,  dashing: 0.4, dodging: 0.9 },
];
