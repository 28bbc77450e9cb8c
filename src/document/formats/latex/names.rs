//! What LaTeX's commands and environments do to a page.

use crate::document::Style;

fn is_among(name: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == name)
}

pub(super) enum Environment {
    /// It has that many arguments before its rows.
    Table(usize),
    Verbatim,
    Drawing,
    Hidden,
    List {
        is_numbered: bool,
    },
    Quotation,
    /// It has that many arguments before its text.
    Other(usize),
}

pub(super) fn environment(name: &str) -> Environment {
    match name.trim_end_matches('*') {
        _ if name == "tabular*" => Environment::Table(2),
        "tabularx" | "tabulary" => Environment::Table(2),
        "tabular" | "array" | "longtable" | "tblr" | "NiceTabular" => Environment::Table(1),
        name if name.ends_with("matrix") => Environment::Table(0),
        "verbatim" | "Verbatim" | "BVerbatim" | "lstlisting" | "alltt" | "minted" => {
            Environment::Verbatim
        }
        "tikzpicture" | "picture" | "pspicture" | "asy" => Environment::Drawing,
        "comment" => Environment::Hidden,
        "itemize" | "description" => Environment::List { is_numbered: false },
        "enumerate" => Environment::List { is_numbered: true },
        "quote" | "quotation" => Environment::Quotation,
        "minipage" | "subfigure" | "subtable" | "multicols" | "column" => Environment::Other(1),
        "wrapfigure" | "wraptable" => Environment::Other(2),
        _ => Environment::Other(0),
    }
}

/// The style that a command gives its argument.
pub(super) fn style_of_argument(name: &str) -> Option<Style> {
    Some(match name {
        "emph" | "textit" | "textsl" | "mathit" => Style::Emphasis,
        "textbf" | "mathbf" => Style::Strong,
        "texttt" => Style::Code,
        "title" => Style::Title,
        "part" | "chapter" | "section" => Style::Heading(1),
        "subsection" | "frametitle" => Style::Heading(2),
        "subsubsection" | "paragraph" => Style::Heading(3),
        "caption" | "subcaption" => Style::Caption,
        _ => return None,
    })
}

/// The style that a command gives the rest of its group.
pub(super) fn style_of_rest(name: &str) -> Option<Style> {
    match name {
        "em" | "it" | "itshape" => Some(Style::Emphasis),
        "bf" | "bfseries" => Some(Style::Strong),
        _ => None,
    }
}

/// How many of a command's first arguments are not text, if it is known to print nothing itself.
pub(super) fn hidden_arguments(name: &str) -> Option<usize> {
    const NONE: &str = "hline toprule midrule bottomrule centering raggedright raggedleft small \
        large Large LARGE huge Huge tiny footnotesize scriptsize normalsize ttfamily sffamily \
        rmfamily tt rm sf sc noindent strut hfill vfill smallskip medskip bigskip maketitle \
        tableofcontents tabularnewline endhead endfirsthead endfoot endlastfoot addlinespace \
        arraybackslash relax protect left right displaystyle tightlist makebox framebox \
        footnotemark pause titlepage - / ! @";
    const ONE: &str = "documentclass usepackage label vspace hspace cline hhline cmidrule \
        cellcolor rowcolor rowcolors color textcolor colorbox cite index pagestyle thispagestyle \
        bibliography bibliographystyle raisebox scalebox rotatebox parbox phantom noalign author \
        date hypertarget graphicspath captionsetup setmainfont geometry hypersetup \
        selectlanguage foreignlanguage arrayrulecolor sout column usetheme usecolortheme";
    const TWO: &str = "setlength addtolength setcounter multicolumn multirow rule resizebox \
        fcolorbox fontsize";
    let three = "definecolor addcontentsline";
    [NONE, ONE, TWO, three].iter().position(|list| is_among(name, list))
}

pub(super) fn is_definition(name: &str) -> bool {
    is_among(name, "newcommand renewcommand providecommand DeclareRobustCommand def newcolumntype")
}

pub(super) fn symbol(name: &str) -> Option<&str> {
    Some(match name {
        "cdot" | "textperiodcentered" => "·",
        "bullet" | "textbullet" => "•",
        "circ" | "bigcirc" | "textopenbullet" => "○",
        "square" | "Box" => "□",
        "times" | "texttimes" => "×",
        "ast" | "textasteriskcentered" => "*",
        "ldots" | "dots" => "…",
        "textendash" => "–",
        "textemdash" => "—",
        "textgreater" => ">",
        "textless" => "<",
        "textbar" => "|",
        "textquotesingle" => "'",
        "guillemotleft" => "«",
        "guillemotright" => "»",
        "textquestiondown" => "¿",
        "textexclamdown" => "¡",
        "ss" => "ß",
        "i" => "i",
        "quad" | "qquad" => "  ",
        " " | "," | ";" | ":" | "\n" | "\r" | "enspace" | "space" => " ",
        "%" | "&" | "#" | "$" | "_" | "{" | "}" | "LaTeX" | "TeX" => name,
        _ => return None,
    })
}

/// The combining character of an accent.
pub(super) fn accent(name: &str) -> Option<char> {
    Some(match name {
        "`" => '\u{300}',
        "'" => '\u{301}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "\"" => '\u{308}',
        "c" => '\u{327}',
        _ => return None,
    })
}

/// What some characters are printed as, where they stand together.
pub(super) const LIGATURES: [(&str, &str); 7] =
    [("---", "—"), ("--", "–"), ("``", "“"), ("''", "”"), ("?`", "¿"), ("!`", "¡"), ("~", " ")];
