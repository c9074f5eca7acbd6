//! The compiled messages, against Fluent's own library reading the same files.

use std::fs;
use std::path::Path;

use catalogue::Catalogue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::*;

const VALUES: [&str; 12] = [
    "0", "1", "2", "3", "6", "12", "21", "1.5", "yes", "no", "cyclic", "small",
];

fn bundle(folder: &Path, language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap()]);
    bundle.set_use_isolating(false);
    for file in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        if file.extension().is_some_and(|ending| ending == "ftl") {
            let resource = FluentResource::try_new(fs::read_to_string(file).unwrap());
            bundle.add_resource(resource.unwrap()).unwrap();
        }
    }
    bundle
}

/// Fluent knows nothing of our tags, wrapped lines or decimal marks.
fn comparable(text: &str) -> String {
    let untagged = text
        .split('<')
        .map(|it| it.split_once('>').map_or(it, |it| it.1));
    let text = untagged.collect::<String>().replace("1,5", "1.5");
    let lines: Vec<&str> = text.split('\n').map(str::trim).collect();
    lines
        .join(" ")
        .split(' ')
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_message_reads_as_fluent_formats_it() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let catalogue = Catalogue::read(&locales).unwrap();
    for code in ["en", "es", "pt", "zh"] {
        let language = Language::named(code).unwrap();
        let bundle = bundle(&locales.join(code), language);
        for (number, (key, names)) in catalogue.signatures().enumerate() {
            let pattern = bundle.get_message(key).unwrap().value().unwrap();
            for round in 0..VALUES.len().pow(names.len().min(2) as u32) {
                let (first, stride) = (round % VALUES.len(), round / VALUES.len());
                let mut theirs = FluentArgs::new();
                let mut ours: Vec<Box<dyn Argument>> = Vec::new();
                for (index, name) in names.iter().enumerate() {
                    let value = VALUES[(first + index * stride) % VALUES.len()];
                    theirs.set(name, FluentValue::try_number(value));
                    ours.push(match value.parse::<f64>() {
                        Ok(_) => Box::new(Numeral(value)),
                        Err(_) => Box::new(value),
                    });
                }
                let ours: Vec<&dyn Argument> = ours.iter().map(Box::as_ref).collect();
                let text = language.scope(|| fill(language.pattern(number), &ours, false));
                let expected = bundle.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                assert_eq!(comparable(&text), comparable(&expected), "{code} {key}");
            }
        }
    }
}

#[test]
fn in_html_an_argument_stays_text() {
    let text = "<b>\"A\" & B";
    assert_eq!(html!(quotation, text), "“&lt;b>&quot;A&quot; &amp; B”");
    assert_eq!(t!(quotation, text), format!("“{text}”"));
    assert_eq!(html!(quotation, text = Markup("<br>".into())), "“<br>”");
}
