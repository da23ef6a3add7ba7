//! Compiles the hot loops for several kinds of processor, and chooses among them when the program runs.

use multiversion::multiversion;

/// Which of the processor's instructions the search may use. Its results are the same with either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The widest vector instructions that this processor turns out to have.
    Fastest,
    /// Only those that every processor of its family has.
    Baseline,
}

impl Instructions {
    /// Only what is inlined into `work` gets these instructions, so it must be `#[inline(always)]` throughout.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            // Elsewhere the two are the same, and a second copy would only make the program larger.
            Self::Fastest if cfg!(target_arch = "x86_64") => with_fastest(work),
            Self::Fastest | Self::Baseline => with_baseline(work),
        }
    }
}

// Hardly any Mac has AVX-512, so a Mac's download is spared that copy.
#[cfg_attr(target_os = "macos", multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt")))]
#[cfg_attr(
    not(target_os = "macos"),
    multiversion(targets(
        "x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+avx512bitalg+avx512vpopcntdq+bmi1+bmi2+lzcnt+popcnt",
        "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
    ))
)]
fn with_fastest<T, F: FnOnce() -> T>(work: F) -> T {
    // A processor with neither shares the baseline's copy. The macro knows only the features that a target names.
    if multiversion::target::target_cfg_f!(target_feature = "bmi2") { work() } else { with_baseline(work) }
}

#[inline(never)]
fn with_baseline<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(all(test, debug_assertions, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use std::backtrace::Backtrace;

    use super::*;

    /// Every copy gives the same results, so only the stack shows which one ran.
    #[test]
    fn a_processor_with_wide_vectors_does_not_run_the_baseline() {
        let runs_baseline = |chosen: Instructions| {
            chosen.run(
                #[inline(always)]
                || Backtrace::force_capture().to_string().contains("with_baseline"),
            )
        };
        assert!(runs_baseline(Instructions::Baseline));
        assert_eq!(runs_baseline(Instructions::Fastest), !is_x86_feature_detected!("avx2"));
    }
}
