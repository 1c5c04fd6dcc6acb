//! Everyday math, against angles and lengths that are known beforehand, and against `f64`.

use std::f32::consts::{FRAC_PI_2, PI};

use tickseal::prelude::*;

#[track_caller]
fn assert_close(found: Vec3, expected: Vec3) {
    assert!(
        found.distance(expected) < 2e-5 * (1.0 + expected.length()),
        "{found:?} is not {expected:?}"
    );
}

#[track_caller]
fn assert_angle(found: f32, expected: f32) {
    assert!((found - expected).abs() < 2e-5, "{found} is not {expected}");
}

/// Three unit vectors at right angles, as X, Y and Z are. The first few seeds give the axes themselves.
fn frames() -> impl Iterator<Item = [Vec3; 3]> {
    let axes = [
        [Vec3::X, Vec3::Y],
        [Vec3::Y, Vec3::Z],
        [Vec3::Z, Vec3::X],
        [-Vec3::X, Vec3::Y],
        [Vec3::X, -Vec3::Z],
    ];
    let seeded = (0..200).map(|seed| {
        let random = &mut Random::new(seed);
        let [a, b] = [(); 2].map(|()| Vec3::from([(); 3].map(|()| random.between(-1.0..1.0))));
        [a.normalize_or_zero(), a.cross(b).normalize_or_zero()]
    });
    axes.into_iter().chain(seeded).map(|[x, y]| [x, y, x.cross(y)])
}

/// The unit vector at this angle from `x`, toward `y`.
fn at_angle([x, y, _]: [Vec3; 3], radians: f32) -> Vec3 {
    let (sine, cosine) = f64::from(radians).sin_cos();
    x * cosine as f32 + y * sine as f32
}

#[test]
fn angles_and_slerps_are_those_that_the_vectors_were_made_with() {
    for frame @ [x, _, z] in frames() {
        for radians in [0.0, 1e-3, 0.4, FRAC_PI_2, 3.0] {
            let other = at_angle(frame, radians) * 7.0;
            assert_angle((x * 0.01).angle_between(other), radians);
            assert_angle(x.signed_angle(other + z * 3.0, z), radians);
            assert_angle(other.signed_angle(x, z * 2.0), -radians);
            assert_close((x * 3.0).slerp(other, 0.25), at_angle(frame, radians / 4.0) * 4.0);

            let start = Quat::from_axis_angle(x + z, 1.0);
            let end = Quat::from_axis_angle(z, radians) * start;
            let same_end = Quat::from(<[f32; 4]>::from(end).map(|part| -part));
            for end in [end, same_end] {
                assert_angle(start.angle_between(end), radians);
                let turned = |rotation: Quat| rotation * (start.inverse() * x);
                assert_close(turned(start.slerp(end, 0.25)), at_angle(frame, radians / 4.0));
                assert_close(
                    turned(start.move_towards(end, 0.5)),
                    at_angle(frame, radians.min(0.5)),
                );
                assert_eq!(start.move_towards(end, 4.0), end);
            }
        }
        assert_angle(x.angle_between(-x), PI);
        assert_angle(x.slerp(-x, 0.5).angle_between(x), FRAC_PI_2);
    }
}

#[test]
fn looking_projecting_reflecting_and_clamping_keep_the_parts_that_they_should() {
    for [x, y, z] in frames() {
        let looking = Quat::look_at(z * 9.0, y + z * 0.5);
        [(Vec3::X, x), (Vec3::Y, y), (Vec3::Z, z)]
            .into_iter()
            .for_each(|(axis, to)| assert_close(looking * axis, to));
        assert_close(Quat::look_at(z, z) * Vec3::Z, z);
        let upright = Pose::from(x).looking_at(x + z * 2.0).rotation;
        assert_close(upright * Vec3::Z, z);
        assert!((upright * Vec3::X).y.abs() < 1e-5 && (upright * Vec3::Y).y > -1e-5);

        let vector = x * 3.0 + y * 4.0;
        assert_close(vector.project_onto(x * -5.0), x * 3.0);
        assert_close(vector.project_on_plane(x * 0.1), y * 4.0);
        assert_close(vector.reflect(y * 2.0), x * 3.0 - y * 4.0);
        assert_close(vector.clamp_length(1.0), vector / 5.0);
        assert_close(z.move_towards(z + vector, 2.5), z + vector / 2.0);
        assert_eq!(
            (vector.clamp_length(6.0), z.move_towards(z + vector, 6.0)),
            (vector, z + vector)
        );
    }
}

#[test]
fn a_zero_vector_gives_no_nan() {
    let (zero, one) = (Vec3::ZERO, -Vec3::ONE);
    let angles = [
        zero.angle_between(one),
        one.angle_between(zero),
        one.signed_angle(zero, Vec3::Y),
        one.signed_angle(one, one),
    ];
    assert_eq!(angles.map(f32::abs), [0.0; 4]);
    assert_eq!(
        [
            one.project_onto(zero),
            zero.clamp_length(0.0),
            one.clamp_length(-1.0),
            zero.move_towards(zero, 0.0)
        ],
        [zero; 4]
    );
    assert_eq!([one.reflect(zero), zero.slerp(one, 1.0)], [one; 2]);
    assert_eq!(Quat::look_at(zero, zero), Quat::IDENTITY);
}

#[test]
fn mint_gets_each_part_in_its_place() {
    let (vector, rotation) = (Vec3::new(1.0, 2.0, 3.0), Quat::from([0.1, 0.2, 0.3, 0.4]));
    let theirs = mint::Quaternion { v: mint::Vector3 { x: 0.1, y: 0.2, z: 0.3 }, s: 0.4 };
    assert_eq!((rotation.into(), Quat::from(theirs)), (theirs, rotation));
    let theirs = mint::Point3 { x: 1.0, y: 2.0, z: 3.0 };
    assert_eq!((vector.into(), Vec3::from(theirs)), (theirs, vector));
    assert_eq!(Vec3::from(mint::Vector3::from(vector)), vector);
}
