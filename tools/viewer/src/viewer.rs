//! The viewer's state, and what the input does to it.

use gamelib::text::print_error;
use gamelib::three_d::{Model, Scene3d, Vec3};
use gamelib::ui::palette::NIGHT;
use gamelib::{Color, Error, Framework, Game, Input, Key, Point, Report, Result, Vec2};

use crate::files::{DroppedFiles, Opened};
use crate::fit::{Fit, radius_of};
use crate::hud::{Choice, Hud, Status};
use crate::options::Options;
use crate::orbit::Orbit;
use crate::player::{Player, row_name};
use crate::scenery::{self, Scenery};
use crate::views::View;

const RADIANS_PER_PIXEL: f32 = 0.008;
const RADIANS_PER_SECOND: f32 = 1.8;
const ZOOM_STEPS_PER_SECOND: f32 = 8.0;
const TOUCH_CONTROLS: [(Key, &str); 4] =
    [(Key::S, "Zoom out"), (Key::W, "Zoom in"), (Key::Space, "Animation"), (Key::Enter, "View")];

pub struct Viewer {
    name: String,
    model: Model,
    fit: Fit,
    view: View,
    /// The model with the materials of the view.
    shown: Model,
    player: Player,
    orbit: Orbit,
    fov_degrees: f32,
    /// The position of the mouse or the finger in the previous frame, during a drag.
    dragged_from: Option<Point>,
    /// With `--unlit` or `--background`, there is no scenery.
    scenery: Option<Scenery>,
    background: Color,
    hud: Hud,
    dropped_files: DroppedFiles,
    /// The reason why the last dropped file was not opened.
    error: Option<Error>,
}

impl Viewer {
    pub fn new(Opened { name, model }: Opened, options: &Options) -> Result<Self> {
        let row = match &options.animation {
            Some(wanted) => {
                let found = model.animation(wanted)?;
                model.animations().iter().take_while(|it| it.name() != found.name()).count() + 1
            }
            None => usize::from(options.time.is_some() && !model.animations().is_empty()),
        };
        let view = options.view.unwrap_or(if options.is_unlit { View::Colors } else { View::Lit });
        let screen = Framework::instance().bounds();
        let mut viewer = Self {
            name,
            fit: Fit::of(&model),
            view,
            shown: view.apply(&model),
            model,
            player: Player::at(row, options.time.unwrap_or(0.0)),
            orbit: Orbit::framing(Vec3::ZERO, 1.0, options.fov_degrees, screen),
            fov_degrees: options.fov_degrees,
            dragged_from: None,
            scenery: (!options.is_unlit && options.background.is_none()).then(Scenery::new),
            background: options.background.unwrap_or(NIGHT),
            hud: Hud::new(!options.is_unlit),
            dropped_files: DroppedFiles::default(),
            error: None,
        };
        viewer.frame_model();
        if let Some(target) = options.target {
            viewer.orbit.target = viewer.fit.to_world(target);
        }
        if let Some(eye) = options.eye {
            viewer.orbit.move_to(viewer.fit.to_world(eye));
        }
        viewer.show_warnings();
        Ok(viewer)
    }

    /// Moves the camera so that it sees the whole model in its current pose.
    fn frame_model(&mut self) {
        let bounds = self.model.bounds(&self.player.pose(&self.model));
        let radius = radius_of(bounds).map_or(1.0, |radius| radius / self.fit.radius);
        let (center, screen) = (self.fit.to_world(bounds.center()), Framework::instance().bounds());
        self.orbit = Orbit::framing(center, radius, self.fov_degrees, screen);
    }

    fn show_warnings(&mut self) {
        let lines = Vec::from_iter(self.model.warnings().iter().map(|it| format!("warning: {it}")));
        lines.iter().for_each(|line| print_error(line));
        self.hud.show_messages(lines);
    }

    /// If the dropped file cannot be opened, the old model stays.
    fn open(&mut self, opened: Result<Opened>) {
        match opened {
            Ok(Opened { name, model }) => {
                (self.fit, self.shown) = (Fit::of(&model), self.view.apply(&model));
                (self.name, self.model, self.error) = (name, model, None);
                self.player = Player::default();
                self.frame_model();
                self.show_warnings();
            }
            Err(error) => {
                let line = format!("error: {error}");
                print_error(&line);
                self.hud.show_messages(vec![line]);
                self.error = Some(error);
            }
        }
    }

