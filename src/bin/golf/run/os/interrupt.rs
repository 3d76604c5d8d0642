//! Delays Ctrl-C until the judge has cleaned up. It uses C's `signal`, which every system has.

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

/// Runs `work`, during which the signals in `INTERRUPTS` only set [`interrupted`]. If one came, it
/// is raised again afterwards, so that the shell or `make` sees the interruption and stops too.
pub fn defer_interrupts<T>(work: impl FnOnce() -> T) -> T {
    extern "C" fn remember(number: c_int) {
        CAUGHT.store(number, Relaxed);
    }
    // SAFETY: the only handlers given are the default, "ignore", and one that stores to an atomic.
    let handle = |number: c_int, handler: usize| unsafe { signal(number, handler) };
    let mut deferred: Vec<c_int> = Vec::new();
    for &number in INTERRUPTS {
        // `nohup` asks for a hang-up to stay ignored.
        if handle(number, remember as *const () as usize) == SIG_IGN && number == SIGHUP {
            handle(number, SIG_IGN);
        } else {
            deferred.push(number);
        }
    }
    let done = work();
    for number in deferred {
        handle(number, SIG_DFL);
    }
    if interrupted() {
        raise(CAUGHT.load(Relaxed));
    }
    done
}

/// Whether Ctrl-C or a similar signal has come.
pub fn interrupted() -> bool {
    CAUGHT.load(Relaxed) != 0
}
