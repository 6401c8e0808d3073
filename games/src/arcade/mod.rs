//! The arcade is a menu that runs each game in the same window.

mod catalog;
mod contact_sheet;
mod menu;

use gamelib::text::print_error;
use gamelib::{Config, Host, Launch, Report, Result};

use catalog::GAMES;
use menu::Menu;

/// Describes the arcade's screen and its command line.
pub fn config() -> Config {
    Config::new("arcade", 1024, 680)
        .title("GameLib Arcade")
        .about("Choose one of nine games. Without a display, write a contact sheet of them.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("arcade\narcade --mute --assets my-art")
        .demo(include_str!("../../../assets/arcade/demo.replay"))
        .save_name("arcade")
        .pure_draw()
}

/// Shows the menu and runs the chosen game, again and again, until the player quits the menu.
pub fn run(mut launch: Launch) -> Result<Report> {
    let is_live = !["headless", "replay", "demo"].iter().any(|name| launch.flag(name));
    if is_live
        && ["record", "screenshot", "gif", "wav", "report"].iter().any(|name| launch.flag(name))
    {
        print_error(
            "warning: only the menu is recorded; for a game, start that game by its own name",
        );
    }
    let (mut host, mut selected) = (Host::new(), 0);
    loop {
        let next_menu = launch.hand_on(config())?;
        let (report, chosen) = match host.ask(launch, || Menu::new(selected), Menu::chosen) {
            Err(error) if error.is_no_display() => {
                print_error(
                    "There is no display, so here is a picture of each game playing its demo:",
                );
                return contact_sheet::write();
            }
            outcome => outcome?,
        };
        let Some(chosen) = chosen.filter(|_| is_live) else { return Ok(report) };
        let game = &GAMES[chosen];
        let played = next_menu.hand_on((game.config)()).and_then(|it| (game.run)(&mut host, it));
        match played {
            played if host.is_closed() => return played,
            Err(error) => print_error(&format!("error: {error}")),
            Ok(_) => {}
        }
        (launch, selected) = (next_menu, chosen);
    }
}