    fn choice_by_key(&self, input: &Input) -> Option<Choice> {
        let (row, rows) = (self.player.row, self.model.animations().len() + 1);
        if input.is_key_triggered(Key::Enter) {
            Some(Choice::View(self.view.next()))
        } else if input.is_key_repeated(Key::Space) {
            Some(Choice::Row((row + 1) % rows))
        } else {
            input.is_key_repeated(Key::Backspace).then_some(Choice::Row((row + rows - 1) % rows))
        }
    }

    fn move_camera(&mut self, framework: &Framework, input: &Input) {
        let axis = |less, more| f32::from(input.is_key_on(more)) - f32::from(input.is_key_on(less));
        let arrows = Vec2::new(axis(Key::Left, Key::Right), axis(Key::Down, Key::Up));
        self.orbit.turn(arrows * (RADIANS_PER_SECOND * framework.dt()));
        let zoom = axis(Key::S, Key::W) + axis(Key::Minus, Key::Equal);
        self.orbit.zoom(zoom * ZOOM_STEPS_PER_SECOND * framework.dt());
        if !self.hud.is_on_list(input.mouse().position, self.model.animations().len() + 1) {
            self.orbit.zoom(input.mouse().wheel as f32);
        }

        let is_panning = input.is_key_on(Key::MouseRight) || input.is_key_on(Key::MouseMiddle);
        let mouse = (is_panning || input.is_key_on(Key::MouseLeft)).then(|| input.mouse().position);
        let pointer = input.touch().map(|touch| touch.position).or(mouse);
        if let (Some(from), Some(to)) = (self.dragged_from, pointer) {
            let pixels = Vec2::from(to) - Vec2::from(from);
            match is_panning || input.is_key_on(Key::Shift) {
                true => self.orbit.pan(pixels, framework.bounds()),
                false => self.orbit.turn(Vec2::new(-pixels.x, pixels.y) * RADIANS_PER_PIXEL),
            }
        }
        self.dragged_from = pointer;
    }

    fn status(&self) -> Status<'_> {
        Status { name: &self.name, model: &self.model, view: self.view, player: &self.player }
    }
}

impl Game for Viewer {
    fn update(&mut self) {
        let framework = Framework::instance();
        let input = framework.input();
        // The first frame shows the pose of `--time`.
        if framework.frame() > 0 {
            self.player.advance(framework.dt(), &self.model);
        }
        if let Some(opened) = self.dropped_files.update(framework.dropped_file()) {
            self.open(opened);
        }
        let rows = self.model.animations().len() + 1;
        match self.hud.update(&input, self.player.row, rows).or(self.choice_by_key(&input)) {
            Some(Choice::Row(row)) => self.player.play(row, &self.model),
            Some(Choice::View(view)) => (self.view, self.shown) = (view, view.apply(&self.model)),
            None => {}
        }
        self.player.is_paused ^= input.is_letter_triggered('p');
        if input.is_letter_triggered('r') {
            self.frame_model();
        }
        self.move_camera(&framework, &input);
        framework.show_controls(&TOUCH_CONTROLS);
        if !self.player.is_moving() && !self.dropped_files.is_waiting() {
            framework.idle();
        }
    }

    fn draw(&mut self) {
        let (mut scene, camera) = (Scene3d::new(), self.orbit.camera());
        scenery::add_lights(&mut scene);
        if let Some(scenery) = &self.scenery {
            scenery.add_to(&mut scene, self.fit.ground, camera.eye());
        }
        scene.add_posed_model(&self.shown, &self.player.pose(&self.model), self.fit.transform());

        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(self.background);
        canvas.draw_scene(&scene, &camera);
        self.hud.draw(&mut canvas.named("text"), &self.status());
    }

    fn report(&self, report: &mut Report) {
        let position = |point| {
            let Vec3 { x, y, z } = self.fit.to_model(point);
            format!("{x},{y},{z}")
        };
        let row = self.player.row;
        report.add("model", &self.name);
        report.add("triangles", self.model.triangle_count());
        report.add("animations", self.model.animations().len());
        report.add("animation", if row > 0 { row_name(&self.model, row) } else { "none" });
        report.add("time", format!("{:.3}", self.player.seconds));
        report.add("view", self.view.name());
        report.add("eye", position(self.orbit.camera().eye()));
        report.add("target", position(self.orbit.target));
        report.add("warnings", self.model.warnings().len());
        report.add("error", self.error.as_ref().map_or("none".into(), Error::to_string));
    }
}
