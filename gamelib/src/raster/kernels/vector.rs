//! The operations that the kernels need from an instruction set, on a vector of 32-bit lanes.
//!
//! A required method is a single instruction on almost every CPU. The provided methods are built
//! from the required methods. A set overrides a provided method if it has a faster way.

use crate::color::Color;

/// The largest number of lanes in any vector.
pub(super) const MOST_LANES: usize = 16;
/// The alpha byte of a pixel.
pub(super) const ALPHA: u32 = 0xFF00_0000;
/// The low byte of each 16-bit half, which is red and blue. A product of two bytes fits in a half.
pub(super) const LOW_BYTES: u32 = 0x00FF_00FF;

/// Implements operations with intrinsics: each becomes an inlined method with an `unsafe` body.
macro_rules! intrinsics {
    ($(fn $name:ident $parameters:tt $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "some targets have their vectors without asking")]
        fn $name $parameters $(-> $result)? {
            // SAFETY: a vector type is used only through a `KernelSet`, which is made only once
            // the CPU is known to have its instructions. Loads and stores slice their argument
            // to a whole vector, or mask off the lanes that lie past its end.
            unsafe { $body }
        }
    )*};
}
pub(super) use intrinsics;

pub(crate) trait Vector: Copy {
    const NAME: &str;
    const LANES: usize;
    /// The vector for very short rows. A vector with fewer lanes touches fewer cache lines.
    type Narrow: Vector;
    /// Whether the set gets every row of the table, or only the few rows that games need most.
    ///
    /// The full table takes long to compile. So a debug build does without it, and so do the sets
    /// that only old CPUs use. The library's own tests have it, so that they test every row.
    const IS_TUNED: bool = cfg!(test) || !cfg!(debug_assertions);

    fn splat(value: u32) -> Self;
    /// Reads the first `LANES` values.
    fn read(values: &[u32]) -> Self;
    fn write(self, values: &mut [u32]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn shl(self, bits: i32) -> Self;
    fn shr(self, bits: i32) -> Self;
    /// Gives `yes` where `self > other` as signed numbers, and `no` elsewhere.
    fn if_greater(self, other: Self, yes: Self, no: Self) -> Self;
    fn is_zero(self) -> bool;

    /// Adds byte by byte, stopping at 255.
    fn add_bytes(self, other: Self) -> Self;
    /// Multiplies each 16-bit half.
    fn mul_halves(self, other: Self) -> Self;
    /// Gives `low·low + high·high` of the 16-bit halves. All halves must be below 2¹⁵.
    fn dot_halves(self, other: Self) -> Self;

    /// Gives `self / other`, rounded down. It uses `f32`, which is exact if the quotient is below
    /// 256 and `other` is between 1 and 2¹⁶.
    fn div(self, other: Self) -> Self;

    /// Runs `work` where the compiler may use this set's instructions.
    #[inline(always)]
    fn enabled(work: impl FnOnce()) {
        // This function does not depend on the set, so the sets can share one copy of `work`.
        #[inline(never)]
        fn with_default_instructions(work: impl FnOnce()) {
            work();
        }
        with_default_instructions(work);
    }

    /// Loads a pixel into the cache before it is needed. The address does not have to be valid.
    #[inline(always)]
    fn prefetch(_address: *const u32) {}

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.if_greater(other, other, self)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.if_greater(other, self, other)
    }

    /// Moves the high byte of each 16-bit half to its low byte. These bytes are alpha and green.
    #[inline(always)]
    fn high_bytes(self) -> Self {
        self.shr(8).and(Self::splat(LOW_BYTES))
    }

    /// Divides each half `x` by 255 and rounds. With `t = x + 128`, that is `(t + t / 256) / 256`.
    #[inline(always)]
    fn halves_over_255(self) -> Self {
        let t = self.add(Self::splat(0x0080_0080));
        t.add(t.high_bytes()).high_bytes()
    }

    /// Copies each pixel's alpha to both of its halves.
    #[inline(always)]
    fn alpha_in_halves(self) -> Self {
        self.shr(24).or(self.shr(24).shl(16))
    }

    /// `(self·a + under·(255 − a) + 127) / 255` for each colour, where `a` is the alpha of `self`.
    /// The two alphas are added.
    #[inline(always)]
    fn mix(self, under: Self) -> Self {
        let (low, under) = (Self::splat(LOW_BYTES), under.add_bytes(self.and(Self::splat(ALPHA))));
        let share = self.alpha_in_halves();
        let red_blue =
            self.and(low).mul_halves(share).add(under.and(low).mul_halves(share.xor(low)));
        // The high half has a share of 0, so the alpha of `under` stays unchanged.
        let share = self.shr(24);
        let alpha_green =
            self.high_bytes().mul_halves(share).add(under.high_bytes().mul_halves(share.xor(low)));
        red_blue.halves_over_255().or(alpha_green.halves_over_255().shl(8))
    }

    /// `(self·other + 127) / 255`, channel by channel.
    #[inline(always)]
    fn multiply(self, other: Self) -> Self {
        let low = Self::splat(LOW_BYTES);
        let red_blue = self.and(low).mul_halves(other.and(low)).halves_over_255();
        red_blue.or(self.high_bytes().mul_halves(other.high_bytes()).halves_over_255().shl(8))
    }

    /// Multiplies every pixel by one colour.
    #[inline(always)]
    fn tinted(self, tint: Color) -> Self {
        self.multiply(Self::splat(tint.0))
    }

    /// `(self·a + 127) / 255` for each colour, where `a` is its alpha. The alpha stays.
    #[inline(always)]
    fn premultiplied(self) -> Self {
        let share = self.alpha_in_halves();
        let red_blue = self.and(Self::splat(LOW_BYTES)).mul_halves(share);
        let alpha_green = self.high_bytes().mul_halves(share.or(Self::splat(0x00FF_0000)));
        red_blue.halves_over_255().or(alpha_green.halves_over_255().shl(8))
    }

