use gamelib::kit::{CollisionMesh, Heading};
use gamelib::three_d::{Mat4, Mesh, Vec3, vec3};
use gamelib::{Random, Vec2};

use super::*;

const IDLE: Command = Command {
    walk: Vec2::ZERO,
    look: Vec2::ZERO,
    fires: false,
    jumps: false,
    dashes: false,
    launches: false,
    toggles_lock: false,
};
const FIRE: Command = Command { fires: true, ..IDLE };
const LAUNCH: Command = Command { launches: true, ..IDLE };
const STRAFE: Command = Command { walk: Vec2::new(1.0, 0.0), ..IDLE };

/// Two people stand 20 metres apart on a floor, and the fight has begun.
fn fight(has_wall: bool) -> Duel {
    let (floor, wall) = (Mesh::plane(99.0, 99.0), Mesh::cuboid(vec3(60.0, 40.0, 1.0)));
    let meshes = [&floor, &wall].map(|mesh| (mesh, Mat4::IDENTITY));
    let walls = CollisionMesh::from_meshes(meshes.into_iter().take(1 + usize::from(has_wall)));
    let mut duel = Duel::new(Setup::new(2, 1).unwrap(), walls, Random::new(1));
    duel.robots.iter_mut().for_each(|robot| robot.body.position /= 2.0);
    play(&mut duel, [FIRE; 2], READY_TICKS);
    assert!(duel.is_fighting() && duel.shots.is_empty());
    duel
}

fn play(duel: &mut Duel, commands: [Command; 2], ticks: i32) {
    (0..ticks).for_each(|_| duel.tick(&commands));
}

fn damage(duel: &Duel) -> f32 {
    100.0 - duel.robots[1].armor
}

#[test]
fn a_locked_gun_hits_and_a_wall_stops_both_weapons() {
    let (mut open, mut covered) = (fight(false), fight(true));
    play(&mut open, [FIRE, IDLE], 1);
    play(&mut open, [IDLE; 2], 60);
    play(&mut covered, [Command { launches: true, ..FIRE }, IDLE], 300);
    assert!((damage(&open) - 1.2).abs() < 1e-4 && damage(&covered) == 0.0);
}

#[test]
fn a_bullet_that_is_aimed_by_hand_does_half_as_much_again_but_it_can_miss() {
    for (turn, expected) in [(0.05, 1.8), (0.3, 0.0)] {
        let mut duel = fight(false);
        let aim = Command { toggles_lock: true, look: Vec2::new(turn, 0.0), ..FIRE };
        play(&mut duel, [aim, IDLE], 1);
        play(&mut duel, [IDLE; 2], 90);
        assert!((damage(&duel) - expected).abs() < 1e-4, "{turn}");
    }
}

#[test]
fn the_gun_reloads_after_fourteen_bullets() {
    let (mut duel, mut ticks) = (fight(true), Vec::new());
    for tick in 0..180 {
        duel.tick(&[FIRE, IDLE]);
        ticks.extend(duel.events.iter().filter(|it| it.kind == EventKind::Fired).map(|_| tick));
    }
    assert_eq!(ticks, Vec::from_iter((0..14).map(|shot| 8 * shot).chain([13 * 8 + 75])));
}

#[test]
fn missiles_catch_a_robot_that_walks_but_not_one_that_dashes_at_the_warning() {
    let damage_if = |dodges: bool| {
        let mut duel = fight(false);
        duel.tick(&[LAUNCH, STRAFE]);
        for _ in 0..200 {
            let is_warned = duel.is_threatened(&duel.robots[1]);
            duel.tick(&[IDLE, Command { dashes: dodges && is_warned, ..STRAFE }]);
        }
        damage(&duel)
    };
    assert!(
        damage_if(false) >= 8.0 && damage_if(true) == 0.0,
        "{} {}",
        damage_if(false),
        damage_if(true)
    );
}

#[test]
fn hovering_ends_when_the_energy_is_gone_and_the_ground_brings_it_back() {
    let (mut duel, mut hovered, mut highest) = (fight(false), 0, 0.0_f32);
    while !duel.robots[0].is_exhausted {
        duel.tick(&[Command { jumps: true, ..IDLE }, IDLE]);
        hovered += i32::from(duel.robots[0].is_hovering);
        highest = highest.max(duel.robots[0].body.position.y);
    }
    // All the energy lasts 1 / 0.36 seconds.
    assert!(
        (166..=168).contains(&hovered) && (9.0..11.0).contains(&highest),
        "{hovered} {highest}"
    );
    play(&mut duel, [Command { dashes: true, ..IDLE }, IDLE], 1);
    assert_eq!(duel.robots[0].dash_ticks, 0);
    play(&mut duel, [IDLE; 2], 300);
    assert!(duel.robots[0].energy == 1.0 && duel.robots[0].body.is_on_ground());
}

