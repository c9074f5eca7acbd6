//! Formulas, from a short notation.

use leptos::prelude::*;

use crate::text::Markup;

/// MathML for terms such as `2^n−1 M(1) + 1`. An exponent, or an index as in `M_4`, runs to
/// the next space.
pub fn math(formula: &str) -> AnyView {
    view! { <math inner_html=markup(formula)></math> }.into_any()
}

/// The same, as an argument of a message.
pub fn formula(formula: &str) -> Markup {
    Markup(format!("<math>{}</math>", markup(formula)))
}

fn markup(formula: &str) -> String {
    let term = |term: &str| match term.split_once('^') {
        Some((base, power)) => format!("<msup>{}<mrow>{}</mrow></msup>", atoms(base), atoms(power)),
        None => match term.split_once('_') {
            Some((base, index)) => format!("<msub>{}{}</msub>", atoms(base), atoms(index)),
            None => atoms(term),
        },
    };
    formula.split(' ').map(term).collect()
}

fn atoms(text: &str) -> String {
    let atom = |character: char| match character {
        '0'..='9' | ',' | '.' | '\u{202f}' => format!("<mn>{character}</mn>"),
        'a'..='z' | 'A'..='Z' | '⋯' => format!("<mi>{character}</mi>"),
        '(' | ')' => format!("<mo stretchy=\"false\">{character}</mo>"),
        _ => format!("<mo>&#{};</mo>", u32::from(character)),
    };
    text.chars()
        .map(atom)
        .collect::<String>()
        .replace("</mn><mn>", "")
}

#[cfg(test)]
mod tests {
    #[test]
    fn exponents_are_real_and_numbers_are_whole() {
        assert_eq!(
            super::markup("2^n−1 = 16"),
            "<msup><mn>2</mn><mrow><mi>n</mi><mo>&#8722;</mo><mn>1</mn></mrow></msup>\
             <mo>&#61;</mo><mn>16</mn>"
        );
    }
}
