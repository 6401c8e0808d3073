//! The page's query, such as `?seed=7&play`, which stands in for the command line.

use super::bridge::{ask_page, tell_page};
use crate::error::Error;
use crate::framework::{Config, Options};
use crate::replay::unescape;
use crate::text::excerpt;

/// Those of the framework's options that mean something in a page.
const KNOWN: [&str; 9] =
    ["seed", "play", "mute", "demo", "headless", "frames", "report", "inspect-at", "history"];
/// What other sites add to a link that is shared on them.
const TRACKERS: [&str; 6] = ["utm_", "fbclid", "gclid", "igsh", "mc_", "ref"];

pub fn read_options(config: &Config) -> Options {
    std::panic::set_hook(Box::new(|panic| tell_page("error", &panic.to_string())));
    let mut options = Options::default();
    for line in ask_page("options").lines() {
        let (name, value) = line.split_once(' ').unwrap_or((line, ""));
        let name = unescape(name);
        if config.declares(&name) || KNOWN.contains(&name.as_str()) {
            options.0.insert(name, unescape(value).into());
        } else if !TRACKERS.iter().any(|start| name.starts_with(start)) {
            let own = config.options.iter().map(|option| option.name);
            let (name, known) = (excerpt(&name), Vec::from_iter(own.chain(KNOWN)).join(", "));
            tell_page("notice", &format!("The address has `{name}`, which is none of {known}."));
        }
    }
    options
}

pub fn show_error(error: &Error) {
    if !error.is_usage() {
        return tell_page("error", &error.to_string());
    }
    // The games word these for a command line.
    let problem = error.to_string().replace(" (see --help)", "").replace("--", "?");
    tell_page("wrong-address", &format!("Something is wrong in this page's address: {problem}"));
}
