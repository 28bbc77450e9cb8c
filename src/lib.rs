//! Verified, illustrated lessons for Bao la Kiswahili.

pub mod rules;
