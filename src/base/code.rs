//! The kinds of finding. Scripts read their names, so a name never changes.

macro_rules! codes {
    ($($variant:ident = $name:literal,)*) => {
        /// What kind of thing a [`Diagnostic`](crate::Diagnostic) found.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Code { $(#[doc = $name] $variant,)* }

        impl Code {
            /// Its name in reports.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

codes! {
    AltText = "alt-text",
    Anchor = "anchor",
    Changed = "changed",
    Columns = "columns",
    Comment = "comment",
    Converted = "converted",
    Credit = "credit",
    DateRange = "date-range",
    Draw = "draw",
    DuplicateKey = "duplicate-key",
    Empty = "empty",
    Encoding = "encoding",
    Exists = "exists",
    Export = "export",
    Fillable = "fillable",
    Font = "font",
    Format = "format",
    Formula = "formula",
    Header = "header",
    Import = "import",
    Ink = "ink",
    Internal = "internal",
    Interrupted = "interrupted",
    Invalid = "invalid",
    LargePrint = "large-print",
    Limit = "limit",
    Link = "link",
    LowResolution = "low-resolution",
    Margin = "margin",
    Markdown = "markdown",
    MergedCells = "merged-cells",
    MissingFile = "missing-file",
    MissingFont = "missing-font",
    MissingGlyph = "missing-glyph",
    MissingKey = "missing-key",
    NoOdds = "no-odds",
    NoPreroll = "no-preroll",
    Nothing = "nothing",
    NumberFormat = "number-format",
    Option = "option",
    OutputName = "output-name",
    OutsideProject = "outside-project",
    Overflow = "overflow",
    Padding = "padding",
    Pattern = "pattern",
    Picture = "picture",
    Players = "players",
    Port = "port",
    Possible = "possible",
    Preset = "preset",
    Printing = "printing",
    Record = "record",
    Roll = "roll",
    Shrunk = "shrunk",
    Skipped = "skipped",
    SmallType = "small-type",
    SmartQuotes = "smart-quotes",
    Sparse = "sparse",
    StaleFile = "stale-file",
    StaleWording = "stale-wording",
    Syntax = "syntax",
    TableGap = "table-gap",
    TableOverlap = "table-overlap",
    TableRange = "table-range",
    Template = "template",
    TooLarge = "too-large",
    TotalRow = "total-row",
    Uneven = "uneven",
    Unexpanded = "unexpanded",
    UnknownColumn = "unknown-column",
    UnknownIcon = "unknown-icon",
    UnknownId = "unknown-id",
    UnknownKey = "unknown-key",
    UnknownTheme = "unknown-theme",
    Unused = "unused",
    Wording = "wording",
    Worksheet = "worksheet",
    WouldOverwrite = "would-overwrite",
    Write = "write",
}
