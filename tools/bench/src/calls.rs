//! The second suite: every kind of call, in sizes that a seed draws, on three screens.

use std::f32::consts::TAU;
use std::ops::Range;

use gamelib::{Circle, Color, Image, Point, Random, Rect, SpriteSheet, TileMap, TiledMap, Vec2};

use crate::scenes::{EDGES, ROUNDING, colorful, disc, smoke, text};
use crate::work::{Scene, Shape, Style, Target, Work};

pub const SCREENS: [Rect; 3] =
    [Rect::new(0, 0, 640, 480), Rect::new(0, 0, 800, 600), Rect::new(0, 0, 1280, 720)];

/// A scene's shapes cover the screen about this many times. More would hide drawing errors.
const LAYERS: i32 = 2;
/// How many sizes of sprite a scene has.
const SIZES: usize = 16;
/// The side of a map's tile, in pixels.
const TILE: i32 = 16;

/// The scenes on one screen.
pub fn all(screen: Rect, seed: u64) -> Vec<Scene> {
    let make = &mut SceneGenerator { random: Random::new(seed ^ screen.width as u64), screen };
    let square_smoke = |side| smoke(side, side);
    let opaque = |side| colorful(side, side, |_, _| 255);
    let cut_out = |side| {
        let disc = disc(side);
        colorful(side, side, |x, y| {
            if disc.pixel((x, y)).is_some_and(|it| it.alpha() > 0) { 255 } else { 0 }
        })
    };
    let scene = |name: &str, work| Scene {
        name: format!("{name}@{}", screen.width),
        screen,
        target: Target::Screen,
        floors: None,
        tolerance: if matches!(work, Work::Shapes(_)) { EDGES } else { ROUNDING },
        work,
    };
    let ring =
        |it: &mut SceneGenerator| Shape::Ring(it.circle(8.0..80.0), it.random.float(1.0..8.0));
    let rounded =
        |it: &mut SceneGenerator| Shape::Rounded(it.rect(20..120), it.random.float(3.0..16.0));
    let outline = |it: &mut SceneGenerator| Shape::Outline(it.rect(10..160), it.random.int(1..4));
    let usual = 24..64;
    vec![
        scene("lines", make.shapes(400, SceneGenerator::line)),
        scene("circles", make.shapes(8000, |it| Shape::Disc(it.circle(3.0..100.0)))),
        scene("small-circles", make.shapes(150, |it| Shape::Disc(it.circle(3.0..8.0)))),
        scene("rings", make.shapes(1000, ring)),
        scene("ellipses", make.shapes(4000, SceneGenerator::ellipse)),
        scene("rounded", make.shapes(4000, rounded)),
        scene("additive", make.sprites(usual.clone(), square_smoke, Style::Additive)),
        scene("tiny-rects", make.rects(1..6)),
        scene("tiny-sprites", make.sprites(2..9, square_smoke, Style::Blended)),
        scene("flipped", make.sprites(usual.clone(), square_smoke, Style::Flipped)),
        Scene {
            target: Target::OpaqueImage,
            ..scene("into-image", make.sprites(usual.clone(), square_smoke, Style::Blended))
        },
        Scene {
            target: Target::ClearImage,
            ..scene("into-clear-image", make.sprites(usual.clone(), square_smoke, Style::Blended))
        },
        scene("opacity", make.sprites(usual.clone(), square_smoke, Style::Opacity(180))),
        scene("tint", make.sprites(usual.clone(), square_smoke, Style::Tint(Color(0xFFFF_C080)))),
        scene("narrow-smoke", make.sprites(17..32, square_smoke, Style::Blended)),
        scene("narrow-discs", make.sprites(17..32, disc, Style::Blended)),
        scene("any-smoke", make.sprites(9..129, square_smoke, Style::Blended)),
        scene("any-discs", make.sprites(9..129, disc, Style::Blended)),
        scene("any-copy", make.sprites(9..129, opaque, Style::Opaque)),
        scene("cut-outs", make.sprites(9..129, cut_out, Style::AlphaTest)),
        scene("zoomed", make.sprites(8..33, disc, Style::Zoom(3))),
        scene("scaled", make.sprites(usual.clone(), disc, Style::Scaled(1.5))),
        scene("any-rects", make.rects(6..160)),
        scene("thin-lines", make.shapes(100, |it| Shape::ThinLine(it.segment().map(Vec2::round)))),
        scene("outlines", make.shapes(600, outline)),
        scene("polygons", make.shapes(2500, |it| Shape::Polygon(it.corners(8.0..60.0)))),
        scene("gradients", make.shapes(8000, |it| Shape::Gradient(it.rect(20..160), it.color()))),
        scene(
            "smooth-polygons",
            make.shapes(2500, |it| Shape::SmoothPolygon(it.corners(8.0..60.0))),
        ),
        scene("triangles", make.shapes(2000, |it| Shape::Triangle(it.corners(20.0..60.0)))),
        scene(
            "smooth-triangles",
            make.shapes(2000, |it| Shape::SmoothTriangle(it.corners(20.0..60.0))),
        ),
        scene("ellipse-outlines", make.shapes(1200, SceneGenerator::ellipse_outline)),
        scene("rounded-outlines", make.shapes(1200, SceneGenerator::rounded_outline)),
        // Few pixels change in this scene, so its check must be stricter.
        Scene { tolerance: 0.5, ..scene("pixels", make.pixels()) },
        Scene {
            tolerance: EDGES,
            ..scene("stretched", make.sprites(usual, disc, Style::Stretched(1.5)))
        },
        scene("large-text", text(make.count(40 * 16 * 32).len(), 2, screen)),
        scene("tile-map", make.tiles()),
        scene("tiled-map", make.tiled_map()),
        scene("nine-slice", make.panels()),
    ]
}

