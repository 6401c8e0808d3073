//! Shows the learner's cube while it rotates.

use gamelib::three_d::vec3;
use gamelib::{Config, Framework, Image, Result};

use super::{Options, Renderer, play};
use crate::catalog::{self, fixtures};
use crate::program::Program;
use crate::protocol::Call;
use crate::source::Folder;

pub fn spin(folder: &Folder, options: Options) -> Result<Option<Image>> {
    let renderer = Renderer::start(Program::of_exercise(catalog::find("cube")?, folder)?, folder)?;
    let config =
        Config::new("your-cube", 240, 180).title("Your cube").demo("gamelib-replay 3\n45 end");
    let author = renderer.start_of("cube");
    play(config, options, &renderer, |_| {
        let (renderer, texture) = (renderer.clone(), fixtures::texture());
        let background = fixtures::checkered(240, 180);
        move || {
            let (seconds, mut picture) =
                (Framework::instance().time().as_secs_f32(), background.clone());
            let call =
                Call::new(&[&texture, &vec3(0.0, 0.0, 4.2), &(0.9 * seconds), &(-0.6 * seconds)]);
            renderer.render(&mut picture, call);
            renderer.end_if_needed();
            let mut vram = Framework::instance().video_memory();
            vram.canvas().blit(&background, (0, 0));
            author.draw_changes(&mut vram.canvas(), &background, &picture);
        }
    })
}
