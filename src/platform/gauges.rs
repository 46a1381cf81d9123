//! The clock, the memory count and the stack that scripts run with.

use crate::script::{Gauges, STACK_BYTES};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::Instant;

pub const GAUGES: Gauges = Gauges {
    clock: || START.elapsed(),
    memory: || HELD.get(),
    stack: STACK_BYTES / 8,
    on_hold: || false,
};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

thread_local! {
    /// Per thread, so that carts that run side by side do not count against each other.
    static HELD: Cell<isize> = const { Cell::new(0) };
}

/// Short enough to read off a recording and type back in.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

#[cfg(not(target_family = "wasm"))]
pub fn system_random() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().expect("every system that Rust runs on has random numbers")
}

/// Runs `job` with a stack deep enough for any script. Windows gives the main thread only 1 MB.
pub fn on_script_thread<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, job);
        let finished = thread.expect("the system refused to start a thread").join();
        finished.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Counting;

fn count(bytes: isize) {
    HELD.with(|held| held.update(|held| held.wrapping_add(bytes)));
}

// SAFETY: every call goes to the system's allocator unchanged, and counting does not allocate.
#[expect(
    unsafe_code,
    reason = "Rhai has no memory limit, and an allocator is the only place to count"
)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, new_size) }
    }
}