struct SceneGenerator {
    random: Random,
    screen: Rect,
}

impl SceneGenerator {
    /// How many things of about `area` pixels a scene has.
    fn count(&self, area: i32) -> Range<i32> {
        0..LAYERS * self.screen.width * self.screen.height / area.max(32)
    }

    fn color(&mut self) -> Color {
        Color(self.random.bits() as u32).with_alpha(self.random.int(96..224) as u8)
    }

    fn position(&mut self) -> Vec2 {
        let Rect { width, height, .. } = self.screen;
        Vec2::new(self.random.float(0.0..width as f32), self.random.float(0.0..height as f32))
    }

    fn rect(&mut self, sides: Range<i32>) -> Rect {
        let center = self.position().round();
        Rect::centered_at(center, self.random.int(sides.clone()), self.random.int(sides))
    }

    fn circle(&mut self, radii: Range<f32>) -> Circle {
        Circle::new(self.position(), self.random.float(radii))
    }

    fn segment(&mut self) -> [Vec2; 2] {
        let half = Vec2::from_angle(self.random.float(0.0..TAU)) * self.random.float(10.0..120.0);
        let middle = self.position();
        [middle - half, middle + half]
    }

    fn line(&mut self) -> Shape {
        Shape::Line(self.segment(), self.random.float(1.0..4.0))
    }

    fn ellipse(&mut self) -> Shape {
        let radii = Vec2::new(self.random.float(5.0..70.0), self.random.float(5.0..70.0));
        Shape::Ellipse(self.position(), radii)
    }

    fn ellipse_outline(&mut self) -> Shape {
        let radii = Vec2::new(self.random.float(20.0..70.0), self.random.float(20.0..70.0));
        Shape::EllipseOutline(self.position(), radii, self.random.float(1.0..8.0))
    }

    fn rounded_outline(&mut self) -> Shape {
        let (radius, width) = (self.random.float(3.0..16.0), self.random.float(1.0..8.0));
        Shape::RoundedOutline(self.rect(20..120), radius, width)
    }

