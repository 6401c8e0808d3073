//! Shows the learner's cube while it rotates.

use gamelib::{Config, Framework, Image, Result};

use super::{Renderer, play};
use crate::catalog::{self, fixtures};
use crate::program::{Folder, Program};
use crate::protocol::{Call, Vec3};

pub fn spin(folder: &Folder, wants_window: bool) -> Result<Option<Image>> {
    let renderer = Renderer::start(Program::of_exercise(catalog::find("cube")?, folder)?, folder)?;
    let config =
        Config::new("your-cube", 240, 180).title("Your cube").demo("gamelib-replay 3\n45 end");
    play(config, wants_window, &renderer, |_| {
        let (renderer, texture) = (renderer.clone(), fixtures::texture());
        let background = fixtures::checkered(240, 180);
        move || {
            let seconds = Framework::instance().time().as_secs_f32();
            let call =
                Call::new(&[&texture, &Vec3([0.0, 0.0, 4.2]), &(0.9 * seconds), &(-0.6 * seconds)]);
            renderer.borrow_mut().render(&background, call);
        }
    })
}
