//! The shape of the billiard table, and how the balls are racked on it. Lengths are in pixels.

use gamelib::{Circle, Rect, Vec2};

/// The cloth between the cushions.
pub const CLOTH: Rect = Rect::new(50, 125, 700, 350);
pub const BALL_RADIUS: f32 = 11.0;
/// The cloth with the cushions and the wood around it.
pub const TABLE: Rect = Rect::new(6, 81, 788, 438);
/// Where the cue ball starts.
pub const HEAD_SPOT: Vec2 = Vec2::new(225.0, 300.0);

/// Where the first ball of the rack stands.
const FOOT_SPOT: Vec2 = Vec2::new(565.0, 300.0);
/// The distance from a corner of the cloth to the start of each cushion.
const CORNER_MOUTH: f32 = 34.0;
/// Half the gap between the two cushions at a side pocket.
const SIDE_MOUTH: f32 = 25.0;
/// A ball drops when its centre is this near to a pocket's centre.
const POCKET_RADIUS: f32 = 21.0;
/// The gap between two neighbouring balls in the rack.
const RACK_GAP: f32 = 0.3;

/// How many balls there are to pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rack {
    Six,
    Nine,
    Fifteen,
}

impl Rack {
    pub const ALL: [Self; 3] = [Self::Six, Self::Nine, Self::Fifteen];

    fn rows(self) -> &'static [usize] {
        match self {
            Self::Six => &[1, 2, 3],
            Self::Nine => &[1, 2, 3, 2, 1],
            Self::Fifteen => &[1, 2, 3, 4, 5],
        }
    }

    pub fn balls(self) -> usize {
        self.rows().iter().sum()
    }

    /// The shots that a good player needs: the break, and four for every three balls.
    pub fn par(self) -> u32 {
        1 + self.balls() as u32 * 4 / 3
    }

    /// The centre of each ball, from the tip backwards.
    pub fn spots(self) -> impl Iterator<Item = Vec2> {
        let pitch = 2.0 * BALL_RADIUS + RACK_GAP;
        self.rows().iter().enumerate().flat_map(move |(row, &count)| {
            (0..count).map(move |place| {
                let across = place as f32 - (count - 1) as f32 / 2.0;
                FOOT_SPOT + Vec2::new(row as f32 * 0.75_f32.sqrt(), across) * pitch
            })
        })
    }
}

/// A pocket: a dead end in the outline of the cushions, with a hole in it.
struct Pocket {
    hole: Vec2,
    outline: [Vec2; 4],
}

impl Pocket {
    /// The pocket at `place` on the edge of the cloth, which opens `outwards`.
    fn new(place: Vec2, outwards: Vec2) -> Self {
        let is_corner = outwards.x != 0.0;
        let outwards = outwards.normalized();
        let clockwise = Vec2::new(-outwards.y, outwards.x);
        // The mouth of a corner pocket cuts across the corner.
        let half = if is_corner { CORNER_MOUTH * 0.5_f32.sqrt() } else { SIDE_MOUTH };
        let mouth = if is_corner { place - outwards * half } else { place };
        let hole = place + outwards * if is_corner { 2.0 } else { 15.0 };
        let (back, lip, throat) =
            (hole + outwards * POCKET_RADIUS, clockwise * half, clockwise * (POCKET_RADIUS - 3.0));
        Self { hole, outline: [mouth - lip, back - throat, back + throat, mouth + lip] }
    }
}

/// The pockets in clockwise order, from the top left.
fn all_pockets() -> [Pocket; 6] {
    let half = Vec2::new(CLOTH.width as f32, CLOTH.height as f32) / 2.0;
    [(-1., -1.), (0., -1.), (1., -1.), (1., 1.), (0., 1.), (-1., 1.)].map(|(x, y)| {
        let place = Vec2::from(CLOTH.center()) + Vec2::new(x * half.x, y * half.y);
        Pocket::new(place, Vec2::new(x, y))
    })
}

/// The six holes.
pub fn pockets() -> [Circle; 6] {
    all_pockets().map(|pocket| Circle::new(pocket.hole, POCKET_RADIUS))
}

/// The corners of the cushions' outline: four for each pocket, clockwise.
pub fn outline() -> Vec<Vec2> {
    all_pockets().iter().flat_map(|pocket| pocket.outline).collect()
}

/// The position nearest to `point` where the cue ball may be placed: behind the head string.
pub fn behind_head_string(point: Vec2) -> Vec2 {
    let area = CLOTH.inset(2 * BALL_RADIUS as i32);
    let x = point.x.clamp(area.x as f32, HEAD_SPOT.x);
    Vec2::new(x, point.y.clamp(area.y as f32, area.bottom() as f32))
}
