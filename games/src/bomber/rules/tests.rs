use gamelib::kit::Difficulty::{self, Easy, Hard, Normal};
use gamelib::kit::{DIRECTIONS, FAR, cell_center};
use gamelib::{Point, Random, Vec2};

use super::bot::Bot;
use super::field::Bomb;
use super::stage::{ARENAS, CAMPAIGN, Item, Stage};
use super::*;

const RIGHT: Point = DIRECTIONS[0];
const DOWN: Point = DIRECTIONS[1];
const LEFT: Point = DIRECTIONS[2];

/// `rows` are separated by `/`, and get a hard wall around them.
fn field(rows: &str) -> Field {
    let wall = "#".repeat(rows.find('/').unwrap_or(rows.len()) + 2);
    let text = format!("0 test\n{wall}\n#{}#\n{wall}", rows.replace('/', "#\n#"));
    Field::new(Stage::read(text.leak(), 0, &[], &mut Random::new(0)))
}

fn run(field: &mut Field, ticks: i32, way: Option<Point>) {
    let mut random = Random::new(0);
    (0..ticks).for_each(|_| field.tick(&[Command { way, drops_bomb: false }], &mut random));
}

fn drop_bomb(field: &mut Field) {
    field.tick(&[Command { way: None, drops_bomb: true }], &mut Random::new(0));
}

fn plant(field: &mut Field, (x, y): (i32, i32), due: i32) {
    field.bombs.push(Bomb { cell: Point::new(x, y), owner: 0, due, range: 2 });
}

/// The rows inside the wall, with `*` for fire.
fn picture(field: &Field) -> String {
    let sign = |cell| match field.fire[cell] {
        Some(_) => '*',
        None => ['~', '.', '+', '#'][field.stage.tiles[cell] as usize],
    };
    let row = |y| String::from_iter((1..field.fire.size().x - 1).map(|x| sign(Point::new(x, y))));
    Vec::from_iter((1..field.fire.size().y - 1).map(row)).join("/")
}

#[test]
fn a_blast_is_a_cross_that_crosses_pools_and_breaks_one_soft_wall() {
    let mut field = field("...#..@/..~.++./......./......./.......");
    plant(&mut field, (4, 2), 1);
    run(&mut field, 1, None);
    assert_eq!(picture(&field), "...#.../.****+./...*.../...*.../.......");
    run(&mut field, FIRE_TICKS, None);
    assert_eq!(picture(&field), "...#.../..~..+./......./......./.......");
}

#[test]
fn a_chain_goes_off_in_one_tick_and_breaks_one_layer() {
    let mut field = field("......++#@");
    [(5, 99), (6, 99), (3, 99), (1, 1)]
        .into_iter()
        .for_each(|(x, due)| plant(&mut field, (x, 1), due));
    run(&mut field, 1, None);
    assert_eq!((field.bombs.len(), &*picture(&field)), (0, "*******+#."));
}

#[test]
fn a_bomb_kills_when_its_fuse_ends_and_a_shield_takes_one_hit() {
    let mut field = field("@..");
    field.moles[0].collect(Item::Shield);
    for survives in [true, false] {
        drop_bomb(&mut field);
        run(&mut field, FUSE_TICKS - 1, None);
        assert!(!field.moles[0].is_dead && field.bombs.len() == 1);
        run(&mut field, 1 + FIRE_TICKS, None);
        assert_eq!(!field.moles[0].is_dead, survives);
    }
}

#[test]
fn a_mole_walks_off_its_bomb_but_not_back_and_has_no_second() {
    let mut field = field("@....");
    drop_bomb(&mut field);
    run(&mut field, 30, Some(RIGHT));
    drop_bomb(&mut field);
    run(&mut field, 60, Some(LEFT));
    assert_eq!((field.moles[0].cell(), field.bombs.len()), (Point::new(2, 1), 1));
}

#[test]
fn a_mole_slides_round_a_corner_unless_it_faces_the_wall_squarely() {
    for (x, end) in [(1.9, (1, 3)), (2.3, (1, 3)), (2.5, (2, 1)), (2.7, (3, 3))] {
        let mut field = field("@../.#./...");
        field.moles[0].body.center = Vec2::new(x, 1.5);
        run(&mut field, 60, Some(DOWN));
        assert_eq!(field.moles[0].cell(), end.into(), "from {x}");
    }
}

#[test]
fn an_item_outlives_the_blast_that_uncovers_it_but_not_the_next() {
    let (mut field, cell) = (field(".+#@"), Point::new(2, 1));
    field.stage.items[cell] = Some(Item::Range);
    for left in [Some(Item::Range), None] {
        plant(&mut field, (1, 1), 0);
        run(&mut field, 1 + FIRE_TICKS, None);
        assert_eq!(field.stage.items[cell], left);
    }
}

