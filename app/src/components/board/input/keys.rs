//! What each key does.

use hanoi::Rules;
use hanoi::puzzle::Tower;

use super::{Command, Intent};

/// In Unicode, the Latin letters and their accents end here, and Greek begins.
const LAST_LATIN: char = '\u{36f}';

#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// The character or name that the layout gives it.
    pub key: String,
    /// Its place on the keyboard.
    pub code: String,
    /// Ctrl, or ⌘.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
    pub repeat: bool,
}

impl KeyPress {
    pub fn command(&self, rules: Rules) -> Option<Command> {
        let command = match (self.name().to_ascii_lowercase().as_str(), self.control) {
            _ if self.alt => return None,
            ("z", true) if self.shift => Command::Redo,
            ("z", _) | ("u", false) => Command::Undo,
            ("y", _) => Command::Redo,
            (_, true) => return None,
            (key, false) => match self.tower().filter(|&tower| rules.has(tower)) {
                Some(tower) => Command::Hand(Intent::Tap(tower)),
                None => named(key)?,
            },
        };
        // A key held a moment too long must not lift a disk and drop it again.
        let repeats = matches!(command, Command::Undo | Command::Redo) || self.is_arrow();
        (!self.repeat || repeats && self.tower().is_none()).then_some(command)
    }

    pub fn is_arrow(&self) -> bool {
        self.key.starts_with("Arrow")
    }

    /// Whether a focused `<select>` or slider would use this key itself.
    pub fn works_a_field(&self) -> bool {
        self.is_arrow() || self.key == "Escape"
    }

    /// Whether a focused `<select>` would jump to the option that begins with this key.
    pub fn types_a_digit(&self) -> bool {
        self.digit().is_some() && !self.control && !self.alt
    }

    /// A layout in another script has its Latin letters where a US keyboard does. A Latin layout
    /// puts them where it likes, so there the place says nothing.
    fn name(&self) -> &str {
        let is_other_script = self.key.chars().any(|c| c > LAST_LATIN);
        match self.code.strip_prefix("Key") {
            // An input method that is switched on reports every letter as "Process".
            Some(letter) if is_other_script || self.key == "Process" => letter,
            _ => &self.key,
        }
    }

    fn tower(&self) -> Option<Tower> {
        match self.digit() {
            Some(digit) => Tower::from_index(digit.checked_sub(1)?),
            None => Tower::from_letter(self.name().parse().ok()?),
        }
    }

    /// By place as well as by character: French keyboards need Shift for digits, and a number
    /// pad needs Num Lock.
    fn digit(&self) -> Option<u8> {
        let place = (self.code.strip_prefix("Digit")).or(self.code.strip_prefix("Numpad"));
        let by_place = place.and_then(|digit| digit.parse().ok());
        self.key.parse().ok().or(by_place)
    }
}

fn named(key: &str) -> Option<Command> {
    Some(match key {
        "arrowleft" => Command::Hand(Intent::Left),
        "arrowright" => Command::Hand(Intent::Right),
        "arrowup" => Command::Hand(Intent::Raise),
        "arrowdown" => Command::Hand(Intent::Place),
        "escape" => Command::Hand(Intent::Cancel),
        "h" => Command::Hint,
        "r" => Command::Restart,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: &str, code: &str, change: fn(&mut KeyPress)) -> Option<Command> {
        let mut press = KeyPress {
            key: key.into(),
            code: code.into(),
            ..KeyPress::default()
        };
        change(&mut press);
        press.command(Rules::CLASSIC)
    }

    #[test]
    fn every_way_to_type_tower_b_taps_it() {
        let ways = [
            ("2", "Digit2"),
            ("é", "Digit2"),
            ("2", "Numpad2"),
            ("ArrowDown", "Numpad2"),
            ("2", ""),
            ("b", "KeyB"),
            ("B", "KeyN"),
        ];
        for (key, code) in ways {
            let tap = Command::Hand(Intent::Tap(Tower::B));
            assert_eq!(press(key, code, |_| {}), Some(tap), "{key} {code}");
        }
    }

    #[test]
    fn other_scripts_go_by_place() {
        // Russian, Greek, Hebrew, Arabic, Thai, Hindi, Korean, and an input method.
        let b = ["и", "β", "נ", "لا", "\u{e34}", "व", "ㅠ", "Process"];
        let z = ["я", "ζ", "ז", "ئ", "ผ", "\u{946}", "ㅋ", "Process"];
        for (b, z) in b.into_iter().zip(z) {
            let tap = Command::Hand(Intent::Tap(Tower::B));
            assert_eq!(press(b, "KeyB", |_| {}), Some(tap), "{b}");
            assert_eq!(press(z, "KeyZ", |p| p.control = true), Some(Command::Undo));
        }
        assert_eq!(press("к", "KeyR", |p| p.control = true), None);
    }

    #[test]
    fn latin_layouts_go_by_letter() {
        // German, Dvorak, BÉPO and Turkish F.
        assert_eq!(press("y", "KeyZ", |_| {}), Some(Command::Redo));
        assert_eq!(press(";", "KeyZ", |_| {}), None);
        assert_eq!(press("à", "KeyZ", |_| {}), None);
        assert_eq!(press("ı", "KeyR", |_| {}), None);
    }

    #[test]
    fn the_browser_keeps_its_shortcuts_and_unused_keys() {
        assert_eq!(press("r", "KeyR", |p| p.control = true), None);
        assert_eq!(press("1", "Digit1", |p| p.control = true), None);
        assert_eq!(press("ArrowLeft", "", |p| p.alt = true), None);
        assert_eq!(press("4", "Digit4", |_| {}), None);
        assert_eq!(press("0", "Digit0", |_| {}), None);
    }

    #[test]
    fn undo_repeats_but_a_tap_does_not() {
        assert_eq!(press("u", "KeyU", |p| p.repeat = true), Some(Command::Undo));
        assert_eq!(press("1", "Digit1", |p| p.repeat = true), None);
        assert_eq!(press("r", "KeyR", |p| p.repeat = true), None);
    }
}
