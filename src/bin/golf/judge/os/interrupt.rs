//! Holds Ctrl-C back until the judge has cleaned up. C's `signal` is on every system.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGTERM: c_int = 15;
const INTERRUPTS: &[c_int] =
    if cfg!(unix) { &[SIGHUP, SIGINT, SIGQUIT, SIGTERM] } else { &[SIGINT] };
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

unsafe extern "C" {
    safe fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C and its kin only set [`interrupted`].
pub fn catch_interrupts() {
    extern "C" fn remember(number: c_int) {
        CAUGHT.store(number, Relaxed);
    }
    for &number in INTERRUPTS {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            // `nohup` asks for a hang-up to stay ignored.
            if signal(number, remember as *const () as usize) == SIG_IGN && number == SIGHUP {
                signal(number, SIG_IGN);
            }
        }
    }
}

pub fn interrupted() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// Dies of the signal that was caught, so that the shell or `make` stops as well.
pub fn die_if_interrupted() {
    if interrupted() {
        // SAFETY: this restores the default action.
        unsafe { signal(CAUGHT.load(Relaxed), SIG_DFL) };
        raise(CAUGHT.load(Relaxed));
    }
}
