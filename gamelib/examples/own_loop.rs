//! This program has its own main loop, instead of calling `gamelib::run`. Press Escape to end it.

use gamelib::{Config, Framework, Key, Launch, Window};

fn main() -> gamelib::Result<()> {
    let mut window = Window::open(Launch::from_command_line(Config::new("own-loop", 256, 256))?)?;
    let (framework, mut blue) = (Framework::instance(), 0);
    while window.poll() && !framework.is_key_triggered(Key::Escape) {
        for (index, pixel) in (0..).zip(framework.video_memory().iter_mut()) {
            *pixel = index << 8 | blue;
        }
        blue = (blue + 2) % 256;
        window.present();
    }
    window.close().map(drop)
}
