//! A small platform game. Run with the arrow keys, jump with Space, and click to drop a star.
//! The Up and Down keys zoom the camera, and Q and E rotate it.

use gamelib::kit::{Camera, Hitbox};
use gamelib::{Asset, Color, Config, Framework, Key, Point, Rect, TileMap, Vec2};

const SPRITES: Asset = Asset::new("sprites", include_bytes!("../assets/sprites.dds"));
const DEMO: &str = "gamelib-replay 3\n0 down Right\n36 tap Space\n90 end";
const LEVEL: [&str; 10] = [
    "#                          #",
    "#                 *        #",
    "#                ###       #",
    "#            *        *    #",
    "#           ###      ###   #",
    "#        *                 #",
    "#       ###                #",
    "#                  #     * #",
    "#     #        *  ##       #",
    "############################",
];
const TILE: f32 = 32.0;
const STAR: usize = 2;
const BRICK: usize = 3;
// The speeds are in pixels per second. Gravity adds to the falling speed in each second.
const RUN_SPEED: f32 = 180.0;
const JUMP_SPEED: f32 = 560.0;
const GRAVITY: f32 = 1400.0;

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("collision", 400, 240).demo(DEMO), || {
        let framework = Framework::instance();
        let sheet = framework.texture(SPRITES)?.sheet(32, 32);
        let tiles_with = |wanted: char| {
            let row = move |(y, row): (i32, &'static str)| {
                row.match_indices(wanted).map(move |(x, _)| Point::new(x as i32, y))
            };
            Vec::from_iter((0..).zip(LEVEL).flat_map(row))
        };
        let map = TileMap::from_fn(28, 10, |tile| tiles_with('#').contains(&tile).then_some(BRICK));
        let box_at = |tile: Point| Hitbox::from(Rect::new(0, 0, 32, 32).moved(tile * 32));
        let mut stars = Vec::from_iter(tiles_with('*').into_iter().map(box_at));
        let bricks = Vec::from_iter(tiles_with('#').into_iter().map(box_at));
        let (mut hero, mut velocity) = (Hitbox::new((80.0, 250.0), (24.0, 24.0)), Vec2::ZERO);
        let world = Rect::new(0, 0, 28 * 32, 10 * 32);
        let mut camera = Camera::new(Rect::new(0, 0, 400, 240)).within(world).lag(0.1);

        Ok(move || {
            let (dt, held) = (framework.dt(), |key| f32::from(framework.is_key_on(key)));
            velocity.x = RUN_SPEED * (held(Key::Right) - held(Key::Left));
            velocity.y += GRAVITY * dt;
            let is_solid = |tile: Point| map.get(tile).is_some() || !(0..28).contains(&tile.x);
            let blocked = hero.slide(velocity * dt, TILE, is_solid);
            if blocked.down && framework.is_key_triggered(Key::Space) {
                velocity.y = -JUMP_SPEED;
            } else if blocked.down || blocked.up {
                velocity.y = 0.0;
            }
            let click = framework.input().click();
            stars.extend(click.map(|pixel| Hitbox::new(camera.to_world(pixel), (TILE, TILE))));
            for star in &mut stars {
                star.slide_among(Vec2::new(0.0, RUN_SPEED * dt), &bricks);
            }
            if stars.extract_if(.., |star| star.overlaps(hero)).count() > 0 {
                camera.shake(4.0);
            }
            let zoom = camera.zoom * (1.0 + dt * (held(Key::Up) - held(Key::Down)));
            camera.zoom = zoom.clamp(0.5, 4.0);
            camera.angle += dt * (held(Key::Q) - held(Key::E));
            camera.follow(hero.center, dt);

            let mut vram = framework.video_memory();
            let mut screen = vram.canvas();
            screen.clear(Color(0xFF27_2E4A));
            camera.draw(&mut screen, |world| {
                world.draw_tile_map(&map, &sheet, (0, 0));
                stars
                    .iter()
                    .for_each(|star| world.blit(sheet.sprite(STAR), star.rect().top_left()));
                world.blit(sheet.sprite(0), hero.rect().top_left() - Point::new(4, 6));
            });
            // The text is drawn on the screen, so it is not zoomed or rotated.
            let above =
                camera.to_screen(hero.center) - Point::new(24, 24 + (16.0 * camera.zoom) as i32);
            screen.draw_string(above.x, above.y, &format!("{} left", stars.len()));
        })
    })
}
