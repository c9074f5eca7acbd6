//! The names of numbers. Languages differ in which sizes have one, so `number_names.ftl` says that
//! too. A size is a power of ten.
//!
//! Every message is told the language, and an English one that stands in for another is blank: an
//! English billion is not a Spanish one.

use hanoi::count::Amount;

use crate::text::{Language, Numeral, t};

/// The largest number that may have a word of its own.
const LARGEST_WORD: u8 = 100;

/// The sizes that have a name, smallest first, and then the size at which the names run out.
pub struct Sizes(Vec<usize>);

impl Sizes {
    /// The sizes of round numbers, as in "585 billion".
    pub fn round() -> Self {
        Self::read(&t!(number_round_sizes, language = language()))
    }

    fn spelled() -> Self {
        Self::read(&t!(number_spelled_sizes, language = language()))
    }

    fn read(list: &str) -> Self {
        let sizes = list.split(' ').map(|size| size.parse().ok());
        Self(sizes.collect::<Option<_>>().unwrap_or_default())
    }

    /// The size that names a number whose first digit is at `power`.
    pub fn at(&self, power: usize) -> Option<usize> {
        let holds = |pair: &&[usize]| pair[0] > 0 && (pair[0]..pair[1]).contains(&power);
        Some(self.0.windows(2).find(holds)?[0])
    }

    pub fn smallest(&self) -> Option<usize> {
        self.0.first().copied()
    }

    /// The size of `digits`, how many of that they hold, and the rest, which is blank for none.
    fn split<'a>(&self, digits: &'a str) -> Option<(usize, &'a str, &'a str)> {
        let size = self.at(digits.len() - 1)?;
        let (count, rest) = digits.split_at(digits.len() - size);
        Some((size, count, rest.trim_start_matches('0')))
    }

    /// What decides the word before the rest of a number, such as "and".
    fn kind(&self, digits: &str) -> &'static str {
        match self.split(digits) {
            _ if digits.len() <= 2 => "small",
            Some((_, count, "")) if self.kind(count) != "other" => "round",
            _ => "other",
        }
    }

    /// `digits` in words. They may count a size, and may follow a larger part of the number.
    fn spell(&self, digits: &str, counts: bool, follows: bool) -> Option<String> {
        let language = language();
        if let Ok(number @ ..=LARGEST_WORD) = digits.parse::<u8>()
            && let Some(word) = unless_blank(t!(number_word, language, number, counts, follows))
        {
            return Some(word);
        }
        let (size, count, rest) = self.split(digits)?;
        let (name, count) = (self.spell(count, true, follows)?, Numeral(count));
        let multiple = unless_blank(t!(number_multiple, language, size, count, name))?;
        if rest.is_empty() {
            return Some(multiple);
        }
        let (kind, gap) = (self.kind(rest), rest.len() < size);
        let rest = self.spell(rest, counts, true)?;
        unless_blank(t!(number_sum, language, multiple, rest, size, kind, gap))
    }
}

/// A whole number in words, if it is small enough to have them.
pub fn name(number: &Amount) -> Option<String> {
    let sizes = Sizes::spelled();
    // A number past the names may have too many digits to write out.
    let is_named = number.magnitude() < Some(*sizes.0.last()? as i64);
    is_named.then(|| sizes.spell(&number.to_string(), false, false))?
}

/// `amount`, a plain decimal, times one of the [round](Sizes::round) sizes.
pub fn round(amount: &str, size: usize) -> Option<String> {
    let (language, amount) = (language(), Numeral(amount));
    unless_blank(t!(number_round, language, amount, size))
}

fn language() -> &'static str {
    Language::current().code()
}

fn unless_blank(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEGEND: &str = "18446744073709551615";

    fn check(code: &str, names: &[(&str, &str)], too_large: &str) {
        let named = |digits: &str| name(&digits.parse().unwrap());
        Language::named(code).unwrap().scope(|| {
            for &(digits, words) in names {
                assert_eq!(named(digits).as_deref(), Some(words));
            }
            assert_eq!(named(too_large), None);
            let sizes = Sizes::spelled().0;
            let nines = (1..=sizes[sizes.len() - 1]).map(|digits| "9".repeat(digits));
            let numbers = (0..2000).map(|number| number.to_string()).chain(nines);
            let names: std::collections::HashSet<_> =
                numbers.map(|digits| named(&digits).unwrap()).collect();
            // 9, 99 and 999 come twice.
            assert_eq!(names.len(), 2000 + sizes[sizes.len() - 1] - 3);
        });
    }

    #[test]
    fn english_has_the_short_scale() {
        let names = [
            ("0", "zero"),
            ("15", "fifteen"),
            ("1023", "one thousand and twenty-three"),
            ("2000100", "two million, one hundred"),
            ("90e63", "ninety vigintillion"),
            (
                LEGEND,
                "eighteen quintillion, four hundred and forty-six quadrillion, seven hundred and \
                 forty-four trillion, seventy-three billion, seven hundred and nine million, five \
                 hundred and fifty-one thousand, six hundred and fifteen",
            ),
        ];
        check("en", &names, "1e66");
    }

    #[test]
    fn spanish_has_the_long_scale() {
        let names = [
            ("21", "veintiuno"),
            ("100100", "cien mil cien"),
            ("21101031", "veintiún millones ciento un mil treinta y uno"),
            ("1e9", "mil millones"),
            ("1001e6", "mil un millones"),
            ("1e12", "un billón"),
            (
                LEGEND,
                "dieciocho trillones cuatrocientos cuarenta y seis mil setecientos cuarenta y \
                 cuatro billones setenta y tres mil setecientos nueve millones quinientos \
                 cincuenta y un mil seiscientos quince",
            ),
        ];
        check("es", &names, "1e36");
    }

    #[test]
    fn portuguese_has_the_short_scale() {
        let names = [
            ("1023", "mil e vinte e três"),
            ("1100", "mil e cem"),
            ("1101", "mil cento e um"),
            ("1500000", "um milhão e quinhentos mil"),
            ("2e9", "dois bilhões"),
            (
                LEGEND,
                "dezoito quintilhões, quatrocentos e quarenta e seis quatrilhões, setecentos e \
                 quarenta e quatro trilhões, setenta e três bilhões, setecentos e nove milhões, \
                 quinhentos e cinquenta e um mil seiscentos e quinze",
            ),
        ];
        check("pt", &names, "1e36");
    }

    #[test]
    fn chinese_counts_in_myriads() {
        let names = [
            ("150015", "十五万零一十五"),
            ("1005", "一千零五"),
            ("1048575", "一百零四万八千五百七十五"),
            ("100150000", "一亿零一十五万"),
            ("1e12", "一万亿"),
            (
                LEGEND,
                "一千八百四十四亿亿六千七百四十四万零七百三十七亿零九百五十五万一千六百一十五",
            ),
        ];
        check("zh", &names, "1e20");
    }

    #[test]
    fn english_names_never_stand_in_for_another_language() {
        let (language, size, yes) = ("fr", 9, true);
        let stand_ins = [
            t!(number_round_sizes, language),
            t!(number_spelled_sizes, language),
            t!(number_round, language, amount = 2, size),
            t!(
                number_word,
                language,
                number = 2,
                counts = yes,
                follows = yes
            ),
            t!(number_multiple, language, size, count = 2, name = "deux"),
            t!(
                number_sum,
                language,
                multiple = "cent",
                rest = "deux",
                size,
                kind = "small",
                gap = yes
            ),
        ];
        assert_eq!(stand_ins.concat(), "");
        assert_eq!(Sizes::read("").at(9), None);
    }
}
