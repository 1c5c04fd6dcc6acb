//! Replaces the platform's transcendental functions with the `libm` crate's.
//!
//! rapier and `f32::sin` call these symbols, and each C library rounds them in its own way.

#![allow(unsafe_code)]

/// On ELF systems all shared libraries of a process have one namespace. There a visible `sinf` would lose
/// to the C library's, or replace it for the host program.
macro_rules! hide {
    ($($name:ident)*) => {
        #[cfg(all(unix, not(target_vendor = "apple"), not(target_family = "wasm")))]
        std::arch::global_asm!($(concat!(".hidden ", stringify!($name))),*);
    };
}

macro_rules! export {
    ($($float:ty: $($name:ident($($argument:ident),+))*;)*) => {$($(
        // SAFETY: the signature is that of the C function that this replaces.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $float),+) -> $float {
            libm::$name($($argument),+)
        }

        hide!($name);
    )*)*};
}

export! {
    f32: sinf(x) cosf(x) tanf(x) asinf(x) acosf(x) atanf(x) atan2f(y, x) sinhf(x) coshf(x)
        tanhf(x) expf(x) exp2f(x) expm1f(x) logf(x) log2f(x) log10f(x) log1pf(x) powf(x, y)
        hypotf(x, y) cbrtf(x) asinhf(x) acoshf(x) atanhf(x);
    f64: sin(x) cos(x) tan(x) asin(x) acos(x) atan(x) atan2(y, x) sinh(x) cosh(x) tanh(x) exp(x)
        exp2(x) expm1(x) log(x) log2(x) log10(x) log1p(x) pow(x, y) hypot(x, y) cbrt(x) asinh(x)
        acosh(x) atanh(x);
}

// These have one right answer. Rust links its own on the other systems, and some C libraries get `fma` wrong.
#[cfg(any(windows, target_vendor = "apple"))]
export! {
    f32: ceilf(x) floorf(x) truncf(x) roundf(x) rintf(x) fmodf(x, y) fmaf(x, y, z);
    f64: ceil(x) floor(x) trunc(x) round(x) rint(x) fmod(x, y) fma(x, y, z);
}

// The optimizer fuses a sine and a cosine of one angle into these.
// SAFETY: C's signature, whose pointers must be valid for writes.
#[unsafe(no_mangle)]
unsafe extern "C" fn sincosf(x: f32, sine: *mut f32, cosine: *mut f32) {
    unsafe { (*sine, *cosine) = (libm::sinf(x), libm::cosf(x)) }
}

// SAFETY: as above.
#[unsafe(no_mangle)]
unsafe extern "C" fn sincos(x: f64, sine: *mut f64, cosine: *mut f64) {
    unsafe { (*sine, *cosine) = (libm::sin(x), libm::cos(x)) }
}

hide!(sincosf sincos);

/// Microsoft's C library has other names for these.
#[cfg(target_env = "msvc")]
mod msvc {
    // SAFETY: the signature is that of the C function that this replaces.
    #[unsafe(no_mangle)]
    extern "C" fn _hypotf(x: f32, y: f32) -> f32 {
        libm::hypotf(x, y)
    }

    // SAFETY: as above.
    #[unsafe(no_mangle)]
    extern "C" fn _hypot(x: f64, y: f64) -> f64 {
        libm::hypot(x, y)
    }
}

/// What the optimizer calls on Apple's systems alone. Each gives the bits of the code that it stands for.
#[cfg(target_vendor = "apple")]
mod apple {
    #[repr(C)]
    struct SineAndCosine<T>(T, T);

    // SAFETY: the signature is that of the C function that this replaces.
    #[unsafe(no_mangle)]
    extern "C" fn __sincosf_stret(x: f32) -> SineAndCosine<f32> {
        SineAndCosine(libm::sinf(x), libm::cosf(x))
    }

    // SAFETY: as above.
    #[unsafe(no_mangle)]
    extern "C" fn __sincos_stret(x: f64) -> SineAndCosine<f64> {
        SineAndCosine(libm::sin(x), libm::cos(x))
    }

    // SAFETY: as above.
    #[unsafe(no_mangle)]
    extern "C" fn __exp10f(x: f32) -> f32 {
        libm::powf(10.0, x)
    }

    // SAFETY: as above.
    #[unsafe(no_mangle)]
    extern "C" fn __exp10(x: f64) -> f64 {
        libm::pow(10.0, x)
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    #[test]
    fn the_standard_library_reaches_the_portable_functions() {
        for step in 0..20_000 {
            let x = black_box(step as f32 * 0.0137);
            assert_eq!(x.sin_cos(), (libm::sinf(x), libm::cosf(x)), "at {x}");
            assert_eq!(x.log2(), libm::log2f(x), "at {x}");
            assert_eq!((x / 300.0).acos(), libm::acosf(x / 300.0), "at {x}");
            assert_eq!(x.powf(black_box(1.3)), libm::powf(x, 1.3), "at {x}");
        }
    }
}