#[test]
fn only_a_ghost_comes_through_a_soft_wall_and_a_fox_finds_its_way() {
    for (rows, ticks, survives) in
        [("@+b", 600, true), ("@+g", 120, false), ("@..../...../...f.", 5 * 25 + 10, false)]
    {
        let mut field = field(rows);
        run(&mut field, ticks, None);
        assert_eq!(!field.moles[0].is_dead, survives, "{rows}");
    }
}

#[test]
fn a_golem_takes_three_blasts() {
    let mut field = field(".~G#@");
    for left in [1, 1, 0] {
        plant(&mut field, (1, 1), 0);
        run(&mut field, FUSE_TICKS, None);
        assert_eq!(field.stage.pests.len(), left);
    }
}

/// Lets the computer play mole 0.
fn run_bot(field: &mut Field, ticks: i32) {
    let (mut bot, mut random) = (Bot::default(), Random::new(0));
    for _ in 0..ticks {
        let command = bot.command(field, 0, &mut random);
        field.tick(&[command], &mut random);
    }
}

#[test]
fn the_computer_flees_a_bomb_that_a_chain_will_set_off_early() {
    let mut field = field("....@./#####.");
    plant(&mut field, (1, 1), 30);
    plant(&mut field, (3, 1), 500);
    run_bot(&mut field, 100);
    assert!(!field.moles[0].is_dead && field.bombs.is_empty());
}

#[test]
fn the_computer_shuts_a_rival_in_a_dead_end_and_drops_no_bomb_in_its_own() {
    let mut trap = field("....@.@/.######");
    run_bot(&mut trap, FUSE_TICKS + 10);
    assert_eq!([0, 1].map(|index| trap.moles[index].is_dead), [false, true]);
    let mut dead_end = field("@.+.@");
    run_bot(&mut dead_end, 600);
    assert!(dead_end.events.is_empty());
}

#[test]
fn every_map_is_walled_in_and_all_its_floor_can_be_dug_to() {
    assert_eq!(CAMPAIGN.split("\n\n").count(), STAGES);
    for (file, moles) in [(CAMPAIGN, 1), (ARENAS, 4)] {
        for index in 0..file.split("\n\n").count() {
            let Stage { name, tiles, starts, exit, .. } =
                Stage::read(file, index, &[], &mut Random::new(0));
            let can_dig = |cell| matches!(tiles[cell], Tile::Floor | Tile::Soft);
            let steps = tiles.steps(&starts[..1], |cell, _| can_dig(cell));
            for cell in tiles.cells() {
                let is_rim =
                    cell.x % (tiles.size().x - 1) == 0 || cell.y % (tiles.size().y - 1) == 0;
                assert!(!is_rim || tiles[cell] == Tile::Hard, "{name}: {cell:?}");
                assert_eq!(can_dig(cell), steps[cell] < FAR, "{name}: {cell:?}");
            }
            assert_eq!((starts.len(), exit.is_some()), (moles, moles == 1), "{name}");
        }
    }
}

/// The computer has only a person's commands, so a person can win whatever it wins.
#[test]
fn every_stage_can_be_won_from_its_own_start() {
    for stage in 0..STAGES {
        let is_won = |seed: &u64| {
            let mut contest = Contest::new(Mode::Campaign, stage, Random::new(*seed));
            while contest.outcome.is_none() && contest.field.now < 10 * 3600 {
                contest.tick(Vec::new());
            }
            let (outcome, seconds) = (contest.outcome, contest.field.now / 60);
            println!(
                "stage {}, seed {seed}: {outcome:?} in {seconds} s, {} lives",
                stage + 1,
                contest.lives
            );
            outcome == Some(Outcome::Won(0))
        };
        assert!((0..5).any(|seed| is_won(&seed)), "stage {}", stage + 1);
    }
}

#[test]
fn a_campaign_keeps_its_power_ups_ends_after_the_last_stage_or_the_last_life() {
    let mut contest = Contest::new(Mode::Campaign, STAGES - 2, Random::new(0));
    contest.field.moles[0].collect(Item::Shield);
    for is_last in [false, true] {
        contest.field.moles[0].body.center = cell_center(contest.field.stage.exit.unwrap());
        contest.field.moles[0].safe_until = 99;
        contest.tick(vec![Command::default()]);
        assert_eq!(contest.outcome, None, "the exit is shut while pests live");
        contest.field.stage.pests.clear();
        contest.tick(vec![Command::default()]);
        assert_eq!((contest.is_over(), contest.field.moles[0].has_shield), (is_last, true));
        contest = contest.next_round();
    }
    let mut contest = Contest::new(Mode::Campaign, 0, Random::new(0));
    (0..3600).for_each(|_| contest.tick(vec![Command { way: None, drops_bomb: true }]));
    assert_eq!(
        (contest.outcome, contest.is_over(), contest.winner()),
        (Some(Outcome::Lost), true, None)
    );
}

