//! A Sokoban that the learner's functions draw. It compares their speed with the library's speed.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gamelib::{
    BlendMode, Canvas, Config, Framework, Game, Image, Key, Point, Rect, Result, Sprite, text,
};

use super::board::{Board, LEVELS};
use super::draw_list::{DrawList, FUNCTIONS};
use super::renderer::Author;
use super::{Options, Renderer, play, time_table};
use crate::catalog::fixtures::{self, BRICK, SLIME, STAR};
use crate::palette::{CYAN, DUSK, FOREST, GOLD, MIST, NIGHT, PAPER};
use crate::program::Program;
use crate::source::Folder;

const SCREEN: Rect = Rect::new(0, 0, 352, 336);
const CELL: i32 = 32;
const BOARD_CORNER: Point = Point::new(16, 32);
const NAMES: [&str; 3] = ["yours", "plain", "kernels"];
const STEPS: [(Key, (i32, i32)); 4] =
    [(Key::Left, (-1, 0)), (Key::Right, (1, 0)), (Key::Up, (0, -1)), (Key::Down, (0, 1))];
const DEMO: &str =
    "gamelib-replay 3\n5 tap Right\n10 tap Right\n15 tap Right\n20 tap Right\n60 end";

#[derive(Clone, Copy)]
struct Timings {
    /// The shortest time of each renderer. Other programs can only make a measurement longer.
    shortest: [Duration; 3],
    /// The number of frames in which the three renderers gave different pixels.
    differing_frames: u32,
}

#[derive(Clone)]
struct Sokoban {
    renderer: Rc<Renderer>,
    /// The learner's line for each function in `FUNCTIONS`.
    authors: Vec<Author>,
    timings: Rc<Cell<Timings>>,
    shows_times: bool,
    sheet: Image,
    font: Image,
    level: usize,
    /// The last board is the current board.
    history: Vec<Board>,
}

pub fn sokoban(folder: &Folder, options: Options) -> Result<Option<Image>> {
    let renderer = Renderer::start(Program::of_sokoban(folder)?, folder)?;
    let mut game = Sokoban {
        renderer: renderer.clone(),
        authors: Vec::new(),
        timings: Rc::new(Cell::new(Timings { shortest: [Duration::MAX; 3], differing_frames: 0 })),
        shows_times: false,
        sheet: fixtures::sheet(),
        font: fixtures::font(),
        level: 0,
        history: vec![Board::new(LEVELS[0])],
    };
    let first_calls = game.draw_list().single_calls().map(|calls| calls[0].clone());
    for (function, call) in FUNCTIONS.into_iter().zip(first_calls) {
        game.authors.push(renderer.writing_line(function, &blank(), call)?);
    }
    let config = Config::new("your-sokoban", SCREEN.width as usize, SCREEN.height as usize);
    let config = config.title("Your Sokoban").demo(DEMO);
    let last_frame =
        play(config, options, &renderer, |shows_times| Sokoban { shows_times, ..game.clone() })?;
    if let Some(lines) = game.timings.get().lines() {
        let (times, differing) = (lines.join("\n"), game.timings.get().differing_frames);
        text::print(&format!(
            "The fastest frame:\n{times}\nFrames with different pixels: {differing}\n"
        ))?;
    }
    Ok(last_frame)
}

fn blank() -> Image {
    Image::new(SCREEN.width as usize, SCREEN.height as usize)
}

impl Timings {
    /// Returns `None` until a frame has been timed.
    fn lines(&self) -> Option<Vec<String>> {
        (self.shortest[0] != Duration::MAX)
            .then(|| time_table(&Vec::from_iter(NAMES.into_iter().zip(self.shortest))))
    }
}

impl Sokoban {
    fn board(&self) -> &Board {
        self.history.last().expect("the start is never undone")
    }

