//! Conversions to and from `mint`, the types that math crates and engines have in common.

use ::mint::{IntoMint, Point3, Quaternion, Vector3};

use super::{Quat, Vec3};

macro_rules! by_way_of_arrays {
    ($($ours:ident, $theirs:ident, $count:literal;)*) => {$(
        impl From<$theirs<f32>> for $ours {
            fn from(theirs: $theirs<f32>) -> Self {
                <[f32; $count]>::into(theirs.into())
            }
        }

        impl From<$ours> for $theirs<f32> {
            fn from(ours: $ours) -> Self {
                <[f32; $count]>::from(ours).into()
            }
        }
    )*};
}

by_way_of_arrays! {
    Vec3, Vector3, 3;
    Vec3, Point3, 3;
    Quat, Quaternion, 4;
}

impl IntoMint for Vec3 {
    type MintType = Vector3<f32>;
}

impl IntoMint for Quat {
    type MintType = Quaternion<f32>;
}
