//! XML as a tree that is safe to walk.

use roxmltree::{Document, Node, ParsingOptions};

use crate::diagnostic::Limit;
use crate::document::Refusal;
use crate::i18n::msg;

const NODES: Limit = Limit::new("limit-elements", 3_000_000);
const DEPTH: Limit = Limit::new("limit-depth", 100);

pub(super) fn parse(text: &str) -> Result<Document<'_>, Refusal> {
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: NODES.most() as u32, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => NODES.into(),
        _ => Refusal::because(msg!("document-damaged", cause = error.to_string())),
    })?;
    let leaves = document.descendants().filter(|node| !node.has_children());
    leaves.map(|leaf| leaf.ancestors().count()).try_for_each(|depth| DEPTH.check(depth))?;
    Ok(document)
}

/// An element's name without its namespace, of which each format has several versions.
pub(super) fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value())
}

pub(super) fn child<'a, 'i>(node: Node<'a, 'i>, wanted: &str) -> Option<Node<'a, 'i>> {
    node.children().find(|&child| name(child) == wanted)
}

/// The first element of that name, at any depth.
pub(super) fn inner<'a, 'i>(node: Node<'a, 'i>, wanted: &str) -> Option<Node<'a, 'i>> {
    node.descendants().find(|&inner| name(inner) == wanted)
}

/// All the text inside an element, with spaces between its parts.
pub(super) fn words(node: Node<'_, '_>) -> String {
    let texts = node.descendants().filter(Node::is_text).filter_map(|text| text.text());
    texts.collect::<Vec<_>>().join(" ")
}
