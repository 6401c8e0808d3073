//! A Sokoban that the learner's functions draw. It compares their speed with the library's speed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use gamelib::{Config, Framework, Game, Image, Key, Point, Rect, Result, text};

use super::board::{Board, LEVELS};
use super::draw_list::DrawList;
use super::{Renderer, play};
use crate::catalog::fixtures::{self, BRICK, SLIME, STAR};
use crate::palette::{CYAN, DUSK, FOREST, GOLD, MIST, NIGHT, PAPER};
use crate::program::{Folder, Program};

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
    nanoseconds: [u32; 3],
    /// The number of frames in which the three renderers gave different pixels.
    differing_frames: u32,
}

struct Sokoban {
    renderer: Rc<RefCell<Renderer>>,
    timings: Rc<Cell<Timings>>,
    shows_times: bool,
    sheet: Image,
    font: Image,
    level: usize,
    /// The last board is the current board.
    history: Vec<Board>,
}

pub fn sokoban(folder: &Folder, wants_window: bool) -> Result<Option<Image>> {
    let renderer = Renderer::start(Program::of_sokoban(folder)?, folder)?;
    let timings = Rc::new(Cell::new(Timings { nanoseconds: [u32::MAX; 3], differing_frames: 0 }));
    let config = Config::new("your-sokoban", SCREEN.width as usize, SCREEN.height as usize);
    let game = |shows_times| Sokoban {
        renderer: renderer.clone(),
        timings: timings.clone(),
        shows_times,
        sheet: fixtures::sheet(),
        font: fixtures::font(),
        level: 0,
        history: vec![Board::new(LEVELS[0])],
    };
    let last_frame = play(config.title("Your Sokoban").demo(DEMO), wants_window, &renderer, game)?;
    let (times, differing) = (timings.get().lines().join("\n"), timings.get().differing_frames);
    text::print(&format!(
        "The fastest frame:\n{times}\nFrames with different pixels: {differing}\n"
    ))?;
    Ok(last_frame)
}

impl Timings {
    fn lines(&self) -> Vec<String> {
        let times = self.nanoseconds.map(f64::from);
        let line = |(name, time): (&str, f64)| {
            format!("{name:8}{:8.1} us{:11.1}x as long", time / 1000.0, time / times[2])
        };
        // The learner's code is always fully optimised, but the library is not in a debug build.
        let warning =
            cfg!(debug_assertions).then(|| "Use --release to compare them fairly.".into());
        let header = "drawn by  one frame  compared to kernels".into();
        [header].into_iter().chain(NAMES.into_iter().zip(times).map(line)).chain(warning).collect()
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
        if self.shows_times && Framework::instance().frame() > 1 {
            let times = (252..).step_by(16).zip(self.timings.get().lines());
            texts.extend(times.map(|(y, text)| line(y, text, CYAN)));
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
}

impl Game for Sokoban {
    fn update(&mut self) {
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
        let (draw_list, mut timings) = (self.draw_list(), self.timings.get());
        let mut image = Image::new(SCREEN.width as usize, SCREEN.height as usize);
        let yours = self.renderer.borrow_mut().render(&image, draw_list.for_learner());
        let shown = Framework::instance().screenshot();
        let mut is_same = true;
        let [plain, kernels] = [DrawList::draw_plain, DrawList::draw_with_kernels].map(|draw| {
            image.pixels_mut().fill(0);
            let (pixels, began) = (image.pixels_mut(), Instant::now());
            draw(&draw_list, pixels, SCREEN.width as usize);
            let nanoseconds = began.elapsed().as_nanos() as u32;
            is_same &= image == shown;
            nanoseconds
        });
        for (best, latest) in timings.nanoseconds.iter_mut().zip([yours, plain, kernels]) {
            *best = latest.min(*best);
        }
        timings.differing_frames += u32::from(!is_same);
        self.timings.set(timings);
    }
}
