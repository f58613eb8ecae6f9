//! Stands in for the part of rand that `Dice` uses, on a playground whose version of it we cannot
//! choose. It rolls the same numbers: xoshiro256++, seeded by SplitMix64, ranged by Canon's method.

use std::ops::RangeInclusive;

pub mod rngs {
    #[derive(Clone, Debug)]
    pub struct Xoshiro256PlusPlus(pub [u64; 4]);
}

pub trait SeedableRng {
    fn seed_from_u64(seed: u64) -> Self;
}

pub trait RngExt {
    fn next_u32(&mut self) -> u32;

    fn random_range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = u64::from(range.end().abs_diff(*range.start())) + 1;
        let mut scaled = u64::from(self.next_u32()) * count;
        if u64::from(scaled as u32) + count > 1 << 32 {
            scaled += (u64::from(self.next_u32()) * count) >> 32;
        }
        match count {
            0x1_0000_0000 => (scaled >> 32) as i32,
            _ => range.start().wrapping_add((scaled >> 32) as i32),
        }
    }
}

impl SeedableRng for rngs::Xoshiro256PlusPlus {
    fn seed_from_u64(seed: u64) -> Self {
        Self([1, 2, 3, 4].map(|turn: u64| {
            let mix = |z: u64, shift: u32, factor: u64| (z ^ (z >> shift)).wrapping_mul(factor);
            let z = seed.wrapping_add(turn.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            mix(mix(mix(z, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
        }))
    }
}

impl RngExt for rngs::Xoshiro256PlusPlus {
    fn next_u32(&mut self) -> u32 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17), (d ^ b).rotate_left(45)];
        (a.wrapping_add(d).rotate_left(23).wrapping_add(a) >> 32) as u32
    }
}
