//! What users of the library and the commands can see, one module for each feature.

mod audit_corpus;
mod documents;
mod engine;
mod properties;
mod support;
