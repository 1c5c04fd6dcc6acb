//! Hashes what this build's float functions give, so that two builds that round differently are told apart.

use std::hint::black_box;
use std::sync::LazyLock;

use crate::State;
use crate::sim_version::SimVersion;
use crate::state;

/// It is in every stored file, so a released version's may never change.
pub(super) fn digest(version: SimVersion) -> u64 {
    static V1: LazyLock<u64> = LazyLock::new(|| state::digest(probe_v1));
    static V2: LazyLock<u64> = LazyLock::new(|| state::digest(probe_every_function));
    match version {
        SimVersion::V1 => *V1,
        SimVersion::V2 => *V2,
    }
}

fn probe_v1(out: &mut Vec<u8>) {
    for step in 1..=512_u16 {
        let x = black_box(f32::from(step) * 0.0371);
        [x.sin(), x.cos(), x.tan(), (x / 20.0).acos(), x.atan2(1.7), x.log2(), x.exp()].write(out);
        (x.powf(black_box(1.3)), f64::from(x).sin(), x * 1e-40).write(out);
    }
}

/// `x` is above 0 and below 20. Each call gets a copy that the optimizer cannot see through, but for
/// the two forms that it turns into other functions.
macro_rules! every_function {
    ($x:expr, $float:ty, $out:expr) => {{
        let x = || black_box::<$float>($x);
        let (unit, other) = (|| x() / 20.0, black_box(1.3));
        [x().sin(), x().cos(), x().tan(), unit().asin(), unit().acos(), x().atan()].write($out);
        [x().sinh(), x().cosh(), unit().tanh(), x().atan2(other), x().hypot(other)].write($out);
        [x().asinh(), (x() + 1.0).acosh(), unit().atanh(), x().cbrt(), x().sqrt()].write($out);
        [x().exp(), x().exp2(), x().exp_m1(), x().powf(other), x() % other].write($out);
        [x().ln(), x().log2(), x().log10(), x().ln_1p(), x().mul_add(other, -x())].write($out);
        (x().sin_cos(), <$float>::powf(10.0, x()), unit() * <$float>::MIN_POSITIVE).write($out);
    }};
}

fn probe_every_function(out: &mut Vec<u8>) {
    for step in 1..=512_u16 {
        every_function!(f32::from(step) * 0.0371, f32, out);
        every_function!(f64::from(step) * 0.0371, f64, out);
    }
}
