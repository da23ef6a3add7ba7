//! What keys, a gamepad and the pointer mean. A front end only says which was pressed.

pub mod gamepad;
pub mod keys;
pub(super) mod pointer;
