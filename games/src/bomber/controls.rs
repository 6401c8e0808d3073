//! Turns keys and gamepads into commands for the moles that people play.

use gamelib::Key::{self, *};
use gamelib::kit::{Control, Controls};
use gamelib::{Framework, Point};

use super::rules::{Command, Contest};
use super::view::layout;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Walk(Point),
    Bomb,
    Skip,
}

const fn walk(x: i32, y: i32, name: &'static str, keys: &'static [Key]) -> Control<Action> {
    Control::new(Action::Walk(Point::new(x, y)), name, keys)
}

pub const CONTROLS: Controls<Action> = Controls::new(&[
    walk(0, -1, "Walk up", &[W]).other_players(&[Up, I, T]).stick(Up),
    walk(-1, 0, "Walk left", &[A]).other_players(&[Left, J, F]).stick(Left),
    walk(0, 1, "Walk down", &[S]).other_players(&[Down, K, G]).stick(Down),
    walk(1, 0, "Walk right", &[D]).other_players(&[Right, L, H]).stick(Right),
    Control::new(Action::Bomb, "Bomb", &[Space]).other_players(&[Enter, O, Y]).touch_hold(),
    Control::new(Action::Skip, "Skip", &[Backspace]).touch_lift(),
]);

/// `held` lists the actions that the player holds, newest first. The newest direction that is open
/// wins, so a turn can be pressed early. The player presses directions on the screen.
pub fn read(contest: &Contest, player: usize, held: &mut Vec<Action>) -> Command {
    let (input, held_bomb) = (Framework::instance().input(), held.contains(&Action::Bomb));
    CONTROLS.players(contest.people()).read_player(&input, player).update_held(held);
    let mut ways = held.iter().filter_map(|&action| match action {
        Action::Walk(way) => Some(layout(contest).orient(way)),
        _ => None,
    });
    let cell = contest.field.moles[player].cell();
    let open = ways.clone().find(|&way| contest.field.is_open(cell + way));
    Command { way: open.or(ways.next()), drops_bomb: !held_bomb && held.contains(&Action::Bomb) }
}
