//! Whatever is read can be written and read again.

use proptest::prelude::*;

use super::*;
use crate::rules::reference::seeded;

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn whatever_is_accepted_reads_back_from_its_own_text(
        text in "(grid:|strip:|classic:|2x2c3s2:)?[0-6./,;#xab|:+é\\- \n]{0,16}",
    ) {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
