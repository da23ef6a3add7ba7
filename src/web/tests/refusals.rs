//! What comes from outside and is of no use.

use super::*;
use crate::text::Attempt;

#[test]
fn a_seed_that_is_no_number_is_explained() {
    Tab::open_with_seed(&Rc::default(), Some("-1")).expect("its seed must be a whole number");
}

#[test]
fn a_chosen_file_that_is_no_save_is_called_that() {
    let mut tab = Tab::open(&Rc::default());
    tab.0.load(Attempt::Import, "Dear diary");
    tab.expect("it is not a save");
}
