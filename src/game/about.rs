//! Who played a game, where and when, and how it ended.

/// The keys of a step's `game`, each with the header that a record has for it.
const FACTS: [(&str, &str); 6] = [
    ("south", "South"),
    ("north", "North"),
    ("event", "Event"),
    ("place", "Place"),
    ("date", "Date"),
    ("result", "Result"),
];

/// Plain words, which are blank where nothing is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct About {
    pub(crate) south: String,
    pub(crate) north: String,
    pub(crate) event: String,
    pub(crate) place: String,
    pub(crate) date: String,
    pub(crate) result: String,
    /// A record's other headers, each with its name.
    pub(crate) notes: Vec<(String, String)>,
}

impl About {
    /// What is known, each with its key in a lesson and its header in a record.
    pub(crate) fn known(&self) -> impl Iterator<Item = (&'static str, &'static str, &str)> {
        let values = [&self.south, &self.north, &self.event, &self.place, &self.date, &self.result];
        let known = FACTS.into_iter().zip(values).filter(|(_, value)| !value.is_empty());
        known.map(|((key, header), value)| (key, header, value.as_str()))
    }

    /// "Ramadhan – Kijumbe", if both are known.
    pub(crate) fn players(&self) -> Option<String> {
        let are_known = !self.south.is_empty() && !self.north.is_empty();
        are_known.then(|| format!("{} – {}", self.south, self.north))
    }
}
