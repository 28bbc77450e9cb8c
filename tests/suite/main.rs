//! What users of the library and the commands can see, one module for each feature.

mod audit;
mod audit_corpus;
mod audit_doubts;
mod audit_layouts;
mod claims;
mod commands;
mod course;
mod diagnostics;
mod documents;
mod engine;
mod examples;
mod exercises;
mod figures;
mod forgiving;
mod limits;
mod messages;
mod output;
mod practice;
mod preview;
mod properties;
mod records;
mod site;
mod steps;
mod support;
mod texts;
