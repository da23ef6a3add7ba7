//! A default of the C library's allocator that does not suit the game.

/// The GNU C library gives each thread a heap of its own, and what one frees there no other can use. Reading
/// the save and looking for a sound device would each leave such a heap behind. The threads allocate seldom,
/// so they can share one.
#[cfg_attr(all(target_os = "linux", target_env = "gnu"), expect(unsafe_code))]
pub fn share_one_heap() {
    // SAFETY: it only sets a number, and does so before the program has a second thread. There is no safe call.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
