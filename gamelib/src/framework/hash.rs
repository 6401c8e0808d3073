//! The hash for save files and for the `frame-hash` of a report.

/// The 64-bit FNV-1a hash of `bytes`.
///
/// The standard library may change its hashes, but this hash is the same on every machine and in
/// every release. So you can use it in the key of a saved value.
///
/// ```
/// assert_eq!(gamelib::fnv1a("foobar".bytes()), 0x8594_4171_F739_67E8);
/// ```
pub fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}
