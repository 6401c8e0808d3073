//! An arena of `duel` that the learner's functions draw.
//!
//! `world` loads the models, and `view` describes one frame. Both describe themselves twice: for
//! `harness/arena_frame.rs`, and for the library, which is timed too. `walk` is the game.

mod statue;
mod view;
mod walk;
mod world;

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gamelib::text::{print, print_error};
use gamelib::three_d::thread_count;
use gamelib::{Config, Image, Result};

use super::{Options, Renderer, play, time_table};
use crate::catalog::three_d::tiles::{BIN_TRIANGLES, DRAW_TILE};
use crate::check;
use crate::program::Program;
use crate::protocol::Call;
use crate::source::Folder;
use view::View;
use walk::Walk;
use world::World;

const WINDOW: (usize, usize) = (640, 360);
const SAVED_PICTURE: (usize, usize) = (1280, 720);
/// Other programs can only make a measurement longer, so we keep the shortest of a few.
const TIMED_FRAMES: usize = 3;

pub fn arena(folder: &Folder, options: Options) -> Result<Option<Image>> {
    print_error("Checking and compiling your renderer...");
    let mut program = Program::of_arena(folder)?;
    let has_tiles = check::passes(&BIN_TRIANGLES, folder)? && check::passes(&DRAW_TILE, folder)?;
    if !has_tiles {
        // These two are never called, but the program needs them to compile.
        program.borrow(&BIN_TRIANGLES, false)?;
        program.borrow(&DRAW_TILE, false)?;
    }
    let (renderer, world) = (Renderer::start(program, folder)?, World::load()?);
    let view = View::first(has_tiles);
    renderer
        .render(&mut Image::new(1, 1), Call::new(&[&view.for_learner(), &world.for_learner()?]));
    let times = measure(&renderer, &world, view)?;
    renderer.finish()?;
    print(&format!("One frame of {}×{} pixels:\n{}\n", WINDOW.0, WINDOW.1, times.join("\n")))?;

    let (walls, last_view) = (world::walls()?, Rc::new(Cell::new(view)));
    let config = Config::new("your-arena", WINDOW.0, WINDOW.1).title("Your arena");
    let config = config.variable_step(Duration::from_millis(250)).demo("gamelib-replay 3\n1 end");
    play(config, options, &renderer, |has_window| {
        Walk::new(renderer.clone(), walls.clone(), last_view.clone(), has_window)
    })?;

    let mut picture = Image::new(SAVED_PICTURE.0, SAVED_PICTURE.1);
    renderer.render(&mut picture, last_view.get().with_sharp_shadows().for_learner());
    renderer.finish().map(|()| Some(picture))
}

fn measure(renderer: &Renderer, world: &World, view: View) -> Result<Vec<String>> {
    let mut picture = Image::new(WINDOW.0, WINDOW.1);
    let mut shortest = |draw: &dyn Fn(&mut Image) -> Duration| {
        (0..TIMED_FRAMES).map(|_| draw(&mut picture)).min().unwrap_or_default()
    };
    let yours = |picture: &mut Image, view: View| renderer.render(picture, view.for_learner());
    let ours = |picture: &mut Image, is_plain: bool| {
        let (scene, mut canvas, began) = (view.scene(world), picture.canvas(), Instant::now());
        let mut canvas = if is_plain { canvas.with_plain_loops() } else { canvas };
        canvas.draw_scene(&scene, &view.camera);
        began.elapsed()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (tiles, kernels) = (
        format!("your tiles (threads: {cores})"),
        format!("kernels (threads: {})", thread_count()?),
    );
    let mut times = vec![("your first version", shortest(&|it| yours(it, view.without_tiles())))];
    if view.uses_tiles() {
        times.push((&tiles, shortest(&|it| yours(it, view))));
    }
    times.push(("plain", shortest(&|it| ours(it, true))));
    times.push((&kernels, shortest(&|it| ours(it, false))));
    Ok(time_table(&times))
}
