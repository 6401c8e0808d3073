//! Reads the query in the page's address, such as `?seed=7&play`. It replaces the command line.

use super::bridge::{ask_page, tell_page};
use crate::error::Error;
use crate::framework::{Config, Options};
use crate::replay::unescape;
use crate::text::excerpt;

/// The framework's options that work in a page.
const PAGE_OPTIONS: [&str; 10] = [
    "seed",
    "play",
    "mute",
    "demo",
    "headless",
    "frames",
    "report",
    "inspect-at",
    "history",
    "draw-every",
];
/// Other sites add parameters with these prefixes to a link. They are ignored without a message.
const TRACKING_PREFIXES: [&str; 6] = ["utm_", "fbclid", "gclid", "igsh", "mc_", "ref"];

pub fn read_options(config: &Config) -> Options {
    std::panic::set_hook(Box::new(|panic| tell_page("error", &panic.to_string())));
    let mut options = Options::default();
    for line in ask_page("options").lines() {
        let (name, value) = line.split_once(' ').unwrap_or((line, ""));
        let name = unescape(name);
        if config.declares(&name) || PAGE_OPTIONS.contains(&name.as_str()) {
            options.0.push((name, unescape(value).into()));
        } else if !TRACKING_PREFIXES.iter().any(|start| name.starts_with(start)) {
            let own = config.options.iter().map(|option| option.name);
            let known = Vec::from_iter(own.chain(PAGE_OPTIONS)).join(", ");
            let name = excerpt(&name);
            tell_page("notice", &format!("The address has `{name}`, which is none of {known}."));
        }
    }
    options
}

pub fn show_error(error: &Error) {
    if !error.is_usage() {
        return tell_page("error", &error.to_string());
    }
    // The messages are written for a command line, so they are adapted here.
    let problem = error.to_string().replace(" (see --help)", "").replace("--", "?");
    tell_page("wrong-address", &format!("Something is wrong in this page's address: {problem}"));
}
