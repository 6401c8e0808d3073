//! Parses the command line, which has both the framework's options and the game's options.

use std::ffi::OsString;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::error::{Error, Result};
use crate::framework::{Config, LICENSES, Options};
use crate::text::{print, print_error};

/// Each entry has an option's name, the name of its value and its help. A flag has no value.
const FRAMEWORK_OPTIONS: [(&str, Option<&str>, &str); 20] = [
    ("scale", Some("N"), "Make the window N times as large as the game's screen"),
    ("fullscreen", None, "Start in full screen; the game remembers this"),
    ("seed", Some("N"), "Seed every random choice [default: random in a window, 0 headless]"),
    ("play", None, "Skip the title and begin playing"),
    ("mute", None, "Start without sound"),
    ("assets", Some("DIR"), "Use the pictures in DIR, and reload them when they change"),
    ("demo", None, "Play the replay that comes with the game"),
    ("record", Some("FILE"), "Write a replay of the run"),
    ("replay", Some("FILE"), "Play a replay"),
    (
        "headless",
        None,
        "Run at full speed with no window or sound, until the replay ends or for 600 frames",
    ),
    ("frames", Some("N"), "Stop after N frames"),
    ("draw-every", Some("N"), "Draw only every Nth frame, as a slow machine might"),
    ("screenshot", Some("FILE.png"), "Save the last frame as a picture"),
    ("gif", Some("FILE.gif"), "Save the whole run as an animation"),
    ("wav", Some("FILE.wav"), "Save the run's sound"),
    ("report", None, "At exit, print the state as `key: value` lines"),
    (
        "inspect-at",
        Some("FRAME"),
        "Fast-forward to that frame of the replay, and open the inspector",
    ),
    ("history", Some("SECONDS"), "How far back the inspector can go [default: 10, headless 0]"),
    ("trace-pixel", Some("X,Y"), "At exit, print each write to that pixel in the last frame"),
    ("licenses", None, "Print the licences of this program and its libraries"),
];

/// Reads the program's command line. For `--help`, `--version`, `--licenses` or a wrong command
/// line, this prints a message and ends the program.
pub fn read_options(config: &Config) -> Options {
    let options = values(&command(config).get_matches_from(std::env::args_os().skip(1)));
    if options.of_framework(config).has("licenses") {
        if let Err(error) = print(config.licenses.unwrap_or(LICENSES)) {
            print_error(&format!("error: {error}"));
            std::process::exit(1);
        }
        std::process::exit(0);
    }
    options
}

pub fn parse_options(config: &Config, arguments: Vec<OsString>) -> Result<Options> {
    let wrong = |cause: clap::Error| Error::usage(cause.to_string().trim_start_matches("error: "));
    Ok(values(&command(config).try_get_matches_from(arguments).map_err(wrong)?))
}

fn command(config: &Config) -> Command {
    let name = config.name;
    let mut examples = String::new();
    for line in config.examples.lines() {
        examples += &format!("  {}\n", line.trim());
    }
    examples += &format!("  {name} --record run.replay\n");
    examples += &format!("  {name} --replay run.replay --headless --screenshot end.png --report\n");
    let keys = "In the window: F2 screenshot, F3 statistics, F4 mute, F8 and F9 volumes, F11 full screen,\nF12 inspector.";

    let games = config.options.iter().map(|option| {
        let argument = argument(option.name, option.value_name, option.help);
        // `-5,0,5` can be a value. But a word such as `--print` means that the value is missing.
        let not_an_option = |value: OsString| match value.as_encoded_bytes() {
            [b'-', b'-', b'a'..=b'z', ..] => Err("its value is missing"),
            _ => Ok(value),
        };
        match (option.is_positional, option.value_name) {
            (true, _) => argument,
            (false, None) => argument.long(option.name),
            (false, Some(_)) => argument
                .long(option.name)
                .allow_hyphen_values(true)
                .value_parser(OsStringValueParser::new().try_map(not_an_option)),
        }
    });
    let frameworks = FRAMEWORK_OPTIONS.into_iter().filter(|(name, ..)| !config.declares(name));
    let frameworks = frameworks.map(|(name, value_name, help)| {
        let argument =
            argument(name, value_name, help).long(name).help_heading("Options of every game");
        match name {
            "demo" => argument.conflicts_with("replay").hide(config.demo.is_none()),
            _ => argument,
        }
    });
    Command::new(name)
        .no_binary_name(true)
        .bin_name(name)
        .about(config.about)
        .version(config.version)
        .after_help(format!("Examples:\n{examples}\n{keys}"))
        .args_override_self(true)
        .args(games)
        .args(frameworks)
}

fn argument(name: &'static str, value_name: Option<&'static str>, help: &'static str) -> Arg {
    let argument =
        Arg::new(name).help(help).action(ArgAction::Set).value_parser(value_parser!(OsString));
    match value_name {
        Some(value_name) => argument.value_name(value_name).allow_negative_numbers(true),
        None => argument.num_args(0).default_missing_value(""),
    }
}

fn values(matches: &ArgMatches) -> Options {
    let value =
        |id: &clap::Id| Some((id.to_string(), matches.get_one::<OsString>(id.as_str())?.clone()));
    Options(matches.ids().filter_map(value).collect())
}
