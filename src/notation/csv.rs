//! Someone's text as a cell of CSV.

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
