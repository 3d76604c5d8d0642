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

/// Does `work`, during which Ctrl-C and its kin only set [`interrupted`]. Afterwards the process
/// dies of one that came, so that the shell or `make` stops as well.
pub fn holding_interrupts<T>(work: impl FnOnce() -> T) -> T {
    extern "C" fn remember(number: c_int) {
        CAUGHT.store(number, Relaxed);
    }
    // SAFETY: the only handlers given are the default, "ignore", and one that stores to an atomic.
    let handle = |number: c_int, handler: usize| unsafe { signal(number, handler) };
    let mut held: Vec<c_int> = Vec::new();
    for &number in INTERRUPTS {
        // `nohup` asks for a hang-up to stay ignored.
        if handle(number, remember as *const () as usize) == SIG_IGN && number == SIGHUP {
            handle(number, SIG_IGN);
        } else {
            held.push(number);
        }
    }
    let done = work();
    for number in held {
        handle(number, SIG_DFL);
    }
    if interrupted() {
        raise(CAUGHT.load(Relaxed));
    }
    done
}

pub fn interrupted() -> bool {
    CAUGHT.load(Relaxed) != 0
}
