//! Interpolates along a line and in a triangle. You can drag the points with the mouse.

use gamelib::math::{barycentric, lerp, lerp_triangle};
use gamelib::{Circle, Color, Config, Framework, Game, Key, Vec2};

const NAMES: [&str; 6] = ["A", "B", "C", "P", "from", "to"];
const COLORS: [Color; 3] = [Color(0xFFEF_4F5A), Color(0xFF6C_CF5F), Color(0xFF44_86F0)];

struct Diagram {
    points: [Vec2; 6],
    dragged: Option<usize>,
}

fn main() -> gamelib::Result<()> {
    let points = [(40., 230.), (290., 200.), (130., 40.), (150., 170.), (330., 60.), (420., 220.)];
    let diagram = Diagram { points: points.map(Vec2::from), dragged: None };
    gamelib::run(Config::new("interpolation", 480, 280), || Ok(diagram))
}

impl Game for Diagram {
    fn update(&mut self) {
        let framework = Framework::instance();
        let mouse = Vec2::from(framework.mouse().position);
        if framework.is_key_triggered(Key::MouseLeft) {
            self.dragged = self.points.iter().position(|point| point.distance(mouse) < 12.0);
        }
        match self.dragged {
            Some(index) if framework.is_key_on(Key::MouseLeft) => self.points[index] = mouse,
            _ => self.dragged = None,
        }
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        let [a, b, c, p, from, to] = self.points;
        canvas.clear(Color(0xFF18_1C30));

        for step in 0..=10 {
            let t = step as f32 / 10.0;
            canvas.fill_circle(Circle::new(lerp(from, to, t), 7.0), COLORS[0].lerp(COLORS[2], t));
        }

        canvas.shade_triangle([a, b, c], COLORS);
        if let Some((u, v)) = barycentric([a, b, c], p) {
            let along_ab = lerp_triangle([a, b, c], u, 0.0);
            canvas.stroke_line(a, along_ab, 2.0, Color::WHITE);
            canvas.stroke_line(along_ab, p, 2.0, Color::WHITE);
            let is_inside = u >= 0.0 && v >= 0.0 && u + v <= 1.0;
            let side = if is_inside { "inside" } else { "outside" };
            canvas.draw_string(8, 256, &format!("P = A + {u:.2}(B - A) + {v:.2}(C - A): {side}"));
        }

        for (point, name) in self.points.into_iter().zip(NAMES) {
            canvas.stroke_circle(Circle::new(point, 8.0), 2.0, Color::WHITE);
            canvas.draw_text((point + Vec2::new(12.0, -20.0)).round(), name, Color::WHITE);
        }
    }
}
