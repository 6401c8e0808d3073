//! Turns keys and gamepads into commands for the moles that people play.

use gamelib::Key::{
    self, A, D, Down, Enter, F, G, H, I, J, K, L, Left, O, Right, S, Space, T, Up, W, Y,
};
use gamelib::kit::{Control, Controls};
use gamelib::{Input, Point};

use super::rules::{Command, Contest, WAYS};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Walk(Point),
    Bomb,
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
]);

/// `held` lists the actions that the player holds, newest first. The newest direction that is open
/// wins, so a turn can be pressed early.
pub fn read(input: &Input, contest: &Contest, player: usize, held: &mut Vec<Action>) -> Command {
    let actions = CONTROLS.players(contest.people()).read_player(input, player);
    let all = WAYS.map(Action::Walk).into_iter().chain([Action::Bomb]);
    let pressed = Vec::from_iter(all.filter(|it| actions.is_on(*it) && !held.contains(it)));
    *held = pressed.iter().chain(&*held).copied().filter(|&it| actions.is_on(it)).collect();
    let mut ways =
        held.iter().filter_map(|&it| if let Action::Walk(way) = it { Some(way) } else { None });
    let cell = contest.field.moles[player].cell();
    let open = ways.clone().find(|&way| contest.field.is_open(cell + way));
    Command { way: open.or(ways.next()), drops_bomb: pressed.contains(&Action::Bomb) }
}
