//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// A property's settings: so many cases, the same on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
