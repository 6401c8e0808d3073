//! Turns keys and gamepads into commands for the moles that people play.

use gamelib::{Button, Canvas, Framework, Input, Key, ui::draw_keys};

use super::rules::{Command, Contest, WAYS};

/// For each player, the keys for the four directions and then the key for dynamite.
const KEYS: [[Key; 5]; 4] = [
    [Key::D, Key::S, Key::A, Key::W, Key::Space],
    [Key::Right, Key::Down, Key::Left, Key::Up, Key::Enter],
    [Key::L, Key::K, Key::J, Key::I, Key::O],
    [Key::H, Key::G, Key::F, Key::T, Key::Y],
];
const BUTTONS: [Button; 5] = [Button::Right, Button::Down, Button::Left, Button::Up, Button::A];

/// `held` lists the actions that the player holds, newest first. The newest direction that is open
/// wins, so a turn can be pressed early. A single player may use any keys or gamepad.
pub fn read(input: &Input, contest: &Contest, player: usize, held: &mut Vec<usize>) -> Command {
    let is_alone = contest.people() == 1;
    let is_on = |action: usize| {
        input.is_keyboard_key_on(KEYS[player][action])
            || input.is_button_on(player as u8, BUTTONS[action])
            || is_alone && KEYS[..2].iter().any(|keys| input.is_key_on(keys[action]))
    };
    let pressed = Vec::from_iter((0..5).filter(|it| is_on(*it) && !held.contains(it)));
    *held = pressed.iter().chain(&*held).copied().filter(|&action| is_on(action)).collect();
    let mut ways = held.iter().filter_map(|&action| WAYS.get(action).copied());
    let cell = contest.field.moles[player].cell();
    let open = ways.clone().find(|&way| contest.field.is_open(cell + way));
    Command { way: open.or(ways.next()), drops_bomb: pressed.contains(&WAYS.len()) }
}

/// Draws the bar of keys. On a touch screen, it also shows the buttons.
pub fn show(canvas: &mut Canvas, people: usize) {
    let many = [("WASD Space", "P1"), ("←→↑↓ Enter", "P2"), ("IJKL O", "P3"), ("TFGH Y", "P4")];
    let keys =
        if people == 1 { &[("←→↑↓", "walk"), ("Space", "bomb")] } else { &many[..people] };
    draw_keys(canvas, &[keys, &[("Esc", "pause")]].concat());
    let arrows = KEYS[1].into_iter().take(4).map(|key| (key, key.name()));
    let buttons = arrows.chain([(Key::Space, "Bomb"), (Key::Escape, "Pause")]);
    Framework::instance().show_controls(&Vec::from_iter(buttons));
}
