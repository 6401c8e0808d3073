//! [`Window`], for a program that writes its own main loop.

use super::host::Host;
use crate::error::Result;
use crate::framework::Report;
use crate::platform::game_loop::GameLoop;
use crate::platform::launch::Launch;
use crate::text::print_error;

/// A window for a program that writes its own main loop.
///
/// The options, replays and keys that every game has also work here. A web page cannot wait in a
/// loop, so this type does not exist in a browser.
///
/// ```
/// use gamelib::{Config, Framework, Launch, Window};
/// # let launch = Launch::new(Config::new("line", 320, 240), ["--headless", "--frames", "3"])?;
/// # #[cfg(any())]
/// let launch = Launch::from_command_line(Config::new("line", 320, 240))?;
/// let mut window = Window::open(launch)?;
/// let mut x = 0;
/// while window.poll() {
///     Framework::instance().video_memory()[120 * 320 + x % 320] = 0xFFFF_FFFF;
///     x += 1;
///     window.present();
/// }
/// let report = window.close()?;
/// # assert_eq!(report.get("frames"), Some("3"));
/// # assert_eq!(report.screen().unwrap().pixels().iter().filter(|&&it| it == !0).count(), 3);
/// # Ok::<(), gamelib::Error>(())
/// ```
pub struct Window {
    game: GameLoop,
    host: Host,
}

impl Window {
    /// Creates the [`Framework`](crate::Framework), and opens the window.
    pub fn open(launch: Launch) -> Result<Self> {
        let (mut host, mut game) = (Host::new(), launch.start(|| Ok(|| {}))?);
        host.begin_game(&mut game)?;
        Ok(Self { game, host })
    }

    /// Waits until a frame is due, and reads its input. Returns `false` when the run has ended.
    ///
    /// # Panics
    /// If the program still holds the [`VideoMemory`](crate::VideoMemory).
    pub fn poll(&mut self) -> bool {
        self.host.wait_for_frame(&mut self.game)
    }

    /// Ends the frame, and shows it.
    ///
    /// # Panics
    /// If the program still holds the [`VideoMemory`](crate::VideoMemory).
    pub fn present(&mut self) {
        self.host.present(&mut self.game);
    }

    /// Writes the run's output files, and closes the window. Dropping the window does the same,
    /// but then an error is printed and not returned.
    pub fn close(mut self) -> Result<Report> {
        self.host.finish_game(&mut self.game).expect("only `close` and `drop` finish the game")
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.host.finish_after_panic(&self.game);
        } else if let Some(Err(error)) = self.host.finish_game(&mut self.game) {
            print_error(&format!("error: {error}"));
        }
    }
}