#[test]
fn a_hit_stops_everything_and_a_press_during_that_pause_is_not_lost() {
    let mut duel = fight(false);
    while duel.pause_ticks < 2 {
        duel.tick(&[LAUNCH, IDLE]);
    }
    let clock = duel.clock;
    duel.tick(&[Command { dashes: true, ..IDLE }, IDLE]);
    assert!(duel.clock == clock && duel.robots[0].dash_ticks == 0);
    play(&mut duel, [IDLE; 2], 4);
    assert!(duel.robots[0].dash_ticks > 0);
}

#[test]
fn a_robot_passes_neither_its_rival_nor_the_edge() {
    let mut duel = fight(false);
    for way in [Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0)] {
        for _ in 0..600 {
            duel.tick(&[Command { walk: way, dashes: true, ..IDLE }; 2]);
            let [a, b] = duel.robots.each_ref().map(|robot| robot.body.position);
            assert!(a.z - b.z > 1.0 && a.z < ARENA_HALF + 0.01, "{a} {b}");
        }
    }
    assert!(duel.robots[0].body.position.abs_diff_eq(Vec3::Z * ARENA_HALF, 0.05));
    assert!(duel.robots[0].heading.turn_to(Heading::default()).length() < 0.01);
}

#[test]
fn two_rounds_win_a_match_and_at_the_time_limit_more_armor_wins() {
    let mut duel = fight(false);
    play(&mut duel, [IDLE; 2], 99 * 60);
    assert!(duel.result_ticks.is_some() && duel.wins == [0, 0]);
    duel = duel.next_round();
    duel.robots[0].armor = 99.0;
    play(&mut duel, [IDLE; 2], READY_TICKS + 99 * 60);
    assert_eq!((duel.wins, duel.winner()), ([0, 1], None));
    duel = duel.next_round();
    play(&mut duel, [IDLE, FIRE], 3000);
    assert_eq!((duel.round, duel.robots[0].armor, duel.winner()), (3, 0.0, Some(1)));
}

/// Plays a match between computer players, and returns its winner.
fn checked_match(fighters: [usize; 2], arenas: &[CollisionMesh], seed: usize) -> usize {
    let (arena, name) = (seed / 2 % arenas.len(), format!("{fighters:?} with seed {seed}"));
    let setup = Setup { people: 0, rival: 1, fighters, arena };
    let mut duel = Duel::new(setup, arenas[arena].clone(), Random::new(seed as u64));
    let mut anchors = [(Vec3::ZERO, 0); 2];
    while duel.winner().is_none() {
        duel.tick(&[]);
        for (robot, (anchor, since)) in duel.robots.iter().zip(&mut anchors) {
            let position = robot.body.position;
            let is_inside = position.with_y(0.0).abs().max_element() < ARENA_HALF + 0.5;
            assert!(
                is_inside && (-0.01..14.0).contains(&position.y),
                "{name}: outside at {position}"
            );
            if position.distance(*anchor) > 2.0 || duel.clock <= 0 {
                (*anchor, *since) = (position, duel.clock);
            }
            assert!(duel.clock - *since < 6 * 60, "{name}: stuck at {position}");
        }
        if duel.result_ticks.is_some() && duel.winner().is_none() {
            assert!(duel.round < 6, "{name}: too many draws");
            duel = duel.next_round();
        }
    }
    duel.winner().unwrap()
}

/// `DUEL_MATCHES=500` plays the matches for the table in the docs.
#[test]
fn each_rival_beats_the_one_before_it_and_nobody_gets_stuck_or_leaves_the_arena() {
    let count = std::env::var("DUEL_MATCHES").map_or(48, |it| it.parse().unwrap()) / (RIVALS - 1);
    let arenas = load_arenas().unwrap();
    let wins = Vec::from_iter((2..=RIVALS).map(|rival| {
        // The rivals change sides after every match.
        let wins = (0..count).filter(|&seed| {
            let fighters = [[rival, rival - 1], [rival - 1, rival]][seed % 2];
            fighters[checked_match(fighters, &arenas, seed)] == rival
        });
        let wins = wins.count();
        println!(
            "{} beats {} in {wins} of {count}",
            FIGHTERS[rival].name,
            FIGHTERS[rival - 1].name
        );
        wins
    }));
    assert!(wins.iter().all(|&wins| 2 * wins > count), "{wins:?} of {count}");
}