    fn draw_list(&self) -> DrawList<'_> {
        let (board, moves) = (self.board(), self.history.len() - 1);
        let corner = |cell: &Point| BOARD_CORNER + Point::new(CELL * cell.x, CELL * cell.y);
        let goal = |cell| (Rect::new(0, 0, CELL, CELL).moved(corner(cell)).inset(2), FOREST);
        let floor = Rect::new(0, 0, 10 * CELL, 6 * CELL).moved(BOARD_CORNER);
        let line = |y, text: String, color| (text, (Point::new(16, y), color));
        let heading = format!("Level {} of {}    Moves {moves}", self.level + 1, LEVELS.len());
        let help = match board.is_solved() {
            true => line(230, "Solved! Enter: the next level".into(), GOLD),
            false => line(230, "Arrows: push   Z: undo   R: restart".into(), MIST),
        };
        let mut texts = vec![line(8, heading, PAPER), help];
        if let Some(times) = self.timings.get().lines().filter(|_| self.shows_times) {
            texts.extend((252..).step_by(16).zip(times).map(|(y, text)| line(y, text, CYAN)));
        }
        let backgrounds = [(SCREEN, NIGHT), (floor, DUSK)];
        let stars = board.stars.iter().map(|cell| (STAR, corner(cell)));
        DrawList {
            sheet: &self.sheet,
            font: &self.font,
            fills: backgrounds.into_iter().chain(board.goals.iter().map(goal)).collect(),
            tiles: board.walls.iter().map(|cell| (BRICK, corner(cell))).collect(),
            sprites: stars.chain([(SLIME, corner(&board.player))]).collect(),
            texts,
        }
    }

    /// Returns the learner's picture. The library draws the same list, and all three are timed.
    fn draw_and_compare(&self, draw_list: &DrawList) -> Image {
        let (mut picture, mut timings) = (blank(), self.timings.get());
        let yours = self.renderer.render(&mut picture, draw_list.for_learner());
        let mut is_same = true;
        let [plain, kernels] = [DrawList::draw_plain, DrawList::draw_with_kernels].map(|draw| {
            let mut ours = blank();
            ours.pixels_mut().fill(0);
            let (pixels, began) = (ours.pixels_mut(), Instant::now());
            draw(draw_list, pixels, SCREEN.width as usize);
            let time = began.elapsed();
            is_same &= ours == picture;
            time
        });
        for (best, latest) in timings.shortest.iter_mut().zip([yours, plain, kernels]) {
            *best = latest.min(*best);
        }
        timings.differing_frames += u32::from(!is_same);
        self.timings.set(timings);
        picture
    }

    /// Makes one call at a time, so that the inspector can show each of them.
    fn draw_in_steps(&self, draw_list: &DrawList, canvas: &mut Canvas) {
        let mut picture = blank();
        for (author, calls) in self.authors.iter().zip(draw_list.single_calls()) {
            for call in calls {
                let old = picture.clone();
                self.renderer.render(&mut picture, call);
                author.draw_changes(canvas, &old, &picture);
            }
        }
    }
}

impl Game for Sokoban {
    fn update(&mut self) {
        self.renderer.end_if_needed();
        let input = Framework::instance().input();
        for (key, direction) in STEPS {
            if input.is_key_repeated(key) && !self.board().is_solved() {
                self.history.extend(self.board().after_step(direction.into()));
            }
        }
        if input.is_key_repeated(Key::Z) && self.history.len() > 1 {
            self.history.pop();
        }
        if input.is_key_triggered(Key::R) {
            self.history.truncate(1);
        }
        if input.is_key_triggered(Key::Enter) && self.board().is_solved() {
            self.level = (self.level + 1) % LEVELS.len();
            self.history = vec![Board::new(LEVELS[self.level])];
        }
    }

    fn draw(&mut self) {
        let draw_list = self.draw_list();
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        if canvas.is_inspected() {
            self.draw_in_steps(&draw_list, &mut canvas);
        } else {
            canvas.blit(
                Sprite::new(&self.draw_and_compare(&draw_list)).mode(BlendMode::Opaque),
                (0, 0),
            );
        }
    }
}