    /// Multiplies a 16-bit number by a byte, as the sum of two products of bytes.
    #[inline(always)]
    fn times_byte(self, byte: Self) -> Self {
        self.and(Self::splat(255)).mul_halves(byte).add(self.shr(8).mul_halves(byte).shl(8))
    }

    /// Whether every pixel has an alpha of 255.
    #[inline(always)]
    fn is_opaque(self) -> bool {
        self.and(Self::splat(ALPHA)).xor(Self::splat(ALPHA)).is_zero()
    }

    /// Whether every pixel has an alpha of 0.
    #[inline(always)]
    fn is_transparent(self) -> bool {
        self.and(Self::splat(ALPHA)).is_zero()
    }

    /// Uses each lane as an index into the lanes of `table`.
    #[inline(always)]
    fn look_up(self, table: Self) -> Self {
        let (names, table) = (self.lanes(), table.lanes());
        Self::from_fn(|lane| table[names[lane] as usize % Self::LANES])
    }

    /// `texels[index]` for each lane.
    ///
    /// # Safety
    /// Every lane must be an index into `texels`.
    #[inline(always)]
    unsafe fn gather(self, texels: &[u32]) -> Self {
        let mut lanes = self.lanes();
        for lane in &mut lanes[..Self::LANES] {
            // SAFETY: the caller guarantees that the index is valid.
            *lane = unsafe { *texels.get_unchecked(*lane as usize) };
        }
        Self::read(&lanes)
    }

    /// [`pair_up`] of `texels[index]` and `texels[index + 1]` for each lane.
    ///
    /// # Safety
    /// Both must be indices into `texels`.
    #[inline(always)]
    unsafe fn gather_pairs(indices: &[u32], texels: &[u32]) -> (Self, Self) {
        let index = Self::read(indices);
        // SAFETY: the caller guarantees that both indices are valid.
        unsafe { pair_up(index.gather(texels), index.gather(texels.get_unchecked(1..))) }
    }

    #[inline(always)]
    fn lanes(self) -> [u32; MOST_LANES] {
        let mut lanes = [0; MOST_LANES];
        self.write(&mut lanes);
        lanes
    }

    #[inline(always)]
    fn from_fn(lane: impl FnMut(usize) -> u32) -> Self {
        Self::read(&std::array::from_fn::<_, MOST_LANES, _>(lane))
    }

    /// Reads one byte into each lane.
    #[inline(always)]
    fn read_bytes(bytes: &[u8]) -> Self {
        Self::from_fn(|lane| bytes[lane % Self::LANES].into())
    }

    /// Reads the first `count` values, at most a whole vector. The other lanes may hold anything.
    #[inline(always)]
    fn read_first(values: &[u32], count: usize) -> Self {
        match count == Self::LANES || values.len() >= Self::LANES {
            true => Self::read(values),
            false => Self::from_fn(|lane| values.get(lane).copied().unwrap_or(0)),
        }
    }

    /// Writes only as many lanes as there are `values`.
    #[inline(always)]
    fn write_part(self, values: &mut [u32]) {
        for (lane, new) in self.lanes().into_iter().enumerate().take(Self::LANES) {
            if let Some(value) = values.get_mut(lane) {
                *value = new;
            }
        }
    }

    /// Returns the vector 0, 1, 2 …
    #[inline(always)]
    fn lane_numbers() -> Self {
        Self::read(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    }
}

/// Converts a tint to factors in units of 2⁻¹⁵: blue and red, and then green and alpha. A multiply
/// instruction that rounds and shifts by 15 then gives `(s·tint + 127) / 255`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn tint_factors(tint: Color) -> [u32; 2] {
    // The nearest factor can be wrong for some `s`. Then the next factor is right for every `s`.
    static FACTORS: [u16; 256] = {
        let (mut factors, mut tint) = ([0; 256], 1);
        while tint < 256 {
            let (mut factor, mut s) = (tint * 32768 / 255 - 1, 0);
            while s < 256 {
                let is_right = (s * factor + 16384) >> 15 == (s * tint + 127) / 255;
                (factor, s) = if is_right { (factor, s + 1) } else { (factor + 1, 0) };
            }
            factors[tint] = factor as u16;
            tint += 1;
        }
        factors
    };
    let pair = |high: u8, low: u8| {
        u32::from(FACTORS[usize::from(high)]) << 16 | u32::from(FACTORS[usize::from(low)])
    };
    [pair(tint.red(), tint.blue()), pair(tint.alpha(), tint.green())]
}

/// Makes pixels from `alpha` and three sums. Each sum is divided by `total` and rounded.
#[inline(always)]
pub(super) fn divide_and_pack<V: Vector>(alpha: V, [red, green, blue]: [V; 3], total: V) -> V {
    let (half, total) = (total.shr(1), total.max(V::splat(1)));
    let (red, green) = (red.add(half).div(total), green.add(half).div(total));
    alpha.shl(24).or(red.shl(16)).or(green.shl(8)).or(blue.add(half).div(total))
}

/// The high halves of `low` and `high`, side by side.
#[inline(always)]
pub(super) fn high_halves<V: Vector>(low: V, high: V) -> V {
    low.shr(16).or(high.and(V::splat(0xFFFF_0000)))
}

/// Regroups two pixels. The first result has their alpha and red, the second their green and blue.
#[inline(always)]
pub(super) fn pair_up<V: Vector>(left: V, right: V) -> (V, V) {
    (high_halves(left, right), left.and(V::splat(0xFFFF)).or(right.shl(16)))
}
