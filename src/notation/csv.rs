//! Cells and rows of CSV, as a spreadsheet takes them.

/// What stands between cells. Excel splits at semicolons where the decimal mark is a comma.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    /// `,`
    #[default]
    Comma,
    /// `;`
    Semicolon,
}

impl Separator {
    /// Without this at the start of a file, Excel misreads every letter that is not ASCII.
    pub const BYTE_ORDER_MARK: &str = "\u{feff}";

    /// The mark itself.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Comma => ",",
            Self::Semicolon => ";",
        }
    }

    /// One row, with no line end. Each cell goes through [`csv_field`].
    ///
    /// ```
    /// # use hanoi::notation::Separator;
    /// assert_eq!(Separator::Semicolon.row(["a;b", "7"]), "\"a;b\";7");
    /// ```
    pub fn row(self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let fields = cells.into_iter().map(|cell| csv_field(cell.as_ref()));
        fields.collect::<Vec<_>>().join(self.mark())
    }
}

/// `text` as one cell. An apostrophe stops a spreadsheet from running it as a formula.
///
/// ```
/// assert_eq!(hanoi::notation::csv_field("=1,2"), "\"'=1,2\"");
/// ```
pub fn csv_field(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let text = if is_formula {
        format!("'{text}")
    } else {
        text.into()
    };
    // Some spreadsheets split cells at a semicolon or a tab too.
    match text.contains(['"', ',', ';', '\t', '\n', '\r']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}
