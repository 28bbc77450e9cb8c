//! What users of the library and the commands can see, one module for each feature.

mod engine;
mod properties;
