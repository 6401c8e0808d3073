//! Plays music that is written in MML. The bottom line of the window lists the keys.

use gamelib::{Color, Config, Framework, Key, Music, Rect, Result};

const GOLD: Color = Color(0xFFFF_CF4D);
const MIST: Color = Color(0xFF9A_A7C7);
const TUNES: [(Key, &str); 2] = [
    (
        Key::Digit1,
        "t120 @pulse @fade l8 o5
  c e g e f a g4 | e g c e d < b > c4
; @triangle l2 o3
  c f | g c",
    ),
    (
        Key::Digit2,
        "t150 @square v6 q5 l8
  [ a > c e c < ]2 [ g b > d < b ]2
; @triangle v14 l4 o2 [a]4 [g]4
; @noise @fade v5 q2 o8 [ r4 c4 ]4",
    ),
];

fn main() -> Result<()> {
    let tunes = [Music::from_mml(TUNES[0].1)?, Music::from_mml(TUNES[1].1)?];
    let (mut chosen, mut is_paused) = (Some(0), false);
    gamelib::run(Config::new("music", 400, 240), || {
        Ok(move || {
            let framework = Framework::instance();
            let pressed = |key| framework.is_key_triggered(key);
            chosen = TUNES.iter().position(|&(key, _)| pressed(key)).or(chosen);
            chosen = chosen.filter(|_| !pressed(Key::F));
            is_paused ^= pressed(Key::Space);
            for (key, change) in [(Key::Up, 0.1), (Key::Down, -0.1)] {
                if pressed(key) {
                    framework.set_music_volume(framework.music_volume() + change);
                }
            }
            // You may call these in every frame. Music that is already playing continues.
            match chosen {
                _ if is_paused => framework.pause_music(),
                Some(index) => framework.fade_to_music(&tunes[index], 0.5),
                None => framework.fade_out_music(2.0),
            }
            draw(chosen.filter(|_| !is_paused));
        })
    })
}

fn draw(playing: Option<usize>) {
    let framework = Framework::instance();
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    for (index, (key, text)) in TUNES.into_iter().enumerate() {
        let (y, color) = (12 + 84 * index as i32, if playing == Some(index) { GOLD } else { MIST });
        canvas.draw_string(12, y, key.name());
        canvas.draw_text((44, y), text, color);
    }
    let bar = Rect::new(12, 186, 376, 10);
    canvas.fill_rect(bar, Color(0xFF46_5278));
    canvas.fill_rect(Rect { width: (376.0 * framework.music_volume()) as i32, ..bar }, GOLD);
    canvas.draw_string(12, 210, "1 2 play   Space pause   F fade   ↑↓ volume");
}
