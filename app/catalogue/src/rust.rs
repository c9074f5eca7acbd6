//! A Rust item for each message, so that a wrong key or argument does not compile, and an unused
//! message is dead code.

use crate::Declaration;

/// A constant if the message is plain text, and otherwise a struct with a field for each argument.
pub fn item(number: usize, message: &Declaration) -> String {
    let Declaration { key, signature, .. } = message;
    let value = format!("Message({number})");
    let gate = match message.is_server_only {
        true => "#[cfg(not(target_arch = \"wasm32\"))] ",
        false => "",
    };
    let lint = match message.is_included {
        true => "#[allow(dead_code)] ",
        false => "",
    };
    if signature.arguments.is_empty() && !signature.has_tags {
        return format!("{gate}{lint}pub const {key}: Message = {value};\n");
    }
    let each = |item: fn(&String) -> String| signature.arguments.iter().map(item).collect();
    let fields: String = each(|name| format!("pub r#{name}: &'a dyn Argument, "));
    let values: String = each(|name| format!("self.r#{name}, "));
    let (lifetime, body) = match fields.is_empty() {
        true => ("", ";".into()),
        false => ("<'a>", format!(" {{ {fields}}}")),
    };
    let method = |name: &str, is_html: bool| {
        format!(
            "#[allow(dead_code)] #[inline(always)] \
             pub fn {name}(self) -> String {{ {value}.fill(&[{values}], {is_html}) }} "
        )
    };
    let mut methods = method("html", true);
    if !signature.has_tags {
        methods += &method("text", false);
    }
    format!(
        "{gate}{lint}pub struct {key}{lifetime}{body}\n\
         {gate}impl{lifetime} {key}{lifetime} {{ {methods}}}\n"
    )
}
