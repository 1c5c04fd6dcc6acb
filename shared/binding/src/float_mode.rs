//! Puts the processor's float mode to the standard one for the length of a call.
//!
//! A host may round another way, or flush tiny numbers to zero, as audio code and `-ffast-math` do.
//! Either would change the simulation's bits.

#![allow(unsafe_code)]

/// Gives the host its own mode back when it is dropped.
pub(crate) struct StandardFloatMode(register::Mode);

impl StandardFloatMode {
    pub fn enter() -> Self {
        StandardFloatMode(register::replace(register::STANDARD))
    }
}

impl Drop for StandardFloatMode {
    fn drop(&mut self) {
        register::replace(self.0);
    }
}

#[cfg(target_arch = "x86_64")]
mod register {
    pub type Mode = u32;
    pub const STANDARD: Mode = 0x1f80;

    pub fn replace(mode: Mode) -> Mode {
        let mut old = 0;
        // SAFETY: both pointers are to live locals. The mode is the one that Rust assumes, or the host's on the way back to it.
        unsafe {
            std::arch::asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &raw mut old, in(reg) &raw const mode);
        }
        old
    }
}

#[cfg(target_arch = "aarch64")]
mod register {
    pub type Mode = u64;
    pub const STANDARD: Mode = 0;

    pub fn replace(mode: Mode) -> Mode {
        let old;
        // SAFETY: the mode is the one that Rust assumes, or the host's on the way back to it.
        unsafe { std::arch::asm!("mrs {}, fpcr", "msr fpcr, {}", out(reg) old, in(reg) mode) };
        old
    }
}

/// Tickseal has not been tried on other processors. There the host must keep the standard mode.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod register {
    pub type Mode = u8;
    pub const STANDARD: Mode = 0;

    pub fn replace(mode: Mode) -> Mode {
        mode
    }
}