    fn corners<const COUNT: usize>(&mut self, radii: Range<f32>) -> [Vec2; COUNT] {
        let center = self.position();
        std::array::from_fn(|corner| {
            let direction = Vec2::from_angle(corner as f32 * TAU / COUNT as f32);
            center + direction * self.random.float(radii.clone())
        })
    }

    fn shapes(&mut self, area: i32, shape: impl Fn(&mut Self) -> Shape) -> Work {
        Work::Shapes(self.count(area).map(|_| (shape(self), self.color())).collect())
    }

    fn rects(&mut self, sides: Range<i32>) -> Work {
        let count = self.count(((sides.start + sides.end) / 2).pow(2));
        Work::Rects(count.map(|_| (self.rect(sides.clone()), self.color())).collect())
    }

    fn pixels(&mut self) -> Work {
        Work::Pixels(self.count(1).map(|_| (self.rect(1..2), self.color())).collect())
    }

    /// A map that fills the screen with translucent tiles.
    fn tiles(&mut self) -> Work {
        let image = smoke(SIZES as i32 * TILE, TILE);
        let (columns, rows) = (self.screen.width / TILE, self.screen.height / TILE);
        let map = TileMap::from_fn(columns, rows, |_| Some(self.random.below(SIZES)));
        let blit =
            |(at, tile): (Point, usize)| (Rect::new(tile as i32 * TILE, 0, TILE, TILE), at * TILE);
        let blits = map.iter().map(blit).collect();
        Work::Tiles { sheet: SpriteSheet::new(image.clone(), TILE, TILE), map, image, blits }
    }

    /// A file of the editor Tiled, with one layer of tiles and one layer of objects.
    fn tiled_map(&mut self) -> Work {
        let (columns, rows) = (self.screen.width / TILE, self.screen.height / TILE);
        let tiles = Vec::from_iter((0..columns * rows).map(|_| self.random.int(1..13).to_string()));
        let objects = String::from_iter((1..=200).map(|id| {
            let Point { x, y } = self.position().round();
            format!(r#"<object id="{id}" gid="5" x="{x}" y="{y}" width="16" height="16"/>"#)
        }));
        let file = format!(
            r##"<map orientation="orthogonal" width="{columns}" height="{rows}"
                tilewidth="16" tileheight="16" backgroundcolor="#6cb4ee">
              <tileset firstgid="1" name="meadow" tilewidth="16" tileheight="16" tilecount="12"
                columns="4"><image source="meadow.png" width="64" height="48"/></tileset>
              <layer id="1" name="ground" width="{columns}" height="{rows}">
                <data encoding="csv">{}</data></layer>
              <objectgroup id="2" name="coins">{objects}</objectgroup>
            </map>"##,
            tiles.join(",")
        );
        let picture = include_bytes!("../../../gamelib/assets/meadow.png");
        let map = TiledMap::from_files(&[("map.tmx", file.as_bytes()), ("meadow.png", picture)]);
        Work::TiledMap(Box::new(map.expect("a valid map")))
    }

    fn panels(&mut self) -> Work {
        let areas = self.count(120 * 120).map(|_| {
            let [width, height] = [0; 2].map(|_| self.random.int(40..200));
            Rect::centered_at(self.position().round(), width, height)
        });
        Work::Panels(disc(24), areas.collect())
    }

    /// Squares of several sizes, side by side on one sheet.
    fn sprites(&mut self, sides: Range<i32>, picture: impl Fn(i32) -> Image, style: Style) -> Work {
        let mut right = 0;
        let cells = [0; SIZES].map(|_| {
            let side = self.random.int(sides.clone());
            right += side;
            Rect::new(right - side, 0, side, side)
        });
        let mut image = Image::new(right as usize, sides.end as usize);
        cells.iter().for_each(|cell| image.canvas().blit(&picture(cell.width), cell.top_left()));
        let blits = self.count(((sides.start + sides.end) / 2).pow(2)).map(|_| {
            let cell = cells[self.random.below(SIZES)];
            (cell, self.position().round() - Point::new(cell.width, cell.height) / 2)
        });
        Work::Blits { blits: blits.collect(), image, style }
    }
}