/// Plays a battle between four computers, and gives the ticks of each round and the deaths. Each
/// round must end by the time that the last wall has fallen.
fn battle(seed: u64) -> (Vec<i32>, Vec<(usize, Option<usize>)>) {
    let mut contest = Contest::new(Mode::Battle(0, Normal), 0, Random::new(seed));
    let (mut rounds, mut deaths) = (Vec::new(), Vec::new());
    loop {
        contest.tick(Vec::new());
        assert!(contest.field.now < 95 * 60 && contest.round < 20, "seed {seed} hangs");
        for &(event, _) in &contest.field.events {
            if let Event::Died(mole, by) = event {
                deaths.push((mole, by));
            }
        }
        if contest.outcome.is_some() {
            rounds.push(contest.field.now);
            if contest.winner().is_some() {
                return (rounds, deaths);
            }
            contest = contest.next_round();
        }
    }
}

#[test]
fn computers_finish_fifty_battles() {
    let half = |first| Vec::from_iter((first..50).step_by(2).map(battle));
    let odd = std::thread::spawn(move || half(1));
    let (rounds, deaths): (Vec<_>, Vec<_>) = half(0).into_iter().chain(odd.join().unwrap()).unzip();
    let (rounds, deaths) = (rounds.concat(), deaths.concat());
    let own = deaths.iter().filter(|&&(mole, by)| by == Some(mole)).count();
    let crushed = deaths.iter().filter(|(_, by)| by.is_none()).count();
    let seconds = rounds.iter().sum::<i32>() as usize / 60 / rounds.len();
    println!("{} rounds of {seconds} s on average", rounds.len());
    println!("{} deaths: {own} by their own bomb, {crushed} by a falling wall", deaths.len());
    assert!(own * 10 < deaths.len());
}

/// Plays rounds in all the arenas between two bots of each difficulty, which swap corners. Returns
/// the wins of each difficulty, and how often each died by its own bomb.
fn duel(sides: [Difficulty; 2], rounds: u64) -> ([u64; 2], [u64; 2]) {
    let (mut wins, mut own_bombs) = ([0; 2], [0; 2]);
    for seed in 0..rounds {
        let mut contest = Contest::new(Mode::Battle(0, Normal), 0, Random::new(seed));
        contest = (0..seed / 2 % 4).fold(contest, |contest, _| contest.next_round());
        let side_of = |mole: usize| ([0, 1, 1, 0][mole] + seed as usize) % 2;
        contest.bots = [0, 1, 2, 3].map(|mole| Bot::new(sides[side_of(mole)]));
        while contest.outcome.is_none() {
            contest.tick(Vec::new());
            assert!(contest.field.now < 95 * 60, "seed {seed} hangs");
            for &(event, _) in &contest.field.events {
                if let Event::Died(mole, by) = event {
                    own_bombs[side_of(mole)] += u64::from(by == Some(mole));
                }
            }
        }
        if let Some(Outcome::Won(mole)) = contest.outcome {
            wins[side_of(mole)] += 1;
        }
    }
    println!("{sides:?}, {rounds} rounds: wins {wins:?}, deaths by their own bomb {own_bombs:?}");
    (wins, own_bombs)
}

#[test]
fn hard_beats_normal_and_normal_beats_easy_and_no_level_blows_itself_up() {
    let rounds = std::env::var("BOMBER_ROUNDS").map_or(24, |it| it.parse().unwrap());
    for sides in [[Hard, Normal], [Normal, Easy]] {
        let ([better, worse], own_bombs) = duel(sides, rounds);
        assert!(better >= 2 * worse && better > rounds / 3, "{sides:?}");
        assert!(own_bombs.iter().all(|&deaths| deaths * 3 < rounds), "{sides:?}");
    }
}

#[test]
fn easy_and_hard_bots_kill_a_player_who_stands_still_before_the_walls_fall() {
    for difficulty in [Easy, Hard] {
        let is_killed = |&seed: &u64| {
            let mut contest = Contest::new(Mode::Battle(1, difficulty), 0, Random::new(seed));
            (0..60 * 60 - 1).for_each(|_| contest.tick(vec![Command::default()]));
            contest.field.moles[0].is_dead
        };
        assert!((0..6).filter(is_killed).count() >= 3, "{difficulty}");
    }
}

#[test]
fn a_snapshot_keeps_the_difficulty_and_the_wins() {
    for difficulty in Difficulty::ALL {
        let mut contest = Contest::new(Mode::Battle(2, difficulty), 0, Random::new(0)).next_round();
        contest.wins = [0, 1, 0, 0];
        let restored = Contest::from_numbers(&contest.to_numbers(), Random::new(1)).unwrap();
        assert!(restored.mode == contest.mode && restored.wins == contest.wins, "{difficulty}");
    }
}
