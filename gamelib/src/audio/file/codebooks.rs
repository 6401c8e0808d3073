//! Checks the sizes of the tables in a Vorbis setup header.
//!
//! The decoder allocates as much memory as a table specifies, and aborts the program if that fails.
//! Section 3.2.1 of the Vorbis I specification describes the layout.

/// The maximum number of values in all codebooks together. Real encoders write at most a few
/// hundred thousand.
const MAX_VALUES: u64 = 1 << 24;

pub(super) fn have_sane_sizes(setup_header: &[u8]) -> bool {
    let mut bits = Bits { bytes: setup_header, position: 8 * b"\x05vorbis".len() as u64 };
    let Some(last) = bits.read(8) else { return false };
    let add = |sum: u64, _| Some(sum + skip_codebook(&mut bits)?).filter(|&it| it <= MAX_VALUES);
    (0..=last).try_fold(0, add).is_some()
}

/// Skips one codebook, and returns the number of values that it unpacks to.
fn skip_codebook(bits: &mut Bits) -> Option<u64> {
    let (_signature, dimensions, entries) = (bits.read(24)?, bits.read(16)?, bits.read(24)?);
    let is_ordered = bits.read(1)? == 1;
    if is_ordered {
        bits.read(5)?;
        let mut left = entries;
        while left > 0 {
            left = left.checked_sub(bits.read(left.ilog2() + 1)?)?;
        }
    } else {
        let is_sparse = bits.read(1)? == 1;
        for _ in 0..entries {
            if !is_sparse || bits.read(1)? == 1 {
                bits.read(5)?;
            }
        }
    }
    let fits = |base: &u64| base.checked_pow(dimensions as u32).is_some_and(|it| it <= entries);
    let stored = match bits.read(4)? {
        0 => return Some(entries),
        1 if dimensions > 0 => (1..).take_while(fits).count() as u64,
        2 => entries * dimensions,
        _ => return None,
    };
    let (_least, _step, width) = (bits.read(32)?, bits.read(32)?, bits.read(4)? + 1);
    bits.position += 1 + stored * width;
    Some(entries * dimensions)
}

/// Vorbis packs numbers from the lowest bit of each byte upwards.
struct Bits<'a> {
    bytes: &'a [u8],
    position: u64,
}

impl Bits<'_> {
    fn read(&mut self, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |number, place| {
            let byte = self.bytes.get(usize::try_from(self.position / 8).ok()?)?;
            let bit = u64::from(byte >> (self.position % 8) & 1);
            self.position += 1;
            Some(number | bit << place)
        })
    }
}
