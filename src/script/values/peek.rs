//! Plain references into Rhai's values. Rhai gives only guards, which cannot outlive a function.

#![expect(unsafe_code, reason = "Rhai's own `downcast_ref` is not public")]

use rhai::Dynamic;

/// `None` if the value is of another type, or shared.
#[inline(always)]
pub fn peek<T: Clone + 'static>(value: &Dynamic) -> Option<&T> {
    if value.is_shared() {
        return None;
    }
    let guard = value.read_lock::<T>()?;
    // SAFETY: the guard of a value that is not shared is only a reference into that value.
    Some(unsafe { &*std::ptr::from_ref::<T>(&guard) })
}

#[inline(always)]
pub fn peek_mut<T: Clone + 'static>(value: &mut Dynamic) -> Option<&mut T> {
    if value.is_shared() {
        return None;
    }
    let mut guard = value.write_lock::<T>()?;
    // SAFETY: as in `peek`.
    Some(unsafe { &mut *std::ptr::from_mut::<T>(&mut guard) })
}
